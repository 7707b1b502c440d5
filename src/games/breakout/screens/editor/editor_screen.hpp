#pragma once

#include "games/breakout/screens/editor/project.hpp"
#include "ui/screen.hpp"

namespace carom::ui::editor {

/// The drawing board.
ScreenPtr editor_screen(Project project);

}  // namespace carom::ui::editor
