#pragma once

#include "snapshot/frame.hpp"
#include "state/state.hpp"

namespace carom::detail::snapshot {

/// Checks what a step takes for granted of the caches. A checksum cannot vouch for that, since anyone can
/// work one out. Indices are in range already, and numbers finite.
void check_invariants(Reader& reader, const State& state);

}  // namespace carom::detail::snapshot
