#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

ScreenPtr settings_screen();

/// Enters or leaves fullscreen, and remembers which.
void toggle_fullscreen(Context& context);

}  // namespace carom::ui
