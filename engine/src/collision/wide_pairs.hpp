#pragma once

// A vector of pairs, with their shapes and bodies. The fields have the names that they have in one.

#include <bit>
#include <cstddef>

#include "collision/pair_rules.hpp"
#include "simd/wide.hpp"
#include "state/kernels.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

static_assert(std::endian::native == std::endian::little,
              "four fields of a byte each are loaded as one lane");

CAROM_INLINE WideMask as_whole(Wide bits) {
    return __builtin_bit_cast(WideMask, bits);
}

CAROM_INLINE Wide as_bits(WideMask whole) {
    return __builtin_bit_cast(Wide, whole);
}

CAROM_INLINE WideMask byte_of(Wide bits, int place) {
    return (as_whole(bits) >> (8 * place)) & 0xff;
}

/// Indices to gather by.
struct Indices {
    Index lane[lanes];

    CAROM_INLINE explicit Indices(Wide bits) { __builtin_memcpy(lane, &bits, sizeof lane); }
};

struct Bodies {
    Wide2 centre, remainder, turn, velocity, acceleration;
    Wide spin, inverse_mass, travel, load;
    WideMask type, awake, collapse, jointed;

    CAROM_INLINE Bodies(const Body* bodies, const Indices& chosen) {
        const Columns pose = gather(bodies, chosen.lane, offsetof(Body, centre));
        const Columns motion = gather(bodies, chosen.lane, offsetof(Body, velocity));
        const Columns forces = gather(bodies, chosen.lane, offsetof(Body, inverse_inertia));
        const Columns rest = gather(bodies, chosen.lane, offsetof(Body, load));
        centre = {pose.x, pose.y};
        turn = {pose.z, pose.w};
        velocity = {motion.x, motion.y};
        spin = motion.z;
        inverse_mass = motion.w;
        acceleration = {forces.y, forces.z};
        travel = forces.w;
        load = rest.x;
        remainder = {rest.y, rest.z};
        type = byte_of(rest.w, 0);
        awake = byte_of(rest.w, 1) != 0;
        collapse = byte_of(rest.w, 2);
        jointed = byte_of(rest.w, 3) != 0;
    }

    CAROM_INLINE WideMask dynamic() const { return type == static_cast<int>(BodyType::dynamic); }
};

struct Shapes {
    Wide2 centre;
    Wide radius, first_group, size, turn_radius, root_friction, root_static_friction, restitution,
        rolling_resistance;
    WideMask corners;

    CAROM_INLINE Shapes(const Shape* shapes, const Indices& chosen) {
        const Columns hull = gather(shapes, chosen.lane, offsetof(Shape, centre));
        const Columns surface = gather(shapes, chosen.lane, offsetof(Shape, size));
        const Columns rest = gather(shapes, chosen.lane, offsetof(Shape, restitution));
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
};

struct Pairs {
    Manifolds manifold;
    Wide size, friction, rolling, normal_force[2], friction_force, rolling_torque, preload;
    WideMask passes;  ///< The manifold's, which outlasts finding it anew.
    WideMask held, sensor, touching, exhausted, vacant;
    Wide shape_a, shape_b, body_a, body_b;  ///< The bits of indices.

    CAROM_INLINE Pairs(const Pair* pairs, const Index* chosen) {
        const Columns near = gather(pairs, chosen, offsetof(Pair, manifold.normal));
        const Columns far = gather(pairs, chosen, offsetof(Pair, manifold.arm_b));
        const Columns terms = gather(pairs, chosen, offsetof(Pair, manifold.span));
        const Columns forces = gather(pairs, chosen, offsetof(Pair, rolling));
        const Columns shapes = gather(pairs, chosen, offsetof(Pair, friction_force));
        const Columns bodies = gather(pairs, chosen, offsetof(Pair, body_a));
        manifold = {{near.x, near.y}, {near.z, near.w},    {far.x, far.y},     {far.z, far.w},
                    terms.x,          byte_of(terms.y, 0), byte_of(terms.y, 1)};
        passes = byte_of(terms.y, 2) != 0;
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
        sensor = byte_of(bodies.z, 0) != 0;
        touching = byte_of(bodies.z, 1) != 0;
        exhausted = byte_of(bodies.z, 2) != 0;
        vacant = byte_of(bodies.z, 3) != 0;
    }

    CAROM_INLINE Wide load() const { return normal_force[0] + normal_force[1]; }

    CAROM_INLINE void store_points(Pair* pairs, const Index* chosen) const {
        const Manifolds& m = manifold;
        scatter(pairs, chosen, {m.normal.x, m.normal.y, m.arm_a.x, m.arm_a.y},
                offsetof(Pair, manifold.normal));
        scatter(pairs, chosen, {m.arm_b.x, m.arm_b.y, m.gap[0], m.gap[1]}, offsetof(Pair, manifold.arm_b));
    }

    /// The rest of the manifold, with the size and friction.
    CAROM_INLINE void store_terms(Pair* pairs, const Index* chosen) const {
        scatter(pairs, chosen,
                {manifold.span, as_bits(manifold.count | manifold.feature << 8 | (passes & 1 << 16)), size,
                 friction},
                offsetof(Pair, manifold.span));
    }

    CAROM_INLINE void store_forces(Pair* pairs, const Index* chosen) const {
        scatter(pairs, chosen, {rolling, as_bits(held), normal_force[0], normal_force[1]},
                offsetof(Pair, rolling));
    }

    CAROM_INLINE void store_rest(Pair* pairs, const Index* chosen) const {
        const WideMask bytes =
            (sensor & 1) | (touching & 1 << 8) | (exhausted & 1 << 16) | (vacant & 1 << 24);
        scatter(pairs, chosen, {friction_force, rolling_torque, shape_a, shape_b},
                offsetof(Pair, friction_force));
        scatter(pairs, chosen, {body_a, body_b, as_bits(bytes), preload}, offsetof(Pair, body_a));
    }
};

using PairViews = PairRules<Pairs, Shapes, Bodies>;

/// Loads each vector of the listed pairs and hands it to `Work`.
template <void (*Work)(const PairArrays&, const Index*, Pairs&, const PairViews&)>
void for_each_batch(const PairArrays& shared_arrays, const Index* items, Index count) {
    const PairArrays arrays = shared_arrays;
    for (const Index* chosen = items; chosen < items + count; chosen += lanes) {
        Pairs pair(arrays.pairs, chosen);
        const Shapes shape_a(arrays.shapes, Indices(pair.shape_a));
        const Shapes shape_b(arrays.shapes, Indices(pair.shape_b));
        const Bodies a(arrays.bodies, Indices(pair.body_a));
        const Bodies b(arrays.bodies, Indices(pair.body_b));
        Work(arrays, chosen, pair, {pair, shape_a, shape_b, a, b});
    }
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
