#include "command/game_commands.hpp"
#include "games/balance/format/traits.hpp"

namespace carom::cli {

GameCommands balance_commands() {
    return commands_of<balance::Game, balance::PairGame>();
}

}  // namespace carom::cli
