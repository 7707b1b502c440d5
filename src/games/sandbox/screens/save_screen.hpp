#pragma once

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Names the scene, then saves, exports or shares it. `work` must lie beneath it in the stack.
ScreenPtr save_screen(Context& context, Workspace& work);

}  // namespace carom::ui::scene_editor
