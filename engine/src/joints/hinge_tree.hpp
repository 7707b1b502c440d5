#pragma once

// Hinges that close no loop, as the links that the tree kernel takes.

#include <span>

#include "state/kernels.hpp"
#include "state/state.hpp"

namespace carom::detail {

struct HingeTree {
    Index body = 0;           ///< It is built from here.
    Index anchor = no_index;  ///< The one joint to a body that is not dynamic, if any.
    Index first_link = 0;
    TreeShape shape;
    bool gapes = false;   ///< See `tolerance::tree_opening`.
    Index branching = 0;  ///< A hash of its links' parents.
};

/// Whether a tree could take the joint.
bool suits_hinge_tree(const State& state, const Joint& joint);

/// Fills in the links, of which the tree must know the number. Returns whether substeps of the given length
/// would be sound for it.
bool build_tree(const State& state, HingeTree& tree, std::span<Link> links, float substep);

/// Stores the forces that the next step starts from, and those that the joints report.
void report_tree(State& state, std::span<const Link> links, float seconds);

}  // namespace carom::detail
