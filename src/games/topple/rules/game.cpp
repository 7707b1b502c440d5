#include "games/topple/rules/game.hpp"

#include <algorithm>
#include <utility>

#include "games/topple/rules/balls.hpp"
#include "games/topple/rules/building.hpp"
#include "games/topple/rules/fragments.hpp"
#include "games/topple/rules/perk_effects.hpp"
#include "games/topple/rules/scoring.hpp"
#include "games/topple/rules/shots.hpp"
#include "games/topple/rules/state_fields.hpp"
#include "games/topple/rules/tray.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

void enter(View& view, Phase phase) {
    view.phase = phase;
    view.phase_ticks = 0;
}

void begin_level(Tick& tick, const Setup& setup) {
    View& view = tick.view;
    view.level = level_at(setup, view.route[view.stage]);
    enter(view, Phase::playing);
    view.stall_ticks = 0;
    view.balls.clear();
    view.shots.clear();
    tick.tally = {.score_before = view.score};
    raise_building(tick);
    perks_on_level_start(tick);
    serve(tick);
}

void end_run(Tick& tick, Outcome outcome) {
    enter(tick.view, Phase::over);
    tick.view.outcome = outcome;
    tick.report({.kind = outcome == Outcome::won ? EventKind::run_won : EventKind::run_lost});
}

void make_offer(Tick& tick, const Setup& setup) {
    View& view = tick.view;
    std::vector<Perk> open;
    for (std::size_t i = 0; i < perk_count; ++i) {
        const auto perk = static_cast<Perk>(i);
        if ((setup.open_perks & bit_of(perk)) != 0 && !view.has(perk)) open.push_back(perk);
    }
    // Not from the game's own numbers, so that everyone who plays a seed gets like offers, however they play.
    Random random(Hasher().add(setup.seed, view.stage).value());
    const int wanted = most_offered - (view.has(Perk::pawnshop) ? 1 : 0);
    while (std::ssize(view.offer) < wanted && !open.empty()) {
        const auto drawn = open.begin() + random.below(static_cast<int>(open.size()));
        view.offer.push_back(*drawn);
        open.erase(drawn);
    }
    enter(view, Phase::choosing);
}

bool is_won(const View& view) {
    if (view.cores() > 0 && view.cores_up() == 0) return true;
    const std::optional<int> needed = view.pieces_to_win();
    return needed && view.pieces_down() >= *needed;
}

void judge_play(Tick& tick) {
    View& view = tick.view;
    if (is_won(view)) {
        enter(view, Phase::finale);
        view.lives = std::max(view.lives, 1);
        view.stall_ticks = 0;
        for (Ball& ball : view.balls) ball.homing = false;
        return tick.report({.kind = EventKind::level_won, .point = tick.tally.last_fall});
    }
    if (!view.balls.empty() || --tick.tally.serve_ticks > 0) return;
    tick.tally.serve_ticks = 0;
    if (view.lives == 0) return end_run(tick, Outcome::lost);
    serve(tick);
}

/// It lasts while pieces keep falling, within limits.
void judge_finale(Tick& tick, const Setup& setup) {
    View& view = tick.view;
    const bool is_falling = std::ranges::any_of(view.pieces, [](const Piece& piece) {
        return piece.standing == Standing::down && piece.position.y > tray_top;
    });
    const bool is_swept = view.pieces_down() == view.pieces_counted();
    if (view.phase_ticks < ticks_in(is_falling ? 7.0f : is_swept ? 2.0f : 4.0f)) return;
    close_level(tick);
    remove_balls(tick);
    if (view.stage + 1 == std::ssize(view.route)) return end_run(tick, Outcome::won);
    make_offer(tick, setup);
}

void judge_choice(Tick& tick, const Setup& setup, int pick) {
    View& view = tick.view;
    if (!view.offer.empty()) {
        if (pick < 1 || pick > std::ssize(view.offer)) return;
        const Perk perk = std::exchange(view.offer, {})[pick - 1];
        take_perk(tick, perk);
        tick.report({.kind = EventKind::picked, .perk = perk});
    }
    ++view.stage;
    begin_level(tick, setup);
}

void count_flight(Tick& tick) {
    View& view = tick.view;
    if (std::ranges::all_of(view.balls, &Ball::waiting)) return;
    ++tick.tally.flight_ticks;
    if (view.phase == Phase::playing)
        view.longest_stall_ticks = std::max(view.longest_stall_ticks, ++view.stall_ticks);
    perks_in_flight(tick);
}

void move_everything(Tick& tick, const Input& first, const Input& second) {
    View& view = tick.view;
    if (view.dent_ticks > 0) --*view.dent_ticks;
    move_tray(tick, view.tray, first);
    if (view.partner) move_tray(tick, view.partner->tray, second);
    steer_balls(tick, view.partner && view.partner->server == 1 ? second.launch : first.launch);
    count_flight(tick);
    run_building(tick);
    unless_gone(tick.world.step(tick_seconds));
    std::vector impacts(tick.world.impacts().begin(), tick.world.impacts().end());
    follow_building(tick);
    follow_fragments(tick);
    follow_collisions(tick, follow_balls(tick, std::move(impacts)));
    fly_shots(tick);
    catch_debris(tick);
    settle_balls(tick);
    end_chain(tick);
}

/// Between levels and after the last, so that nothing scores once the level is closed.
void hold_everything(Tick& tick) {
    View& view = tick.view;
    for (int player = 0; player < view.players(); ++player)
        view.tray_of(player).previous_x = view.tray_of(player).x;
    view.shots.clear();
    for (Piece& piece : view.pieces) static_cast<Pose&>(piece) = pose_at(piece.position, piece.angle);
    follow_fragments(tick);
}

}  // namespace

Game::Game(const Setup& setup) : state_{.setup = setup, .random = Random(setup.seed)} {
    Events unheard;
    Tick tick(state_, unheard);
    View& view = state_.view;
    view.route = route_of(setup);
    view.lives = tuning::lives;
    view.price_of_life = tuning::first_price_of_life;
    for (const Perk perk : setup.given) take_perk(tick, perk);
    begin_level(tick, setup);
    view.tray.width = tray_width_for(tick);
}

Game Game::for_partners(const Setup& setup) {
    constexpr float apart = 3.5f;
    Game game(setup);
    Events unheard;
    Tick tick(game.state_, unheard);
    View& view = tick.view;
    view.partner = {.server = 1};
    view.tray = {-apart, -apart, tray_width_for(tick)};
    view.partner->tray = {apart, apart, view.tray.width};
    remove_balls(tick);
    serve(tick);
    return game;
}

Game Game::resumed(State state) {
    Game game;
    game.state_ = std::move(state);
    return game;
}

void Game::step(const Input& first, const Input& second, Events& events) {
    Tick tick(state_, events);
    View& view = state_.view;
    if (view.phase == Phase::over) return hold_everything(tick);
    ++view.ticks;
    ++view.phase_ticks;
    if (view.phase == Phase::choosing) {
        hold_everything(tick);
        return judge_choice(tick, state_.setup, first.pick);
    }
    if (state_.tally.ticks++ == 0) tick.report({.kind = EventKind::level_began});
    move_everything(tick, first, second);
    if (view.phase == Phase::playing) return judge_play(tick);
    judge_finale(tick, state_.setup);
}

std::uint64_t Game::hash() const {
    return hash_of(state_);
}

}  // namespace carom::topple
