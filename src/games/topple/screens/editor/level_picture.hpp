#pragma once

/// A level at rest, in the game's look, and the editor's marks on it.

#include <cstddef>
#include <optional>
#include <vector>

#include "games/topple/rules/level.hpp"
#include "scene_editor/camera.hpp"
#include "ui/context.hpp"

namespace carom::ui::level_editor {

inline constexpr Colour editor_accent = theme::amber;

/// The backdrop with its down line and tray, and the building site with a grid of this pitch, if it is not 0.
void draw_site(Context& context, const scene_editor::Camera& camera, const topple::Level& level, float pitch);
/// Only if the name fits in `room`.
void name_down_line(Context& context, const scene_editor::Camera& camera, const Aabb& room);
void draw_parts(Context& context, const scene_editor::Camera& camera, const topple::Level& level);
/// A joint that is not yet one of the level's.
void draw_loose_joint(Context& context, const scene_editor::Camera& camera, const topple::Joint& joint);

void mark_selection(Context& context, const scene_editor::Camera& camera, const topple::Level& level,
                    const std::vector<std::size_t>& pieces, std::optional<std::size_t> joint);
void mark_faults(Context& context, const scene_editor::Camera& camera, const topple::Level& level,
                 const std::vector<std::size_t>& pieces, Colour colour);

/// A piece of the material, `size` units across.
void draw_sample(Context& context, topple::Material material, Vec2 centre, float size);

}  // namespace carom::ui::level_editor
