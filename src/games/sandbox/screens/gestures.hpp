#pragma once

/// The tools that only the Sandbox has. Each starts from a press, as in `Surface::start_gesture`.

#include <memory>

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// It does whatever can be done with what is under it: throw it, pose it, carry it, or pan past nothing.
std::unique_ptr<Gesture> hand(Context& context, Workspace& work, Vec2 point, float reach);
std::unique_ptr<Gesture> pouring(Context& context, Workspace& work, Vec2 point, float reach);
/// For a scene that may not be changed: it selects at once, and leaves the drag to pan.
std::unique_ptr<Gesture> pointing(Workspace& work, Vec2 point, float reach);

}  // namespace carom::ui::scene_editor
