#include <gmock/gmock.h>

#include "games/balance/format/traits.hpp"

namespace carom::balance {
namespace {

PairGame past_its_opening(Mode mode) {
    PairGame game(replay::GameTraits<PairGame>::start_of({.seating = {mode}}).value().setup);
    const std::uint64_t start = game.state().boards[0].hash();
    PairGame::Events events;
    while (game.state().is_opening()) game.step({{Input::keys(1), Input::keys(-1)}}, events);
    EXPECT_EQ(game.state().boards[0].hash(), start);
    return game;
}

TEST(BalanceCoop, TheRodLeansByTheDifferenceOfTwoLifts) {
    const auto lean_with = [](const Input& left, const Input& right) {
        PairGame game = past_its_opening(Mode::coop);
        PairGame::Events events;
        for (int tick = 0; tick < ticks_in(0.7f); ++tick) game.step({{left, right}}, events);
        const Rod& rod = game.state().boards[0].view().rod;
        return rod.target / rod.angle_limit;
    };
    EXPECT_NEAR(lean_with(Input::stick(0.75f), Input::stick(0.25f)), 0.5f, 0.002f);
    EXPECT_NEAR(lean_with(Input::stick(-0.5f), {}), 0.5f, 0.002f) << "nobody can push their end down";
    EXPECT_NEAR(lean_with({}, Input::keys(1)), -1.0f, 0.002f);
    EXPECT_EQ(lean_with(Input::keys(1), Input::keys(1)), 0.0f);
}

TEST(BalanceVersus, ARingBringsTheOthersNextGustAtOnceAndStronger) {
    Game calm = past_its_opening(Mode::versus).state().boards[0];
    ASSERT_TRUE(calm.view().ring);
    Events events{RingTaken{}};
    ASSERT_EQ(PairRules::parcels_sent(events), 1);
    Game struck = calm;
    PairRules::land_parcel(struck, events);
    struck.step({}, events);
    EXPECT_EQ(struck.view().gust.cycle.phase, Phase::warning);
    calm.step({}, events);
    EXPECT_EQ(calm.view().gust.cycle.phase, Phase::away);
    while (calm.view().gust.cycle.phase == Phase::away) calm.step({}, events);
    EXPECT_NEAR(std::abs(struck.view().gust.strength / calm.view().gust.strength), 1.12f, 1e-4f);
}

}  // namespace
}  // namespace carom::balance
