#pragma once

#include <vector>

#include "solver/system.hpp"

namespace carom::detail {

/// The primal-dual interior point method. Every impulse starts well inside its bounds, and all near the
/// answer together, so it takes a dozen or two factorings however many contacts change and however redundant
/// they are.
class InteriorPoint {
public:
    /// Returns false if it did not converge, as it may not where friction jams. The impulses are then still
    /// within their bounds, but do not match the changes of velocity.
    bool solve(System& system, int most_rounds, int& factorings);

private:
    /// A finite bound of a row. In the answer either it is reached, or it has no multiplier.
    struct Bound {
        double slack = 0.0;       ///< An impulse. 0 if there is no such bound.
        double multiplier = 0.0;  ///< A rate.
        double slack_step = 0.0;
        double multiplier_step = 0.0;

        double per_slack = 0.0;  ///< Its reciprocal, or 0.

        void set_slack(double value) {
            slack = value;
            per_slack = value > 0.0 ? 1.0 / value : 0.0;
        }
        double stiffness() const { return multiplier * per_slack; }
        double barrier(double aim) const { return aim * per_slack; }
    };

    struct Progress {
        Bound lower, upper;
        double mass = 0.0;      ///< 0 if the row is off.
        double response = 0.0;  ///< The reciprocals of that and of the row's stiffness.
        double compliance = 0.0;
        double weight = 0.0;
        double residual = 0.0;
        double step = 0.0;
        double bound_step = 0.0;  ///< Of friction.
    };

    void begin(System& system);
    double mean_gap() const;
    void find_step(System& system, double aim);
    double longest_step(double aim);
    double take_step(System& system, double share);
    void finish(System& system) const;

    std::vector<Progress> progress_;
    double speed_ = 0.0;
};

}  // namespace carom::detail
