#pragma once

#include "app/games.hpp"

namespace carom::ui {

/// The name, the main menu, and a game that plays itself behind them.
ScreenPtr title_screen(Context& context, const Games& games);

}  // namespace carom::ui
