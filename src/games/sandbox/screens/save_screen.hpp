#pragma once

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Names the scene, then saves, exports or shares it. `work` must lie beneath it in the stack.
ScreenPtr save_screen(Context& context, Workspace& work);

/// Copies a link that holds the scene, or says why it cannot.
void share_scene(Context& context, const Workspace& work);

}  // namespace carom::ui::scene_editor
