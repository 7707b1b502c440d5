// The boxes are sorted once along each axis. Splitting at the median of one list then only partitions the
// other.

#include "geometry/box_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <numeric>

namespace carom::detail {
namespace {

/// A radix sort by the top three bytes of each centre, which is fine enough for a tree.
std::vector<std::uint32_t> sorted_along(const std::vector<Aabb>& boxes, float Vec2::* axis) {
    std::vector<std::uint64_t> keys(boxes.size());
    std::vector<std::uint64_t> spare(boxes.size());
    std::array<std::array<std::uint32_t, 256>, 3> starts{};
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        // With these bits turned over, floats sort as whole numbers do.
        auto bits = std::bit_cast<std::uint32_t>(boxes[i].centre().*axis);
        bits ^= (0U - (bits >> 31U)) | 0x80000000U;
        keys[i] = std::uint64_t{bits} << 32U | i;
        ++starts[0][bits >> 8U & 0xffU];
        ++starts[1][bits >> 16U & 0xffU];
        ++starts[2][bits >> 24U];
    }
    for (unsigned byte = 0; byte < starts.size(); ++byte) {
        std::array<std::uint32_t, 256>& next = starts[byte];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const std::uint64_t key : keys) spare[next[key >> (40 + 8 * byte) & 0xffU]++] = key;
        keys.swap(spare);
    }
    return {keys.begin(), keys.end()};
}

class MedianSplitter {
public:
    MedianSplitter(const std::vector<Aabb>& boxes, std::uint32_t width)
        : boxes_(boxes),
          width_(width),
          lists_{sorted_along(boxes, &Vec2::x), sorted_along(boxes, &Vec2::y)},
          ranks_{lists_},
          spare_(boxes.size()) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            for (std::uint32_t rank = 0; rank < boxes.size(); ++rank) ranks_[axis][lists_[axis][rank]] = rank;
        }
    }

    void split(std::size_t first, std::size_t count) {
        if (count <= width_) return;
        const auto extent = [&](std::size_t axis) {
            return boxes_[lists_[axis][first + count - 1]].centre() - boxes_[lists_[axis][first]].centre();
        };
        const std::size_t axis = extent(0).x >= extent(1).y ? 0 : 1;
        const std::size_t half = std::bit_ceil(count) / 2;
        const std::uint32_t* ranks = ranks_[axis].data();
        const std::uint32_t median = ranks[lists_[axis][first + half]];
        std::uint32_t* other = &lists_[1 - axis][first];
        std::uint32_t* later = spare_.data();
        for (std::size_t i = 0, earlier = 0; i < count; ++i) {
            const std::uint32_t box = other[i];
            other[earlier] = later[i - earlier] = box;
            earlier += ranks[box] < median ? 1 : 0;
        }
        std::copy_n(later, count - half, other + half);
        split(first, half);
        split(first + half, count - half);
    }

    const std::vector<std::uint32_t>& order() const { return lists_[0]; }

private:
    const std::vector<Aabb>& boxes_;
    std::uint32_t width_;
    std::array<std::vector<std::uint32_t>, 2>
        lists_;  ///< By axis. Each range that is split is sorted in both.
    std::array<std::vector<std::uint32_t>, 2> ranks_;  ///< By axis and box.
    std::vector<std::uint32_t> spare_;
};

}  // namespace

std::vector<std::uint32_t> order_for_tree(const std::vector<Aabb>& boxes, std::uint32_t width) {
    MedianSplitter splitter{boxes, width};
    splitter.split(0, boxes.size());
    return splitter.order();
}

}  // namespace carom::detail
