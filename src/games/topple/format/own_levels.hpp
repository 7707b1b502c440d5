#pragma once

/// The levels that a player has saved, and the drafts of unsaved work.

#include <cstdint>
#include <string>
#include <vector>

#include "games/topple/rules/level.hpp"
#include "io/store.hpp"

namespace carom::topple {

/// Users have files under each of these names, so neither may change.
inline constexpr const char* own_levels_folder = "topple-levels/";
inline constexpr const char* level_drafts_folder = "topple-levels/drafts/";

/// A level, and what it was opened from.
struct LevelDocument {
    enum class Kind : std::uint8_t { unkept, saved, draft };

    Level level;
    Kind kind = Kind::unkept;
    io::Source stored;  ///< Its file, under its name in the store, if it is saved or a draft.
};

/// A level with no title takes that of its file.
io::Result<LevelDocument> read_level_document(const io::Source& source);
io::Result<LevelDocument> read_own_level(const io::Store& store, const std::string& name);

/// The drafts, newest first, and then the saved levels.
std::vector<std::string> own_level_names(const io::Store& store);

/// A name that no saved level has, in any letter case.
std::string free_level_name(const io::Store& store, const std::string& title);
/// Each line of unsaved work has a draft of its own, whose name tells which saved level it changes, if any.
std::string new_level_draft_name(const io::Store& store, const std::string& saved_as);
/// The saved level that the document is, or is a draft of; empty if there is none.
std::string saved_name_of(const io::Store& store, const LevelDocument& document);

}  // namespace carom::topple
