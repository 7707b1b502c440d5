#pragma once

/// All that Topple's entry needs of the editor.

#include "shell/game_entry.hpp"

namespace carom::ui {

struct ShowOwnLevels {};

/// Gives the entry its files to open, its folders, and the editor's screens.
void add_level_editor(GameEntry& entry);
void add_level_editor_routes(Routes& routes);

}  // namespace carom::ui
