#include "state/keys.hpp"

#include <array>
#include <numeric>

#include "simd/sort.hpp"

namespace carom::detail {

/// A radix sort, which mispredicts no branch.
void sort_by_high(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare) {
    constexpr std::size_t few_keys = 48;
    if (built_for_size || keys.size() <= few_keys) return sort_all(keys);
    std::uint64_t varying = 0;
    for (const std::uint64_t key : keys) varying |= key ^ keys[0];
    resize_tightly(spare, keys.size());
    for (unsigned shift = 32; shift < 64; shift += 8) {
        if ((varying >> shift & 0xffU) == 0) continue;
        std::array<Index, 256> next{};
        for (const std::uint64_t key : keys) ++next[key >> shift & 0xffU];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const std::uint64_t key : keys) spare[next[key >> shift & 0xffU]++] = key;
        keys.swap(spare);
    }
}

}  // namespace carom::detail
