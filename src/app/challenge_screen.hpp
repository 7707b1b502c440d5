#pragma once

#include <memory>

#include "app/games.hpp"

namespace carom::ui {

/// What a run's link opens on: its score to beat, over its course. `match` watches the run in `link`.
ScreenPtr challenge_screen(Context& context, const Games& games, io::Source link,
                           std::unique_ptr<Match> match);

}  // namespace carom::ui
