#include <gtest/gtest.h>

#include <algorithm>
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
    for (int run = 0; run < topple::most_runs_noted; ++run)
        progress.raise(fmt::format("topple/run/{}", run), 1);
    for (int place = 0; place < std::ssize(topple::campaign().ids); ++place) {
        for (const char* what : {"cleared", "flawless", "big_fall"}) progress.raise(count_of(place, what), 1);
        progress.raise("topple/chain", topple::Game(level_alone(place)).view().pieces_counted());
    }
    EXPECT_EQ(topple::open_perks(progress), topple::all_perks);
    EXPECT_FALSE(topple::next_unlock(progress));
}

topple::Game ended(topple::Setup setup, Outcome outcome, std::uint64_t seed = 1) {
    setup.seed = seed;
    topple::State state = topple::Game(setup).state();
    state.view.outcome = outcome;
    if (outcome == Outcome::won) state.view.results.resize(state.view.route.size());
    return topple::Game::resumed(state);
}

TEST(ToppleUnlocks, OnlyAWholeRunThatIsWonFairlyCountsAsAWin) {
    const auto wins_after = [](const topple::Game& game, bool practice) {
        io::Progress progress;
        topple::note_progress(progress, game, practice);
        return topple::totals_of(progress).wins;
    };
    EXPECT_EQ(wins_after(ended(first_run(), Outcome::won), false), 1);
    EXPECT_EQ(wins_after(ended(first_run(), Outcome::won), true), 0);
    EXPECT_EQ(wins_after(ended(first_run(), Outcome::lost), false), 0);
    EXPECT_EQ(wins_after(ended(level_alone(0), Outcome::won), false), 0);
}

TEST(ToppleUnlocks, EachRunCountsOnceAndEvenOneWhoAlwaysLosesUnlocksPerks) {
    io::Progress progress;
    topple::note_progress(progress, ended(level_alone(0), Outcome::lost, 100), false);
    topple::note_progress(progress, ended(first_run(), Outcome::playing, 101), false);
    for (int runs = 1; runs <= topple::most_runs_noted + 2; ++runs) {
        for (const bool rewound : {false, true})
            topple::note_progress(progress, ended(first_run(), Outcome::lost, runs), rewound);
        EXPECT_EQ(topple::totals_of(progress).runs, std::min(runs, topple::most_runs_noted));
    }
    EXPECT_EQ(std::popcount(topple::open_perks(progress) & ~topple::open_perks({})), 10);
}

TEST(ToppleUnlocks, ProgressOfVersionOneOpensWhole) {
    const io::Progress progress =
        io::read_file(CAROM_SOURCE_DIR "/tests/corpus/progress-v1.toml").and_then(io::read_progress).value();
    EXPECT_EQ(io::read_progress({"again", io::write_progress(progress)}).value(), progress);
    const topple::Totals totals = topple::totals_of(progress);
    EXPECT_EQ((std::array{totals.reached, totals.cleared, totals.bosses, totals.medals, totals.chain}),
              (std::array{5, 3, 1, 3, 9}));
    EXPECT_NE(topple::open_perks(progress) & bit_of(topple::Perk::moon), 0U);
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
