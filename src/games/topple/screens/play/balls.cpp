#include <algorithm>
#include <array>
#include <cmath>

#include "games/topple/rules/forecast.hpp"
#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/scene.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr Colour cast_iron = Colour::of(0x56607e);

void draw_sphere(const Pen& pen, Vec2 centre, float radius, Colour colour) {
    pen.disc(centre, radius + 0.06f, outline);
    pen.circle(centre, radius, {colour.lighter(0.3f), colour.darker(0.25f)});
    pen.disc(centre + to_light * (0.48f * radius), 0.24f * radius, white.faded(0.8f));
}

void draw_trail(const Scene& scene) {
    const Pen pen(scene.list);
    for (const TrailStep& step : scene.effects.trail) {
        // The newest step ends where the ball is drawn.
        const Vec2 to = step.age_ticks == 0 ? mix(step.from, step.to, scene.blend) : step.to;
        const float left = 1 - (static_cast<float>(step.age_ticks) + scene.blend) / (trail_ticks + 1);
        const float width = scene.view.ball_radius() * left;
        pen.beam(step.from, to, 2.2f * width, step.colour.faded(0.3f * left));
        pen.at(mix(step.from, to, 0.5f), angle_of(to - step.from))
            .box({}, {length(to - step.from) / 2, 0.8f * width}, {step.colour.faded(0.55f * left)});
    }
}

/// Dots that march along a flight for `reach` metres, fading out.
void draw_dots(const Scene& scene, const topple::Flight& flight, float reach, Colour colour) {
    constexpr float pitch = 0.62f;
    const Pen pen(scene.list);
    float along = pitch * (1 + fraction(1.6f * scene.idle_seconds()));
    float passed = 0;
    for (std::size_t i = 1; i < flight.path.size(); ++i) {
        const float span = length(flight.path[i] - flight.path[i - 1]);
        while (along < std::min(passed + span, reach)) {
            const Vec2 at = mix(flight.path[i - 1], flight.path[i], (along - passed) / span);
            const float strength = std::min(3 * (1 - along / reach), 1.0f);
            pen.disc(at, 0.125f, outline.faded(0.45f * strength * colour.a));
            pen.disc(at, 0.085f, colour.faded(strength));
            along += pitch;
        }
        passed += span;
    }
}

void draw_reticle(const Pen& pen, float radius, Colour colour) {
    for (int i = 0; i < 4; ++i) {
        const float middle = pi * static_cast<float>(i) / 2;
        pen.arc({}, radius, middle - 0.4f, middle + 0.4f, 0.08f, colour);
    }
}

void draw_aim(const Scene& scene, const topple::Ball& ball) {
    constexpr float reach = 30;
    const Vec2 start = scene.place_of(ball);
    const topple::Flight flight = flight_from(scene.view, start, ball.heading);
    draw_dots(scene, flight, reach, cream);
    if (flight.piece && flight.distance < reach)
        draw_reticle(Pen(scene.list).at(flight.path.back(), pi / 4), scene.view.ball_radius(), cream);
    if (!scene.view.has(topple::Perk::twins) || scene.view.balls.size() > 1) return;
    draw_sphere(Pen(scene.list), start + Vec2{0.55f, -0.08f}, 0.75f * scene.view.ball_radius(),
                cream.darker(0.2f));
}

void draw_landing(const Scene& scene, const topple::Ball& ball) {
    const topple::Flight flight = flight_from(scene.view, scene.place_of(ball), ball.heading);
    const Colour colour = Colour::of(0x6ff5df);
    draw_dots(scene, flight, 60, colour.faded(0.8f));
    if (flight.piece) return;
    const Pen mark = Pen(scene.list).at({flight.path.back().x, topple::tray_top + 0.15f});
    mark.glow({}, 1.6f, colour.faded(0.8f));
    mark.polygon({{0, 0}, {0.3f, 0.45f}, {-0.3f, 0.45f}}, colour);
}

void draw_weight(const Pen& pen, Vec2 ball, Vec2 weight) {
    constexpr int links = 7;
    pen.line(ball, weight, 0.1f, outline);
    for (int i = 1; i < links; ++i) {
        const Vec2 link = mix(ball, weight, static_cast<float>(i) / links);
        pen.disc(link, 0.15f, outline);
        pen.ring(link, 0.085f, 0.055f, cast_iron.lighter(0.55f));
    }
    draw_sphere(pen, weight, topple::weight_radius, cast_iron);
}

void draw_parachute(const Pen& pen, float opened) {
    const Pen canopy = pen.at({0, 1.1f * opened}, 0, opened);
    for (const float x : {-0.8f, 0.0f, 0.8f}) pen.line({}, Vec2{x, 1.1f} * opened, 0.035f, cream);
    for (int i = 0; i < 4; ++i) {
        const float from = pi * static_cast<float>(i) / 4;
        const auto rim = [&](float share) {
            const Vec2 way = direction(from + share * pi / 4);
            return Vec2{0.85f * way.x, 0.65f * way.y};
        };
        canopy.polygon({{}, rim(0), rim(0.5f), rim(1)}, i % 2 == 0 ? theme::red : cream);
    }
}

void draw_companions(const Scene& scene, const topple::Ball& ball) {
    using enum topple::Perk;
    const topple::View& view = scene.view;
    const Pen field(scene.list);
    const Vec2 at = scene.place_of(ball);
    const Pen pen = field.at(at);
    const float radius = view.ball_radius();
    if (ball.weight) draw_weight(field, at, ball.weight->position_at(scene.blend));
    if (view.has(moon)) {
        const Vec2 satellite = view.moon_of(ball, scene.blend);
        pen.ring({}, length(satellite - at), 0.03f, cream.faded(0.22f));
        draw_sphere(field, satellite, topple::moon_radius, Colour::of(0xb6b4f0));
    }
    for (int i = 0; i < 3 && view.has(vortex); ++i) {
        const float from = -7 * scene.seconds() + 2 * pi * static_cast<float>(i) / 3;
        pen.arc({0.2f * std::cos(from), 0.2f * std::sin(from)}, radius + 0.6f, from, from + 1.2f, 0.06f,
                shield_blue.faded(0.45f));
    }
    if (view.has(lightning)) {
        const int seed = view.ticks / (scene.calm ? 30 : 4);
        const Vec2 way = direction(2 * pi * scatter(seed));
        draw_lightning(pen, way * radius, way * (radius + 0.55f), 0.045f, Colour::of(0xb9a0ff), seed);
    }
    if (ball.waiting) return draw_aim(scene, ball);
    if (view.has(parachute) && ball.heading.y < 0 && at.y < topple::down_line)
        draw_parachute(pen.at({}, 0.4f * ball.heading.x), ease_out(0.1f + (topple::down_line - at.y) / 1.5f));
    if (view.has(sight)) draw_landing(scene, ball);
    const auto target =
        ball.homing || (view.has(seeker) && ball.heading.y > 0) ? view.target_near(at) : std::nullopt;
    if (!target) return;
    draw_reticle(field.at(target->point, 2 * scene.idle_seconds()), 1.05f, gem_pink.lighter(0.55f));
    if (ball.homing)
        draw_reticle(pen.at({}, -4 * scene.idle_seconds()), radius + 0.3f, gem_pink.lighter(0.3f));
}

void draw_charge(const Scene& scene, const topple::Ball& ball, const Pen& pen, Colour aura) {
    const float radius = scene.view.ball_radius();
    const Pen ahead = pen.at({}, angle_of(ball.heading), radius / 0.4f);
    if (ball.charge == topple::Charge::drill) {
        const std::array cone{Vec2{0.15f, -0.38f}, Vec2{1.05f, 0}, Vec2{0.15f, 0.38f}};
        ahead.facet(cone, aura.lighter(0.4f));
        ahead.loop(cone, 0.07f, outline);
        for (const float turn : {0.0f, 0.5f}) {
            const float t = fraction(5 * scene.seconds() + turn) * 0.8f;
            ahead.line(mix(cone[0], cone[1], t), mix(cone[2], cone[1], t + 0.2f), 0.06f, outline);
        }
    } else if (ball.charge == topple::Charge::bomb) {
        pen.disc({}, radius + 0.2f, outline);
        pen.disc({}, radius + 0.15f, aura);
        ahead.line({-0.5f, 0}, {-0.8f, 0.15f}, 0.08f, cream);
        ahead.twinkle({-0.85f, 0.17f}, 0.3f + 0.1f * std::sin(30 * scene.idle_seconds()), gold);
    } else if (ball.charge == topple::Charge::ricochet) {
        pen.ring({}, radius + 0.17f + 0.04f * std::sin(20 * scene.idle_seconds()), 0.08f, aura);
    }
}

}  // namespace

void draw_behind_balls(const Scene& scene) {
    draw_trail(scene);
    for (const topple::Ball& ball : scene.view.balls) draw_companions(scene, ball);
}

void draw_balls(const Scene& scene) {
    const topple::View& view = scene.view;
    const float radius = view.ball_radius();
    for (const topple::Ball& ball : view.balls) {
        const Pen pen = Pen(scene.list).at(scene.place_of(ball));
        pen.glow({}, 4.5f * radius, aura_of(view, ball).faded(0.75f));
        draw_charge(scene, ball, pen, aura_of(view, ball));
    }
    // White in a dark rim, whatever its perks: it must show against sky, sun and explosion alike.
    for (const topple::Ball& ball : view.balls) {
        const Pen pen = Pen(scene.list).at(scene.place_of(ball));
        pen.disc({}, radius + 0.06f, outline);
        pen.circle({}, radius, {white, aura_of(view, ball).lighter(0.45f)});
        if (view.has(topple::Perk::heavy_ball)) pen.ring({}, 0.7f * radius, 0.17f * radius, cast_iron);
    }
}

}  // namespace carom::ui::topple_look
