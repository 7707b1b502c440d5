#pragma once

// What a `JointBlock` does, many times faster, for hinges that close no loop: a ragdoll, a chain or a drum.
// With `Real` a vector it takes so many trees of one shape at once, each to the bits that it would have
// alone.

#include "joints/joint_target.hpp"
#include "joints/tree_link_kernel.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

template <class Real>
class Trees {
public:
    using Link = TreeLink<Real>;
    using Truth = typename Link::Truth;
    using Vector = Vector2<Real>;
    using Twist = TwistOf<Real>;

    CAROM_INLINE Trees(const Pass& pass, const Grove& grove, BlockFloats* memory)
        : pass_(pass), shape_(grove.shape), links_(reinterpret_cast<Link*>(memory)) {}

    CAROM_INLINE void run(const Grove& grove) {
        if (pass_.phase == Phase::prepare) prepare(grove);
        if (pass_.phase == Phase::prepare || pass_.phase == Phase::renew) return warm_start();
        Truth open = pass_.phase == Phase::last ? every() : Truth{};
        for (int tries = 0;; ++tries) {
            follow();
            if (!any_of(open) || tries == tolerance::projection_tries || !close_joints(open)) break;
        }
        aim();
        solve();
        apply();
        if (pass_.phase == Phase::last) report();
    }

private:
    CAROM_INLINE static Truth every() { return Real{} == Real{}; }

    CAROM_INLINE static Vector at_arm(const Twist& motion, Vector arm) {
        return motion.linear + perpendicular(arm) * motion.angular;
    }

    CAROM_INLINE void prepare(const Grove& grove) {
        Real seconds = Real{} + pass_.substep;
        for (Index i = 0; i < shape_.links; ++i) seconds = least(seconds, links_[i].read(pass_, grove, i));
        for (Index i = 1; i < shape_.links; ++i) {
            Link& link = links_[i];
            Link& parent = links_[link.parent];
            link.inertia = 1.0f / (link.inverse_moment + parent.inverse_moment);
            if (link.parent > 0 || !shape_.anchored)
                link.least_arm = root(least(dot(link.arm, link.arm), dot(link.parent_arm, link.parent_arm)));
            link.start_with(link.force * seconds, link.arm);
            parent.start_with(link.force * -seconds, link.parent_arm);
        }
    }

    CAROM_INLINE void warm_start() const {
        for (Index i = 0; i < shape_.links; ++i) {
            const Link& link = links_[i];
            link.store(pass_.changes, link.load(pass_.changes) + link.warm_start);
        }
    }

    /// Brings the links to where the solver has their bodies.
    CAROM_INLINE void follow() {
        for (Index i = 0; i < shape_.links; ++i) {
            Link& link = links_[i];
            link.move = link.load(pass_.moves);
            const ColumnsOf<Real> velocity = gather_as<Real>(pass_.velocities, link.rows);
            link.velocity = Link::twist_of(velocity) - link.warm_start * (Real{} + pass_.share());
            link.borne = velocity.w;
            link.turned = slight_turn_by(link.move.angular);
            link.arm = rotated(link.start_arm, link.turned);
            link.parent_arm = rotated(link.start_parent_arm, links_[link.parent].turned);
        }
    }

    /// Moves the bodies of the trees that are `open` so that no hinge is, or is past its limit, and leaves
    /// their velocities alone. A tree stays open if that turned it far. Returns whether any has moved.
    CAROM_INLINE bool close_joints(Truth& open) {
        constexpr float error = tolerance::tree_error;
        const Real none{};
        const Real sound_turn = none + static_cast<float>(tolerance::max_projected_turn);
        Truth needed{};
        for (Index i = 1; i < shape_.links; ++i) {
            Link& link = links_[i];
            const Twist moved = link.move - links_[link.parent].move;
            link.shift = -(link.opening + moved.linear + (link.arm - link.start_arm) -
                           (link.parent_arm - link.start_parent_arm));
            const Real below = link.room_below + moved.angular;
            const Real above = link.room_above - moved.angular;
            link.locked = least(below, above) < error;
            link.turn = within(least(above, none) - least(below, none), sound_turn);
            link.damper = link.driving = none;
            const Real arms = dot(link.arm, link.arm) + dot(link.parent_arm, link.parent_arm);
            needed = needed || (!link.severed && (magnitude(link.turn) > error ||
                                                  dot(link.shift, link.shift) > error * error * arms));
        }
        needed = needed && open;
        if (!any_of(needed)) return false;
        solve_tree(links_, shape_.links, shape_.anchored);
        Real turn{};
        for (Index i = 0; i < shape_.links; ++i) turn = most(turn, magnitude(links_[i].change.angular));
        const Real share = sound_turn / most(turn, sound_turn);
        for (Index i = 0; i < shape_.links; ++i) {
            const Link& link = links_[i];
            link.store(pass_.moves, pick(needed, link.move + link.change_at_centre() * share, link.move));
        }
        open = needed && turn > static_cast<float>(tolerance::gentle_turn);
        return true;
    }

    /// An anchor moves on a circle, and so leaves its partner's as fast at the end of a substep as it had to
    /// near it at the start. Turning that rate about aims along the next chord, and does no work however fast
    /// the links turn.
    CAROM_INLINE void aim() {
        const Real none{};
        const float substep = pass_.substep;
        const float per_second = 1.0f / substep;
        for (Index i = 1; i < shape_.links; ++i) {
            Link& link = links_[i];
            const Link& parent = links_[link.parent];
            link.shift = at_arm(parent.velocity, link.parent_arm) - at_arm(link.velocity, link.arm);
            if (pass_.phase == Phase::middle) {
                link.shift =
                    link.shift + (at_arm(parent.before, link.parent_arm) - at_arm(link.before, link.arm));
            } else if (pass_.phase == Phase::first) {
                const Vector bend =
                    link.parent_arm * tamed(parent.before.angular * parent.before.angular, substep) -
                    link.arm * tamed(link.before.angular * link.before.angular, substep);
                link.shift = link.shift - bend * (none + 0.5f * substep);
            }
            // A taut chain can zigzag faster than the substep could follow, which is damped.
            const Real pull = magnitude(link.force.linear.x) + magnitude(link.force.linear.y);
            link.damper = most(pull * link.least_arm * (substep * substep) -
                                   static_cast<float>(tolerance::max_explicit_spring) * link.inertia,
                               none);
            if (!shape_.governed) {
                link.turn = parent.velocity.angular - link.velocity.angular;
                continue;
            }
            const Real turned = link.move.angular - parent.move.angular;
            link.slowest = -most(link.room_below + turned, none) * per_second;
            link.fastest = most(link.room_above - turned, none) * per_second;
            link.stalled = Truth{};
            link.ask_for_mode(parent, pass_.share() * substep, every());
        }
    }

    /// Severs the hinge that is most overloaded in each of the given trees. Returns those that had one.
    CAROM_INLINE Truth break_overloaded(Truth trees) {
        const Real per_step = Real{} + 1.0f / pass_.step_seconds;
        const auto load_on = [per_step](const Link& link) __attribute__((always_inline)) {
            return (link.given + link.impulse) * per_step;
        };
        Real highest = Real{} + 1.0f;
        Real worst{};
        for (Index i = 1; i < shape_.links; ++i) {
            const Link& link = links_[i];
            const Twist load = load_on(link);
            const Real overload =
                most(length(load.linear) / link.max_force, magnitude(load.angular) / link.max_torque);
            const Truth worse = trees && !link.severed && overload > highest;
            highest = worse ? overload : highest;
            worst = worse ? Real{} + static_cast<float>(i) : worst;
        }
        for (Index i = 1; any_of(worst > 0.0f) && i < shape_.links; ++i) {
            Link& link = links_[i];
            const Truth breaks = worst == static_cast<float>(i);
            link.severed = link.severed || breaks;
            link.breaking_load = pick(breaks, load_on(link), link.breaking_load);
        }
        return worst > 0.0f;
    }

    /// A tree that has its answer gets the same again while others look for theirs.
    CAROM_INLINE void solve() {
        const float seconds = pass_.share() * pass_.substep;
        Truth unsure = every();
        for (int solves = 1;; ++solves) {
            solve_tree(links_, shape_.links, shape_.anchored);
            Truth again{};
            for (Index i = 1; shape_.governed && i < shape_.links; ++i) {
                const Truth urgent = links_[i].revise_mode(links_[links_[i].parent], seconds, unsure,
                                                           solves >= tolerance::max_tree_solves);
                again = again || urgent;
            }
            if (shape_.breakable) {
                const Truth broke = break_overloaded(unsure && !again);
                again = again || broke;
            }
            unsure = again;
            if (!any_of(unsure)) return;
            for (Index i = 1; shape_.governed && i < shape_.links; ++i)
                links_[i].ask_for_mode(links_[links_[i].parent], seconds, unsure);
        }
    }

    /// A half substep leaves the other half of the last impulses as it was.
    CAROM_INLINE void apply() {
        const Real left = Real{} + (1.0f - pass_.share());
        const Real per_second = Real{} + 1.0f / pass_.substep;
        for (Index i = 0; i < shape_.links; ++i) {
            Link& link = links_[i];
            const Twist change = link.change_at_centre();
            link.given += link.impulse;
            link.motor_impulse +=
                least(magnitude(link.impulse.angular), link.effort * (pass_.share() * pass_.substep));
            link.force = link.force * left + link.impulse * per_second;
            link.warm_start = link.warm_start * left + change;
            link.before = link.velocity + change;
            link.store(pass_.velocities, link.before, link.borne);
        }
    }

    CAROM_INLINE void report() const {
        for (Index i = 1; i < shape_.links; ++i) links_[i].write(pass_);
    }

    const Pass pass_;  ///< A copy cannot alias the rows.
    const TreeShape shape_;
    Link* links_;
};

template <class Real>
void run_trees(const Pass& pass, const Grove& grove, BlockFloats* memory) {
    Trees<Real>{pass, grove, memory}.run(grove);
}

template <class Real>
inline constexpr TreeKernel tree_kernel_of{run_trees<Real>, sizeof(TreeLink<Real>)};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
