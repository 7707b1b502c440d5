#pragma once

#include <cstdint>

#include "geometry/manifold.hpp"
#include "simd/index.hpp"

namespace carom::detail {

/// How a pair's manifold is found. The kernels take hulls with no seam or open side, of up to four corners or
/// eight.
enum class Route : std::uint8_t { balls, quad_and_ball, quads, one_by_one, octagon_and_ball, octagons };
inline constexpr Index routes = 6;

/// Two shapes whose boxes in the tree overlap, and whose filters let them meet. If one body is not
/// dynamic, it is `a`. The kernels load the fields four at a time, so their order matters.
struct alignas(16) Pair {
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

    /// How much further its bodies may travel, all told, before its manifold is found again. 0 unless it
    /// rests.
    float leeway = 0.0f;
    // As they were then.
    float inverse_mass = 0.0f;  ///< The sum of its bodies'.
    float margin = 0.0f;        ///< See `PairRules::margin`.
    Route route = Route::one_by_one;
    bool anchored = false;  ///< Body `a` is not dynamic.

    float load() const { return normal_force[0] + normal_force[1]; }

    void release() {
        held = 0;
        normal_force[0] = normal_force[1] = friction_force = rolling_torque = preload = leeway = 0.0f;
    }
};

/// A pair or a joint as an edge of the graph of bodies: all that islands and schedules read of it. That of a
/// vacant pair joins body 0 to itself.
struct alignas(16) Edge {
    enum Flag : std::uint16_t {
        held = 1,            ///< The solver takes it.
        general = 2,         ///< It needs more than the cheap kernel.
        anchored = 4,        ///< Body `a` is not dynamic.
        watched = 8,         ///< Something may hit that the solver does not hold.
        touch_changed = 16,  ///< It began or ceased to touch, or is gone.
        wakes = 32,          ///< It is held, and one of its bodies sleeps.
        near_seam = 64,      ///< It is anchored and has points, so it may hide or be hidden by another.
        landing = 128,       ///< It is held, and meets with a speed that the solver must stop.
        direct = 256,        ///< It is held, by the direct solver.
        strikes = 512,       ///< It is held, and may close in this step at a speed that counts as an impact.
        driven = 1024,       ///< It is held, and a conveyor drags at it.
        pressed = 2048       ///< It is held, and anchored to a body that moves.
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
