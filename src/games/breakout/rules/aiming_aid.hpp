#pragma once

#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Starts the aid when the hunt for the last bricks drags on, and keeps its picture up to date.
/// Once started it stays until the level ends.
void update_aiming_aid(State& state);

/// The heading from `position` on the paddle that reaches a brick soonest, or `unaided` if the aid is off
/// or finds no shot. Shows that shot in the view.
Vec2 aided_heading(View& view, Vec2 position, Vec2 unaided);

}  // namespace carom::breakout
