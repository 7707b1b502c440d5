#pragma once

/// The pages that lead to the editor.

#include "games/topple/format/own_levels.hpp"
#include "ui/context.hpp"

namespace carom::ui::level_editor {

/// "My levels": the drafts and saved levels, and the ways to start another.
ScreenPtr own_levels_page();
/// The built-in levels, of which the player picks one to copy.
ScreenPtr starting_points_page();
/// One level, to play, edit, keep, share or delete.
ScreenPtr level_page(topple::LevelDocument document);

/// A shelf to build on.
topple::LevelDocument new_level(const Context& context);

}  // namespace carom::ui::level_editor
