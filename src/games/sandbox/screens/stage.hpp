#pragma once

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Draws the scene as it stands: bodies, joints, the selection, the grip and the aids that are on.
void draw_scene(Context& context, const Workspace& work);

}  // namespace carom::ui::scene_editor
