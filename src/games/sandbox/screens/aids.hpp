#pragma once

/// What is drawn of a scene's motion and forces.

#include "games/sandbox/screens/stage.hpp"
#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// Tracers and strobe images, which lie behind the bodies.
void draw_trails(const Shot& shot, const Workspace& work);

/// The arrows and contact points that are switched on. Those of the selection are labelled and, with none,
/// those of a scene of very few bodies.
void draw_arrows(Context& context, const Shot& shot, const Workspace& work);

}  // namespace carom::ui::scene_editor
