#include "scene_editor/cursor.hpp"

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

}  // namespace

void Cursor::send(Context& context, PointerEvent::Kind kind, Vec2 to) {
    const Vec2 moved = to - std::exchange(position_, to);
    context.controls.stand_in({.kind = kind, .position = to, .moved = moved});
    if (kind != PointerEvent::Kind::move) down_ = kind == PointerEvent::Kind::down;
}

void Cursor::glide(Context& context, const Aabb& stage, Vec2 way) {
    seconds_moving_ = way == Vec2{} ? 0.0f : seconds_moving_ + context.seconds;
    if (way == Vec2{}) return;
    const float speed =
        mix(first_cursor_speed, top_cursor_speed, std::min(seconds_moving_ / seconds_to_top_speed, 1.0f));
    const Vec2 to = position_ + way * (speed * context.seconds * context.viewport.space.scale);
    const Aabb room = context.viewport.space.to_pixels(stage.grown(-2.0f));
    send(
        context, PointerEvent::Kind::move,
        {std::min(std::max(to.x, room.min.x), room.max.x), std::min(std::max(to.y, room.min.y), room.max.y)});
    context.wanted.animating = true;
}

void Cursor::frame(Context& context, const Aabb& stage, bool focused, bool steering) {
    Controls& controls = context.controls;
    const bool rival = !focused || context.gui.press() ||
                       std::ranges::any_of(controls.events(), [](const DeviceEvent& event) {
                           return std::holds_alternative<PointerEvent>(event);
                       });
    const bool button =
        controls.held(key::enter) || controls.held(key::keypad_enter) || controls.held(PadButton::south);
    if (down_ && (!button || rival)) send(context, PointerEvent::Kind::up, position_);
    if (rival) shown_ = false;
    if (rival) return;
    if (shown_ && !down_ && controls.pressed(Action::back)) {
        shown_ = false;
        return controls.consume();
    }

    const Vec2 way = held_way(controls);
    const bool pressed = button && controls.pressed(Action::accept);
    if (!shown_) {
        if (!pressed && (steering || way == Vec2{})) return;
        shown_ = true;
        send(context, PointerEvent::Kind::move, context.viewport.space.to_pixels(stage.centre()));
    } else if (pressed && !down_) {
        send(context, PointerEvent::Kind::down, position_);
    }
    glide(context, stage, way);
}

void Cursor::draw(Context& context) const {
    if (!shown_) return;
    context.wanted.hide_cursor = true;
    const Vec2 at = context.viewport.space.from_pixels(position_);
    const float radius = down_ ? 7.0f : 10.0f;
    context.list.circle(at, radius + 1.5f, {.colour = theme::night.faded(0.8f), .outline = 5});
    context.list.circle(at, radius, {.colour = theme::amber, .outline = 2});
    context.list.circle(at, 2, {theme::ink});
}

}  // namespace carom::ui::scene_editor
