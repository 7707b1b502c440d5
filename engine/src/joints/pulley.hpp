#pragma once

#include "joints/constraint.hpp"

namespace carom::detail {

/// The poses of a body in a substep.
struct Passage {
    const Pose& start;
    const Pose& middle;
    const Pose& end;
};

/// The gradient whose rate, at the bodies' mean velocities, is exactly the change of a pulley's value over a
/// substep. Along it the rope does no work.
Gradient pulley_gradient(const Constraint& of, const Passage& a, const Passage& b);

}  // namespace carom::detail
