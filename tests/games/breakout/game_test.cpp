#include <gtest/gtest.h>

#include "court.hpp"
#include "games/breakout/rules/pilot.hpp"
#include "games/breakout/rules/trial.hpp"

namespace carom::breakout {
namespace {

Court court_of_levels(const std::vector<std::vector<BrickDef>>& walls, const Rules& rules = quiet_rules()) {
    Pack pack{.rules = rules};
    for (const auto& bricks : walls) pack.levels.push_back({.grid = tight_grid, .bricks = bricks});
    return Court(Setup{std::make_shared<const Pack>(pack)});
}

std::vector<BrickDef> row_of(int count) {
    std::vector<BrickDef> row;
    row.reserve(count);
    for (int column = 0; column < count; ++column) row.push_back(brick_at({column, 5}));
    return row;
}

std::vector<BrickDef> one_brick_walled_in() {
    std::vector<BrickDef> bricks{brick_at({5, 5})};
    for (const Cell cell : {Cell{5, 4}, {5, 6}, {4, 5}, {6, 5}})
        bricks.push_back(brick_at(cell, BrickKind::wall));
    return bricks;
}

/// Keeps the ball going straight up and down, away from the bricks.
void idle_in_flight(Court& court, float seconds) {
    court.throw_ball({780, 300}, {0, -1});
    court.step(1, Input::pointing_at(800));
    court.throw_ball({745, 300}, {0, -1});
    court.step(ticks_in(seconds) - 1);
}

TEST(KnownFaults, OneBlastOfTheLastBricksAdvancesTheLevelExactlyOnce) {
    Court court = court_of_levels(
        {{brick_at({5, 5}, BrickKind::explosive), brick_at({6, 5}, BrickKind::explosive), brick_at({4, 5})},
         row_of(2),
         row_of(3)});
    court.knock(0);
    EXPECT_EQ(court.view().phase, Phase::interlude);
    EXPECT_EQ(court.step_until<LevelStarted>(), ticks_in(1.5f));
    court.step(1000);
    EXPECT_EQ(court.count<LevelEnded>(), 1);
    EXPECT_EQ(court.view().level_number, 2);
    EXPECT_EQ(court.view().ball_speed, 360);
}

TEST(Progress, ALevelWithNothingToClearEndsAtOnceAndAnEndedGameStaysAsItIs) {
    Court court = court_of_levels({{brick_at({5, 5}, BrickKind::wall)}});
    court.step();
    EXPECT_EQ(court.game().outcome(), Outcome::won);
    const std::uint64_t hash = court.game().hash();
    court.step(10, {.axis = 127, .launch = true, .skip = true});
    EXPECT_EQ(court.game().hash(), hash);
    EXPECT_EQ(court.count<GameEnded>(), 1);
}

TEST(Progress, ALevelMayBeSkippedOnceFewerThanAFifthRemain) {
    Court court = court_of_levels({row_of(15)});
    for (int brick = 0; brick < 12; ++brick) court.knock(brick);
    court.step(1, {.skip = true});
    EXPECT_EQ(court.game().outcome(), Outcome::playing);
    court.knock(12);
    EXPECT_EQ(court.view().skip, Skip::earned);
    court.step(1, {.skip = true});
    EXPECT_EQ(court.all<LevelEnded>().at(0).how, LevelEnd::skipped);
    EXPECT_EQ(court.game().outcome(), Outcome::won);
}

TEST(Progress, GrownBricksCountNeitherWayTowardASkip) {
    std::vector<BrickDef> bricks = row_of(9);
    bricks.push_back(brick_at({15, 12}, BrickKind::growing));
    Court court = court_of_levels({bricks});
    for (int brick = 9; brick > 0; --brick) court.knock(brick);
    EXPECT_EQ(court.view().bricks_left, 8);
    EXPECT_EQ(court.view().skip, Skip::earned);
}

TEST(Progress, AWalledInLevelOffersAWayOutThatWinsNothing) {
    Court court = court_of_levels({one_brick_walled_in(), one_brick_walled_in()});
    for (int level = 1; level <= 2; ++level) {
        idle_in_flight(court, 10.1f);
        EXPECT_EQ(court.view().skip, Skip::way_out);
        court.step(1, {.skip = true});
        court.step(200);
    }
    EXPECT_EQ(court.count<LevelEnded>(), 2);
    EXPECT_EQ(court.view().lives, 3);
    EXPECT_EQ(court.game().outcome(), Outcome::lost);
}

TEST(Progress, AnyLevelOffersTheWayOutAfterAMinuteWithoutProgress) {
    Court court = court_of_levels({row_of(3)});
    idle_in_flight(court, 59.9f);
    EXPECT_FALSE(court.view().can_skip());
    court.step(20);
    EXPECT_EQ(court.view().skip, Skip::way_out);
    court.knock(0);
    EXPECT_FALSE(court.view().can_skip());
}

TEST(Progress, TheAimingAidShowsAShotAndEndsTheHunt) {
    Court court = court_of_levels({{brick_at({0, 1}, BrickKind::invisible)}}, {});
    idle_in_flight(court, 7.9f);
    EXPECT_FALSE(court.view().aid.active);
    court.step(20);
    ASSERT_TRUE(court.view().aid.active);
    EXPECT_EQ(court.view().aid.targets, std::vector{court.view().bricks[0].box});
    const int paddle_hits = court.count<PaddleHit>();
    court.step_until<PaddleHit>();
    const Vec2 promised = court.view().aid.path.back();
    court.step_until<BrickBroken>();
    EXPECT_EQ(court.game().outcome(), Outcome::won);
    EXPECT_EQ(court.count<PaddleHit>(), paddle_hits + 1);
    EXPECT_NEAR(clearance(promised, court.view().bricks[0].box, 4).distance, 7, 0.01f);
}

TEST(Packs, ClassicHasItsWallsAndChances) {
    for (int level = 1; level <= 5; ++level) {
        int bricks = 0;
        std::array<int, 3> kinds{};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Game game({.pack = built_in("classic"), .first_level = level - 1, .seed = seed});
            const std::vector<Brick>& wall = game.view().bricks;
            ASSERT_EQ(std::ssize(wall), 10 * (5 + level));
            ASSERT_EQ(wall[11].box, (Aabb{{106, 86}, {176, 108}}));
            ASSERT_EQ(wall[9].box.max.x, 800 - wall[0].box.min.x);
            ASSERT_EQ(wall[50].colour, rgb::red);
            for (const Brick& brick : wall) {
                const bool is_tough = level >= 2 && brick.box.min.y < 100;
                ASSERT_EQ(brick.hits_left, brick.kind == BrickKind::hard ? 3 : is_tough ? 2 : 1);
                ++kinds.at(static_cast<std::size_t>(brick.kind));
                ++bricks;
            }
        }
        EXPECT_NEAR(1.0 * kinds[1] / bricks, level >= 3 ? 0.1 : 0, 0.01);
        EXPECT_NEAR(1.0 * kinds[2] / (bricks - kinds[1]), 0.05, 0.01);
    }
}

TEST(Packs, QuickPaysAPointABrickAndSmileyIsItsFace) {
    const Game quick = play_trial({built_in("quick")}, {});
    EXPECT_EQ(quick.view().score, 36);
    EXPECT_EQ(quick.view().bricks.back().box, (Aabb{{710, 185}, {840, 210}}));
    EXPECT_EQ(quick.view().paddle.box().max.y, 600);

    std::vector<std::pair<int, int>> face;
    for (int row = 1; row <= 9; ++row) {
        for (int brick = 0; brick < row; ++brick) {
            for (const int side : {0, 300}) face.emplace_back(15 * row, 150 - 15 * row + 30 * brick + side);
        }
        for (int brick = 0; brick < 2 * row; ++brick)
            face.emplace_back(480 - 15 * row, 300 - 30 * row + 30 * brick);
    }
    for (int brick = 0; brick < 20; ++brick)
        face.emplace_back(165 + 15 * (brick / 2), brick % 2 == 0 ? 135 : 435);
    std::ranges::sort(face);
    std::vector<std::pair<int, int>> drawn;
    const auto smiley = built_in("smiley");
    for (const BrickDef& brick : smiley->levels.at(0).bricks)
        drawn.emplace_back(brick.box.min.y, brick.box.min.x);
    EXPECT_EQ(drawn, face);
}

TEST(Packs, DifficultyChangesSpeedWidthAndLives) {
    const auto start = [](Difficulty difficulty) {
        const View view = Game({.pack = built_in("classic"), .difficulty = difficulty}).view();
        return std::array{std::round(view.ball_speed), std::round(view.paddle.size.x),
                          static_cast<float>(view.lives)};
    };
    EXPECT_EQ(start(Difficulty::easy), (std::array<float, 3>{265, 143, 5}));
    EXPECT_EQ(start(Difficulty::normal), (std::array<float, 3>{340, 110, 3}));
    EXPECT_EQ(start(Difficulty::hard), (std::array<float, 3>{425, 88, 2}));
    EXPECT_EQ(Game({.pack = built_in("quick"), .difficulty = Difficulty::hard}).view().lives, 1);
}

TEST(Packs, AFingerprintFollowsPlayAndIgnoresLooks) {
    const Pack classic = *built_in("classic");
    Pack changed = classic;
    changed.title.text = changed.levels[0].title.text = "Renamed";
    changed.levels[0].bricks[0].style.colour = changed.rules.ball.colour = 0x123456;
    EXPECT_EQ(fingerprint(changed), fingerprint(classic));
    changed.levels[1].bricks[0].bonus = Power::wide;
    EXPECT_NE(fingerprint(changed), fingerprint(classic));
    EXPECT_EQ(fingerprint(changed, 0), fingerprint(classic, 0));
    changed.rules.lives = 4;
    EXPECT_NE(fingerprint(changed, 0), fingerprint(classic, 0));
}

TEST(Determinism, ACopyMadeMidGameKeepsStep) {
    Game game({.pack = built_in("classic"), .first_level = 3, .seed = 5});
    Pilot pilot(PilotKind::casual, 5);
    Events events;
    for (int tick = 0; tick < 4000; ++tick) game.step(pilot.steer(game.view()), events);
    Game copy = game;
    for (int tick = 0; tick < 4000; ++tick) {
        const Input input = pilot.steer(game.view());
        game.step(input, events);
        EXPECT_NE(copy.hash(), game.hash());
        copy.step(input, events);
        ASSERT_EQ(copy.hash(), game.hash());
    }
}

// These must agree under every compiler. A change of the rules that moves one needs a new Game::revision.
TEST(Determinism, HashesArePinned) {
    const auto hash_of = [](const std::string& pack, PilotKind pilot) {
        return play_trial({.pack = built_in(pack), .seed = 7}, {.pilot = pilot, .most_ticks = ticks_in(240)})
            .hash();
    };
    EXPECT_EQ(Game::revision, 1);
    EXPECT_EQ(hash_of("classic", PilotKind::expert), 4971256379037928150U);
    EXPECT_EQ(hash_of("quick", PilotKind::casual), 18212220350658713862U);
    EXPECT_EQ(hash_of("smiley", PilotKind::expert), 2482529007222760522U);
    EXPECT_EQ(hash_of(CAROM_SOURCE_DIR "/tests/corpus/breakout-v1.toml", PilotKind::expert),
              7642276748869721333U);
}

TEST(Pilots, IdleLosesEveryPack) {
    for (const char* name : {"classic", "quick", "smiley"}) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Game game = play_trial({.pack = built_in(name), .seed = seed}, {.pilot = PilotKind::idle});
            EXPECT_EQ(game.outcome(), Outcome::lost) << name << " " << seed;
        }
    }
}

TEST(Pilots, TheExpertsHandHasASpeedLimit) {
    float fastest = 0;
    play_trial({built_in("classic")}, {.most_ticks = ticks_in(120)}, [&](const View& view) {
        fastest =
            std::max(fastest, std::abs(view.paddle.position.x - view.paddle.previous.x) * ticks_per_second);
    });
    EXPECT_NEAR(fastest, 1500, 20);
}

int wins_in(const std::string& name, PilotKind pilot, int seeds) {
    const auto pack = built_in(name);
    int wins = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Game game = play_trial({.pack = pack, .seed = static_cast<std::uint64_t>(seed)},
                                     {.pilot = pilot, .may_skip = false});
        wins += game.outcome() == Outcome::won ? 1 : 0;
        EXPECT_LE(game.view().longest_stall_seconds(), 15) << name << " " << seed;
    }
    ::testing::Test::RecordProperty(name + (pilot == PilotKind::expert ? "_expert" : "_casual"), wins);
    return wins;
}

TEST(SlowPilots, TheExpertWinsWithoutSkippingAndNothingStalls) {
    EXPECT_GE(wins_in("classic", PilotKind::expert, 100), 95);
    EXPECT_EQ(wins_in("quick", PilotKind::expert, 100), 100);
    EXPECT_EQ(wins_in("smiley", PilotKind::expert, 100), 100);
}

TEST(SlowPilots, TheCasualPilotWinsSomeAndLosesSome) {
    const int wins = wins_in("classic", PilotKind::casual, 40);
    EXPECT_GT(wins, 4);
    EXPECT_LT(wins, 36);
}

}  // namespace
}  // namespace carom::breakout
