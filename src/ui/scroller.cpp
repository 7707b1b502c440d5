#include "ui/scroller.hpp"

#include <algorithm>

namespace carom::ui {

void Scroller::reveal(float top, float bottom, float height) {
    // A little of what lies beyond shows too, where there is room.
    const float margin = std::clamp(0.5f * (height - (bottom - top)), 0.0f, 24.0f);
    goal_ = std::min(std::max(goal_, bottom + margin - height), top - margin);
}

ScrollArea::ScrollArea(Context& context, Scroller& scroller, const Aabb& window, float content_height,
                       Vec2 margin)
    : gui_(context.gui), layer_(context.list) {
    constexpr float flick_rate = 9.0f;
    const draw::Space& space = context.viewport.space;
    const float height = window.size().y;
    const float range = content_height > height + 0.5f ? content_height - height : 0.0f;
    float& offset = scroller.offset_;
    float& goal = scroller.goal_;
    if (const auto focus = gui_.to_reveal(&scroller)) {
        const Aabb box = space.from_pixels(*focus);
        scroller.reveal(box.min.y - window.min.y + offset, box.max.y - window.min.y + offset, height);
    }
    if (const auto& press = gui_.press(); press && press->scroll_area == &scroller) {
        const float step = press->scrolling ? -press->moved.y / space.scale : 0.0f;
        goal = offset = std::clamp(offset + step, 0.0f, range);
        if (press->released && press->scrolling) goal += scroller.velocity_ * 2.0f / flick_rate;
        scroller.velocity_ = mix(scroller.velocity_, step / std::max(context.seconds, 1e-3f), 0.4f);
        context.wanted.animating = true;
    }
    goal = std::clamp(goal - gui_.wheel(window) * 70.0f, 0.0f, range);
    context.ease(offset, goal, context.controls.last_device() == Device::touch ? flick_rate : 18.0f);
    if (range > 0.0f) {
        const float bar = std::max(24.0f, height * height / content_height);
        const Vec2 top{window.max.x + 5.0f, window.min.y + (height - bar) * std::min(offset / range, 1.0f)};
        context.list.line(top, top + Vec2{0.0f, bar}, 3.0f, {theme::muted.faded(0.5f)});
        margin.y = std::min(margin.y, 4.0f);
    }
    origin_ = window.min - Vec2{0.0f, offset};
    layer_.clip({window.min - margin, window.max + margin});
    gui_.set_scroll_area(&scroller, window, range > 0.0f);
}

}  // namespace carom::ui
