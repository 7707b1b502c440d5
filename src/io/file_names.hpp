#pragma once

/// The names under which a user's files are stored. Users have files under each, so none may change.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom::io {

inline constexpr const char* settings_name = "settings.toml";
inline constexpr const char* scores_name = "scores.toml";

inline constexpr const char* saves_folder = "saves/";
inline constexpr const char* replays_folder = "replays/";
inline constexpr const char* own_packs_folder = "packs/";
/// The editor's unsaved work, each draft under the name of its pack.
inline constexpr const char* drafts_folder = "drafts/";
/// What each draft started from, to tell its changes from those made to the file while the editor was closed.
inline constexpr const char* bases_folder = "drafts/base/";
/// Breakout packs that were opened from a file or a link.
inline constexpr const char* received_folder = "received/";
inline constexpr const char* stages_folder = "stages/";
inline constexpr const char* scenes_folder = "scenes/";
inline constexpr const char* scene_drafts_folder = "scenes/drafts/";
/// "Recently deleted".
inline constexpr const char* trash_folder = "deleted/";

/// Those that a backup holds.
inline constexpr std::array<const char*, 9> user_folders{saves_folder,  replays_folder, own_packs_folder,
                                                         drafts_folder, bases_folder,   received_folder,
                                                         stages_folder, scenes_folder,  scene_drafts_folder};

/// The replays that Carom stores unasked, and may remove unasked.
inline constexpr std::string_view automatic_prefix = "replays/recent-";
inline constexpr std::string_view best_prefix = "replays/best-";
inline constexpr std::string_view kept_prefix = "replays/kept-";

/// With its slash; empty for a file at the top.
std::string folder_of(const std::string& name);

/// The name with this prefix that `text` always gives. It is a hash, since the text may be a stranger's.
std::string hashed_replay_name(std::string_view prefix, std::string_view text);

/// Sixteen digits that stand for a file's content.
std::string content_hash(std::string_view bytes);

/// The highest number that follows `prefix` in any of `names`, or 0.
std::uint64_t highest_number(const std::vector<std::string>& names, std::string_view prefix);
/// A stem that sorts by `number`, and that no other copy of Carom picks.
std::string unique_stem(std::uint64_t number);

}  // namespace carom::io
