#include "games/balance/screens/effects.hpp"

#include <algorithm>
#include <cmath>

namespace carom::ui {

void BalanceEffects::react(const BalanceScene& scene, const balance::Event& event) {
    const auto burst = [&](Vec2 at, Colour colour, int sparks, float ring) {
        particles_.sparks(Aabb::around(at, {4, 4}), colour, sparks);
        if (ring > 0.0f) particles_.ring(at, ring, colour);
    };
    const Colour figure = Colour::of(scene.theme.figure_colour);
    if (const auto* landed = std::get_if<balance::ObstacleLanded>(&event)) {
        burst(landed->position, theme::ink, 8, 0.0f);
        shake_.start(2.0f, 0.08f);
    } else if (const auto* bump = std::get_if<balance::Bumped>(&event)) {
        burst(bump->position, theme::violet.lighter(0.3f), 8, 44.0f);
    } else if (const auto* met = std::get_if<balance::BallsMet>(&event)) {
        burst(met->position, figure.lighter(0.5f), std::min(2 + static_cast<int>(met->speed / 30.0f), 10),
              0.0f);
    } else if (const auto* ring = std::get_if<balance::RingTaken>(&event)) {
        burst(ring->position, theme::green, 14, 60.0f);
    } else if (std::holds_alternative<balance::Ramped>(event)) {
        const balance::Pose& pose = scene.view.rod.pose;
        for (const float side : {-1.0f, 1.0f})
            burst(pose.point(side * pose.half_length), theme::red, 14, 40.0f);
    } else if (const auto* end = std::get_if<balance::Ended>(&event)) {
        if (end->ending == balance::Ending::lasted) {
            for (const Colour colour : {theme::green, theme::amber, theme::blue})
                particles_.sparks(Aabb::around(scene.view.rod.pose.pivot, {240, 10}), colour, 30, 260.0f,
                                  {0, -220});
            particles_.ring(end->position, 160.0f, theme::green, 0.7f);
        } else if (end->ending != balance::Ending::fell) {
            burst(end->position, end->ending == balance::Ending::burst ? figure : theme::red, 36, 90.0f);
            shake_.start(5.0f, 0.15f);
        }
    }
}

void BalanceEffects::follow(Context& context, const BalanceScene& scene, const balance::Events& events,
                            bool is_held) {
    const balance::View& view = scene.view;
    for (const balance::Event& event : events) {
        react(scene, event);
        if (is_held && std::holds_alternative<balance::Ended>(event)) context.vibrate(1.0f);
        if (is_held && (std::holds_alternative<balance::Bumped>(event) ||
                        std::holds_alternative<balance::GustStruck>(event)))
            context.vibrate(0.4f);
        for (const sound::Tone& tone : balance_tones(event, view)) context.host.play(tone);
    }
    for (const balance::Ball& ball : view.balls) {
        trail_.push_front(ball.position);
        if (ball.previous.y >= balance_ground || ball.position.y < balance_ground) continue;
        const bool wet = scene.theme.scenery == balance::Scenery::river;
        const Colour colour =
            Colour::of(wet ? scene.theme.accent_colour : scene.theme.figure_colour).lighter(0.4f);
        particles_.sparks(Aabb::around(ball.position, {12, 2}), colour, 28, 200.0f, {0, -220});
        shake_.start(3.0f, 0.12f);
        context.host.play({sound::Wave::noise, wet ? 2400.0f : 700.0f, 0.4f, 0.3f, 0.3f});
    }
    trail_.resize(std::min(trail_.size(), 24 * view.balls.size()));
}

void BalanceEffects::advance(const balance::View& view, float seconds) {
    clock_ += seconds;
    particles_.advance(seconds);
    shake_.advance(seconds);
    const bool playing = view.ending == balance::Ending::none;
    ease_toward(danger_, playing ? view.danger() : 0.0f, playing ? 14.0f : 1.5f, seconds);
    ease_toward(air_push_, view.wind + view.gust.push, 10.0f, seconds);
    air_travel_ += 3.5f * std::clamp(air_push_, -450.0f, 450.0f) * seconds;
}

/// Streaks that show the wind: the harder it blows, the longer and brighter they are.
void BalanceEffects::draw_air(draw::DrawList& list, const Aabb& visible) const {
    const float force = std::min(std::abs(air_push_) / 300.0f, 1.3f);
    if (force < 0.02f) return;
    const float span = visible.size().x + 400.0f;
    for (int streak = 0; streak < 34; ++streak) {
        const float pace = 0.6f + 0.8f * scattered(streak, 13);
        const float laps = scattered(streak, 14) + air_travel_ * pace / span;
        const Vec2 centre{visible.min.x - 200.0f + span * (laps - std::floor(laps)),
                          mix(90.0f, 500.0f, scattered(streak, 15))};
        const Colour colour = theme::blue.lighter(0.6f);
        list.box(centre, {0.9f, (12.0f + 60.0f * force) * pace}, {0.0f, std::copysign(1.0f, air_push_)},
                 {.colour = colour.faded(0.4f * pace * std::min(2.0f * force, 1.0f)),
                  .bottom = colour.faded(0.0f),
                  .corner = 1});
    }
}

void BalanceEffects::draw(Context& context, const BalanceScene& scene, const Aabb& visible) const {
    draw::DrawList& list = context.list;
    draw_scenery(context, scene, visible, danger_);
    draw_air(list, visible);
    draw::Layer layer(list);
    if (!scene.calm) layer.shift(shake_.offset());
    draw_stand(list, scene);
    if (scene.theme.figure == balance::Figure::ball && scene.view.ending != balance::Ending::burst) {
        for (std::size_t i = 0; i < trail_.size(); ++i) {
            if (trail_[i].y > balance_ground) continue;
            const float fresh = 1.0f - static_cast<float>(i) / static_cast<float>(trail_.size());
            list.circle(trail_[i], balance::ball_radius * (0.3f + 0.6f * fresh),
                        {Colour::of(scene.theme.figure_colour, 0.06f * fresh)});
        }
    }
    draw_beam(list, scene);
    draw_hazards(list, scene);
    particles_.draw(list);
    draw_figures(list, scene);
}

}  // namespace carom::ui
