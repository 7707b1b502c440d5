#include "games/topple/screens/play/notices.hpp"

#include <algorithm>
#include <cmath>

#include "ui/context.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr float flyer_seconds = 1.05f;
constexpr float headline_seconds = 2.2f;
constexpr int least_chain = 3;

/// Sizes are given for a phone's field, and follow the field's width in steps that spare the glyph atlas.
float text_scale(const Layout& layout) {
    return std::clamp(std::round(layout.field.size().x / 39) / 10, 0.7f, 1.2f);
}

}  // namespace

void Notices::add_points(Vec2 point, int points, bool large) {
    // Points that fall together are one number, since a heap of them could not be read.
    for (Flyer& flyer : flyers_) {
        if (flyer.points == 0 || flyer.age > 0.45f || length(flyer.point - point) > 2.8f) continue;
        flyer.points += points;
        flyer.large = flyer.large || large;
        flyer.age = std::min(flyer.age, 0.1f);
        return;
    }
    flyers_.push_back({.point = point, .points = points, .large = large});
}

void Notices::follow(const Context& context, const topple::View& view, const topple::Events& events) {
    using enum topple::EventKind;
    for (const topple::Event& event : events) {
        const Vec2 point{std::clamp(event.point.x, -7.5f, 7.5f), std::clamp(event.point.y, 2.0f, 28.0f)};
        if (event.kind == fell) {
            seconds_since_fall_ = 0;
            add_points(point + Vec2{0, 0.8f}, event.points, event.material == topple::Material::core);
        } else if (event.kind == chained && event.count >= least_chain) {
            ended_chain_ = event.count;
            ended_points_ = event.points;
            seconds_since_chain_end_ = 0;
        } else if (event.kind == banked) {
            add_points(point + Vec2{0, 1.8f}, event.points, event.count > 3);
            for (int i = 0; i < event.count; ++i) {
                const Vec2 seat{event.point.x + 2.4f * scatter(i) - 1.2f, point.y + scatter(i, 1)};
                flyers_.push_back({.point = seat, .age = -0.04f * static_cast<float>(i)});
            }
        } else if (event.kind == perk_acted && std::ranges::count(flyers_, event.perk, &Flyer::perk) == 0) {
            flyers_.push_back({.point = point + Vec2{point.x > 0 ? -1.3f : 1.3f, 0.6f}, .perk = event.perk});
        } else if (event.kind == level_won) {
            headline_ = {context.tr("topple_play.toppled"), gold};
        } else if (event.kind == shield_fell && view.phase == topple::Phase::playing) {
            headline_ = {context.tr("topple_play.shield_down"), shield_blue};
        } else if (event.kind == life_gained && !headline_) {
            headline_ = {context.tr("topple_play.extra_life"), theme::red.lighter(0.35f)};
        } else if (event.kind == picked) {
            *this = {};
        }
    }
}

void Notices::advance(float seconds) {
    for (Flyer& flyer : flyers_) flyer.age += seconds;
    std::erase_if(flyers_, [](const Flyer& flyer) { return flyer.age >= flyer_seconds; });
    if (headline_) headline_->age += seconds;
    if (headline_ && headline_->age >= headline_seconds) headline_.reset();
    seconds_since_chain_end_ += seconds;
    seconds_since_fall_ += seconds;
}

void Notices::draw_chain(Context& context, const Layout& layout, const topple::View& view) const {
    const bool is_live = view.chain >= least_chain;
    const float shown = is_live ? 1 : std::min(4 * (1.1f - seconds_since_chain_end_), 1.0f);
    if (shown <= 0) return;
    const int chain = is_live ? view.chain : ended_chain_;
    const float heat = std::min(static_cast<float>(chain) / 20, 1.0f);
    const float pop = context.settings().reduced_motion ? 0 : 0.3f * std::exp(-11 * seconds_since_fall_);
    const float scale = text_scale(layout);
    const Vec2 centre = layout.place_of({0, 7.6f});
    const Colour colour =
        heat < 0.5f ? cream.toward(gold, 2 * heat) : gold.toward(Colour::of(0xff7a45), 2 * heat - 1);
    const float zoom = mix(0.5f, 0.95f, heat) * (1 + pop);
    draw_shout(context, fmt::format("×{}", chain), centre,
               {.size = 64 * scale, .colour = colour.faded(shown), .zoom = zoom});
    const std::string caption = !is_live                       ? "+" + grouped(ended_points_)
                                : chain >= par_of(*view.level) ? context.tr("topple_medal.big_fall")
                                                               : context.tr("topple_play.chain");
    draw_shout(context, caption, centre + Vec2{0, (14 + 26 * zoom) * scale},
               {.size = 16 * scale + 1, .colour = cream.faded(shown), .tracking = 0.06f});
}

void Notices::draw(Context& context, const Layout& layout, const topple::View& view,
                   const HudPlaces& places) const {
    const bool calm = context.settings().reduced_motion;
    const float scale = text_scale(layout);
    draw_chain(context, layout, view);
    for (const Flyer& flyer : flyers_) {
        if (flyer.age < 0) continue;
        const float t = flyer.age / flyer_seconds;
        const float grown = calm ? 1 : ease_back(6 * t);
        const Vec2 risen = layout.place_of(flyer.point + Vec2{0, calm ? 0 : 0.9f * ease_out(2 * t)});
        const float left = std::min(5 * (1 - t), 1.0f);
        if (flyer.perk) {
            draw_perk(context, *flyer.perk, risen, 24 * scale * grown * left + 1);
            continue;
        }
        const float flown = calm ? 0 : std::max(flyer.points > 0 ? 2.5f * t - 1.5f : 1.3f * t - 0.3f, 0.0f);
        const Vec2 at = mix(risen, flyer.points > 0 ? places.score : places.savings, flown * flown);
        if (flyer.points > 0) {
            draw_shout(context, "+" + grouped(flyer.points), at,
                       {.size = (flyer.large ? 23.0f : 16.0f) * scale,
                        .colour = (flyer.large ? gold : cream).faded(left),
                        .zoom = grown * (1 - 0.3f * flown)});
            continue;
        }
        const Vec2 half =
            Vec2{0.35f + 0.65f * std::abs(std::cos(calm ? 0 : 11 * t)), 1} * (5.5f * scale * grown);
        context.list.box(Aabb::around(at, half).grown(1.2f), {.colour = outline, .corner = 9});
        context.list.box(Aabb::around(at, half), {gold.lighter(0.5f), gold.darker(0.15f), 9});
    }
    if (!headline_) return;
    const float shown = std::min(4 * (headline_seconds - headline_->age), 1.0f);
    draw_shout(context, headline_->words, layout.place_of({0, 27}),
               {.size = 46 * scale,
                .colour = headline_->colour.faded(shown),
                .max_width = layout.field.size().x - 24,
                .tracking = 0.04f,
                .zoom = calm ? 1 : ease_back(3.5f * headline_->age)});
}

}  // namespace carom::ui::topple_look
