#include "geometry/distance.hpp"

#include <limits>

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

Vec2 core_corner(const Turned& shape, int i) {
    return rotated(shape.hull.count == 1 ? shape.hull.centre : shape.hull.corner(i), shape.turn);
}

/// A corner of b's core, and how far it lies from a's core along a normal of that.
struct Witness {
    Vec2 corner{};
    Vec2 normal{};
    float distance = 0.0f;
};

/// The face of `a` that keeps `b` furthest off. Cores overlap unless some face of either keeps the other off.
Witness best_face(const Turned& a, const Turned& b, Vec2 offset) {
    Witness best{.distance = -std::numeric_limits<float>::max()};
    for (int face = 0; face < a.hull.count; ++face) {
        Witness deepest{{}, rotated(a.hull.normal(face), a.turn), std::numeric_limits<float>::max()};
        for (int i = 0; i < b.hull.count; ++i) {
            const Vec2 corner = offset + core_corner(b, i);
            const float distance = dot(deepest.normal, corner) - a.hull.height(face);
            if (distance < deepest.distance) deepest = {corner, deepest.normal, distance};
        }
        if (deepest.distance > best.distance) best = deepest;
    }
    return best;
}

/// Where convex cores are apart, one of the nearest points is a corner.
Witness nearest_corner(const Turned& a, const Turned& b, Vec2 offset) {
    Witness best{.distance = std::numeric_limits<float>::max()};
    for (int i = 0; i < b.hull.count; ++i) {
        const Vec2 corner = offset + core_corner(b, i);
        const Nearest nearest = nearest_on_core(a.hull, unrotated(corner, a.turn));
        if (nearest.distance < best.distance)
            best = {corner, rotated(nearest.normal, a.turn), nearest.distance};
    }
    return best;
}

/// The same, as the other hull sees it.
Witness reversed(const Witness& from_b, Vec2 offset) {
    return {offset + from_b.corner - from_b.normal * from_b.distance, -from_b.normal, from_b.distance};
}

Witness witness_between(const Turned& a, const Turned& b, Vec2 offset) {
    if (b.hull.count == 1) return nearest_corner(a, b, offset);
    if (a.hull.count == 1) return reversed(nearest_corner(b, a, -offset), offset);
    const Witness face_of_a = best_face(a, b, offset);
    const Witness face_of_b = reversed(best_face(b, a, -offset), offset);
    const Witness& face = face_of_a.distance >= face_of_b.distance ? face_of_a : face_of_b;
    // No face parts two lines that lie in line, however far apart they are.
    const bool lines = a.hull.count == 2 && b.hull.count == 2;
    if (face.distance < (lines ? -tolerance::query_rounding * length(face.corner) : 0.0f)) return face;
    const Witness of_b = nearest_corner(a, b, offset);
    const Witness of_a = reversed(nearest_corner(b, a, -offset), offset);
    Witness nearest = of_b.distance <= of_a.distance ? of_b : of_a;
    // Between corners that all but touch, the direction is mostly rounding, and the face's is not.
    if (!lines && nearest.distance - face.distance <= tolerance::query_rounding * length(nearest.corner))
        nearest.normal = face.normal;
    return nearest;
}

}  // namespace

ClosestPoints closest_between(const Turned& a, const Turned& b, Vec2 offset) {
    const Witness witness = witness_between(a, b, offset);
    return {.point_a = witness.corner + witness.normal * (a.hull.radius - witness.distance),
            .point_b = witness.corner - witness.normal * b.hull.radius,
            .normal = witness.normal,
            .distance = witness.distance - (a.hull.radius + b.hull.radius)};
}

std::optional<CastHit> cast_against(const Turned& a, const Turned& b, Vec2 offset, Vec2 travel) {
    // The distance is a convex function of the fraction, so Newton's method never passes the touch.
    CastHit hit;
    for (int round = 0; round < tolerance::cast_rounds; ++round) {
        const Vec2 place = offset + travel * hit.fraction;
        hit.closest = closest_between(a, b, place);
        const float approach = -dot(travel, hit.closest.normal);
        if (approach <= tolerance::query_rounding * length(travel)) return {};
        const float rounding =
            tolerance::query_rounding * (length(place) + length(hit.closest.point_b - place));
        const float next = hit.fraction + hit.closest.distance / approach;
        if (hit.closest.distance <= rounding || next == hit.fraction) break;
        if (next > 1.0f) return {};
        hit.fraction = next;
    }
    return hit;
}

}  // namespace carom::detail
