#include "games/breakout/screens/look.hpp"

#include "core/random.hpp"

namespace carom::ui {
namespace {

using breakout::BrickKind;
using breakout::Power;

/// Smaller on the screen than this, in pixels, a brick is drawn as a plain tile.
constexpr float least_detailed_height = 7.0f;

/// One jagged line from top to bottom for each hit taken. The brick's place seeds it, so it holds still.
void draw_cracks(draw::DrawList& list, const breakout::Brick& brick) {
    const Aabb box = brick.box.grown(-1.5f);
    const Vec2 size = box.size();
    Random random(static_cast<std::uint64_t>(box.min.x * 31.0f + box.min.y * 1021.0f));
    const draw::Paint ink{theme::night.faded(0.9f)};
    constexpr std::array places{0.3f, 0.7f, 0.5f};
    for (int crack = 0; crack < std::min<int>(brick.full_hits - brick.hits_left, places.size()); ++crack) {
        Vec2 from = box.min + Vec2{size.x * (places.at(crack) + random.between(-0.06f, 0.06f)), 0.0f};
        for (int piece = 0; piece < 3; ++piece) {
            const float swing = std::min(size.x * 0.12f, size.y * 0.4f) * random.between(0.5f, 1.0f);
            const Vec2 to = from + Vec2{(piece + crack) % 2 == 0 ? swing : -swing, size.y / 3.0f};
            list.line(from, to, 1.6f, ink);
            if (piece == 0)
                list.line(to, to + Vec2{crack % 2 == 0 ? swing : -swing, size.y * 0.15f}, 1.1f, ink);
            from = to;
        }
    }
}

/// Slanted stripes, or upright bars for a slant of 0.
void draw_stripes(draw::DrawList& list, const Aabb& bounds, float slant, Colour colour) {
    const Aabb box = bounds.grown(-std::min(4.0f, bounds.size().y * 0.25f));
    const float lean = std::min(box.size().y * slant, box.size().x);
    const int gaps = std::clamp(static_cast<int>((box.size().x - lean) / 8.0f), 1, 24);
    for (int i = 0; i <= gaps; ++i) {
        const float x = mix(box.min.x, box.max.x - lean, static_cast<float>(i) / static_cast<float>(gaps));
        list.line({x, box.max.y}, {x + lean, box.min.y}, 1.8f, {colour});
    }
}

void draw_pattern(Context& context, const breakout::Brick& brick, Colour colour) {
    draw::DrawList& list = context.list;
    const Vec2 size = brick.box.size();
    const auto emblem = [&](std::string_view icon, Colour ink) {
        context.icon(icon, brick.box.centre(), std::min({size.x, size.y, 30.0f}) * 0.86f, ink);
    };
    switch (brick.kind) {
        case BrickKind::plain:
            // Studs tell a brick that takes several hits before it has taken any.
            for (const float side : {-1.0f, 1.0f}) {
                const Vec2 stud =
                    brick.box.centre() + Vec2{side * std::max(0.0f, size.x * 0.5f - 8.0f), 0.0f};
                if (brick.full_hits > 1) list.circle(stud, 2.4f, {theme::night.faded(0.7f)});
            }
            return;
        case BrickKind::hard:
        case BrickKind::invisible:
            list.box(brick.box, {.colour = theme::ink,
                                 .bottom = theme::muted,
                                 .corner = brick.corner_radius,
                                 .outline = 2.4f});
            return;
        case BrickKind::explosive: return emblem("blast", theme::amber.lighter(0.65f));
        case BrickKind::bomb: return emblem("bomb_ball", theme::amber.lighter(0.65f));
        case BrickKind::healing: return emblem("heal", theme::ink);
        case BrickKind::growing: return emblem("sprout", theme::ink);
        case BrickKind::wall: return draw_stripes(list, brick.box, 0.8f, colour.darker(0.15f));
        case BrickKind::barrier: return draw_stripes(list, brick.box, 0.0f, colour);
        case BrickKind::scatter: return emblem("chaos", colour.lighter(0.5f));
    }
}

std::string_view points_text(Power power) {
    constexpr std::array<std::string_view, 6> texts{"200", "500", "1K", "2K", "5K", "10K"};
    const bool points = power >= Power::points_200 && power <= Power::points_10000;
    return points ? texts.at(static_cast<int>(power) - static_cast<int>(Power::points_200)) : "";
}

}  // namespace

Colour neon(Rgb rgb) {
    const Colour colour = Colour::of(rgb);
    const float brightest = std::max({colour.r, colour.g, colour.b});
    constexpr float least = 0.74f;
    if (brightest >= least) return colour;
    if (brightest < 0.2f) return colour.lighter(0.3f);
    const float gain = mix(1.0f, least / brightest, 0.8f);
    return {colour.r * gain, colour.g * gain, colour.b * gain};
}

void draw_brick_glow(draw::DrawList& list, const breakout::Brick& brick) {
    if (!breakout::must_clear(brick.kind) || brick.box.size().y * list.space().scale < least_detailed_height)
        return;
    list.box(brick.box, {.colour = neon(brick.colour).faded(0.36f),
                         .corner = brick.corner_radius,
                         .glow = std::min(9.0f, brick.box.size().y * 0.45f)});
}

void draw_brick(Context& context, const breakout::Brick& brick, float flash) {
    draw::DrawList& list = context.list;
    const Colour colour = neon(brick.colour);
    const bool hollow = brick.kind == BrickKind::explosive || brick.kind == BrickKind::bomb ||
                        !breakout::must_clear(brick.kind);
    const Colour body = colour.darker(hollow                          ? 0.62f
                                      : brick.kind == BrickKind::hard ? 0.3f
                                                                      : 0.0f)
                            .lighter(flash * 0.8f);
    const float height = brick.box.size().y;
    if (height * list.space().scale < least_detailed_height) {
        return list.box(brick.box, {.colour = breakout::must_clear(brick.kind) ? colour.lighter(flash) : body,
                                    .corner = brick.corner_radius});
    }
    // Bricks that touch keep a hair's gap, so that each can be told from the next.
    const Aabb box = brick.box.grown(-0.4f);
    list.box(box, {.colour = body.lighter(0.1f), .bottom = body.darker(0.3f), .corner = brick.corner_radius});
    list.box(box, {.colour = colour.lighter(0.5f),
                   .bottom = colour.faded(hollow ? 1.0f : 0.5f),
                   .corner = brick.corner_radius,
                   .outline = std::min(1.3f, height * 0.07f)});
    if (breakout::must_clear(brick.kind)) draw_cracks(list, brick);
    draw_pattern(context, brick, colour);
}

Colour power_colour(Power power) {
    if (!points_text(power).empty() || power == Power::gold) return theme::amber;
    return breakout::is_bad(power) ? theme::red : breakout::is_good(power) ? theme::green : theme::violet;
}

void draw_drop(Context& context, Power power, Vec2 centre, float radius, float stretch) {
    const Colour colour = power_colour(power);
    const bool bad = breakout::is_bad(power);
    const Vec2 half = Vec2{radius, radius} * (bad ? 1.12f : 1.25f);
    const Vec2 turn = direction(bad ? pi / 4 : 0.0f);
    const float corner = bad ? radius * 0.35f : half.x;
    if (stretch > 0.0f) {
        const Aabb wings = Aabb::around(centre, {radius + stretch / 2, 0.62f * radius});
        context.list.box(wings,
                         {.colour = colour.darker(0.1f), .bottom = colour.darker(0.5f), .corner = radius});
    }
    context.list.box(centre, half, turn, {.colour = colour.faded(0.5f), .corner = corner, .glow = radius});
    context.list.box(centre, half, turn, {.colour = colour.darker(0.72f), .corner = corner});
    context.list.box(centre, half, turn,
                     {.colour = colour.lighter(0.15f), .corner = corner, .outline = radius * 0.16f});
    const std::string_view points = points_text(power);
    if (points.empty()) return context.icon(breakout::name_of(power), centre, radius * 1.6f, theme::ink);
    context.text.line(points, centre,
                      {.size = radius * 1.15f,
                       .colour = theme::ink,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold});
}

void draw_level_thumbnail(Context& context, const breakout::Rules& rules, const breakout::Level& level,
                          const Aabb& box) {
    draw::DrawList& list = context.list;
    const draw::Space space =
        draw::Space::fitting({{}, rules.field}, list.space().to_pixels(box.grown(-4.0f)));
    draw::Layer layer(list);
    layer.use(space);
    for (const breakout::BrickDef& brick : level.bricks) {
        const bool faint =
            brick.style.kind == BrickKind::invisible || !breakout::must_clear(brick.style.kind);
        list.box(brick.box.grown(-std::min(1.0f, brick.box.size().y * 0.05f)),
                 {.colour = neon(brick.style.colour).faded(faint ? 0.4f : 1.0f),
                  .corner = rules.bricks.corner_radius});
    }
    const Vec2 paddle{rules.field.x * 0.5f, rules.paddle.top - 8.0f};
    const Vec2 half{rules.paddle.size.x * 0.5f, 0.0f};
    list.line(paddle - half, paddle + half, 14.0f, {neon(rules.paddle.colour)});
    list.circle(paddle - Vec2{0.0f, 24.0f}, 11.0f, {theme::ink});
}

}  // namespace carom::ui
