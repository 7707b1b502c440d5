// Separating axes and clipping, with the true nearest points where two corners face each other.

#include "geometry/manifold.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

/// The pose of one hull in the frame of another.
struct Placement {
    Vec2 origin;
    Vec2 turn;
};

struct Axis {
    int edge = 0;
    float gap = -std::numeric_limits<float>::max();
};

/// The edge of `own` that the whole core of `other` lies furthest outside of.
CAROM_INLINE Axis widest_axis(const Hull& own, const Hull& other, Placement place) {
    Axis widest;
    for (int i = 0; i < groups_for(own.count); ++i) {
        const CornerGroup& edges = own.groups[i];
        const Float4 normal_x = place.turn.x * edges.normal_x + place.turn.y * edges.normal_y;
        const Float4 normal_y = place.turn.x * edges.normal_y - place.turn.y * edges.normal_x;
        Float4 lowest = Float4{} + std::numeric_limits<float>::max();
        for (int j = 0; j < groups_for(other.count); ++j) {
            const CornerGroup& corners = other.groups[j];
            const auto height = [&](int k) { return normal_x * corners.x[k] + normal_y * corners.y[k]; };
            lowest = least(lowest, least(least(height(0), height(1)), least(height(2), height(3))));
        }
        const Float4 gaps =
            lowest + (edges.normal_x * place.origin.x + edges.normal_y * place.origin.y - edges.height);
        const float gap = most(most(gaps[0], gaps[1]), most(gaps[2], gaps[3]));
        if (i == 0 || gap > widest.gap) widest = {4 * i + __builtin_ctz(bits_of(gaps == gap) | 8U), gap};
    }
    return widest;
}

/// The edge whose normal points most against `normal`.
int facing_edge(const Hull& hull, Vec2 normal) {
    int edge = 0;
    float lowest = 2.0f;
    for (int i = 0; i < groups_for(hull.count); ++i) {
        const Float4 dots = hull.groups[i].normal_x * normal.x + hull.groups[i].normal_y * normal.y;
        const float low = least(least(dots[0], dots[1]), least(dots[2], dots[3]));
        if (i == 0 || low < lowest) edge = 4 * i + __builtin_ctz(bits_of(dots == low) | 8U);
        lowest = least(lowest, low);
    }
    return edge;
}

/// Sets the normal and the first point from a place on the core of `b`, at `height` above the core of `a`.
/// `normal` and `place` are in the frame of `a`.
CAROM_INLINE void set_point(const Turned& a, const Turned& b, Vec2 offset, Vec2 normal, Vec2 place,
                            float height, Manifold& manifold) {
    const Vec2 from_a = rotated(place, a.turn);
    manifold.normal = rotated(normal, a.turn);
    manifold.arm_a = from_a - manifold.normal * (height - a.hull.radius);
    manifold.arm_b = from_a - offset - manifold.normal * b.hull.radius;
    manifold.gap[0] = height - (a.hull.radius + b.hull.radius);
}

void collide_with_circle(const Turned& a, const Turned& circle, Vec2 offset, Manifold& manifold) {
    const Vec2 arm = rotated(circle.hull.centre, circle.turn);
    const Vec2 centre = unrotated(offset + arm, a.turn);
    const Nearest nearest = nearest_on_core(a.hull, centre);
    manifold.set_single(nearest.corner ? Feature::corners : Feature::face_of_a);
    set_point(a, circle, offset, nearest.normal, centre, nearest.distance, manifold);
    // Exactly along the normal, so that a push never spins a ball.
    manifold.arm_b = arm - manifold.normal * circle.hull.radius;
}

/// Clips the edge of `b` that faces the given edge of `a` to that edge's width.
void collide_on_edge(const Turned& a, const Turned& b, Vec2 offset, Placement place, int edge,
                     Manifold& manifold) {
    const Vec2 normal = a.hull.normal(edge);
    const Vec2 along = perpendicular(normal);
    const float height = a.hull.height(edge);
    const float start = dot(a.hull.corner(edge), along);
    const float stop = dot(a.hull.corner(a.hull.after(edge)), along);

    // From here on x runs along the edge, and y is the height above it.
    const auto over_edge = [&](int corner) {
        const Vec2 point = place.origin + rotated(b.hull.corner(corner), place.turn);
        return Vec2{dot(point, along), dot(point, normal) - height};
    };
    const int facing = facing_edge(b.hull, unrotated(normal, place.turn));
    Vec2 low = over_edge(facing);
    Vec2 high = over_edge(b.hull.after(facing));
    // A tie goes the same way in a mirror.
    if (high.y < low.y || (high.y == low.y && std::abs(high.x) < std::abs(low.x))) std::swap(low, high);
    const Vec2 run = high - low;

    const auto on_edge = [start, stop](float x) { return least(most(x, start), stop); };
    const Vec2 end{on_edge(low.x), 0.0f};
    if (end.x != low.x) {
        // The lowest corner lies beyond an end of the edge. If that end lies beyond the facing edge too,
        // two corners are the nearest features.
        const float reached = dot(end - low, run);
        const bool aside = on_edge(high.x) == end.x;
        if (aside || (reached <= 0.0f && low.y > 0.0f)) {
            const Vec2 corner = low + run * least(most(reached / dot(run, run), 0.0f), 1.0f);
            const float distance = length(corner - end);
            // Corners that all but coincide have no direction of their own.
            const Vec2 way = distance > tolerance::coincident_corners * (stop - start)
                                 ? (corner - end) / distance
                                 : Vec2{0.0f, 1.0f};
            manifold.set_single(Feature::corners);
            return set_point(a, b, offset, along * way.x + normal * way.y,
                             along * corner.x + normal * (height + corner.y), distance, manifold);
        }
    }

    const float slope = run.x != 0.0f ? run.y / run.x : 0.0f;
    const Vec2 first{end.x, low.y + slope * (end.x - low.x)};
    const Vec2 second{on_edge(high.x), high.y + slope * (on_edge(high.x) - high.x)};
    manifold.span = second.x - first.x;
    manifold.count = manifold.span != 0.0f ? 2 : 1;
    manifold.feature = Feature::face_of_a;
    set_point(a, b, offset, normal, along * first.x + normal * (height + first.y), first.y, manifold);
    manifold.gap[1] = most(second.y - (a.hull.radius + b.hull.radius), manifold.gap[0]);
}

void collide_polygons(const Turned& a, const Turned& b, Vec2 offset, float reach, Manifold& manifold) {
    const Placement b_in_a{unrotated(offset, a.turn), unrotated(b.turn, a.turn)};
    const Placement a_in_b{unrotated(-offset, b.turn), {b_in_a.turn.x, -b_in_a.turn.y}};
    const Axis of_a = widest_axis(a.hull, b.hull, b_in_a);
    const Axis of_b = widest_axis(b.hull, a.hull, a_in_b);
    const bool use_a = of_a.gap >= of_b.gap;
    const float gap = most(of_a.gap, of_b.gap) - (a.hull.radius + b.hull.radius);
    if (gap > reach) {
        const Vec2 normal =
            use_a ? rotated(a.hull.normal(of_a.edge), a.turn) : -rotated(b.hull.normal(of_b.edge), b.turn);
        manifold.normal = normal;
        manifold.gap[0] = gap;
        manifold.span = 0.0f;
        manifold.count = 0;
    } else if (use_a) {
        collide_on_edge(a, b, offset, b_in_a, of_a.edge, manifold);
    } else {
        collide_on_edge(b, a, -offset, a_in_b, of_b.edge, manifold);
        swap_sides(manifold);
    }
}

}  // namespace

void collide_on_face(const Turned& a, const Turned& b, Vec2 offset, int edge, Manifold& manifold) {
    if (b.hull.count > 1)
        return collide_on_edge(a, b, offset, {unrotated(offset, a.turn), unrotated(b.turn, a.turn)}, edge,
                               manifold);
    const Vec2 arm = rotated(b.hull.centre, b.turn);
    const Vec2 centre = unrotated(offset + arm, a.turn);
    const Vec2 normal = a.hull.normal(edge);
    const bool beyond = cross(normal, centre - a.hull.corner(edge)) < 0.0f ||
                        cross(normal, centre - a.hull.corner(a.hull.after(edge))) > 0.0f;
    manifold.set_single(beyond ? Feature::corners : Feature::face_of_a);
    set_point(a, b, offset, normal, centre, dot(normal, centre) - a.hull.height(edge), manifold);
    manifold.arm_b = arm - manifold.normal * b.hull.radius;
}

void collide_with_corners(const Turned& a, const Turned& b, Vec2 offset, float reach, Manifold& manifold) {
    if (b.hull.count == 1) {
        collide_with_circle(a, b, offset, manifold);
    } else if (a.hull.count == 1) {
        collide_with_circle(b, a, -offset, manifold);
        swap_sides(manifold);
    } else {
        collide_polygons(a, b, offset, reach, manifold);
    }
}

}  // namespace carom::detail
