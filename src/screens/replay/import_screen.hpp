#pragma once

#include "formats/source.hpp"
#include "screens/ui/screen.hpp"

namespace carom::screens {

/// Asks whether to add a backup to the player's files, and whether to take over its settings.
formats::Result<ScreenPtr> import_screen(const formats::Source& backup);

}  // namespace carom::screens
