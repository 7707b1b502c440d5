#include "games/topple/rules/pair_rules.hpp"

#include <algorithm>

#include "games/topple/rules/shots.hpp"

namespace carom::topple {

/// Whoever touched a ball last leaves it to the other, and is free to fetch debris. Of several balls each
/// takes those on its side.
View PairRules::seen_from(const Game& board, int seat) {
    View view = board.view();
    const Partner partner = *view.partner;
    view.tray = view.tray_of(seat);
    const bool are_several = view.balls.size() > 1;
    const bool debris_falls = std::ranges::any_of(view.pieces, [](const Piece& piece) {
        return piece.standing == Standing::down && piece.position.y > tray_top;
    });
    std::erase_if(view.balls, [&](const Ball& ball) {
        if (ball.waiting) return partner.server != seat;
        return are_several ? (ball.position.x > 0) != (seat == 1) : debris_falls && partner.scorer == seat;
    });
    return view;
}

/// The rounds are the first levels of the seed's run, and each gives both players one more perk.
Game PairRules::own_board(const Setup& setup, int round) {
    const std::vector<int> route = route_of(setup);
    Setup own = setup;
    own.single = route.at(static_cast<std::size_t>(round) % route.size());
    Random random(setup.seed);
    while (std::ssize(own.given) < round) {
        // Those with a price look ahead to a run that a round does not have.
        const auto perk = static_cast<Perk>(random.below(static_cast<int>(Perk::powder_keg)));
        if (std::ranges::count(own.given, perk) == 0) own.given.push_back(perk);
    }
    Game board(own);
    board.edit_state().view.dent_ticks = 0;
    return board;
}

Outcome PairRules::verdict(const Game& board) {
    return board.view().phase == Phase::finale ? Outcome::won : board.outcome();
}

int PairRules::parcels_sent(const Events& events) {
    constexpr int chain_a_parcel = 5;
    constexpr int cargo_a_parcel = 2;
    int parcels = 0;
    for (const Event& event : events) {
        if (event.kind == EventKind::fell && event.count % chain_a_parcel == 0) ++parcels;
        if (event.kind == EventKind::banked) parcels += event.count / cargo_a_parcel;
    }
    return parcels;
}

void PairRules::land_parcel(Game& board, Events& events) {
    Tick tick(board.edit_state(), events);
    const float x = tick.view.tray.x + tick.random.between(-1.5f, 1.5f);
    shoot(tick, ShotKind::rubble, {std::clamp(x, field.min.x + 1, field.max.x - 1), field.max.y}, {0, -1});
}

}  // namespace carom::topple
