#pragma once

#include "games/sandbox/rules/scene.hpp"
#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// Fits a still picture of a scene into a box.
void draw_thumbnail(Context& context, const sandbox::Scene& scene, const Aabb& box);

}  // namespace carom::ui::scene_editor
