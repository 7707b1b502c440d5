#pragma once

#include <carom/math.hpp>

#include "simd/index.hpp"

namespace carom::detail {

/// An impact with no rebound that a solver is to stop, as the narrow phase foresees it.
struct Landing {
    Index pair = 0;
    Index striker = 0;       ///< The dynamic body that comes on faster.
    int point = 0;           ///< The first of the manifold's to arrive.
    float seconds = 0.0f;    ///< When it does.
    float speed = 0.0f;      ///< And how fast.
    float unchecked = 0.0f;  ///< How fast it would approach at the end of the step, with nothing in the way.
    float load = 0.0f;       ///< What the pair bore before.
    bool in_flight = false;  ///< Nothing bore the striker.
    bool measured = false;   ///< The direct solver has given `impulse`.
    Vec2 impulse{};          ///< On `b`, over the whole step.
};

}  // namespace carom::detail
