#pragma once

/// What the editor says of the level, in words.

#include "games/topple/screens/editor/findings.hpp"
#include "games/topple/screens/editor/judging.hpp"
#include "games/topple/screens/editor/workspace.hpp"
#include "scene_editor/layout.hpp"

namespace carom::ui::level_editor {

/// Above the field, the counts and whether it stands. Below it, the gravest fault or else help on the tool.
void draw_status(Context& context, const Workspace& work, const Findings& findings,
                 const scene_editor::Layout& layout);

/// The autopilots' results so far, on a card at the foot of the stage.
void draw_judging(Context& context, const Judging& judging, const scene_editor::Layout& layout);

}  // namespace carom::ui::level_editor
