#pragma once

#include <vector>

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

/// Puts a ball on the tray.
void serve(Tick& tick);
/// Before the world steps: launches what waits, if asked, and holds the rest to their speed.
void steer_balls(Tick& tick, bool launch);
/// After it has stepped. Returns the impacts in which no ball took part.
std::vector<ImpactEvent> follow_balls(Tick& tick, std::vector<ImpactEvent> impacts);
/// Returns, saves or loses the balls that have come down, and adds those that were released.
void settle_balls(Tick& tick);
void remove_balls(Tick& tick);

}  // namespace carom::topple
