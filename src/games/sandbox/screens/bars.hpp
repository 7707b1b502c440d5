#pragma once

/// The buttons around the stage, and the keys that do the same.

#include "games/sandbox/screens/buttons.hpp"
#include "games/sandbox/screens/layout.hpp"
#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// The plates under the bars and the panel, out to the edges of the display.
void draw_chrome(Context& context, const Layout& layout);
void top_bar(Context& context, Workspace& work, const Layout& layout, Tip& tip);
void tool_bar(Context& context, Workspace& work, const Layout& layout, Tip& tip);
void transport_bar(Context& context, Workspace& work, const Layout& layout, Tip& tip);
/// The counts, gravity and step time above the scene, and the hint below it.
void draw_readout(Context& context, const Workspace& work, const Layout& layout);

void follow_shortcuts(Context& context, Workspace& work, const Layout& layout);

}  // namespace carom::ui::scene_editor
