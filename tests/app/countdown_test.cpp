#include <gtest/gtest.h>

#include "app/requests.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

/// A run of each game that records them, with its ball on the move.
struct Resuming : ::testing::TestWithParam<const char*> {
    void SetUp() override {
        ASSERT_TRUE(rig.app.start({.game = GetParam(), .seed = 1}));
        while (rig.game().counting_down()) rig.frame(0.05f);
        rig.press(key::space);
        rig.press(key::left);
        rig.run(0.3f);
    }

    static void expect_a_countdown(testing::Rig& player) {
        const std::int64_t tick = player.game().match().run().position();
        for (const char* digit : {"3", "2", "1"}) {
            player.run(0.35f, 20);
            EXPECT_FALSE(player.shows("PAUSED"));
            EXPECT_EQ(player.captions.back().text, digit);
            EXPECT_EQ(player.game().match().run().position(), tick);
        }
        player.run(0.3f);
        EXPECT_GT(player.game().match().run().position(), tick);
    }

    testing::Rig rig;
};

TEST_P(Resuming, CountsDownAfterAPause) {
    rig.press(key::escape);
    rig.choose("Resume");
    expect_a_countdown(rig);
}

TEST_P(Resuming, CountsDownAfterContinue) {
    rig.app.suspend();
    testing::Rig later(rig.host);
    later.choose("Continue");
    later.choose("Resume");
    expect_a_countdown(later);
}

TEST_P(Resuming, CountsDownAfterARewind) {
    rig.press(key::backspace);
    expect_a_countdown(rig);
}

TEST_P(Resuming, CountsDownAfterTakingOver) {
    rig.context().ask(TakeOver{{"replay", rig.game().match().run().replay_bytes()}, 20});
    rig.choose("Resume");
    expect_a_countdown(rig);
}

TEST_P(Resuming, KeepsTheScreenAwakeOnlyWhileSomethingRuns) {
    EXPECT_TRUE(rig.context().wanted.keep_awake);
    rig.press(key::escape);
    EXPECT_FALSE(rig.context().wanted.keep_awake);
    rig.context().ask(WatchReplay{io::Source{"replay", rig.game().match().run().replay_bytes()}});
    rig.run(0.1f);
    EXPECT_TRUE(rig.context().wanted.keep_awake);
    rig.run(1.0f, 20);
    EXPECT_FALSE(rig.context().wanted.keep_awake) << "the replay has ended";
}

INSTANTIATE_TEST_SUITE_P(EachGame, Resuming, ::testing::Values("breakout", "topple", "balance"));

}  // namespace
}  // namespace carom::ui
