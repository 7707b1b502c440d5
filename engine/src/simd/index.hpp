#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace carom::detail {

/// A build for size, such as the npm package, leaves out some ways of getting the same bits sooner.
#ifdef __OPTIMIZE_SIZE__
inline constexpr bool built_for_size = true;
#else
inline constexpr bool built_for_size = false;
#endif

/// A place in an array. It is as wide as a float, so that a vector lane can hold one.
using Index = std::uint32_t;
inline constexpr Index no_index = std::numeric_limits<Index>::max();

template <class Item>
Index count_of(const std::vector<Item>& items) {
    return static_cast<Index>(items.size());
}

/// Makes room in steps of an eighth, not by doubling, for the arrays that hold most of a world's memory.
template <class Item>
void make_room(std::vector<Item>& items, std::size_t count) {
    if (count > items.capacity()) items.reserve(count + count / 8 + 8);
}

template <class Item>
void resize_tightly(std::vector<Item>& items, std::size_t count) {
    make_room(items, count);
    items.resize(count);
}

/// Empties a list. If it is large and once held far more, as one of events has after a pile landed, its room
/// goes too.
template <class Item>
void trim(std::vector<Item>& items) {
    constexpr std::size_t kept_bytes = 16384;
    if (items.capacity() * sizeof(Item) > kept_bytes && items.capacity() > 8 * items.size())
        items = std::vector<Item>{};
    items.clear();
}

}  // namespace carom::detail
