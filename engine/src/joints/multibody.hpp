#pragma once

// Some bodies with their joints and contacts, copied out of the world in doubles to be solved together.

#include <vector>

#include "joints/constraint.hpp"
#include "solver/direct_solver.hpp"
#include "state/step.hpp"

namespace carom::detail {

inline Twist widened(const Motion& motion) {
    return {widened(motion.linear), motion.angular};
}

inline Motion narrowed(const Twist& twist) {
    return {narrowed(twist.linear), static_cast<float>(twist.angular)};
}

inline Twist twist_of(const Body& body) {
    return {widened(body.velocity), body.spin};
}

/// From gravity and applied forces.
Twist acceleration_of(const Step& step, Index body);
/// Where a body is when the step begins.
Pose pose_of(const State& state, Index body);
Pose moved(const Pose& pose, const Twist& move);

inline Twist move_between(const Pose& from, const Pose& to) {
    return {to.centre - from.centre, to.angle - from.angle};
}

struct Node {
    Index body = 0;
    Index tree = 0;   ///< Its parent in a union-find over the joints.
    Index train = 0;  ///< The same over the gears, which bind nothing but turns.
    /// Its turning moves an anchor. A wheel's does not, and so it may spin at any rate.
    bool swings = false;
    bool touches = false;  ///< It has a contact.
    Inertia mass;
    Inertia inverse;
    Pose pose;
    Twist velocity;
    Twist acceleration;

    bool dynamic() const { return mass.linear > 0.0; }
};

/// Some points of a pair's manifold, with the turns that its bodies had when it was found.
struct Patch {
    Index pair = 0;
    int points = 0;  ///< A bit for each.
    Manifold manifold;
    Vec2 turn_a{};
    Vec2 turn_b{};
    float friction = 0.0f;
    float rolling = 0.0f;
};

/// What the narrow phase gave the solver to hold.
Patch held_patch(const State& state, Index pair);

/// A joint that has a breaking load.
struct Breakable {
    Index joint = 0;
    Index first = 0;  ///< Its constraints.
    Index end = 0;
    double max_force = 0.0;
    double max_torque = 0.0;
    Twist earlier_load{};  ///< What earlier solves of this step have added to its mean force and torque.
    Twist load{};          ///< With this solve's.
    bool broken = false;
};

/// Nodes are numbered as the constraints first name them, so that nothing depends on a body's index.
class Multibody {
public:
    std::vector<Node> nodes;
    std::vector<Constraint> constraints;
    DirectSolver solver;  ///< It has a row for each constraint.
    std::vector<Breakable> breakables;
    std::vector<Node> unsolved_nodes;  ///< What `solve_with_breaking` goes back to.
    std::vector<Constraint> unsolved_constraints;

    /// `places` gives each body's node until `end`, and is all `no_index` before and after.
    void begin(const Step& step, std::vector<Index>& places);
    /// With the step's own, which only one multibody can have at a time.
    void begin(const Step& step) { begin(step, step.scratch.nodes); }
    /// A new node is as its body was when the step began.
    Index add_body(const Step& step, Index body);
    void add_joint(const Step& step, Index joint);
    /// Returns the first of its constraints.
    Index add_contact(const Step& step, const Patch& patch);
    /// Call this once the nodes have their poses and velocities.
    void end(const Step& step);

    Measurement measure(const Constraint& of) const {
        return detail::measure(of, nodes[of.a].pose, nodes[of.b].pose);
    }
    double rate(const Constraint& of, const Gradient& gradient) const {
        return gradient.rate(nodes[of.a].velocity, nodes[of.b].velocity);
    }
    double response(const Constraint& of, const Gradient& gradient) const {
        return gradient.response(nodes[of.a].inverse, nodes[of.b].inverse);
    }

    /// What a contact's constraint has given so far to the second body of its pair.
    Vec2 contact_impulse(const State& state, const Constraint& of) const;
    /// Gives each of the step's landings that is among the contacts its impulse.
    void measure_landings(const Step& step) const;

    /// Gives the solver the nodes' masses and velocities.
    void load_nodes();
    /// Makes a row hold its gradient's rate at `target`, within the constraint's bounds over so many seconds.
    void make_rigid(Index row, double target, double seconds);
    /// Makes a row a spring that acts for so many seconds, and is implicit over `lookahead` seconds.
    void make_spring(Index row, double value, double seconds, double lookahead);
    /// What an impulse of a row is as a vector, on its joint's `b` at the anchor.
    Twist reaction_of(Index row, double impulse) const;
    /// Adds to a constraint's sums.
    void record(Index row, double impulse);
    /// The approach speed above which a rope or limit bounces.
    double bounce_speed(const Constraint& of, const Gradient& gradient) const;

    /// How many times heavier than the pair of nodes the heaviest of all is, or 1 if that is more.
    double mass_ratio(const Constraint& of) const {
        return most(heaviest_ * (nodes[of.a].inverse.linear + nodes[of.b].inverse.linear), 1.0);
    }
    double heaviest() const { return heaviest_; }
    std::size_t contacts() const { return contacts_; }
    bool has_joint_loop() const { return has_joint_loop_; }
    double step_seconds() const { return step_seconds_; }

private:
    class JointBuilder;

    void add(const Constraint& constraint, double force);
    bool closes_loop(Index Node::* parent, Index a, Index b);
    void add_breakable(const Joint& joint, Index index, Index first);
    void aim_drag(Index first, const Drag& drag);

    Index* places_ = nullptr;
    std::size_t contacts_ = 0;
    bool has_joint_loop_ = false;
    double heaviest_ = 0.0;
    double step_seconds_ = 0.0;
};

/// Whether the joint pulls with a force, and so takes no part in an impact.
inline bool is_soft(const JointKind& kind) {
    return std::holds_alternative<Spring>(kind) || std::holds_alternative<Drag>(kind);
}

inline bool has_spring(const JointKind& kind) {
    return is_soft(kind) || std::holds_alternative<Wheel>(kind);
}

inline bool is_breakable(const JointDef& joint) {
    return joint.break_force || joint.break_torque;
}

}  // namespace carom::detail
