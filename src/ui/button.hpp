#pragma once

#include <optional>
#include <string>

#include "ui/context.hpp"

namespace carom::ui {

struct Button {
    enum class Look : std::uint8_t {
        flat,      ///< For a bar: it has a plate only while it is on, or under the pointer.
        filled,    ///< For a panel.
        outlined,  ///< Like an item of a menu.
        round,     ///< To lie over a picture.
    };

    std::string label;
    std::string icon;              ///< With neither this nor `text`, the face is left for the caller to draw.
    std::optional<Colour> accent;  ///< If not given, blue for an outlined button and otherwise green.
    Look look = Look::flat;
    std::string text;  ///< The words on it. Without any, its label shows as a tooltip.
    std::optional<bool> on;
    bool enabled = true;
    // As in `Widget`.
    KeyEvent shortcut;
    std::optional<PadButton> pad;
    std::optional<Action> action;
    bool focusable = true;
    std::string id;
};

/// Where the layout has no room for it, and `box` no area, it is left with its shortcuts.
Response button(Context& context, const Aabb& box, const Button& spec);

/// A round button of a finger's size. Its label is under [button] in the catalogue, by the name of its icon.
bool icon_button(Context& context, std::string_view icon, Vec2 centre, Button spec = {});

/// The ring round the focus of keys and pad, and the tooltip. They lie over all widgets.
void draw_focus_and_tooltip(Context& context);

}  // namespace carom::ui
