#pragma once

#include "app/games.hpp"

namespace carom::ui {

/// Where two players pick a game and a mode, and see which devices are whose. At least one game is for two.
ScreenPtr lobby_screen(const Games& games);

}  // namespace carom::ui
