#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// The name, the main menu, and an autopilot playing Breakout behind them.
ScreenPtr title_screen(Context& context);

}  // namespace carom::ui
