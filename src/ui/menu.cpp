#include "ui/menu.hpp"

#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// Each item's box, from (0, 0). Items of one shape share a line until it is full.
std::vector<Aabb> arrange(float width, const std::vector<MenuItem>& items, const MenuLayout& layout) {
    const int card_columns =
        std::max(1, static_cast<int>((width + layout.gap) / (layout.card_width + layout.gap)));
    std::vector<Aabb> boxes;
    int column = 0;
    for (const MenuItem& item : items) {
        const bool tall = !item.detail.empty();
        const int columns = item.picture ? card_columns : tall ? 1 : layout.row_columns;
        const float card_height = columns == 1 ? 116.0f : layout.card_height;
        const Vec2 size{(width + layout.gap) / static_cast<float>(columns) - layout.gap,
                        item.picture ? card_height
                        : tall       ? layout.tall_row_height
                                     : layout.row_height};
        const bool beside =
            !boxes.empty() && column + 1 < columns && length(boxes.back().size() - size) < 0.5f;
        column = beside ? column + 1 : 0;
        const Vec2 corner = beside ? Vec2{boxes.back().max.x + layout.gap, boxes.back().min.y}
                                   : Vec2{0.0f, boxes.empty() ? 0.0f : boxes.back().max.y + layout.gap};
        boxes.push_back({corner, corner + size});
    }
    return boxes;
}

Widget widget_for(const MenuItem& item) {
    return {.role = item.on      ? Role::toggle
                    : item.level ? Role::slider
                    : item.step  ? Role::stepper
                                 : Role::button,
            .label = item.label,
            .detail = item.detail,
            .value = item.value,
            .enabled = item.enabled,
            .on = item.on,
            .level = item.level,
            .in_menu = true};
}

void answer(Context& context, const MenuItem& item, const Aabb& box, const Response& response) {
    if (response.level) item.slide(*response.level);
    int way = response.step;
    if (response && item.activate) {
        play_ui_sound(context, UiSound::accept);
        item.activate();
    } else if (response && item.step && !item.level) {
        const Aabb control = control_box(box);
        const Vec2 at = response.clicked_at.value_or(box.max);
        way = control.grown(12.0f).contains(at) && at.x < control.centre().x - 20.0f ? -1 : 1;
    }
    if (way != 0) item.step(way);
    if (way != 0 || (response && item.level)) play_ui_sound(context, UiSound::move);
}

}  // namespace

float Menu::height(float width, const std::vector<MenuItem>& items, const MenuLayout& layout) {
    return items.empty() ? 0.0f : arrange(width, items, layout).back().max.y;
}

void Menu::focus(int index, bool from_outside) {
    focus_ = index;
    reveals_focus_ = true;
    has_focus_ = has_focus_ || from_outside;
}

void Menu::frame(Context& context, const Aabb& area, const std::vector<MenuItem>& items,
                 const MenuLayout& layout) {
    if (items.empty()) return;
    const std::vector<Aabb> boxes = arrange(area.size().x, items, layout);
    const int count = static_cast<int>(items.size());
    const int home = focus_ = std::clamp(focus_, 0, count - 1);
    const bool first_frame = id_.empty();
    if (first_frame) id_ = context.gui.unique_id() + "/";
    lit_.resize(items.size());
    if (first_frame && !context.gui.typing()) lit_[focus_] = 1.0f;
    if (std::exchange(reveals_focus_, false)) {
        if (has_focus_) context.gui.focus(id_ + std::to_string(focus_));
        // A list opens at its top if enough of a tall card shows there to be tapped.
        const Aabb& box = boxes[focus_];
        if (!first_frame || std::min(box.max.y, box.min.y + 2.0f * theme::target) > area.size().y)
            scroller_.reveal(box.min.y, box.max.y, area.size().y);
    }
    has_focus_ = false;
    // What the player chose may change the items, so it waits until all are drawn.
    std::function<void()> chosen;
    {
        const ScrollArea scroll(context, scroller_, area, boxes.back().max.y, {20, 20});
        for (int i = 0; i < count; ++i) {
            const Aabb box{scroll.origin() + boxes[i].min, scroll.origin() + boxes[i].max};
            Widget widget = widget_for(items[i]);
            widget.id = id_ + std::to_string(i);
            widget.box = box;
            widget.autofocus = i == home;
            const Response response = context.gui.add(std::move(widget), slider_track(box));
            if (response.focused) focus_ = i;
            has_focus_ = has_focus_ || response.focused;
            if (response || response.level || response.step != 0)
                chosen = [&, i, box, response] { answer(context, items[i], box, response); };
            context.ease(lit_[i], response.focused || (first_frame && lit_[i] > 0.0f) ? 1.0f : 0.0f);
            if (box.overlaps(area.grown(20.0f))) draw_item(context, items[i], box, lit_[i]);
        }
    }
    if (chosen) chosen();
}

}  // namespace carom::ui
