#include "ui/focus_order.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::ui {

const Widget* next_in_order(const std::vector<Widget>& widgets, const Widget* from, int way) {
    const auto count = std::ssize(widgets);
    const auto start = from != nullptr ? from - widgets.data() : way > 0 ? -1 : count;
    for (std::ptrdiff_t step = 1; step <= count; ++step) {
        const Widget& widget = widgets[(start + way * step + count) % count];
        if (widget.focusable) return &widget;
    }
    return nullptr;
}

const Widget* neighbour(const std::vector<Widget>& widgets, const Widget& from, float Vec2::* axis, int way,
                        bool may_wrap) {
    const bool vertical = axis == &Vec2::y;
    float Vec2::* const across = vertical ? &Vec2::x : &Vec2::y;
    const Widget* best = nullptr;
    std::pair<int, float> least{std::numeric_limits<int>::max(), 0.0f};
    for (const Widget& widget : widgets) {
        const bool near = from.scroll_area != nullptr && widget.scroll_area == from.scroll_area;
        if (!widget.focusable || widget.role == Role::canvas || widget.action == Action::back ||
            &widget == &from || (!near && !widget.in_sight()))
            continue;
        const Aabb& box = widget.box;
        // The extra pixel lets boxes that touch count as side by side, whatever the rounding.
        const float ahead =
            1.0f + (way > 0 ? box.min.*axis - from.box.max.*axis : from.box.min.*axis - box.max.*axis);
        const float aside =
            1.0f + std::max(box.min.*across - from.box.max.*across, from.box.min.*across - box.max.*across);
        const bool wraps = ahead < 0.0f;
        if (wraps && !(vertical && may_wrap)) continue;
        if (!vertical && aside > 0.0f && (near || from.in_menu)) continue;
        // In a list the next line comes first, however short it is. Elsewhere it is what lies straight ahead.
        const float cost = ahead + std::max(aside, 0.0f) * (near ? 0.01f : 4.0f) +
                           0.001f * std::abs(box.min.*across - from.box.min.*across);
        const std::pair rank{(wraps ? 2 : 0) + (near ? 0 : 1), cost};
        if (rank >= least) continue;
        least = rank;
        best = &widget;
    }
    return best;
}

}  // namespace carom::ui
