#pragma once

#include <cstdint>
#include <vector>

#include <carom/world.hpp>

#include "snapshot/packing.hpp"
#include "state/state.hpp"

namespace carom::detail::snapshot {

std::vector<std::uint8_t> save_state(const State& state);

/// Fills a state that is new. After an error it is of no use.
Status load_state(Bytes bytes, State& state);

}  // namespace carom::detail::snapshot
