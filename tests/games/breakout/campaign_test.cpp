#include <set>

#include <gtest/gtest.h>

#include "court.hpp"
#include "games/breakout/rules/trial.hpp"
#include "io/embedded.hpp"

namespace carom::breakout {
namespace {

TEST(Campaign, IntroducesEveryBrickAndBonusAFewAtATime) {
    const auto campaign = built_in("campaign");
    EXPECT_GE(campaign->levels.size(), 30U);
    std::set<std::string_view> met;
    for (const Level& level : campaign->levels) {
        const std::size_t known = met.size();
        for (const BrickDef& brick : level.bricks) {
            met.insert(name_of(brick.style.kind));
            if (brick.bonus) met.insert(name_of(*brick.bonus));
        }
        EXPECT_LE(met.size() - known, 4U) << level.title.text;
    }
    EXPECT_EQ(met.size(), brick_kind_names.size() + power_count);
}

TEST(SlowCampaign, EachQuarterCostsTheCasualPilotMoreLivesThanTheLast) {
    const auto campaign = built_in("campaign");
    const int levels = static_cast<int>(campaign->levels.size());
    std::array<int, 4> lives_lost{};
    for (int level = 0; level < levels; ++level) {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            play_trial({.pack = campaign, .first_level = level, .single_level = true, .seed = seed},
                       {.pilot = PilotKind::casual}, [&, lives = 0](const View& view) mutable {
                           if (view.lives < lives) ++lives_lost[level * 4 / levels];
                           lives = view.lives;
                       });
        }
    }
    for (std::size_t quarter = 1; quarter < 4; ++quarter)
        EXPECT_GT(lives_lost[quarter], lives_lost[quarter - 1]);
}

TEST(SlowCampaign, TheExpertClearsEveryLevelInOneGame) {
    const Game game =
        play_trial({built_in("campaign")}, {.most_ticks = ticks_in(3 * 3600), .may_skip = false});
    EXPECT_EQ(game.outcome(), Outcome::won);
    EXPECT_EQ(game.view().levels_cleared, game.view().level_count);
}

TEST(SlowBuiltInPacks, TheExpertClearsEachOfTheirLevels) {
    int levels = 0;
    for (const io::EmbeddedFile& file : io::embedded_files("breakout/")) {
        const auto pack = built_in(std::string(file.stem()));
        for (int level = 0; level < std::ssize(pack->levels); ++level, ++levels) {
            const Game game =
                play_trial({.pack = pack, .first_level = level, .single_level = true}, {.may_skip = false});
            EXPECT_EQ(game.view().levels_cleared, 1) << file.stem() << " " << level + 1;
        }
    }
    EXPECT_GE(levels, 120);
}

}  // namespace
}  // namespace carom::breakout
