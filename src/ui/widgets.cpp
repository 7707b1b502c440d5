#include "ui/widgets.hpp"

namespace carom::ui {

void draw_grid(Context& context, const Aabb& area, float pitch, float opacity) {
    const Colour colour = theme::blue.lighter(0.2f).faded(opacity);
    const Vec2 size = area.size();
    for (int i = 1; static_cast<float>(i) * pitch < std::max(size.x, size.y); ++i) {
        const Vec2 at = area.min + Vec2{pitch, pitch} * static_cast<float>(i);
        if (at.x < area.max.x) context.list.fill({{at.x, area.min.y}, {at.x, area.max.y}}, colour);
        if (at.y < area.max.y) context.list.fill({{area.min.x, at.y}, {area.max.x, at.y}}, colour);
    }
}

void draw_plate(Context& context, const Aabb& box, Colour accent, float lit) {
    draw::DrawList& list = context.list;
    if (lit > 0.0f) list.box(box, {.colour = accent.faded(0.38f * lit), .corner = theme::corner, .glow = 18});
    list.box(box, {.colour = theme::panel.lighter(0.02f).toward(accent, 0.2f * lit),
                   .bottom = theme::panel.darker(0.12f).toward(accent, 0.07f * lit),
                   .corner = theme::corner});
    list.box(box, {.colour = theme::rule.toward(accent.lighter(0.15f), lit),
                   .corner = theme::corner,
                   .outline = 1.2f + 0.8f * lit});
}

Aabb page(Context& context, std::string_view heading, float width) {
    draw_grid(context, context.viewport.whole);
    const bool low = context.viewport.low();
    Aabb area = centred(context.viewport.safe.grown(low ? -8.0f : -theme::margin), {width, 1e6f});
    if (context.viewport.safe.size().y > 560.0f) cut_top(area, 12.0f);
    Aabb header = cut_top(area, theme::target);
    cut_top(area, low ? 6.0f : 18.0f);

    if (icon_button(context, "back", cut_left(header, theme::target).centre(), {.action = Action::back})) {
        context.ask(Back{});
    }
    cut_left(header, 14.0f);
    context.text.line(heading, {header.min.x, header.centre().y},
                      {.size = low ? 28.0f : 34.0f,
                       .colour = theme::ink,
                       .weight = draw::Weight::bold,
                       .max_width = header.size().x,
                       .tracking = 0.02f,
                       .glow = 0.25f});
    cut_bottom(area, context.toasts.height(context));
    return area;
}

void draw_stat(Context& context, std::string_view caption, std::string_view value, Vec2 anchor,
               draw::TextStyle style) {
    const float small = std::max(12.0f, style.size * 0.42f);
    context.text.line(caption, anchor - Vec2{0.0f, style.size * 0.52f},
                      {.size = small,
                       .colour = theme::muted,
                       .align = style.align,
                       .weight = draw::Weight::bold,
                       .max_width = style.max_width,
                       .tracking = 0.14f});
    style.weight = draw::Weight::bold;
    style.even_digits = true;
    context.text.line(value, anchor + Vec2{0.0f, small * 0.75f}, style);
}

std::string grouped(std::int64_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

void play_ui_sound(Context& context, UiSound kind) {
    using sound::Wave;
    switch (kind) {
        case UiSound::move: return context.host.play({.hertz = 660, .seconds = 0.05f, .gain = 0.1f});
        case UiSound::accept:
            return context.host.play(
                {.wave = Wave::bell, .hertz = 660, .seconds = 0.14f, .gain = 0.2f, .glide = 1.5f});
        case UiSound::back:
            return context.host.play(
                {.wave = Wave::bell, .hertz = 520, .seconds = 0.12f, .gain = 0.16f, .glide = 0.7f});
    }
}

}  // namespace carom::ui
