#pragma once

// A joint's angle and travel, as the bodies stand between steps.

#include "state/state.hpp"

namespace carom::detail {

struct JointCoordinate {
    double value = 0.0;
    double rate = 0.0;
};

/// As `JointState` defines them.
JointCoordinate joint_angle(const State& state, const JointDef& joint);
JointCoordinate joint_travel(const State& state, const JointDef& joint);

/// Has a gear hold its bodies at the angles that they now have. It does nothing to any other joint.
void mesh_gear(const State& state, Joint& joint);
/// Gives a pulley that has no length its present one. It does nothing to any other joint.
void fit_pulley(const State& state, JointDef& joint);

}  // namespace carom::detail
