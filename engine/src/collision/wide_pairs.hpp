#pragma once

// A vector of pairs, with their shapes and bodies. The fields have the names that they have in one.

#include <cstddef>

#include "collision/pair_rules.hpp"
#include "state/wide_bodies.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct Shapes {
    Wide2 centre;
    Wide radius, first_group, size, turn_radius, root_friction, root_static_friction, restitution,
        rolling_resistance;
    WideMask corners;

    CAROM_INLINE_FOR_SPEED Shapes(const Shape* shapes, const Indices& chosen) {
        const RowSet<3> rows = gather_rows<3>(shapes, chosen);
        const auto& [hull, surface, rest] = rows.row;
        centre = {hull.x, hull.y};
        radius = hull.z;
        first_group = hull.w;
        size = surface.x;
        turn_radius = surface.y;
        root_friction = surface.z;
        root_static_friction = surface.w;
        restitution = rest.x;
        rolling_resistance = rest.y;
        corners = byte_of(rest.w, 0);
    }
};

struct Manifolds {
    Wide2 normal, arm_a, arm_b;
    Wide gap[2], span;
    WideMask count, feature;

    CAROM_INLINE Wide lever_a(int point) const { return cross(arm_a, normal) - (point == 0 ? zero : span); }
    CAROM_INLINE Wide lever_b(int point) const { return cross(arm_b, normal) - (point == 0 ? zero : span); }
};

struct Pairs {
    Manifolds manifold;
    Wide size, friction, rolling, normal_force[2], friction_force, rolling_torque, preload;
    WideMask passes;  ///< The manifold's, which outlasts finding it anew.
    WideMask held, sensor, touching, exhausted, vacant;
    Wide shape_a, shape_b, body_a, body_b;  ///< The bits of indices.
    Wide leeway, inverse_mass, margin;
    Wide routing;  ///< The two fields below, as they are stored.
    WideMask route, anchored;

    template <class Chosen>
    CAROM_INLINE Pairs(const Pair* pairs, const Chosen& chosen) {
        static_assert(sizeof(Pair) == 7 * sizeof(Float4));
        const RowSet<7> rows = gather_rows<7>(pairs, chosen);
        const auto& [near, far, terms, forces, shapes, bodies, upkeep] = rows.row;
        manifold = {{near.x, near.y}, {near.z, near.w},    {far.x, far.y},     {far.z, far.w},
                    terms.x,          byte_of(terms.y, 0), byte_of(terms.y, 1)};
        passes = has_any(terms.y, 0xff0000);
        size = terms.z;
        friction = terms.w;
        rolling = forces.x;
        held = as_whole(forces.y);
        normal_force[0] = forces.z;
        normal_force[1] = forces.w;
        friction_force = shapes.x;
        rolling_torque = shapes.y;
        shape_a = shapes.z;
        shape_b = shapes.w;
        body_a = bodies.x;
        body_b = bodies.y;
        preload = bodies.w;
        sensor = has_any(bodies.z, 0xff);
        touching = has_any(bodies.z, 0xff00);
        exhausted = has_any(bodies.z, 0xff0000);
        vacant = has_any(bodies.z, 0xff000000);
        leeway = upkeep.x;
        inverse_mass = upkeep.y;
        margin = upkeep.z;
        routing = upkeep.w;
        route = byte_of(routing, 0);
        anchored = has_any(routing, 0xff00);
    }

    CAROM_INLINE Wide load() const { return normal_force[0] + normal_force[1]; }

    // Its rows, each named for a field that it has.
    CAROM_INLINE Placed normal_row() const {
        return {offsetof(Pair, manifold.normal),
                {manifold.normal.x, manifold.normal.y, manifold.arm_a.x, manifold.arm_a.y}};
    }
    CAROM_INLINE Placed gap_row() const {
        return {offsetof(Pair, manifold.arm_b),
                {manifold.arm_b.x, manifold.arm_b.y, manifold.gap[0], manifold.gap[1]}};
    }
    CAROM_INLINE Placed count_row() const {
        const WideMask bytes = manifold.count | manifold.feature << 8 | (passes & 1 << 16);
        return {offsetof(Pair, manifold.span), {manifold.span, as_bits(bytes), size, friction}};
    }
    CAROM_INLINE Placed held_row() const {
        return {offsetof(Pair, rolling), {rolling, as_bits(held), normal_force[0], normal_force[1]}};
    }
    CAROM_INLINE Placed friction_force_row() const {
        return {offsetof(Pair, friction_force), {friction_force, rolling_torque, shape_a, shape_b}};
    }
    CAROM_INLINE Placed preload_row() const {
        const WideMask bytes =
            (sensor & 1) | (touching & 1 << 8) | (exhausted & 1 << 16) | (vacant & 1 << 24);
        return {offsetof(Pair, body_a), {body_a, body_b, as_bits(bytes), preload}};
    }
    CAROM_INLINE Placed leeway_row() const {
        return {offsetof(Pair, leeway), {leeway, inverse_mass, margin, routing}};
    }
};

using PairViews = PairRules<Pairs, Shapes, Bodies>;

/// What the traits of a pair's shapes come to, apart from its materials.
struct PairTraits {
    Wide surface_speed{};
    WideMask in_pieces{};
    WideMask one_way{};
};

/// Gives the shapes materials for which the usual rules of mixing yield what the chosen rules do.
CAROM_INLINE PairTraits apply_traits(const Arrays& arrays, const Index* chosen, Shapes& a, Shapes& b) {
    PairTraits traits;
    if (arrays.traits == nullptr) [[likely]]
        return traits;
    PairTerms terms[lanes];
    Index order[lanes];
    for (Index lane = 0; lane < lanes; ++lane) {
        const Pair& pair = arrays.pairs[chosen[lane]];
        terms[lane] = terms_of(*arrays.state, pair);
        order[lane] = lane;
        const unsigned flags = arrays.traits[pair.shape_a].flags | arrays.traits[pair.shape_b].flags;
        traits.in_pieces[lane] = (flags & ShapeTraits::piece) != 0 ? -1 : 0;
        traits.one_way[lane] = (flags & ShapeTraits::one_way) != 0 ? -1 : 0;
    }
    const Columns columns = gather(terms, order);
    a.restitution = b.restitution = columns.x;
    a.root_friction = columns.y;
    a.root_static_friction = columns.z;
    b.root_friction = b.root_static_friction = zero + 1.0f;
    traits.surface_speed = columns.w;
    return traits;
}

/// A vector of pairs with all that they refer to.
struct LoadedPairs {
    Pairs pair;
    Shapes shape_a, shape_b;
    Bodies a, b;
    PairTraits traits;

    CAROM_INLINE LoadedPairs(const Arrays& arrays, const Index* chosen)
        : pair(arrays.pairs, chosen),
          shape_a(arrays.shapes, Indices(pair.shape_a)),
          shape_b(arrays.shapes, Indices(pair.shape_b)),
          a(arrays.bodies, Indices(pair.body_a).lane),
          b(arrays.bodies, Indices(pair.body_b).lane),
          traits(apply_traits(arrays, chosen, shape_a, shape_b)) {}

    CAROM_INLINE PairViews view() const { return {pair, shape_a, shape_b, a, b}; }
};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
