#include "solver/interior_point.hpp"

#include "geometry/tolerances.hpp"

namespace carom::detail {

void InteriorPoint::begin(System& system) {
    progress_.assign(system.rows.size(), {});
    system.changes.assign(system.masses.size(), {});
    speed_ = tolerance::min_bounce_speed;
    for (std::size_t i = 0; i < progress_.size(); ++i) {
        const Row& row = system.rows[i];
        if (!row.is_on() && (row.normals == 0 || row.stiffness == 0.0)) continue;
        progress_[i].response = system.response(row);
        progress_[i].mass = 1.0 / progress_[i].response;
        progress_[i].compliance = 1.0 / row.stiffness;
        const double error = system.rate_of(row) - row.target;
        if (row.rigid) speed_ = most(speed_, row.lower == 0.0 ? -error : magnitude(error));
    }
    for (std::size_t i = 0; i < progress_.size(); ++i) {
        Row& row = system.rows[i];
        Progress& at = progress_[i];
        if (row.normals > 0) row.lower = -(row.upper = system.friction_bound(row));
        if (!row.is_on()) {
            at.mass = 0.0;
            row.impulse = row.clamped(row.centre);
            continue;
        }
        const double inset = least(at.mass * speed_, 0.5 * (row.upper - row.lower));
        row.impulse = least(most(row.normals > 0 ? 0.0 : row.centre, row.lower + inset), row.upper - inset);
        const auto bound_at = [&](double slack) {
            Bound bound;
            if (slack == unbounded) return bound;
            bound.set_slack(most(slack, inset));
            bound.multiplier = at.mass * speed_ * speed_ * bound.per_slack;
            return bound;
        };
        at.lower = bound_at(row.impulse - row.lower);
        at.upper = bound_at(row.upper - row.impulse);
    }
}

/// How far from complementary the bounds are, as a squared speed.
double InteriorPoint::mean_gap() const {
    double sum = 0.0;
    double count = 0.0;
    for (const Progress& at : progress_) {
        sum += (at.lower.slack * at.lower.multiplier + at.upper.slack * at.upper.multiplier) * at.response;
        count += (at.lower.slack > 0.0 ? 1.0 : 0.0) + (at.upper.slack > 0.0 ? 1.0 : 0.0);
    }
    return count > 0.0 ? sum / count : 0.0;
}

/// Newton's step toward the given gap. That friction's bounds move with the normal impulses would make the
/// matrix unsymmetric, so it is brought in by solving again.
void InteriorPoint::find_step(System& system, double aim) {
    system.factor([&](Index i) {
        const Row& row = system.rows[i];
        Progress& at = progress_[i];
        at.bound_step = 0.0;
        if (at.mass == 0.0) return 0.0;
        const double error = system.rate_of(row) + system.rate_of(row, system.changes) - row.target +
                             (row.impulse - row.centre) * at.compliance;
        at.residual = at.lower.barrier(aim * at.mass) - at.upper.barrier(aim * at.mass) - error;
        return at.weight = 1.0 / (at.compliance + at.lower.stiffness() + at.upper.stiffness());
    });
    const auto pull = [](const Progress& at) {
        return at.weight * (at.residual + (at.upper.stiffness() - at.lower.stiffness()) * at.bound_step);
    };
    for (int pass = 0; pass < tolerance::friction_passes; ++pass) {
        system.find_step([&](Index i) { return system.rows[i].impulse + pull(progress_[i]); });
        for (std::size_t i = 0; i < progress_.size(); ++i) {
            const Row& row = system.rows[i];
            Progress& at = progress_[i];
            if (at.mass == 0.0) continue;
            if (row.least_bound == 0.0)
                at.bound_step = System::coulomb(row, [this](Index normal) { return progress_[normal].step; });
            at.step = pull(at) - at.weight * system.rate_of(row, system.step);
        }
    }
}

/// The share of the step that keeps every slack and multiplier positive.
double InteriorPoint::longest_step(double aim) {
    double shrink = 0.0;
    for (Progress& at : progress_) {
        at.lower.slack_step = at.bound_step + at.step;
        at.upper.slack_step = at.bound_step - at.step;
        for (Bound* bound : {&at.lower, &at.upper}) {
            if (bound->slack == 0.0) continue;
            bound->multiplier_step =
                bound->barrier(aim * at.mass) - bound->stiffness() * bound->slack_step - bound->multiplier;
            shrink = most(shrink, most(-bound->slack_step * bound->per_slack,
                                       -bound->multiplier_step / bound->multiplier));
        }
    }
    return shrink > tolerance::step_to_bound ? tolerance::step_to_bound / shrink : 1.0;
}

/// Returns the greatest change of a row's rate that the whole step would have made.
double InteriorPoint::take_step(System& system, double share) {
    for (std::size_t i = 0; i < system.step.size(); ++i) system.changes[i] += system.step[i] * share;
    double moved = 0.0;
    for (std::size_t i = 0; i < progress_.size(); ++i) {
        Progress& at = progress_[i];
        if (at.mass == 0.0) continue;
        system.rows[i].impulse += at.step * share;
        moved = most(moved, magnitude(system.rate_of(system.rows[i], system.step)));
        for (Bound* bound : {&at.lower, &at.upper}) {
            if (bound->slack == 0.0) continue;
            bound->set_slack(bound->slack + bound->slack_step * share);
            bound->multiplier += bound->multiplier_step * share;
        }
    }
    return moved;
}

/// Puts each impulse that is all but at a bound exactly there.
void InteriorPoint::finish(System& system) const {
    for (std::size_t i = 0; i < progress_.size(); ++i) {
        Row& row = system.rows[i];
        const Progress& at = progress_[i];
        if (at.mass == 0.0) continue;
        if (row.normals > 0 && row.least_bound == 0.0) row.lower = -(row.upper = system.friction_bound(row));
        if (at.lower.stiffness() * at.mass > 1.0) row.impulse = row.lower;
        if (at.upper.stiffness() * at.mass > most(at.lower.stiffness() * at.mass, 1.0))
            row.impulse = row.upper;
    }
}

bool InteriorPoint::solve(System& system, int most_rounds, int& factorings) {
    begin(system);
    double share = 0.5;
    bool converged = false;
    for (int round = 0; round < most_rounds && !converged; ++round) {
        ++factorings;
        const double accuracy = tolerance::interior_accuracy * speed_;
        const double enough =
            round < tolerance::max_interior_rounds / 2 ? accuracy : tolerance::stalled_accuracy * speed_;
        // The further the last step got, the bolder the next.
        const double aim = most(mean_gap() * most((1.0 - share) * (1.0 - share), tolerance::boldest_aim),
                                0.1 * accuracy * accuracy);
        find_step(system, aim);
        share = longest_step(aim);
        const double moved = take_step(system, share);
        converged = moved <= 10.0 * enough && mean_gap() <= enough * enough;
    }
    finish(system);
    return converged;
}

}  // namespace carom::detail
