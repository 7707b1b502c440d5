// Each kind of joint as the constraints of a multibody.

#include <numbers>

#include "joints/multibody.hpp"

namespace carom::detail {

/// Turns a joint of each kind into constraints.
class Multibody::JointBuilder {
public:
    JointBuilder(Multibody& multibody, const Joint& joint, const Constraint& base)
        : multibody_(multibody), joint_(joint), base_(base) {}

    void operator()(const Revolute& joint) {
        pin(Law::equality);
        if (is_between_links()) add(angle(0.0f), Law::zigzag, Joint::none);
        govern(angle(joint.reference_angle), joint.limit, joint.motor);
    }

    void operator()(const Weld& joint) {
        pin(Law::equality);
        govern(angle(joint.reference_angle), Limit{}, {});
    }

    void operator()(const Slider& joint) {
        const Vec2d axis = widened(joint.axis) / length(widened(joint.axis));
        add(along(Coordinate::along_a, perpendicular(axis)), Law::equality, Joint::first);
        add(angle(joint.reference_angle), Law::equality, Joint::second);
        govern(along(Coordinate::along_a, axis), joint.limit, joint.motor);
    }

    void operator()(const Rod& joint) { add_line(line(joint.length), Law::equality); }

    void operator()(const Rope& joint) {
        Constraint slack = line(joint.length);
        slack.sign = -1.0;
        add_line(slack, Law::inequality);
    }

    void operator()(const Spring& joint) {
        Constraint spring = line(joint.length);
        spring.stiffness = joint.stiffness;
        spring.damping = joint.damping;
        add_line(spring, Law::spring);
    }

    void operator()(const Drag& /*joint*/) { pin(Law::spring); }

    void operator()(const Wheel& /*joint*/) {}
    void operator()(const Gear& /*joint*/) {}
    void operator()(const Pulley& /*joint*/) {}

private:
    /// Whether the hinge could be one of a chain.
    bool is_between_links() const {
        const Node& a = multibody_.nodes[base_.a];
        const Node& b = multibody_.nodes[base_.b];
        return a.dynamic() && b.dynamic() && least(length(base_.anchor_a), length(base_.anchor_b)) > 0.0;
    }

    void add(Constraint constraint, Law law, Joint::Slot slot) {
        constraint.law = law;
        constraint.slot = slot;
        if (law == Law::equality && constraint.coordinate == Coordinate::angle)
            multibody_.nodes[base_.a].swings = multibody_.nodes[base_.b].swings = true;
        multibody_.add(constraint, joint_.forces[slot]);
    }

    Constraint along(Coordinate coordinate, Vec2d axis) const {
        Constraint constraint = base_;
        constraint.coordinate = coordinate;
        constraint.axis = axis;
        return constraint;
    }

    Constraint angle(float reference) const {
        Constraint constraint = base_;
        constraint.rest = reference;
        constraint.size = 1.0;
        return constraint;
    }

    Constraint line(float span) const {
        Constraint constraint = along(Coordinate::distance, {0.0, 1.0});
        constraint.rest = span;
        return constraint;
    }

    void pin(Law law) {
        add(along(Coordinate::along_world, {1.0, 0.0}), law, Joint::first);
        add(along(Coordinate::along_world, {0.0, 1.0}), law, Joint::second);
    }

    void add_line(const Constraint& constraint, Law law) {
        add(constraint, law, Joint::first);
        add(along(Coordinate::across_distance, constraint.axis), Law::tension, Joint::none);
    }

    void govern(const Constraint& free, const std::optional<Limit>& limit,
                const std::optional<Motor>& motor) {
        const auto end_at = [&free](float place, double sign) {
            Constraint end = free;
            end.rest += place;
            end.sign = sign;
            return end;
        };
        if (limit && limit->lower == limit->upper)
            return add(end_at(limit->lower, 1.0), Law::equality, Joint::drive);
        if (limit) {
            add(end_at(limit->lower, 1.0), Law::inequality, Joint::lower);
            add(end_at(limit->upper, -1.0), Law::inequality, Joint::upper);
        }
        if (!motor) return;
        Constraint driven = free;
        driven.speed = motor->speed;
        driven.effort = motor->max_effort;
        add(driven, Law::motor, Joint::drive);
    }

    Multibody& multibody_;
    const Joint& joint_;
    const Constraint& base_;
};

bool Multibody::closes_loop(Index a, Index b) {
    const auto top = [this](Index node) {
        while (nodes[node].tree != node) node = nodes[node].tree = nodes[nodes[node].tree].tree;
        return node;
    };
    a = top(a);
    b = top(b);
    nodes[most(a, b)].tree = least(a, b);
    return a == b;
}

void Multibody::add_joint(const Step& step, Index index) {
    const Joint& joint = step.state.joints[index];
    const JointDef& definition = joint.definition;
    const BodyRecord& record_a = step.state.records[joint.a()];
    const BodyRecord& record_b = step.state.records[joint.b()];
    Constraint base{.joint = index,
                    .a = add_body(step, joint.a()),
                    .b = add_body(step, joint.b()),
                    .anchor_a = widened(definition.anchor_a) - widened(record_a.local_centre),
                    .anchor_b = widened(definition.anchor_b) - widened(record_b.local_centre),
                    .restitution = definition.restitution};
    Node& a = nodes[base.a];
    Node& b = nodes[base.b];
    const double arm_a = length(base.anchor_a);
    const double arm_b = length(base.anchor_b);
    base.arm = base.size =
        most(a.dynamic() ? arm_a + record_a.size : 0.0, b.dynamic() ? arm_b + record_b.size : 0.0);
    a.swings = a.swings || arm_a > tolerance::float_rounding * record_a.reach;
    b.swings = b.swings || arm_b > tolerance::float_rounding * record_b.reach;
    base.gap_share = !a.dynamic() ? 0.0 : !b.dynamic() ? 1.0 : arm_b > 0.0 ? arm_b / (arm_a + arm_b) : 0.0;
    base.closes_loop = !is_soft(definition.kind) && closes_loop(base.a, base.b);
    has_joint_loop_ = has_joint_loop_ || base.closes_loop;
    std::visit(JointBuilder{*this, joint, base}, definition.kind);
}

/// The first row lies along the pull, so that bounding each row bounds the force.
void Multibody::aim_drag(Index first, const Drag& drag) {
    const double omega = 2.0 * std::numbers::pi * drag.frequency;
    const auto pull = [&](const Constraint& row) {
        const Measurement now = measure(row);
        return omega * now.value + 2.0 * drag.damping_ratio * rate(row, now.gradient);
    };
    Vec2d way{pull(constraints[first]), pull(constraints[first + 1])};
    way = length(way) > 0.0 ? way / length(way) : Vec2d{1.0, 0.0};
    for (const Index i : {first, first + 1}) {
        Constraint& row = constraints[i];
        row.axis = i == first ? way : perpendicular(way);
        const double mass = 1.0 / response(row, measure(row).gradient);
        row.stiffness = mass * omega * omega;
        row.damping = mass * omega * 2.0 * drag.damping_ratio;
        row.effort = drag.max_acceleration * nodes[nodes[row.b].dynamic() ? row.b : row.a].mass.linear;
        row.force = 0.0;
    }
}

}  // namespace carom::detail
