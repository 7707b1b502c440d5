#pragma once

#include <cstddef>
#include <optional>

#include "ui/viewport.hpp"

namespace carom::ui::scene_editor {

/// Where the parts of the screen lie, in interface units.
struct Layout {
    Aabb top;
    Aabb transport;
    Aabb tools;
    std::size_t tool_columns = 2;
    std::optional<Aabb> panel;
    Aabb stage;
    Aabb readout;  ///< This and the next two divide the stage.
    Aabb picture;
    Aabb hint;

    /// If `panel_open` is unset, the panel is open where that leaves the stage a useful size.
    Layout(const Viewport& viewport, std::size_t tool_count, std::optional<bool> panel_open);

    /// For a screen that puts something else on the rest of the stage.
    void divide_stage(const Viewport& viewport, const Aabb& scene_part);
    /// What is left for the scene: the readout, the picture and the hint.
    Aabb scene() const { return {readout.min, hint.max}; }

    /// Whether the top bar has room for more than the chief buttons.
    bool is_wide() const { return top.size().x > 560.0f; }
};

}  // namespace carom::ui::scene_editor
