#pragma once

#include "state/step.hpp"

namespace carom::detail {

/// Wakes a dynamic body now, and its island when the next step begins.
void wake_body(State& state, Index body);
/// Within a step: has the next call of `wake_islands` wake the body's island, if it sleeps.
void ask_to_wake(State& state, Index body);
/// Wakes `state.islands_to_wake`, listing their bodies in `scratch.woken`, and appends their pairs.
void wake_islands(const Step& step);
/// Launches the bodies that it woke within a step.
void launch_woken(const Step& step);
/// Sets aside the pairs that have no body awake.
void retire_sleeping_pairs(State& state);

}  // namespace carom::detail
