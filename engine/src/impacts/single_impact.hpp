#pragma once

#include "collision/pair_rules.hpp"
#include "state/step.hpp"

namespace carom::detail {

/// A manifold whose points touch at `time`.
struct Impact {
    const Pair& pair;
    const Manifold& manifold;
    float time;
    bool bounces;
};

/// Changes the velocities and paths of two bodies that nothing else acts on at that moment. Returns the
/// impulse on `b`.
Vec2 strike(const Step& step, const Impact& impact);

/// What is left of the approach after an impact is the solver's correction of an overlap or a joint, and not
/// a velocity. So it is taken out of the two paths alone. `points` has a bit for each.
void part_paths(const Step& step, const Impact& impact, int points, float least_rate);

}  // namespace carom::detail
