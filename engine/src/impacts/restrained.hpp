#pragma once

// What an impact leaves to be done for bodies with a cap on their speed, or with floor friction.

#include "impacts/cluster.hpp"

namespace carom::detail {

/// Slows the bodies of an impact that was just met to their caps, but none so far that what struck it would
/// run into it. Bodies that are tied must not have been resumed yet.
void hold_speeds(const Step& step, const Cluster& cluster, Checkpoints& checkpoints, float now);

/// Fits friction and the cap to the rest of a path that has changed. `replayed` is whether a solver made it.
void restrain_path(const Step& step, Checkpoints& checkpoints, Index body, float now, bool replayed);

}  // namespace carom::detail
