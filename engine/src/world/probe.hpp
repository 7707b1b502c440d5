#pragma once

// A hull that is in no world, measured against the shapes of one.

#include <optional>

#include "geometry/distance.hpp"
#include "state/state.hpp"

namespace carom::detail {

/// Whether casts and the character mover meet the shape.
inline bool is_solid(const State& state, Index shape) {
    return !state.shapes[shape].sensor;
}

struct PlacedHull {
    Turned shape;
    Vec2 position;

    /// Calls `visit(shape)` for each that the hull may come within `margin` of as it moves by `travel`.
    template <class Visit>
    void for_each_near(const State& state, Vec2 travel, float margin, std::uint32_t mask,
                       const Visit& visit) const {
        const Aabb own = bounds_of(shape.hull, shape.turn).grown(margin);
        const Aabb start{own.min + position, own.max + position};
        state.tree.query(joined(start, {start.min + travel, start.max + travel}), [&](Index index) {
            if ((state.shapes[index].filter.category & mask) != 0) visit(index);
        });
    }

    /// In both of these the world's shape is `a`, and the points are the world's.
    ClosestPoints closest_to(const State& state, Index other) const {
        const Body& body = state.bodies[state.shapes[other].body];
        return in_world(
            closest_between({state.hull(state.shapes[other]), body.turn}, shape, offset_from(body)), body);
    }
    std::optional<CastHit> cast_at(const State& state, Index other, Vec2 travel) const {
        const Body& body = state.bodies[state.shapes[other].body];
        auto hit =
            cast_against({state.hull(state.shapes[other]), body.turn}, shape, offset_from(body), travel);
        if (hit) hit->closest = in_world(hit->closest, body);
        return hit;
    }

private:
    Vec2 offset_from(const Body& body) const { return position - body.centre - body.remainder; }
    static ClosestPoints in_world(ClosestPoints closest, const Body& body) {
        closest.point_a += body.centre;
        closest.point_b += body.centre;
        return closest;
    }
};

}  // namespace carom::detail
