// Each kind of joint as the constraints of a multibody.

#include <numbers>

#include "joints/breaking.hpp"

namespace carom::detail {

/// Turns a joint of each kind into constraints.
class Multibody::JointBuilder {
public:
    JointBuilder(Multibody& multibody, const State& state, const Joint& joint, const Constraint& base)
        : multibody_(multibody), state_(state), joint_(joint), base_(base) {}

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

    void operator()(const Rope& joint) { add_rope(line(0.0f), joint.length, Joint::first); }

    void operator()(const Spring& joint) {
        Constraint spring = line(joint.length);
        spring.stiffness = joint.stiffness;
        spring.damping = joint.damping;
        add_line(spring, Law::spring);
    }

    void operator()(const Drag& /*joint*/) { pin(Law::spring); }

    void operator()(const Wheel& joint) {
        const Vec2d axis = widened(joint.axis) / length(widened(joint.axis));
        multibody_.nodes[base_.a].swings = true;  // The line turns with it.
        add(along(Coordinate::along_a, perpendicular(axis)), Law::equality, Joint::first);
        Constraint spring = along(Coordinate::along_a, axis);
        spring.stiffness = joint.stiffness;
        spring.damping = joint.damping;
        add(spring, Law::spring, Joint::second);
        if (joint.limit) confine(along(Coordinate::along_a, axis), *joint.limit, Joint::lower);
        if (joint.motor) drive(angle(0.0f), *joint.motor);
    }

    /// Unlike a weld it does not make its bodies swing, so wheels may spin at any rate.
    void operator()(const Gear& joint) {
        Constraint mesh = base_;
        mesh.slot = Joint::first;
        mesh.ratio = joint.ratio;
        mesh.rest = joint_.gear_phase;
        mesh.size = most(magnitude(mesh.ratio), 1.0);
        multibody_.add(mesh, joint_.forces[Joint::first]);
    }

    void operator()(const Pulley& joint) {
        Constraint rope = along(Coordinate::pulley, {});
        rope.sign = -1.0;
        rope.rest = *joint.length;
        rope.ratio = joint.ratio;
        rope.pulley_a = widened(joint.pulley_a);
        rope.pulley_b = widened(joint.pulley_b);
        add(rope, Law::inequality, Joint::first);

        const Constraint a = strand(rope.pulley_a, base_.a, base_.anchor_a);
        const Constraint b = strand(rope.pulley_b, base_.b, base_.anchor_b);
        const bool a_moves = multibody_.nodes[base_.a].dynamic();
        const bool b_moves = multibody_.nodes[base_.b].dynamic();
        if (a_moves) add_tension(a, 1, 1.0);
        if (b_moves) add_tension(b, a_moves ? 2 : 1, rope.ratio);
        if (!a_moves || !b_moves) return;
        // At its pulley a strand has no direction, so the other runs out just before.
        const auto less = [&rope](double size) {
            return rope.rest - tolerance::pulley_clearance * least(size, rope.rest);
        };
        add_rope(a, less(rope.ratio * state_.records[joint_.b()].size), Joint::lower);
        add_rope(b, less(state_.records[joint_.a()].size) / rope.ratio, Joint::upper);
    }

private:
    /// Whether the hinge could be one of a chain.
    bool is_between_links() const {
        const Node& a = multibody_.nodes[base_.a];
        const Node& b = multibody_.nodes[base_.b];
        return a.dynamic() && b.dynamic() && (a.mass.turns() || b.mass.turns()) &&
               least(length(base_.anchor_a), length(base_.anchor_b)) > 0.0;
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

    /// From a pulley to the anchor that hangs from it.
    Constraint strand(Vec2d pulley, Index node, Vec2d anchor) const {
        Constraint constraint = line(0.0f);
        constraint.a = 0;
        constraint.b = node;
        constraint.anchor_a = pulley;
        constraint.anchor_b = anchor;
        constraint.reported = node == base_.b;
        return constraint;
    }

    void add_tension(Constraint across, std::uint8_t rows_back, double ratio) {
        across.coordinate = Coordinate::across_distance;
        across.line = rows_back;
        across.ratio = ratio;
        add(across, Law::tension, Joint::none);
    }

    void add_line(const Constraint& constraint, Law law, Joint::Slot slot = Joint::first) {
        add(constraint, law, slot);
        add_tension(constraint, 1, 1.0);
    }

    void add_rope(Constraint slack, double longest, Joint::Slot slot) {
        slack.rest = longest;
        slack.sign = -1.0;
        add_line(slack, Law::inequality, slot);
    }

    /// A limit with no play is one equality, in the slot `locked`.
    void confine(const Constraint& free, Limit limit, Joint::Slot locked) {
        const auto end_at = [&free](float place, double sign) {
            Constraint end = free;
            end.rest += place;
            end.sign = sign;
            return end;
        };
        if (limit.lower == limit.upper) return add(end_at(limit.lower, 1.0), Law::equality, locked);
        add(end_at(limit.lower, 1.0), Law::inequality, Joint::lower);
        add(end_at(limit.upper, -1.0), Law::inequality, Joint::upper);
    }

    void drive(Constraint driven, Motor motor) {
        driven.speed = motor.speed;
        driven.effort = motor.max_effort;
        add(driven, Law::motor, Joint::drive);
    }

    void govern(const Constraint& free, const std::optional<Limit>& limit,
                const std::optional<Motor>& motor) {
        if (limit) confine(free, *limit, Joint::drive);
        if (motor && !(limit && limit->lower == limit->upper)) drive(free, *motor);
    }

    Multibody& multibody_;
    const State& state_;
    const Joint& joint_;
    const Constraint& base_;
};

bool Multibody::closes_loop(Index Node::* parent, Index a, Index b) {
    const auto top = [this, parent](Index node) {
        while (nodes[node].*parent != node) node = nodes[node].*parent = nodes[nodes[node].*parent].*parent;
        return node;
    };
    a = top(a);
    b = top(b);
    nodes[most(a, b)].*parent = least(a, b);
    return a == b;
}

/// Its constraints are those from `first` on.
void Multibody::add_breakable(const Joint& joint, Index index, Index first) {
    breakables.push_back(breakable_of(joint, index));
    breakables.back().first = first;
    breakables.back().end = count_of(constraints);
    if (!joint.broken) return;
    for (Index i = first; i < constraints.size(); ++i) constraints[i].release();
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
    const bool gear = std::holds_alternative<Gear>(definition.kind);
    if (gear) base.anchor_a = base.anchor_b = {};
    Node& a = nodes[base.a];
    Node& b = nodes[base.b];
    const double arm_a = length(base.anchor_a);
    const double arm_b = length(base.anchor_b);
    base.arm = base.size =
        most(a.dynamic() ? arm_a + record_a.size : 0.0, b.dynamic() ? arm_b + record_b.size : 0.0);
    a.swings = a.swings || arm_a > tolerance::float_rounding * record_a.reach;
    b.swings = b.swings || arm_b > tolerance::float_rounding * record_b.reach;
    base.gap_share = !a.dynamic() ? 0.0 : !b.dynamic() ? 1.0 : arm_b > 0.0 ? arm_b / (arm_a + arm_b) : 0.0;
    base.closes_loop =
        !is_soft(definition.kind) && closes_loop(gear ? &Node::train : &Node::tree, base.a, base.b);
    has_joint_loop_ = has_joint_loop_ || base.closes_loop;
    const Index first = count_of(constraints);
    std::visit(JointBuilder{*this, step.state, joint, base}, definition.kind);
    if (is_breakable(definition)) add_breakable(joint, index, first);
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
