#include <limits>

#include <gmock/gmock.h>

#include "replay/recording.hpp"
#include "replay/runs.hpp"
#include "replay/verify.hpp"

namespace carom::testing {
namespace {

using io::Source;
using io::Tag;
using ::testing::HasSubstr;

const BreakoutRun& sound_run() {
    static const BreakoutRun run = played<breakout::Game>(breakout_of({.pack = "quick"}), 1300);
    return run;
}

std::string verdict(const Source& replay) {
    return refusal(replay::verify<breakout::Game>(replay));
}

TEST(SlowDamagedReplay, FailsToVerifyWhicheverByteIsChangedOrCutOff) {
    const std::string whole = played<breakout::Game>(breakout_of({.level = 1}), 60).replay_bytes();
    ASSERT_EQ(verdict({"run", whole}), "(accepted)");
    for (std::size_t at = 0; at < whole.size(); ++at) {
        Source changed{"run", whole};
        changed.bytes[at] = static_cast<char>(whole[at] ^ (1 << at % 8));
        ASSERT_FALSE(replay::verify<breakout::Game>(changed)) << at;
        ASSERT_FALSE(replay::verify<breakout::Game>({"run", whole.substr(0, at)})) << at;
    }
    EXPECT_THAT(verdict({"run", whole + '\n'}), HasSubstr("damaged"));
}

TEST(DamagedReplay, PlaysToItsLastWholeRecord) {
    std::string bytes = sound_run().replay_bytes();
    bytes.pop_back();
    BreakoutRun run = must(BreakoutRun::watch({"run", bytes}));
    run.seek(5000);
    EXPECT_EQ(run.game().view().ticks, 1200);
    EXPECT_EQ(verdict({"run", bytes}), "is cut off or damaged after tick 1200 of 1300");
}

TEST(DamagedReplay, WithAMalformedViewingTrackEndsThere) {
    BreakoutRun run = must(BreakoutRun::watch(
        with_record({"run", sound_run().replay_bytes()}, pack_record(Tag::views, "\x7f"))));
    EXPECT_EQ(run.length(), 0);
    EXPECT_EQ(run.game().view().balls.size(), 1U);
}

TEST(ForgedReplay, FailsToVerifyThoughItsChecksumsAreRight) {
    const Source replay{"run", sound_run().replay_bytes()};
    io::RunInfo info = sound_run().info();
    info.score += 100;
    EXPECT_THAT(verdict(with_record(replay, pack_run_info(info))), HasSubstr("claims a result"));

    const Source other{
        "run", played<breakout::Game>(breakout_of({.pack = "quick", .seed = 2}), 1200).replay_bytes()};
    const auto records = must(read_container(other)).records;
    EXPECT_THAT(verdict(with_record(replay, std::string(records[2]))),
                HasSubstr("does not play as it was recorded"));
    EXPECT_THAT(verdict(with_record(replay, std::string(records[3]))), HasSubstr("shows something other"));
    EXPECT_THAT(verdict(under_other_rules(replay.bytes)), HasSubstr("other rules"));
}

TEST(ForgedReplay, MayNotUnpackPastTheLimit) {
    const std::string bomb = pack_record(Tag::info, std::string(65537, '\0'));
    EXPECT_THAT(verdict(with_record({"run", sound_run().replay_bytes()}, bomb)),
                HasSubstr("more than its limit"));
}

TEST(ForgedSave, IsRefusedWithTheCause) {
    const auto refusal_of = [](void (*spoil)(breakout::State&)) {
        breakout::State state = sound_run().game().state();
        spoil(state);
        return refusal(BreakoutRun::resume(
            with_record({"save", sound_run().save_bytes()}, replay::pack_value(Tag::state, "game", state))));
    };
    using S = breakout::State;
    EXPECT_EQ(refusal_of([](S& s) { s.view.paddle.position.x = std::numeric_limits<float>::quiet_NaN(); }),
              "is damaged: a value in it is out of range (game.view.paddle.position.x)");
    EXPECT_EQ(refusal_of([](S& s) { s.view.level_number = 99; }),
              "is damaged: a value in it is out of range (game.view.level)");
    EXPECT_EQ(refusal_of([](S& s) { s.view.drops = {{.power = breakout::Power{200}}}; }),
              "is damaged: a value in it is out of range (game.view.drops.power)");
    EXPECT_THAT(refusal_of([](S& s) { s.fuses.push_back({0, 5000}); }), HasSubstr("disagree"));
    EXPECT_THAT(refusal_of([](S& s) { s.view.balls = {{.heading = {1, 0}}}; }), HasSubstr("heading"));
    EXPECT_THAT(refusal_of([](S& s) { s.view.phase = breakout::Phase::interlude; }), HasSubstr("phase"));
    EXPECT_THAT(refusal_of([](S& s) {
                    for (breakout::Brick& brick : s.view.bricks) brick.box = {{0, 0}, {500, 300}};
                }),
                HasSubstr("overlap"));
}

TEST(DamagedSave, ContinuesIfOnlyItsHistoryIsLost) {
    const std::string bytes = sound_run().save_bytes();
    EXPECT_EQ(must(BreakoutRun::resume({"save", bytes.substr(0, bytes.size() - 9)})).game().hash(),
              sound_run().game().hash());
    EXPECT_THAT(refusal(BreakoutRun::resume({"save", bytes.substr(0, 300)})), HasSubstr("cut off"));
    EXPECT_EQ(refusal(BalanceRun::resume({"save", bytes})), "is not a run of balance");
}

TEST(Archive, ReadsByNameWhateverWasAddedOrDropped) {
    io::Archive older;
    older.write("dropped", 3, bounds::count);
    older.write("kept", -0.0f, Bounds{-1, 1});
    io::Archive newer(older.bytes());
    int added = 7;
    float kept = 1;
    newer("added", added, bounds::count);
    newer("kept", kept, Bounds{-1, 1});
    EXPECT_EQ(added, 7);
    EXPECT_TRUE(kept == 0 && std::signbit(kept));
}

}  // namespace
}  // namespace carom::testing
