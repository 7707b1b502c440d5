#pragma once

// The part of a snapshot that lets a world go on bit for bit: sleep, pairs, warm starts, events and the edits
// that wait for the next step. Only the same `cache_revision` can read it.
//
// Shapes are numbered afresh: the living by body, and then the destroyed ones whose pairs the next step will
// end. Vacant pairs are left out, and so is the order of the tree. No result depends on any of these.

#include "snapshot/frame.hpp"
#include "state/state.hpp"

namespace carom::detail::snapshot {

void write_caches(Output& output, const State& state);

/// Each of these completes what `read_named_part` began.
void read_caches(Input& input, State& state);
/// As if every body and joint had just been made.
void start_afresh(State& state);

}  // namespace carom::detail::snapshot
