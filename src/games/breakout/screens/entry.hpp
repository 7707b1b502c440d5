#pragma once

#include "shell/game_entry.hpp"

namespace carom::ui {

GameEntry breakout_entry();

}  // namespace carom::ui
