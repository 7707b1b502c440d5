// A contact as the constraints of a multibody. Its features are fixed in its bodies, so they turn with them.

#include <algorithm>
#include <utility>

#include "joints/multibody.hpp"

namespace carom::detail {

Patch held_patch(const State& state, Index index) {
    const Pair& pair = state.pairs[index];
    return {index,
            pair.held,
            pair.manifold,
            state.bodies[pair.body_a].turn,
            state.bodies[pair.body_b].turn,
            pair.friction,
            pair.rolling};
}

Index Multibody::add_contact(const Step& step, const Patch& patch) {
    const Pair& pair = step.state.pairs[patch.pair];
    const Manifold& manifold = patch.manifold;
    ++contacts_;
    struct Side {
        const Shape* shape;
        Index node;
        Vec2d arm, turn;
    };
    Side a{&step.state.shapes[pair.shape_a], add_body(step, pair.body_a), widened(manifold.arm_a),
           widened(patch.turn_a)};
    Side b{&step.state.shapes[pair.shape_b], add_body(step, pair.body_b), widened(manifold.arm_b),
           widened(patch.turn_b)};
    Vec2d normal = widened(manifold.normal);
    const Vec2d to_second = perpendicular(normal) * manifold.span;
    // The normal turns with the body whose face gives it.
    const bool swapped = manifold.feature == Feature::face_of_b;
    if (swapped) {
        std::swap(a, b);
        normal = -normal;
    }
    const double radii = double{a.shape->radius} + b.shape->radius;
    const bool round = manifold.feature == Feature::corners && manifold.count == 1 &&
                       radii + manifold.gap[0] > 0.5 * radii && radii > 0.0;
    nodes[a.node].swings = nodes[a.node].swings || a.shape->turn_radius > 0.0f;
    nodes[b.node].swings = nodes[b.node].swings || b.shape->turn_radius > 0.0f;
    nodes[a.node].touches = nodes[b.node].touches = true;
    const auto core_of = [](const Side& side, Vec2d outward, Vec2d shift) {
        if (side.shape->corners == 1) return widened(side.shape->centre);
        return unrotated(side.arm + shift - outward * side.shape->radius, side.turn);
    };

    const Coordinate coordinate = round || a.shape->corners == 1 ? Coordinate::distance : Coordinate::along_a;
    Constraint point{.coordinate = coordinate,
                     .law = Law::inequality,
                     .closes_loop = true,
                     .pair = patch.pair,
                     .a = a.node,
                     .b = b.node,
                     .anchor_a = core_of(a, normal, {}),
                     .axis = coordinate == Coordinate::distance ? normal : unrotated(normal, a.turn),
                     .rest = radii,
                     .size = pair.size,

                     .gap_share = !nodes[a.node].dynamic()  ? 0.0
                                  : nodes[b.node].dynamic() ? 0.5
                                                            : 1.0,
                     .depth = b.shape->radius};
    const Index first = count_of(constraints);
    for (std::uint8_t i = 0; i < 2; ++i) {
        if ((patch.points >> i & 1) == 0) continue;
        point.slot = i;
        point.anchor_b = core_of(
            b, -normal, i == 0 ? Vec2d{} : to_second + normal * (double{manifold.gap[1]} - manifold.gap[0]));
        add(point, pair.normal_force[i]);
    }
    const Index points = count_of(constraints) - first;
    const auto resist = [&](Coordinate along, float coefficient, std::uint8_t slot, float force) {
        if (coefficient <= 0.0f) return;
        Constraint friction = constraints[first];
        friction.coordinate = along;
        friction.law = Law::friction;
        friction.slot = slot;
        friction.sign = swapped ? -1.0 : 1.0;
        if (along != Coordinate::angle) friction.speed = 0.0 - step.state.surface_speed(pair);
        add(friction, force);
        solver.rows.back().first_normal = first;
        solver.rows.back().normals = points;
        solver.rows.back().friction = coefficient;
    };
    resist(coordinate == Coordinate::distance ? Coordinate::across_distance : Coordinate::across_a,
           patch.friction, 2, pair.friction_force);
    resist(Coordinate::angle, patch.rolling, 3, pair.rolling_torque);
    return first;
}

Vec2 Multibody::contact_impulse(const State& state, const Constraint& of) const {
    return narrowed(nodes[of.b].body == state.pairs[of.pair].body_b ? of.reaction.linear
                                                                    : -of.reaction.linear);
}

void Multibody::measure_landings(const Step& step) const {
    std::vector<Landing>& landings = step.scratch.landings;
    if (landings.empty()) return;
    for (const Constraint& of : constraints) {
        const auto landing = std::partition_point(
            landings.begin(), landings.end(), [&of](const Landing& other) { return other.pair < of.pair; });
        if (landing == landings.end() || landing->pair != of.pair) continue;
        if (!std::exchange(landing->measured, true))
            landing->impulse = step.state.pairs[of.pair].manifold.normal * (-landing->load * step.seconds);
        landing->impulse += contact_impulse(step.state, of);
    }
}

}  // namespace carom::detail
