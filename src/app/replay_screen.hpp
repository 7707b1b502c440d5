#pragma once

#include <memory>

#include "io/source.hpp"
#include "shell/match.hpp"

namespace carom::ui {

/// Plays a replay with a timeline. `match` has been opened from it, to watch.
ScreenPtr replay_screen(io::Source replay, std::unique_ptr<Match> match);

}  // namespace carom::ui
