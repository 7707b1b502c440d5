#pragma once

#include <string>
#include <string_view>

#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {

struct Button {
    std::string label;
    std::string_view icon;
    Colour accent = theme::green;
    bool on = false;
    bool enabled = true;
    bool plate = false;   ///< It has a plate even while it is off and the pointer is elsewhere.
    bool worded = false;  ///< It shows its label. Otherwise that is a tip, which `key` joins.
    std::string key;
};

/// The label of the button that the mouse is over, drawn last so that nothing covers it.
struct Tip {
    std::string text;
    Aabb button;

    void draw(Context& context) const;
};

/// Draws a button, and returns whether it was clicked. `live` is false where it is scrolled out of reach.
bool button(Context& context, const Aabb& box, const Button& look, Tip* tip = nullptr, bool live = true);

/// The `index`-th of `count` equal columns.
Aabb column(const Aabb& row, std::size_t index, std::size_t count);

}  // namespace carom::ui::scene_editor
