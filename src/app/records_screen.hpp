#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// The best on each course, with the way to all replays and to the backup.
ScreenPtr records_screen();
/// Unfinished, kept and recent runs.
ScreenPtr runs_screen();
/// Today's challenge in each game.
ScreenPtr daily_screen();

}  // namespace carom::ui
