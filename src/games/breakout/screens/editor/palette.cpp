#include "games/breakout/screens/editor/palette.hpp"

#include <algorithm>

#include "games/breakout/format/letters.hpp"
#include "games/breakout/screens/editor/canvas.hpp"
#include "games/breakout/screens/look.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::editor {
namespace {

void draw_swatch(Context& context, const Brush& brush, const Aabb& box, bool chosen, bool hovered) {
    if (chosen || hovered)
        context.list.box(box.grown(-1), {.colour = theme::blue.faded(chosen ? 0.3f : 0.16f), .corner = 9});
    if (chosen) context.list.box(box.grown(-1), {.colour = theme::ink, .corner = 9, .outline = 1.8f});
    if (brush.kind == Brush::Kind::brick)
        return draw_brick_style(context, brush.style, centred(box, {36, 20}), 3);
    if (brush.kind == Brush::Kind::bonus) return draw_drop(context, brush.power, box.centre(), 11.5f);
    context.icon("edit_erase", box.centre(), 22, theme::muted);
}

}  // namespace

std::string brush_name(const Context& context, const Brush& brush) {
    if (brush.kind == Brush::Kind::brick)
        return context.tr(fmt::format("brick.{}", name_of(brush.style.kind)));
    if (brush.kind == Brush::Kind::bonus) return context.tr(fmt::format("power.{}", name_of(brush.power)));
    return context.tr("editor.no_bonus");
}

std::string brush_help(const Context& context, const Brush& brush) {
    const std::string entry =
        brush.kind == Brush::Kind::brick   ? fmt::format("brick_help.{}", name_of(brush.style.kind))
        : brush.kind == Brush::Kind::bonus ? fmt::format("power_help.{}", name_of(brush.power))
                                           : "editor.no_bonus_help";
    return context.tr("editor.explained", brush_name(context, brush), context.tr(entry));
}

Palette::Palette(const Document& document) {
    constexpr std::size_t most_bricks = 96;
    const auto offer = [&](const breakout::BrickStyle& style) {
        const Brush brush{.style = style};
        if (!style.grown && brushes_.size() < most_bricks && std::ranges::count(brushes_, brush) == 0)
            brushes_.push_back(brush);
    };
    for (const breakout::BrickLetter& standard : breakout::standard_bricks()) offer(standard.style);
    offer(breakout::usual_style(breakout::BrickKind::explosive));
    for (int i = 0; i < document.level_count(); ++i) {
        for (const breakout::BrickDef& brick : document.level(i).bricks) offer(brick.style);
    }
    std::ranges::stable_sort(
        brushes_, {}, [](const Brush& brush) { return std::pair(brush.style.kind, brush.style.hits); });
    brick_count_ = std::ssize(brushes_);

    for (std::size_t i = 0; i < breakout::power_count; ++i)
        brushes_.push_back({.kind = Brush::Kind::bonus, .power = static_cast<breakout::Power>(i)});
    std::ranges::stable_partition(brushes_.begin() + brick_count_, brushes_.end(),
                                  [](const Brush& brush) { return !breakout::is_bad(brush.power); });
    brushes_.push_back({.kind = Brush::Kind::no_bonus});
}

void Palette::step(Workbench& bench, int way) {
    const auto count = std::ssize(brushes_);
    bench.use(
        brushes_[(std::ranges::find(brushes_, bench.brush()) - brushes_.begin() + way + count) % count]);
    reveal_ = true;
}

const Brush* Palette::frame(Context& context, const Aabb& box, Workbench& bench) {
    constexpr float heading_height = 26.0f;
    draw_plate(context, box, theme::blue, 0.0f);
    const Aabb window{box.min + Vec2{10, 4}, box.max - Vec2{10, 4}};
    const int columns = std::max(1, static_cast<int>(window.size().x / theme::target));
    const Vec2 size{window.size().x / static_cast<float>(columns), theme::target};
    const auto height_of = [&](std::ptrdiff_t count) {
        const std::ptrdiff_t rows = (count + columns - 1) / columns;
        return heading_height + size.y * static_cast<float>(rows);
    };
    const float bricks_height = height_of(brick_count_);

    const ScrollArea scroll(context, scroller_, window,
                            bricks_height + height_of(std::ssize(brushes_) - brick_count_));
    const float top = scroll.origin().y;
    const draw::TextStyle heading{
        .size = 13, .colour = theme::muted, .weight = draw::Weight::bold, .tracking = 0.14f};
    context.text.line(context.tr("breakout.bricks"), {window.min.x + 5, top + 15}, heading);
    context.text.line(context.tr("breakout.drops"), {window.min.x + 5, top + bricks_height + 15}, heading);

    const Brush* hovered = nullptr;
    for (std::ptrdiff_t i = 0; i < std::ssize(brushes_); ++i) {
        const Brush& brush = brushes_[i];
        const std::ptrdiff_t place = i < brick_count_ ? i : i - brick_count_;
        const float down = (i < brick_count_ ? 0.0f : bricks_height) + height_of(place + 1) - size.y;
        const Vec2 corner{window.min.x + size.x * static_cast<float>(place % columns), top + down};
        const Aabb swatch{corner, corner + size};
        const bool chosen = brush == bench.brush();
        if (chosen && std::exchange(reveal_, false))
            scroller_.reveal(down - heading_height, down + size.y, window.size().y);
        const Response response =
            context.gui.add({.label = brush_name(context, brush), .box = swatch, .on = chosen});
        if (response.hovered || response.focused) hovered = &brush;
        if (swatch.overlaps(window)) draw_swatch(context, brush, swatch, chosen, response.hovered);
        if (response) {
            play_ui_sound(context, UiSound::move);
            bench.use(brush);
        }
    }
    return hovered;
}

}  // namespace carom::ui::editor
