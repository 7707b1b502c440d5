#pragma once

#include "state/state.hpp"

namespace carom::detail {

/// What the materials of two shapes come to. The kernels load it as one vector.
struct PairTerms {
    float restitution = 0.0f;
    float sliding_friction = 0.0f;
    float static_friction = 0.0f;
    /// What conveyors add to the slip of `b` over `a`, along `perpendicular(normal)`. Two surfaces that both
    /// run clockwise go opposite ways where they meet, so it is the sum of their speeds.
    float surface_speed = 0.0f;
};

PairTerms terms_of(const State& state, const Pair& pair);

}  // namespace carom::detail
