#pragma once

#include <deque>
#include <string>

#include "games/sandbox/rules/readings.hpp"

namespace carom::sandbox {

/// A heading and a row for each body of each reading, as RFC 4180 has them. A reading that has no bodies gets
/// one row, of the totals. Bodies have their serial numbers, and the names that `view` gives
/// them.
std::string write_readings_csv(const std::deque<Reading>& readings, const View& view);

}  // namespace carom::sandbox
