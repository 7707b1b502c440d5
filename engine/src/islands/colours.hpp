#pragma once

// No two constraints of a colour share a dynamic body, so a colour can be solved in any order: across
// vector lanes and threads, with the same result. Constraints with a body that is not dynamic come after
// the others of their body, which gives walls the last word in every pass: nothing can be pressed through
// one.

#include <cstdint>

namespace carom::detail {

inline constexpr int colours = 32;
inline constexpr int last_loose_colour = 23;

/// Each of these takes whatever is left, and is solved one constraint at a time.
constexpr bool is_overflow(int colour) {
    return colour == last_loose_colour || colour == colours - 1;
}

/// A colour has two groups: one for the cheap kernel, and one for the general.
inline constexpr int groups_in_tier = 2 * colours;

constexpr std::uint8_t group_of(int colour, bool general) {
    return static_cast<std::uint8_t>(2 * colour + (general ? 1 : 0));
}

}  // namespace carom::detail
