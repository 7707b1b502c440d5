#pragma once

#include <vector>

#include "shell/game_entry.hpp"

namespace carom::ui {

/// In the order of the title screen.
const std::vector<GameEntry>& game_entries();

}  // namespace carom::ui
