#include "games/breakout/rules/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "games/breakout/rules/aiming_aid.hpp"
#include "games/breakout/rules/analysis.hpp"
#include "games/breakout/rules/balls.hpp"
#include "games/breakout/rules/bricks.hpp"
#include "games/breakout/rules/drops.hpp"
#include "games/breakout/rules/paddle.hpp"
#include "games/breakout/rules/powers.hpp"

namespace carom::breakout {
namespace {

void start_life(State& state) {
    reset_powers(state);
    state.view.combo = state.flight_ticks = state.stall_ticks = 0;
    state.view.ball_speed = current_ball_speed(state);
    for (int player = 0; player < state.view.players(); ++player) serve_ball(state, player);
}

void start_level(State& state, int number) {
    View& view = state.view;
    view.phase = Phase::playing;
    view.level_number = number;
    view.level_title = state.level().title;
    view.ticks_without_progress = state.ticks_without_damage = 0;
    build_bricks(state);
    state.fewest_bricks_left = view.bricks_left;
    start_life(state);
}

/// Takes all that moves off the field, so that no picture shows it hanging between two ticks.
void clear_field(State& state) {
    View& view = state.view;
    view.balls.clear();
    view.drops.clear();
    view.shots.clear();
    view.aid = {};
    view.skip = Skip::none;
    reset_powers(state);
}

void hold_still(Paddle& paddle) {
    paddle.previous = paddle.position;
    paddle.previous_width = paddle.size.x;
}

void end_game(State& state, Outcome outcome, Events& events) {
    clear_field(state);
    state.outcome = outcome;
    state.view.phase = Phase::over;
    hold_still(state.view.paddle);
    if (state.view.doubles) hold_still(state.view.doubles->paddle);
    events.emplace_back(GameEnded{outcome});
}

void end_level(State& state, LevelEnd how, Events& events) {
    View& view = state.view;
    events.emplace_back(LevelEnded{view.level_number, how});
    if (how == LevelEnd::cleared) ++view.levels_cleared;
    if (how == LevelEnd::skipped) ++view.levels_skipped;
    if (state.setup.single_level || view.level_number == view.level_count) {
        // Taking the way out of every level wins nothing.
        return end_game(state, view.levels_cleared + view.levels_skipped > 0 ? Outcome::won : Outcome::lost,
                        events);
    }
    clear_field(state);
    view.phase = Phase::interlude;
    view.interlude_ticks_left = std::max(ticks_in(view.rules.help.interlude_seconds), 1);
}

void lose_life(State& state, Events& events) {
    --state.view.lives;
    events.emplace_back(LifeLost{});
    if (state.view.lives == 0) return end_game(state, Outcome::lost, events);
    start_life(state);
}

void offer_skip(State& state) {
    View& view = state.view;
    const HelpRules& help = view.rules.help;
    if (view.bricks_left < state.fewest_bricks_left) {
        state.fewest_bricks_left = view.bricks_left;
        view.ticks_without_progress = 0;
        view.skip = Skip::none;
    }
    // Looking for a path to the bricks is costly, so it is done once in a lull, on a tick of flight.
    constexpr int lull_ticks = ticks_in(10);
    const bool should_look = view.ticks_without_progress == lull_ticks && !view.can_launch();
    if (state.original_bricks_left < state.original_bricks * (100 - help.skip_percent) / 100) {
        view.skip = Skip::earned;
    } else if (view.ticks_without_progress >= ticks_in(help.way_out_seconds) ||
               (should_look && is_walled_in(view))) {
        view.skip = Skip::way_out;
    }
}

void play_tick(State& state, const Input& first, const Input& second, Events& events) {
    View& view = state.view;
    if ((first.skip || second.skip) && view.can_skip())
        return end_level(state, view.skip == Skip::earned ? LevelEnd::skipped : LevelEnd::left, events);
    run_power_timers(state, events);
    move_balls(state, {first.launch, second.launch}, events);
    move_shots(state, events);
    keep_appointments(state, events);
    move_drops(state, events);
    if (view.bricks_left == 0) return end_level(state, LevelEnd::cleared, events);
    offer_skip(state);
    update_aiming_aid(state);
    if (view.balls.empty()) lose_life(state, events);
}

}  // namespace

Game::Game(Setup setup) : state_{.setup = std::move(setup)} {
    const Pack& pack = *state_.setup.pack;
    assert(0 <= state_.setup.first_level && state_.setup.first_level < std::ssize(pack.levels));
    state_.random = Random(state_.setup.seed);
    View& view = state_.view;
    view.rules = at_difficulty(pack.rules, state_.setup.difficulty);
    view.level_count = static_cast<int>(pack.levels.size());
    view.first_number = pack.first_number;
    view.lives = view.rules.lives;
    const Vec2 size{std::min(view.rules.paddle.size.x, view.rules.field.x), view.rules.paddle.size.y};
    const Vec2 middle{view.rules.field.x / 2, view.rules.paddle.top + size.y / 2};
    view.paddle = {.position = middle, .previous = middle, .size = size, .previous_width = size.x};
    start_level(state_, state_.setup.first_level + 1);
}

Game Game::for_doubles(Setup setup) {
    constexpr float width_share = 0.75f;
    Game game(std::move(setup));
    View& view = game.state_.view;
    view.rules.paddle.size.x *= width_share;
    view.rules.ball.most = std::max(view.rules.ball.most, 2);
    const auto paddle_at = [&](float share) {
        Paddle paddle = view.paddle;
        paddle.position.x = share * view.rules.field.x;
        paddle.size.x = std::min(view.rules.paddle.size.x, view.rules.field.x / 2);
        hold_still(paddle);
        return paddle;
    };
    view.doubles = {paddle_at(0.7f)};
    view.paddle = paddle_at(0.3f);
    view.balls.clear();
    start_life(game.state_);
    return game;
}

Game Game::resumed(State state) {
    Game game;
    game.state_ = std::move(state);
    return game;
}

void Game::step(const Input& first, const Input& second, Events& events) {
    View& view = state_.view;
    if (view.phase == Phase::over) return;
    ++view.ticks;
    move_paddle(state_, view.paddle, state_.paddle_still_ticks, first);
    if (view.doubles) move_paddle(state_, view.doubles->paddle, view.doubles->still_ticks, second);
    if (view.phase == Phase::playing) {
        play_tick(state_, first, second, events);
    } else if (--view.interlude_ticks_left == 0) {
        start_level(state_, view.level_number + 1);
        events.emplace_back(LevelStarted{view.level_number});
    }
}

}  // namespace carom::breakout
