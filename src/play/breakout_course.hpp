#pragma once

#include "formats/scores.hpp"
#include "games/breakout/state.hpp"

namespace carom::play {

/// What a run with this setup is compared with.
formats::Course breakout_course(const breakout::Setup& setup);

/// Of a replay or save. It is quick: it unpacks no track.
formats::Result<breakout::Setup> read_breakout_setup(const formats::Source& run);

}  // namespace carom::play
