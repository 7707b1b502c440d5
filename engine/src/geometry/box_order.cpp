// The boxes are sorted once along each axis. Splitting at the median of one list then only partitions the
// other.

#include "geometry/box_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <numeric>

#include "simd/index.hpp"

namespace carom::detail {
namespace {

constexpr std::array<float Vec2::*, 2> axes{&Vec2::x, &Vec2::y};

}  // namespace

/// A radix sort by the top three bytes of each centre, which is fine enough for a tree.
void BoxOrder::sort_along(std::size_t axis) {
    std::vector<std::uint32_t>& keys = ranks_[axis];
    std::vector<std::uint32_t>& list = lists_[axis];
    std::array<std::array<std::uint32_t, 256>, 3> starts{};
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        // With these bits turned over, floats sort as whole numbers do.
        const auto bits = std::bit_cast<std::uint32_t>(boxes[i].centre().*axes[axis]);
        keys[i] = (bits ^ ((0U - (bits >> 31U)) | 0x80000000U)) >> 8U;
        list[i] = i;
        for (unsigned byte = 0; byte < starts.size(); ++byte) ++starts[byte][keys[i] >> (8 * byte) & 0xffU];
    }
    for (unsigned byte = 0; byte < starts.size(); ++byte) {
        std::array<std::uint32_t, 256>& next = starts[byte];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const std::uint32_t box : list) spare_[next[keys[box] >> (8 * byte) & 0xffU]++] = box;
        list.swap(spare_);
    }
    for (std::uint32_t rank = 0; rank < list.size(); ++rank) ranks_[axis][list[rank]] = rank;
}

/// At the median of the longer side, rounded so that every node but the last is full.
void BoxOrder::split(std::size_t first, std::size_t count, std::uint32_t width) {
    if (count <= width) return;
    const auto extent = [&](std::size_t axis) {
        return boxes[lists_[axis][first + count - 1]].centre() - boxes[lists_[axis][first]].centre();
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
    split(first, half, width);
    split(first + half, count - half, width);
}

const std::vector<std::uint32_t>& BoxOrder::find(std::uint32_t width) {
    for (std::vector<std::uint32_t>* list :
         {&lists_.front(), &lists_.back(), &ranks_.front(), &ranks_.back(), &spare_})
        resize_tightly(*list, boxes.size());
    sort_along(0);
    sort_along(1);
    split(0, boxes.size(), width);
    return lists_[0];
}

}  // namespace carom::detail
