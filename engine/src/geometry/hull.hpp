#pragma once

// Every shape is a hull: a convex core (a point, a line or a polygon) and all that lies within a radius
// of it. A hull's coordinates are relative to its body's centre of mass.

#include <optional>
#include <vector>

#include <carom/body.hpp>
#include <carom/math.hpp>

#include "geometry/bounds.hpp"

namespace carom::detail {

/// Four corners of a core, anticlockwise, each with the outward normal of the edge that starts there.
/// The last group of a core repeats its last corner.
struct CornerGroup {
    Float4 x, y, normal_x, normal_y;
    /// Of the edge along its normal. It favours neither end, so a mirrored hull rounds the same way.
    Float4 height;
};

constexpr int groups_for(int corners) {
    return (corners + 3) / 4;
}

struct Hull {
    const CornerGroup* groups = nullptr;  ///< Not used by a circle.
    int count = 1;
    float radius = 0.0f;
    Vec2 centre{};

    Vec2 corner(int i) const { return {groups[i >> 2].x[i & 3], groups[i >> 2].y[i & 3]}; }
    Vec2 normal(int i) const { return {groups[i >> 2].normal_x[i & 3], groups[i >> 2].normal_y[i & 3]}; }
    float height(int i) const { return groups[i >> 2].height[i & 3]; }
    int after(int i) const { return i + 1 == count ? 0 : i + 1; }
};

/// A shape's core in its body's frame, and what follows from its geometry.
struct Core {
    std::vector<Vec2> corners;  ///< Anticlockwise.
    float radius = 0.0f;
    Vec2 centroid{};
    float area = 0.0f;
    float second_moment = 0.0f;  ///< Of the area, about the centroid.
    float inner_radius = 0.0f;   ///< From the centroid to the nearest edge.
};

/// That of an `Outline` serves only for its area and moments. Its hulls come from `pieces_of`.
Core core_of(const ShapeDef& shape);

/// Appends the outline's corners, taken relative to `origin`, to `groups`.
void append_groups(const Core& outline, Vec2 origin, std::vector<CornerGroup>& groups);

Bounds bounds_of_corners(const Hull& hull, Vec2 turn);

/// The bounds of a hull that is turned about the origin.
inline Bounds turned_bounds(const Hull& hull, Vec2 turn) {
    return (hull.count > 1 ? bounds_of_corners(hull, turn) : Bounds::of(rotated(hull.centre, turn)))
        .grown(hull.radius);
}

inline Aabb bounds_of(const Hull& hull, Vec2 turn) {
    return turned_bounds(hull, turn).box();
}

/// The place on a hull's core that is nearest to a point.
struct Nearest {
    Vec2 normal{};          ///< Outward, toward the point.
    float distance = 0.0f;  ///< From the core; negative inside it.
    bool corner = false;
};

Nearest nearest_on_core(const Hull& hull, Vec2 point);

/// Negative inside the hull.
inline float distance_to(const Hull& hull, Vec2 point) {
    return nearest_on_core(hull, point).distance - hull.radius;
}

struct Entry {
    float fraction = 0.0f;
    Vec2 normal{};
};

/// Where the ray from `from` to `from + along` enters the hull. Nothing if it starts inside.
std::optional<Entry> ray_entry(const Hull& hull, Vec2 from, Vec2 along);

}  // namespace carom::detail
