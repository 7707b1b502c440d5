#include "command/game_commands.hpp"
#include "games/topple/format/traits.hpp"

namespace carom::cli {

GameCommands topple_commands() {
    return commands_of<topple::Game, topple::PairGame>();
}

}  // namespace carom::cli
