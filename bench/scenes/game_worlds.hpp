#pragma once

// Scenes that stand for what games ask of an engine. docs/benchmarks.md describes each.

#include "scenes/scene.hpp"

namespace carom::bench {

Scene swinging_chain();
Scene tower();
Scene car_on_hills();
Scene ragdolls();
Scene collapsing_building();
Scene tiled_level();
Scene shooting_range();

Scene compound_pile();
Scene wall_and_wrecker();
Scene fountain();

}  // namespace carom::bench
