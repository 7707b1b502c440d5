#pragma once

#include <cstdint>
#include <vector>

#include "games/breakout/rules/pack.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

/// How a brick can be broken.
enum class Reach : std::uint8_t {
    direct,     ///< A ball has a way to it, once the bricks in front are cleared.
    with_help,  ///< Only by a blast or a bomb, or with a power that this level can give.
    never,
};

struct LevelAnalysis {
    std::vector<Reach> reach;  ///< For each of the level's bricks.
    /// The places in `Level::bricks` of those that must be cleared and never can be.
    std::vector<int> unreachable_bricks;
    /// The same for bricks whose bonus can never drop.
    std::vector<int> sealed_bonuses;
    /// The places in `Level::loose_bonuses` of those that no brick can grow over.
    std::vector<int> idle_loose_bonuses;
};

/// Finds what in a level is out of reach. It asks whether the ball has room to get there, not whether any
/// shot takes that way, so a brick within reach may still be very hard to hit.
LevelAnalysis analyse(const Level& level, const Rules& rules);

/// Whether no ball has a way to any of the bricks that remain to be cleared.
bool is_walled_in(const View& view);

}  // namespace carom::breakout
