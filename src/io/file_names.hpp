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
inline constexpr const char* progress_name = "progress.toml";
/// The files at the top. Every copy of Carom writes to these, so changes to them are merged.
inline constexpr std::array merged_names{settings_name, scores_name, progress_name};
bool is_merged(std::string_view name);

inline constexpr const char* saves_folder = "saves/";
inline constexpr const char* replays_folder = "replays/";
/// "Recently deleted".
inline constexpr const char* trash_folder = "deleted/";

/// The folders in which games keep a user's work, each with its slash. Within a group, the files of one name
/// are parts of one work.
using WorkFolders = std::vector<std::vector<std::string>>;

/// Those that a backup holds: the folders of saves and replays, and these.
std::vector<std::string> user_folders(const WorkFolders& works);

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
