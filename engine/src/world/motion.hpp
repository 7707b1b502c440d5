#pragma once

#include "islands/islands.hpp"

namespace carom::detail {

/// Gives the iterative solver's bodies their paths, sums up every path as a stride, and lists those that
/// strayed.
void trace_paths(const Step& step, Islands& islands);
/// Moves each body to the end of its path. Returns whether any has been at rest long enough to sleep.
bool arrive(const Step& step, Islands& islands);

}  // namespace carom::detail
