#pragma once

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Draws the scene as it stands: bodies, joints, the selection, the grip and the aids that are on.
void draw_scene(Context& context, const Workspace& work);

/// Throws sparks, with a crack, where joints have broken.
void show_breaks(Context& context, Workspace& work, const sandbox::Events& events);

}  // namespace carom::ui::scene_editor
