#pragma once

#include "io/file_names.hpp"
#include "io/source.hpp"
#include "ui/screen.hpp"

namespace carom::ui {

/// Asks whether to add a backup to the player's files, and whether to take over its settings.
io::Result<ScreenPtr> import_screen(const io::Source& backup, const io::WorkFolders& works);

}  // namespace carom::ui
