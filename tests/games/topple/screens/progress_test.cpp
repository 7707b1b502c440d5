#include <gtest/gtest.h>

#include "games/topple/screens/campaign_rig.hpp"

namespace carom::testing {
namespace {

struct ToppleProgress : ::testing::Test, CampaignRig {
    topple::LevelProgress first_level() { return topple::progress_at(stored_progress(), 0); }
};

TEST_F(ToppleProgress, IsStoredAndAnnouncedAsALevelEnds) {
    const topple::Perk prize = topple::next_unlock({})->perk;
    continue_from(played_until(first_run(), in_finale));
    EXPECT_FALSE(first_level().cleared);
    finish_level();
    const topple::LevelResult result = view().results.at(0);
    EXPECT_TRUE(first_level().cleared);
    EXPECT_EQ(first_level().best, result.score);
    EXPECT_EQ(first_level().medals, static_cast<unsigned>(result.medals));
    EXPECT_TRUE(
        says("Unlocked for your next run: " + context().tr(fmt::format("topple_perk.{}", name_of(prize)))));

    CampaignRig later(host);
    later.open_menu();
    later.use("Play");
    EXPECT_FALSE(later.simulation().setup().teaches);
    EXPECT_NE(later.simulation().setup().open_perks & bit_of(prize), 0U);
}

TEST_F(ToppleProgress, TheResultShowsWhatWasUnlockedOnceAndThenWhatComesNext) {
    const ToppleRun left = played_until(level_alone(0), in_finale);
    continue_from(left);
    finish_level();
    await_result();
    EXPECT_TRUE(shows("UNLOCKED"));
    const io::Progress once = stored_progress();

    use("Back to menu");
    continue_from(left);
    finish_level();
    await_result();
    EXPECT_FALSE(shows("UNLOCKED"));
    EXPECT_TRUE(shows("NEXT PERK"));
    EXPECT_EQ(stored_progress(), once);
}

TEST_F(ToppleProgress, PracticeClearsALevelButEarnsNoMedalOrBest) {
    ToppleRun left = played_until(first_run(), in_finale);
    left.mark_practice();
    continue_from(left);
    finish_level();
    EXPECT_TRUE(first_level().cleared);
    EXPECT_EQ(first_level().medals, 0U);
    EXPECT_EQ(first_level().best, 0);
    EXPECT_EQ(topple::totals_of(stored_progress()).chain, 0);
}

TEST_F(ToppleProgress, RewindingOverALevelsEndAddsNothing) {
    continue_from(played_until(first_run(), in_finale));
    finish_level();
    const io::Progress once = stored_progress();
    hold(ui::key::backspace);
    wait_for([this] { return in_finale(view()); });
    release(ui::key::backspace);
    wait_for([this] { return !in_finale(view()); });
    EXPECT_EQ(stored_progress(), once);
}

TEST_F(ToppleProgress, AnAutopilotEarnsNothing) {
    const std::uint64_t seed = played_until(level_alone(0), in_finale).game().setup().seed;
    ASSERT_TRUE(app.start({.game = "topple", .level = 1, .seed = seed, .pilot = PilotKind::expert}));
    context().profile.edit_settings().game_speed = 2;
    await_result();
    EXPECT_EQ(view().outcome, Outcome::won);
    EXPECT_FALSE(shows("NEXT PERK"));
    EXPECT_EQ(stored_progress(), io::Progress{});
}

TEST_F(ToppleProgress, AWatchedReplayEarnsNothing) {
    const ToppleRun won =
        played_until(level_alone(0), [](const topple::View& shown) { return shown.outcome == Outcome::won; });
    send(ui::FileEvent{io::Source{"friend.replay", won.replay_bytes()}});
    for (int presses = 0; presses < 3; ++presses) press(ui::key::up);
    wait_for([this] { return !context().wanted.keep_awake; });
    EXPECT_EQ(widget("Timeline").level, 1.0f);
    EXPECT_EQ(stored_progress(), io::Progress{});
}

TEST_F(ToppleProgress, AnothersLevelEarnsNothingEvenUnderABuiltInName) {
    topple::Level changed = topple::campaign().levels->at(0);
    ++changed.par;
    continue_from(played_until(topple::setup_for(changed, 1), in_finale));
    finish_level();
    EXPECT_EQ(view().outcome, Outcome::won);
    EXPECT_EQ(stored_progress(), io::Progress{});
}

TEST_F(ToppleProgress, TwoTabsKeepEachOthers) {
    CampaignRig other(host_on(host.files));
    continue_from(played_until(first_run(), in_finale));
    ASSERT_TRUE(other.app.start({.game = "topple", .level = 3}));
    other.wait_for([&] { return other.view().ticks > 0; });
    finish_level();
    EXPECT_TRUE(first_level().cleared);
    EXPECT_TRUE(topple::progress_at(stored_progress(), 2).reached);
}

TEST_F(ToppleProgress, ABackupCarriesItAndAddsToWhatIsThere) {
    context().profile.raise_progress({{{count_of(1, "score"), 500}, {count_of(2, "score"), 100}}});
    ASSERT_TRUE(app.show("records", {}));
    use("Export all data");

    CampaignRig other;
    other.context().profile.raise_progress({{{count_of(1, "score"), 200}, {count_of(2, "score"), 300}}});
    other.send(ui::FileEvent{context().store.fetch(host.files.list("exports/").at(0))});
    other.use("Import");
    EXPECT_EQ(other.stored_progress(),
              (io::Progress{{{count_of(1, "score"), 500}, {count_of(2, "score"), 300}}}));
}

}  // namespace
}  // namespace carom::testing
