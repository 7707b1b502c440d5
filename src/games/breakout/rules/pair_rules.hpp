#pragma once

#include "core/pair.hpp"
#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/pilot.hpp"

namespace carom::breakout {

/// Co-op is doubles: two paddles and two balls, and a combo lasts while they take turns at a ball.
/// Versus is a race through the same wall, in which combos send bricks across.
struct PairRules {
    using Solo = Game;
    using Pilot = breakout::Pilot;

    static std::int64_t score_of(const Game& board) { return board.view().score; }
    static int stall_ticks(const Game& board) { return board.view().longest_stall_ticks; }

    static Game shared_board(const Setup& setup) { return Game::for_doubles(setup); }
    static void step_shared(Game& board, const Input& first, const Input& second, Events& events) {
        board.step(first, second, events);
    }
    static std::optional<int> scorer(const Game& board) { return board.view().doubles->scorer; }
    static View seen_from(const Game& board, int seat);
    static Input for_seat(const Input& input, int /*seat*/) { return input; }

    static int rounds_to_win(const Setup& setup) { return setup.single_level ? 1 : 2; }
    static Game own_board(const Setup& setup, int round);
    static Outcome verdict(const Game& board) { return board.outcome(); }
    static int lead(const Game& board) { return -board.view().bricks_left; }
    static int parcels_sent(const Events& events);
    static void land_parcel(Game& board, Events& events);
};

using PairGame = Pair<PairRules>;
static_assert(carom::Game<PairGame>);

}  // namespace carom::breakout
