#pragma once

#include <optional>
#include <string>

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// What a puzzle still lacks, in words; nothing if it is ready, or is no puzzle.
std::optional<std::string> puzzle_fault(const Context& context, const sandbox::Scene& scene);

/// Each of these hands the scene over, or says why it cannot.
void share_scene(Context& context, const Workspace& work);
void export_scene(Context& context, const Workspace& work);

}  // namespace carom::ui::scene_editor
