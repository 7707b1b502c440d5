#pragma once

#include "games/breakout/rules/input.hpp"
#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Eases the paddle's width and moves it. Balls and drops meet it along the way from its previous position.
void move_paddle(const State& state, Paddle& paddle, int& still_ticks, const Input& input);

/// The paddle's box when the share `moment` of this tick has passed.
Aabb paddle_box_at(const Paddle& paddle, float moment);

}  // namespace carom::breakout
