#pragma once

#include "games/breakout/rules/state.hpp"
#include "io/scores.hpp"

namespace carom::breakout {

/// What a run with this setup is compared with.
io::Course course_of(const Setup& setup);

/// Of a replay or save. It is quick: it unpacks no track.
io::Result<Setup> read_setup(const io::Source& run);

}  // namespace carom::breakout
