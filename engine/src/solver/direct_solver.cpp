#include "solver/direct_solver.hpp"

#include <utility>

#include "geometry/tolerances.hpp"

namespace carom::detail {

void DirectSolver::begin_step(std::optional<std::uint32_t> work_limit) {
    work_left_ = work_limit ? *work_limit : unlimited;
}

void DirectSolver::analyse() {
    failures_ = factorings_ = 0;
    interior_work_ = 0;
    hurried_ = false;
    budget_ = tolerance::interior_budget;
    matrix.graph.reset(count_of(masses));
    for (Row& row : rows) {
        const bool both_move = masses[row.a].linear > 0.0 && masses[row.b].linear > 0.0;
        row.edge = both_move ? matrix.graph.connect(row.a, row.b) : no_index;
    }
    matrix.graph.run();
}

void DirectSolver::relax(int sweeps) {
    inverses_.clear();
    for (const Inertia& mass : masses) inverses_.push_back(mass.inverse());
    const auto apply = [this](const Row& row, double impulse) {
        velocities[row.a] += inverses_[row.a] * row.gradient.on_a() * impulse;
        velocities[row.b] += inverses_[row.b] * row.gradient.on_b() * impulse;
    };
    for (const Row& row : rows) apply(row, row.impulse - row.given);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (Row& row : rows) {
            if (row.normals > 0) row.lower = -(row.upper = friction_bound(row));
            if (row.lower == row.upper && row.impulse == row.lower) continue;
            const double excess =
                (row.rigid ? 0.0 : row.centre - row.impulse) - row.stiffness * (rate_of(row) - row.target);
            const double response = row.gradient.response(inverses_[row.a], inverses_[row.b]);
            const double impulse = row.clamped(row.impulse + excess / (1.0 + row.stiffness * response));
            apply(row, impulse - row.impulse);
            row.impulse = impulse;
        }
    }
}

/// Cuts the impulses back to as much of them as does no work, and leaves what they do in `changes`.
void DirectSolver::temper() {
    step.assign(masses.size(), {});
    double gain = 0.0;
    for (const Row& row : rows) {
        push(row, row.impulse - row.given);
        gain -= (row.impulse - row.given) * (rate_of(row) - row.target);
    }
    double cost = 0.0;
    for (std::size_t i = 0; i < masses.size(); ++i) {
        changes[i] = masses[i].inverse() * step[i];
        cost += dot(step[i], changes[i]);
    }
    const double share = !(gain > 0.0 && cost < unbounded) ? 0.0 : gain >= cost ? 1.0 : gain / cost;
    for (Row& row : rows)
        row.impulse = share > 0.0 ? row.given + share * (row.impulse - row.given) : row.given;
    for (Twist& change : changes) change = share > 0.0 ? change * share : Twist{};
}

void DirectSolver::fall_back() {
    ++failures_;
    temper();
    changes = velocities;
    relax(hurried_ || is_hurried() ? tolerance::hurried_sweeps : tolerance::fallback_sweeps);
    velocities = changes;
    temper();
}

void DirectSolver::solve() {
    centres_.clear();
    for (Row& row : rows) {
        if (row.rigid) row.centre = within(row.impulse, row.max_centre);
        centres_.push_back(row.centre);
    }
    const auto size = static_cast<std::int64_t>(rows.size());
    int before = factorings_;
    const bool solved = active_set_.solve(*this, factorings_);
    work_left_ -= (factorings_ - before + tolerance::factorings_to_set_up) * size;
    if (hurried_) interior_work_ += static_cast<std::uint64_t>(factorings_ - before) * rows.size();
    if (solved) {
        for (Row& row : rows) row.impulse = row.clamped(row.impulse);
    } else {
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i].centre = centres_[i];
        before = factorings_;
        work_left_ -= tolerance::factorings_of_failure * size;
        // A solve that starts within the limit may pass it by as much as most solves take.
        const auto rounds = static_cast<int>(
            least<std::int64_t>(most<std::int64_t>(work_left_ / size, tolerance::max_interior_rounds / 2),
                                tolerance::max_interior_rounds));
        const bool converged =
            !hurried_ && !is_hurried() && interior_point_.solve(*this, rounds, factorings_);
        work_left_ -= (factorings_ - before) * size;
        if (!converged) fall_back();
        interior_work_ += static_cast<std::uint64_t>(factorings_ - before) * rows.size();
    }
    for (std::size_t i = 0; i < masses.size(); ++i) velocities[i] += changes[i];
}

}  // namespace carom::detail
