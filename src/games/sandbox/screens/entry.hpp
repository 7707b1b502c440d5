#pragma once

#include "shell/game_entry.hpp"

namespace carom::ui {

GameEntry sandbox_entry();

}  // namespace carom::ui
