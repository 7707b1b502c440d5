#include "games/breakout/rules/pair_rules.hpp"

#include <algorithm>

#include "games/breakout/rules/bricks.hpp"

namespace carom::breakout {

/// Each goes for the balls that are its turn, and with none of those backs the other up.
View PairRules::seen_from(const Game& board, int seat) {
    View view = board.view();
    view.paddle = view.paddle_of(seat);
    const auto is_own = [seat](const Ball& ball) { return ball.waiting == (ball.player == seat); };
    const bool has_own = std::ranges::any_of(view.balls, is_own);
    std::erase_if(view.balls, [&](const Ball& ball) { return !is_own(ball) && (has_own || ball.waiting); });
    return view;
}

Game PairRules::own_board(const Setup& setup, int round) {
    constexpr int most_lives = 3;
    Setup own = setup;
    if (!setup.single_level)
        own.first_level = (setup.first_level + round) % static_cast<int>(setup.pack->levels.size());
    own.single_level = true;
    own.seed += static_cast<std::uint64_t>(round);
    Game board(own);
    int& lives = board.edit_state().view.lives;
    lives = std::min(lives, most_lives);
    return board;
}

/// One for every second brick of a combo, so that a wall always shrinks faster than the other grows.
int PairRules::parcels_sent(const Events& events) {
    return static_cast<int>(std::ranges::count_if(events, [](const Event& event) {
        const auto* broken = std::get_if<BrickBroken>(&event);
        return broken != nullptr && broken->combo > 0 && broken->combo % 2 == 0;
    }));
}

void PairRules::land_parcel(Game& board, Events& events) {
    fill_a_gap(board.edit_state(), events);
}

}  // namespace carom::breakout
