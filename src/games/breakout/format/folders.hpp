#pragma once

/// Users have files under each of these names, so none may change.

#include "io/file_names.hpp"

namespace carom::breakout {

inline constexpr const char* own_packs_folder = "packs/";
/// The editor's unsaved work, each draft under the name of its pack.
inline constexpr const char* drafts_folder = "drafts/";
/// What each draft started from, to tell its changes from those made to the file while the editor was closed.
inline constexpr const char* bases_folder = "drafts/base/";
/// Packs that were opened from a file or a link.
inline constexpr const char* received_folder = "received/";

inline io::WorkFolders work_folders() {
    return {{own_packs_folder, drafts_folder, bases_folder}, {received_folder}};
}

}  // namespace carom::breakout
