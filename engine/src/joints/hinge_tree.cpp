#include "joints/hinge_tree.hpp"

#include <limits>
#include <utility>

#include "joints/breaking.hpp"

namespace carom::detail {
namespace {

/// Past any angle, and still small enough to multiply.
constexpr float no_limit = 1.0e15f;

/// A joint that bears nothing at all is still ranked by its load.
float strength_of(std::optional<float> given) {
    return given ? most(*given, 1.0e-12f) : std::numeric_limits<float>::max();
}

Link link_to(const State& state, Index parent_body, Index index) {
    const Joint& joint = state.joints[index];
    const JointDef& definition = joint.definition;
    const auto& hinge = *std::get_if<Revolute>(&definition.kind);
    const Index body = joint.other(parent_body);
    const bool reversed = body == joint.a();
    const float sign = reversed ? -1.0f : 1.0f;
    const Motor motor = hinge.motor.value_or(Motor{});
    Link link{.arm = state.arm_to(body, reversed ? definition.anchor_a : definition.anchor_b),
              .parent_arm = state.arm_to(parent_body, reversed ? definition.anchor_b : definition.anchor_a),
              .room_below = no_limit,
              .room_above = no_limit,
              .speed = sign * motor.speed,
              .effort = motor.max_effort,
              .max_force = strength_of(definition.break_force),
              .max_torque = strength_of(definition.break_torque),
              .body = body,
              .joint = index};
    link.opening =
        offset_between(state.bodies[parent_body], state.bodies[body]) + (link.arm - link.parent_arm);
    float torque = within(joint.forces[Joint::drive], motor.max_effort);
    if (hinge.limit) {
        const double angle =
            state.records[joint.b()].angle - state.records[joint.a()].angle - hinge.reference_angle;
        link.room_below = static_cast<float>(angle - hinge.limit->lower);
        link.room_above = static_cast<float>(hinge.limit->upper - angle);
        if (reversed) std::swap(link.room_below, link.room_above);
        torque += joint.forces[Joint::lower] - joint.forces[Joint::upper];
    }
    link.force = {Vec2{joint.forces[Joint::first], joint.forces[Joint::second]} * sign, torque * sign};
    return link;
}

/// Notes whether the tree gapes. Returns whether it is within `tolerance::tree_mass_ratio` and the limits
/// that follow.
bool survey(const State& state, HingeTree& tree, std::span<const Link> links, float substep) {
    float mass = 0.0f;
    float weight = 0.0f;
    float inverse_mass = 0.0f;  // Of the lightest body.
    float sway = 0.0f;          // The most angular acceleration that a newton at a hinge gives a body.
    float whip = 0.0f;          // The most that it then gives that hinge.
    for (const Link& link : links) {
        const Body& own = state.bodies[link.body];
        if (own.dynamic()) {
            const float own_mass = 1.0f / own.inverse_mass;
            mass += own_mass;
            weight += length(own.acceleration) * own_mass;
            inverse_mass = most(inverse_mass, own.inverse_mass);
        }
        if (link.joint == no_index) continue;
        const Index above = links[link.parent].body;
        float arms = 0.0f;
        float speed = length(own.velocity - state.bodies[above].velocity);
        for (const auto& [index, arm] : {std::pair{link.body, link.arm}, {above, link.parent_arm}}) {
            const Body& body = state.bodies[index];
            const float span = length(arm);
            speed += span * magnitude(body.spin);
            if (body.dynamic()) arms += span + state.records[index].size;
            sway = most(sway, span * body.inverse_inertia);
            whip = most(whip, span * span * body.inverse_inertia);
        }
        const float opening = length(link.opening);
        tree.gapes = tree.gapes || opening > tolerance::tree_opening * arms;
        if (opening + speed * substep > tolerance::tree_stride * arms) return false;
    }
    return mass * inverse_mass <= tolerance::tree_mass_ratio && mass * whip <= tolerance::tree_condition &&
           weight * sway * substep * substep <= tolerance::max_explicit_spring;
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

bool build_tree(const State& state, HingeTree& tree, std::span<Link> links, float substep) {
    TreeShape& shape = tree.shape;
    shape.anchored = tree.anchor != no_index;
    links[0] = {.body = shape.anchored ? state.joints[tree.anchor].other(tree.body) : tree.body};
    Index count = 1;
    const auto add = [&](Index parent, Index joint) {
        Link& link = links[count++] = link_to(state, links[parent].body, joint);
        link.parent = parent;
        tree.branching = 31 * tree.branching + parent + 1;
        shape.governed = shape.governed || link.effort > 0.0f || link.room_below < no_limit;
        shape.breakable = shape.breakable || is_breakable(state.joints[joint].definition);
    };
    if (shape.anchored) add(0, tree.anchor);
    for (Index i = count - 1; i < count; ++i) {
        state.for_each_joint_of(links[i].body, [&](Index joint) {
            if (joint != links[i].joint) add(i, joint);
        });
    }
    return survey(state, tree, links, substep);
}

void report_tree(State& state, std::span<const Link> links, float seconds) {
    for (const Link& link : links.subspan(1)) {
        Joint& joint = state.joints[link.joint];
        const float sign = link.body == joint.a() ? -1.0f : 1.0f;
        const float torque = sign * link.force.angular;
        const float drive = within(torque, link.effort);
        joint.forces = {sign * link.force.linear.x, sign * link.force.linear.y, most(torque - drive, 0.0f),
                        most(drive - torque, 0.0f), drive};
        joint.reaction = {link.impulse.linear * (sign / seconds), link.impulse.angular * (sign / seconds)};
        joint.motor_impulse = link.force.spare;
        if (link.breaking_load.spare != 0.0f)
            report_break(state,
                         {.joint = link.joint, .load = widened(link.breaking_load) * sign, .broken = true});
    }
}

}  // namespace carom::detail
