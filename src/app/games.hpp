#pragma once

#include <string_view>
#include <vector>

#include "shell/game_entry.hpp"

namespace carom::ui {

/// In the order of the title screen. Pages keep a reference to the app's, which outlives them.
using Games = std::vector<GameEntry>;

/// Those of games.inc.
const Games& game_entries();

/// Null if there is none, as for a record that a release with more games has left.
const GameEntry* find_game(const Games& games, std::string_view name);
io::WorkFolders work_folders(const Games& games);

}  // namespace carom::ui
