#pragma once

#include <array>

#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Puts a new ball on the middle of the paddle, to wait there.
Ball& serve_ball(State& state, int player);

/// Sends a waiting ball on its way.
void launch_ball(State& state, Ball& ball, Events& events);

/// Gives each ball two more, as far as the rules allow.
void split_balls(State& state);

/// The speed of all balls now.
float current_ball_speed(const State& state);

/// Launches, moves, frees and loses balls for one tick.
void move_balls(State& state, std::array<bool, 2> launches, Events& events);

}  // namespace carom::breakout
