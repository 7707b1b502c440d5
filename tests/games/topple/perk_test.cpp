// Each perk, beside the same play without it.

#include <gtest/gtest.h>

#include "games/topple/rules/forecast.hpp"
#include "games/topple/rules/tuning.hpp"
#include "games/topple/yard.hpp"

namespace carom::topple::testing {
namespace {

template <class Value>
struct Both {
    Value with;
    Value without;
};

/// What `measure` finds in a yard with the perk, and in one without.
template <class Measure>
auto compare(Perk perk, const std::string& pieces, const Measure& measure, const std::string& joints = "") {
    Yard with(kept_level(pieces, joints), {perk});
    Yard without(kept_level(pieces, joints));
    return Both<decltype(measure(with))>{measure(with), measure(without)};
}

template <class Value>
void expect_values(const Both<Value>& found, const Value& with, const Value& without) {
    EXPECT_EQ(found.with, with);
    EXPECT_EQ(found.without, without);
}

int damage_in(const Yard& yard) {
    int damage = 0;
    for (const Piece& piece : yard.view().pieces) damage += piece.damage;
    return damage;
}

int count_of(const Yard& yard, Material material) {
    return static_cast<int>(std::ranges::count(yard.view().pieces, material, &Piece::material));
}

/// Keeps a ball in flight beside the tray, where it meets nothing.
void keep_flying(Yard& yard, float seconds) {
    for (int part = 0; part < static_cast<int>(seconds * 5); ++part) {
        yard.send({8, 4}, {0, 1}).edit([](State& state) { state.view.stall_ticks = 0; }).run(0.2f);
    }
}

const std::string shelf = "{ box = [6, 0.5], at = [0, 15], fixed = true, material = 'stone', hits = 20 },";
const std::string three_blocks =
    "{ box = [1, 1], on = [-2, 15], count = 3, step = [2, 0], material = 'stone' }," + slab;
/// A thin post on which things stand clear of the ball's way.
const std::string posts =
    "{ box = [0.3, 0.3], at = [1.5, 18.85], mirror = true, material = 'steel', fixed = true },";

TEST(TopplePerk, WreckingBallStrikesWhatTheBallMissed) {
    // The ball turns at a bumper, and the weight flies on through it.
    const std::string pieces =
        "{ box = [3, 1], on = [0, 15.1] }, { box = [4, 0.2], at = [0, 15], material = 'steel', fixed = true "
        "},";
    const auto found = compare(Perk::wrecking_ball, pieces, [](Yard& yard) {
        return yard.send({0, 4}, {0, 1}).run(1.1f).piece(0).damage;
    });
    EXPECT_GE(found.with, 1);
    EXPECT_EQ(found.without, 0);
}

TEST(TopplePerk, HeavyBallPloughsThroughStone) {
    expect_values(compare(Perk::heavy_ball, "{ box = [1.2, 1.2], at = [0, 20], material = 'stone' },",
                          [](Yard& yard) {
                              yard.send({0, 18}, {0, 1}).run_until(EventKind::struck);
                              return yard.ball().heading.y > 0;
                          }),
                  true, false);
}

TEST(TopplePerk, BigBallReachesFurther) {
    expect_values(compare(Perk::big_ball, shelf,
                          [](Yard& yard) { return damage_in(yard.send({3.5f, 12}, {0, 1}).run(0.4f)); }),
                  1, 0);
}

TEST(TopplePerk, TwinsServeTwoBallsAndOnlyTheLastCostsALife) {
    expect_values(compare(Perk::twins, "", [](Yard& yard) { return yard.launch().view().balls.size(); }),
                  std::size_t{2}, std::size_t{1});
    Yard yard(kept_level(""), {Perk::twins});
    yard.launch().input = Input::pointing_at(-9);
    ASSERT_TRUE(yard.run_until(EventKind::ball_lost, 8));
    EXPECT_EQ(yard.view().lives, tuning::lives);
    while (yard.view().lives == tuning::lives) yard.run(0.1f);
    EXPECT_EQ(yard.run(1).launch().view().balls.size(), 1U);
}

TEST(TopplePerk, FireballBurnsThroughWoodAndSpreads) {
    const std::string planks = "{ box = [4, 0.5], at = [0, 15], count = 2, step = [4, 0], fixed = true },";
    expect_values(
        compare(Perk::fireball, planks,
                [](Yard& yard) { return yard.hit({0, 12}, {0, 1}).run(30).count(EventKind::broke); }),
        2, 0);
}

TEST(TopplePerk, FrostbiteTurnsStoneToIceThatSlides) {
    const auto found = compare(Perk::frostbite, "{ box = [2, 2], on = [-4, 15], material = 'stone' }," + slab,
                               [](Yard& yard) {
                                   const float x = yard.hit({-7, 17}, {2, -0.7f}).run(2).piece(0).position.x;
                                   return std::pair(yard.piece(0).material, x);
                               });
    EXPECT_EQ(found.with.first, Material::ice);
    EXPECT_GT(found.with.second, found.without.second + 1.5f);
}

int damage_after_returns(Yard& yard, int returns) {
    for (int i = 0; i < returns; ++i) yard.bounce(1);
    return damage_in(yard.hit({0, 12}, {0, 1}));
}

TEST(TopplePerk, DrillMakesEveryThirdShotCountThrice) {
    expect_values(compare(Perk::drill, shelf, [](Yard& yard) { return damage_after_returns(yard, 2); }), 1,
                  1);
    expect_values(compare(Perk::drill, shelf, [](Yard& yard) { return damage_after_returns(yard, 3); }), 3,
                  1);
}

TEST(TopplePerk, SecondWindTurnsAnEmptyShotBackOnce) {
    expect_values(compare(Perk::second_wind, "",
                          [](Yard& yard) { return yard.send({5, 12}, {0, -1}).run(1.5f).view().lives; }),
                  tuning::lives, tuning::lives - 1);
    EXPECT_TRUE(Yard(kept_level(""), {Perk::second_wind})
                    .send({5, 12}, {0, -1})
                    .run_until(EventKind::ball_lost, 4.5f));
}

TEST(TopplePerk, SeekerBendsTowardACore) {
    expect_values(compare(Perk::seeker, "{ box = [1, 1], at = [2, 20], material = 'core', fixed = true },",
                          [](Yard& yard) { return yard.send({0, 4}, {0, 1}).run(1.3f).piece(0).damage; }),
                  4, 0);
}

TEST(TopplePerk, TimeBombBlastsOnEveryFourthShot) {
    const auto blasts_after = [](int returns) {
        return compare(Perk::time_bomb, shelf, [&](Yard& yard) {
            return damage_after_returns(yard, returns), yard.count(EventKind::blasted);
        });
    };
    expect_values(blasts_after(3), 0, 0);
    expect_values(blasts_after(4), 1, 0);
}

TEST(TopplePerk, LightningArcsToTwoPiecesNearby) {
    expect_values(compare(Perk::lightning, three_blocks,
                          [](Yard& yard) { return damage_in(yard.hit({0, 18}, {0, -1})); }),
                  3, 1);
}

TEST(TopplePerk, RicochetMakesABankShotCountDouble) {
    expect_values(
        compare(Perk::ricochet, shelf, [](Yard& yard) { return damage_in(yard.hit({7.6f, 6}, {1, 1})); }), 2,
        1);
    expect_values(
        compare(Perk::ricochet, shelf, [](Yard& yard) { return damage_in(yard.hit({0, 6}, {0, 1})); }), 1, 1);
}

TEST(TopplePerk, MoonStrikesWhatTheBallPasses) {
    const std::string wall =
        "{ box = [0.6, 16], on = [1.3, 11] }, { box = [0.6, 0.2], at = [1.3, 10.9], material = 'steel', "
        "fixed = true },";
    const auto found =
        compare(Perk::moon, wall, [](Yard& yard) { return damage_in(yard.send({0, 10}, {0, 1}).run(1)); });
    EXPECT_GE(found.with, 1);
    EXPECT_EQ(found.without, 0);
}

TEST(TopplePerk, VortexDragsPiecesOffTheirPerch) {
    expect_values(compare(Perk::vortex, "{ box = [0.8, 0.8], on = [1.5, 19], mirror = true }," + posts,
                          [](Yard& yard) {
                              return yard.send({0, 12}, {0, 1}).run(0.9f).park().run(4).view().pieces_down();
                          }),
                  2, 0);
}

TEST(TopplePerk, MagnetDrawsDebrisToTheTray) {
    expect_values(compare(Perk::magnet, falling(2, "wood", -5),
                          [](Yard& yard) { return keep_flying(yard, 3), yard.count(EventKind::caught); }),
                  2, 0);
}

int returns_from(Yard& yard, float x) {
    return yard.send({x, 6}, {0, -1}).run(0.45f).count(EventKind::returned);
}

TEST(TopplePerk, WideTrayReturnsWhatWouldMiss) {
    expect_values(compare(Perk::wide_tray, "", [](Yard& yard) { return returns_from(yard, 2.3f); }), 1, 0);
}

TEST(TopplePerk, GlueHoldsTheBallUntilItIsLaunchedOrAWhileHasPassed) {
    expect_values(
        compare(Perk::glue, "", [](Yard& yard) { return yard.bounce(0.3f).run(1).view().can_launch(); }),
        true, false);
    Yard yard(kept_level(""), {Perk::glue});
    EXPECT_FALSE(yard.bounce(0.3f).run(3.5f).view().can_launch());
    EXPECT_FALSE(yard.bounce(0.3f).launch().view().can_launch());
}

TEST(TopplePerk, SafetyNetSavesOneBall) {
    expect_values(compare(Perk::safety_net, "", [](Yard& yard) { return yard.miss().miss().view().lives; }),
                  tuning::lives - 1, tuning::lives - 2);
}

TEST(TopplePerk, CannonFiresBankedCargoAtTheBuilding) {
    expect_values(compare(Perk::cannon, shelf + falling(1),
                          [](Yard& yard) { return damage_in(yard.run(3).bounce(1).park().run(1)); }),
                  1, 0);
}

TEST(TopplePerk, SightShowsWhereTheBallWillLand) {
    const auto found = compare(Perk::sight, "", [](Yard& yard) {
        return sighted_flights(yard.send({4.6f, 10.9f}, {1, -1}).view());
    });
    ASSERT_EQ(found.with.size(), 1U);
    EXPECT_NEAR(found.with[0].path.back().x, 4.6, 1e-4);
    EXPECT_TRUE(found.without.empty());
}

TEST(TopplePerk, MirrorReturnsTheBallFromTheOtherSide) {
    expect_values(
        compare(Perk::mirror, "",
                [](Yard& yard) { return yard.input = Input::pointing_at(5), returns_from(yard, -5); }),
        1, 0);
}

TEST(TopplePerk, SlingshotShootsByItself) {
    expect_values(
        compare(Perk::slingshot, shelf, [](Yard& yard) { return keep_flying(yard, 11), damage_in(yard); }), 2,
        0);
}

TEST(TopplePerk, TractorBendsANearMissOntoTheTray) {
    expect_values(compare(Perk::tractor, "", [](Yard& yard) { return returns_from(yard, 2.25f); }), 1, 0);
}

TEST(TopplePerk, GuttersReturnTheBallFromTheCorners) {
    const auto lives_after = [](float x) {
        return compare(Perk::gutters, "",
                       [&](Yard& yard) { return yard.send({x, 3}, {0, -1}).run(0.5f).view().lives; });
    };
    expect_values(lives_after(-8), tuning::lives, tuning::lives - 1);
    expect_values(lives_after(5), tuning::lives - 1, tuning::lives - 1);
}

TEST(TopplePerk, HoarderGrowsTheTrayUntilABallIsLost) {
    Yard yard(kept_level(falling(3)), {Perk::hoarder});
    EXPECT_FLOAT_EQ(yard.run(3).view().tray.width, tuning::tray_width);
    EXPECT_GT(yard.bounce().run(0.5f).view().tray.width, 1.1f * tuning::tray_width);
    EXPECT_FLOAT_EQ(yard.miss().run(0.5f).view().tray.width, tuning::tray_width);
}

TEST(TopplePerk, SweetSpotFiresFromTheTraysMiddleAlone) {
    const auto shots_from = [](float offset) {
        return compare(Perk::sweet_spot, "",
                       [&](Yard& yard) { return std::ssize(yard.bounce(offset).view().shots) > 0; });
    };
    expect_values(shots_from(0.1f), true, false);
    expect_values(shots_from(1.2f), false, false);
}

TEST(TopplePerk, ParachuteSlowsTheLastOfTheFall) {
    const auto found = compare(Perk::parachute, "", [](Yard& yard) {
        return 9.5f - yard.send({0, 9.5f}, {0, -1}).run(0.3f).ball().position.y;
    });
    EXPECT_NEAR(found.with / found.without, parachute_share, 1e-3);
}

TEST(TopplePerk, SapperPlantsExplosives) {
    expect_values(
        compare(Perk::sapper, three_blocks, [](Yard& yard) { return count_of(yard, Material::explosive); }),
        2, 0);
}

TEST(TopplePerk, FissionReleasesABallFromABlast) {
    expect_values(
        compare(Perk::fission, "{ box = [1, 1], at = [0, 20], material = 'explosive', fixed = true },",
                [](Yard& yard) { return std::ssize(yard.hit({0, 17}, {0, 1}).view().balls); }),
        std::ptrdiff_t{2}, std::ptrdiff_t{1});
}

TEST(TopplePerk, GlassworksTurnsAThirdToGlass) {
    expect_values(
        compare(Perk::glassworks, three_blocks, [](Yard& yard) { return count_of(yard, Material::glass); }),
        1, 0);
}

TEST(TopplePerk, ShrapnelStrikesWhatIsAroundABreak) {
    const std::string cage = R"({ box = [1, 1], at = [0, 20], material = 'glass', fixed = true },
        { box = [0.5, 8], at = [4, 20], mirror = true, fixed = true }, { box = [8, 0.5], at = [0, 16], count = 2, step = [0, 8], fixed = true },)";
    const auto found = compare(Perk::shrapnel, cage,
                               [](Yard& yard) { return damage_in(yard.hit({0, 17.5f}, {0, 1}).run(0.5f)); });
    EXPECT_GE(found.with, 4);
    EXPECT_EQ(found.without, 1);
}

TEST(TopplePerk, GaleBlowsACoreOffItsPerch) {
    expect_values(compare(Perk::gale, "{ box = [0.8, 0.8], on = [1.5, 19], material = 'core' }," + posts,
                          [](Yard& yard) { return keep_flying(yard, 18), yard.view().pieces_down(); }),
                  1, 0);
}

TEST(TopplePerk, RockfallStrikesFromAbove) {
    const auto found =
        compare(Perk::rockfall, "{ box = [14, 0.5], at = [0, 15], fixed = true },",
                [](Yard& yard) { return damage_in(yard.send({0, 28}, {0, 1}).run(0.2f).park().run(1)); });
    EXPECT_GE(found.with, 1);
    EXPECT_EQ(found.without, 0);
}

TEST(TopplePerk, AvalancheWearsTheShelfThatAPieceLandsOn) {
    expect_values(compare(Perk::avalanche, shelf + "{ box = [1, 1], at = [0, 19] },",
                          [](Yard& yard) { return yard.run(2).piece(0).damage; }),
                  1, 0);
}

TEST(TopplePerk, HydraReleasesABallFromALongChain) {
    const auto balls_after = [](int chain) {
        return compare(Perk::hydra, falling(chain),
                       [](Yard& yard) { return static_cast<int>(yard.run(1.4f).view().balls.size()); });
    };
    expect_values(balls_after(5), 1, 1);
    expect_values(balls_after(6), 2, 1);
}

TEST(TopplePerk, RevengeBombardsTheCoresForALostLife) {
    const auto found =
        compare(Perk::revenge, "{ box = [2, 2], at = [0, 20], material = 'core', fixed = true },",
                [](Yard& yard) { return yard.miss().run(1).piece(0).damage; });
    EXPECT_GE(found.with, 3);
    EXPECT_EQ(found.without, 0);
}

TEST(TopplePerk, MidasTriplesTheWorthOfWhatItStruck) {
    expect_values(
        compare(Perk::midas, "{ box = [1.2, 1.2], at = [0, 14], material = 'stone' },",
                [](Yard& yard) { return yard.hit({0, 16}, {0, -1}).run(2).bounce().view().savings; }),
        6, 2);
}

TEST(TopplePerk, PowderKegBlastsEveryOtherShotFromANarrowerTray) {
    const auto found = compare(Perk::powder_keg, shelf, [](Yard& yard) {
        for (int shot = 0; shot < 4; ++shot) damage_after_returns(yard, 1);
        return std::pair(yard.count(EventKind::blasted), yard.view().tray.width);
    });
    EXPECT_EQ(found.with.first, 2);
    EXPECT_EQ(found.without.first, 0);
    EXPECT_LT(found.with.second, found.without.second);
}

TEST(TopplePerk, AllInDoublesPointsAndCargoForAFasterBall) {
    const auto found =
        compare(Perk::all_in, falling(3), [](Yard& yard) { return yard.run(3).bounce().run(0.3f).view(); });
    EXPECT_EQ(found.with.score, 2 * found.without.score);
    EXPECT_EQ(found.with.savings, 2 * found.without.savings);
    EXPECT_GT(found.with.balls[0].speed, found.without.balls[0].speed);
}

TEST(TopplePerk, PawnshopTradesChoiceForLives) {
    const Level easy = level_from("pieces = [" + falling(1, "core") + "]");
    const auto at_offer = [&](std::vector<Perk> perks) {
        topple::Setup setup = setup_for(std::make_shared<const Levels>(2, easy), {}, 1);
        setup.given = std::move(perks);
        Game game(setup);
        Events events;
        while (game.view().phase != Phase::choosing) game.step({}, events);
        return std::pair(game.view().lives, static_cast<int>(game.view().offer.size()));
    };
    EXPECT_EQ(at_offer({}), std::pair(tuning::lives, 3));
    EXPECT_EQ(at_offer({Perk::pawnshop}), std::pair(tuning::lives + 2, 2));
}

}  // namespace
}  // namespace carom::topple::testing
