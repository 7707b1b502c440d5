// The parts of `Game` that fight the player: the ramp, weather, obstacles, the pendulum and rings.

#include <algorithm>
#include <cmath>

#include "games/balance/rules/game.hpp"
#include "games/balance/rules/motion.hpp"

namespace carom::balance {
namespace {

Cycle cycle_of(Phase phase, float seconds) {
    return {phase, ticks_in(seconds), ticks_in(seconds)};
}

/// Counts a tick, and says whether it was the last of its phase.
bool runs_out(Cycle& cycle) {
    if (cycle.ticks_left <= 0) return false;
    --cycle.ticks_left;
    return cycle.ticks_left == 0;
}

float swung(const Obstacle& obstacle, const ObstacleDef& def, int tick) {
    return obstacle.centre + def.swing * wave(tick, def.period, def.phase).y;
}

/// Rises from 0 to 1 over the first seconds of a run, so that nothing shoves a player who has just started.
float lead_in(int tick) {
    const float share = std::min(static_cast<float>(tick) / (4 * tick_rate), 1.0f);
    return share * share * (3.0f - 2.0f * share);
}

Vec2 drifted(const DriftDef& def, int tick) {
    return Vec2{def.reach.x * wave(tick, def.period.x).y, def.reach.y * wave(tick, def.period.y).y} *
           lead_in(tick);
}

}  // namespace

void Game::start_hazards() {
    state_.view.magnet = stage().magnet;
    state_.view.patches = stage().patches;
    calm_down();
    for (const ObstacleDef& def : stage().obstacles) {
        Obstacle obstacle{.kind = def.kind, .radius = def.radius, .centre = def.at};
        obstacle.cycle = def.down > 0.0f ? cycle_of(Phase::away, def.away + def.delay) : Cycle{Phase::active};
        obstacle.at = obstacle.previous_at = swung(obstacle, def, 0);
        state_.view.obstacles.push_back(obstacle);
    }
    if (const auto& def = stage().pendulum) {
        const Vec2 weight =
            state_.view.rod.pose.point(def->at) + direction(pi / 2 - def->angle) * def->length;
        state_.view.pendulum = Pendulum{def->at, weight, weight};
    }
    if (stage().rings) place_ring();
}

void Game::ramp_up(Events& events) {
    const auto& ramp = stage().ramp;
    if (!ramp || state_.view.ticks % ticks_in(ramp->every) != 0 ||
        state_.view.ticks == state_.view.goal_ticks)
        return;
    state_.length_share = std::max(state_.length_share * (1.0f - ramp->shrink), ramp->floor);
    state_.gust_factor += ramp->gust_growth;
    events.emplace_back(Ramped{++state_.view.ramp_steps});
}

void Game::drift() {
    const DriftDef& def = stage().drift;
    if (def.reach == Vec2{}) return;
    const Vec2 before = drifted(def, state_.clock - 1);
    const Vec2 now = drifted(def, state_.clock);
    const Vec2 next = drifted(def, state_.clock + 1);
    state_.view.rod.pose.pivot = field_centre + now;
    state_.view.rod.pivot_acceleration = ((next - now) - (now - before)) * (tick_rate * tick_rate);
}

void Game::calm_down() {
    state_.view.gust = {};
    state_.calm_ticks_left = ticks_in(state_.random.between(stage().gusts.gap.x, stage().gusts.gap.y));
}

void Game::blow(Events& events) {
    const WindDef& wind = stage().wind;
    state_.view.wind = (wind.steady + wind.swing * wave(state_.clock, wind.period).y) * lead_in(state_.clock);

    const GustDef& def = stage().gusts;
    Gust& gust = state_.view.gust;
    if (gust.cycle.phase == Phase::away) {
        if (def.strength == 0.0f || !playing() || --state_.calm_ticks_left > 0) return;
        // Blowing outward is what makes doing nothing lose. Near the pivot there is no outward to speak of.
        const float side =
            state_.view.middle() + state_.random.between(-2.0f * ball_radius, 2.0f * ball_radius);
        gust.strength =
            std::copysign(def.strength * state_.gust_factor * state_.random.between(0.85f, 1.15f), side);
        gust.cycle = cycle_of(Phase::warning, def.warning);
        events.emplace_back(GustWarned{gust.strength});
    } else if (runs_out(gust.cycle)) {
        if (gust.cycle.phase == Phase::active) return calm_down();
        gust.cycle = cycle_of(Phase::active, def.seconds);
        events.emplace_back(GustStruck{gust.strength});
    } else if (gust.cycle.phase == Phase::active) {
        constexpr float swell_ticks = 0.1f * tick_rate;
        const int from_edge = std::min(gust.cycle.ticks_left, gust.cycle.ticks - gust.cycle.ticks_left);
        gust.push = gust.strength * std::min(static_cast<float>(from_edge) / swell_ticks, 1.0f);
    }
}

void Game::move_obstacle(Obstacle& obstacle, const ObstacleDef& def, Events& events) {
    if (playing() && runs_out(obstacle.cycle)) {
        const Phase ended = obstacle.cycle.phase;
        if (ended == Phase::away && def.aimed) obstacle.centre = state_.view.balls.front().at + def.at;
        obstacle.at = swung(obstacle, def, state_.clock - 1);
        const Vec2 position = state_.view.rod.pose.point(obstacle.at);
        if (ended == Phase::away) {
            obstacle.cycle = cycle_of(Phase::warning, def.warning);
            events.emplace_back(ObstacleWarned{position});
        } else if (ended == Phase::warning) {
            obstacle.cycle = cycle_of(Phase::active, def.down);
            events.emplace_back(ObstacleLanded{position});
        } else {
            obstacle.cycle = cycle_of(Phase::away, def.away);
        }
    }
    obstacle.previous_at = obstacle.at;
    obstacle.at = swung(obstacle, def, state_.clock);
}

void Game::move_pendulum() {
    if (!state_.view.pendulum) return;
    const PendulumDef& def = *stage().pendulum;
    swing(*state_.view.pendulum, def.length, state_.view);
    state_.view.rod.load = def.pull * lead_in(state_.clock) *
                           (state_.view.pendulum->position.x - state_.view.rod.pose.pivot.x) / 100.0f;
}

void Game::place_ring() {
    const RingDef& def = *stage().rings;
    const float distance = state_.random.between(def.reach.x, def.reach.y) * state_.view.rod.final_length;
    const float last = state_.view.ring ? state_.view.ring->at : state_.view.middle();
    state_.view.ring = Ring{std::copysign(distance, -last), cycle_of(Phase::active, def.seconds)};
}

void Game::chase_ring(Events& events) {
    if (!state_.view.ring) return;
    Ring& ring = *state_.view.ring;
    const Vec2 position = state_.view.rod.pose.point(ring.at, ball_height);
    const Obstacle shape{.radius = ring_radius, .at = ring.at, .previous_at = ring.at};
    if (std::ranges::any_of(state_.view.balls, [&](const Ball& ball) { return touches(ball, shape); })) {
        events.emplace_back(RingTaken{position, ++state_.view.rings_taken});
        place_ring();
    } else if (runs_out(ring.cycle)) {
        end(Ending::ring_missed, position, events);
    }
}

}  // namespace carom::balance
