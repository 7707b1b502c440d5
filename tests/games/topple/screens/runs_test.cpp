#include <gtest/gtest.h>

#include <algorithm>

#include "games/topple/screens/campaign_rig.hpp"
#include "io/link.hpp"

namespace carom::testing {
namespace {

bool is_collapsing(const topple::View& view) {
    return view.chain >= 2 && view.phase == topple::Phase::playing;
}

bool is_choosing(const topple::View& view) {
    return view.phase == topple::Phase::choosing;
}

bool has_blank_levels(const topple::Setup& setup) {
    return std::ranges::any_of(*setup.levels,
                               [](const topple::Level& level) { return level.pieces.empty(); });
}

struct ToppleRuns : ::testing::Test, CampaignRig {
    void expect_a_fresh_run_of_this_player(const ToppleRun& earlier) {
        EXPECT_NE(simulation().setup().seed, earlier.game().setup().seed);
        EXPECT_FALSE(has_blank_levels(simulation().setup()));
        EXPECT_EQ(simulation().setup().open_perks, topple::open_perks(context().profile.progress()));
        EXPECT_NE(simulation().setup().open_perks, earlier.game().setup().open_perks);
        EXPECT_FALSE(simulation().setup().teaches);
        EXPECT_FALSE(recorded().info().practice);
    }

    void become_a_veteran() {
        host.seed = 99;
        context().profile.raise_progress({{{count_of(0, "cleared"), 1}, {"topple/won", 1}}});
    }
};

TEST_F(ToppleRuns, ContinueReturnsToTheMiddleOfACollapseAndItFallsAlike) {
    const ToppleRun left = played_until(first_run(), is_collapsing);
    continue_from(left);
    EXPECT_EQ(simulation().hash(), left.game().hash());
    use("Resume");
    wait_for([&] { return recorded().position() >= left.position() + 10; });
    app.suspend();
    frame();

    CampaignRig later(host);
    later.use("Continue");
    EXPECT_EQ(later.simulation().hash(), simulation().hash());
    const std::int64_t end = recorded().position() + 30;
    for (CampaignRig* each : {static_cast<CampaignRig*>(this), &later}) {
        each->use("Resume");
        while (each->recorded().position() < end) each->frame(0.016f);
    }
    EXPECT_EQ(later.simulation().hash(), simulation().hash());
}

TEST_F(ToppleRuns, ContinueReturnsToAnOfferWhichCanThenBeTaken) {
    const ToppleRun left = played_until(first_run(), is_choosing);
    continue_from(left);
    EXPECT_EQ(simulation().hash(), left.game().hash());
    use("Resume");
    run(3, 20);
    const topple::Perk perk = left.game().view().offer.at(1);
    use(context().tr(fmt::format("topple_perk.{}", name_of(perk))));
    wait_for([this] { return view().stage == 1; });
    EXPECT_EQ(view().perks, std::vector{perk});
    wait_for([this] { return view().phase_ticks > 0; });
    EXPECT_TRUE(topple::progress_at(stored_progress(), view().route[1]).reached);
}

TEST_F(ToppleRuns, RewindingPutsACollapseBackUp) {
    continue_from(played_until(first_run(), is_collapsing));
    const int down = view().pieces_down();
    use("Rewind 5 s");
    EXPECT_LT(view().pieces_down(), down);
    EXPECT_TRUE(recorded().info().practice);
}

TEST_F(ToppleRuns, RestartingAResumedRunGivesTheWholeCampaignAndTodaysPerks) {
    const ToppleRun left = played_until(first_run(), is_collapsing);
    become_a_veteran();
    continue_from(left);
    ASSERT_TRUE(has_blank_levels(simulation().setup()));
    restart_by_key();
    expect_a_fresh_run_of_this_player(left);
}

TEST_F(ToppleRuns, AReplayIsWatchedTakenOverAndRestartedAsOnesOwn) {
    const ToppleRun friends = played_until(first_run(), is_collapsing);
    become_a_veteran();
    send(ui::FileEvent{io::Source{"friend.replay", friends.replay_bytes()}});
    for (auto ticks = friends.length(); ticks > 0; ticks -= topple::ticks_in(5)) press(ui::key::right);
    press(ui::key::escape);
    use("Take over from here");
    EXPECT_EQ(simulation().hash(), friends.game().hash());
    EXPECT_TRUE(recorded().info().practice);
    restart_by_key();
    expect_a_fresh_run_of_this_player(friends);
}

TEST_F(ToppleRuns, ALinkIsRacedOnTheRivalsSetupEvenAfterARestart) {
    const ToppleRun rival = played_until(first_run(), is_collapsing);
    become_a_veteran();
    send(ui::PasteEvent{io::write_link(rival.brief_bytes()).value()});
    use("Take it on");
    for (int attempt = 0; attempt < 2; ++attempt) {
        run(0.2f);
        EXPECT_TRUE(shows("GHOST"));
        EXPECT_EQ(view().route, rival.game().view().route);
        EXPECT_EQ(simulation().setup().seed, rival.game().setup().seed);
        EXPECT_EQ(simulation().setup().open_perks, rival.game().setup().open_perks);
        restart_by_key();
    }
}

TEST_F(ToppleRuns, ALevelAloneSetsARecordAndLeadsToTheNextThatWasReached) {
    context().profile.raise_progress({{{count_of(2, "reached"), 1}}});
    continue_from(played_until(level_alone(0), in_finale));
    finish_level();
    await_result();
    EXPECT_EQ(context().profile.best_score(topple::course_of(level_alone(0))), view().score);
    use("Next level");
    EXPECT_TRUE(*view().level == topple::campaign().levels->at(2));
    EXPECT_EQ(recorded().info().course, topple::course_of(level_alone(2)));
}

TEST_F(ToppleRuns, ALevelAloneLeadsToNoneThatWasNotReached) {
    continue_from(played_until(level_alone(0), in_finale));
    finish_level();
    await_result();
    EXPECT_FALSE(shows("Next level"));
}

}  // namespace
}  // namespace carom::testing
