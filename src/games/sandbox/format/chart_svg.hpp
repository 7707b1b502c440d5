#pragma once

#include <string>

#include "games/sandbox/rules/chart.hpp"

namespace carom::sandbox {

/// A picture of the chart for a page or a printer: dark on white, with its axes, legend and findings.
std::string write_chart_svg(const Chart& chart, const std::string& title);

}  // namespace carom::sandbox
