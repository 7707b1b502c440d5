#include "games/balance/rules/game.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <carom/hasher.hpp>

#include "games/balance/rules/motion.hpp"

namespace carom::balance {
namespace {

float moved_toward(float value, float goal, float most) {
    return std::abs(goal - value) <= most ? goal : value + std::copysign(most, goal - value);
}

const Ball& outermost(const View& view) {
    return view.middle() < 0.0f ? view.balls.front() : view.balls.back();
}

/// A key that opposes the tilt levels the rod as quickly as letting go would.
float keyed_target(float target, float wanted, const Controls& controls) {
    const bool levelling = target != 0.0f && target * wanted <= 0.0f;
    if (!levelling) return moved_toward(target, wanted, controls.key_turn * tick_seconds);
    const float rate =
        wanted == 0.0f ? controls.key_return : std::max(controls.key_return, controls.key_turn);
    return moved_toward(target, 0.0f, rate * tick_seconds);
}

}  // namespace

Game::Game(Setup setup) : state_{.setup = std::move(setup)} {
    state_.random = Random(state_.setup.seed);
    state_.view.tuning = within_range(state_.setup.tuning.value_or(stage().tuning));
    state_.view.tuned = state_.view.tuning != stage().tuning;
    state_.view.goal_ticks = ticks_in(stage().seconds);
    fit_rod();
    state_.view.rod.pose.half_length = state_.view.rod.final_length;

    const float side = stage().either_side && state_.random.chance(0.5f) ? -1.0f : 1.0f;
    for (const BallDef& def : stage().balls) {
        // A tuned rod may be shorter than the one for which the start was written.
        const float at =
            side * def.at * std::min(state_.view.tuning.half_length / stage().tuning.half_length, 1.0f);
        state_.view.balls.push_back({.mass = def.mass,
                                     .at = at,
                                     .speed = side * def.speed,
                                     .position = state_.view.rod.pose.point(at, ball_height)});
    }
    if (side < 0.0f) std::ranges::reverse(state_.view.balls);
    state_.beep_step = static_cast<int>(std::abs(outermost(state_.view).at) / beep_spacing);
    start_hazards();
    remember();
}

Game Game::resumed(State state) {
    Game game;
    game.state_ = std::move(state);
    return game;
}

void Game::step(const Input& input, Events& events) {
    remember();
    ++state_.clock;
    if (playing()) {
        ++state_.view.ticks;
        retune(input);
        ramp_up(events);
    }
    drift();
    move_rod(playing() ? input : Input{});
    blow(events);
    move_pendulum();
    for (std::size_t i = 0; i < state_.view.obstacles.size(); ++i)
        move_obstacle(state_.view.obstacles[i], stage().obstacles[i], events);
    move_balls(events);
    if (playing()) chase_ring(events);
    if (playing()) warn(events);
    if (state_.view.ticks == state_.view.goal_ticks)
        end(Ending::lasted, outermost(state_.view).position, events);
}

void Game::remember() {
    state_.view.rod.previous = state_.view.rod.pose;
    for (Ball& ball : state_.view.balls) {
        ball.previous = ball.position;
        ball.previous_at = ball.at;
    }
}

void Game::retune(const Input& input) {
    if (input.dial == Input::reset_dials) {
        state_.view.tuning = stage().tuning;
    } else if (input.dial >= 0 && input.dial < std::ssize(dials)) {
        const Dial& dial = dials.at(static_cast<std::uint8_t>(input.dial));
        state_.view.tuning.*dial.value = dial.at(input.notch);
        state_.view.tuned = true;
    }
}

void Game::fit_rod() {
    const float growth =
        stage().ramp ? stage().ramp->angle_growth * static_cast<float>(state_.view.ramp_steps) : 0.0f;
    state_.view.rod.angle_limit = std::min(state_.view.tuning.angle_limit + growth, dials[1].high);
    state_.view.rod.final_length = state_.view.tuning.half_length * state_.length_share;
}

void Game::move_rod(const Input& input) {
    Rod& rod = state_.view.rod;
    const Controls& controls = state_.setup.pack->controls;
    fit_rod();
    // The ramp takes the ends away slowly enough to roll clear. A slider should be followed at once.
    const float pixels_per_second = state_.view.tuned ? 200.0f : 16.0f;
    rod.pose.half_length =
        moved_toward(rod.pose.half_length, rod.final_length, pixels_per_second * tick_seconds);

    const float wanted =
        std::clamp(static_cast<float>(input.tilt) / Input::full_tilt, -1.0f, 1.0f) * rod.angle_limit;
    rod.target = input.steering == Steering::keys ? keyed_target(rod.target, wanted, controls) : wanted;
    const float softness = input.steering == Steering::touch ? controls.touch_response : 1.0f;
    rod.pose.angle =
        turned_toward(rod.pose.angle, rod.target + rod.load, state_.view.tuning.response * softness);
}

void Game::move_balls(Events& events) {
    const Pose& pose = state_.view.rod.pose;
    const float slope = state_.view.tuning.gravity * direction(pose.angle).y;
    // Once the run is over, whatever is still on the rod stays where it is.
    if (playing()) {
        for (Ball& ball : state_.view.balls) {
            const float push = slope + standing_push(state_.view, ball) + state_.view.gust.push / ball.mass;
            roll(ball, push, damping_on(state_.view, ball));
        }
        for (std::size_t i = 1; i < state_.view.balls.size(); ++i)
            collide(state_.view.balls[i - 1], state_.view.balls[i], pose, events);
        for (Ball& ball : state_.view.balls) meet_obstacles(ball, events);
    }
    for (Ball& ball : state_.view.balls) {
        if (ball.state == BallState::flying) fly(ball, state_.view.tuning.gravity, tick_seconds);
        if (ball.state != BallState::rolling) continue;
        ball.position = pose.point(ball.at, ball_height);
        if (state_.view.ending != Ending::lasted &&
            leave_rod(ball, state_.view.rod, state_.view.tuning.gravity))
            end(Ending::fell, ball.position, events);
    }
}

void Game::meet_obstacles(Ball& ball, Events& events) {
    for (std::size_t i = 0; i < state_.view.obstacles.size(); ++i) {
        const Obstacle& obstacle = state_.view.obstacles[i];
        if (obstacle.cycle.phase != Phase::active || !touches(ball, obstacle)) continue;
        if (obstacle.kind == ObstacleKind::saw) {
            ball.state = BallState::burst;
            end(Ending::burst, ball.position, events);
        } else if (bounce(ball, obstacle, stage().obstacles[i].kick)) {
            events.emplace_back(
                Bumped{state_.view.rod.pose.point((ball.at + obstacle.at) * 0.5f, ball_height)});
        }
    }
}

void Game::warn(Events& events) {
    const Ball& ball = outermost(state_.view);
    const float steps = std::abs(ball.at) / beep_spacing;
    if (static_cast<int>(steps) > state_.beep_step) {
        state_.beep_step = static_cast<int>(steps);
        events.emplace_back(Strayed{state_.beep_step, ball.position});
    }
    // A ball must come half a step back before a mark sounds again, or it would chatter while resting on one.
    state_.beep_step = std::min(state_.beep_step, static_cast<int>(std::lround(steps)));
}

void Game::end(Ending ending, Vec2 position, Events& events) {
    if (!playing()) return;
    state_.view.ending = ending;
    events.emplace_back(Ended{ending, position});
}

Outcome Game::outcome() const {
    if (playing()) return Outcome::playing;
    return state_.view.ending == Ending::lasted ? Outcome::won : Outcome::lost;
}

/// Replays hold this hash, so it keeps its own order instead of walking the state's `fields`. What follows
/// from the rest is left out: tests/games/balance/hash_test.cpp lists it.
std::uint64_t Game::hash() const {
    Hasher hasher;
    const auto add_cycle = [&](const Cycle& cycle) { hasher.add(cycle.phase, cycle.ticks_left); };
    hasher.add(state_.random.state(), state_.clock, state_.calm_ticks_left, state_.beep_step,
               state_.length_share, state_.gust_factor);
    hasher.add(state_.view.ending, state_.view.ticks, state_.view.ramp_steps, state_.view.rings_taken,
               state_.view.tuned);
    for (const Dial& dial : dials) hasher.add(state_.view.tuning.*dial.value);
    const Rod& rod = state_.view.rod;
    hasher.add(rod.pose.pivot, rod.pose.angle, rod.pose.half_length, rod.target, rod.load);
    for (const Ball& ball : state_.view.balls)
        hasher.add(ball.state, ball.at, ball.speed, ball.position, ball.velocity);
    if (const auto& lifts = state_.view.lifts) hasher.add(lifts->front(), lifts->back());
    hasher.add(state_.view.wind, state_.view.gust.strength);
    add_cycle(state_.view.gust.cycle);
    for (const Obstacle& obstacle : state_.view.obstacles) {
        hasher.add(obstacle.centre, obstacle.at);
        add_cycle(obstacle.cycle);
    }
    if (state_.view.pendulum) hasher.add(state_.view.pendulum->position, state_.view.pendulum->previous);
    if (state_.view.ring) {
        hasher.add(state_.view.ring->at);
        add_cycle(state_.view.ring->cycle);
    }
    return hasher.value();
}

}  // namespace carom::balance
