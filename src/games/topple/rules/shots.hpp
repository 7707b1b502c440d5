#pragma once

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

/// `heading` need not have length 1.
void shoot(Tick& tick, ShotKind kind, Vec2 from, Vec2 heading, Material material = Material::stone);
void fly_shots(Tick& tick);

}  // namespace carom::topple
