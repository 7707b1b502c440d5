#pragma once

#include "ui/viewport.hpp"

namespace carom::ui::editor {

/// Where the editor's parts lie, in interface units.
struct EditorLayout {
    static constexpr int tool_pairs = 7;

    Aabb header;
    Aabb tools;
    Aabb canvas;
    Aabb status;
    Aabb palette;

    EditorLayout(const Viewport& viewport, Vec2 field);
    /// The tools stand two abreast along the longer side of their area.
    Aabb tool_box(int index) const;
};

}  // namespace carom::ui::editor
