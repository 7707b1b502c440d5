#pragma once

// Changes to a world between steps. Callers have checked the handles and definitions.

#include "geometry/hull.hpp"
#include "state/state.hpp"

namespace carom::detail {

/// What a body's shapes and overrides come to.
struct Measured {
    std::vector<Core> outlines;
    std::vector<std::vector<Piece>> pieces;  ///< By shape. Only an `Outline` has any.
    Vec2 centre{};
    float mass = 0.0f;
    float inertia = 0.0f;
};

Measured measure(const BodyDef& definition);

/// Takes a free place for a body, which `define_body` must then fill.
Index add_body(State& state);
void define_body(State& state, Index body, const BodyDef& definition, const Measured& measured);
void remove_body(State& state, Index body);
void place_body(State& state, Index body, Vec2 position, float angle);
void set_body_velocity(State& state, Index body, Vec2 velocity, float spin);

/// Wakes the body and whatever is joined to it, and whatever rests on it when the next step begins.
void disturb(State& state, Index body);

Index add_joint(State& state, const JointDef& definition);
void define_joint(State& state, Index joint, const JointDef& definition);
void remove_joint(State& state, Index joint);

}  // namespace carom::detail
