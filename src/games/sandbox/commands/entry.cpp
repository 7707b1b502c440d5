#include "command/game_commands.hpp"
#include "games/sandbox/commands/simulate.hpp"

namespace carom::cli {

GameCommands sandbox_commands() {
    return {.name = "sandbox", .add_command = add_simulate};
}

}  // namespace carom::cli
