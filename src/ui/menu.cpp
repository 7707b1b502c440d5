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

/// The item most nearly in line with `from` on the next line up or down, round the end if need be.
int item_beyond(const std::vector<Aabb>& boxes, int from, int way) {
    const int count = static_cast<int>(boxes.size());
    const auto next = [&](int index) { return (index + way + count) % count; };
    int best = next(from);
    while (best != from && boxes[best].min.y == boxes[from].min.y) best = next(best);
    const auto miss = [&](int index) { return std::abs(boxes[index].min.x - boxes[from].min.x); };
    for (int i = next(best); boxes[i].min.y == boxes[best].min.y && miss(i) < miss(best); i = next(i))
        best = i;
    return best;
}

void trigger(Context& context, const MenuItem& item, int way) {
    if (!item.enabled) return play_ui_sound(context, UiSound::back);
    if (item.activate) {
        play_ui_sound(context, UiSound::accept);
        item.activate();
    } else if (item.step && !item.level) {
        item.step(way);
        play_ui_sound(context, UiSound::move);
    }
}

}  // namespace

float Menu::height(float width, const std::vector<MenuItem>& items, const MenuLayout& layout) {
    return items.empty() ? 0.0f : arrange(width, items, layout).back().max.y;
}

void Menu::focus(int index) {
    focus_ = index;
    reveal_focus_ = true;
}

void Menu::move_focus(Context& context, int index) {
    if (index != focus_) play_ui_sound(context, UiSound::move);
    focus_ = index;
}

void Menu::follow_keys(Context& context, const std::vector<MenuItem>& items, const std::vector<Aabb>& boxes) {
    const Controls& controls = context.controls;
    const int vertical = controls.way(Action::up, Action::down);
    const int sideways = controls.way(Action::left, Action::right);
    const MenuItem& item = items[focus_];
    reveal_focus_ = reveal_focus_ || vertical != 0 || sideways != 0;
    if (vertical != 0 && controls.held(key::tab)) {
        move_focus(context, static_cast<int>((focus_ + vertical + std::ssize(items)) % std::ssize(items)));
    } else if (vertical != 0) {
        move_focus(context, item_beyond(boxes, focus_, vertical));
    } else if (sideways != 0 && item.step && item.enabled) {
        item.step(sideways);
        play_ui_sound(context, UiSound::move);
    } else if (sideways != 0) {
        const int beside = std::clamp(focus_ + sideways, 0, static_cast<int>(items.size()) - 1);
        if (item.picture || boxes[beside].min.y == boxes[focus_].min.y) move_focus(context, beside);
    } else if (controls.pressed(Action::accept)) {
        trigger(context, item, 1);
    }
}

void Menu::follow_pointer(Context& context, const std::vector<MenuItem>& items,
                          const std::vector<Aabb>& boxes, Vec2 origin) {
    const Pointer& pointer = context.controls.pointer();
    const Vec2 at = context.pointer() - origin;
    const Vec2 start = context.viewport.space.from_pixels(pointer.pressed_at) - origin;
    const bool pressing = press_is_ours_ && (pointer.down || pointer.released) && !scroller_.dragged();
    const bool hovering =
        context.controls.last_device() == Device::mouse && pointer.moved != Vec2{} && !pointer.down;
    if (!pressing && !hovering) return;

    const auto box =
        std::ranges::find_if(boxes, [&](const Aabb& each) { return each.contains(pressing ? start : at); });
    if (box == boxes.end()) return;
    move_focus(context, static_cast<int>(box - boxes.begin()));
    const MenuItem& item = items[focus_];
    if (!pressing) return;
    if (item.slide && item.enabled) {
        // A finger that lands on a slider may be about to scroll, so wait until it goes sideways or lifts.
        const bool meant = !pointer.touch || pointer.released || std::abs(at.x - start.x) > 6.0f;
        const Aabb track = slider_track(*box);
        if (meant && control_box(*box).contains(start))
            item.slide(std::clamp((at.x - track.min.x) / track.size().x, 0.0f, 1.0f));
        if (pointer.released) play_ui_sound(context, UiSound::move);
    } else if (pointer.released && box->contains(at)) {
        const Aabb control = control_box(*box);
        trigger(context, item,
                control.grown(12.0f).contains(at) && at.x < control.centre().x - 20.0f ? -1 : 1);
    }
}

void Menu::frame(Context& context, const Aabb& area, const std::vector<MenuItem>& items,
                 const MenuLayout& layout) {
    if (items.empty()) return;
    const std::vector<Aabb> boxes = arrange(area.size().x, items, layout);
    const int count = static_cast<int>(items.size());
    focus_ = std::clamp(focus_, 0, count - 1);
    const bool first_frame = lit_.empty();
    lit_.resize(items.size());
    if (first_frame) lit_[focus_] = 1.0f;

    if (std::exchange(reveal_focus_, false))
        scroller_.reveal(boxes[focus_].min.y - 24.0f, boxes[focus_].max.y + 24.0f, area.size().y);
    const bool scrolls = boxes.back().max.y > area.size().y + 0.5f;
    const Vec2 origin =
        area.min - Vec2{0.0f, scroller_.frame(context, area, scrolls ? boxes.back().max.y : 0.0f)};
    {
        // The clip leaves room for a focused item's glow wherever nothing scrolls past.
        const Vec2 room{20.0f, scrolls ? 4.0f : 20.0f};
        const Aabb window{area.min - room, area.max + room};
        draw::Layer layer(context.list);
        layer.clip(window);
        for (int i = 0; i < count; ++i) {
            const Aabb box{origin + boxes[i].min, origin + boxes[i].max};
            context.ease(lit_[i], i == focus_ ? 1.0f : 0.0f);
            if (!box.overlaps(window)) continue;
            draw_item(context, items[i], box, lit_[i]);
            const std::string value = items[i].value.empty() ? "" : " " + items[i].value;
            context.targets.push_back(
                {items[i].label + value, context.viewport.space.to_pixels(box), i == focus_});
        }
    }

    if (context.controls.pointer().pressed) press_is_ours_ = area.contains(context.pointer());
    if (area.contains(context.pointer()) || context.controls.pointer().down)
        follow_pointer(context, items, boxes, origin);
    if (!context.controls.pointer().down) press_is_ours_ = false;
    follow_keys(context, items, boxes);
}

}  // namespace carom::ui
