#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace carom::ui {

/// One entry of a menu, described anew each frame. What it is given decides what it looks like.
struct MenuItem {
    std::string label;
    std::string detail;  ///< Smaller text under the label.
    std::string value;   ///< Text at the right end.
    std::string_view icon;
    Colour accent = theme::blue;
    bool enabled = true;
    std::optional<bool> on;      ///< Shows a switch.
    std::optional<float> level;  ///< Shows a slider, from 0 to 1.

    std::function<void()> activate;
    std::function<void(int)> step;     ///< Takes -1 or 1. Without a `level` it shows arrows round the value.
    std::function<void(float)> slide;  ///< Takes the level that the pointer has dragged to.
    /// Draws a thumbnail in the given box, which makes the item a card in the menu's grid.
    std::function<void(const Aabb&)> picture;
};

/// Where an item in `box` has its slider, or its value between two arrows.
Aabb control_box(const Aabb& box);
/// The part of that along which a slider's knob runs.
Aabb slider_track(const Aabb& box);

/// `lit` runs from 0, at rest, to 1, in focus.
void draw_item(Context& context, const MenuItem& item, const Aabb& box, float lit);

}  // namespace carom::ui
