#pragma once

#include <cstdint>

#include "geometry/manifold.hpp"
#include "simd/index.hpp"

namespace carom::detail {

/// Two shapes whose boxes in the tree overlap, and whose filters let them meet. If one body is not
/// dynamic, it is `a`. The kernels load the fields four at a time, so their order matters.
struct Pair {
    Manifold manifold;  ///< At the start of the step.

    float size = 0.0f;  ///< The inner radius of the smaller shape that moves. Tolerances are shares of it.
    float friction = 0.0f;
    float rolling = 0.0f;   ///< Resisting torque over normal force.
    std::int32_t held = 0;  ///< A bit for each point that the solver keeps apart in this step.

    // What acted on b at the end of the last step. The solver starts from these.
    float normal_force[2]{};
    float friction_force = 0.0f;  ///< Along `perpendicular(normal)`.
    float rolling_torque = 0.0f;

    Index shape_a = 0;
    Index shape_b = 0;
    Index body_a = 0;
    Index body_b = 0;

    bool sensor = false;
    bool touching = false;   ///< As last reported in an event.
    bool exhausted = false;  ///< Its impacts ran out in the last step, so the solver takes it in this one.
    bool vacant = false;     ///< The pair is gone, and its place waits for the array to be tidied.

    /// The lasting part of the load, which the iterative solver bears without letting the contact sink.
    float preload = 0.0f;

    float load() const { return normal_force[0] + normal_force[1]; }

    void release() {
        held = 0;
        normal_force[0] = normal_force[1] = friction_force = rolling_torque = preload = 0.0f;
    }
};

/// A pair or a joint as an edge of the graph of bodies: all that islands and schedules read of it.
struct Edge {
    enum Flag : std::uint16_t {
        held = 1,            ///< The solver takes it.
        general = 2,         ///< It needs more than the cheap kernel.
        anchored = 4,        ///< One of its bodies is not dynamic: of a pair, `a`.
        watched = 8,         ///< Something may hit that the solver does not hold.
        touch_changed = 16,  ///< It began or ceased to touch, or is gone.
        wakes = 32,          ///< It is held, and one of its bodies sleeps.
        near_seam = 64,      ///< It is anchored and has points, so it may hide or be hidden by another.
        landing = 128,       ///< It is held, and meets with a speed that the solver must stop.
        direct = 256,        ///< It is held, by the direct solver.
        strikes = 512,       ///< It is held, and may close in this step at a speed that counts as an impact.
        driven = 1024        ///< It is held, and a conveyor drags at it.
    };

    Index a = 0;
    Index b = 0;
    union {
        float
            strain;  ///< If held: how far its load would make it sink in the fewest substeps, over its size.
        float gap = 0.0f;  ///< If not.
    };
    std::uint16_t flags = 0;
    std::uint8_t group = 0;

    bool is(Flag flag) const { return (flags & flag) != 0; }
    bool is_iterated() const { return (flags & (held | direct)) == held; }
};

}  // namespace carom::detail
