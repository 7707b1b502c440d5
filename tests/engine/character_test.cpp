#include "support/property.hpp"

#include <carom/character.hpp>

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

/// The character stands this far off whatever it touches.
constexpr float skin = 0.006f;

struct Walker : Lab {
    Character hero;

    explicit Walker(Vec2 start = {0, skin}) { hero = must(create_character(world, {}, start)); }

    void walk(float speed, int steps) {
        for (int i = 0; i < steps; ++i) {
            hero.velocity.x = speed;
            must(move_character(world, hero));
            run(1);
        }
    }
    /// A slope that rises to the right from (1, 0).
    void ramp(float angle) { line({1, 0}, Vec2{1, 0} + direction(angle) * 50); }
    BodyId platform(Vec2 position, Vec2 velocity, ShapeDef shape = {}) {
        shape.geometry = Box{{4, 0.2f}};
        return must(world.create(BodyDef{.type = BodyType::kinematic,
                                         .position = position - Vec2{0, 0.1f},
                                         .velocity = velocity,
                                         .shapes = {shape}}));
    }
};

TEST(Character, WalksOverSeamsAtItsSpeedAndJumpsAsHighAsItShould) {
    Walker lab;
    for (int tile = -2; tile < 30; ++tile) lab.wall({0.5f * static_cast<float>(tile), -0.25f}, {0.5f, 0.5f});
    lab.walk(0, 1);
    lab.walk(3, 120);
    EXPECT_NEAR(lab.hero.position.x, 6, 1e-3f);
    lab.hero.velocity.y = 5;
    lab.walk(0, 30);
    EXPECT_NEAR(lab.hero.position.y - skin, 1.25f, 1e-3f);
    EXPECT_FALSE(lab.hero.ground);
    lab.walk(0, 31);
    EXPECT_TRUE(lab.hero.ground);
}

TEST(Character, ClimbsAGentleSlopeStandsOnItAndKeepsToItGoingDown) {
    Walker lab;
    lab.ground();
    lab.ramp(0.7f);
    lab.walk(3, 60);
    const Vec2 before = lab.hero.position;
    lab.walk(3, 60);
    EXPECT_NEAR(length(lab.hero.position - before - direction(0.7f) * 3), 0, 0.005f);
    const Vec2 halt = lab.hero.position;
    lab.walk(0, 120);
    EXPECT_NEAR(length(lab.hero.position - halt), 0, 1e-3f);
    for (int i = 0; i < 90; ++i) {
        lab.walk(-8, 1);
        ASSERT_TRUE(lab.hero.ground) << i;
    }
    EXPECT_NEAR(lab.hero.position.y, skin, 1e-3f);
}

TEST(Character, NeitherClimbsNorStandsOnASteepSlope) {
    Walker lab;
    lab.ground();
    lab.ramp(1.1f);
    lab.walk(5, 120);
    EXPECT_LT(lab.hero.position.y, 0.02f);
    lab.hero.position = {2, 5};
    lab.hero.ground.reset();
    lab.walk(5, 180);
    EXPECT_LT(lab.hero.position.y, 0.02f);
}

TEST(Character, TakesStepsUpToItsHeightAtAnySpeed) {
    for (const float speed : {0.2f, 2.0f, 20.0f}) {
        for (const float height : {0.05f, 0.3f, 0.33f}) {
            Walker lab;
            lab.ground();
            lab.wall({51, 0.5f * height}, {100, height});
            lab.walk(speed, static_cast<int>(120 / speed));
            EXPECT_NEAR(lab.hero.position.y - skin, height > 0.3f ? 0 : height, 1e-3f) << speed;
            EXPECT_NEAR(lab.hero.position.x, height > 0.3f ? 0.7f - skin : 2, 0.02f)
                << speed << " " << height;
        }
    }
}

TEST(Character, RidesPlatformsAndConveyorsAndJumpsWithThem) {
    for (const Vec2 velocity : {Vec2{3, 0}, Vec2{0, 4}, Vec2{-2, -4}}) {
        Walker lab;
        const BodyId lift = lab.platform({}, velocity);
        lab.hero.carried = velocity;
        lab.walk(0, 20);
        const float seat = lab.hero.position.x - lab.at(lift).position.x;
        lab.hero.velocity.y = 4;
        lab.walk(0, 20);
        EXPECT_FALSE(lab.hero.ground);
        lab.walk(0, 100);
        ASSERT_TRUE(lab.hero.ground);
        EXPECT_NEAR(lab.hero.position.x - lab.at(lift).position.x, seat, 0.06f);
    }
    Walker lab;
    lab.platform({}, {}, {.surface_speed = 1.5f});
    lab.walk(0, 61);
    EXPECT_NEAR(lab.hero.position.x, 1.5f, 1e-3f);
}

TEST(Character, JumpsUpThroughAOneWayPlatformAndDropsBack) {
    for (const auto& [jump, height] : {std::pair{7.0f, 2.0f}, {6.0f, 0.0f}}) {
        Walker lab;
        lab.ground();
        lab.platform({0, 2}, {}, {.one_way = Vec2{0, 1}});
        lab.hero.velocity.y = jump;
        lab.walk(0, 120);
        EXPECT_NEAR(lab.hero.position.y - skin, height, 1e-3f);
        lab.hero.drops_through = true;
        lab.walk(0, 90);
        EXPECT_NEAR(lab.hero.position.y, skin, 1e-3f);
    }
    Walker falling({0, 3});
    const BodyId lift = falling.platform({}, {0, 6}, {.one_way = Vec2{0, 1}});
    falling.walk(0, 60);
    EXPECT_NEAR(falling.hero.position.y, falling.at(lift).position.y, 0.02f);
}

TEST(Character, PushesWhatItHasTheStrengthForAndWeighsOnWhatItStandsOn) {
    // Friction holds a crate with 6 N a kilogram, and the character has 20 N.
    for (const float mass : {3.0f, 3.6f}) {
        Walker lab;
        lab.ground();
        const BodyId crate = lab.box({1, 0.5f}, {1, 1});
        lab.weigh(crate, mass);
        lab.walk(1, 240);
        EXPECT_EQ(lab.at(crate).position.x > 3, mass < 3.3f);
        EXPECT_EQ(lab.at(crate).position.x < 1.1f, mass > 3.3f);
        EXPECT_NEAR(lab.at(crate).position.x - lab.hero.position.x, 0.8f, 0.03f);
    }
    Walker lab;
    const BodyId scale = lab.box({0, -0.5f}, {1, 1});
    const JointId hanger = lab.join(Weld{}, {}, scale, {0, -0.5f});
    lab.walk(0, 10);
    EXPECT_NEAR(lab.world.state(hanger)->force.y, 20, 0.01f);
}

TEST(Character, IsPushedByAMovingWallAndStopsAThrownBall) {
    Walker lab;
    lab.ground();
    lab.add(Box{{1, 3}}, {.type = BodyType::kinematic, .position = {-1, 1.5f}, .velocity = {2, 0}});
    lab.walk(0, 60);
    EXPECT_NEAR(lab.hero.position.x, 1.8f, 0.04f);
    const BodyId ball = lab.ball({4, 1}, 0.1f, {-100, 0});
    lab.walk(0, 3);
    EXPECT_GT(lab.at(ball).position.x, lab.hero.position.x);
    lab.hero.velocity.y = NAN;
    EXPECT_EQ(move_character(lab.world, lab.hero).error().field, "velocity");
}

RC_GTEST_PROP(Character, NeverEntersRoughGround, ()) {
    Outline cave{{{11, 30}, {11, -9}, {-11, -9}, {-11, 30}, {-10, 30}}};
    for (int x = -10; x <= 10; ++x) cave.corners.push_back({static_cast<float>(x), any_between(-2, 0)});
    cave.corners.push_back({10, 30});
    Walker lab({0, 1});
    const ShapeId rock{lab.add(cave, {.type = BodyType::fixed})};
    for (int turn = 0; turn < 8; ++turn) {
        if (lab.hero.ground) lab.hero.velocity.y = any_between(-5, 8);
        const float speed = any_between(-30, 30);
        for (int i = 0; i < 20; ++i) {
            lab.walk(speed, 1);
            RC_ASSERT(must(lab.world.closest_points(rock, {lab.hero.body})).distance > 0);
        }
    }
    lab.walk(0, 200);
    RC_ASSERT(lab.hero.ground.has_value());
}

}  // namespace
}  // namespace carom::testing
