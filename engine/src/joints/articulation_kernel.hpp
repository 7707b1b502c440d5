#pragma once

// The impulses that hold a tree of hinges together, found exactly in one sweep from the leaves and one back.
// It is Roy Featherstone's articulated-body method, in the plane and for changes of velocity. It serves one
// tree, or a vector of trees of one shape.

#include "simd/wide.hpp"
#include "solver/twist.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// A symmetric matrix: the mass with which a subtree resists a push in each direction.
template <class Real>
struct MassMatrix {
    Real xx, xy, yy;

    CAROM_INLINE Vector2<Real> operator*(Vector2<Real> v) const {
        return {xx * v.x + xy * v.y, xy * v.x + yy * v.y};
    }
    /// What is left when the subtree is free to turn. `lost` is `coupling` over its moment of inertia.
    CAROM_INLINE MassMatrix less(Vector2<Real> lost, Vector2<Real> coupling) const {
        return {xx - lost.x * coupling.x, xy - lost.x * coupling.y, yy - lost.y * coupling.y};
    }
};

/// A body of a tree, and the hinge to its parent. The root has no hinge, so its arm is zero.
template <class Real>
struct Limb {
    using Truth = decltype(Real{} < Real{});
    using Vector = Vector2<Real>;
    using Twist = TwistOf<Real>;

    Index parent;  ///< It comes earlier.
    Real mass, moment;
    Vector arm, parent_arm;  ///< From each centre to the hinge.

    // What is asked of the hinge.
    Vector shift;   ///< The change in the velocity of its anchor, less that of its parent's.
    Truth severed;  ///< It holds nothing, so the limb is a root.
    Truth locked;
    Real turn;     ///< The same for the spin, which a lock gives and a damper draws toward.
    Real damper;   ///< An inertia.
    Real driving;  ///< An angular impulse, if it is not locked.

    // The answer, at the hinge.
    Twist change, impulse;

    // Its subtree, as it answers a change of the hinge's motion.
    MassMatrix<Real> masses;
    Twist turning;  ///< The last row of that inertia.
    Twist bias;
    Vector lever;  ///< How the hinge moves as the parent turns about its own.
    /// Its spin changes by `free_turn`, by `answer.angular` times its parent's, and against `answer.linear`
    /// times the change at its parent's hinge.
    Twist answer;
    Real free_turn;

    CAROM_INLINE Twist change_at_centre() const {
        return {change.linear - perpendicular(arm) * change.angular, change.angular};
    }

    CAROM_INLINE void stand_alone() {
        masses = {mass, Real{}, mass};
        turning = {perpendicular(arm) * -mass, moment + mass * dot(arm, arm)};
        bias = {};
    }

    /// Takes out of the subtree's inertia what the hinge lets go, and adds the rest to the parent's. Each
    /// link waits for the one before, so the sums are ordered to leave little to do after the division.
    CAROM_INLINE void fold_into(Limb& above) {
        const Real none{};
        const Vector coupling = turning.linear;
        lever = perpendicular(parent_arm - above.arm);
        const Real freedom = locked ? none : 1.0f / (turning.angular + damper);
        const Real kept = locked ? none + 1.0f : damper * freedom;
        const Real along = dot(lever, coupling);
        const Real whole = turning.angular + along;
        const Real pull = dot(coupling, shift);
        const Vector moved = masses * lever;
        const Real carried = kept - along * freedom;
        answer = {coupling * freedom, carried};
        free_turn = locked ? turn : (bias.angular + (driving + damper * turn - pull)) * freedom;

        MassMatrix<Real> borne = masses.less(answer.linear, coupling);
        Twist own{moved, dot(lever, moved)};
        Twist shared{coupling * carried,
                     locked ? whole + along : (damper * (whole + along) - along * along) * freedom};
        const Vector left = bias.linear - masses * shift;
        Twist pushed =
            Twist{left, (bias.angular - pull) + dot(lever, left)} - Twist{coupling, whole} * free_turn;
        if (any_of(severed)) {
            borne = {severed ? none : borne.xx, severed ? none : borne.xy, severed ? none : borne.yy};
            own = pick(severed, {}, own);
            shared = pick(severed, {}, shared);
            pushed = pick(severed, {}, pushed);
        }
        above.masses = {above.masses.xx + borne.xx, above.masses.xy + borne.xy, above.masses.yy + borne.yy};
        above.turning = (above.turning + own) + shared;
        above.bias += pushed;
    }

    CAROM_INLINE_FOR_SPEED Twist change_as_root() const {
        const Real per_inertia = 1.0f / turning.angular;
        const Vector lost = turning.linear * per_inertia;
        const MassMatrix<Real> free = masses.less(lost, turning.linear);
        const Vector push = bias.linear - lost * bias.angular;
        const Real skew = free.xy / free.xx;
        const Real y = (push.y - skew * push.x) / (free.yy - skew * free.xy);
        const Vector linear{push.x / free.xx - skew * y, y};
        return {linear, bias.angular * per_inertia - dot(lost, linear)};
    }

    CAROM_INLINE void follow(const Twist& above) {
        change = {(above.linear + shift) + lever * above.angular,
                  (free_turn + answer.angular * above.angular) - dot(answer.linear, above.linear)};
        impulse =
            Twist{masses * change.linear + turning.linear * change.angular, dot(turning, change)} - bias;
        impulse.angular = locked ? impulse.angular : driving;
        if (!any_of(severed)) return;
        change = pick(severed, change_as_root(), change);
        impulse = pick(severed, {}, impulse);
    }
};

/// The root of a tree that is `anchored` is a body that nothing moves.
template <class Link>
[[gnu::noinline]] void solve_tree(Link* limbs, Index count, bool anchored) {
    for (Index i = 0; i < count; ++i) limbs[i].stand_alone();
    for (Index i = count - 1; i > 0; --i) limbs[i].fold_into(limbs[limbs[i].parent]);
    if (!anchored) limbs[0].change = limbs[0].change_as_root();
    for (Index i = 1; i < count; ++i) limbs[i].follow(limbs[limbs[i].parent].change);
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
