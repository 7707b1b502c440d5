#pragma once

/// The points by which instruments, and the goals of a puzzle that is being made, are dragged.

#include <memory>

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Null if there is none within reach of the point.
std::unique_ptr<Gesture> drag_handle(Workspace& work, Vec2 point, float reach);

/// `at` is in interface units.
void draw_handle(draw::DrawList& list, Vec2 at, Colour colour);
void draw_goal_handles(Context& context, const Workspace& work);

}  // namespace carom::ui::scene_editor
