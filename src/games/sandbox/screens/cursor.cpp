#include "games/sandbox/screens/cursor.hpp"

#include <algorithm>

namespace carom::ui::scene_editor {
namespace {

/// Interface units a second. It starts slowly enough to place a hinge, and soon crosses the screen.
constexpr float first_cursor_speed = 90.0f;
constexpr float top_cursor_speed = 640.0f;
constexpr float seconds_to_top_speed = 0.7f;

Vec2 held_way(const Controls& controls) {
    const auto held = [&](KeyCode code, PadButton button) {
        return controls.held(code) || controls.held(button) ? 1.0f : 0.0f;
    };
    return controls.stick() + Vec2{held(key::right, PadButton::right) - held(key::left, PadButton::left),
                                   held(key::down, PadButton::down) - held(key::up, PadButton::up)};
}

/// 1 for the next control, -1 for the last and otherwise 0.
int hop_way(const DeviceEvent& event) {
    if (const auto* press = std::get_if<KeyEvent>(&event); press != nullptr && press->down && !press->alt)
        return press->key != key::tab ? 0 : press->shift ? -1 : 1;
    const auto* pad = std::get_if<PadButtonEvent>(&event);
    if (pad == nullptr || !pad->down) return 0;
    return pad->button == PadButton::west ? 1 : pad->button == PadButton::select ? -1 : 0;
}

}  // namespace

void Cursor::send(Context& context, PointerEvent::Kind kind, Vec2 to) {
    const Vec2 moved = to - std::exchange(position_, to);
    context.controls.stand_in({.kind = kind, .position = to, .moved = moved});
    if (kind != PointerEvent::Kind::move) down_ = kind == PointerEvent::Kind::down;
}

void Cursor::glide(Context& context, Vec2 way) {
    seconds_moving_ = way == Vec2{} ? 0.0f : seconds_moving_ + context.seconds;
    if (way == Vec2{}) return;
    const float speed =
        mix(first_cursor_speed, top_cursor_speed, std::min(seconds_moving_ / seconds_to_top_speed, 1.0f));
    const Vec2 to = position_ + way * (speed * context.seconds * context.viewport.space.scale);
    const Vec2 size = context.list.size();
    send(context, PointerEvent::Kind::move, {std::clamp(to.x, 0.0f, size.x), std::clamp(to.y, 0.0f, size.y)});
    context.wanted.animating = true;
}

void Cursor::hop(Context& context, int way) {
    if (targets_.empty()) return;
    const auto count = std::ssize(targets_);
    const auto at =
        std::ranges::find_if(targets_, [&](const Target& each) { return each.box.contains(position_); }) -
        targets_.begin();
    const auto next = at == count && way > 0 ? 0 : (at + way + count) % count;
    const Aabb& box = targets_[next].box;
    // A little low, which on a slider is its track.
    send(context, PointerEvent::Kind::move, box.centre() + Vec2{0.0f, 0.2f * box.size().y});
}

void Cursor::frame(Context& context, Vec2 home, bool steering) {
    Controls& controls = context.controls;
    int hops = 0;
    bool rival = false;
    for (const DeviceEvent& event : controls.events()) {
        hops += hop_way(event);
        rival = rival || std::holds_alternative<PointerEvent>(event);
    }
    const bool button =
        controls.held(key::enter) || controls.held(key::keypad_enter) || controls.held(PadButton::south);
    if (down_ && (!button || rival)) send(context, PointerEvent::Kind::up, position_);
    if (rival) shown_ = false;
    if (rival || context.typing) return;
    if (shown_ && !down_ && controls.pressed(Action::back)) {
        shown_ = false;
        return controls.consume();
    }

    const Vec2 way = held_way(controls);
    const bool pressed = button && controls.pressed(Action::accept);
    if (!shown_) {
        if (hops == 0 && !pressed && (steering ? std::abs(way.y) < 0.5f : way == Vec2{})) return;
        shown_ = true;
        send(context, PointerEvent::Kind::move, context.viewport.space.to_pixels(home));
    } else if (pressed && !down_) {
        send(context, PointerEvent::Kind::down, position_);
    }
    if (hops != 0 && !down_) hop(context, hops > 0 ? 1 : -1);
    glide(context, way);
}

void Cursor::draw(Context& context) {
    if (!shown_) return;
    for (Target& target : context.targets) target.focused = target.box.contains(position_);
    targets_ = context.targets;
    context.wanted.hide_cursor = true;
    const Vec2 at = context.viewport.space.from_pixels(position_);
    const float radius = down_ ? 7.0f : 10.0f;
    context.list.circle(at, radius + 1.5f, {.colour = theme::night.faded(0.8f), .outline = 5});
    context.list.circle(at, radius, {.colour = theme::amber, .outline = 2});
    context.list.circle(at, 2, {theme::ink});
}

}  // namespace carom::ui::scene_editor
