#pragma once

#include "impacts/agenda.hpp"
#include "islands/islands.hpp"

namespace carom::detail {

/// Gives the iterative solver's bodies their paths, and sums up every path for the agenda.
void trace_paths(const Step& step, Islands& islands, Agenda& agenda);
/// Moves each body to the end of its path.
void arrive(const Step& step, Islands& islands);

}  // namespace carom::detail
