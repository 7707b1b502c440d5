#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game.hpp"
#include "core/seating.hpp"

namespace carom {

/// Which run to start, as the command line gives it.
struct Launch {
    std::string game;
    std::string pack;  ///< A built-in name or a file; empty for the game's default.
    int level = 0;     ///< From 1; 0 for the whole pack, or for Endless.
    std::optional<std::uint64_t> seed;
    std::optional<PilotKind> pilot;  ///< Empty when a person plays.
    std::string difficulty;          ///< Empty for the default.
    int players = 1;                 ///< Or 2, and then `pilot` plays both seats.
    Seating seating;
};

}  // namespace carom
