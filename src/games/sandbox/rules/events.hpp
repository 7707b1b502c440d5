#pragma once

#include <variant>
#include <vector>

#include "games/sandbox/rules/input.hpp"

namespace carom::sandbox {

/// The hardest impact of a tick.
struct Bumped {
    Vec2 point;
    float speed = 0.0f;
    float mass = 0.0f;  ///< Of the lighter of the two bodies.
};

struct Added {
    Selection parts;
};

/// An edit changed nothing, because the engine would not have it.
struct Refused {
    Error error;
};

/// An edit changed nothing, because the scene would have more than `max_bodies` or `max_joints`.
struct Full {};

using Event = std::variant<Bumped, Added, Refused, Full>;
using Events = std::vector<Event>;

}  // namespace carom::sandbox
