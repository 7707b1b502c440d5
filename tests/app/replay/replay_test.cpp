#include <gtest/gtest.h>

#include "app/matches.hpp"
#include "app/requests.hpp"
#include "games/balance/screens/match.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/topple/screens/match.hpp"
#include "io/link.hpp"
#include "replay/daily.hpp"
#include "replay/import.hpp"
#include "replay/run_library.hpp"
#include "support/folders.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

using testing::Rig;

const replay::AnyRun& run_of(Rig& rig) {
    return rig.game().match().run();
}

std::uint64_t hash_of(Rig& rig) {
    if (const auto* match = dynamic_cast<const BreakoutMatch*>(&rig.game().match()))
        return match->simulation().hash();
    if (const auto* match = dynamic_cast<const ToppleMatch*>(&rig.game().match()))
        return match->simulation().hash();
    return dynamic_cast<const BalanceMatch&>(rig.game().match()).simulation().hash();
}

/// Starts a game and plays its first few seconds.
void start(Rig& rig, const std::string& game) {
    rig.app.start({.game = game, .seed = 4});
    rig.press(key::space);
    rig.run(game == "balance" ? 3.3f : 1.7f);
    rig.press(key::left);
    rig.run(4.0f / 60);
}

void play_to_the_result(Rig& rig) {
    for (int i = 0; i < 2000 && !rig.shows("Watch replay"); ++i) rig.frame(0.05f);
}

void drop(Rig& rig, const std::string& bytes) {
    rig.send(FileEvent{io::Source{"friend.replay", bytes}});
    rig.frame();
}

struct EachGame : ::testing::TestWithParam<std::string> {
    Rig rig;
    EachGame() { start(rig, GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Runs, EachGame, ::testing::Values("breakout", "topple", "balance"),
                         [](const auto& each) { return each.param; });

TEST_P(EachGame, ContinueReturnsPausedToTheMomentOfQuittingAndGoesOnAlike) {
    rig.app.suspend();
    Rig next(rig.host);
    next.press(key::enter);
    EXPECT_TRUE(next.game().paused());
    EXPECT_EQ(hash_of(next), hash_of(rig));
    EXPECT_FALSE(run_of(next).info().practice);
    EXPECT_TRUE(next.shows(next.game().match().score_text(run_of(rig).info().score)));

    for (Rig* each : {&rig, &next}) {
        each->frame();
        each->press(key::escape);
        while (run_of(*each).position() < 400) each->frame(0.004f);
    }
    EXPECT_EQ(hash_of(next), hash_of(rig));
}

TEST_P(EachGame, HoldingTheKeyRewindsAndMakesTheRestPractice) {
    const std::int64_t before = run_of(rig).position();
    rig.hold(key::backspace);
    rig.run(0.25f - 1.0f / 60);
    EXPECT_NEAR(before - run_of(rig).position(), 0.5 * rig.game().match().ticks_per_second(), 2);
    rig.release(key::backspace);
    const io::Scores fair = rig.context().profile.scores();
    rig.press(key::space);
    rig.run(3);
    rig.app.suspend();
    EXPECT_TRUE(run_of(rig).info().practice);
    EXPECT_EQ(rig.context().profile.scores(), fair);
}

TEST(Runs, OneThatWasRewoundFromThePauseMenuCanBeContinued) {
    Rig rig;
    start(rig, "breakout");
    rig.run(5);
    rig.press(key::escape);
    rig.choose("Rewind 5 s");
    const std::uint64_t hash = hash_of(rig);
    rig.choose("Back to menu");
    EXPECT_EQ(rig.host.files.list("saves/").size(), 1U);
    rig.choose("Continue");
    EXPECT_EQ(hash_of(rig), hash);
}

TEST_P(EachGame, TheRunLastPlayedIsOffered) {
    rig.app.suspend();
    const std::int64_t ticks = run_of(rig).position();
    start(rig, "breakout");
    rig.run(0.1f);
    rig.app.suspend();
    const replay::RunLibrary library(rig.context().store);
    ASSERT_EQ(library.saves().size(), 2U);
    ASSERT_EQ(library.saves().back().info.ticks, ticks);

    rig.context().ask(ContinueRun{library.saves().back().name});
    rig.frame();
    rig.press(key::escape);
    while (run_of(rig).position() == ticks) rig.frame();
    rig.app.suspend();
    EXPECT_GT(library.saves().front().info.ticks, ticks);
    EXPECT_NE(library.saves().back().info.ticks, ticks);
}

TEST_P(EachGame, DeletingARunTakesTwoChoices) {
    rig.app.suspend();
    rig.app.show("runs", {});
    rig.choose("Delete runs…");
    const std::size_t replays = rig.host.files.list("replays/").size();
    rig.choose("Recent replay");
    EXPECT_EQ(rig.host.files.list("replays/").size(), replays);
    rig.choose("Choose it again to delete it.");
    EXPECT_EQ(rig.host.files.list("replays/").size(), replays - 1);
    EXPECT_EQ(rig.host.files.list("saves/").size(), 1U);
}

TEST_P(EachGame, TheViewerStepsAndATakeOverStartsFromThatTick) {
    const std::uint64_t hash = hash_of(rig);
    Rig viewer;
    drop(viewer, run_of(rig).replay_bytes());
    viewer.press(key::up);
    viewer.run(0.1f);
    ASSERT_TRUE(viewer.shows("2×"));
    viewer.run(3);
    viewer.send(Interruption{});
    for (const KeyCode step : {key::left, key::left, key::right, key::right}) viewer.press(step);
    viewer.press(key::escape);
    viewer.choose("Take over from here");
    EXPECT_TRUE(viewer.game().paused());
    EXPECT_EQ(hash_of(viewer), hash);
    EXPECT_TRUE(run_of(viewer).info().practice);
}

TEST_P(EachGame, APastedLinkShowsTheRunAndItsGhostCanBeRaced) {
    Rig other;
    other.send(
        PasteEvent{"Beat this: https://example.org/carom/" + *io::write_link(run_of(rig).brief_bytes())});
    other.choose("Watch it first");
    other.press(key::escape);
    other.choose("Race this ghost");
    other.run(5);
    const std::string score = rig.game().match().score_text(run_of(rig).info().score);
    EXPECT_TRUE(other.shows("GHOST " + score));
    EXPECT_EQ(run_of(other).info().course, run_of(rig).info().course);
    EXPECT_FALSE(run_of(other).info().practice);
}

TEST(Runs, ACrashCostsAtMostFiveSeconds) {
    Rig rig;
    rig.app.start({.game = "breakout"});
    rig.press(key::space);
    rig.run(12);
    EXPECT_GE(replay::RunLibrary(rig.context().store).saves().at(0).info.ticks,
              run_of(rig).position() - 5 * 120);
}

TEST(Runs, ScrubbingGoesToThePlaceTouched) {
    Rig rig;
    rig.app.start({.game = "breakout"});
    rig.run(10);
    Rig viewer;
    drop(viewer, run_of(rig).replay_bytes());
    viewer.press(key::space);
    const Aabb bar = std::ranges::find(viewer.widgets(), "Timeline", &Widget::label)->box;
    viewer.drag({bar.min.x + 20, bar.centre().y}, bar.centre() + Vec2{2, 0}, true);
    EXPECT_TRUE(viewer.shows("0:05.0 / "));
}

TEST(SlowRuns, TheLastTwentyTheRecordAndWhatWasKeptStay) {
    Rig rig;
    start(rig, "balance");
    play_to_the_result(rig);
    const io::RunInfo first = run_of(rig).info();
    rig.choose("Watch replay");
    rig.press(key::escape);
    rig.choose("Keep for good");
    rig.choose("Close replay");
    for (int i = 0; i < 25; ++i) {
        for (int presses = 0; presses < 2; ++presses) rig.press(key::letter('r'));
        rig.run(1.0f);
        rig.press(key::left);
    }
    rig.app.suspend();

    replay::RunLibrary library(rig.context().store);
    EXPECT_EQ(rig.host.files.list("replays/").size(), 22U);
    EXPECT_EQ(library.saves().size(), 1U);
    EXPECT_EQ(library.kept().at(0).info.score, first.score);
    EXPECT_EQ(
        io::read_run_info(*rig.context().store.fetch(replay::RunLibrary::best_name(first.course)))->score,
        first.score);
}

TEST(Records, OneFileCarriesThemAndTheirReplaysToAnotherMachine) {
    Rig rig;
    start(rig, "balance");
    play_to_the_result(rig);
    rig.app.show("records", {});
    rig.choose("Export all data");

    Rig other;
    drop(other, (*rig.host.files.read(rig.host.files.list("exports/").at(0)))->bytes);
    other.choose("Import");
    EXPECT_EQ(other.context().profile.scores(), rig.context().profile.scores());
    other.choose("Balance · Endless");
    EXPECT_TRUE(other.shows("0:00.0 / "));
}

TEST(Records, OfTwoMachinesLeadToTheBetterReplayWhicheverImports) {
    std::array<Rig, 2> rigs;
    std::vector<std::string> backups;
    for (Rig& rig : rigs) {
        rig.app.start({.game = "balance", .seed = 4});
        rig.run(2.5f + static_cast<float>(backups.size()));
        rig.app.suspend();
        backups.push_back(*replay::back_up(rig.context().store, testing::work_folders()));
    }
    const io::RunInfo better = run_of(rigs[1]).info();
    for (std::size_t i = 0; i < 2; ++i) {
        drop(rigs.at(i), backups[1 - i]);
        rigs.at(i).choose("Import");
        replay::RunLibrary library(rigs.at(i).context().store);
        ASSERT_EQ(library.bests().size(), 1U);
        EXPECT_EQ(library.bests()[0].info.score, better.score);
        EXPECT_LT(library.kept().at(0).info.score, better.score);
    }
}

TEST(Daily, DependsOnTheUtcDateAlone) {
    constexpr std::int64_t christmas = 1798156800;
    EXPECT_EQ(replay::utc_date(christmas - 1), "2026-12-24");
    EXPECT_EQ(replay::utc_date(christmas), "2026-12-25");
    const Launch morning = daily_launch(game_entries().front(), christmas);
    const Launch night = daily_launch(game_entries().front(), christmas + 86399);
    EXPECT_TRUE(morning.seed == night.seed && morning.level == night.level);
    EXPECT_NE(morning.seed, daily_launch(game_entries().front(), christmas + 86400).seed);

    for (const char* game : {"Breakout", "Topple", "Balance"}) {
        Rig one;
        Rig other;
        other.host.seed = 99;
        for (Rig* rig : {&one, &other}) {
            rig->choose("Daily");
            rig->choose(game);
        }
        EXPECT_EQ(hash_of(one), hash_of(other));
        EXPECT_EQ(run_of(one).info().course.difficulty, "daily-1970-01-01");
    }
}

}  // namespace
}  // namespace carom::ui
