#include "command/game_commands.hpp"
#include "games/breakout/commands/levels.hpp"
#include "games/breakout/format/traits.hpp"

namespace carom::cli {

GameCommands breakout_commands() {
    GameCommands commands = commands_of<breakout::Game, breakout::PairGame>();
    commands.difficulties = breakout::difficulty_names;
    commands.add_command = add_levels;
    return commands;
}

}  // namespace carom::cli
