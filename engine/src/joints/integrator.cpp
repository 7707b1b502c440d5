#include "joints/integrator.hpp"

#include <cmath>
#include <utility>

#include "geometry/tolerances.hpp"
#include "geometry/trigonometry.hpp"
#include "joints/breaking.hpp"
#include "joints/pulley.hpp"
#include "joints/restitution.hpp"

namespace carom::detail {
namespace {

/// A cut does not bring round shapes quite together, as it takes them for flat.
double arrival_gap(const Constraint& of) {
    return (of.pair == no_index ? tolerance::closed_gap : tolerance::slop) * of.size;
}

}  // namespace

/// Whether an inequality that approaches so fast is met by an impact, at its exact time.
bool Integrator::hits(const Constraint& of, const Measurement& now, double approach) const {
    if (of.restitution > 0.0 && approach > multibody_->bounce_speed(of, now.gradient)) return true;
    return tracks_.size() <= tolerance::max_constraints_to_cut &&
           approach * multibody_->step_seconds() > tolerance::touch_margin * of.size;
}

/// Strikes the ropes, limits and contacts that have come to their ends. Returns whether any had.
bool Integrator::strike() {
    Multibody& multibody = *multibody_;
    bool any = false;
    for (Constraint& of : multibody.constraints) {
        of.struck = false;
        if (of.law != Law::inequality) continue;
        const Measurement now = multibody.measure(of);
        const double approach = -multibody.rate(of, now.gradient);
        of.struck = now.value <= arrival_gap(of) && hits(of, now, approach);
        any = any || of.struck;
    }
    if (any) resolve_impact(multibody, shortest_);
    return any;
}

/// Short enough to follow the fastest turn or spring, and ending where something is about to hit.
double Integrator::choose_substep(double left) {
    const Multibody& multibody = *multibody_;
    double fastest = 0.0;
    for (const Node& node : multibody.nodes) {
        if (node.swings) fastest = most(fastest, magnitude(node.velocity.angular));
    }
    double first_hit = left;
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        Track& track = tracks_[i];
        track = {};
        if (of.law == Law::friction || of.law == Law::motor || of.law == Law::zigzag) continue;
        const Measurement now = multibody.measure(of);
        const double rate = multibody.rate(of, now.gradient);
        track.value = now.value;
        track.span = now.span;
        track.skew = now.skew;
        if (of.law == Law::equality) continue;
        if (of.law == Law::tension) {
            if (multibody.constraints[i - of.line].force != 0.0 && now.span > 0.0)
                fastest = most(fastest, magnitude(rate) / now.span);
        } else if (of.law == Law::spring) {
            const double frequency = root(of.stiffness * multibody.response(of, now.gradient));
            track.stiff = frequency * multibody.step_seconds() > tolerance::max_spring_phase;
            // A wheel that is well damped has no period to get wrong.
            const bool deadened =
                of.is_suspension() && of.damping * frequency > tolerance::dead_damping * 2.0 * of.stiffness;
            if (!track.stiff && of.coordinate != Coordinate::along_world)
                fastest = most(fastest, deadened ? frequency * (tolerance::max_substep_turn /
                                                                tolerance::max_damped_phase)
                                                 : frequency);
        } else if (cuts_left_ > 0 && rate < 0.0) {
            track.rebounds = of.restitution > 0.0 && -rate > multibody.bounce_speed(of, now.gradient);
            if (hits(of, now, -rate)) first_hit = least(first_hit, most(now.value, 0.0) / -rate);
        }
    }
    const double count = left * least(fastest / tolerance::max_substep_turn, 1.0 / shortest_);
    const double even = left / most(std::ceil(count - tolerance::instant), 1.0);
    if (first_hit >= even) return even;
    --cuts_left_;
    return most(first_hit, tolerance::instant * multibody.step_seconds());
}

/// Finds the poses that the guessed velocities lead to. A body that swings turns by 2 atan(spin × seconds /
/// 2), which makes an anchor's move exactly that of the mean of its two arms.
void Integrator::place(double seconds) {
    for (std::size_t i = 0; i < sweeps_.size(); ++i) {
        const Node& node = multibody_->nodes[i];
        Sweep& sweep = sweeps_[i];
        const Pose& start = node.pose;
        sweep.end = {start.centre + sweep.velocity.linear * seconds, start.turn,
                     start.angle + sweep.velocity.angular * seconds};
        if (node.swings) {
            const double t = 0.5 * seconds * sweep.velocity.angular;
            sweep.end.turn = rotated(start.turn, Vec2d{1.0 - t * t, 2.0 * t} * (1.0 / (1.0 + t * t)));
            sweep.end.angle = start.angle + 2.0 * arctangent(t);
        }
        sweep.middle = {(start.centre + sweep.end.centre) * 0.5, (start.turn + sweep.end.turn) * 0.5, 0.0};
    }
}

/// As backward Euler would, but only for the turn of one link against the next, so a chain still swings.
void Integrator::damp_zigzag(Index index) {
    Row& row = multibody_->solver.rows[index];
    const Track& x = tracks_[index - 2];
    const Track& y = tracks_[index - 1];
    const double inertia = 1.0 / multibody_->response(multibody_->constraints[index], row.gradient);
    const double damping =
        least(x.resistance_a + y.resistance_a, x.resistance_b + y.resistance_b) - 0.5 * inertia;
    row.switch_off();
    row.damp(damping, inertia, 0.0);
}

/// The rows are for the first half of the substep, which leads to the mean velocities.
void Integrator::set_row(Index index, double seconds) {
    Multibody& multibody = *multibody_;
    const Constraint& of = multibody.constraints[index];
    Track& track = tracks_[index];
    Sweep& a = sweeps_[of.a];
    Sweep& b = sweeps_[of.b];
    Row& row = multibody.solver.rows[index];
    const Measurement middle = measure(of, a.middle, b.middle);
    row.gradient = with_skew(of, middle, track.skew);
    row.given = 0.0;
    row.impulse = track.half_impulse;
    track.resistance_a = 0.5 * seconds * row.impulse * middle.reach_a;
    track.resistance_b = 0.5 * seconds * row.impulse * middle.reach_b;
    a.resistance += track.resistance_a;
    b.resistance += track.resistance_b;
    if (of.coordinate == Coordinate::distance && of.law != Law::equality) {
        // This makes the rate that of the length itself.
        const double lengths = track.span + measure(of, a.end, b.end).span;
        const double scale = lengths > 0.0 ? 2.0 * middle.span / lengths : 1.0;
        row.gradient = {row.gradient.linear * scale, row.gradient.lever_a * scale,
                        row.gradient.lever_b * scale};
    } else if (of.coordinate == Coordinate::pulley) {
        row.gradient = pulley_gradient(of, {multibody.nodes[of.a].pose, a.middle, a.end},
                                       {multibody.nodes[of.b].pose, b.middle, b.end});
    }
    const double guessed_rate = row.gradient.rate(a.velocity, b.velocity);
    switch (of.law) {
        case Law::equality: return multibody.make_rigid(index, 0.0, 0.0);
        case Law::friction: return multibody.make_rigid(index, of.speed, 0.0);
        case Law::motor: return multibody.make_rigid(index, of.speed, 0.5 * seconds);
        case Law::spring:
            return multibody.make_spring(index, track.value, 0.5 * seconds,
                                         track.stiff ? seconds : 0.5 * seconds);
        case Law::inequality: {
            if (track.rebounds) return row.switch_off();
            if (track.value <= tolerance::closed_gap * of.size) return multibody.make_rigid(index, 0.0, 0.0);
            const double bend = of.coordinate == Coordinate::angle
                                    ? (measure(of, a.end, b.end).value - track.value) / seconds - guessed_rate
                                    : 0.0;
            return multibody.make_rigid(index, -track.value / seconds - bend, 0.0);
        }
        case Law::zigzag: return damp_zigzag(index);
        case Law::tension: {
            const Index line = index - of.line;
            const double pull = -multibody.constraints[line].sign * of.ratio * tracks_[line].half_impulse;
            row.switch_off();
            row.damp(middle.span > 0.0 ? 0.5 * seconds * pull / middle.span : 0.0,
                     1.0 / multibody.response(of, row.gradient), guessed_rate);
        }
    }
}

/// One step of Newton's method. Returns by how many radians it changed the guess, or the share of the energy
/// that the resistance to that change may have added, if that is more. If `damped`, the resistance to turning
/// acts against the whole turn and not just that change, and so can only take energy away.
double Integrator::solve_positions(double seconds, bool damped) {
    Multibody& multibody = *multibody_;
    DirectSolver& solver = multibody.solver;
    place(seconds);
    for (Sweep& sweep : sweeps_) sweep.resistance = 0.0;
    for (Index i = 0; i < tracks_.size(); ++i) {
        set_row(i, seconds);
        if (damped && multibody.constraints[i].law == Law::tension) solver.rows[i].target = 0.0;
    }
    for (std::size_t i = 0; i < sweeps_.size(); ++i) {
        const Node& node = multibody.nodes[i];
        Twist& free = solver.velocities[i] = sweeps_[i].velocity;
        if (!node.dynamic()) continue;
        const double resistance = node.swings && node.mass.turns() ? most(sweeps_[i].resistance, 0.0) : 0.0;
        solver.masses[i] = {node.mass.linear, node.mass.angular + resistance};
        const double guess = damped ? 0.0 : free.angular;
        free = node.velocity + node.acceleration * (0.5 * seconds);
        if (node.mass.turns())
            free.angular += (guess - free.angular) * (resistance / solver.masses[i].angular);
    }
    solver.solve();

    double change = 0.0;
    double energy = 0.0;
    double work = 0.0;
    for (std::size_t i = 0; i < sweeps_.size(); ++i) {
        const Node& node = multibody.nodes[i];
        if (node.swings)
            change = most(change, magnitude(solver.velocities[i].angular - sweeps_[i].velocity.angular));
        const Twist& mean = solver.velocities[i];
        energy += dot(mean, node.mass * mean) +
                  seconds * seconds * dot(node.acceleration, node.mass * node.acceleration);
        work += (solver.masses[i].angular - node.mass.angular) *
                magnitude((mean.angular - sweeps_[i].velocity.angular) * mean.angular);
        sweeps_[i].velocity = mean;
    }
    double old_pull = 0.0;
    double new_pull = 0.0;
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Row& row = solver.rows[i];
        if (multibody.constraints[i].law == Law::tension)
            work += magnitude(row.impulse * solver.rate_of(row));
        old_pull += magnitude(tracks_[i].half_impulse);
        new_pull += magnitude(row.impulse);
        tracks_[i].half_impulse = row.impulse;
        tracks_[i].mean_rate = solver.rate_of(row);
        if (multibody.constraints[i].law == Law::tension &&
            tracks_[i - multibody.constraints[i].line].half_impulse != 0.0 && tracks_[i].span > 0.0)
            change = most(change, magnitude(tracks_[i].mean_rate - row.target) / tracks_[i].span);
    }
    // A stale pull holds the bodies to the guess, which must not pass for having converged.
    const double staleness =
        old_pull > 2.0 * new_pull ? least(old_pull / new_pull, 1.0 / tolerance::settled_turn) : 1.0;
    return most(change * seconds * staleness, work > 0.0 ? work / energy : 0.0);
}

/// Returns false if the substep is too long.
bool Integrator::converge(double seconds, bool last_resort) {
    const Multibody& multibody = *multibody_;
    const auto guess_afresh = [&](double share) {
        for (std::size_t i = 0; i < sweeps_.size(); ++i) {
            const Node& node = multibody.nodes[i];
            Twist& velocity = sweeps_[i].velocity = node.velocity * (node.dynamic() ? share : 1.0);
            if (node.dynamic() || !node.swings) continue;
            const Vec2 half = direction(static_cast<float>(within(0.5 * seconds * velocity.angular, 1.5)));
            velocity.angular = 2.0 * half.y / (half.x * seconds);
        }
    };
    guess_afresh(1.0);
    for (Index i = 0; i < tracks_.size(); ++i)
        tracks_[i].half_impulse = 0.5 * seconds * multibody.constraints[i].force;
    bool settled = false;
    for (int round = 0; round < tolerance::max_newton_rounds; ++round) {
        const double change = solve_positions(seconds, false);
        double turn = 0.0;
        for (std::size_t i = 0; i < sweeps_.size(); ++i) {
            if (multibody.nodes[i].swings)
                turn = most(turn, magnitude(sweeps_[i].velocity.angular) * seconds);
        }
        if (!last_resort && turn > 2.0 * tolerance::max_substep_turn) return false;
        // A redundant loop binds unless it is closed more finely, but that is no reason to shorten the
        // substep.
        const bool polishes =
            multibody.has_joint_loop() && !std::exchange(settled, change <= tolerance::settled_turn);
        if (change <= (polishes ? tolerance::settled_turn_of_loop : tolerance::settled_turn)) return true;
        if (multibody.solver.is_over_budget()) break;
    }
    if (settled) return true;
    if (!last_resort) return false;
    guess_afresh(0.0);
    solve_positions(seconds, true);
    return true;
}

void Integrator::finish_positions(double seconds) {
    Multibody& multibody = *multibody_;
    place(seconds);
    for (std::size_t i = 0; i < sweeps_.size(); ++i) {
        Node& node = multibody.nodes[i];
        node.pose = sweeps_[i].end;
        if (node.dynamic()) node.velocity = sweeps_[i].velocity * 2.0 - node.velocity;
    }
    for (Index i = 0; i < tracks_.size(); ++i) {
        if (!multibody.constraints[i].is_aid()) multibody.record(i, 2.0 * tracks_[i].half_impulse);
    }
}

/// The midpoint rule reflects whatever velocity a constraint stops. This takes back the excess, so that the
/// substep ends with every closed constraint still. Returns false if that gave back more energy than was
/// lost.
bool Integrator::try_velocities(double seconds, bool keeps_friction) {
    Multibody& multibody = *multibody_;
    DirectSolver& solver = multibody.solver;
    multibody.load_nodes();
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        const Track& track = tracks_[i];
        Row& row = solver.rows[i];
        row.given = of.is_aid() ? 0.0 : 2.0 * track.half_impulse;
        row.switch_off();
        row.least_bound = keeps_friction ? magnitude(row.given) : 0.0;
        if (of.law == Law::zigzag) damp_zigzag(i);
        if (of.is_aid()) continue;
        const Measurement now = multibody.measure(of);
        row.gradient = now.gradient;
        if (of.law == Law::spring) {
            if (!track.stiff && of.damping * seconds * multibody.response(of, now.gradient) < 2.0) continue;
            multibody.make_spring(i, 0.0, seconds, track.stiff ? seconds : 0.0);
            row.centre = row.given;
            row.target = track.mean_rate;
        } else if (of.law != Law::inequality || row.given > 0.0 ||
                   (!track.rebounds && of.restitution == 0.0 &&
                    now.value <= tolerance::closed_gap * of.size)) {
            multibody.make_rigid(i, of.speed, seconds);
        }
    }
    solver.solve();
    double gain = 0.0;
    double scale = 0.0;
    for (Index i = 0; i < tracks_.size(); ++i) {
        Row& row = solver.rows[i];
        row.least_bound = 0.0;
        const Constraint& of = multibody.constraints[i];
        if (of.law == Law::spring || of.law == Law::motor || of.is_aid()) continue;
        // The work of a conveyor is no error.
        if (of.law == Law::friction) gain -= row.impulse * of.speed;
        gain += row.given * tracks_[i].mean_rate +
                0.5 * (row.impulse - row.given) * (multibody.rate(of, row.gradient) + solver.rate_of(row));
    }
    for (const Node& node : multibody.nodes) scale += dot(node.velocity, node.mass * node.velocity);
    return gain <= tolerance::friction_accuracy * scale;
}

/// Friction is taken back with the push that it came from. Where it had jammed, that could make energy.
void Integrator::solve_velocities(double seconds) {
    Multibody& multibody = *multibody_;
    const DirectSolver& solver = multibody.solver;
    if (!try_velocities(seconds, false) && multibody.contacts() > 0) try_velocities(seconds, true);
    for (std::size_t i = 0; i < sweeps_.size(); ++i) multibody.nodes[i].velocity = solver.velocities[i];
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Row& row = solver.rows[i];
        Constraint& of = multibody.constraints[i];
        if (of.is_aid()) continue;
        const double sum = of.impulse - magnitude(row.given) + magnitude(row.impulse);
        multibody.record(i, row.impulse - row.given);
        of.impulse = sum;
        of.force = row.impulse / seconds;
    }
}

void Integrator::run(Multibody& multibody, double seconds) {
    multibody_ = &multibody;
    solve_with_breaking(multibody, [this, seconds] { take_substeps(seconds); });
}

void Integrator::take_substeps(double seconds) {
    Multibody& multibody = *multibody_;
    sweeps_.resize(multibody.nodes.size());
    tracks_.resize(multibody.constraints.size());
    const double affordable = tolerance::substep_work / static_cast<double>(multibody.solver.work() + 1);
    shortest_ = multibody.step_seconds() / most(least(affordable, tolerance::max_direct_substeps), 1.0);
    cuts_left_ = tolerance::max_cuts;
    double trusted = unbounded;  // After a substep that had to be halved, the next is at most twice as long.
    for (double left = seconds; left > 0.0;) {
        if (multibody.solver.is_over_budget()) cuts_left_ = 0;
        while (cuts_left_ > 0 && strike()) --cuts_left_;
        if (multibody.solver.is_over_budget()) shortest_ = most(shortest_, 0.5 * seconds);
        const double wanted = choose_substep(left);
        double substep = wanted;
        while (substep > trusted) substep *= 0.5;
        while (!converge(substep, substep < 1.5 * shortest_ || multibody.solver.is_over_budget()))
            substep *= 0.5;
        trusted = substep < wanted ? 2.0 * substep : unbounded;
        left = left - substep < tolerance::instant * seconds ? 0.0 : left - substep;
        finish_positions(substep);
        if (left == 0.0) projection_.run(multibody, seconds);
        solve_velocities(substep);
    }
}

}  // namespace carom::detail
