#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/launch.hpp"

namespace carom::replay {

/// A daily challenge's records carry this and the date in place of a difficulty.
inline constexpr std::string_view daily_prefix = "daily-";

/// The UTC date of a time in seconds since 1970, as "2026-12-25".
std::string utc_date(std::int64_t seconds);

/// The challenge of "breakout" or "balance" for the UTC day of `now`. It depends on nothing else.
Launch daily_launch(std::string_view game, std::int64_t now);

}  // namespace carom::replay
