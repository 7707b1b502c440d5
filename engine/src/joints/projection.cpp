#include "joints/projection.hpp"

#include "geometry/tolerances.hpp"

namespace carom::detail {

/// Returns whether anything is far enough out to be worth a solve.
bool Projection::set_goals(Multibody& multibody, double seconds) {
    goals_.assign(multibody.constraints.size(), -unbounded);
    const double share = seconds / multibody.step_seconds();
    bool needed = false;
    double excess = 1.0;
    for (Index i = 0; i < goals_.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        if (!of.rigid()) continue;
        const Measurement now = multibody.measure(of);
        if (of.pair != no_index) {
            const double slop = tolerance::slop * of.size;
            goals_[i] = least(-0.5 * slop, now.value + share * tolerance::overlap_correction * of.size);
            needed = needed || now.value < -slop;
            continue;
        }
        // Nothing can correct the angle between two bodies that cannot turn.
        if (of.coordinate == Coordinate::angle && multibody.response(of, now.gradient) == 0.0) continue;
        const bool one_sided = of.law == Law::inequality;
        // Moving what is in mid bounce would change its energy.
        if (one_sided && of.restitution > 0.0 &&
            magnitude(multibody.rate(of, now.gradient)) > multibody.bounce_speed(of, now.gradient))
            continue;
        const double error = one_sided ? least(now.value, 0.0) : now.value;
        goals_[i] = error;
        excess =
            most(excess, magnitude(error) / most(tolerance::max_joint_recovery * seconds, share * of.size));
        needed = needed || magnitude(error) > tolerance::joint_error * of.size;
    }
    // Every joint is closed by the same share, so that a link that is out of place simply goes back.
    for (Index i = 0; i < goals_.size(); ++i) {
        if (multibody.constraints[i].joint != no_index && goals_[i] != -unbounded)
            goals_[i] *= 1.0 - 1.0 / excess;
    }
    return needed;
}

double Projection::shortfall(const Multibody& multibody) const {
    double sum = 0.0;
    for (Index i = 0; i < goals_.size(); ++i) {
        if (goals_[i] == -unbounded) continue;
        const Constraint& of = multibody.constraints[i];
        const double error = (multibody.measure(of).value - goals_[i]) / of.size;
        if (error < 0.0 || of.law == Law::equality) sum += error * error;
    }
    return sum;
}

namespace {

/// To a linear estimate, a taut chain can be lengthened by turning its light links a long way. The pull that
/// it would take to move the heaviest body resists that.
void resist_turning(Multibody& multibody) {
    DirectSolver& solver = multibody.solver;
    double gap = 0.0;
    for (Index i = 0; i < solver.rows.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        if (of.joint == no_index || !solver.rows[i].is_on() || of.coordinate == Coordinate::angle) continue;
        gap = most(gap, of.law == Law::equality ? magnitude(solver.rows[i].target) : solver.rows[i].target);
    }
    const double pull = multibody.heaviest() * gap;
    for (Index i = 0; i < solver.rows.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        if (of.law == Law::zigzag) {
            if (solver.masses[of.a].turns()) solver.masses[of.a].angular += pull * length(of.anchor_a);
            if (solver.masses[of.b].turns()) solver.masses[of.b].angular += pull * length(of.anchor_b);
        } else if (of.law == Law::tension && solver.rows[i - of.line].is_on()) {
            const Measurement now = multibody.measure(of);
            solver.rows[i].gradient = now.gradient;
            if (now.span > 0.0)
                solver.rows[i].damp(pull / now.span, 1.0 / multibody.response(of, now.gradient), 0.0);
        }
    }
}

/// Moving a wheel alone out of an overlap would wind up its spring. So the spring resists, as it would over a
/// step, and a stiff one takes the chassis along.
void resist_winding(Multibody& multibody) {
    const double seconds = multibody.step_seconds();
    for (Index i = 0; i < multibody.constraints.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        if (!of.is_suspension()) continue;
        Row& row = multibody.solver.rows[i];
        row.gradient = multibody.measure(of).gradient;
        row.damp(of.stiffness * seconds * seconds, 1.0 / multibody.response(of, row.gradient), 0.0);
    }
}

}  // namespace

/// One step of Newton's method. Returns whether it helped.
bool Projection::improve(Multibody& multibody) {
    DirectSolver& solver = multibody.solver;
    multibody.load_nodes();
    double furthest = 0.0;
    solver.velocities.assign(multibody.nodes.size(), {});
    for (Index i = 0; i < goals_.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        Row& row = solver.rows[i];
        row.given = 0.0;
        row.switch_off();
        if (goals_[i] == -unbounded) continue;
        const Measurement now = multibody.measure(of);
        row.gradient = with_skew(of, now, 0.0);
        multibody.make_rigid(i, goals_[i] - now.value, 0.0);
        row.rigid = false;
        const double error = of.law == Law::equality ? magnitude(row.target) : most(row.target, 0.0);
        const double leverage = of.pair != no_index || multibody.has_joint_loop() ? tolerance::leverage
                                                                                  : tolerance::tree_leverage;
        furthest += error * leverage * (of.coordinate == Coordinate::angle ? of.arm : 1.0);
    }
    allowance_ = least(allowance_, furthest);
    if (allowance_ <= 0.0) return false;
    resist_turning(multibody);
    resist_winding(multibody);
    solver.solve();

    // Near a dead centre, or where the goals cannot all be met, the linear answer overshoots.
    double turn = 0.0;
    double move = 0.0;
    poses_.clear();
    for (std::size_t i = 0; i < multibody.nodes.size(); ++i) {
        poses_.push_back(multibody.nodes[i].pose);
        turn = most(turn, magnitude(solver.velocities[i].angular));
        move = most(move, length(solver.velocities[i].linear));
    }
    const double before = shortfall_;
    double share = 1.0 / most(most(turn / tolerance::max_projected_turn, move / allowance_), 1.0);
    for (int tries = tolerance::projection_tries; tries >= 0; --tries, share *= 0.25) {
        for (std::size_t i = 0; i < poses_.size(); ++i)
            multibody.nodes[i].pose = moved(poses_[i], solver.velocities[i] * (tries > 0 ? share : 0.0));
        shortfall_ = shortfall(multibody);
        if (tries > 0 && shortfall_ < before * (1.0 - 0.1 * share)) {
            allowance_ -= share * move;
            return true;
        }
    }
    return false;
}

void Projection::run(Multibody& multibody, double seconds) {
    if (!set_goals(multibody, seconds)) return;
    shortfall_ = shortfall(multibody);
    allowance_ = unbounded;
    int rounds = tolerance::projection_tries;
    while (improve(multibody) && --rounds > 0 && shortfall_ > tolerance::slop * tolerance::slop) {
    }
}

}  // namespace carom::detail
