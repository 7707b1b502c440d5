#pragma once

#include <string>

#include "games/sandbox/screens/stage.hpp"
#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// What it reads at the present moment, with units.
std::string reading_of(const Workspace& work, const sandbox::Instrument& instrument);

void draw_instruments(Context& context, const Shot& shot, const Workspace& work);

}  // namespace carom::ui::scene_editor
