#include <gtest/gtest.h>

#include <bit>

#include "games/topple/screens/campaign_rig.hpp"

namespace carom::testing {
namespace {

TEST(ToppleUnlocks, ThoseOpenAtFirstFillEveryOfferOfARun) {
    constexpr int picks_before_the_last = topple::levels_in_run - 2;
    EXPECT_GE(std::popcount(topple::open_perks({})) - picks_before_the_last, topple::most_offered);
}

TEST(ToppleUnlocks, TheCampaignHasEnoughInItToOpenEveryPerk) {
    io::Progress progress{{{"topple/won", 1}}};
    for (int place = 0; place < std::ssize(topple::campaign().ids); ++place) {
        for (const char* what : {"cleared", "flawless", "big_fall"}) progress.raise(count_of(place, what), 1);
        progress.raise("topple/chain", topple::Game(level_alone(place)).view().pieces_counted());
    }
    EXPECT_EQ(topple::open_perks(progress), topple::all_perks);
    EXPECT_FALSE(topple::next_unlock(progress));
}

TEST(ToppleUnlocks, OnlyAWholeRunThatIsWonFairlyCountsAsAWin) {
    const auto wins_after = [](const topple::Setup& setup, bool practice) {
        topple::View view = topple::Game(setup).view();
        view.outcome = Outcome::won;
        view.results.resize(view.route.size());
        io::Progress progress;
        topple::note_progress(progress, view, practice);
        return topple::totals_of(progress).wins;
    };
    EXPECT_EQ(wins_after(first_run(), false), 1);
    EXPECT_EQ(wins_after(first_run(), true), 0);
    EXPECT_EQ(wins_after(level_alone(0), false), 0);
}

TEST(ToppleUnlocks, APerkStaysOpenWhenTheLevelThatEarnedItHasGone) {
    io::Progress progress{{{count_of(0, "cleared"), 1}}};
    topple::note_unlocks(progress);
    const topple::PerkSet earned = topple::open_perks(progress);
    ASSERT_NE(earned, topple::open_perks({}));
    progress.counts.erase(count_of(0, "cleared"));
    EXPECT_EQ(topple::open_perks(progress), earned);
}

}  // namespace
}  // namespace carom::testing
