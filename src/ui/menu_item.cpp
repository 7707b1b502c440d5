#include "ui/menu_item.hpp"

#include "ui/slider.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

using draw::Align;
using draw::Weight;

constexpr float item_padding = 16.0f;

void draw_switch(Context& context, const MenuItem& item, const Aabb& room) {
    const Aabb track = centred(room, {46, 26});
    const bool on = *item.on;
    context.list.box(track, {.colour = on ? theme::green : theme::rule, .corner = 13});
    context.list.circle({on ? track.max.x - 13 : track.min.x + 13, track.centre().y}, 9.5f,
                        {on ? theme::ink : theme::muted});
}

void draw_slider(Context& context, const MenuItem& item, const Aabb& box) {
    draw_track(context, slider_track(box), *item.level, item.accent, false);
    context.text.line(
        item.value, {box.max.x - item_padding, box.centre().y},
        {.size = 17, .colour = theme::ink, .align = Align::right, .max_width = 46, .even_digits = true});
}

void draw_stepper(Context& context, const MenuItem& item, const Aabb& box, float lit) {
    Aabb room = control_box(box);
    const Colour arrow = theme::muted.toward(item.accent.lighter(0.4f), lit);
    context.icon("back", cut_left(room, 24).centre(), 16, arrow);
    context.icon("forward", cut_right(room, 24).centre(), 16, arrow);
    context.text.line(item.value, room.centre(),
                      {.size = 19, .colour = theme::ink, .align = Align::centre, .max_width = room.size().x});
}

/// Draws whatever stands at the right end, and takes its room out of `room`.
void draw_control(Context& context, const MenuItem& item, const Aabb& box, Aabb& room, float lit) {
    if (item.on) return draw_switch(context, item, cut_right(room, 50));
    if (item.step) {
        room.max.x = control_box(box).min.x - 4.0f;
        return item.level ? draw_slider(context, item, box) : draw_stepper(context, item, box, lit);
    }
    if (item.value.empty()) return;
    const draw::TextStyle style{.size = 17,
                                .colour = item.picture ? theme::amber : theme::muted,
                                .align = Align::right,
                                .weight = item.picture ? Weight::bold : Weight::regular,
                                .max_width = room.size().x * 0.55f};
    const Aabb place =
        cut_right(room, std::min(context.text.width(item.value, style), style.max_width) + 8.0f);
    context.text.line(item.value, {place.max.x, place.centre().y}, style);
}

void draw_row(Context& context, const MenuItem& item, const Aabb& box, float lit) {
    Aabb room{box.min + Vec2{item_padding, 0}, box.max - Vec2{item_padding, 0}};
    const bool large = box.size().y >= 60.0f;
    if (!item.icon.empty()) {
        const float size = large ? 34.0f : 22.0f;
        context.icon(item.icon, cut_left(room, size).centre(), size,
                     item.accent.lighter(0.15f + 0.25f * lit));
        cut_left(room, large ? 16.0f : 11.0f);
    }
    draw_control(context, item, box, room, lit);

    const Vec2 anchor{room.min.x, room.centre().y};
    const float lift = item.detail.empty() ? 0.0f : 10.0f;
    context.text.line(item.label, anchor - Vec2{0, lift},
                      {.size = large ? 25.0f : 20.0f,
                       .colour = theme::ink,
                       .weight = Weight::bold,
                       .max_width = room.size().x});
    context.text.line(item.detail, anchor + Vec2{0, 13},
                      {.size = 16, .colour = theme::muted, .max_width = room.size().x});
}

void draw_card(Context& context, const MenuItem& item, const Aabb& box, float lit) {
    Aabb room = box.grown(-10.0f);
    const bool sideways = box.size().x > 2.0f * box.size().y;
    const Aabb thumbnail = sideways ? cut_left(room, room.size().y * 1.25f)
                                    : cut_top(room, room.size().y - (item.detail.empty() ? 32.0f : 74.0f));
    context.list.box(thumbnail, {.colour = theme::night, .corner = 7});
    {
        draw::Layer layer(context.list);
        layer.clip(thumbnail);
        item.picture(thumbnail);
    }
    cut_left(room, sideways ? 12.0f : 4.0f);
    cut_right(room, 4.0f);
    cut_top(room, sideways ? 0.0f : 5.0f);

    Aabb title = cut_top(room, 28.0f);
    if (!item.icon.empty())
        context.icon(item.icon, cut_right(title, 22).centre(), 17, item.accent.lighter(0.2f));
    draw_control(context, item, box, title, lit);
    context.text.line(
        item.label, {title.min.x, title.centre().y},
        {.size = 21, .colour = theme::ink, .weight = Weight::bold, .max_width = title.size().x});

    const draw::TextStyle style{.size = 15, .colour = theme::muted, .max_width = room.size().x};
    const std::vector<std::string> lines = context.text.wrap(item.detail, style);
    for (std::size_t i = 0; i < lines.size() && room.size().y > 16.0f; ++i) {
        const Aabb row = cut_top(room, 19.0f);
        const bool cut_short = room.size().y <= 16.0f && i + 1 < lines.size();
        context.text.line(lines[i] + (cut_short ? "…" : ""), {row.min.x, row.centre().y}, style);
    }
}

}  // namespace

Aabb control_box(const Aabb& box) {
    Aabb room = box;
    cut_right(room, item_padding - 6.0f);
    return cut_right(room, std::min(270.0f, box.size().x * 0.46f));
}

Aabb slider_track(const Aabb& box) {
    const Aabb room = control_box(box);
    return {room.min + Vec2{12, 0}, room.max - Vec2{64, 0}};
}

void draw_item(Context& context, const MenuItem& item, const Aabb& box, float lit) {
    draw_plate(context, box, item.enabled ? item.accent : theme::muted.darker(0.4f), lit);
    draw::Layer layer(context.list);
    layer.fade(item.enabled ? 1.0f : 0.4f);
    if (item.picture) return draw_card(context, item, box, lit);
    draw_row(context, item, box, lit);
}

}  // namespace carom::ui
