#pragma once

// What the narrow phase and the impacts must agree on about a pair.

#include <cmath>
#include <limits>
#include <type_traits>

#include "collision/mixing.hpp"
#include "geometry/tolerances.hpp"
#include "state/state.hpp"

namespace carom::detail {

inline constexpr float never = std::numeric_limits<float>::max();

/// How far a newton sinks a pair in the iterative solver's fewest substeps.
template <class Real>
CAROM_INLINE Real compliance_of(Real inverse_mass, float seconds) {
    const float substep = seconds / tolerance::substeps;
    return inverse_mass * (substep * substep / tolerance::steady_stiffness);
}

/// A pair's shapes and bodies, and what follows from them. It serves one pair or, in the kernels, a vector of
/// them.
template <class PairFields, class ShapeFields, class BodyFields>
struct PairRules {
    using Real = decltype(PairFields::size);
    using Vector = decltype(BodyFields::velocity);

    const PairFields& pair;
    const ShapeFields& shape_a;
    const ShapeFields& shape_b;
    const BodyFields& a;
    const BodyFields& b;
    /// For one pair. The kernels instead give their shapes materials that mix to the right values.
    const State* state = nullptr;

    static constexpr bool single = std::is_same_v<Real, float>;

    CAROM_INLINE Real size() const { return a.dynamic() ? least(shape_a.size, shape_b.size) : shape_b.size; }
    CAROM_INLINE auto jointed() const { return b.jointed() || (a.jointed() && a.dynamic()); }

    CAROM_INLINE auto has_limb() const { return a.is_limb() || b.is_limb(); }

    CAROM_INLINE Real restitution() const {
        if constexpr (single) {
            if (state->has(pair, ShapeTraits::mixes)) return terms_of(*state, pair).restitution;
        }
        return most(shape_a.restitution, shape_b.restitution);
    }

    CAROM_INLINE Real sliding_friction() const {
        if constexpr (single) {
            if (state->has(pair, ShapeTraits::mixes)) return terms_of(*state, pair).sliding_friction;
        }
        return shape_a.root_friction * shape_b.root_friction;
    }

    /// An approach with no rebound is reported as an impact above this speed, which one step's fall would
    /// give.
    CAROM_INLINE Real settling_speed(float seconds) const {
        return most((magnitude(b.acceleration.x) + magnitude(b.acceleration.y)) * seconds,
                    Real{} + tolerance::sticking_speed);
    }

    CAROM_INLINE Real compliance(float seconds) const {
        return compliance_of(a.inverse_mass + b.inverse_mass, seconds);
    }

    /// How far a thin body may fall in a step if its support gives way. For any other the margins cover that.
    CAROM_INLINE Real thin_fall(float seconds) const {
        const Real fall = (magnitude(b.acceleration.x) + magnitude(b.acceleration.y)) * (seconds * seconds);
        return fall > tolerance::thin_fall * size() ? fall : Real{};
    }

    /// The reach of bodies that do not move.
    CAROM_INLINE Real margin(float seconds) const {
        return (jointed() ? Real{} + 1.0f : Real{} + tolerance::pile_margin) * size() + thin_fall(seconds);
    }

    /// Shapes that are further apart than this cannot come to be held in this step.
    CAROM_INLINE Real reach(float seconds) const { return margin(seconds) + a.travel + b.travel; }

    /// The acceleration with which gravity and applied forces close the gap. A body under load is held up
    /// already.
    CAROM_INLINE Real pressing(Vector normal) const {
        const Real none{};
        const Real x = (a.load > none ? none : a.acceleration.x) - (b.load > none ? none : b.acceleration.x);
        const Real y = (a.load > none ? none : a.acceleration.y) - (b.load > none ? none : b.acceleration.y);
        return most(x * normal.x + y * normal.y, none);
    }

    /// Whether two loose polygons meet only along a sliver that their sink explains, as a box does that
    /// slides along a row of others. It passes, where the seam would trip it. That does not go for the pieces
    /// of an outline, whose every edge may be as short.
    template <class Points>
    CAROM_INLINE auto grazes(const Points& manifold) const {
        if constexpr (single) {
            if (state->has(pair, ShapeTraits::piece)) return false;
        }
        const auto polygons =
            shape_a.corners > 2 && shape_b.corners > 2 && shape_a.radius + shape_b.radius == 0.0f;
        return a.dynamic() && polygons && manifold.count > 0 &&
               magnitude(manifold.span) < 2.0f * tolerance::slop * size();
    }

    CAROM_INLINE auto is_inelastic() const {
        return restitution() == 0.0f || pair.exhausted ||
               (restitution() < 1.0f && most(a.collapse, b.collapse) >= tolerance::collapsed);
    }

    /// The approach speed above which the pair bounces. It is the speed whose rebound would outlast a step
    /// against what presses the pair shut: so a pile settles, while a ball that grazes a wall, or any ball
    /// without gravity, bounces however slowly it comes.
    CAROM_INLINE Real bounce_speed(Vector normal, float seconds) const {
        if (all_of(is_inelastic())) return Real{} + never;
        const Real weight =
            most(magnitude(dot(a.acceleration, normal)), magnitude(dot(b.acceleration, normal)));
        const Real borne = pair.held == 0 ? Real{}
                                          : most(pair.load() * (a.inverse_mass + b.inverse_mass),
                                                 tolerance::held_reluctance * weight);
        // In a pile the neighbours' friction stops a rebound too, and without friction their wedging does.
        const Real confined = most(sliding_friction(), Real{} + tolerance::wedging_friction) *
                              (a.dynamic() ? least(a.load, b.load) : b.load);
        const Real load = most(pressing(normal), most(borne, confined));
        const Real speed = 0.5f * tolerance::min_bounce_steps * seconds * load / restitution();
        return is_inelastic() ? Real{} + never : most(speed, Real{} + tolerance::min_bounce_speed);
    }

    /// For how long a manifold foretells the gap well, as turning brings other corners and faces forward.
    /// `passing` is the velocity of b less that of a.
    CAROM_INLINE Real trusted_seconds(Vector passing, Real spin_a, Real spin_b) const {
        const Real none{};
        const Real turning = most(shape_a.turn_radius > none ? magnitude(spin_a) : none,
                                  shape_b.turn_radius > none ? magnitude(spin_b) : none);
        if (all_of(turning == none)) return none + never;
        const Real sweeping =
            most(magnitude(spin_a) * shape_a.turn_radius, magnitude(spin_b) * shape_b.turn_radius);
        const Real curving = turning * (sweeping + magnitude(passing.x) + magnitude(passing.y));
        const Real tipping = magnitude(spin_b - spin_a) * least(shape_a.turn_radius, shape_b.turn_radius);
        const Real rate = most(tipping / (tolerance::trusted_tipping * size()),
                               root(curving / (tolerance::trusted_travel * size())));
        return turning == none ? none + never : 1.0f / most(rate, none + 1.0e-6f);
    }
};

struct PairView : PairRules<Pair, Shape, Body> {
    PairView(const State& world, const Pair& of)
        : PairRules{of,
                    world.shapes[of.shape_a],
                    world.shapes[of.shape_b],
                    world.bodies[of.body_a],
                    world.bodies[of.body_b],
                    &world} {}
};

/// Sets what follows from a pair's shapes and bodies: `sensor` is not among that, since it may outlive them.
void route_pair(const State& state, Pair& pair);

/// Whether the groups and filters of two of the world's shapes let them meet.
bool filters_agree(const State& state, const Shape& a, const Shape& b);

/// Whether two shapes are to have a pair when they come near. Body `b` is the one more free to move.
bool may_meet(const State& state, const Shape& a, const Shape& b);

/// Whether a point that the plane of the manifold would stop after `time` truly meets the other shape.
bool truly_meets(const State& state, const Pair& pair, int point, float time);

/// A shape that is not dynamic, as one moving shape meets it at some moment.
struct Surface {
    Turned shape;
    Vec2 centre;  ///< Of its body, from the centre of the moving one.
    const Manifold* manifold;
    const ShapeId* id;
};

/// Whether `cover` makes the given points of `surface` false ones, which lie in the seam between two
/// shapes and would trip a body that slides across it. `points` has a bit for each.
bool hides(const Surface& cover, const Surface& surface, int points, float size);

}  // namespace carom::detail
