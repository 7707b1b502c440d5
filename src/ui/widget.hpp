#pragma once

#include <carom/math.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "ui/input/controls.hpp"

namespace carom::ui {

/// What a widget is, in the terms of WAI-ARIA.
enum class Role : std::uint8_t {
    button,      ///< If it has `on`, it stays pressed.
    toggle,      ///< A switch.
    slider,      ///< Has a `level`.
    stepper,     ///< Goes through a list of values.
    text_field,  ///< One line, which is its `value`.
    canvas,      ///< A surface that reads the pointer and the arrows itself. Other widgets may lie on it.
};

/// What a text field needs of a phone's keyboard.
enum class Keypad : std::uint8_t { letters, digits, digits_and_sign };

/// What one control says of itself, once a frame. The list of them drives focus, hit-testing and, in a
/// browser, the elements that lie over the picture.
struct Widget {
    /// The same in every frame, and unique on its screen. If it is left empty, the label serves.
    std::string id;
    Role role = Role::button;
    std::string label;
    std::string detail;  ///< Further words for a screen reader.
    std::string value;
    Aabb box;  ///< Given in interface units, and kept in pixels.
    bool enabled = true;
    std::optional<bool> on;
    std::optional<float> level;  ///< From 0 to 1.

    // Ways to use it that need no focus.
    KeyEvent shortcut;
    std::optional<PadButton> pad;
    std::optional<Action> action;

    bool focusable = true;   ///< False where the arrows and Space belong to a game.
    bool autofocus = false;  ///< It has the focus whenever no other has.
    bool in_menu = false;    ///< The focus follows the mouse to it, and it shows the focus itself.
    Keypad keypad = Keypad::letters;
    std::size_t most_bytes = 120;  ///< That can be typed into a text field.

    // The kit fills these in.
    Aabb shown;  ///< The part of `box` that is not scrolled out of sight. It may have no area.
    bool focused = false;
    bool editing = false;  ///< Of a text field that has the keys.
    const void* scroll_area = nullptr;

    bool in_sight() const { return shown.size().x > 0.0f && shown.size().y > 0.0f; }
};

}  // namespace carom::ui
