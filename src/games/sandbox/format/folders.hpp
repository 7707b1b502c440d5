#pragma once

/// Users have files under each of these names, so none may change.

#include "io/file_names.hpp"

namespace carom::sandbox {

inline constexpr const char* scenes_folder = "scenes/";
inline constexpr const char* scene_drafts_folder = "scenes/drafts/";

inline io::WorkFolders work_folders() {
    return {{scenes_folder}, {scene_drafts_folder}};
}

}  // namespace carom::sandbox
