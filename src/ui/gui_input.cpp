// Whose each event is: a widget's, or the screen's.

#include <algorithm>
#include <limits>
#include <utility>

#include "ui/focus_order.hpp"
#include "ui/gui.hpp"

namespace carom::ui {
namespace {

constexpr std::int64_t mouse_pointer = std::numeric_limits<std::int64_t>::min();
/// In interface units: how far the second press of a double tap may miss the first.
constexpr float double_click_reach = 24.0f;
/// Likewise, how far a press goes before it scrolls.
constexpr float scroll_threshold = 10.0f;

}  // namespace

void Gui::handle(const DeviceEvent& event) {
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        if (controls_.is_echo(*pointer)) return;
        if (follow_pointer(*pointer)) return controls_.observe(*pointer);
    }
    if (const auto* element = std::get_if<WidgetEvent>(&event)) return follow_element(*element);
    if (std::holds_alternative<Interruption>(event)) {
        press_.reset();
        ignored_.clear();
    }
    if (!edit_ || !follow_edit(event)) controls_.handle(event);
}

bool Gui::follow_pointer(const PointerEvent& event) {
    using enum PointerEvent::Kind;
    const std::int64_t pointer = event.touch ? event.finger : mouse_pointer;
    const bool primary = event.button == PointerEvent::Button::primary;
    if (event.kind == down && primary) {
        ignored_.erase(pointer);
        if (press_ && press_->pointer == pointer) press_.reset();
        return !controls_.captured() && begin_press(event, pointer);
    }
    if (!primary) return false;
    if (ignored_.contains(pointer)) {
        if (event.kind == up) ignored_.erase(pointer);
        return true;
    }
    if (!press_ || press_->pointer != pointer || press_->released) return false;
    continue_press(event);
    return true;
}

bool Gui::begin_press(const PointerEvent& event, std::int64_t pointer) {
    const Widget* under = widget_at(event.position);
    const bool on_control = under != nullptr && under->role != Role::canvas;
    // The second half of a double click is meant for what the first half was on, even if that has gone.
    const Widget* clicked = click_ ? widget_at(click_->at) : nullptr;
    const bool stray = click_ && (clicked == nullptr || clicked->id != click_->id) &&
                       length(event.position - click_->at) < double_click_reach * viewport_.space.scale;
    const bool ends_edit = edit_ && (under == nullptr || under->id != focus_);
    if (!stray) click_.reset();
    if (ends_edit && !stray) end_edit(EditEnd::left);
    if (stray || (ends_edit && !on_control)) {
        if (stray) click_->seconds_ago = 0.0f;
        ignored_.insert(pointer);
        return true;
    }
    // A click on a toolbar leaves the keys with the canvas that it serves.
    if (under != nullptr) move_focus(under->in_menu || under->role == Role::text_field ? under : home());
    const auto window = std::ranges::find_if(
        scroll_windows_, [&](const auto& each) { return each.second.contains(event.position); });
    const void* area = window == scroll_windows_.end() ? nullptr : window->first;
    if (!on_control && area == nullptr) return false;
    if (press_ && !press_->released) ignored_.insert(press_->pointer);
    press_ = {pointer, event.touch, on_control ? under->id : "", area, event.position, event.position};
    return true;
}

void Gui::continue_press(const PointerEvent& event) {
    Press& press = *press_;
    press.moved += event.position - std::exchange(press.at, event.position);
    const Vec2 travel = (press.at - press.start) / viewport_.space.scale;
    if (press.scroll_area != nullptr && !press.sliding &&
        std::abs(travel.y) > std::max(scroll_threshold, std::abs(travel.x)))
        press.scrolling = true;
    if (event.kind != PointerEvent::Kind::up) return;
    press.released = true;
    const Widget* owner = find(press.owner);
    if (owner == nullptr || press.scrolling || !owner->shown.contains(press.at)) return;
    click_ = {owner->id, press.at};
    order(owner->id).clicked_at = viewport_.space.from_pixels(press.at);
    activate(*owner);
}

void Gui::follow_element(const WidgetEvent& event) {
    using enum WidgetEvent::Kind;
    const Widget* widget = find(event.id);
    if (widget == nullptr) return;
    const bool edited = edit_ && focus_ == event.id;
    if (event.kind == focus && widget->focusable) {
        move_focus(widget);
        revealed_ = *widget;
    }
    if (event.kind == cancel && edited) end_edit(EditEnd::cancelled);
    if (!widget->enabled) return;
    if (event.kind == WidgetEvent::Kind::activate) this->activate(*widget);
    if (event.kind == step) order(event.id).step = event.number < 0.0f ? -1 : 1;
    if (event.kind == set_level) order(event.id).level = std::clamp(event.number, 0.0f, 1.0f);
    if (event.kind == step || event.kind == set_level) order(event.id).grabbed = true;
    if ((event.kind != WidgetEvent::Kind::edit && event.kind != commit) || widget->role != Role::text_field)
        return;
    // Leaving a field that was only looked at is no edit.
    if (event.kind == commit && !edited && event.text == widget->value) return;
    this->activate(*widget);
    edit_->set(event.text);
    if (event.kind == commit) end_edit(event.number > 0.0f ? EditEnd::entered : EditEnd::left);
}

bool Gui::follow_edit(const DeviceEvent& event) {
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        const bool ends = button->button == PadButton::south || button->button == PadButton::east;
        if (!button->down) return false;
        end_edit(!ends                                ? EditEnd::left
                 : button->button == PadButton::south ? EditEnd::entered
                                                      : EditEnd::cancelled);
        return ends;
    }
    if (const auto* typed = std::get_if<TextEvent>(&event)) {
        edit_->insert(typed->text);
    } else if (const auto* pasted = std::get_if<PasteEvent>(&event)) {
        edit_->insert(pasted->text);
    } else if (const auto* composed = std::get_if<CompositionEvent>(&event)) {
        edit_->compose(composed->text);
    } else if (std::holds_alternative<BackEvent>(event)) {
        end_edit(EditEnd::left);
    } else if (const auto* press = std::get_if<KeyEvent>(&event); press != nullptr && press->down) {
        // During a composition the keys are the input method's, Enter and Escape above all.
        if (edit_->composing()) return true;
        if (press->key == key::tab || press->key == key::up || press->key == key::down ||
            press->key == key::f11)
            return false;
        const bool enter = press->key == key::enter || press->key == key::keypad_enter;
        if (!enter && press->key != key::escape) edit_->follow_key(*press);
        if ((enter || press->key == key::escape) && !press->repeat)
            end_edit(enter ? EditEnd::entered : EditEnd::cancelled);
    } else {
        return false;
    }
    return true;
}

bool Gui::follow_keys() {
    const Widget* focused = find(focus_);
    const auto go_to = [&](const Widget* widget) {
        if (widget == nullptr) return;
        move_focus(widget);
        revealed_ = *widget;
    };
    if (const int way = controls_.way(Action::previous, Action::next); way != 0) {
        go_to(next_in_order(widgets_, focused, way));
        return true;
    }
    if (focused == nullptr || focused->role == Role::canvas) return false;
    const Widget* canvas = home() != nullptr && home()->role == Role::canvas ? home() : nullptr;
    const int sideways = controls_.way(Action::left, Action::right);
    const int vertical = controls_.way(Action::up, Action::down);
    if (sideways != 0 && focused->enabled &&
        (focused->role == Role::slider || focused->role == Role::stepper)) {
        order(focus_).step = sideways;
        order(focus_).grabbed = true;
        go_to(focused);
    } else if (vertical != 0 || sideways != 0) {
        // Past the last widget lies the canvas, where there is one.
        const Widget* next = neighbour(widgets_, *focused, vertical != 0 ? &Vec2::y : &Vec2::x,
                                       vertical != 0 ? vertical : sideways, canvas == nullptr);
        go_to(next != nullptr ? next : canvas);
    } else if (controls_.pressed(Action::accept)) {
        held_by_key_ = focus_;
        activate(*focused);
    } else if (controls_.pressed(Action::back) && canvas != nullptr) {
        go_to(canvas);
    } else {
        return false;
    }
    return true;
}

}  // namespace carom::ui
