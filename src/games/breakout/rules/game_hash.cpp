#include <carom/hasher.hpp>

#include "games/breakout/rules/game.hpp"

// Replays hold this hash, so it keeps its own order instead of walking the state's `fields`. What is only
// drawn, or follows from the rest, is left out: tests/games/breakout/hash_test.cpp lists it.

namespace carom::breakout {
namespace {

void add_moving_things(Hasher& hasher, const View& view) {
    hasher.add(view.paddle.position, view.paddle.size, view.paddle.solid, view.ball_speed, view.floor);
    hasher.add(view.balls.size(), view.drops.size(), view.shots.size(), view.powers.size());
    for (const Ball& ball : view.balls)
        hasher.add(ball.id, ball.position, ball.heading, ball.waiting, ball.stuck, ball.seat,
                   ball.idle_ticks);
    for (const Drop& drop : view.drops) hasher.add(drop.position, drop.power);
    for (const Shot& shot : view.shots) hasher.add(shot.position);
    for (const RunningPower& running : view.powers) hasher.add(running.power, running.ticks_left);
}

void add_doubles(Hasher& hasher, const View& view) {
    const Doubles& doubles = *view.doubles;
    hasher.add(doubles.paddle.position, doubles.paddle.size, doubles.still_ticks, doubles.scorer);
    for (const Ball& ball : view.balls) hasher.add(ball.player);
}

void add_bricks(Hasher& hasher, const State& state) {
    hasher.add(state.view.bricks.size(), state.fuses.size(), state.loose_bonuses.size());
    for (const Brick& brick : state.view.bricks)
        hasher.add(brick.box, brick.kind, brick.hits_left, brick.full_hits);
    for (const BrickSecret& secret : state.secrets) {
        hasher.add(secret.bonus.has_value(), secret.bonus.value_or(Power{}));
        hasher.add(secret.grown, secret.worth, secret.heal_tick);
    }
    for (const BrickTimer& fuse : state.fuses) hasher.add(fuse.tick, fuse.brick);
    for (const LooseBonus& bonus : state.loose_bonuses) hasher.add(bonus.position, bonus.power);
}

void add_counts(Hasher& hasher, const State& state) {
    const View& view = state.view;
    hasher.add(view.phase, view.interlude_ticks_left, view.ticks, view.level_number, view.skip,
               view.aid.active);
    hasher.add(view.score, view.lives, view.combo, view.best_combo, view.shots_left);
    hasher.add(view.levels_cleared, view.levels_skipped, view.ticks_without_progress,
               view.longest_stall_ticks);
    hasher.add(state.next_ball_id, state.paddle_base_width, state.paddle_still_ticks, state.floor_fade_ticks);
    hasher.add(state.reload_ticks, state.flight_ticks, state.stall_ticks, state.ticks_without_damage);
    hasher.add(state.fewest_bricks_left, state.outcome, state.random.state());
}

}  // namespace

std::uint64_t Game::hash() const {
    Hasher hasher;
    add_moving_things(hasher, state_.view);
    if (state_.view.doubles) add_doubles(hasher, state_.view);
    add_bricks(hasher, state_);
    add_counts(hasher, state_);
    return hasher.value();
}

}  // namespace carom::breakout
