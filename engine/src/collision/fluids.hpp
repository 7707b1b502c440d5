#pragma once

// Buoyancy and drag. They are added to a body's applied force and torque before it is launched, so every
// solver feels them. None of this does anything in a world that never had a fluid.

#include "state/step.hpp"

namespace carom::detail {

/// Wakes what may be inside the fluid shapes of a body, as they now lie.
void wake_immersed(State& state, Index holder);
/// The same for every body that moves or was edited.
void stir_fluids(State& state);

/// Applies the fluids to each body that is awake, and lists those that they reach in `scratch.immersed`.
void immerse_bodies(const Step& step);
/// The same for one that has woken since.
void immerse(const Step& step, Index body);

/// Notes how hard the solvers pressed an immersed body down, once it has its path.
void weigh_cargo(const Step& step, Index body, bool solved);

}  // namespace carom::detail
