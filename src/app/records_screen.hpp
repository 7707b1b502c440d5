#pragma once

#include "app/games.hpp"

namespace carom::ui {

/// The best on each course, with the way to all replays and to the backup.
ScreenPtr records_screen(const Games& games);
/// Unfinished, kept and recent runs.
ScreenPtr runs_screen(const Games& games);
/// Today's challenge in each game.
ScreenPtr daily_screen(const Games& games);

}  // namespace carom::ui
