#include <gmock/gmock.h>

#include "games/topple/format/traits.hpp"

namespace carom::topple {
namespace {

/// A gem on a steel shelf, and a crate that drops at once on the right.
Setup crate_and_gem() {
    return setup_for(
        {.pieces = {{.shape = {.size = {2, 0.5f}},
                     .position = {-7, 28},
                     .material = Material::steel,
                     .fixed = true},
                    {.shape = {.size = {1, 1}}, .position = {-7, 28.75f}, .material = Material::core},
                    {.shape = {.size = {1, 1}}, .position = {6, 11}}}},
        1);
}

TEST(TopplePartners, OneCatchesAndTheOthersReturnBanksIt) {
    Game game = Game::for_partners(crate_and_gem());
    const View& view = game.view();
    Events events;
    const auto play = [&](const Input& first, const auto& done) {
        for (int tick = 0; tick < ticks_in(20) && !done(); ++tick)
            game.step(first, Input::pointing_at(6), events);
    };
    game.step({}, {.launch = true}, events);
    EXPECT_TRUE(view.can_launch()) << "the first serve is the first player's";
    play({}, [&] { return !view.tray_of(1).cargo.empty(); });
    ASSERT_EQ(view.tray_of(1).cargo.size(), 1U);
    EXPECT_TRUE(view.tray.cargo.empty());

    game.step({.launch = true}, {}, events);
    game.edit_state().view.balls[0].heading = {0, 1};
    play({}, [&] { return view.savings > 0; });
    EXPECT_GT(view.savings, 0);
    EXPECT_TRUE(view.tray_of(1).cargo.empty());
    EXPECT_EQ(view.partner->scorer, 0);
}

TEST(ToppleVersus, RubbleDentsATrayThatStaysUnderItForSixSeconds) {
    for (const bool dodges : {false, true}) {
        Game board = PairRules::own_board(crate_and_gem(), 0);
        const float width = board.view().tray.width;
        Events events;
        const auto play = [&](float seconds) {
            for (int tick = 0; tick < ticks_in(seconds); ++tick)
                board.step(Input::pointing_at(dodges ? -6 : 0), events);
        };
        PairRules::land_parcel(board, events);
        play(3);
        EXPECT_TRUE(board.view().shots.empty());
        EXPECT_FLOAT_EQ(board.view().tray.width, dodges ? width : 0.7f * width);
        play(5);
        EXPECT_FLOAT_EQ(board.view().tray.width, width);
    }
}

TEST(ToppleVersus, EachRoundIsTheRunsNextLevelWithOnePerkMore) {
    const topple::Setup setup = setup_for(campaign().levels, std::nullopt, 9);
    for (int round = 0; round < 5; ++round) {
        const View view = PairRules::own_board(setup, round).view();
        EXPECT_THAT(view.route, ::testing::ElementsAre(route_of(setup).at(round)));
        EXPECT_EQ(std::ssize(view.perks), round);
    }
}

}  // namespace
}  // namespace carom::topple
