#pragma once

#include "impacts/event_loop.hpp"
#include "world/widths.hpp"

namespace carom::detail {

/// The working memory of all the phases.
struct Workspace {
    Scratch scratch{.kernels = usable_kernels().back()};
    Islands islands;
    Impacts impacts;
    Workers workers;
    Index serial_at_trim = 0;  ///< `State::next_serial`, when room was last given back.
};

void advance(State& state, Workspace& workspace, float seconds);

}  // namespace carom::detail
