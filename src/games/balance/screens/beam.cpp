// The rod or log, and all that is part of it.

#include <algorithm>
#include <cmath>

#include "games/balance/screens/scene.hpp"

namespace carom::ui {
namespace {

using balance::Pose;

/// A box along the rod, between two places on it and two heights above its axis.
void draw_along(draw::DrawList& list, const Pose& pose, Vec2 span, Vec2 heights, const draw::Paint& paint) {
    list.box(pose.point((span.x + span.y) * 0.5f, (heights.x + heights.y) * 0.5f),
             Vec2{std::abs(span.y - span.x), heights.y - heights.x} * 0.5f, direction(pose.angle), paint);
}

void draw_neon_rod(draw::DrawList& list, const Pose& pose, Colour colour) {
    constexpr float half = balance::rod_half_thickness;
    const float end = pose.half_length;
    draw_along(list, pose, {-end, end}, {-half, half},
               {.colour = colour.faded(0.5f), .corner = half, .glow = 22});
    draw_along(list, pose, {-end, end}, {-half, half},
               {.colour = colour.lighter(0.35f), .bottom = colour.darker(0.2f), .corner = half});
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 brink{side * end * balance::brink_share, side * end};
        draw_along(list, pose, brink, {-half, half},
                   {.colour = theme::red.faded(0.4f), .corner = half, .glow = 16});
        draw_along(list, pose, brink, {-half, half},
                   {.colour = theme::red.lighter(0.3f), .bottom = theme::red.darker(0.15f), .corner = half});
        for (int mark = 1; static_cast<float>(mark) * balance::beep_spacing < end - half; ++mark) {
            const float at = side * static_cast<float>(mark) * balance::beep_spacing;
            list.line(pose.point(at, -4.0f), pose.point(at, mark % 5 == 0 ? 3.0f : -1.0f), 1.4f,
                      {theme::night.faded(0.45f)});
        }
    }
    list.circle(pose.pivot, 10.0f, {theme::night});
    list.circle(pose.pivot, 10.0f, {.colour = colour.lighter(0.55f), .outline = 2.5f});
    list.circle(pose.pivot, 3.0f, {theme::ink});
}

/// Its top is where the rod's would be; the rest of its girth hangs below.
void draw_log(draw::DrawList& list, const Pose& pose, Colour bark) {
    const Vec2 girth{-17.0f, balance::rod_half_thickness};
    const float end = pose.half_length;
    draw_along(list, pose, {-end, end}, girth, {.colour = bark.faded(0.22f), .corner = 6, .glow = 20});
    list.line(pose.point(-0.42f * end, -12.0f), pose.point(-0.42f * end - 15.0f, -29.0f), 7.0f,
              {bark.darker(0.45f)});
    draw_along(list, pose, {-end, end}, girth,
               {.colour = bark.lighter(0.12f), .bottom = bark.darker(0.5f), .corner = 6});
    for (int groove = -16; groove < 16; ++groove) {
        const float from = (static_cast<float>(groove) + scattered(groove, 9)) * 22.0f;
        const float to = from + 14.0f + 26.0f * scattered(groove, 10);
        const float height = 2.0f - 5.0f * static_cast<float>((groove + 16) * 3 % 4);
        if (from > 10.0f - end && to < end - 10.0f)
            list.line(pose.point(from, height), pose.point(to, height), 1.5f,
                      {bark.darker(0.65f).faded(0.55f)});
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 cut{side * (end - 11.0f), side * end};
        draw_along(list, pose, cut, girth, {.colour = bark.lighter(0.55f), .corner = 6});
        draw_along(list, pose, cut + Vec2{3, -3} * side, girth + Vec2{5, -5},
                   {.colour = bark, .corner = 3, .outline = 1.2f});
        const float ribbon = side * end * balance::brink_share;
        draw_along(list, pose, {ribbon - 3.0f, ribbon + 3.0f}, girth + Vec2{-1, 0.5f},
                   {.colour = theme::red, .bottom = theme::red.darker(0.4f), .corner = 2});
    }
}

/// Waves that run out from a pivot that repels, or in toward one that pulls.
void draw_magnet(draw::DrawList& list, const Pose& pose, float strength, float clock) {
    const float opacity = std::min(0.25f + std::abs(strength) / 200.0f, 0.9f);
    const Colour colour = strength > 0.0f ? theme::violet.lighter(0.2f) : theme::green;
    for (int wave = 0; wave < 4; ++wave) {
        const float age = std::fmod(clock * 0.45f + 0.25f * static_cast<float>(wave), 1.0f);
        const float out = strength > 0.0f ? age : 1.0f - age;
        const Colour faded = colour.faded(opacity * std::sin(pi * age));
        if (out < 0.5f)
            list.circle(pose.pivot, 14.0f + 110.0f * out,
                        {.colour = faded.faded(1.0f - 2.0f * out), .outline = 2});
        for (const float side : {-1.0f, 1.0f})
            draw_chevron(list, pose.point(side * (30.0f + out * 0.7f * pose.half_length), -32.0f),
                         direction(pose.angle) * side * std::copysign(1.0f, strength), 7.0f, {faded});
    }
}

void draw_pendulum(draw::DrawList& list, Vec2 hook, Vec2 weight) {
    const Colour steel = theme::violet;
    list.line(hook, weight, 2.5f, {steel.lighter(0.4f)});
    list.circle(weight, 20.0f, {.colour = steel.faded(0.5f), .glow = 26});
    const Vec2 turn = rotated(normalized(weight - hook), direction(pi / 4));
    list.box(weight, {19, 19}, turn,
             {.colour = steel.lighter(0.25f), .bottom = steel.darker(0.3f), .corner = 6});
    list.box(weight, {10, 10}, turn, {.colour = theme::night.faded(0.5f), .corner = 3, .outline = 2});
}

}  // namespace

void draw_chevron(draw::DrawList& list, Vec2 centre, Vec2 way, float size, const draw::Paint& paint) {
    for (const float side : {-1.0f, 1.0f})
        list.line(centre + way * (0.5f * size), centre + (perpendicular(way) * side - way * 0.5f) * size,
                  0.42f * size, paint);
}

void draw_patch(draw::DrawList& list, const Pose& pose, const balance::Patch& patch, float clock) {
    const Vec2 span{std::max(patch.from, -pose.half_length), std::min(patch.to, pose.half_length)};
    if (span.y <= span.x || (patch.push == 0.0f && patch.grip == 1.0f)) return;
    const Vec2 heights{-7.0f, balance::rod_half_thickness + 0.5f};
    const int marks = static_cast<int>((span.y - span.x) / 14.0f);
    const auto place = [&](float mark) {
        return mix(span.x + 6.0f, span.y - 6.0f, mark / static_cast<float>(marks));
    };
    const Colour ice = Colour::of(0xb8ecff);
    const Colour sand = Colour::of(0xd9b36c);
    if (patch.push != 0.0f) {
        draw_along(list, pose, span, heights,
                   {.colour = theme::night.toward(theme::green, 0.2f), .corner = 7});
        draw_along(list, pose, span, heights, {.colour = theme::green, .corner = 7, .outline = 1.5f});
    } else {
        const Colour colour = patch.grip < 1.0f ? ice : sand;
        draw_along(list, pose, span, heights,
                   {.colour = colour.lighter(0.3f), .bottom = colour.darker(0.2f), .corner = 4});
    }
    for (int mark = 0; mark < marks; ++mark) {
        const auto index = static_cast<float>(mark);
        const float at = place(index + scattered(mark, 11));
        if (patch.push != 0.0f) {
            const float run = clock * patch.push / 50.0f;
            draw_chevron(list, pose.point(place(index + run - std::floor(run))),
                         direction(pose.angle) * std::copysign(1.0f, patch.push), 3.6f,
                         {theme::green.lighter(0.4f)});
        } else if (patch.grip < 1.0f) {
            const Vec2 root = pose.point(at, -6.0f);
            list.line(root, root + Vec2{0.0f, 3.0f + 12.0f * scattered(mark, 12)}, 2.4f, {ice.darker(0.2f)});
        } else {
            for (const float height : {-3.0f, 2.5f})
                list.circle(pose.point(at + height, height), 1.3f, {sand.darker(0.55f)});
        }
    }
}

void draw_beam(draw::DrawList& list, const BalanceScene& scene) {
    const balance::View& view = scene.view;
    const Pose pose = scene.pose();
    const Colour colour = Colour::of(scene.theme.beam_colour);
    if (view.magnet != 0.0f) draw_magnet(list, pose, view.magnet, scene.clock);
    if (const auto& pendulum = view.pendulum)
        draw_pendulum(list, pose.point(pendulum->at),
                      mix(pendulum->previous, pendulum->position, scene.blend));
    if (scene.theme.beam == balance::Beam::log) {
        draw_log(list, pose, colour);
    } else {
        draw_neon_rod(list, pose, colour);
    }
    for (const balance::Patch& patch : view.patches) draw_patch(list, pose, patch, scene.clock);
}

}  // namespace carom::ui
