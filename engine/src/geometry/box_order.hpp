#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <carom/math.hpp>

namespace carom::detail {

/// Orders boxes for the leaves of a tree, with no branch that boxes in no order would mispredict.
class BoxOrder {
public:
    std::vector<Aabb> boxes;

    /// The numbers of the boxes, for a tree that has `width` to a node.
    const std::vector<std::uint32_t>& find(std::uint32_t width);

private:
    void sort_along(std::size_t axis);
    void split(std::size_t first, std::size_t count, std::uint32_t width);

    std::array<std::vector<std::uint32_t>, 2>
        lists_;  ///< By axis. Each range that is split is sorted in both.
    std::array<std::vector<std::uint32_t>, 2> ranks_;  ///< By axis and box.
    std::vector<std::uint32_t> spare_;
};

}  // namespace carom::detail
