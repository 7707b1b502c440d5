#include "ui/card.hpp"

namespace carom::ui {

Aabb menu_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, const CardStyle& style) {
    const Viewport& viewport = context.viewport;
    Aabb room = viewport.safe.grown(-10.0f);
    float padding = 18.0f;
    MenuLayout layout{.row_height = 46, .gap = 8};
    // On a low screen a tall head stands beside the menu.
    const bool beside = viewport.low() && !viewport.portrait() && style.shows_scene;
    const auto height_at = [&](float width) {
        const float rows = Menu::height(width - 2 * padding, items, layout);
        return (beside ? std::max(style.head_height, rows) : style.head_height + rows) + 2 * padding;
    };
    float width = std::min(beside ? 560.0f : 380.0f, room.size().x);
    if (height_at(width) > room.size().y && !viewport.portrait() && !beside) {
        layout.row_columns = 2;
        width = std::min(540.0f, room.size().x);
    }
    if (height_at(width) > room.size().y || (style.shows_scene && room.size().y < 600.0f)) {
        padding = 12.0f;
        layout = {.row_height = theme::target, .row_columns = layout.row_columns, .gap = 4};
    }
    if (style.shows_scene && viewport.portrait()) room = cut_bottom(room, height_at(width));
    const Aabb box = centred(room, {width, height_at(width)});

    const float solid = style.shows_scene ? 0.93f : 1.0f;
    context.gui.cover();
    context.toasts.keep_clear(box);
    draw::DrawList& list = context.list;
    list.fill(viewport.whole, theme::night.faded(style.shows_scene ? 0.3f : 0.72f));
    list.box(box, {.colour = style.accent.faded(0.22f), .corner = 20, .glow = 40});
    list.box(box, {.colour = theme::night.toward(style.accent, 0.1f).faded(solid),
                   .bottom = theme::night.faded(solid),
                   .corner = 20});
    list.box(box, {.colour = style.accent.faded(0.8f), .bottom = theme::rule, .corner = 20, .outline = 1.5f});
    Aabb inside = box.grown(-padding);
    const Aabb head =
        beside ? centred(cut_left(inside, 0.55f * inside.size().x).grown(-4.0f), {1e6f, style.head_height})
               : cut_top(inside, style.head_height);
    if (beside) inside = centred(inside, {1e6f, Menu::height(inside.size().x, items, layout)});
    menu.frame(context, inside, items, layout);
    return head;
}

void headed_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, std::string_view heading) {
    const Aabb head = menu_card(context, menu, items, {});
    context.text.line(heading, head.centre() - Vec2{0, 7},
                      {.size = 38,
                       .colour = theme::ink,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = head.size().x,
                       .tracking = 0.06f,
                       .glow = 0.4f});
}

void question_card(Context& context, Menu& menu, const std::vector<MenuItem>& answers,
                   std::string_view heading, const std::string& words) {
    constexpr float heading_height = 44.0f;
    const draw::TextStyle style{.size = 17,
                                .colour = theme::muted.lighter(0.3f),
                                .align = draw::Align::centre,
                                .max_width = std::min(340.0f, context.viewport.safe.size().x - 60.0f)};
    Aabb head =
        menu_card(context, menu, answers,
                  {heading_height + context.text.paragraph_height(words, style) + 16.0f, theme::amber});
    context.text.line(heading, cut_top(head, heading_height).centre() - Vec2{0, 4},
                      {.size = 30,
                       .colour = theme::ink,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = head.size().x,
                       .glow = 0.3f});
    context.text.paragraph(words, {head.centre().x, head.min.y}, style);
}

}  // namespace carom::ui
