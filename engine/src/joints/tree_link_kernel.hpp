#pragma once

// One link of the tree kernel: how it is read and written, and what its limit and motor do.

#include <cstddef>
#include <limits>
#include <type_traits>

#include "geometry/tolerances.hpp"
#include "joints/articulation_kernel.hpp"
#include "state/kernels.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

template <class Real>
struct TreeLink : Limb<Real> {
    using Truth = typename Limb<Real>::Truth;
    using Vector = Vector2<Real>;
    using Twist = TwistOf<Real>;

    static constexpr Index trees = std::is_same_v<Real, float> ? 1 : lanes;

    // What a hinge's limit and motor do, in order of the rate at which it then turns. The first, middle and
    // last lock it.
    static constexpr float at_lower = -2.0f;
    static constexpr float driving_up = -1.0f;
    static constexpr float at_speed = 0.0f;
    static constexpr float driving_down = 1.0f;
    static constexpr float at_upper = 2.0f;

    Index items[trees], rows[trees];

    // As the step begins: see `Link`.
    Vector start_arm, start_parent_arm, opening;
    Real room_below, room_above, speed, effort, max_force, max_torque;
    Real inverse_mass, inverse_moment;
    Real inertia;  ///< Against a torque between the two bodies, if they were free.
    Real least_arm;

    Twist move, velocity;
    Real borne;  ///< The spare lane of the velocity.
    Vector turned;
    Twist before;      ///< The velocity that the last pass left.
    Twist warm_start;  ///< The change of velocity that the solver repeats from the last substep.
    Twist force;       ///< In the last substep.
    Twist given;       ///< The impulse so far in the step.
    Real motor_impulse;
    Twist breaking_load;

    Real mode;
    Truth stalled;          ///< No mode could be found for it in this pass, so it is held still.
    Real slowest, fastest;  ///< The rates that its limit allows in this pass.

    CAROM_INLINE static Twist twist_of(const ColumnsOf<Real>& row) { return {{row.x, row.y}, row.z}; }
    CAROM_INLINE static ColumnsOf<Real> row_of(const Twist& twist, Real spare) {
        return {twist.linear.x, twist.linear.y, twist.angular, spare};
    }
    CAROM_INLINE Twist load(const Motion* column) const { return twist_of(gather_as<Real>(column, rows)); }
    CAROM_INLINE void store(Motion* column, const Twist& twist, Real spare = Real{}) const {
        scatter_as(column, rows, row_of(twist, spare));
    }

    /// Returns the time by which to turn the stored forces into impulses.
    CAROM_INLINE Real read(const Pass& pass, const Grove& grove, Index place) {
        const Real none{};
        __builtin_memset(static_cast<void*>(this), 0, sizeof *this);
        for (Index lane = 0; lane < trees; ++lane) {
            items[lane] = grove.first_links[lane] + place;
            rows[lane] = pass.links[items[lane]].row;
        }
        this->parent = pass.links[items[0]].parent;
        const auto arms = gather_as<Real>(pass.links, items, offsetof(Link, arm));
        const auto rooms = gather_as<Real>(pass.links, items, offsetof(Link, opening));
        const auto drive = gather_as<Real>(pass.links, items, offsetof(Link, speed));
        const auto inverse = gather_as<Real>(pass.inverse_masses, rows);
        this->arm = start_arm = {arms.x, arms.y};
        this->parent_arm = start_parent_arm = {arms.z, arms.w};
        opening = {rooms.x, rooms.y};
        room_below = rooms.z;
        room_above = rooms.w;
        speed = drive.x;
        effort = drive.y;
        max_force = drive.z;
        max_torque = drive.w;
        inverse_mass = inverse.x;
        inverse_moment = inverse.z;
        if (place > 0 || !grove.shape.anchored) {
            this->mass = 1.0f / inverse_mass;
            this->moment = 1.0f / inverse_moment;
        }
        before = load(pass.velocities);
        force = twist_of(gather_as<Real>(pass.links, items, offsetof(Link, force)));
        const Real torque = force.angular;
        mode = torque > effort && room_below < tolerance::slop    ? none + at_lower
               : torque < -effort && room_above < tolerance::slop ? none + at_upper
               : magnitude(torque) < effort                       ? none + at_speed
               : torque < 0.0f                                    ? none + driving_down
                                                                  : none + driving_up;
        return inverse.w;
    }

    CAROM_INLINE void write(const Pass& pass) const {
        scatter_as(pass.links, items, row_of(force, motor_impulse), offsetof(Link, force));
        scatter_as(pass.links, items, row_of(given, Real{}), offsetof(Link, impulse));
        if (any_of(this->severed))
            scatter_as(pass.links, items, row_of(breaking_load, this->severed ? Real{} + 1.0f : Real{}),
                       offsetof(Link, breaking_load));
    }

    /// Adds an impulse at the end of an arm to the warm start.
    CAROM_INLINE_FOR_SPEED void start_with(const Twist& push, Vector at) {
        warm_start += {push.linear * inverse_mass, (push.angular + cross(at, push.linear)) * inverse_moment};
    }

    /// Sets what is asked of the hinge, in the chosen trees.
    CAROM_INLINE_FOR_SPEED void ask_for_mode(const TreeLink& above, float seconds, Truth chosen) {
        const Real none{};
        const Truth locks = magnitude(mode) != driving_down;
        const Real aimed = stalled || !locks  ? none
                           : mode == at_lower ? slowest
                           : mode == at_upper ? fastest
                                              : least(most(speed, slowest), fastest);
        this->locked = (chosen && (stalled || locks)) || (!chosen && this->locked);
        this->turn = chosen ? aimed - (velocity.angular - above.velocity.angular) : this->turn;
        this->driving = chosen ? (mode == driving_down ? -effort : effort) * seconds : this->driving;
    }

    /// Moves the hinge to the next mode where the last solve was out for the one that it has. Returns where
    /// that cannot wait for the next pass. Changing many at once can go round in circles, so when `settling`
    /// one that is out is stalled. That makes no energy.
    CAROM_INLINE Truth revise_mode(const TreeLink& above, float seconds, Truth chosen, bool settling) {
        const Real none{};
        const Real endless = none + std::numeric_limits<float>::max();
        const Real most_given = effort * seconds;
        // A motor that would pass the limit drives against it.
        const Truth on_lower = mode == at_lower || (mode == at_speed && speed <= slowest);
        const Truth on_upper = mode == at_upper || (mode == at_speed && speed >= fastest);
        const Real at_most = on_lower ? endless : on_upper && speed < fastest ? -most_given : most_given;
        const Real at_least = on_upper ? -endless : on_lower && speed > slowest ? most_given : -most_given;
        const Real rate = this->change.angular - above.change.angular - this->turn;
        const Real low = effort > 0.0f && mode == driving_down ? most(speed, slowest) : slowest;
        const Real high = effort > 0.0f && mode == driving_up ? least(speed, fastest) : fastest;
        // Each as the angular impulse that would put it right.
        const Real too_fast = this->locked ? this->impulse.angular - at_most : (rate - high) * inertia;
        const Real too_slow = this->locked ? at_least - this->impulse.angular : (low - rate) * inertia;
        const Truth out = chosen && !stalled && !this->severed && most(too_fast, too_slow) > 0.0f;
        if (!any_of(out)) return out;

        const Real let_go =
            (too_fast > 0.0f ? at_most : at_least) > 0.0f ? none + driving_up : none + driving_down;
        const Real caught = too_slow > 0.0f ? (low == slowest ? none + at_lower : none + at_speed)
                                            : (high == fastest ? none + at_upper : none + at_speed);
        mode = out ? (this->locked ? let_go : caught) : mode;
        const Truth urgent = out && most(too_fast, too_slow) > inertia * tolerance::hinge_rate_error;
        if (settling) stalled = stalled || urgent;
        return urgent;
    }
};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
