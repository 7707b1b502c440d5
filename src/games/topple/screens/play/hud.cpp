#include "games/topple/screens/play/hud.hpp"

#include <algorithm>
#include <cmath>

#include "ui/context.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr Colour heart_red = Colour::of(0xff5468);
constexpr Colour hollow_grey = Colour::of(0x45425f);

void draw_heart(draw::DrawList& list, Vec2 centre, float size, Colour colour, float grown = 0) {
    const Pen pen = Pen(list).at(flipped(centre), 0, size / 2);
    for (const float x : {-0.4f, 0.4f}) pen.disc({x, 0.3f}, 0.55f + grown, colour);
    pen.at({0, -0.1f}, pi / 4)
        .box({}, {0.55f + grown, 0.55f + grown}, {.colour = colour, .corner = 0.12f + grown});
}

void draw_gauge(draw::DrawList& list, const Aabb& box, float share, Colour colour) {
    const float height = box.size().y;
    list.box(box.grown(1.5f), {.colour = outline, .corner = height});
    list.box(box, {.colour = hollow_grey, .corner = height});
    if (share <= 0) return;
    const float end = mix(box.min.x + height, box.max.x, std::min(share, 1.0f));
    list.box({box.min, {end, box.max.y}}, {colour.lighter(0.35f), colour.darker(0.1f), height});
}

void draw_caption(Context& context, const std::string& words, const Aabb& row, Colour colour = pale,
                  draw::Align align = draw::Align::left) {
    context.text.line(words, {align == draw::Align::left ? row.min.x : row.max.x, row.centre().y},
                      {.size = 12,
                       .colour = colour,
                       .align = align,
                       .weight = draw::Weight::bold,
                       .max_width = row.size().x,
                       .tracking = 0.08f});
}

/// Takes a panel off the top of `room`, and returns what is inside it.
Aabb cut_panel(Context& context, Aabb& room, float inner_height) {
    const float pad = context.viewport.low() ? 8 : 12;
    const Aabb panel = cut_top(room, inner_height + 2 * pad);
    cut_top(room, pad - 2);
    draw_glass(context.list, panel);
    return {panel.min + Vec2{14, pad}, panel.max - Vec2{14, pad}};
}

/// A row of gems from the left of `box`, lit while they stand. Returns the width that it took.
float draw_gems(Context& context, const topple::View& view, const Aabb& box) {
    const int count = view.cores();
    const int standing = view.cores_up();
    const float size = box.size().y;
    const float pitch =
        std::min(size + 2, (box.size().x - size) / static_cast<float>(std::max(count - 1, 1)));
    if (pitch < 0.55f * size) {
        draw_gem(context.list, box.min + Vec2{size, size} / 2, size, standing > 0);
        draw_words(context, fmt::format("×{}", standing), {box.min.x + size + 3, box.centre().y},
                   {.size = 16, .colour = cream});
        return size + 34;
    }
    for (int i = count - 1; i >= 0; --i)
        draw_gem(context.list, box.min + Vec2{size / 2 + pitch * static_cast<float>(i), size / 2}, size,
                 i < standing);
    return count == 0 ? 0 : size + pitch * static_cast<float>(count - 1);
}

/// A boss's bolts, as the cells of a bar.
void draw_guards(draw::DrawList& list, const topple::View& view, const Aabb& box) {
    const auto count = static_cast<std::size_t>(view.guards());
    const auto left = static_cast<std::size_t>(view.guards_left());
    list.box(box.grown(2), {.colour = outline, .corner = 5});
    for (std::size_t i = 0; i < count; ++i) {
        const Colour colour = i < left ? shield_blue : hollow_grey;
        list.box(column(box, i, count).grown(-0.8f), {colour.lighter(0.2f), colour.darker(0.2f), 3});
    }
}

/// The run's levels as beads on a thread. A boss's is a diamond.
void draw_route(draw::DrawList& list, const topple::View& view, const Aabb& row) {
    const Vec2 first{row.min.x + 5, row.centre().y};
    const Vec2 last{row.max.x - 5, first.y};
    const auto place = [&](int stage) {
        return mix(first, last, static_cast<float>(stage) / static_cast<float>(view.route.size() - 1));
    };
    list.line(first, last, 2, {hollow_grey});
    list.line(first, place(view.stage), 2, {gold});
    for (int i = 0; i < std::ssize(view.route); ++i) {
        const Colour colour = i < view.stage ? gold : i == view.stage ? cream : hollow_grey.lighter(0.15f);
        if (i == view.stage) list.circle(place(i), 3, {.colour = gold, .glow = 14});
        const bool is_boss = i % 3 == 2;
        list.box(place(i), Vec2{1, 1} * (is_boss ? 5.0f : 3.8f), direction(pi / 4),
                 {.colour = colour, .corner = is_boss ? 1.0f : 4.0f});
    }
}

void draw_held_perk(Context& context, topple::Perk perk, Vec2 centre, float size, const topple::View& view,
                    const Effects* effects) {
    const float glow = effects != nullptr ? effects->glow_of(perk) : 0;
    if (glow > 0)
        context.list.circle(centre, 0.4f * size, {.colour = colour_of(perk).faded(glow), .glow = size});
    const float swell = context.settings().reduced_motion ? 1 : 1 + 0.3f * glow * glow;
    draw_perk(context, perk, centre, size * swell, perk != topple::Perk::safety_net || view.has_net);
}

}  // namespace

std::string title_of(const Context& context, const topple::View& view) {
    const std::string& title = context.tr(view.level->title);
    return title.empty() ? context.tr("topple_play.level_number", view.stage + 1) : title;
}

void draw_perk_rows(Context& context, const topple::View& view, const Aabb& box, float size,
                    const Effects* effects) {
    const auto count = static_cast<int>(view.perks.size());
    const auto fitting = [&](float span) { return std::max(static_cast<int>(span / (1.1f * size)), 1); };
    while (size > 8 && (size > box.size().y || fitting(box.size().x) * fitting(box.size().y) < count))
        size -= 1;
    const int across = fitting(box.size().x);
    for (int i = 0; i < count; ++i) {
        const int row = i / across;
        const auto in_row = static_cast<float>(std::min(across, count - row * across));
        const Vec2 cell{static_cast<float>(i % across) - (in_row - 1) / 2, static_cast<float>(row) + 0.46f};
        draw_held_perk(context, view.perks[i], Vec2{box.centre().x, box.min.y} + cell * (1.1f * size), size,
                       view, effects);
    }
}

void Hud::draw_score(Context& context, Vec2 anchor, float size, float width) {
    places_.score = anchor + Vec2{size, 0};
    draw_words(context, grouped(std::llround(score_)), anchor,
               {.size = size,
                .colour = cream.toward(gold, score_swell_),
                .max_width = width,
                .zoom = context.settings().reduced_motion ? 1 : 1 + 0.1f * score_swell_,
                .even_digits = true});
}

void Hud::draw_lives(Context& context, const topple::View& view, const Aabb& box) {
    const int count = std::min(view.lives + 1, topple::max_lives);
    const float size = std::min(box.size().y, box.size().x / static_cast<float>(count) / 1.12f);
    for (int i = 0; i < count; ++i) {
        const Vec2 centre{box.min.x + size * (0.5f + 1.12f * static_cast<float>(i)), box.centre().y};
        places_.savings = centre;
        draw_heart(context.list, centre, size, outline, 0.14f);
        draw_heart(context.list, centre, size, i < view.lives ? heart_red : hollow_grey);
        if (i < view.lives) {
            context.list.circle(centre - Vec2{0.24f, 0.2f} * size, 0.09f * size, {white.faded(0.7f)});
            continue;
        }
        draw::Layer layer(context.list);
        layer.clip({centre + Vec2{-0.6f, 0.44f - 0.87f * share_saved_} * size, centre + Vec2{size, size}});
        draw_heart(context.list, centre, size, gold);
    }
}

void Hud::draw_bar(Context& context, const Layout& layout, const topple::View& view, bool practice) {
    const Aabb& whole = context.viewport.whole;
    context.list.fill({whole.min, {whole.max.x, layout.bar.max.y - 4}}, outline.faded(0.7f),
                      outline.faded(0.4f));
    Aabb room = centred(layout.bar, {std::max(layout.field.size().x, 340.0f), layout.bar.size().y - 8});
    room = {room.min + Vec2{12, -2}, {std::min(room.max.x - 12, layout.safe.max.x - 64), room.max.y - 2}};
    Aabb top = cut_top(room, 0.58f * room.size().y);
    const float hearts = static_cast<float>(std::min(view.lives + 1, topple::max_lives));
    draw_lives(context, view, centred(cut_right(top, std::min(hearts * 22.4f, 112.0f)), {200, 20}));
    draw_score(context, {top.min.x, top.centre().y}, 25, top.size().x - 6);

    if (view.route.size() > 1) {
        draw_words(context, fmt::format("{}/{}", view.stage + 1, view.route.size()),
                   {room.min.x, room.centre().y},
                   {.size = 15, .colour = view.level->boss ? heart_red : pale});
        cut_left(room, 36);
    }
    const Aabb gems = Aabb::around(room.centre(), {room.size().x / 2, 9});
    cut_left(room, draw_gems(context, view, {gems.min, {gems.centre().x, gems.max.y}}) + 10);
    const Aabb gauge = centred(room, {room.size().x, 8});
    if (view.guards() > 0) {
        draw_guards(context.list, view, gauge);
    } else if (view.pieces_to_win()) {
        draw_gauge(context.list, gauge, share_down_, gold);
    }
    if (practice) {
        draw_caption(context, context.tr("game.practice"),
                     {layout.field.min + Vec2{8, 4}, layout.field.min + Vec2{120, 22}}, theme::amber);
    }
}

void Hud::draw_left(Context& context, Aabb room, const topple::View& view, const Facts& facts) {
    const Catalogue& tr = context.tr;
    const bool low = context.viewport.low();
    Aabb panel = cut_panel(context, room, low ? 44 : 70);
    const Aabb heading = cut_top(panel, 14);
    draw_caption(context, tr(facts.practice ? "game.practice" : "game.score"), heading,
                 facts.practice ? theme::amber : pale);
    if (!low)
        draw_caption(context, tr("topple_play.best", grouped(facts.best)), cut_bottom(panel, 14),
                     pale.faded(0.7f));
    draw_score(context, {panel.min.x, panel.centre().y + 1}, low ? 26 : 34, panel.size().x);

    const bool is_run = view.route.size() > 1;
    panel = cut_panel(context, room, is_run ? 62 : 42);
    draw_caption(
        context,
        is_run ? tr("topple_play.level_of", view.stage + 1, view.route.size()) : tr("topple_play.level"),
        cut_top(panel, 14));
    if (is_run) draw_route(context.list, view, cut_bottom(panel, 16));
    draw_words(context, title_of(context, view), {panel.min.x, panel.centre().y + 1},
               {.size = 20,
                .colour = view.level->boss ? heart_red.lighter(0.3f) : cream,
                .max_width = panel.size().x});

    const std::optional<int> needed = view.pieces_to_win();
    const bool has_gauge = view.guards() > 0 || needed;
    panel = cut_panel(context, room, (view.cores() > 0 ? 46.0f : 0.0f) + (has_gauge ? 32.0f : 0.0f));
    if (view.cores() > 0) {
        draw_caption(context, tr("topple_play.gems"), cut_top(panel, 14));
        draw_gems(context, view, centred(cut_top(panel, 32), {panel.size().x, 24}));
    }
    if (view.guards() > 0) {
        draw_caption(context, fmt::format("{}  {}", tr("topple_play.bolts"), view.guards_left()),
                     cut_top(panel, 20));
        draw_guards(context.list, view, cut_bottom(panel, 10));
    } else if (needed) {
        draw_caption(context, tr("topple_play.down", std::min(view.pieces_down(), *needed), *needed),
                     cut_top(panel, 20));
        draw_gauge(context.list, cut_bottom(panel, 9), share_down_, gold);
    }

    const std::string& hint = tr(view.level->hint);
    const draw::TextStyle style{
        .size = low ? 13.0f : 15.0f, .colour = cream.faded(0.85f), .max_width = room.size().x - 28};
    const float height = context.text.paragraph_height(hint, style);
    if (!hint.empty() && height + (low ? 16 : 24) <= room.size().y)
        context.text.paragraph(hint, cut_panel(context, room, height).min, style);
}

void Hud::draw_right(Context& context, Aabb room, const topple::View& view, const Effects& effects) {
    const Catalogue& tr = context.tr;
    Aabb panel = cut_panel(context, room, 78);
    draw_caption(context, tr("topple_play.lives"), cut_top(panel, 14));
    draw_lives(context, view, centred(cut_top(panel, 34), {panel.size().x, 25}));
    draw_caption(context, tr("topple_play.savings", view.savings, view.price_of_life), cut_top(panel, 19));
    draw_gauge(context.list, cut_bottom(panel, 8), share_saved_, gold);
    if (view.perks.empty()) return;

    constexpr float row_height = 38;
    const float most = room.size().y - 24;
    const float listed = 20 + row_height * static_cast<float>(view.perks.size());
    const float rows = std::ceil(static_cast<float>(view.perks.size()) * 36 / (room.size().x - 64));
    panel = cut_panel(context, room, listed <= most ? listed : std::min(20 + 36 * rows, most));
    draw_caption(context, tr("topple_play.perks"), cut_top(panel, 14));
    cut_top(panel, 6);
    if (listed > most) return draw_perk_rows(context, view, panel, 32, &effects);
    for (const topple::Perk perk : view.perks) {
        Aabb row = cut_top(panel, row_height);
        draw_held_perk(context, perk, cut_left(row, 32).centre(), 32, view, &effects);
        draw_words(context, tr(fmt::format("topple_perk.{}", name_of(perk))),
                   {row.min.x + 10, row.centre().y},
                   {.size = 16,
                    .colour = cream.toward(gold, effects.glow_of(perk)),
                    .max_width = row.size().x - 10});
    }
}

void Hud::draw(Context& context, const Layout& layout, const topple::View& view, const Effects& effects,
               const Facts& facts) {
    // A number runs up to its value, but is exact while time stands still or has gone back.
    const bool runs = facts.seconds > 0 && score_ >= 0;
    const float kept = runs ? std::exp(-9 * facts.seconds) : 0;
    const auto score = static_cast<double>(view.score);
    score_ = score - std::max(score - score_, 0.0) * kept;
    score_swell_ = mix(score - score_ > 4 ? 1.0f : 0.0f, score_swell_, kept);
    const auto share = [](int part, int whole) {
        return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
    };
    share_down_ = mix(share(view.pieces_down(), view.pieces_to_win().value_or(1)), share_down_, kept);
    share_saved_ = mix(share(view.savings, view.price_of_life), share_saved_, kept);

    // Losing sight of the building costs nothing, but of the tray and what comes at it, a life.
    context.toasts.keep_clear(layout.field, 0.1f);
    context.toasts.keep_clear({{layout.field.min.x, layout.field.centre().y}, layout.field.max});
    if (layout.has_sides) {
        draw_left(context, layout.left, view, facts);
        return draw_right(context, layout.right, view, effects);
    }
    draw_bar(context, layout, view, facts.practice);
    Aabb foot = layout.foot;
    if (foot.size().y > 80) {
        draw_words(context, title_of(context, view), cut_top(foot, 30).centre(),
                   {.size = 15,
                    .colour = pale.faded(0.7f),
                    .align = draw::Align::centre,
                    .max_width = foot.size().x - 20});
    }
    draw_perk_rows(context, view, foot.grown(-2), 34, &effects);
}

}  // namespace carom::ui::topple_look
