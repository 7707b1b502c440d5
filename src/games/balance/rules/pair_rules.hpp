#pragma once

#include "core/pair.hpp"
#include "games/balance/rules/game.hpp"
#include "games/balance/rules/pilot.hpp"

namespace carom::balance {

/// In co-op each player can only lift their own end of the rod, by the size of their input's `tilt`.
/// In versus each has a rod, a ring that is taken sends a gust across, and the last ball to stay on wins.
struct PairRules {
    using Solo = Game;
    using Pilot = balance::Pilot;

    static std::int64_t score_of(const Game& board) { return board.view().score(); }
    static int stall_ticks(const Game& /*board*/) { return 0; }

    static Game shared_board(const Setup& setup);
    static void step_shared(Game& board, const Input& first, const Input& second, Events& events);
    static std::optional<int> scorer(const Game& /*board*/) { return std::nullopt; }
    static View seen_from(const Game& board, int /*seat*/) { return board.view(); }
    static Input for_seat(Input input, int seat);

    static int rounds_to_win(const Setup& /*setup*/) { return 3; }
    static Game own_board(const Setup& setup, int round);
    static Outcome verdict(const Game& board) { return board.outcome(); }
    static int lead(const Game& board) { return board.view().rings_taken; }
    static int parcels_sent(const Events& events);
    static void land_parcel(Game& board, Events& events);
};

using PairGame = Pair<PairRules>;
static_assert(carom::Game<PairGame>);

}  // namespace carom::balance
