#pragma once

#include "state/state.hpp"

namespace carom::detail {

/// Of a living body: as last defined, but with the present position, angle and velocities.
BodyDef definition_of(const State& state, Index index);

}  // namespace carom::detail
