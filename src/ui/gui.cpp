// The list of widgets and the focus. gui_input.cpp decides whose each event is.

#include "ui/gui.hpp"

#include <algorithm>
#include <utility>

#include <functional>
#include "ui/theme.hpp"

namespace carom::ui {
namespace {

/// The usual setting of desktops.
constexpr float double_click_seconds = 0.4f;

}  // namespace

const Widget* Gui::find(const std::string& id) const {
    const auto found = std::ranges::find(widgets_, id, &Widget::id);
    return found == widgets_.end() ? nullptr : &*found;
}

const Widget* Gui::widget_at(Vec2 pixel) const {
    const auto found = std::find_if(widgets_.rbegin(), widgets_.rend(), [&](const Widget& widget) {
        return widget.in_sight() && widget.shown.contains(pixel);
    });
    return found == widgets_.rend() ? nullptr : &*found;
}

const Widget* Gui::home() const {
    const auto found = std::find_if(widgets_.rbegin(), widgets_.rend(), std::mem_fn(&Widget::autofocus));
    return found == widgets_.rend() ? nullptr : &*found;
}

Response& Gui::order(const std::string& id) {
    const auto found = std::ranges::find(orders_, id, &Order::id);
    return (found == orders_.end() ? orders_.emplace_back(Order{id}) : *found).response;
}

void Gui::move_focus(const Widget* widget) {
    const std::string id = widget != nullptr ? widget->id : "";
    if (id == focus_) return;
    if (edit_) end_edit(EditEnd::left);
    focus_ = id;
    focus_moved_ = widget != nullptr && widget->role != Role::canvas;
}

void Gui::focus(const std::string& id) {
    if (edit_ && focus_ != scoped(id)) end_edit(EditEnd::left);
    focus_ = scoped(id);
}

void Gui::activate(const Widget& widget) {
    if (!widget.enabled) return;
    if (widget.role != Role::text_field) {
        order(widget.id).activated = true;
        return;
    }
    move_focus(&widget);
    if (!edit_) edit_.emplace(widget.value, widget.most_bytes);
}

void Gui::end_edit(EditEnd how) {
    Response& response = order(focus_);
    response.text = how == EditEnd::cancelled ? edit_->original() : edit_->text();
    response.edit_end = how;
    response.edited = response.text != edit_->original();
    edit_.reset();
}

void Gui::pass_time(float seconds) {
    if (!click_) return;
    click_->seconds_ago += seconds;
    if (click_->seconds_ago > double_click_seconds) click_.reset();
}

void Gui::begin_frame() {
    if (!controls_.holds_accept()) held_by_key_.clear();
    if (follow_keys()) controls_.consume();

    const Pointer& pointer = controls_.pointer();
    const Widget* under = pointer.touch || controls_.captured() ? nullptr : widget_at(pointer.position);
    const bool by_mouse = controls_.last_device() == Device::mouse;
    hovered_ = under != nullptr && by_mouse && !pointer.down && !press_ ? under->id : "";
    if (!hovered_.empty() && under->in_menu && pointer.moved != Vec2{} && !edit_) move_focus(under);

    cover();
    stale_ = false;
}

void Gui::cover() {
    widgets_.clear();
    ids_.clear();
    scroll_windows_.clear();
}

void Gui::follow_slide(const Aabb& track, Response& response) {
    const Vec2 start = viewport_.space.from_pixels(press_->start);
    const Vec2 at = viewport_.space.from_pixels(press_->at);
    // A finger that lands on a slider may be about to scroll, so wait until it goes sideways or lifts.
    const bool meant = !press_->touch || press_->released || std::abs(at.x - start.x) > 6.0f;
    if (!meant || start.x < track.min.x - 0.5f * theme::target) return;
    response.grabbed = !std::exchange(press_->sliding, true);
    if (response.grabbed || press_->moved != Vec2{})
        response.level = std::clamp((at.x - track.min.x) / track.size().x, 0.0f, 1.0f);
}

Response Gui::add(Widget widget, const Aabb& track) {
    widget.id = scoped(widget.id.empty() ? widget.label : widget.id);
    while (!ids_.insert(widget.id).second) widget.id += '+';
    widget.box = viewport_.space.to_pixels(widget.box);
    widget.shown = intersection(widget.box, list_.clip());
    widget.scroll_area = scroll_area_;

    const auto ordered = std::ranges::find(orders_, widget.id, &Order::id);
    Response response = ordered == orders_.end() ? Response{} : ordered->response;
    const bool by_action = widget.action && controls_.pressed(*widget.action);
    if (by_action || controls_.pressed(widget.shortcut) || (widget.pad && controls_.pressed(*widget.pad))) {
        response.activated = true;
        controls_.consume();
    }
    response.activated = response.activated && widget.enabled;
    if (widget.role == Role::text_field &&
        (widget.id == to_edit_ || std::exchange(response.activated, false))) {
        activate(widget);
        to_edit_.clear();
    }
    response.focused = widget.id == focus_;
    response.hovered = widget.id == hovered_;
    const bool pressed = press_ && press_->owner == widget.id && !press_->scrolling && widget.enabled;
    response.held = (pressed && !press_->released) || widget.id == held_by_key_;
    if (pressed && widget.role == Role::slider) follow_slide(track, response);
    if (response.focused && edit_) {
        response.text = widget.value = edit_->text();
        widget.editing = true;
    }
    stale_ = stale_ || response.activated || response.edit_end;
    widgets_.push_back(std::move(widget));
    return response;
}

void Gui::end_frame() {
    if (find(focus_) == nullptr) {
        edit_.reset();
        focus_ = home() != nullptr ? home()->id : "";
    }
    for (Widget& widget : widgets_) widget.focused = widget.id == focus_;
    orders_.clear();
    revealed_.reset();
    focus_moved_ = false;
    if (press_) press_->moved = {};
    if (press_ && press_->released) press_.reset();
}

void Gui::reset() {
    ++screen_;
    cover();
    edit_.reset();
    stale_ = true;
    // Whatever is down went down on the screen that has gone.
    if (press_) ignored_.insert(std::exchange(press_, std::nullopt)->pointer);
}

void Gui::set_scroll_area(const void* area, const Aabb& window, bool scrolls) {
    scroll_area_ = area;
    if (scrolls) scroll_windows_.emplace_back(area, viewport_.space.to_pixels(window));
}

std::optional<Aabb> Gui::to_reveal(const void* area) const {
    return revealed_ && revealed_->scroll_area == area ? std::optional(revealed_->box) : std::nullopt;
}

float Gui::wheel(const Aabb& window) const {
    const Pointer& pointer = controls_.pointer();
    const bool has_rival = std::ranges::count(widgets_, Role::canvas, &Widget::role) > 0;
    return has_rival && !viewport_.space.to_pixels(window).contains(pointer.position) ? 0.0f : pointer.wheel;
}

}  // namespace carom::ui
