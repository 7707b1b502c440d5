#include "joints/multibody.hpp"

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

/// One step of Newton's method brings a float's unit vector to a double's.
Vec2d unit_turn(Vec2 rounded) {
    const Vec2d turn = widened(rounded);
    return turn * (1.5 - 0.5 * dot(turn, turn));
}

}  // namespace

Twist acceleration_of(const Step& step, Index index) {
    const Body& body = step.state.bodies[index];
    return {widened(body.acceleration),
            spin_change_of(body, step.state.records[index], step.seconds) / double{step.seconds}};
}

Pose pose_of(const State& state, Index body) {
    return {state.bodies[body].precise_centre(), unit_turn(state.bodies[body].turn),
            state.records[body].angle};
}

Pose moved(const Pose& pose, const Twist& move) {
    if (move.angular == 0.0) return {pose.centre + move.linear, pose.turn, pose.angle};
    const Vec2d turn = unit_turn(direction(within(static_cast<float>(move.angular), max_magnitude)));
    return {pose.centre + move.linear, rotated(pose.turn, turn), pose.angle + move.angular};
}

void Multibody::begin(const Step& step, std::vector<Index>& places) {
    nodes.clear();
    constraints.clear();
    breakables.clear();
    solver.rows.clear();
    heaviest_ = 0.0;
    has_joint_loop_ = false;
    contacts_ = 0;
    step_seconds_ = step.seconds;
    places.resize(step.state.bodies.size(), no_index);
    places_ = places.data();
    add_body(step, 0);
}

Index Multibody::add_body(const Step& step, Index index) {
    Index& node = places_[index];
    if (node != no_index) return node;
    node = count_of(nodes);
    const Body& body = step.state.bodies[index];
    const Inertia inverse{body.inverse_mass, body.inverse_inertia};

    nodes.push_back({.body = index,
                     .tree = body.dynamic() ? node : 0,
                     .train = inverse.turns() ? node : 0,
                     .mass = inverse.inverse(),
                     .inverse = inverse,
                     .pose = pose_of(step.state, index),
                     .velocity = twist_of(body),
                     .acceleration = acceleration_of(step, index)});
    heaviest_ = most(heaviest_, nodes.back().mass.linear);
    return node;
}

void Multibody::add(const Constraint& constraint, double force) {
    constraints.push_back(constraint);
    constraints.back().force = force;
    solver.rows.push_back({.a = constraint.a, .b = constraint.b});
}

void Multibody::end(const Step& step) {
    for (const Node& node : nodes) places_[node.body] = no_index;
    for (Index i = 0; i < constraints.size(); ++i) {
        if (constraints[i].law != Law::spring || constraints[i].slot != Joint::first) continue;
        if (const auto* drag = std::get_if<Drag>(&step.state.joints[constraints[i].joint].definition.kind))
            aim_drag(i, *drag);
    }
    load_nodes();
}

void Multibody::load_nodes() {
    solver.masses.resize(nodes.size());
    solver.velocities.resize(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        solver.masses[i] = nodes[i].mass;
        solver.velocities[i] = nodes[i].velocity;
    }
}

void Multibody::make_rigid(Index index, double target, double seconds) {
    const Constraint& of = constraints[index];
    Row& row = solver.rows[index];
    const double softness = response(of, row.gradient);
    const bool independent = of.law == Law::equality && !of.closes_loop;
    const double ratio = independent
                             ? tolerance::max_stiffness
                             : least(tolerance::loop_stiffness * mass_ratio(of), tolerance::max_stiffness);
    row.stiffness = softness > 0.0 ? ratio / softness : 0.0;
    row.target = target;
    row.rigid = true;
    // A loop of joints may be at a dead centre, where it needs a force without bound to hold.
    const bool of_loop = of.closes_loop && of.pair == no_index &&
                         (of.law == Law::equality || of.coordinate == Coordinate::distance ||
                          of.coordinate == Coordinate::pulley);
    row.max_centre = of_loop ? 0.0
                             : row.stiffness * (of.pair == no_index ? tolerance::max_joint_yield
                                                                    : tolerance::max_contact_yield);
    row.upper = of.law == Law::motor ? of.effort * seconds : unbounded;
    row.lower = of.law == Law::inequality ? 0.0 : -row.upper;
    if (softness == 0.0) row.switch_off();
}

void Multibody::make_spring(Index index, double value, double seconds, double lookahead) {
    const Constraint& of = constraints[index];
    Row& row = solver.rows[index];
    const double stiffness = seconds * (of.stiffness * lookahead + of.damping);
    // Past the greatest stiffness that doubles can carry, the two terms are scaled down together.
    const double scale = 1.0 / most(stiffness * response(of, row.gradient) / tolerance::max_stiffness, 1.0);
    row.stiffness = stiffness * scale;
    row.centre = -seconds * of.stiffness * value * scale;
    row.target = 0.0;
    row.rigid = false;
    row.upper = of.effort * seconds;
    row.lower = -row.upper;
}

Twist Multibody::reaction_of(Index index, double impulse) const {
    const Constraint& of = constraints[index];
    const Gradient& gradient = solver.rows[index].gradient;
    if (!of.reported) return {};
    return Twist{gradient.linear, of.coordinate == Coordinate::angle ? gradient.lever_b : 0.0} * impulse;
}

void Multibody::record(Index index, double impulse) {
    constraints[index].impulse += magnitude(impulse);
    constraints[index].reaction += reaction_of(index, impulse);
}

/// As for a contact, the rebound must outlast a step against what presses the constraint shut.
double Multibody::bounce_speed(const Constraint& of, const Gradient& gradient) const {
    const Node& a = nodes[of.a];
    const Node& b = nodes[of.b];
    const double pressing = of.coordinate == Coordinate::angle
                                ? most(length(a.acceleration.linear), length(b.acceleration.linear)) / of.arm
                                : -gradient.rate(a.acceleration, b.acceleration);
    return most(0.5 * tolerance::min_bounce_steps * step_seconds_ * pressing / of.restitution,
                double{tolerance::min_bounce_speed});
}

}  // namespace carom::detail
