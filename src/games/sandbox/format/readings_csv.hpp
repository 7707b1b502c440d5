#pragma once

#include <string>

#include "games/sandbox/rules/chart.hpp"

namespace carom::sandbox {

/// A heading and a row for each body of each reading, as RFC 4180 has them. A reading that has no bodies gets
/// one row, of the totals. Bodies have their serial numbers, and the names that `view` gives
/// them.
std::string write_readings_csv(const Readings& readings, const View& view);

/// A row for each point of each series, under the titles of the axes.
std::string write_chart_csv(const Chart& chart);

}  // namespace carom::sandbox
