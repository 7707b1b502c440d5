#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// Lets the player put each action on keys of their choice.
ScreenPtr keys_screen();

}  // namespace carom::ui
