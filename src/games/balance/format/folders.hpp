#pragma once

/// Users have files under each of these names, so none may change.

#include "io/file_names.hpp"

namespace carom::balance {

inline constexpr const char* stages_folder = "stages/";

inline io::WorkFolders work_folders() {
    return {{stages_folder}};
}

}  // namespace carom::balance
