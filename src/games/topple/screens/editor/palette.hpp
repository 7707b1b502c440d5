#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "games/topple/rules/materials.hpp"
#include "ui/button.hpp"

namespace carom::ui::level_editor {

std::string material_name(const Context& context, topple::Material material);

/// A button that shows a material as it looks in play, and under that its name if the box is tall enough.
bool material_button(Context& context, const Aabb& box, topple::Material material, Button spec);

/// All the materials in rows that fill `box`. Returns the one that the player has just chosen.
std::optional<topple::Material> material_grid(Context& context, Aabb box, std::size_t columns,
                                              topple::Material current);

}  // namespace carom::ui::level_editor
