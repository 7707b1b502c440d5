#pragma once

#include <cstdint>
#include <functional>

#include "games/breakout/rules/game.hpp"

namespace carom::breakout {

struct Trial {
    PilotKind pilot = PilotKind::expert;
    std::int64_t most_ticks = std::int64_t{30} * 60 * ticks_per_second;
    bool may_skip = true;  ///< Whether the pilot may skip a level or take the way out of one.
};

/// Has an autopilot, seeded like the game, play until the game or the time is over, and returns the game as
/// it then stands. Calls `watch`, if given, after each tick.
Game play_trial(const Setup& setup, const Trial& trial, const std::function<void(const View&)>& watch = {});

}  // namespace carom::breakout
