#pragma once

#include "command/game_commands.hpp"

namespace carom::cli {

/// Plays the puzzle that the launch names or, with no level, each of the pack until one is not won.
io::Result<Autoplayed> autoplay_puzzles(const Launch& launch, double max_seconds, bool record);

}  // namespace carom::cli
