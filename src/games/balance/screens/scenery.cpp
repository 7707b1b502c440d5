// What lies behind the rod: the neon hall and the river at night.

#include <array>
#include <cmath>

#include "core/random.hpp"
#include "games/balance/screens/scene.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// A convex shape with smooth edges.
void draw_solid(draw::DrawList& list, std::span<const Vec2> corners, Colour fill, Colour edge,
                float width = 2.0f) {
    list.polygon(corners, fill);
    for (std::size_t i = 1; i < corners.size(); ++i) list.line(corners[i - 1], corners[i], width, {edge});
}

void draw_hall(Context& context, const Aabb& visible, Colour sky, Colour accent) {
    draw::DrawList& list = context.list;
    constexpr float pitch = 40.0f;
    const Vec2 corner{std::floor(visible.min.x / pitch) * pitch, std::floor(visible.min.y / pitch) * pitch};
    draw_grid(context, {corner, {visible.max.x, balance_ground}});

    const Colour light = accent.lighter(0.25f);
    list.fill({{visible.min.x, balance_ground - 150.0f}, {visible.max.x, balance_ground}}, accent.faded(0.0f),
              accent.faded(0.3f));
    list.fill({{visible.min.x, balance_ground}, visible.max}, sky.toward(accent, 0.25f), sky.darker(0.3f));
    // A floor in perspective, whose lines meet above the horizon.
    const float depth = std::min(visible.max.y - balance_ground, 320.0f);
    for (int row = 1; row < 9; ++row) {
        const float drop = 4.5f * static_cast<float>(row * row) + 4.0f;
        const float y = balance_ground + drop;
        if (drop < depth)
            list.fill({{visible.min.x, y}, {visible.max.x, y}}, light.faded(0.3f * (1.0f - drop / 320.0f)));
    }
    const int columns = std::min(static_cast<int>(visible.size().x / (2.0f * pitch)) + 6, 60);
    for (int column = -columns; column <= columns; ++column) {
        const Vec2 start{balance::field_centre.x + pitch * static_cast<float>(column), balance_ground};
        const Vec2 way{(start.x - balance::field_centre.x) / 70.0f, 1.0f};
        const Vec2 end = start + way * std::min(depth, 420.0f / length(way));
        // Turned on its side, a box fades along its length.
        list.box(mix(start, end, 0.5f), {0.6f, length(end - start) * 0.5f}, -perpendicular(normalized(way)),
                 {.colour = light.faded(0.32f), .bottom = light.faded(0.0f)});
    }
    list.line({visible.min.x, balance_ground}, {visible.max.x, balance_ground}, 1.5f, {light.faded(0.8f)});
}

void draw_night_sky(draw::DrawList& list, const BalanceScene& scene, const Aabb& visible) {
    for (int star = 0; star < 70; ++star) {
        const Vec2 at{mix(visible.min.x, visible.max.x, scattered(star, 0)),
                      mix(visible.min.y, 420.0f, scattered(star, 1))};
        const float twinkle =
            scene.calm ? 0.0f : 0.15f * std::sin(scene.clock * 1.3f + static_cast<float>(star));
        list.circle(at, 0.7f + scattered(star, 2),
                    {theme::ink.faded(0.2f + 0.35f * scattered(star, 3) + twinkle)});
    }
    const Vec2 moon{660.0f, 135.0f};
    const Colour pale = Colour::of(0xdfe6ff);
    list.circle(moon, 24.0f, {.colour = pale.faded(0.2f), .glow = 70});
    list.circle(moon, 26.0f, {.colour = pale.darker(0.15f), .bottom = pale.darker(0.35f)});
    for (const auto& [offset, radius] :
         {std::pair{Vec2{-8, -7}, 6.0f}, {Vec2{9, 5}, 4.5f}, {Vec2{-3, 13}, 3.0f}})
        list.circle(moon + offset, radius, {pale.darker(0.6f).faded(0.25f)});
}

/// Calls `draw_one` with a number and a place for each of a row of things that fills the picture's width.
template <class Draw>
void for_each_across(const Aabb& visible, float pitch, const Draw& draw_one) {
    const int first = static_cast<int>(std::floor(visible.min.x / pitch)) - 2;
    const int count = std::min(static_cast<int>(visible.size().x / pitch) + 5, 200);
    for (int i = first; i < first + count; ++i)
        draw_one(i, (static_cast<float>(i) + 0.6f * scattered(i, 4)) * pitch);
}

void draw_river(draw::DrawList& list, const BalanceScene& scene, const Aabb& visible, Colour sky,
                Colour accent) {
    draw_night_sky(list, scene, visible);
    list.fill({{visible.min.x, balance_ground - 240.0f}, {visible.max.x, balance_ground}}, accent.faded(0.0f),
              accent.faded(0.34f));
    const auto peak = [&](float x, float half_width, float height, Colour colour) {
        const std::array<Vec2, 3> corners{{{x - half_width, balance_ground},
                                           {x, balance_ground - height},
                                           {x + half_width, balance_ground}}};
        draw_solid(list, corners, colour, colour);
    };
    for_each_across(visible, 170.0f, [&](int i, float x) {
        peak(x, 190.0f, 80.0f + 70.0f * scattered(i, 5), sky.toward(accent, 0.13f));
    });
    for_each_across(visible, 24.0f, [&](int i, float x) {
        peak(x, 12.0f, 24.0f + 36.0f * scattered(i, 6), sky.darker(0.2f));
    });

    list.fill({{visible.min.x, balance_ground}, visible.max}, sky.toward(accent, 0.34f), sky.darker(0.2f));
    const float span = visible.size().x + 120.0f;
    for (int ripple = 0; ripple < 44; ++ripple) {
        const float nearness = scattered(ripple, 7) * scattered(ripple, 7);
        const float x =
            visible.min.x - 100.0f +
            std::fmod(scattered(ripple, 8) * span + scene.clock * (8.0f + 30.0f * nearness), span);
        const float y = balance_ground + 5.0f + 200.0f * nearness;
        list.line({x, y}, {x + 22.0f + 70.0f * nearness, y}, 1.6f,
                  {accent.lighter(0.5f).faded(0.3f * (1.0f - nearness))});
    }
}

}  // namespace

float scattered(int index, int kind) {
    return Random(static_cast<std::uint64_t>(index) * 7919U + static_cast<std::uint64_t>(kind)).unit();
}

void draw_scenery(Context& context, const BalanceScene& scene, const Aabb& visible, float danger) {
    const Colour sky =
        Colour::of(scene.theme.sky_colour).toward(Colour::of(scene.theme.danger_colour), danger);
    const Colour accent =
        Colour::of(scene.theme.accent_colour).toward(theme::red.darker(0.35f), 0.8f * danger);
    context.list.fill({visible.min, {visible.max.x, balance_ground}}, sky);
    if (scene.theme.scenery == balance::Scenery::river)
        return draw_river(context.list, scene, visible, sky, accent);
    draw_hall(context, visible, sky, accent);
}

void draw_stand(draw::DrawList& list, const BalanceScene& scene) {
    const Vec2 top = scene.pose().pivot;
    const Vec2 foot{balance::field_centre.x, balance_ground + 16.0f};
    const Colour sky = Colour::of(scene.theme.sky_colour);
    if (scene.theme.beam == balance::Beam::log) {
        // Two poles, lashed where they cross under the log.
        const Colour wood = Colour::of(scene.theme.beam_colour).toward(sky, 0.6f);
        for (const float side : {-1.0f, 1.0f}) {
            const Vec2 base = foot + Vec2{side * 58.0f, 0.0f};
            list.line(base - Vec2{20, -3}, base + Vec2{20, 3}, 2.0f,
                      {Colour::of(scene.theme.accent_colour).lighter(0.5f).faded(0.5f)});
            list.line(base, top + Vec2{0, 8}, 11.0f, {wood.darker(side > 0.0f ? 0.0f : 0.2f)});
        }
        list.line(mix(foot - Vec2{76, 0}, top, 0.4f), mix(foot + Vec2{76, 0}, top, 0.42f), 7.0f,
                  {wood.darker(0.1f)});
        for (const float drop : {21.0f, 26.0f, 31.0f}) {
            const Vec2 knot = top + normalized(foot - top) * drop;
            list.line(knot - Vec2{10, 0}, knot + Vec2{10, 0}, 3.0f, {wood.lighter(0.3f)});
        }
        return;
    }
    const Colour accent = Colour::of(scene.theme.accent_colour);
    const std::array<Vec2, 3> corners{foot - Vec2{44, 0}, top, foot + Vec2{44, 0}};
    draw_solid(list, corners, sky.toward(accent, 0.24f), accent.lighter(0.12f), 2.5f);
    for (int rung = 1; rung < 6; ++rung) {
        const float share = static_cast<float>(rung) / 7.0f;
        const float next = static_cast<float>(rung + 1) / 7.0f;
        list.line(mix(corners[rung % 2 * 2], top, share - 1.0f / 7.0f),
                  mix(corners[2 - rung % 2 * 2], top, next - 1.0f / 7.0f), 1.5f, {accent.faded(0.8f)});
    }
    list.box(Aabb::around(foot, {60, 4}), {.colour = accent.faded(0.6f), .corner = 4, .glow = 20});
    list.box(Aabb::around(foot, {60, 4}), {.colour = accent.lighter(0.3f), .bottom = accent, .corner = 4});
}

void draw_thumbnail(Context& context, const BalanceScene& scene, const Aabb& box) {
    const Colour sky = Colour::of(scene.theme.sky_colour);
    context.list.box(
        box, {.colour = sky, .bottom = sky.toward(Colour::of(scene.theme.accent_colour), 0.3f), .corner = 7});
    const balance::Pose pose = scene.pose();
    const Aabb shown = Aabb::around(pose.pivot + Vec2{0.0f, scene.view.pendulum ? 60.0f : 0.0f},
                                    {std::max(pose.half_length, 260.0f) + 20.0f, 150.0f});
    draw::Layer layer(context.list);
    layer.use(draw::Space::fitting(shown, context.list.space().to_pixels(box)));
    draw_stand(context.list, scene);
    draw_beam(context.list, scene);
    draw_hazards(context.list, scene);
    draw_figures(context.list, scene);
}

}  // namespace carom::ui
