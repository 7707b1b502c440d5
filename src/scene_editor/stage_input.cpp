#include "scene_editor/stage_input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::ui::scene_editor {

void StageInput::cancel(Context& context) {
    if (gesture) gesture->cancel(context);
    gesture.reset();
    contacts_.clear();
}

void StageInput::press(Context& context, Surface& work, const PointerEvent& event, const Contact& contact) {
    // The two fingers of a pinch never land quite together, and the first did not mean to use the tool.
    constexpr float pinch_seconds = 0.25f;
    if (contacts_.size() == 2 || (!event.touch && !contacts_.empty())) return;
    contacts_.push_back(contact);
    if (gesture) {
        gesture->cancel(context);
        if (gesture->has_edited() && seconds_down_ < pinch_seconds) work.undo();
        gesture.reset();
    } else if (contacts_.size() == 1 && event.button == PointerEvent::Button::primary) {
        gesture = work.start_gesture(context, contact.point, event.touch ? finger_reach : mouse_reach);
        seconds_down_ = 0.0f;
    }
}

void StageInput::slide(Context& context, Surface& work, Contact& contact, Vec2 to) {
    const Vec2 from = std::exchange(contact.point, to);
    if (from == to) return;
    if (gesture) return gesture->move_to(context, to);
    work.camera_fits = false;
    if (contacts_.size() == 1) {
        work.camera.origin += to - from;
        return;
    }
    const Vec2 other = (&contact == &contacts_.front() ? contacts_.back() : contacts_.front()).point;
    work.camera.magnify(mix(from, other, 0.5f),
                        std::max(length(to - other), 10.0f) / std::max(length(from - other), 10.0f));
    work.camera.origin += (to - from) * 0.5f;
}

void StageInput::frame(Context& context, Surface& work) {
    using enum PointerEvent::Kind;
    seconds_down_ += context.seconds;
    for (const DeviceEvent& each : context.controls.events()) {
        const auto* event = std::get_if<PointerEvent>(&each);
        if (event == nullptr) continue;
        constexpr std::int64_t mouse = INT64_MIN;
        const Contact now{event->touch ? event->finger : mouse,
                          context.viewport.space.from_pixels(event->position)};
        const auto known = std::ranges::find(contacts_, now.id, &Contact::id);
        if (known == contacts_.end()) {
            if (event->kind == down && work.stage.contains(now.point)) press(context, work, *event, now);
            continue;
        }
        slide(context, work, *known, now.point);
        if (event->kind != up || (gesture && event->button != PointerEvent::Button::primary)) continue;
        if (gesture) gesture->finish(context);
        gesture.reset();
        contacts_.erase(known);
    }

    const Pointer& pointer = context.controls.pointer();
    if (pointer.wheel == 0.0f || !work.stage.contains(context.pointer())) return;
    work.camera.magnify(context.pointer(), std::pow(1.15f, std::clamp(pointer.wheel, -8.0f, 8.0f)));
    work.camera_fits = false;
}

}  // namespace carom::ui::scene_editor
