#include "ui/input/controls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace carom::ui {
namespace {

using io::Binding;

/// A mouse takes charge once it has gone this far in about a quarter of a second: a bump does not.
constexpr float purposeful_travel = 10.0f;
/// Some systems follow a tap with a made-up click, at most this long after.
constexpr float echo_seconds = 0.5f;
/// A worn stick rests up to this far off centre.
constexpr float stick_dead_zone = 0.2f;

}  // namespace

void Controls::begin_frame(float seconds, float unit, bool pointer_captured) {
    consume();
    pointer_.moved = {};
    interrupted_ = false;
    unit_ = unit;
    captured_ = pointer_captured;
    recent_mouse_travel_ *= std::exp(-seconds / 0.25f);
    seconds_since_touch_ += seconds;
    seconds_to_repeat_ -= seconds;
    if (pad_direction_ && seconds_to_repeat_ <= 0.0f) {
        press(*pad_direction_);
        seconds_to_repeat_ = 0.11f;
    }
}

void Controls::consume() {
    events_.clear();
    actions_.reset();
    pointer_.wheel = 0.0f;
    pointer_.pressed = pointer_.released = false;
}

void Controls::handle(const DeviceEvent& event) {
    events_.push_back(event);
    std::visit([this](const auto& each) { on(each); }, event);
}

bool Controls::is_echo(const PointerEvent& event) const {
    return !event.touch && seconds_since_touch_ < echo_seconds;
}

void Controls::observe(const PointerEvent& event) {
    if (event.touch) seconds_since_touch_ = 0.0f;
    if (event.kind == PointerEvent::Kind::down)
        in_charge_ = last_device_ = event.touch ? Device::touch : Device::mouse;
    // Another finger may be steering.
    if (pointer_.down) return;
    pointer_.position = event.position;
    pointer_.touch = event.touch;
}

bool Controls::pressed(const KeyEvent& shortcut) const {
    return shortcut.key != 0 && std::ranges::any_of(events_, [&](const DeviceEvent& event) {
               // The platform turns Ctrl+V into a paste, and never reports it as a key.
               if (std::holds_alternative<PasteEvent>(event))
                   return shortcut.control && shortcut.key == key::letter('v');
               const auto* press = std::get_if<KeyEvent>(&event);
               return press != nullptr && press->down && !press->alt && press->shortcut() == shortcut.key &&
                      press->control == shortcut.control && press->shift == shortcut.shift &&
                      (shortcut.repeat || !press->repeat);
           });
}

bool Controls::pressed(PadButton button) const {
    return std::ranges::any_of(events_, [&](const DeviceEvent& event) {
        const auto* press = std::get_if<PadButtonEvent>(&event);
        return press != nullptr && press->down && press->button == button;
    });
}

bool Controls::holds_accept() const {
    return held(key::space) || held(key::enter) || held(key::keypad_enter) || held(PadButton::south);
}

void Controls::stand_in(const PointerEvent& event) {
    const std::pair devices{in_charge_, last_device_};
    events_.emplace_back(event);
    on(event);
    std::tie(in_charge_, last_device_) = devices;
    recent_mouse_travel_ = {};
}

bool Controls::leaving() const {
    return std::ranges::any_of(
        events_, [](const DeviceEvent& event) { return std::holds_alternative<BackEvent>(event); });
}

Vec2 Controls::stick() const {
    const auto lean = [](float axis) {
        return std::copysign(std::max(0.0f, std::abs(axis) - stick_dead_zone) / (1.0f - stick_dead_zone),
                             axis);
    };
    return {lean(stick_.x), lean(stick_.y)};
}

bool Controls::is_bound(Binding binding, KeyCode code) const {
    return std::ranges::count(settings_.keys.at(static_cast<std::size_t>(binding)), code) > 0 &&
           std::ranges::none_of(
               others_, [code](const io::Settings& other) { return other.binding_of(code).has_value(); });
}

bool Controls::held(Binding binding) const {
    return std::ranges::any_of(settings_.keys.at(static_cast<std::size_t>(binding)),
                               [&](KeyCode code) { return held(code) && is_bound(binding, code); });
}

void Controls::on(const KeyEvent& event) {
    if (event.key <= 0 || event.key >= key::count) return;
    keys_[event.key] = event.down;
    if (!event.down) return;
    last_device_ = Device::keys;
    press_for_key(event);
    for (const Binding side : {Binding::left, Binding::right}) {
        if (!is_bound(side, event.key) || event.repeat) continue;
        in_charge_ = Device::keys;
        last_key_side_ = side == Binding::left ? -1.0f : 1.0f;
        recent_mouse_travel_ = {};
    }
}

void Controls::press_for_key(const KeyEvent& event) {
    const auto is = [&](auto... codes) { return ((event.key == codes) || ...); };
    if (is(key::tab) && !event.alt) press(event.shift ? Action::previous : Action::next);
    if (is(key::up)) press(Action::up);
    if (is(key::down)) press(Action::down);
    if (is(key::left)) press(Action::left);
    if (is(key::right)) press(Action::right);
    if (event.repeat || event.control) return;
    if (is(key::f11) || (is(key::enter) && event.alt)) return press(Action::fullscreen);
    if (is(key::enter, key::keypad_enter, key::space)) press(Action::accept);
    if (is(key::escape)) press(Action::back);
    if (is_bound(Binding::launch, event.key)) press(Action::launch);
    if (is_bound(Binding::pause, event.key)) press(Action::pause);
    if (is_bound(Binding::restart, event.key)) press(Action::restart);
    if (is_bound(Binding::skip, event.key)) press(Action::skip);
}

void Controls::on(const PointerEvent& event) {
    using enum PointerEvent::Kind;
    if (event.touch) {
        seconds_since_touch_ = 0.0f;
        if (event.kind == down) finger_ = event.finger;
        if (event.finger != finger_) return;
    }
    pointer_.position = event.position;
    pointer_.touch = event.touch;
    if (event.kind == move) {
        pointer_.moved += event.moved;
        recent_mouse_travel_ += event.moved;
    }
    if (event.kind == down || length(recent_mouse_travel_) >= purposeful_travel * unit_) {
        in_charge_ = last_device_ = event.touch ? Device::touch : Device::mouse;
    }
    if (event.kind == move || event.button != PointerEvent::Button::primary) return;
    if (event.kind == down) {
        pointer_.pressed_at = event.position;
        pointer_.pressed = true;
    } else {
        pointer_.released = pointer_.down;
    }
    pointer_.down = event.kind == down;
}

void Controls::on(const PadButtonEvent& event) {
    buttons_[static_cast<std::size_t>(event.button)] = event.down;
    follow_pad_direction();
    if (!event.down) return;
    in_charge_ = last_device_ = Device::pad;
    if (event.button == PadButton::south) press(Action::accept);
    if (event.button == PadButton::south) press(Action::launch);
    if (event.button == PadButton::east) press(Action::back);
    if (event.button == PadButton::west) press(Action::skip);
    if (event.button == PadButton::north) press(Action::restart);
    if (event.button == PadButton::left_shoulder) press(Action::previous);
    if (event.button == PadButton::right_shoulder) press(Action::next);
    if (event.button == PadButton::start) press(Action::pause);
}

void Controls::on(const PadStickEvent& event) {
    stick_ = event.position;
    if (length(stick_) > 1.5f * stick_dead_zone) in_charge_ = last_device_ = Device::pad;
    follow_pad_direction();
}

void Controls::follow_pad_direction() {
    constexpr float lean = 0.6f;
    std::optional<Action> now;
    if (held(PadButton::left) || stick_.x < -lean) now = Action::left;
    if (held(PadButton::right) || stick_.x > lean) now = Action::right;
    if (held(PadButton::up) || stick_.y < -lean) now = Action::up;
    if (held(PadButton::down) || stick_.y > lean) now = Action::down;
    if (now && now != pad_direction_) {
        press(*now);
        seconds_to_repeat_ = 0.4f;
    }
    pad_direction_ = now;
}

void Controls::on(const Interruption& /*event*/) {
    // The release of whatever is held now would go to another window, or never come.
    interrupted_ = true;
    keys_.reset();
    buttons_.reset();
    stick_ = {};
    pad_direction_.reset();
    pointer_.down = false;
}

Steering Controls::steering() const {
    Steering steering{.device = in_charge_, .tilt = tilt_};
    const auto side = [](bool left, bool right) { return (right ? 1.0f : 0.0f) - (left ? 1.0f : 0.0f); };
    if (in_charge_ == Device::keys) {
        const bool left = held(Binding::left);
        const bool right = held(Binding::right);
        steering.axis = left && right ? last_key_side_ : side(left, right);
    } else if (in_charge_ == Device::pad) {
        const float cross = side(held(PadButton::left), held(PadButton::right));
        steering.axis = std::clamp(stick().x + cross, -1.0f, 1.0f);
    } else {
        steering.by_drag = in_charge_ == Device::touch || captured_;
        steering.drag = pointer_.moved.x * settings_.pointer_sensitivity;
    }
    return steering;
}

}  // namespace carom::ui
