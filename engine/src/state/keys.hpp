#pragma once

// Two indices packed so that they sort as one number, which leaves no ties for a sort to break.

#include <cstdint>
#include <span>
#include <vector>

#include "simd/index.hpp"

namespace carom::detail {

constexpr std::uint64_t key_of(Index high, Index low) {
    return std::uint64_t{high} << 32U | low;
}

constexpr Index high_of(std::uint64_t key) {
    return static_cast<Index>(key >> 32U);
}

constexpr Index low_of(std::uint64_t key) {
    return static_cast<Index>(key);
}

/// The same for two shapes either way round.
constexpr std::uint64_t pair_key(Index a, Index b) {
    return a > b ? key_of(a, b) : key_of(b, a);
}

/// For keys whose low indices are in order already. `spare` is working memory.
void sort_by_high(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare);

/// Calls `visit` with each run of sorted keys that have the same high index.
template <class Visit>
void for_each_run(std::span<const std::uint64_t> keys, const Visit& visit) {
    for (std::size_t begin = 0, end = 0; begin < keys.size(); begin = end) {
        while (end < keys.size() && high_of(keys[end]) == high_of(keys[begin])) ++end;
        visit(keys.subspan(begin, end - begin));
    }
}

}  // namespace carom::detail
