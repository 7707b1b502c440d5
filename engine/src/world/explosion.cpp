// A blast gives each shape an impulse at its nearest point, straight away from the centre, in proportion to
// its width across that line. No shape shelters another.

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include <carom/world.hpp>

#include "geometry/overlap.hpp"
#include "geometry/tolerances.hpp"
#include "simd/sort.hpp"
#include "solver/twist.hpp"
#include "world/edit.hpp"
#include "world/parts.hpp"
#include "world/validate.hpp"

namespace carom::detail {
namespace {

/// Of a hull's extent along a unit vector, the far end.
float extent_along(const Hull& hull, Vec2 axis) {
    float furthest = dot(hull.count == 1 ? hull.centre : hull.corner(0), axis);
    for (int i = 1; i < hull.count; ++i) furthest = most(furthest, dot(hull.corner(i), axis));
    return furthest + hull.radius;
}

Vec2 centroid_of_pieces(const State& state, std::span<const Index> pieces) {
    if (pieces.size() == 1) return state.shapes[pieces[0]].centre;
    AreaMoments sum;
    for (const Index piece : pieces) {
        const double area = area_of(state.hull(state.shapes[piece]));
        sum += {area, widened(state.shapes[piece].centre) * area};
    }
    return narrowed(sum.moment / sum.area);
}

/// The impulse on one shape of a definition, which may be several convex pieces. `centre` is that of the
/// blast; it and the result are in the frame of the hulls.
Twist blast_on(const State& state, std::span<const Index> pieces, const Explosion& explosion, Vec2 centre) {
    float distance = std::numeric_limits<float>::max();
    Vec2 away;
    for (const Index piece : pieces) {
        const Hull hull = state.hull(state.shapes[piece]);
        const Nearest nearest = nearest_on_core(hull, centre);
        if (nearest.distance - hull.radius >= distance) continue;
        distance = nearest.distance - hull.radius;
        away = -nearest.normal;
    }
    const float beyond = distance - explosion.radius;
    if (beyond > 0.0f && beyond >= explosion.falloff) return {};
    if (distance < 0.0f) {
        // From inside, the blast pushes toward the centroid. At the centroid it pushes all ways alike.
        const Vec2 to_centroid = centroid_of_pieces(state, pieces) - centre;
        if (length(to_centroid) <= tolerance::closed_gap * state.shapes[pieces[0]].size) return {};
        away = normalized(to_centroid);
    }
    float left = -std::numeric_limits<float>::max();
    float right = left;
    for (const Index piece : pieces) {
        left = most(left, extent_along(state.hull(state.shapes[piece]), perpendicular(away)));
        right = most(right, extent_along(state.hull(state.shapes[piece]), -perpendicular(away)));
    }
    const double strength = beyond > 0.0f ? 1.0 - double{beyond} / explosion.falloff : 1.0;
    const Vec2d impulse = widened(away) * (strength * explosion.impulse_per_metre * (left + right));
    // The line of the impulse passes through the centre of the blast, so that serves as its point.
    return {impulse, cross(widened(centre), impulse)};
}

bool feels_blast(const Shape& shape, const Explosion& explosion) {
    return !shape.sensor && shape.filter.mask != 0 && (shape.filter.category & explosion.mask) != 0;
}

void blast_body(State& state, Index index, const Explosion& explosion, std::vector<Index>& pieces) {
    const Body& body = state.bodies[index];
    const Vec2 centre = unrotated(narrowed(widened(explosion.centre) - body.precise_centre()), body.turn);
    Twist sum;
    state.for_each_shape_of(index, [&](Index s) {
        if (!feels_blast(state.shapes[s], explosion)) return;
        pieces.push_back(s);
        const Index next = state.shapes[s].next;
        if (next != no_index && state.shape_records[next].id == state.shape_records[s].id) return;
        sum += blast_on(state, pieces, explosion, centre);
        pieces.clear();
    });
    if (dot(sum, sum) == 0.0) return;
    const Vec2d velocity =
        widened(body.velocity) + rotated(sum.linear, widened(body.turn)) * double{body.inverse_mass};
    const double bound = max_magnitude;
    const double excess = most(most(magnitude(velocity.x), magnitude(velocity.y)) / bound, 1.0);
    set_body_velocity(state, index, narrowed(velocity / excess),
                      static_cast<float>(within(body.spin + sum.angular * body.inverse_inertia, bound)));
}

void blast_bodies(State& state, const Explosion& explosion) {
    const float reach = explosion.radius + explosion.falloff;
    std::vector<Index> bodies, pieces;
    state.tree.query(Aabb::around(explosion.centre, {reach, reach}), [&](Index shape) {
        if (state.bodies[state.shapes[shape].body].dynamic()) bodies.push_back(state.shapes[shape].body);
    });
    detail::sort_all(bodies);
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    for (const Index body : bodies) blast_body(state, body, explosion, pieces);
}

}  // namespace
}  // namespace carom::detail

carom::Status carom::World::explode(const Explosion& explosion) {
    Status status = detail::Checker{}
                        .vector("centre", explosion.centre)
                        .not_negative("radius", explosion.radius)
                        .not_negative("falloff", explosion.falloff)
                        .number("impulse_per_metre", explosion.impulse_per_metre, detail::max_amount)
                        .status();
    if (status) detail::blast_bodies(parts_->state, explosion);
    return status;
}
