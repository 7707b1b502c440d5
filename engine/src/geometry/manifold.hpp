#pragma once

#include <cstdint>
#include <utility>

#include <carom/math.hpp>

#include "geometry/hull.hpp"

namespace carom::detail {

/// What gives a manifold its normal.
enum class Feature : std::uint8_t { face_of_a, face_of_b, corners };

/// Where two hulls are nearest, or overlap most.
struct Manifold {
    Vec2 normal{};  ///< From a toward b.
    Vec2 arm_a{};   ///< From a's centre of mass to the first point, on a's surface.
    Vec2 arm_b{};
    float gap[2]{};     ///< At each point, the smaller first. Negative where the hulls overlap.
    float span = 0.0f;  ///< How far the second point lies from the first, along `perpendicular(normal)`.
    /// Of points. With none, the hulls are out of reach, and `gap[0]` is the gap along `normal`.
    std::uint8_t count = 0;
    Feature feature = Feature::corners;
    /// The shapes are not solid to each other here: it is a seam of an outline, or the open way through a
    /// one-way shape. `collide` leaves this as it is.
    bool passes = false;

    void set_single(Feature source) {
        gap[1] = span = 0.0f;
        count = 1;
        feature = source;
    }

    /// The torque on a body from a unit push along the normal at a point.
    float lever_a(int point) const { return cross(arm_a, normal) - (point == 0 ? 0.0f : span); }
    float lever_b(int point) const { return cross(arm_b, normal) - (point == 0 ? 0.0f : span); }
};

/// Turns a manifold between `b` and `a` into the one between `a` and `b`.
inline void swap_sides(Manifold& manifold) {
    manifold.normal = -manifold.normal;
    manifold.span = -manifold.span;
    std::swap(manifold.arm_a, manifold.arm_b);
    if (manifold.feature == Feature::face_of_a) manifold.feature = Feature::face_of_b;
}

/// A hull and the turn of its body.
struct Turned {
    Hull hull;
    Vec2 turn;
};

void collide_with_corners(const Turned& a, const Turned& b, Vec2 offset, float reach, Manifold& manifold);

/// The contact on one given edge of `a`, nearest or not. Its feature is `corners` if `b` lies beyond an end.
void collide_on_face(const Turned& a, const Turned& b, Vec2 offset, int edge, Manifold& manifold);

/// `offset` leads from a's centre of mass to b's. Hulls further apart than `reach` may get no points.
inline void collide(const Turned& a, const Turned& b, Vec2 offset, float reach, Manifold& manifold) {
    if (a.hull.count + b.hull.count > 2) return collide_with_corners(a, b, offset, reach, manifold);
    const Vec2 centre_a = rotated(a.hull.centre, a.turn);
    const Vec2 centre_b = rotated(b.hull.centre, b.turn);
    const Vec2 between = offset + centre_b - centre_a;
    const float distance = length(between);
    const Vec2 normal = distance > 0.0f ? between / distance : Vec2{0.0f, 1.0f};
    manifold.normal = normal;
    manifold.arm_a = centre_a + normal * a.hull.radius;
    manifold.arm_b = centre_b - normal * b.hull.radius;
    manifold.gap[0] = distance - (a.hull.radius + b.hull.radius);
    manifold.set_single(Feature::corners);
}

}  // namespace carom::detail
