#include "shell/pair_picture.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets.hpp"

namespace carom::ui {

PairLayout::PairLayout(const Viewport& viewport, Mode mode, bool by_fingers)
    : views{viewport, viewport}, stacked(mode == Mode::versus && viewport.portrait()) {
    std::array<Aabb, seat_count> parts{column(viewport.whole, 0, 2), column(viewport.whole, 1, 2)};
    if (stacked) {
        bar = centred(
            {{viewport.safe.min.x, viewport.whole.min.y}, {viewport.safe.max.x, viewport.whole.max.y}},
            {1e6f, 30});
        parts = {Aabb{{viewport.whole.min.x, bar.max.y}, viewport.whole.max},
                 Aabb{viewport.whole.min, {viewport.whole.max.x, bar.min.y}}};
    } else if (mode == Mode::versus) {
        Aabb room = viewport.safe;
        bar = cut_top(room, viewport.low() ? 28.0f : 40.0f);
        for (Aabb& part : parts) part.min.y = bar.max.y;
    }
    halves.facing = stacked && by_fingers;
    for (std::size_t seat = 0; seat < parts.size(); ++seat) {
        halves.pixels.at(seat) = viewport.space.to_pixels(parts.at(seat));
        if (mode == Mode::coop) continue;
        Viewport& view = views.at(seat);
        view.whole = parts.at(seat);
        view.safe = intersection(parts.at(seat), viewport.safe);
    }
    if (!stacked) return;
    // Both get the same room: clear of a notch, and of the pause button at the far edge.
    const float margin =
        std::max({views[0].whole.max.y - views[0].safe.max.y, views[1].safe.min.y - views[1].whole.min.y});
    views[0].safe.max.y = views[0].whole.max.y - margin;
    views[1].safe.min.y = views[1].whole.min.y + (halves.facing ? 0.0f : margin);
    views[1].safe.max.y = views[1].whole.max.y - (halves.facing ? margin : 0.0f);
}

SeatScope::SeatScope(Context& context, const PairLayout& layout, int seat)
    : context_(context),
      outer_(std::exchange(context.viewport, layout.views.at(seat))),
      layer_(context.list),
      first_batch_(context.list.batches().size()),
      turned_(seat == 1 && layout.halves.facing) {
    layer_.clip(context.viewport.whole);
}

SeatScope::~SeatScope() {
    if (turned_) context_.list.turn_over(first_batch_, context_.list.clip().centre());
    context_.viewport = outer_;
}

std::string seat_name(const Context& context, const Seating& seating, int seat) {
    return seat == 1 && seating.partner ? context.tr("pair.autopilot") : context.tr("pair.player", seat + 1);
}

std::string seat_key(const Context& context, std::optional<int> seat, io::Binding binding) {
    if (!seat) return context.key_name(binding);
    return context.key_name(Seats::keys.at(*seat).at(static_cast<std::size_t>(binding))[0]);
}

std::string paddle_words(const Context& context, Device device, std::optional<int> seat) {
    using enum io::Binding;
    switch (device) {
        case Device::mouse: return context.tr("pair.paddle_mouse");
        case Device::touch: return context.tr("pair.paddle_touch");
        case Device::pad: return context.tr("pair.paddle_pad");
        case Device::keys: break;
    }
    return context.tr("pair.paddle_keys", seat_key(context, seat, left), seat_key(context, seat, right),
                      seat_key(context, seat, launch));
}

void draw_round_bar(Context& context, const PairLayout& layout, const Seating& seating,
                    const PairTally& tally, int rounds_to_win, int seconds_left) {
    draw::DrawList& list = context.list;
    const Aabb& bar = layout.bar;
    const Aabb& whole = context.viewport.whole;
    const float size = 0.5f * bar.size().y;
    list.fill({{whole.min.x, layout.stacked ? bar.min.y : whole.min.y}, {whole.max.x, bar.max.y}},
              theme::panel);
    if (!layout.stacked)
        list.fill({{whole.centre().x - 1, bar.max.y}, {whole.centre().x + 1, whole.max.y}}, theme::rule);
    const bool is_late = seconds_left <= 30 && tally.interlude_ticks == 0;
    context.text.line(
        is_late ? fmt::format("0:{:02}", seconds_left) : context.tr("pair.round", tally.round + 1),
        bar.centre(),
        {.size = 0.8f * size,
         .colour = is_late ? theme::amber : theme::muted,
         .align = draw::Align::centre,
         .weight = draw::Weight::bold,
         .max_width = 4.6f * size,
         .tracking = 0.08f,
         .even_digits = true});
    for (int seat = 0; seat < seat_count; ++seat) {
        const Colour colour = seat_colours.at(seat);
        const float way = seat == 0 ? -1.0f : 1.0f;
        const Aabb edge = layout.stacked
                              ? Aabb{{whole.min.x, bar.centre().y - way * (size - 1) - 1},
                                     {whole.max.x, bar.centre().y - way * (size - 1) + 1}}
                              : column({{whole.min.x, bar.max.y - 2}, {whole.max.x, bar.max.y}}, seat, 2);
        list.fill(edge, colour);
        Vec2 pen = bar.centre() + Vec2{way * 3.1f * size, 0};
        for (int round = 0; round < rounds_to_win; ++round, pen.x += way * size) {
            const bool is_won = round < tally.rounds_won.at(seat);
            if (is_won) list.circle(pen, 0.3f * size, {.colour = colour.faded(0.6f), .glow = 0.6f * size});
            list.circle(pen, 0.34f * size,
                        {.colour = is_won ? colour.lighter(0.25f) : colour, .outline = is_won ? 0 : 1.5f});
        }
        context.text.line(seat_name(context, seating, seat), pen,
                          {.size = size,
                           .colour = colour.lighter(0.25f),
                           .align = seat == 0 ? draw::Align::right : draw::Align::left,
                           .weight = draw::Weight::bold,
                           .max_width = 0.5f * bar.size().x - std::abs(pen.x - bar.centre().x) - 6});
    }
}

void draw_parcel(Context& context, const PairLayout& layout, int to, float progress) {
    const Vec2 from = layout.views.at(1 - to).safe.centre();
    const Aabb& goal = layout.views.at(to).safe;
    const Vec2 end =
        layout.stacked ? goal.centre() : Vec2{goal.centre().x, mix(goal.min.y, goal.max.y, 0.3f)};
    const Vec2 bow = layout.stacked ? Vec2{to == 0 ? 110.0f : -110.0f, 0} : Vec2{0, -0.3f * goal.size().y};
    const Colour colour = seat_colours.at(1 - to);
    constexpr int beads = 10;
    for (int bead = beads - 1; bead >= 0; --bead) {
        const float t = progress - 0.014f * static_cast<float>(bead);
        if (t < 0) continue;
        const float fresh = 1 - static_cast<float>(bead) / beads;
        const Vec2 at = mix(from, end, t) + bow * (4 * t * (1 - t));
        context.list.circle(at, 5 * fresh, {.colour = colour.faded(0.5f * fresh), .glow = 14 * fresh});
        // A square, so that nobody takes it for a ball.
        if (bead == 0)
            context.list.box(at, {7, 7}, direction(9 * t), {.colour = colour.lighter(0.35f), .corner = 2});
    }
}

void draw_banner(Context& context, const std::string& words, Colour colour, float seconds) {
    const Aabb& safe = context.viewport.safe;
    const float size = std::min(52.0f, 0.11f * safe.size().x);
    const Vec2 centre{safe.centre().x, mix(safe.min.y, safe.max.y, 0.42f)};
    const float arrived = ease_out(4 * seconds);
    draw::Layer layer(context.list);
    layer.fade(arrived);
    context.list.fill(Aabb::around(centre, {context.viewport.whole.size().x, 0.85f * size}),
                      theme::night.faded(0.78f));
    context.text.line(words, centre,
                      {.size = size,
                       .colour = colour.lighter(0.2f),
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = safe.size().x - 24,
                       .tracking = 0.05f,
                       .glow = 0.6f,
                       .zoom = context.settings().reduced_motion ? 1 : mix(1.3f, 1.0f, arrived)});
}

void draw_seat_note(Context& context, int seat, const std::string& name, const std::string& words,
                    const Aabb& room) {
    const Colour colour = seat_colours.at(seat);
    const draw::TextStyle style{.size = 15,
                                .colour = theme::ink,
                                .align = draw::Align::centre,
                                .max_width = std::min(room.size().x - 32, 260.0f)};
    const float height = context.text.paragraph_height(words, style);
    const float width =
        std::clamp(context.text.width(words, style), std::min(110.0f, style.max_width), style.max_width);
    const Aabb plate = Aabb::around(room.centre(), Vec2{width + 22, height + 38} / 2);
    context.list.box(plate,
                     {.colour = theme::night.toward(colour, 0.16f).faded(0.88f), .corner = theme::corner});
    context.list.box(plate, {.colour = colour, .corner = theme::corner, .outline = 1.5f});
    context.text.line(name, {plate.centre().x, plate.min.y + 17},
                      {.size = 17,
                       .colour = colour.lighter(0.3f),
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = width});
    context.text.paragraph(words, {plate.centre().x, plate.min.y + 30}, style);
}

}  // namespace carom::ui
