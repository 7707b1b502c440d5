#include "ui/scroller.hpp"

namespace carom::ui {

void Scroller::reveal(float top, float bottom, float height) {
    goal_ = std::min(std::max(goal_, bottom - height), top);
}

float Scroller::frame(Context& context, const Aabb& window, float content_height) {
    constexpr float drag_threshold = 10.0f;
    constexpr float flick_rate = 9.0f;
    const Pointer& pointer = context.controls.pointer();
    const draw::Space& space = context.viewport.space;
    const float range = std::max(0.0f, content_height - window.size().y);

    if (pointer.pressed) dragged_ = false;
    if (pointer.down && range > 0.0f && window.contains(space.from_pixels(pointer.pressed_at))) {
        const Vec2 travel = (pointer.position - pointer.pressed_at) / space.scale;
        dragged_ = dragged_ || std::abs(travel.y) > std::max(drag_threshold, std::abs(travel.x));
        const float step = dragged_ ? -pointer.moved.y / space.scale : 0.0f;
        goal_ = offset_ = std::clamp(offset_ + step, 0.0f, range);
        velocity_ = mix(velocity_, step / std::max(context.seconds, 1e-3f), 0.4f);
        context.wanted.animating = true;
    }
    if (pointer.released && dragged_) goal_ += velocity_ * 2.0f / flick_rate;
    goal_ = std::clamp(goal_ - pointer.wheel * 70.0f, 0.0f, range);
    context.ease(offset_, goal_, dragged_ ? flick_rate : 18.0f);

    if (range > 0.0f) {
        const float height = window.size().y;
        const float bar = std::max(24.0f, height * height / content_height);
        const Vec2 top{window.max.x + 5.0f, window.min.y + (height - bar) * std::min(offset_ / range, 1.0f)};
        context.list.line(top, top + Vec2{0.0f, bar}, 3.0f, {theme::muted.faded(0.5f)});
    }
    return offset_;
}

}  // namespace carom::ui
