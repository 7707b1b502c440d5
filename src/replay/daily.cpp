#include "replay/daily.hpp"

#include <chrono>

#include <fmt/format.h>

namespace carom::replay {
namespace {

std::chrono::sys_days day_of(std::int64_t seconds) {
    return std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds(std::chrono::seconds(seconds)));
}

}  // namespace

std::string utc_date(std::int64_t seconds) {
    const std::chrono::year_month_day date(day_of(seconds));
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string daily_difficulty(std::int64_t now) {
    return std::string(daily_prefix) + utc_date(now);
}

Random daily_random(std::int64_t now) {
    return Random(static_cast<std::uint64_t>(day_of(now).time_since_epoch().count()));
}

}  // namespace carom::replay
