#pragma once

#include <optional>

#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Lets fall what a broken brick gives: its own bonus, or gold, or perhaps a random one if a ball broke it.
void release_drop(State& state, Vec2 position, std::optional<Power> own_bonus, bool by_ball);

/// Moves the drops for one tick and applies those that the paddle catches.
void move_drops(State& state, Events& events);

}  // namespace carom::breakout
