#include <gmock/gmock.h>

#include "games/topple/rules/forecast.hpp"
#include "games/topple/rules/fragments.hpp"
#include "games/topple/rules/trial.hpp"
#include "games/topple/rules/tuning.hpp"
#include "games/topple/yard.hpp"
#include "support/property.hpp"

namespace carom::topple::testing {
namespace {

using carom::testing::any_between;

const std::string hut = R"({ box = [4, 0.5], at = [0, 14.75], fixed = true },
                           { box = [1, 1], on = [0, 15] },)";

TEST(ToppleTray, FollowsAPointerAtOnceAndKeysAtItsSpeedAndStopsAtTheWall) {
    Yard yard(kept_level(""));
    yard.input = Input::pointing_at(-5);
    EXPECT_FLOAT_EQ(yard.run(0).view().tray.x, -5);
    yard.input = Input::pushing(1);
    EXPECT_NEAR(yard.run(0.25f).view().tray.x, -5 + tuning::tray_speed / 4, 1e-4);
    EXPECT_FLOAT_EQ(yard.run(2).view().tray.x, field.max.x - tuning::tray_width / 2);
    EXPECT_FLOAT_EQ(yard.ball().position.x, yard.view().tray.x);
}

TEST(ToppleTray, AimsTheBallByWhereItLands) {
    Yard yard(kept_level(""));
    EXPECT_NEAR(yard.bounce(0).ball().heading.x, 0, 1e-6);
    const float half_way = (tuning::tray_width / 2 + tuning::ball_radius) / 2;
    EXPECT_NEAR(angle_of(yard.bounce(half_way).ball().heading), pi / 2 - tuning::widest_rebound / 2, 1e-4);
}

RC_GTEST_PROP(ToppleBall, LandsWhereTheForecastSaysAndAtItsSpeed, ()) {
    Yard yard(level_from("pieces = [{ box = [0.2, 0.2], at = [0, 35], material = 'core', fixed = true }]"));
    const Vec2 start{any_between(-8, 8), any_between(20, 29)};
    const Vec2 heading = direction(any_between(0.75f, pi - 0.75f) * (any_between(-1, 1) < 0 ? -1.0f : 1.0f));
    const Flight flight = flight_from(yard.send(start, heading).view(), start, heading);
    const int ticks = static_cast<int>(flight.distance / tuning::ball_speed * tick_rate);
    for (int tick = 0; tick < ticks - 1; ++tick) yard.run(0);
    RC_ASSERT(length(yard.ball().position - flight.path.back()) < 2.1f * tuning::ball_speed * tick_seconds);
    RC_ASSERT(std::abs(yard.ball().speed - tuning::ball_speed) < 1e-3f);
}

TEST(ToppleBall, NeverFliesFlat) {
    Yard yard(kept_level(""));
    EXPECT_NEAR(yard.send({0, 20}, {1, -0.01f}).run(0).ball().heading.y, -tuning::least_rise, 1e-5);
}

TEST(ToppleShelf, BreaksOnTheThirdHitAndDropsWhatItBore) {
    Yard yard(kept_level(hut));
    yard.hit({1.5f, 12}, {0, 1}).hit({-1.5f, 12}, {0, 1}).run(2);
    EXPECT_EQ(yard.piece(0).damage, 2);
    EXPECT_NEAR(yard.piece(1).position.y, 15.5, 0.02);
    yard.hit({1.5f, 12}, {0, 1});
    EXPECT_EQ(yard.piece(0).standing, Standing::gone);
    ASSERT_TRUE(yard.run_until(EventKind::fell));
    EXPECT_EQ(yard.view().pieces_down(), 1);
    EXPECT_EQ(yard.view().score, tuning::piece_points);
}

TEST(ToppleShelf, JoltsWhatStandsAboveTheHit) {
    Yard yard(kept_level(hut));
    yard.send({0, 12}, {0, 1}).run_until(EventKind::struck);
    EXPECT_GT(yard.run(0.2f).piece(1).position.y, 15.6f);
}

TEST(ToppleDebris, LetsTheBallThrough) {
    Yard yard(kept_level("{ box = [6, 0.5], at = [0, 10.6] },"));
    ASSERT_TRUE(yard.run_until(EventKind::fell));
    yard.send({0, 8}, {0, 1}).run(0.3f);
    EXPECT_EQ(yard.count(EventKind::struck), 0);
    EXPECT_GT(yard.ball().position.y, 12);
}

TEST(ToppleCargo, IsBankedByTheNextReturnAndSpilledByALostBall) {
    Yard yard(kept_level(falling(3, "stone")));
    yard.run(3);
    ASSERT_EQ(yard.view().tray.cargo.size(), 3U);
    // A chain of three.
    EXPECT_EQ(yard.view().score, 10 + 20 + 30);
    Yard careless = yard;

    EXPECT_EQ(yard.bounce().view().score, 60 + 20 * (3 * 2) * 3);
    EXPECT_EQ(yard.view().savings, 6);
    EXPECT_TRUE(yard.view().tray.cargo.empty());

    EXPECT_EQ(careless.miss().last(EventKind::spilled).count, 3);
    EXPECT_EQ(careless.bounce().view().score, 60);
    EXPECT_EQ(careless.view().lives, tuning::lives - 1);
}

TEST(ToppleCargo, BuysALifeAtARisingPrice) {
    Yard yard(kept_level(falling(3, "stone")));
    yard.edit([](State& state) { state.view.savings = tuning::first_price_of_life - 2; }).run(3).bounce();
    EXPECT_EQ(yard.view().lives, tuning::lives + 1);
    EXPECT_EQ(yard.view().savings, 4);
    EXPECT_EQ(yard.view().price_of_life, tuning::first_price_of_life + tuning::price_rise);
}

TEST(ToppleMaterials, TakeTheirOwnNumberOfHits) {
    for (const auto& [name, hits] : {std::pair{"glass", 1}, {"ice", 2}, {"wood", 3}, {"stone", 5}}) {
        Yard yard(kept_level(
            fmt::format("{{ box = [4, 1], at = [0, 15], fixed = true, material = '{}' }},", name)));
        int taken = 0;
        for (; yard.piece(0).standing == Standing::up; ++taken) yard.hit({0, 12}, {0, 1});
        EXPECT_EQ(taken, hits) << name;
    }
}

TEST(ToppleMaterials, StoneTurnsTheBallAndWoodDoesNot) {
    const auto heading_after = [](const char* name) {
        Yard yard(kept_level(fmt::format("{{ box = [1.2, 1.2], at = [0, 20], material = '{}' }},", name)));
        yard.send({0, 18}, {0, 1}).run_until(EventKind::struck);
        return yard.ball().heading.y;
    };
    EXPECT_GT(heading_after("wood"), 0.99f);
    EXPECT_LT(heading_after("stone"), -0.99f);
}

TEST(ToppleMaterials, AFallShattersGlassAndBouncesRubber) {
    Yard yard(kept_level(R"({ box = [1, 1], at = [-3, 22], material = 'glass' },
                            { circle = 0.5, at = [0, 22], material = 'rubber' },
                            { box = [1, 1], at = [3, 22] },)" +
                         slab));
    ASSERT_TRUE(yard.run_until(EventKind::broke));
    EXPECT_EQ(yard.view().fragments.size(), 4U);
    yard.run(0.8f);
    EXPECT_EQ(yard.piece(0).standing, Standing::gone);
    EXPECT_GT(yard.piece(1).position.y, 17.5f);
    EXPECT_NEAR(yard.piece(2).position.y, 15.5, 0.02);
    EXPECT_TRUE(yard.run(2).view().fragments.empty());
}

TEST(ToppleMaterials, IceSlidesOffASlopeThatHoldsWood) {
    const auto stands = [](const char* name) {
        return unsteady_pieces(
                   kept_level(fmt::format(R"({{ box = [8, 0.5], at = [0, 15], angle = 10, fixed = true }},
            {{ box = [1, 1], at = [-0.131, 15.739], angle = 10, material = '{}' }},)",
                                          name)))
            .empty();
    };
    EXPECT_TRUE(stands("wood"));
    EXPECT_FALSE(stands("ice"));
}

TEST(ToppleMaterials, AnExplosivePushesAndSetsOffTheNext) {
    Yard yard(
        kept_level(R"({ box = [1, 1], on = [0, 15], count = 2, step = [1.8, 0], material = 'explosive' },
                            { box = [1, 1], on = [-1.5, 15], material = 'stone' },)" +
                   slab));
    yard.hit({0, 18}, {0, -1}).run(0.6f);
    EXPECT_EQ(yard.count(EventKind::blasted), 2);
    EXPECT_LT(yard.piece(2).position.x, -2);
}

TEST(ToppleMaterials, ABalloonLiftsItsLoadUntilItPops) {
    Yard yard(
        kept_level("{ name = 'up', circle = 1, at = [0, 29], material = 'balloon' }, { name = 'load', box = "
                   "[1, 1], at = [0, 25] },",
                   "{ type = 'rope', a = 'up', b = 'load', from = [0, 28], to = [0, 25.5] },"));
    EXPECT_NEAR(yard.run(3).piece(1).position.y, 25, 0.02);
    yard.hit({-3, 27.5f}, {2, 1}).run(4);
    EXPECT_EQ(yard.view().pieces_down(), 2);
}

RC_GTEST_PROP(ToppleFragments, FillTheBoxThatTheyCameFrom, (std::uint64_t seed)) {
    const Shape box{.size = {any_between(0.1f, 9), any_between(0.1f, 9)}};
    Random random(seed);
    float area = 0;
    for (const Triangle& each : cut_up(box, random)) {
        const float own = cross(each[1] - each[0], each[2] - each[0]) / 2;
        RC_ASSERT(own > 0);
        area += own;
    }
    RC_ASSERT(std::abs(area / (box.size.x * box.size.y) - 1) < 1e-4f);
}

TEST(ToppleJoints, ABallCutsARopeAndPassesARod) {
    for (const bool is_rope : {true, false}) {
        Yard yard(kept_level("{ name = 'load', box = [1, 1], at = [0, 16] },",
                             fmt::format("{{ type = '{}', b = 'load', from = [0, 28], to = [0, 16.5] }},",
                                         is_rope ? "rope" : "rod")));
        yard.send({-2, 20}, {1, 1}).run(0.4f);
        EXPECT_EQ(yard.view().links[0].whole, !is_rope);
    }
}

TEST(ToppleJoints, OneGivesWayPastItsStrength) {
    // The load weighs 1.5 kg x 6 m/s² = 9 N.
    for (const float strength : {8.5f, 9.5f}) {
        Yard yard(kept_level(
            "{ name = 'load', box = [1, 1], at = [0, 16] },",
            fmt::format("{{ type = 'weld', b = 'load', at = [0, 16], strength = {} }},", strength)));
        EXPECT_EQ(yard.run(1).view().links[0].whole, strength > 9);
    }
}

TEST(ToppleJoints, AMotorWithALimitShuttles) {
    Yard yard(kept_level("{ name = 'cart', box = [1, 1], at = [0, 16] },",
                         "{ type = 'slider', b = 'cart', at = [0, 16], motor = 3, limit = [-2, 4] },"));
    Vec2 span;
    for (int tick = 0; tick < ticks_in(8); ++tick) {
        const float x = yard.run(0).piece(0).position.x;
        span = {std::min(span.x, x), std::max(span.y, x)};
    }
    EXPECT_NEAR(span.x, -2, 0.1);
    EXPECT_NEAR(span.y, 4, 0.1);
}

TEST(ToppleBoss, ComesApartBoltByBoltBeforeItsCoreCanBeHarmed) {
    Yard yard(level_from(R"(boss = true
        pieces = [{ name = 'core', box = [2, 2], at = [0, 20], material = 'core' },
                  { name = 'arm', box = [3, 1], at = [5, 20], material = 'steel' }]
        joints = [{ type = 'weld', b = 'core', at = [0, 20], hits = 1 },
                  { type = 'weld', a = 'core', b = 'arm', at = [4, 20], hits = 2 }])"));
    yard.hit({0, 17}, {0, 1}).hit({5, 17}, {0, 1});
    EXPECT_EQ(yard.count(EventKind::shield_hit), 1);
    EXPECT_TRUE(yard.view().is_shielded());
    yard.hit({5, 17}, {0, 1});
    EXPECT_EQ(yard.count(EventKind::shield_fell), 1);
    EXPECT_TRUE(yard.hit({0, 17}, {0, 1}).run_until(EventKind::level_won));
}

TEST(ToppleLevel, IsWonByItsCoresOrByFourFifthsOfItsPieces) {
    const auto phase_after = [](const std::string& pieces) {
        return Yard(level_from("pieces = [" + pieces + slab + "]")).run(2).view().phase;
    };
    const std::string core = "{ box = [1, 1], on = [0, 15], material = 'core' },";
    EXPECT_EQ(phase_after(core + falling(3)), Phase::playing);
    EXPECT_EQ(phase_after(core + falling(4)), Phase::finale);
    EXPECT_EQ(phase_after("{ box = [1, 1], on = [0, 15], rows = 5 }," + falling(1, "core")), Phase::finale);
}

TEST(ToppleLevel, ShowsItsWinningFallBeforeItEnds) {
    Yard yard(level_from("pieces = [{ box = [1, 1], at = [5, 16], material = 'core' }]"));
    EXPECT_FALSE(yard.run(0.5f).view().winning_fall());
    EXPECT_EQ(yard.run(0.85f).view().winning_fall(), 0U);
    EXPECT_TRUE(yard.run_until(EventKind::level_won, 0.35f));
}

TEST(ToppleLevel, GivesEachMedalForItsOwnFeat) {
    const auto medals = [](const std::string& level, bool loses_ball) {
        Yard yard(level_from(level));
        if (loses_ball) yard.miss();
        EXPECT_TRUE(yard.run_until(EventKind::run_won, 15));
        return yard.view().results.at(0).medals;
    };
    const std::string fall = falling(2) + "{ box = [1, 1], at = [8, 13], material = 'core' },";
    EXPECT_EQ(medals("par = 3\npieces = [" + fall + "]", false), 0b111);
    EXPECT_EQ(medals("par = 3\npieces = [" + fall + "]", true), 0b110);
    EXPECT_EQ(medals("par = 4\npieces = [" + fall + "]", false), 0b101);
    EXPECT_EQ(medals("par = 3\npieces = [{ box = [1, 1], on = [0, 15] }," + slab + fall + "]", false), 0b011);
}

TEST(ToppleRun, EndsWithItsLastLifeUnlessAFallThenWinsTheLevel) {
    for (const bool core_falls : {false, true}) {
        Yard yard(level_from(fmt::format(
            "pieces = [{{ box = [1, 1], at = [8, 16], material = 'core', fixed = {} }}]", !core_falls)));
        yard.edit([](State& state) { state.view.lives = 1; }).miss();
        EXPECT_EQ(yard.view().lives, 0);
        EXPECT_EQ(yard.run(12).game.outcome(), core_falls ? Outcome::won : Outcome::lost);
    }
}

TEST(ToppleStall, EvenACoreWalledInSteelIsReached) {
    const Level vault = level_from(R"(pieces = [
        { box = [4, 0.5], at = [0, 18], count = 2, step = [0, 4], material = 'steel', fixed = true },
        { box = [0.5, 4], at = [2, 20], mirror = true, material = 'steel', fixed = true },
        { box = [1, 1], on = [0, 18.25], material = 'core' }])");
    Trial trial(vault, PilotKind::expert, 1);
    trial.play();
    EXPECT_TRUE(trial.won());
    EXPECT_GE(trial.view().longest_stall_ticks, tuning::spark_ticks);
    EXPECT_LE(trial.view().longest_stall_ticks, ticks_in(12));
}

TEST(ToppleTrial, NamesThePiecesThatFallByThemselves) {
    EXPECT_THAT(unsteady_pieces(kept_level(hut)), ::testing::IsEmpty());
    EXPECT_THAT(unsteady_pieces(kept_level(hut + "{ box = [1, 1], on = [2.2, 15] },")),
                ::testing::ElementsAre(2));
    // A belt may carry things about, but not off its end.
    const auto belt = [](const std::string& more) {
        return unsteady_pieces(
            kept_level("{ box = [8, 0.5], at = [0, 14.75], fixed = true, belt = 0.5 }, { box = [1, 0.6], on "
                       "= [0, 15] }," +
                       more));
    };
    EXPECT_THAT(belt(""), ::testing::ElementsAre(1));
    EXPECT_THAT(belt("{ box = [0.5, 2], on = [3, 15], fixed = true },"), ::testing::IsEmpty());
}

}  // namespace
}  // namespace carom::topple::testing
