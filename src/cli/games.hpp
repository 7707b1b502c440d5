#pragma once

#include <string_view>
#include <vector>

#include "command/game_commands.hpp"

namespace carom::cli {

const std::vector<GameCommands>& all_games();
/// Null unless there is a game of this name, and it records runs.
const GameCommands* recorded_game(std::string_view name);

}  // namespace carom::cli
