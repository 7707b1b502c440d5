#pragma once

#include <memory>

#include "app/games.hpp"
#include "io/source.hpp"

namespace carom::ui {

/// Plays a replay with a timeline. `match` has been opened from it, to watch.
ScreenPtr replay_screen(const Games& games, io::Source replay, std::unique_ptr<Match> match);

}  // namespace carom::ui
