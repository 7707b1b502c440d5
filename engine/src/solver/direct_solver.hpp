#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "geometry/tolerances.hpp"
#include "solver/active_set.hpp"
#include "solver/interior_point.hpp"

namespace carom::detail {

/// Finds the velocities and impulses of a system all at once, whatever its masses.
class DirectSolver : public System {
public:
    /// Starts the count of a step's work, which all its solves share.
    void begin_step(std::optional<std::uint32_t> work_limit);
    /// Reads which bodies the rows join. That must stay the same for the solves that follow.
    void analyse();
    /// Has those solves go as they do past the limit on work.
    void hurry() { hurried_ = true; }
    /// Lowers the work that they may do before `is_over_budget`.
    void set_budget(std::uint64_t work) { budget_ = work; }
    /// If neither method converges, this falls back on `relax`, makes sure that no energy came of it, and
    /// counts a failure.
    void solve();
    /// Projected Gauss-Seidel from the rows' impulses. It is never far out, and never exact.
    void relax(int sweeps);

    std::uint64_t work() const { return matrix.graph.work(); }
    /// Whether the step has spent the world's `work_limit`.
    bool is_hurried() const { return work_left_ < 0; }
    /// Whether that, or redundant contacts that make it slow, mean that the step should be got over with.
    bool is_over_budget() const { return is_hurried() || interior_work_ > budget_; }
    std::uint64_t interior_work() const { return interior_work_; }
    int failures() const { return failures_; }
    int factorings() const { return factorings_; }

private:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    void temper();
    void fall_back();

    ActiveSet active_set_;
    InteriorPoint interior_point_;
    std::vector<double> centres_;
    std::vector<Inertia> inverses_;
    bool hurried_ = false;
    std::uint64_t budget_ = tolerance::interior_budget;
    int failures_ = 0;  ///< All since `analyse`.
    int factorings_ = 0;
    std::uint64_t interior_work_ = 0;
    std::int64_t work_left_ = unlimited;  ///< In rows times factorings.
};

}  // namespace carom::detail
