#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/random.hpp"

namespace carom::replay {

/// A daily challenge's records carry this and the date in place of a difficulty.
inline constexpr std::string_view daily_prefix = "daily-";

/// The UTC date of a time in seconds since 1970, as "2026-12-25".
std::string utc_date(std::int64_t seconds);

/// What the records of the challenges of that day carry as their difficulty.
std::string daily_difficulty(std::int64_t now);

/// What the challenges of the UTC day of `now` are drawn from. It depends on nothing else.
Random daily_random(std::int64_t now);

}  // namespace carom::replay
