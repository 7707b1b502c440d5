#pragma once

#include <optional>
#include <string>

#include "games/topple/format/own_levels.hpp"
#include "io/draft.hpp"
#include "ui/context.hpp"

namespace carom::ui::level_editor {

/// Keeps the level that is being edited: as a draft soon after each change, and as a file when it is saved.
class Keeper {
public:
    Keeper(io::Store& store, const topple::LevelDocument& document);

    void note_change() { autosave_.note_change(); }
    void frame(Context& context, const topple::Level& level);
    /// Makes sure that the draft holds all unsaved work.
    void suspend(const topple::Level& level);
    /// The first save names the file after the level's title.
    void save(Context& context, const topple::Level& level);
    bool has_unsaved(const topple::Level& level) const { return level != safe_; }

private:
    void write_draft(const topple::Level& level);

    io::Store& store_;
    std::string saved_as_;
    std::optional<topple::Level> safe_;  ///< As it was opened or last saved, which needs no draft.
    io::Draft draft_;
    io::AutosaveTimer autosave_;
};

/// Each of these hands the level to the player, and says so.
void copy_level_link(Context& context, const topple::Level& level);
void export_level(Context& context, const topple::Level& level);

}  // namespace carom::ui::level_editor
