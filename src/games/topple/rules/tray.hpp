#pragma once

#include "games/topple/rules/input.hpp"
#include "games/topple/rules/tick.hpp"

namespace carom::topple {

/// The width that the tray eases toward.
float tray_width_for(const Tick& tick);
void move_tray(const Tick& tick, Tray& tray, const Input& input);
/// Debris that lands on a tray leaves the world and becomes cargo, so that no flick of the hand spills it.
void catch_debris(Tick& tick);
void spill_cargo(Tick& tick);

}  // namespace carom::topple
