#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "io/settings.hpp"
#include "ui/input/device_event.hpp"

namespace carom::ui {

enum class Device : std::uint8_t { keys, mouse, touch, pad };

/// What a press means, whichever device it came from. The first eight drive widgets.
enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    accept,
    back,
    next,
    previous,
    launch,
    pause,
    restart,
    skip,
    fullscreen
};

/// The mouse, or the finger that came down last. Positions are in pixels.
struct Pointer {
    Vec2 position{-1e6f, -1e6f};
    Vec2 pressed_at;
    Vec2 moved;  ///< In this frame, as are the next three.
    float wheel = 0.0f;
    bool pressed = false;
    bool released = false;
    bool down = false;
    bool touch = false;
};

/// Left and right, as the device in charge wants it. That is the one last moved on purpose.
struct Steering {
    Device device = Device::keys;
    float axis = 0.0f;  ///< Keys or pad, from -1 to 1.
    /// A finger or a captured mouse steers by `drag`, this frame's pixels times the sensitivity.
    /// A free mouse steers by `Pointer::position`.
    bool by_drag = false;
    float drag = 0.0f;
    std::optional<float> tilt;  ///< Radians to the right, once the device has reported any.
};

/// Turns the events of keys, mouse, touch and pad into one frame's intent.
class Controls {
public:
    /// `settings` gives the key bindings and the sensitivity, and must outlive this.
    Controls(const io::Settings& settings, Device likeliest) : settings_(settings), last_device_(likeliest) {}

    /// Forgets the last frame's presses. `unit` is the number of pixels that look like one.
    void begin_frame(float seconds, float unit, bool pointer_captured);
    void handle(const DeviceEvent& event);
    /// As `handle`, for a pointer that keys or a pad are working, and which leaves them in charge.
    void stand_in(const PointerEvent& event);

    /// For a pointer's event that is a widget's: it only tells which device is in use, and where the mouse
    /// is.
    void observe(const PointerEvent& event);
    /// Whether this is the made-up click with which some systems follow a tap.
    bool is_echo(const PointerEvent& event) const;

    /// Whether that key has just gone down with the same modifiers. `repeat` says whether repeats count.
    bool pressed(const KeyEvent& shortcut) const;
    bool pressed(PadButton button) const;
    bool pressed(Action action) const { return actions_[static_cast<std::size_t>(action)]; }
    /// -1, 1, or 0 if neither or both were pressed.
    int way(Action less, Action more) const { return (pressed(more) ? 1 : 0) - (pressed(less) ? 1 : 0); }
    bool held(KeyCode code) const { return keys_[code]; }
    bool held(io::Binding binding) const;
    bool held(PadButton button) const { return buttons_[static_cast<std::size_t>(button)]; }
    bool holds_accept() const;
    bool captured() const { return captured_; }
    const Pointer& pointer() const { return pointer_; }
    /// From -1 to 1 on each axis, y down, and exactly 0 near the centre.
    Vec2 stick() const;
    Steering steering() const;
    /// What was last used for anything, which decides the wording of hints.
    Device last_device() const { return last_device_; }
    /// This frame's events, for screens that need more than actions.
    const std::vector<DeviceEvent>& events() const { return events_; }
    bool interrupted() const { return interrupted_; }
    /// Whether the back action came from a `BackEvent`.
    bool leaving() const;
    /// Whether something is held that repeats without sending further events.
    bool repeating() const { return pad_direction_.has_value(); }

    /// The keys that these bind are others', and so bound to nothing here. They must outlive the next call.
    void reserve_keys(std::span<const io::Settings> others) { others_ = others; }

    /// Hides this frame's presses from whatever looks at them next.
    void consume();

private:
    void on(const KeyEvent& event);
    void on(const PointerEvent& event);
    void on(const WheelEvent& event) { pointer_.wheel += event.notches; }
    void on(const PadButtonEvent& event);
    void on(const PadStickEvent& event);
    void on(const TiltEvent& event) { tilt_ = event.angle; }
    void on(const Interruption& event);
    void on(const BackEvent& /*event*/) { press(Action::back); }
    void on(const auto& /*event*/) {}

    void press(Action action) { actions_.set(static_cast<std::size_t>(action)); }
    void press_for_key(const KeyEvent& event);
    bool is_bound(io::Binding binding, KeyCode code) const;

    void follow_pad_direction();

    const io::Settings& settings_;
    std::span<const io::Settings> others_;
    std::vector<DeviceEvent> events_;
    std::bitset<16> actions_;
    std::bitset<key::count> keys_;
    std::bitset<16> buttons_;
    Pointer pointer_;
    Vec2 stick_;
    std::optional<float> tilt_;
    Device in_charge_ = Device::keys;
    Device last_device_;
    float last_key_side_ = 0.0f;
    Vec2 recent_mouse_travel_;
    float seconds_since_touch_ = 1e6f;
    std::int64_t finger_ = 0;
    std::optional<Action> pad_direction_;
    float seconds_to_repeat_ = 0.0f;
    float unit_ = 1.0f;
    bool captured_ = false;
    bool interrupted_ = false;
};

}  // namespace carom::ui
