#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// Offers the built-in packs and the player's own, the difficulty, and the ways to the browser and the
/// editor.
ScreenPtr pack_screen(Context& context);

}  // namespace carom::ui
