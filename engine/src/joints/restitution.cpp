// Poisson's law: find the impulses that would stop every approach, and give those that bounce (1 + e) times
// theirs. Only constraints that approach may bounce; one that this sets approaching has an impact of its own
// next. So a symmetric break stays symmetric and Newton's cradle works, as in "Reflections on Simultaneous
// Impact" by Smith, Kaufman, Vouga, Tamstorf and Grinspun.

#include "joints/restitution.hpp"

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

void set_compression_row(Multibody& multibody, Index index, double motor_seconds) {
    const Constraint& of = multibody.constraints[index];
    Row& row = multibody.solver.rows[index];
    const Measurement now = multibody.measure(of);
    const double rate = multibody.rate(of, now.gradient);
    row.gradient = now.gradient;
    row.given = row.impulse = 0.0;
    const bool closed =
        of.struck || (now.value <= tolerance::closed_gap * of.size && (of.restitution == 0.0 || rate < 0.0));
    if (of.law == Law::spring || of.is_aid() || (of.law == Law::inequality && !closed))
        return row.switch_off();
    multibody.make_rigid(index,
                         of.law == Law::motor      ? rate
                         : of.law == Law::friction ? of.speed
                                                   : 0.0,
                         motor_seconds);
    if (of.law != Law::motor) return;
    // A motor does not resist what brings it nearer to its speed.
    const double margin = tolerance::friction_accuracy * magnitude(of.speed) + tolerance::min_bounce_speed;
    if (rate < of.speed - margin) row.lower = 0.0;
    if (rate > of.speed + margin) row.upper = 0.0;
}

}  // namespace

void resolve_impact(Multibody& multibody, double motor_seconds) {
    DirectSolver& solver = multibody.solver;
    multibody.load_nodes();
    for (Index i = 0; i < solver.rows.size(); ++i) set_compression_row(multibody, i, motor_seconds);
    solver.solve();

    // The energy gained is constant + linear s + quadratic s², for the share s of the rebound.
    double constant = 0.0;
    bool rebounds = false;
    for (Index i = 0; i < solver.rows.size(); ++i) {
        const Constraint& of = multibody.constraints[i];
        Row& row = solver.rows[i];
        constant +=
            0.5 * row.impulse * (multibody.rate(of, row.gradient) + solver.rate_of(row) - 2.0 * row.target);
        row.given = row.impulse;
        multibody.record(i, row.impulse);
        if (of.law != Law::inequality || of.restitution == 0.0) continue;
        if (of.joint != no_index &&
            -multibody.rate(of, row.gradient) <= multibody.bounce_speed(of, row.gradient))
            continue;
        rebounds = rebounds || row.impulse > 0.0;
        row.switch_off();
        row.lower = row.upper = row.impulse = row.given * (1.0 + of.restitution);
    }
    for (std::size_t i = 0; i < multibody.nodes.size(); ++i)
        multibody.nodes[i].velocity = solver.velocities[i];
    if (!rebounds) return;

    solver.solve();
    double linear = 0.0;
    double quadratic = 0.0;
    for (Index i = 0; i < solver.rows.size(); ++i) {
        const Row& row = solver.rows[i];
        const double stopped = multibody.rate(multibody.constraints[i], row.gradient);
        linear += (row.impulse - row.given) * (stopped - row.target);
        quadratic += 0.5 * (row.impulse - row.given) * (solver.rate_of(row) - stopped);
    }
    // With friction or unequal restitutions the law can make energy, and then the rebound is cut short.
    double share = 1.0;
    if (quadratic > 0.0 && least(constant, 0.0) + linear + quadratic > 0.0)
        share = (root(linear * linear - 4.0 * quadratic * least(constant, 0.0)) - linear) / (2.0 * quadratic);
    for (Index i = 0; i < solver.rows.size(); ++i)
        multibody.record(i, share * (solver.rows[i].impulse - solver.rows[i].given));
    for (std::size_t i = 0; i < multibody.nodes.size(); ++i) {
        Twist& velocity = multibody.nodes[i].velocity;
        velocity += (solver.velocities[i] - velocity) * share;
    }
}

}  // namespace carom::detail
