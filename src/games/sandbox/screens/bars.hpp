#pragma once

/// The buttons around the stage, and the keys.

#include "games/sandbox/screens/workspace.hpp"
#include "scene_editor/chrome.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {

/// To the gallery or, from a lesson, to wherever that was opened.
void leave(Context& context, const Workspace& work);

void top_bar(Context& context, Workspace& work, const Layout& layout);
void transport_bar(Context& context, Workspace& work, const Layout& layout);
/// The counts, gravity and step time above the scene, and the hint below it.
void draw_readout(Context& context, const Workspace& work, const Layout& layout);

/// The keys that have no button, and the actions that the player can bind, which come before all others.
void follow_shortcuts(Context& context, Workspace& work);

}  // namespace carom::ui::scene_editor
