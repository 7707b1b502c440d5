#pragma once

#include "state/state.hpp"

namespace carom::detail {

/// What the materials of two shapes come to. The kernels load it as one vector, and so it must have no
/// constructor for them to compile for their own instruction set.
struct PairTerms {
    float restitution;
    float sliding_friction;
    float static_friction;
    /// What conveyors add to the slip of `b` over `a`, along `perpendicular(normal)`. Two surfaces that both
    /// run clockwise go opposite ways where they meet, so it is the sum of their speeds.
    float surface_speed;
};

PairTerms terms_of(const State& state, const Pair& pair);

}  // namespace carom::detail
