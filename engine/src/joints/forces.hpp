#pragma once

// What a multibody's constraints did, handed back to the world.

#include "joints/multibody.hpp"

namespace carom::detail {

/// Stores the forces that the next step starts from, and the load on each body that has contacts here.
void store_forces(State& state, const Multibody& multibody);

/// Zeroes what a joint reports, at the start of a step that it is awake in.
inline void clear_reaction(Joint& joint) {
    joint.reaction = joint.forecast = {};
    joint.motor_impulse = 0.0f;
}

/// Adds to what the joints report, breaks included. A forecast replaces the last one; impulses that are
/// `final` end it.
void add_reactions(State& state, const Multibody& multibody, bool final);

JointState report(const State& state, const Joint& joint);

}  // namespace carom::detail
