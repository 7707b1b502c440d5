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

/// A joint broke under its load, and is gone.
struct Snapped {
    Vec2 point;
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

using Event = std::variant<Bumped, Snapped, Added, Refused, Full>;
using Events = std::vector<Event>;

/// Passes a refusal on as an event, and returns whether there was none.
template <class Value>
bool accepted(const Result<Value>& result, Events& events) {
    if (!result) events.push_back(Refused{result.error()});
    return static_cast<bool>(result);
}

}  // namespace carom::sandbox
