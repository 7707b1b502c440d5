#pragma once

// A joint breaks within the solve that overloads it, which is then done again without the joint. So it does
// not first stop the blow that breaks it, and the joints that it was loading are spared.

#include "joints/multibody.hpp"

namespace carom::detail {

/// With no constraints yet.
Breakable breakable_of(const Joint& joint, Index index);

/// Breaks the joint that is most overloaded, or in later rounds several. `unrecorded` says that the rows'
/// impulses are yet to be added to the constraints' sums. Returns whether to solve again.
bool break_overloaded(Multibody& multibody, int round, bool unrecorded);

/// Makes the constraints of the broken joints hold nothing.
void release_broken(Multibody& multibody);

/// Calls `solve`, and again from the same start for as long as that breaks joints.
template <class Solve>
void solve_with_breaking(Multibody& multibody, const Solve& solve) {
    if (multibody.breakables.empty()) return solve();
    multibody.unsolved_nodes = multibody.nodes;
    multibody.unsolved_constraints = multibody.constraints;
    for (int round = 0;; ++round) {
        release_broken(multibody);
        solve();
        if (!break_overloaded(multibody, round, false)) return;
        multibody.nodes = multibody.unsolved_nodes;
        multibody.constraints = multibody.unsolved_constraints;
    }
}

/// Lists a joint in `State::broken_joints` if it has newly broken. It holds nothing for the rest of the step,
/// and is destroyed at its end.
void report_break(State& state, const Breakable& breakable);

}  // namespace carom::detail
