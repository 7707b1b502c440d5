// What moves on the rod: balls, walkers, obstacles and rings.

#include <algorithm>
#include <cmath>

#include "games/balance/rules/motion.hpp"
#include "games/balance/screens/scene.hpp"

namespace carom::ui {
namespace {

using balance::Ball;
using balance::BallState;
using balance::Phase;

/// A ball that is lighter than the usual one is drawn hollow.
void draw_rolling_ball(draw::DrawList& list, const Ball& ball, Vec2 centre, float turn, Colour colour) {
    constexpr float radius = balance::ball_radius;
    list.circle(centre, radius - 2.0f, {.colour = colour.faded(0.6f), .glow = 26});
    const bool hollow = ball.mass < 1.0f;
    if (hollow) list.circle(centre, radius - 1.0f, {theme::night.toward(colour, 0.15f)});
    list.circle(
        centre, radius,
        {.colour = colour.lighter(0.5f), .bottom = colour.darker(0.08f), .outline = hollow ? 3.5f : 0.0f});
    // An arc that turns with the ball shows it rolling.
    const Colour mark = hollow ? colour : colour.lighter(0.85f);
    for (int piece = 0; piece < 4; ++piece) {
        const float from = turn + 0.35f * static_cast<float>(piece);
        const float reach = hollow ? 7.0f : 9.5f;
        list.line(centre + direction(from) * reach, centre + direction(from + 0.35f) * reach, 2.8f, {mark});
    }
}

/// `hips` is where a ball's centre would be. `up` is the way that the legs stand, and `lean` bends the rest.
void draw_walker(draw::DrawList& list, Vec2 hips, Vec2 up, float lean, float stride, float flail,
                 Colour colour) {
    const Vec2 forward = perpendicular(up);
    const Vec2 waist = hips + up * 4.0f;
    list.circle(waist + up * 10.0f, 8.0f, {.colour = colour.faded(0.4f), .glow = 38});
    for (const float leg : {0.0f, pi}) {
        const Vec2 step = direction(stride + leg);
        const Vec2 foot = hips - up * (13.0f - 3.0f * std::max(-step.y, 0.0f)) +
                          forward * (step.x * 7.0f + (leg > 0.0f ? 2.0f : -2.0f));
        const Vec2 knee = mix(waist, foot, 0.5f) + forward * (leg > 0.0f ? 2.5f : -2.5f);
        const Colour shade = colour.darker(leg > 0.0f ? 0.1f : 0.3f);
        list.line(waist, knee, 5.5f, {shade});
        list.line(knee, foot, 4.5f, {shade});
    }
    const Vec2 spine = direction(lean - pi / 2);
    const Vec2 shoulders = waist + spine * 17.0f;
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 arm = direction(flail - 1.5f * lean) * side;
        const Vec2 elbow = shoulders + arm * 11.0f + Vec2{0, 2};
        list.line(shoulders, elbow, 4.5f, {colour});
        list.line(elbow, shoulders + arm * 22.0f - Vec2{0, 2}, 4.0f, {colour.lighter(0.2f)});
    }
    list.line(waist, shoulders, 10.0f, {colour.lighter(0.1f)});
    const Vec2 head = shoulders + spine * 12.0f;
    list.circle(head, 7.0f, {Colour::of(0xffe2c0)});
    list.box(head + spine * 5.0f, {12.0f, 1.6f}, perpendicular(spine), {.colour = theme::amber, .corner = 2});
    list.box(head + spine * 8.0f, {6.0f, 3.5f}, perpendicular(spine),
             {.colour = theme::amber.lighter(0.2f), .corner = 3});
}

void draw_walker_for(draw::DrawList& list, const BalanceScene& scene, const Ball& ball, Vec2 hips, float at,
                     Colour colour) {
    if (ball.state == BallState::flying) {
        const float tumble = std::copysign((hips.y - balance::field_centre.y) / 110.0f, ball.at);
        return draw_walker(list, hips, direction(tumble - pi / 2), tumble, scene.clock * 20.0f,
                           std::sin(scene.clock * 22.0f) + 2.5f * tumble, colour);
    }
    const float worry = 0.05f + 0.5f * scene.view.danger();
    const float lean =
        std::clamp((scene.view.gust.push + scene.view.wind) / 1500.0f - ball.speed / 700.0f, -0.5f, 0.5f);
    draw_walker(list, hips, direction(0.6f * scene.pose().angle - pi / 2), lean, at / 7.0f,
                worry * std::sin(scene.clock * 11.0f), colour);
}

Colour obstacle_colour(balance::ObstacleKind kind) {
    return kind == balance::ObstacleKind::saw ? theme::red : Colour::of(0xe060e0);
}

/// How far an obstacle is above its place on the rod: it glides in, hovers, drops, and at last shoots up.
float lift_of(const balance::Cycle& cycle) {
    constexpr float hover = 105.0f;
    const float since = static_cast<float>(cycle.ticks - cycle.ticks_left) * balance::tick_seconds;
    const float left = static_cast<float>(cycle.ticks_left) * balance::tick_seconds;
    switch (cycle.phase) {
        case Phase::active: return 0.0f;
        case Phase::away: return 500.0f * since;
        case Phase::warning: return hover * ease_out(left / 0.25f) + 60.0f * (1.0f - ease_out(since / 0.3f));
    }
    return 0.0f;
}

void draw_landing_mark(draw::DrawList& list, const balance::Pose& pose, const balance::Obstacle& obstacle,
                       float at, float lift) {
    const Colour colour = obstacle_colour(obstacle.kind);
    const float urgency = 0.35f + 0.65f * obstacle.cycle.progress();
    const float height = lift + obstacle.radius;
    list.box(pose.point(at, balance::rod_half_thickness + 0.5f * height), {obstacle.radius, 0.5f * height},
             direction(pose.angle), {.colour = colour.faded(0.03f), .bottom = colour.faded(0.5f * urgency)});
    list.box(pose.point(at), {obstacle.radius, balance::rod_half_thickness + 1.5f}, direction(pose.angle),
             {.colour = colour.lighter(0.6f * urgency), .corner = 3});
}

}  // namespace

void draw_obstacle(draw::DrawList& list, balance::ObstacleKind kind, Vec2 centre, float radius, float clock) {
    const Colour colour = obstacle_colour(kind);
    list.circle(centre, 0.8f * radius, {.colour = colour.faded(0.55f), .glow = 22});
    if (kind == balance::ObstacleKind::bumper) {
        list.circle(centre, radius, {theme::night.toward(colour, 0.25f)});
        list.circle(centre, radius, {.colour = colour.lighter(0.3f), .outline = 3.5f});
        list.circle(centre, radius * 0.42f, {colour.lighter(0.6f)});
        return;
    }
    // Three squares make twelve teeth.
    for (int square = 0; square < 3; ++square)
        list.box(centre, Vec2{0.8f, 0.8f} * radius,
                 direction(clock * 7.0f + static_cast<float>(square) * pi / 6.0f), {colour.lighter(0.35f)});
    list.circle(centre, 0.72f * radius, {.colour = colour, .bottom = colour.darker(0.35f)});
    list.circle(centre, 0.24f * radius, {theme::night});
}

void draw_ring(draw::DrawList& list, Vec2 centre, float share_left) {
    constexpr int pieces = 20;
    const Colour colour = share_left < 0.3f ? theme::red.lighter(0.2f) : theme::green.lighter(0.2f);
    list.circle(centre, balance::ring_radius, {.colour = colour.faded(0.5f), .outline = 3, .glow = 16});
    list.circle(centre, balance::ring_radius, {.colour = colour.lighter(0.4f), .outline = 3.5f});
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 way = direction(2.0f * pi * static_cast<float>(piece) / pieces - pi / 2);
        const float lit = std::clamp(share_left * pieces - static_cast<float>(piece), 0.12f, 1.0f);
        list.line(centre + way * 20.0f, centre + way * 24.0f, 2.6f, {colour.faded(lit)});
    }
}

void draw_hazards(draw::DrawList& list, const BalanceScene& scene) {
    const balance::Pose pose = scene.pose();
    for (const balance::Obstacle& obstacle : scene.view.obstacles) {
        const balance::Cycle& cycle = obstacle.cycle;
        const float at = mix(obstacle.previous_at, obstacle.at, scene.blend);
        const float lift = lift_of(cycle);
        const bool yet_to_come =
            cycle.phase == Phase::away && cycle.ticks - cycle.ticks_left >= scene.view.ticks;
        if (yet_to_come || lift > 170.0f) continue;
        draw::Layer layer(list);
        layer.fade(std::min((170.0f - lift) / 60.0f, 1.0f));
        if (cycle.phase == Phase::warning) draw_landing_mark(list, pose, obstacle, at, lift);
        draw_obstacle(list, obstacle.kind,
                      pose.point(at, balance::rod_half_thickness + obstacle.radius + lift), obstacle.radius,
                      scene.clock);
    }
    if (const auto& ring = scene.view.ring)
        draw_ring(list, pose.point(ring->at, balance::ball_height), 1.0f - ring->cycle.progress());
}

float figure_opacity(const BalanceScene& scene, const Ball& ball) {
    if (!scene.view.on_brink(ball) || scene.view.ending != balance::Ending::none) return 1.0f;
    // Three blinks a second is the most that is held safe for people whom flashing can harm.
    return scene.calm || std::fmod(scene.clock * 3.0f, 1.0f) < 0.5f ? 0.45f : 0.85f;
}

void draw_figures(draw::DrawList& list, const BalanceScene& scene) {
    for (const Ball& ball : scene.view.balls) {
        if (ball.state == BallState::burst) continue;
        const Vec2 centre = mix(ball.previous, ball.position, scene.blend);
        const float at = mix(ball.previous_at, ball.at, scene.blend);
        const Colour colour = Colour::of(scene.theme.figure_colour).lighter(ball.mass < 1.0f ? 0.55f : 0.0f);
        draw::Layer layer(list);
        layer.fade(figure_opacity(scene, ball) *
                   std::clamp((balance_ground + 20.0f - centre.y) / 30.0f, 0.0f, 1.0f));
        if (scene.theme.figure == balance::Figure::walker) {
            draw_walker_for(list, scene, ball, centre, at, colour);
        } else {
            const float travel = ball.state == BallState::flying ? centre.x : at;
            draw_rolling_ball(list, ball, centre, travel / balance::ball_radius + scene.pose().angle, colour);
        }
    }
}

}  // namespace carom::ui
