#pragma once

#include "games/sandbox/format/collections.hpp"
#include "ui/screen.hpp"

namespace carom::ui::scene_editor {

/// The lessons or the puzzles, as cards.
ScreenPtr collection_screen(const sandbox::Collection& collection);

}  // namespace carom::ui::scene_editor
