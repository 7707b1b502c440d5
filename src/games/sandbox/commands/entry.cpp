#include "command/game_commands.hpp"
#include "games/sandbox/commands/autoplay.hpp"
#include "games/sandbox/commands/simulate.hpp"

namespace carom::cli {

GameCommands sandbox_commands() {
    return {.name = "sandbox", .autoplay = autoplay_puzzles, .add_command = add_simulate};
}

}  // namespace carom::cli
