#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "games/topple/rules/level.hpp"
#include "games/topple/rules/perks.hpp"

namespace carom::topple {

using Levels = std::vector<Level>;

struct Setup {
    /// Never empty. A stored run has only the levels that it visits, and blanks in place of the rest.
    std::shared_ptr<const Levels> levels;
    std::optional<int> single;  ///< A place in `levels`, to play alone. Without it the seed draws a run.
    std::uint64_t seed = 1;
    /// Of all the levels, or of the one: it names the course, and stays when levels are blanked.
    std::uint64_t fingerprint = 0;
    PerkSet open_perks = all_perks;  ///< Those that may be offered.
    std::vector<Perk> given;         ///< Held from the start.
    /// The run opens on the first level, which teaches the game, and not on one that the seed draws.
    bool teaches = false;
};

/// With its fingerprint.
Setup setup_for(std::shared_ptr<const Levels> levels, std::optional<int> single, std::uint64_t seed);
Setup setup_for(const Level& level, std::uint64_t seed);

/// It keeps the setup's levels alive.
inline std::shared_ptr<const Level> level_at(const Setup& setup, int place) {
    return {setup.levels, &(*setup.levels)[place]};
}

/// The levels that are played, as places in the setup's: two of each tier, and then a boss of it.
std::vector<int> route_of(const Setup& setup);

}  // namespace carom::topple
