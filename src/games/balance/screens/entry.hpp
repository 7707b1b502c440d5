#pragma once

#include "shell/game_entry.hpp"

namespace carom::ui {

GameEntry balance_entry();

}  // namespace carom::ui
