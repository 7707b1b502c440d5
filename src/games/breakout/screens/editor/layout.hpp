#pragma once

#include "ui/viewport.hpp"

namespace carom::ui::editor {

/// Where the editor's parts lie, in interface units.
struct EditorLayout {
    static constexpr int tool_count = 14;

    Aabb header;
    Aabb tools;
    int tool_lines = 2;
    Aabb canvas;
    Aabb status;
    Aabb palette;

    EditorLayout(const Viewport& viewport, Vec2 field);
    int tools_a_line() const { return (tool_count + tool_lines - 1) / tool_lines; }
    /// The lines of tools run along the longer side of their area.
    Aabb tool_box(int index) const;
};

}  // namespace carom::ui::editor
