#include "platform/browser/page_widgets.hpp"

#include <array>
#include <optional>
#include <tuple>
#include <utility>

namespace carom::platform {
namespace {

using emscripten::val;

std::optional<Aabb> part_in_sight(const ui::Widget& widget) {
    return widget.in_sight() ? std::optional(widget.shown) : std::nullopt;
}

bool same_element(const ui::Widget& a, const ui::Widget& b) {
    const auto state = [](const ui::Widget& w) {
        return std::tie(w.id, w.role, w.label, w.detail, w.value, w.enabled, w.on, w.level, w.focusable,
                        w.keypad, w.focused, w.editing);
    };
    return state(a) == state(b) && part_in_sight(a) == part_in_sight(b);
}

}  // namespace

val box_object(const Aabb& box) {
    val object = val::object();
    object.set("x", box.centre().x);
    object.set("y", box.centre().y);
    object.set("width", box.size().x);
    object.set("height", box.size().y);
    return object;
}

val widget_object(const ui::Widget& widget) {
    // In the order of ui::Role.
    constexpr std::array roles{"button", "toggle", "slider", "stepper", "textField", "canvas"};
    val object = val::object();
    object.set("id", widget.id);
    object.set("role", val(roles.at(static_cast<std::size_t>(widget.role))));
    object.set("label", widget.label);
    object.set("detail", widget.detail);
    object.set("value", widget.value);
    object.set("shown", widget.in_sight() ? box_object(widget.shown) : val::null());
    object.set("enabled", widget.enabled);
    if (widget.on) object.set("on", *widget.on);
    if (widget.level) object.set("level", *widget.level);
    object.set("focusable", widget.focusable);
    object.set("numeric", widget.keypad != ui::Keypad::letters);
    object.set("signed", widget.keypad == ui::Keypad::digits_and_sign);
    object.set("mostBytes", static_cast<int>(widget.most_bytes));
    object.set("focused", widget.focused);
    object.set("editing", widget.editing);
    return object;
}

void PageWidgets::update(const std::vector<ui::Widget>& widgets, float pixel_ratio) {
    // A zoom moves every element, even where no widget has moved by a pixel of the picture.
    const bool zoomed = std::exchange(pixel_ratio_, pixel_ratio) != pixel_ratio;
    const std::size_t known = zoomed ? 0 : sent_.size();
    bool changed = widgets.size() != sent_.size();
    sent_.resize(widgets.size());
    val changes = val::global("Map").new_();
    for (std::size_t index = 0; index < widgets.size(); ++index) {
        if (index < known && same_element(widgets[index], sent_[index])) continue;
        sent_[index] = widgets[index];
        changes.call<void>("set", static_cast<int>(index), widget_object(widgets[index]));
        changed = true;
    }
    if (changed) overlay_.call<void>("update", static_cast<int>(widgets.size()), changes);
}

}  // namespace carom::platform
