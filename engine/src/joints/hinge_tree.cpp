#include "joints/hinge_tree.hpp"

#include "joints/breaking.hpp"
#include "joints/joint_target.hpp"

namespace carom::detail {
namespace {

/// Most bodies turn so little in a step that three terms of each series are exact to a float's last place.
CAROM_INLINE Vec2d turn_of(double angle) {
    const double q = angle * angle;
    if (q < 1.0 / 64.0) return {1.0 - q * (0.5 - q * (1.0 / 24.0)), angle * (1.0 - q * (1.0 / 6.0 - q * (1.0 / 120.0)))};
    const Vector2<float> turn = turn_by(within(static_cast<float>(angle), max_magnitude));
    return {turn.x, turn.y};
}

CAROM_INLINE Vec2d at_arm(const Twist& motion, Vec2d arm) {
    return motion.linear + perpendicular(arm) * motion.angular;
}

}  // namespace

bool suits_hinge_tree(const State& state, const Joint& joint) {
    const JointDef& definition = joint.definition;
    const auto* hinge = std::get_if<Revolute>(&definition.kind);
    const auto turns = [&state](Index body) {
        return !state.bodies[body].dynamic() || state.bodies[body].inverse_inertia > 0.0f;
    };
    return hinge != nullptr && turns(joint.a()) && turns(joint.b()) &&
           (!hinge->limit || (hinge->limit->lower < hinge->limit->upper && definition.restitution == 0.0f));
}

void HingeTree::add_link(const State& state, Index body, Index parent, Index index) {
    const Body& own = state.bodies[body];
    Limb& limb = limbs_.emplace_back();
    Link& link = links_.emplace_back();
    limb.parent = parent;
    limb.mass = Inertia{own.inverse_mass, own.inverse_inertia}.inverse();
    link.body = body;
    link.joint = index;
    link.velocity = link.before = twist_of(own);
    if (index == no_index) return;

    const Joint& joint = state.joints[index];
    const JointDef& definition = joint.definition;
    const auto& hinge = *std::get_if<Revolute>(&definition.kind);
    const Index other = links_[parent].body;
    link.reversed = body == joint.a();
    link.governed = hinge.limit || hinge.motor;
    link.arm = widened(state.arm_to(body, link.reversed ? definition.anchor_a : definition.anchor_b));
    link.parent_arm = widened(state.arm_to(other, link.reversed ? definition.anchor_b : definition.anchor_a));
    link.opening = widened(offset_between(state.bodies[other], own)) + (link.arm - link.parent_arm);
    link.inertia = 1.0 / (own.inverse_inertia + state.bodies[other].inverse_inertia);
    if (state.bodies[other].dynamic())
        link.least_arm = root(least(dot(link.arm, link.arm), dot(link.parent_arm, link.parent_arm)));

    const double sign = link.reversed ? -1.0 : 1.0;
    const double angle = state.records[joint.b()].angle - state.records[joint.a()].angle - hinge.reference_angle;
    link.room_below = hinge.limit ? angle - hinge.limit->lower : unbounded;
    link.room_above = hinge.limit ? hinge.limit->upper - angle : unbounded;
    if (link.reversed) std::swap(link.room_below, link.room_above);
    const Motor motor = hinge.motor.value_or(Motor{});
    link.speed = sign * motor.speed;
    link.effort = motor.max_effort;
    const auto& forces = joint.forces;
    const float torque = (hinge.limit ? forces[Joint::lower] - forces[Joint::upper] : 0.0f) +
                         within(forces[Joint::drive], motor.max_effort);
    link.force = Twist{{forces[Joint::first], forces[Joint::second]}, torque} * sign;

    const double pushed = link.force.angular;
    const bool at_speed = magnitude(pushed) < link.effort;
    link.mode = pushed > link.effort && link.room_below < tolerance::slop ? Mode::at_lower
                : pushed < -link.effort && link.room_above < tolerance::slop ? Mode::at_upper
                : at_speed              ? Mode::at_speed
                : pushed < 0.0          ? Mode::driving_down
                                        : Mode::driving_up;
    if (is_breakable(definition)) strengths_.emplace_back(count_of(links_) - 1, breakable_of(joint, index));
}

void HingeTree::build(const State& state, Index body, Index anchor) {
    limbs_.clear();
    links_.clear();
    strengths_.clear();
    if (anchor != no_index) add_link(state, state.joints[anchor].other(body), 0, no_index);
    add_link(state, body, 0, anchor);
    for (auto i = count_of(links_) - 1; i < links_.size(); ++i) {
        const Index parent = links_[i].body;
        state.for_each_joint_of(parent, [&](Index joint) {
            if (joint != links_[i].joint) add_link(state, state.joints[joint].other(parent), i, joint);
        });
    }
}

void HingeTree::run(const Pass& pass, float step_seconds) {
    if (pass.phase == Phase::prepare) prepare(pass);
    if (pass.phase == Phase::prepare || pass.phase == Phase::renew) {
        for (const Link& link : links_) {
            if (link.row != no_index)
                pass.changes[link.row] = narrowed(widened(pass.changes[link.row]) + link.warm_start);
        }
        return;
    }
    follow(pass);
    if (pass.phase == Phase::last) {
        for (int tries = 0; tries < tolerance::projection_tries && close_joints(pass); ++tries) {
        }
    }
    aim(pass);
    solve(pass, step_seconds);
    if (links_[0].row == no_index) links_[0].move += links_[0].velocity * pass.substep;
}

void HingeTree::prepare(const Pass& pass) {
    float seconds = pass.substep;
    for (const Link& link : links_) {
        if (link.row != no_index) seconds = least(seconds, pass.inverse_masses[link.row].spare);
    }
    const auto push = [&pass](Link& link, Vec2d arm, const Twist& impulse) {
        if (link.row == no_index) return;
        const Motion& inverse = pass.inverse_masses[link.row];
        link.warm_start += {impulse.linear * inverse.linear.x, (impulse.angular + cross(arm, impulse.linear)) * inverse.angular};
    };
    for (std::size_t i = 1; i < links_.size(); ++i) {
        Link& link = links_[i];
        push(link, link.arm, link.force * seconds);
        push(links_[limbs_[i].parent], link.parent_arm, link.force * -seconds);
    }
}

/// Brings the limbs to where the solver has their bodies.
void HingeTree::follow(const Pass& pass) {
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        if (link.row != no_index) {
            link.move = widened(pass.moves[link.row]);
            link.velocity = widened(pass.velocities[link.row]) - link.warm_start * pass.share();
        }
        link.turn = turn_of(link.move.angular);
        limbs_[i].arm = rotated(link.arm, link.turn);
        limbs_[i].parent_arm = rotated(link.parent_arm, links_[limbs_[i].parent].turn);
    }
}

/// Moves the bodies so that no hinge is open or past its limit, and leaves their velocities alone. Returns whether that
/// turned them so far that it is worth doing again.
bool HingeTree::close_joints(const Pass& pass) {
    bool needed = false;
    for (std::size_t i = 1; i < links_.size(); ++i) {
        const Link& link = links_[i];
        Limb& limb = limbs_[i];
        const Twist moved = link.move - links_[limb.parent].move;
        limb.shift = -(link.opening + moved.linear + (limb.arm - link.arm) - (limb.parent_arm - link.parent_arm));
        const double below = link.room_below + moved.angular;
        const double above = link.room_above - moved.angular;
        limb.locked = least(below, above) < tolerance::joint_error;
        limb.turn = within(least(above, 0.0) - least(below, 0.0), tolerance::max_projected_turn);
        limb.damper = limb.driving = 0.0;
        if (limb.severed) continue;
        needed = needed || magnitude(limb.turn) > tolerance::joint_error ||
                 dot(limb.shift, limb.shift) > tolerance::joint_error * tolerance::joint_error *
                                                   (dot(link.arm, link.arm) + dot(link.parent_arm, link.parent_arm));
    }
    if (!needed) return false;
    solve_tree(limbs_);
    double turn = 0.0;
    for (const Limb& limb : limbs_) turn = most(turn, magnitude(limb.change.angular));
    const double share = tolerance::max_projected_turn / most(turn, tolerance::max_projected_turn);
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (links_[i].row != no_index)
            pass.moves[links_[i].row] = narrowed(links_[i].move + limbs_[i].change * share);
    }
    follow(pass);
    return turn > tolerance::gentle_turn;
}

CAROM_INLINE void HingeTree::ask_for_mode(std::size_t index, double seconds) {
    const Link& link = links_[index];
    Limb& limb = limbs_[index];
    limb.locked = link.stalled || (link.mode != Mode::driving_up && link.mode != Mode::driving_down);
    const double aimed = link.stalled || !limb.locked  ? 0.0
                         : link.mode == Mode::at_lower ? link.slowest
                         : link.mode == Mode::at_upper ? link.fastest
                                                       : least(most(link.speed, link.slowest), link.fastest);
    limb.turn = aimed - (link.velocity.angular - links_[limb.parent].velocity.angular);
    limb.driving = (link.mode == Mode::driving_down ? -seconds : seconds) * link.effort;
}

/// Moves a hinge to the next mode if the last solve was out for the one that it has. Returns whether that
/// cannot wait for the next pass.
/// Changing many at once can go round in circles, so when `settling` one that is out is stalled. That makes no energy.
CAROM_INLINE bool HingeTree::revise_mode(std::size_t index, double seconds, bool settling) {
    Link& link = links_[index];
    const Limb& limb = limbs_[index];
    if (!link.governed || link.stalled || limb.severed) return false;
    const double effort = link.effort * seconds;
    double too_slow = 0.0;  // Each as the angular impulse that would put it right.
    double too_fast = 0.0;
    Mode next{};
    if (limb.locked) {
        // A motor that would pass the limit drives against it.
        const bool on_lower = link.mode == Mode::at_lower || (link.mode == Mode::at_speed && link.speed <= link.slowest);
        const bool on_upper = link.mode == Mode::at_upper || (link.mode == Mode::at_speed && link.speed >= link.fastest);
        const double at_most = on_lower ? unbounded : on_upper && link.speed < link.fastest ? -effort : effort;
        const double at_least = on_upper ? -unbounded : on_lower && link.speed > link.slowest ? effort : -effort;
        too_fast = limb.impulse.angular - at_most;
        too_slow = at_least - limb.impulse.angular;
        const bool below_speed = too_fast > 0.0 ? at_most > 0.0 : at_least > 0.0;
        next = below_speed ? Mode::driving_up : Mode::driving_down;
    } else {
        const double rate = limb.change.angular - limbs_[limb.parent].change.angular - limb.turn;
        const double low = effort > 0.0 && link.mode == Mode::driving_down ? most(link.speed, link.slowest) : link.slowest;
        const double high = effort > 0.0 && link.mode == Mode::driving_up ? least(link.speed, link.fastest) : link.fastest;
        too_slow = (low - rate) * link.inertia;
        too_fast = (rate - high) * link.inertia;
        next = too_slow > 0.0 ? (low == link.slowest ? Mode::at_lower : Mode::at_speed)
                                   : (high == link.fastest ? Mode::at_upper : Mode::at_speed);
    }
    if (most(too_fast, too_slow) <= 0.0) return false;
    link.mode = next;
    if (most(too_fast, too_slow) <= link.inertia * tolerance::hinge_rate_error) return false;
    link.stalled = settling;
    return true;
}

/// An anchor moves on a circle, and so leaves its partner's as fast at the end of a substep as it had to near it at
/// the start. Turning that rate about aims along the next chord, and does no work however fast the limbs turn.
void HingeTree::aim(const Pass& pass) {
    const double substep = pass.substep;
    const double per_second = 1.0 / substep;
    const double fastest = tamed(max_magnitude, pass.substep);
    for (std::size_t i = 1; i < links_.size(); ++i) {
        Link& link = links_[i];
        Limb& limb = limbs_[i];
        const Link& parent = links_[limb.parent];
        limb.shift = at_arm(parent.velocity, limb.parent_arm) - at_arm(link.velocity, limb.arm);
        if (pass.phase == Phase::middle) {
            limb.shift = limb.shift + (at_arm(parent.before, limb.parent_arm) - at_arm(link.before, limb.arm));
        } else if (pass.phase == Phase::first) {
            const Vec2d bend = limb.parent_arm * least(parent.before.angular * parent.before.angular, fastest) -
                               limb.arm * least(link.before.angular * link.before.angular, fastest);
            limb.shift = limb.shift - bend * (0.5 * substep);
        }
        // A taut chain can zigzag faster than the substep could follow, which is damped.
        const double pull = magnitude(link.force.linear.x) + magnitude(link.force.linear.y);
        limb.damper =
            most(pull * link.least_arm * substep * substep - tolerance::max_explicit_spring * link.inertia, 0.0);
        limb.locked = false;
        limb.driving = 0.0;
        limb.turn = parent.velocity.angular - link.velocity.angular;
        if (!link.governed) continue;
        const double turned = link.move.angular - parent.move.angular;
        link.slowest = -most(link.room_below + turned, 0.0) * per_second;
        link.fastest = most(link.room_above - turned, 0.0) * per_second;
        link.stalled = false;
        ask_for_mode(i, pass.share() * substep);
    }
}

/// Severs the hinge that is most overloaded, if any is.
bool HingeTree::break_overloaded(double step_seconds) {
    std::pair<Index, Breakable>* worst = nullptr;
    double highest = 1.0;
    for (auto& entry : strengths_) {
        auto& [i, strength] = entry;
        if (strength.broken) continue;
        strength.load = (links_[i].impulse + limbs_[i].impulse) * ((links_[i].reversed ? -1.0 : 1.0) / step_seconds);
        const double overload = overload_of(strength);
        if (!(overload > highest)) continue;
        highest = overload;
        worst = &entry;
    }
    if (worst == nullptr) return false;
    return worst->second.broken = limbs_[worst->first].severed = true;
}

void HingeTree::solve(const Pass& pass, float step_seconds) {
    const double share = pass.share();
    const double seconds = share * pass.substep;
    int solves = 0;
    for (bool again = true; again;) {
        solve_tree(limbs_);
        again = false;
        const bool settling = ++solves >= tolerance::max_tree_solves;
        for (std::size_t i = 1; i < links_.size(); ++i) {
            Limb& limb = limbs_[i];
            if (!limb.locked && !limb.severed) limb.impulse.angular = limb.driving;
            if (revise_mode(i, seconds, settling)) again = true;
        }
        again = again || break_overloaded(step_seconds);
        for (std::size_t i = 1; again && i < links_.size(); ++i) {
            if (links_[i].governed) ask_for_mode(i, seconds);
        }
    }
    // A half substep leaves the other half of the last impulses as it was.
    const double per_second = 1.0 / pass.substep;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        const Limb& limb = limbs_[i];
        link.impulse += limb.impulse;
        link.motor_impulse += least(magnitude(limb.impulse.angular), link.effort * seconds);
        link.force = link.force * (1.0 - share) + limb.impulse * per_second;
        if (link.row == no_index) continue;
        link.warm_start = link.warm_start * (1.0 - share) + limb.change;
        link.before = link.velocity + limb.change;
        Motion& velocity = pass.velocities[link.row];
        velocity.linear = narrowed(link.before.linear);
        velocity.angular = static_cast<float>(link.before.angular);
    }
}

void HingeTree::report(State& state, float seconds) const {
    for (std::size_t i = 1; i < links_.size(); ++i) {
        const Link& link = links_[i];
        Joint& joint = state.joints[link.joint];
        const double sign = link.reversed ? -1.0 : 1.0;
        const Motion force = narrowed(link.force * sign);
        const float drive = within(force.angular, static_cast<float>(link.effort));
        joint.forces = {force.linear.x, force.linear.y, most(force.angular - drive, 0.0f),
                        most(drive - force.angular, 0.0f), drive};
        joint.reaction = narrowed(link.impulse * (sign / seconds));
        joint.motor_impulse = static_cast<float>(link.motor_impulse);
    }
    for (const auto& [link, strength] : strengths_) report_break(state, strength);
}

}  // namespace carom::detail
