#pragma once

#include <cmath>
#include <cstdint>

#include "state/jacobian.hpp"
#include "state/state.hpp"

namespace carom::detail {

/// Where a body goes in part of a step, and the furthest that it turns.
struct Way {
    Bounds centre;
    float turn;

    /// `own` are the shape's bounds at the start of the step, about the centre.
    Bounds sweep(const Shape& shape, Bounds own) const {
        return centre + shared_by(own.grown(shape.turn_radius * turn),
                                  Bounds{}.grown(shape.turn_radius + shape.radius));
    }
};

/// See `Path::wander`. It serves a vector of paths too.
template <class Paths, class Real>
CAROM_INLINE Real wander_of(const Paths& path, Real turn_radius, float seconds) {
    return (magnitude(path.acceleration.x) + magnitude(path.acceleration.y)) * (0.125f * seconds * seconds) +
           magnitude(path.turn_rate) * turn_radius * seconds;
}

/// How a body goes through a step, from its last impact on. Times count from the start of the step.
///
/// In free flight this is the exact parabola. For a body that the solver moved it is a curve to the right
/// end, whose slope is not quite the velocity, and so the two are kept apart.
struct alignas(16) Path {
    // The kernels load these four at a time.
    Vec2 shift{};        ///< The move at time t is shift + rate t + acceleration t² / 2.
    float angle = 0.0f;  ///< The turn at time t is angle + turn_rate t.
    float turn_rate = 0.0f;
    Vec2 rate{};
    Vec2 acceleration{};
    Vec2 velocity{};  ///< At the end of the step.
    float spin = 0.0f;
    std::uint16_t bounces = 0;
    std::uint8_t inelastic_impacts = 0;
    std::uint8_t replays = 0;  ///< How often it has been stepped again, after impacts.

    Index checkpoint = no_index;
    bool halted = false;  ///< It ran out of impacts, and waits where it is for the step to end.
    bool in_cluster = false;

    Motion move_at(float t) const {
        return {shift + (rate + acceleration * (0.5f * t)) * t, angle + turn_rate * t};
    }
    Motion rate_at(float t) const { return {rate + acceleration * t, turn_rate}; }
    Motion velocity_before_end(float seconds) const { return {velocity - acceleration * seconds, spin}; }

    /// Field by field, since building a whole path and copying it stalls the processor on every body.
    void set_course(Vec2 new_rate, Vec2 new_acceleration, float new_turn_rate, const Motion& end) {
        shift = {};
        rate = new_rate;
        acceleration = new_acceleration;
        angle = 0.0f;
        turn_rate = new_turn_rate;
        velocity = end.linear;
        spin = end.angular;
        checkpoint = no_index;
        bounces = 0;
        inelastic_impacts = replays = 0;
        halted = in_cluster = false;
    }

    /// Changes the slope from time `t` on.
    void bend(const Motion& change, float t) {
        rate += change.linear;
        shift -= change.linear * t;
        turn_rate += change.angular;
        angle -= change.angular * t;
    }

    /// Changes the acceleration from time `t` on, but not the velocity at the end.
    void curve(Vec2 change, float t) {
        acceleration += change;
        rate -= change * t;
        shift += change * (0.5f * t * t);
    }

    /// Changes the velocity at time `t`.
    void kick(const Motion& change, float t) {
        if (!halted) bend(change, t);
        velocity += change.linear;
        spin += change.angular;
    }

    /// A bound on how far any point strays from a steady, straight move, for a body of the given turning
    /// radius.
    float wander(float turn_radius, float seconds) const { return wander_of(*this, turn_radius, seconds); }

    /// Of the centre, from time `from` to time `to`.
    Way way(const Body& body, float from, float to) const {
        const Motion first = move_at(from);
        const Motion last = move_at(to);
        // A parabola lies within the triangle of its ends and the point where their tangents meet.
        const Vec2 apex = first.linear + rate_at(from).linear * (0.5f * (to - from));
        return {Bounds::of(body.centre) +
                    joined(joined(Bounds::of(first.linear), Bounds::of(last.linear)), Bounds::of(apex)),
                most(std::abs(first.angular), std::abs(last.angular))};
    }
};

}  // namespace carom::detail
