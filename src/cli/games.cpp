#include "cli/games.hpp"

#include <algorithm>

namespace carom::cli {

#define CAROM_GAME(name) GameCommands name##_commands();
#include "app/games.inc"
#undef CAROM_GAME

const std::vector<GameCommands>& all_games() {
    static const std::vector<GameCommands> games{
#define CAROM_GAME(name) name##_commands(),
#include "app/games.inc"
#undef CAROM_GAME
    };
    return games;
}

const GameCommands* recorded_game(std::string_view name) {
    const auto found = std::ranges::find(all_games(), name, &GameCommands::name);
    return found != all_games().end() && found->verify != nullptr ? &*found : nullptr;
}

}  // namespace carom::cli
