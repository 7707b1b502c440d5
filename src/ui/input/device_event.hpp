#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include <carom/math.hpp>

#include "io/settings.hpp"
#include "io/source.hpp"

namespace carom::ui {

using io::KeyCode;

/// Physical positions, named after what a US keyboard has there. SDL's scancodes are the same numbers.
namespace key {
constexpr KeyCode letter(char lower_case) {
    return 4 + (lower_case - 'a');
}
/// For the digits 1 to 9 of the top row, and 10 for its 0.
constexpr KeyCode digit(int number) {
    return 29 + number;
}
inline constexpr KeyCode enter = 40, escape = 41, backspace = 42, tab = 43, space = 44;
inline constexpr KeyCode minus = 45, equals = 46, comma = 54, period = 55, f1 = 58, f11 = 68;
inline constexpr KeyCode home = 74, page_up = 75, erase = 76, end = 77, page_down = 78;
inline constexpr KeyCode right = 79, left = 80, down = 81, up = 82, keypad_enter = 88;
inline constexpr KeyCode count = 512;
}  // namespace key

struct KeyEvent {
    KeyCode key = 0;
    bool down = true;
    bool repeat = false;
    bool control = false;  ///< Or the Command key.
    bool shift = false;
    bool alt = false;
    char letter = 0;  ///< From 'a' to 'z', if that is what the player's layout has on this key.

    /// Ctrl+Z is the key that says Z, wherever it lies. All else goes by position.
    KeyCode shortcut() const { return control && letter != 0 ? key::letter(letter) : key; }
};

/// A shortcut: a letter's key with Ctrl.
inline KeyEvent with_control(char letter, bool repeats = false) {
    return {.key = key::letter(letter), .repeat = repeats, .control = true};
}

struct TextEvent {
    std::string text;
};

/// What an input method has so far, in place of what it had before. A `TextEvent` brings the result.
struct CompositionEvent {
    std::string text;  ///< Empty once it has ended.
};

/// Something done to the element that stands for a widget in a browser, or by a screen reader.
struct WidgetEvent {
    enum class Kind : std::uint8_t {
        focus,
        activate,   ///< As a click. A text field starts an edit.
        step,       ///< By `number`, which is -1 or 1.
        set_level,  ///< To `number`.
        edit,    ///< A text field now holds `text`, any composition included. It starts an edit if need be.
        commit,  ///< The edit ends with `text`: by Enter if `number` is 1.
        cancel,  ///< The edit ends, and the field is as it was.
    };

    std::string id;
    Kind kind = Kind::focus;
    float number = 0.0f;
    std::string text;
};

struct PointerEvent {
    enum class Kind : std::uint8_t { move, down, up };
    enum class Button : std::uint8_t { primary, secondary, middle };

    Kind kind = Kind::move;
    Vec2 position;  ///< In the picture's pixels, as is `moved`.
    Vec2 moved;     ///< Since the last event; it goes on while the pointer is captured.
    bool touch = false;
    std::int64_t finger = 0;
    Button button = Button::primary;
};

struct WheelEvent {
    float notches = 0.0f;  ///< Positive is away from the user.
};

enum class PadButton : std::uint8_t {
    south,
    east,
    west,
    north,
    select,
    start,
    up,
    down,
    left,
    right,
    left_shoulder,
    right_shoulder
};

struct PadButtonEvent {
    PadButton button = PadButton::south;
    bool down = true;
    int pad = 0;  ///< Tells the pads that are plugged in apart.
};

struct PadStickEvent {
    Vec2 position;  ///< Each from -1 to 1, y down.
    int pad = 0;
};

/// The device leans to the right of the picture by this many radians.
struct TiltEvent {
    float angle = 0.0f;
};

/// The player cannot be playing: focus was lost, the tab hidden, a pad unplugged or the picture lost.
struct Interruption {
    std::optional<int> unplugged;  ///< The pad, if that is why.
};

/// The browser's Back. It is the back action, but leaves the screen where that would only toggle a menu.
struct BackEvent {};

/// A file was dropped on the window or chosen in a picker.
struct FileEvent {
    io::Result<io::Source> file;
};

/// Text was pasted, or the page was opened by a link.
struct PasteEvent {
    std::string text;
};

/// The answer to `Host::request_full_font`.
struct FontEvent {
    std::string bytes;
};

using DeviceEvent =
    std::variant<KeyEvent, TextEvent, PointerEvent, WheelEvent, PadButtonEvent, PadStickEvent, TiltEvent,
                 Interruption, FileEvent, PasteEvent, FontEvent, CompositionEvent, WidgetEvent, BackEvent>;

}  // namespace carom::ui
