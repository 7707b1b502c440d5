#include "joints/joint_block.hpp"

#include "joints/breaking.hpp"
#include "joints/joint_target.hpp"

namespace carom::detail {

void JointBlock::run(const Pass& pass) {
    if (pass.phase == Phase::prepare) prepare(pass);
    if (pass.phase == Phase::prepare || pass.phase == Phase::renew) {
        for (const Link& link : links_) {
            if (link.row != no_index)
                pass.changes[link.row] = narrowed(widened(pass.changes[link.row]) + link.warm_start);
        }
        return;
    }
    follow(pass);
    if (net_ ? pass.correct : pass.phase == Phase::last || pass.new_round) correct(pass);
    solve(pass);
    time_ += pass.substep;
}

/// Joints that are solved exactly start from the forces that hold them against gravity and the contacts.
/// Those of the last step could be an impact's, and the contacts would answer them before they were taken
/// back.
void JointBlock::prepare(const Pass& pass) {
    DirectSolver& solver = multibody_.solver;
    time_ = 0.0;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        links_[i].before = multibody_.nodes[i].velocity;
        solver.velocities[i] = links_[i].row == no_index ? Twist{} : widened(pass.changes[links_[i].row]);
    }
    for (Index i = 0; i < solver.rows.size(); ++i) {
        const Constraint& of = multibody_.constraints[i];
        const Measurement now = multibody_.measure(of);
        Row& row = solver.rows[i];
        row.gradient = now.gradient;
        row.switch_off();
        float seconds = pass.substep;
        for (const Index node : {of.a, of.b}) {
            if (links_[node].row != no_index)
                seconds = least(seconds, pass.inverse_masses[links_[node].row].spare);
        }
        row.lower = row.upper = row.impulse = of.force * seconds;
        const bool holds = of.law == Law::equality ||
                           (of.force != 0.0 && (of.law == Law::inequality || of.law == Law::motor));
        if (!net_ && holds) multibody_.make_rigid(i, 0.0, pass.substep);
    }
    net_ ? solver.relax(0) : solver.solve();
    for (Index i = 0; i < solver.rows.size(); ++i)
        multibody_.constraints[i].force = solver.rows[i].impulse / pass.substep;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (links_[i].row != no_index)
            links_[i].warm_start = solver.velocities[i] - widened(pass.changes[links_[i].row]);
    }
}

/// Brings the nodes to where the solver has their bodies.
void JointBlock::follow(const Pass& pass) {
    const double lead = pass.phase == Phase::last ? 0.0 : 0.5 * pass.substep;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        Node& node = multibody_.nodes[i];
        if (node.dynamic()) node.velocity = widened(pass.velocities[link.row]);
        node.pose = moved(link.start, node.dynamic() ? widened(pass.moves[link.row]) : node.velocity * time_);
        const double t = within(lead * node.velocity.angular, double{tolerance::max_chord_turn});
        link.chord = {node.pose.centre + node.velocity.linear * lead,
                      rotated(node.pose.turn, Vec2d{1.0, t} * (1.0 / (1.0 + t * t)))};
    }
}

/// Damps what a pull would make swing faster than the substep can follow.
void JointBlock::set_aid_row(const Pass& pass, Index index) {
    const Constraint& of = multibody_.constraints[index];
    Row& row = multibody_.solver.rows[index];
    row.switch_off();
    if (net_) return;
    const Measurement now = multibody_.measure(of);
    double stiffness = 0.0;
    if (of.law == Law::zigzag) {
        const Constraint& x = multibody_.constraints[index - 2];
        const Constraint& y = multibody_.constraints[index - 1];
        stiffness = length(Vec2d{x.force, y.force}) * least(length(of.anchor_a), length(of.anchor_b));
    } else if (now.span > 0.0) {
        const Constraint& line = multibody_.constraints[index - of.line];
        stiffness = -line.sign * of.ratio * line.force / now.span;
    }
    row.gradient = now.gradient;
    const double mass = 1.0 / multibody_.response(of, now.gradient);
    row.damp(stiffness * pass.substep * pass.substep - tolerance::max_explicit_spring * mass, mass, 0.0);
}

/// A row acts across the chord of the coming substep. That keeps the joint closed, and can only take energy
/// away.
void JointBlock::set_row(const Pass& pass, Index index) {
    const Constraint& of = multibody_.constraints[index];
    Row& row = multibody_.solver.rows[index];
    const double seconds = pass.share() * pass.substep;
    row.given = 0.0;
    if (of.is_aid()) return set_aid_row(pass, index);
    const Measurement now = multibody_.measure(of);
    row.gradient = now.gradient;
    row.impulse = of.force * seconds;
    const double response = multibody_.response(of, now.gradient);
    if (of.law == Law::motor) return multibody_.make_rigid(index, of.speed, seconds);
    if (of.law == Law::spring) {
        const bool stiff =
            of.stiffness * response * pass.substep * pass.substep > tolerance::max_explicit_spring;
        return multibody_.make_spring(index, now.value, seconds, stiff ? pass.substep : 0.0);
    }
    row.gradient = with_skew(of, measure(of, links_[of.a].chord, links_[of.b].chord), now.skew);
    double target = 0.0;
    const double error = of.law == Law::equality ? now.value : least(now.value, 0.0);
    if (net_)
        target += joint_target(pass, static_cast<float>(error),
                               static_cast<float>(response * of.force * pass.substep), 0.0f);
    if (of.law == Law::inequality) {
        const double approach = -now.gradient.rate(links_[of.a].before, links_[of.b].before);
        const bool bounces = of.restitution > 0.0 && now.value < approach * pass.substep &&
                             approach > multibody_.bounce_speed(of, now.gradient);
        target += bounces ? of.restitution * approach : -most(now.value, 0.0) / pass.substep;
    }
    multibody_.make_rigid(index, target, seconds);
}

void JointBlock::solve(const Pass& pass) {
    DirectSolver& solver = multibody_.solver;
    const double share = pass.share();
    int round = 0;
    do {
        multibody_.load_nodes();
        for (Index i = 0; i < solver.rows.size(); ++i) set_row(pass, i);
        for (std::size_t i = 0; i < links_.size(); ++i) solver.velocities[i] -= links_[i].warm_start * share;
        net_ ? solver.relax(2) : solver.solve();
    } while (break_overloaded(multibody_, round++, true));

    // A half substep leaves the other half of the last impulses as it was.
    for (Index i = 0; i < solver.rows.size(); ++i) {
        Constraint& of = multibody_.constraints[i];
        if (of.is_aid()) continue;
        multibody_.record(i, solver.rows[i].impulse);
        of.force = (1.0 - share) * of.force + solver.rows[i].impulse / pass.substep;
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        Link& link = links_[i];
        if (link.row == no_index) continue;
        link.warm_start += solver.velocities[i] - multibody_.nodes[i].velocity;
        link.before = solver.velocities[i];
        Motion& velocity = pass.velocities[link.row];
        velocity = {narrowed(link.before.linear), static_cast<float>(link.before.angular), velocity.spare};
    }
}

void JointBlock::correct(const Pass& pass) {
    if (!net_) {
        // Contacts move a link as if it were free, so far more may need undoing than joints alone ever do.
        projection_.run(multibody_, tolerance::substeps * multibody_.step_seconds());
    } else {
        DirectSolver& solver = multibody_.solver;
        multibody_.load_nodes();
        solver.velocities.assign(links_.size(), {});
        for (Index i = 0; i < solver.rows.size(); ++i) {
            const Constraint& of = multibody_.constraints[i];
            Row& row = solver.rows[i];
            row.switch_off();
            if (!of.rigid()) continue;
            const Measurement now = multibody_.measure(of);
            row.gradient = now.gradient;
            const double response = multibody_.response(of, now.gradient) * of.force * pass.substep;
            multibody_.make_rigid(
                i, joint_correction(pass, static_cast<float>(now.value), static_cast<float>(response)), 0.0);
        }
        solver.relax(1);
        for (std::size_t i = 0; i < links_.size(); ++i)
            multibody_.nodes[i].pose = moved(multibody_.nodes[i].pose, solver.velocities[i]);
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (links_[i].row != no_index)
            pass.moves[links_[i].row] = narrowed(move_between(links_[i].start, multibody_.nodes[i].pose));
    }
}

}  // namespace carom::detail
