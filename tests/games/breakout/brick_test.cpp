#include <set>

#include <gtest/gtest.h>

#include "court.hpp"
#include "games/breakout/rules/drops.hpp"

namespace carom::breakout {
namespace {

Rules lbreakout_scoring() {
    Rules rules = quiet_rules();
    rules.score = lbreakout_rules().score;
    return rules;
}

TEST(Bricks, APlainOrHardOneTakesItsHitsAndPaysWhenItBreaks) {
    Court court({brick_at({5, 5}), brick_at({9, 5}, BrickKind::hard, 3)}, lbreakout_scoring());
    court.knock(0);
    EXPECT_EQ(court.view().score, 100);
    court.knock(1);
    court.knock(1);
    EXPECT_EQ(court.hits_left(1), 1);
    EXPECT_EQ(court.view().score, 100);
    court.knock(1);
    EXPECT_EQ(court.view().score, 400);
    EXPECT_EQ(court.view().bricks_left, 1);
}

TEST(Bricks, AnExplosiveOneCostsOneHitWithinEightyPixelsAndChains) {
    Court court({brick_at({5, 9}, BrickKind::explosive), brick_at({7, 9}, BrickKind::explosive),
                 brick_at({9, 9}), brick_at({9, 8}), brick_at({5, 5}, BrickKind::hard, 3), brick_at({5, 4}),
                 brick_at({4, 9}, BrickKind::barrier)});
    court.knock(0);
    std::vector<int> hits(7);
    for (int brick = 0; brick < 7; ++brick) hits[brick] = court.hits_left(brick);
    EXPECT_EQ(hits, (std::vector{0, 0, 0, 1, 2, 1, 1}));
    EXPECT_EQ(court.count<Blast>(), 2);
    EXPECT_EQ(court.view().score, 120 + 2 * 100);
}

TEST(Bricks, ABombBreaksItsEightNeighboursAfterAFuseAndChains) {
    Court court({brick_at({5, 5}, BrickKind::bomb), brick_at({4, 4}, BrickKind::hard, 3, Power::life),
                 brick_at({6, 5}, BrickKind::bomb), brick_at({7, 6}), brick_at({5, 3}), brick_at({3, 5}),
                 brick_at({5, 4}, BrickKind::barrier), brick_at({4, 5}, BrickKind::wall)},
                lbreakout_scoring());
    court.knock(0);
    EXPECT_EQ(court.step_until<Blast>(), 18);
    EXPECT_EQ(court.hits_left(1), 0);
    EXPECT_EQ(court.view().drops.at(0).power, Power::life);
    EXPECT_EQ(court.hits_left(3), 1);
    EXPECT_EQ(court.step_until<Blast>(), 18);
    EXPECT_EQ(court.hits_left(3), 0);
    for (const int untouched : {4, 5, 6, 7}) EXPECT_EQ(court.hits_left(untouched), 1);
    EXPECT_EQ(court.view().score, 200 + 300 + 200 + 100);
}

TEST(Bricks, AnInvisibleOneIsSolidAndShowsAsHardWhenHit) {
    Court court({brick_at({5, 5}, BrickKind::invisible, 4)}, lbreakout_scoring());
    court.knock(0);
    EXPECT_EQ(court.view().bricks[0].kind, BrickKind::hard);
    EXPECT_EQ(court.hits_left(0), 3);
    EXPECT_GT(court.ball().heading.y, 0);
    for (int hit = 0; hit < 3; ++hit) court.knock(0);
    EXPECT_EQ(court.view().score, 400);
}

TEST(Bricks, AHealingOneRegainsAHitEveryFourSecondsUpToThree) {
    Court court({brick_at({5, 5}, BrickKind::healing, 1)}, lbreakout_scoring());
    EXPECT_EQ(court.step_until<BrickHealed>(), ticks_in(4));
    court.step(ticks_in(3));
    court.knock(0);
    EXPECT_EQ(court.hits_left(0), 1);
    EXPECT_EQ(court.step_until<BrickHealed>(), ticks_in(4)) << "a hit restarts the wait";
    court.step(ticks_in(20));
    EXPECT_EQ(court.hits_left(0), 3);
    for (int hit = 0; hit < 3; ++hit) court.knock(0);
    court.step(ticks_in(20));
    EXPECT_EQ(court.hits_left(0), 0);
    EXPECT_EQ(court.view().score, 200);
}

TEST(Bricks, AGrowingOneFillsTheFreePlacesAroundIt) {
    Court court(breakout::Setup{std::make_shared<const Pack>(
        Pack{.rules = lbreakout_scoring(),
             .levels = {{.grid = tight_grid,
                         .bricks = {brick_at({5, 5}, BrickKind::growing), brick_at({4, 4}, BrickKind::wall),
                                    brick_at({0, 0})},
                         .loose_bonuses = {{tight_grid.box_of({6, 6}).centre(), Power::gun}}}}})});
    court.knock(0);
    std::vector<Cell> cells;
    for (const BrickGrown& grown : court.all<BrickGrown>())
        cells.push_back(tight_grid.cell_of(grown.box).value());
    // The wall has one place and the ball is in another.
    EXPECT_EQ(cells, (std::vector<Cell>{{5, 4}, {6, 4}, {4, 5}, {6, 5}, {4, 6}, {6, 6}}));
    EXPECT_EQ(court.view().bricks_left, 7);
    court.knock(court.all<BrickGrown>().back().brick);
    EXPECT_EQ(court.view().drops.at(0).power, Power::gun);
    EXPECT_EQ(court.view().score, 200 + 100);
}

TEST(Bricks, NothingGrowsOutsideTheField) {
    Court court({brick_at({19, 0}, BrickKind::growing)});
    court.knock(0);
    EXPECT_EQ(court.count<BrickGrown>(), 2);
}

TEST(Bricks, WallsAndBarriersResistAndOnlyWallsResistAnEnergyBall) {
    Court court({brick_at({3, 5}, BrickKind::wall), brick_at({6, 5}, BrickKind::barrier),
                 brick_at({9, 5}, BrickKind::scatter)},
                lbreakout_scoring());
    EXPECT_EQ(court.view().bricks_total, 1);
    for (const int brick : {0, 1, 2}) court.knock(brick);
    EXPECT_EQ(court.count<BrickResisted>(), 3);
    court.give(Power::energy);
    for (const int brick : {0, 1, 2}) court.knock(brick);
    EXPECT_EQ(court.hits_left(0), 1);
    EXPECT_EQ(court.view().score, 2000);
}

TEST(Bricks, AScatterOneSendsTheBallAwayAtRandom) {
    Court court({brick_at({5, 5}, BrickKind::scatter)});
    std::set<float> slants;
    for (int hit = 0; hit < 40; ++hit) {
        court.knock(0);
        EXPECT_GT(court.ball().heading.y, 0.17f);
        slants.insert(court.ball().heading.x);
    }
    EXPECT_EQ(slants.size(), 40U);
    EXPECT_LT(*slants.begin(), -0.7f);
    EXPECT_GT(*slants.rbegin(), 0.7f);
}

TEST(Score, ACombosBricksPayMoreUpToTenAndThePaddleEndsIt) {
    std::vector<BrickDef> row;
    for (int column = 1; column <= 13; ++column) row.push_back(brick_at({column, 5}));
    const Level level{.grid = tight_grid, .bricks = row};
    Court court(breakout::Setup{
        std::make_shared<const Pack>(Pack{.rules = quiet_rules(), .levels = {level, level, level}}), 2});
    for (int brick = 0; brick < 12; ++brick) {
        court.knock(brick);
        EXPECT_EQ(court.all<BrickBroken>().back().points, (100 + 20 * std::min(brick + 1, 10)) * 3);
    }
    court.throw_ball({400, 540}, {0, 1});
    court.step_until<PaddleHit>();
    EXPECT_EQ(court.view().combo, 0);
    EXPECT_EQ(court.view().best_combo, 12);
}

TEST(Score, DropsComeFromFifteenPercentOfBricksByTheirWeights) {
    std::array<int, power_count> drops{};
    constexpr int bricks = 6000;
    Court court({}, Rules{});
    court.change([&](State& state) {
        for (int brick = 0; brick < bricks; ++brick) release_drop(state, {}, {}, true);
        for (const Drop& drop : std::exchange(state.view.drops, {}))
            ++drops.at(static_cast<std::size_t>(drop.power));
        for (int brick = 0; brick < 100; ++brick) release_drop(state, {}, {}, false);
    });
    const std::array<int, power_count> weights{3, 1, 2, 1, 2};
    for (std::size_t power = 0; power < power_count; ++power)
        EXPECT_NEAR(drops[power], bricks * 0.15 * weights[power] / 9, 30 * std::sqrt(weights[power]))
            << power_names[power];
    EXPECT_TRUE(court.view().drops.empty()) << "blasts and shots give no chance drops";
}

}  // namespace
}  // namespace carom::breakout
