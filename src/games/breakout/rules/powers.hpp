#pragma once

#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Does what catching a drop at `position` does.
void apply_power(State& state, Power power, Vec2 position, Events& events);

/// Counts the running powers down by a tick, and fades the floor.
void run_power_timers(State& state, Events& events);

/// Ends every power, timed or lasting, as when a life or a level ends.
void reset_powers(State& state);

/// Fires the gun if it is running, and moves the shots for one tick.
void move_shots(State& state, Events& events);

}  // namespace carom::breakout
