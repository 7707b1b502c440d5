#pragma once

// Floor friction and the cap on speed. Each is a steady acceleration of the body, which is chosen so that the
// step ends with the right velocity, and chosen again whenever a solver or an impact changes its path.

#include "state/step.hpp"

namespace carom::detail {

inline bool is_restrained(const BodyRecord& record) {
    return record.max_speed > 0.0f || record.floor_friction > 0.0f;
}

/// `velocity`, scaled down if it is faster than `speed`. Doing so twice changes no bit more.
Vec2 held_to(Vec2 velocity, float speed);

/// Adds to a dynamic body's acceleration, torque and path the friction that it is expected to meet in this
/// step.
void launch_restraints(const Step& step, Index body);

/// Notes what the solvers added to the body's acceleration, which the next launch expects again.
void note_constraints(const Step& step, Index body, bool solved);

/// Makes friction oppose the way that the path now ends, from time `now` on. Returns the change in the body's
/// linear and angular acceleration.
Motion redirect_friction(const Step& step, Index body, float now);

/// Keeps the body's own acceleration from taking it past its cap, from time `now` on. Speed that something
/// else gave it is left alone.
void withhold_acceleration(const Step& step, Index body, float now);
/// Undoes that, from time `now` on.
void restore_acceleration(const Step& step, Index body, float now);

/// Slows the whole of a path that a solver made too fast. Returns whether it did.
bool slow_path(const Step& step, Index body);

}  // namespace carom::detail
