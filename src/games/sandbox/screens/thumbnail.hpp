#pragma once

#include "draw/draw_list.hpp"
#include "games/sandbox/rules/scene.hpp"

namespace carom::ui::scene_editor {

/// Fits a still picture of a scene into a box.
void draw_thumbnail(draw::DrawList& list, const sandbox::Scene& scene, const Aabb& box);

}  // namespace carom::ui::scene_editor
