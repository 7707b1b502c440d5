#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <gtest/gtest.h>

#include <carom/hasher.hpp>

#include "games/balance/runs.hpp"

namespace carom::balance::testing {
namespace {

/// Tenths of a second survived in Endless over 100 seeds, in rising order.
std::vector<int> endless_scores(PilotKind kind) {
    std::vector<int> scores;
    for (std::uint64_t seed = 1; seed <= 100; ++seed)
        scores.push_back(flown({.pack = built_in(), .seed = seed}, kind).view().score());
    std::ranges::sort(scores);
    return scores;
}

int wins(int stage, PilotKind kind) {
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed)
        count +=
            flown({.pack = built_in(), .stage = stage, .seed = seed}, kind).outcome() == Outcome::won ? 1 : 0;
    return count;
}

TEST(SlowBalancePilots, EndlessTellsTheThreeApart) {
    EXPECT_LT(endless_scores(PilotKind::idle).back(), 200);
    const int casual = endless_scores(PilotKind::casual)[50];
    EXPECT_GT(casual, 200);
    EXPECT_LT(casual, 1200);
    EXPECT_GE(endless_scores(PilotKind::expert)[50], 1.5 * casual);
}

TEST(SlowBalancePilots, EveryStageIsWonByExpertLostByIdleAndWithinReachOfCasual) {
    ASSERT_GE(built_in()->stages.size(), 12U);
    for (int stage = 0; stage < std::ssize(built_in()->stages); ++stage) {
        SCOPED_TRACE(built_in()->stages[stage].title.text);
        EXPECT_EQ(wins(stage, PilotKind::expert), 20);
        EXPECT_EQ(wins(stage, PilotKind::idle), 0);
        EXPECT_GE(wins(stage, PilotKind::casual), 5);
    }
}

/// The tick at which a pilot first acts differently because it sees the ball somewhere else.
int reaction_ticks(PilotKind kind) {
    const View still = game_of(calm()).view();
    View moved = still;
    moved.balls[0].at = 150.0f;
    Pilot one(kind, 1);
    Pilot other(kind, 1);
    int tick = 0;
    while (tick < 999 && one.steer(still) == other.steer(moved)) ++tick;
    return tick;
}

TEST(BalancePilots, ReactAfterADelay) {
    EXPECT_EQ(reaction_ticks(PilotKind::expert), ticks_in(0.05f));
    EXPECT_EQ(reaction_ticks(PilotKind::casual), ticks_in(0.25f));
}

TEST(BalancePilots, MoveThePointerAtAHandsSpeedAndTouchNoDial) {
    Game game({.pack = built_in(), .stage = 4, .seed = 2});
    Pilot pilot(PilotKind::expert, 2);
    Input last;
    while (game.outcome() == Outcome::playing) {
        const Input input = pilot.steer(game.view());
        ASSERT_LE(std::abs(input.tilt - last.tilt), Input::full_tilt / 9);
        ASSERT_EQ(input.dial, Input::no_dial);
        hold(game, last = input, 1);
    }
}

// These must hold under every compiler. To change one, raise Game::revision.
TEST(BalanceHashes, ArePinned) {
    static_assert(Game::revision == 1);
    EXPECT_EQ(flown({.pack = built_in(), .seed = 1}, PilotKind::casual).hash(), 14079153187048259506U);
    Hasher stages;
    for (int stage = 0; stage < std::ssize(built_in()->stages); ++stage)
        stages.add(flown({.pack = built_in(), .stage = stage, .seed = 1}, PilotKind::casual).hash());
    EXPECT_EQ(stages.value(), 5966934814395709101U);
}

}  // namespace
}  // namespace carom::balance::testing
