#include "games/balance/screens/hud.hpp"

#include <algorithm>
#include <cmath>

#include "games/balance/screens/scene.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

using draw::Align;
using draw::Weight;

/// How far the run is toward its goal, or in Endless toward the next wave.
float progress_of(const balance::Game& game) {
    const balance::View& view = game.view();
    const auto& ramp = game.setup().rules().ramp;
    if (view.goal_ticks > 0) return static_cast<float>(view.ticks) / static_cast<float>(view.goal_ticks);
    const int wave = ramp ? balance::ticks_in(ramp->every) : 1;
    return static_cast<float>(view.ticks % wave) / static_cast<float>(wave);
}

draw::TextStyle caption_style(Colour colour, Align align) {
    return {.size = 13, .colour = colour, .align = align, .weight = Weight::bold, .tracking = 0.12f};
}

}  // namespace

std::string tenths_text(std::int64_t tenths) {
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

std::string stage_title(const Context& context, const balance::Setup& setup) {
    const std::string& title = context.tr(setup.rules().title);
    if (!title.empty()) return title;
    return setup.stage ? context.tr("balance.stage_name", *setup.stage + 1) : context.tr("balance.endless");
}

void BalanceHud::status(std::int64_t best, const std::string& badge) const {
    const Catalogue& tr = context.tr;
    const balance::View& view = game.view();
    const balance::Setup& setup = game.setup();
    const Vec2 sweep{view.rod.pose.half_length + 40.0f, 130.0f};
    context.toasts.keep_clear(
        context.viewport.space.from_pixels(layout.field.to_pixels(Aabb::around(view.rod.pose.pivot, sweep))));
    context.toasts.keep_clear(Aabb::around(layout.gust, {120, 20}));
    const bool own_line = layout.timer.y > layout.title.y + 50.0f;
    const float room = own_line ? layout.play.size().x - 140.0f : layout.play.size().x * 0.5f - 100.0f;
    if (room > 110.0f) {
        const std::string caption =
            setup.stage ? tr("balance.stage", *setup.stage + 1) : tr("balance.wave", view.ramp_steps + 1);
        context.text.line(caption, layout.title - Vec2{0, 12}, caption_style(theme::muted, Align::left));
        context.text.line(stage_title(context, setup), layout.title + Vec2{0, 10},
                          {.size = 24, .colour = theme::ink, .weight = Weight::bold, .max_width = room});
    }

    const bool record = badge.empty() && best > 0 && view.score() > best;
    context.text.line(tenths_text(view.score()), layout.timer,
                      {.size = layout.timer_size,
                       .colour = record ? theme::amber : theme::ink,
                       .align = Align::centre,
                       .weight = Weight::bold,
                       .glow = record ? 0.6f : 0.25f,
                       .even_digits = true});
    const Vec2 middle = layout.timer + Vec2{0.0f, layout.timer_size * 0.58f};
    const Vec2 half{layout.timer_size * 1.7f, 0.0f};
    context.list.line(middle - half, middle + half, 4.0f, {theme::rule});
    context.list.line(middle - half, mix(middle - half, middle + half, progress_of(game)), 4.0f,
                      {setup.stage ? theme::green : theme::violet});

    std::string note = badge;
    if (badge.empty() && best > 0)
        note = fmt::format("{} {}", tr("game.best"), tenths_text(std::max<std::int64_t>(best, view.score())));
    const Vec2 below = middle + Vec2{0, 15};
    const Colour colour = badge.empty() ? theme::muted : theme::amber;
    if (!setup.stage) return context.text.line(note, below, caption_style(colour, Align::centre));
    const std::string goal = fmt::format("{} {:g}", tr("balance.goal"), setup.rules().seconds);
    if (note.empty()) return context.text.line(goal, below, caption_style(theme::muted, Align::centre));
    context.text.line(note, below - Vec2{8, 0}, caption_style(colour, Align::right));
    context.text.line(goal, below + Vec2{8, 0}, caption_style(theme::muted, Align::left));
}

void BalanceHud::gust() const {
    const balance::Gust& gust = game.view().gust;
    if (gust.cycle.phase == balance::Phase::away || game.outcome() != Outcome::playing) return;
    const bool blowing = gust.cycle.phase == balance::Phase::active;
    const float progress = gust.cycle.progress();
    // The stronger the gust, the more arrows it has.
    const int arrows = std::clamp(2 + static_cast<int>(std::abs(gust.strength) / 150.0f), 3, 8);
    const float size = layout.timer_size * 0.27f;
    const Vec2 way{std::copysign(1.0f, gust.strength), 0.0f};

    draw::Layer layer(context.list);
    layer.fade(std::min(8.0f * (blowing ? 1.0f - progress : progress), 1.0f));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const auto index = static_cast<float>(arrow);
        const float lit =
            blowing ? 1.0f : std::clamp(progress * static_cast<float>(arrows) - index, 0.0f, 1.0f);
        const float slide = blowing ? 1.2f * ease_out(3.0f * progress) : 0.0f;
        const Vec2 centre =
            layout.gust + way * ((index - 0.5f * static_cast<float>(arrows - 1) + slide) * 1.7f * size);
        const Colour colour = blowing ? theme::blue.lighter(0.65f)
                                      : theme::amber.darker(0.5f).toward(theme::amber.lighter(0.2f), lit);
        draw_chevron(context.list, centre, way, size, {.colour = colour.faded(0.25f * lit), .glow = size});
        draw_chevron(context.list, centre, way, size, {colour});
    }
}

void BalanceHud::gauge(float share) const {
    draw::DrawList& list = context.list;
    const float scale = layout.field.scale / context.viewport.space.scale;
    const Vec2 half{balance::pointer_reach * scale, 0.0f};
    const Vec2 knob = layout.gauge + Vec2{balance::pointer_offset_for(share) * scale, 0.0f};
    const bool finger = context.controls.last_device() == Device::touch || context.viewport.portrait();
    list.line(layout.gauge - half, layout.gauge + half, 3.0f, {theme::muted.faded(0.25f)});
    list.line(layout.gauge - Vec2{0, 7}, layout.gauge + Vec2{0, 7}, 2.0f, {theme::muted.faded(0.6f)});
    list.line(layout.gauge, knob, 3.0f, {theme::green.faded(0.8f)});
    list.circle(knob, 4.0f, {.colour = theme::green.faded(0.5f), .glow = finger ? 22.0f : 12.0f});
    list.circle(knob, finger ? 9.0f : 5.5f, {theme::green.lighter(0.5f)});
}

void BalanceHud::advice(const std::string& steering, float opacity) const {
    if (opacity <= 0.0f || layout.tuning) return;
    const std::string& hint = context.tr(game.setup().rules().hint);
    const draw::TextStyle style{.size = context.viewport.low() ? 17.0f : 20.0f,
                                .colour = theme::ink,
                                .align = Align::centre,
                                .max_width = std::min(layout.play.size().x - 56.0f, 640.0f)};
    const draw::TextStyle small{
        .size = 15, .colour = theme::muted, .align = Align::centre, .max_width = style.max_width};
    const float height = hint.empty() ? 0.0f : context.text.paragraph_height(hint, style);
    const float width = std::min(
        std::max(context.text.width(hint, style), context.text.width(steering, small)), style.max_width);
    const Vec2 foot = layout.gauge - Vec2{0, 20};
    const Aabb plate{foot - Vec2{0.5f * width + 16.0f, height + 38.0f},
                     foot + Vec2{0.5f * width + 16.0f, 0.0f}};

    draw::Layer layer(context.list);
    layer.fade(std::min(opacity, 1.0f));
    context.toasts.keep_clear(plate, 0.3f);
    draw_plate(context, plate, theme::blue, 0.0f);
    context.text.paragraph(hint, {foot.x, plate.min.y + 9.0f}, style);
    context.text.line(steering, foot - Vec2{0, 17}, small);
}

void BalanceHud::countdown(float seconds_left, bool first) const {
    const Catalogue& tr = context.tr;
    const balance::Setup& setup = game.setup();
    const std::string goal = setup.stage ? tr("balance.last", fmt::format("{:g}", setup.rules().seconds))
                                         : tr("balance.last_long");
    // Beside the panel there is room for the lamps alone.
    const float size =
        layout.tuning ? 0.0f : std::min(layout.timer_size * 0.6f, 0.085f * layout.play.size().x);
    draw::Layer layer(context.list);
    layer.fade(std::min(seconds_left / 0.15f, 1.0f));
    draw::TextStyle style{.size = size,
                          .colour = theme::green.lighter(0.3f),
                          .align = Align::centre,
                          .weight = Weight::bold,
                          .max_width = layout.play.size().x - 30.0f,
                          .tracking = 0.04f,
                          .glow = 0.5f};
    if (!layout.tuning) context.text.line(first ? goal : tr("balance.ready"), layout.gust, style);
    // Three lamps go out in turn.
    for (int lamp = 0; lamp < 3; ++lamp) {
        const bool lit = seconds_left > (first ? 0.8f : 0.3f) * static_cast<float>(lamp);
        context.list.circle(layout.gust + Vec2{22.0f * static_cast<float>(lamp - 1), size}, 5.5f,
                            {lit ? theme::amber : theme::rule});
    }
}

void BalanceHud::crosshair(Vec2 centre) const {
    const Colour colour = theme::ink.faded(0.85f);
    context.list.circle(centre, 8.0f, {.colour = colour, .outline = 1.4f});
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
        context.list.line(centre + way * 4.0f, centre + way * 13.0f, 1.6f, {colour});
}

}  // namespace carom::ui
