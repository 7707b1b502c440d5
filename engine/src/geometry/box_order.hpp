#pragma once

#include <cstdint>
#include <vector>

#include <carom/math.hpp>

namespace carom::detail {

/// The numbers of the boxes, in an order for the leaves of a tree that has `width` to a node. It splits them
/// as `BoxTree::rebuild` does. That works in place and is quick on boxes that are nearly in order; this takes
/// more memory, and has no branch that boxes in no order would mispredict.
std::vector<std::uint32_t> order_for_tree(const std::vector<Aabb>& boxes, std::uint32_t width);

}  // namespace carom::detail
