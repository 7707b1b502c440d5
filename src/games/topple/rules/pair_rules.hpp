#pragma once

#include "core/pair.hpp"
#include "games/topple/rules/game.hpp"
#include "games/topple/rules/pilot.hpp"

namespace carom::topple {

/// Co-op is a run with two trays, and a return by either banks the cargo of both. Versus is a race to bring
/// the same building down, in which chains and cargo rain on the other's tray as rubble.
struct PairRules {
    using Solo = Game;
    using Pilot = topple::Pilot;

    static std::int64_t score_of(const Game& board) { return board.view().score; }
    static int stall_ticks(const Game& board) { return board.view().longest_stall_ticks; }

    static Game shared_board(const Setup& setup) { return Game::for_partners(setup); }
    static void step_shared(Game& board, const Input& first, const Input& second, Events& events) {
        board.step(first, second, events);
    }
    static std::optional<int> scorer(const Game& board) { return board.view().partner->scorer; }
    static View seen_from(const Game& board, int seat);
    static Input for_seat(const Input& input, int /*seat*/) { return input; }

    static int rounds_to_win(const Setup& setup) { return setup.single ? 1 : 3; }
    static Game own_board(const Setup& setup, int round);
    static Outcome verdict(const Game& board);
    static int lead(const Game& board) { return board.view().pieces_down(); }
    static int parcels_sent(const Events& events);
    static void land_parcel(Game& board, Events& events);
};

using PairGame = Pair<PairRules>;
static_assert(carom::Game<PairGame>);

}  // namespace carom::topple
