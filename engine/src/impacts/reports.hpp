#pragma once

// The list that `World::impacts` gives. Nothing here changes any motion.

#include "impacts/single_impact.hpp"

namespace carom::detail {

/// Lists an impact of the event loop, unless it is only a resting contact that settles.
void report_impact(const Step& step, const Impact& impact, float speed, Vec2 impulse);

/// Finds the impulses of the landings that the solvers stopped. Call it while the paths are still theirs.
void measure_landings(const Step& step);

/// Merges those into the impacts of the event loop, in order of time.
void report_landings(const Step& step);

/// Keeps the given share of an impulse along the normal, and as much friction as that allows. The rest only
/// bore the body's weight after it had landed.
Vec2 without_support(Vec2 impulse, Vec2 normal, float share, float friction);

}  // namespace carom::detail
