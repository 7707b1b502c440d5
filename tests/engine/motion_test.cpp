// Free bodies, friction and rolling, against textbook answers.

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

TEST(Motion, ForceAndTorqueActForOneStep) {
    Lab lab{0};
    const BodyId body = lab.add(Circle{1}, {.mass = 2, .inertia = 4});
    for (int i = 0; i < 60; ++i) {
        must(lab.world.apply_force(body, {6, 0}));
        must(lab.world.apply_torque(body, 8));
        lab.run(1);
    }
    EXPECT_NEAR(lab.at(body).position.x, 1.5, 1e-5);
    EXPECT_NEAR(lab.at(body).angle, 1, 1e-5);
    lab.run(60);
    EXPECT_NEAR(lab.at(body).velocity.x, 3, 1e-5);
    EXPECT_NEAR(lab.at(body).angular_velocity, 2, 1e-5);
}

TEST(Motion, ImpulseOffCentreSpins) {
    Lab lab{0};
    const BodyId body = lab.add(Circle{1}, {.position = {5, 5}, .mass = 2, .inertia = 4});
    must(lab.world.apply_impulse(body, {0, 6}, Vec2{7, 5}));
    EXPECT_EQ(lab.at(body).velocity, (Vec2{0, 3}));
    EXPECT_EQ(lab.at(body).angular_velocity, 3);
}

TEST(Motion, DragDecaysExponentiallyToTerminalSpeed) {
    Lab lab;
    const BodyId body =
        lab.add(Circle{1}, {.velocity = {8, 0}, .angular_velocity = 5, .linear_drag = 2, .angular_drag = 1});
    lab.run(60);
    EXPECT_NEAR(lab.at(body).velocity.x, 8 * std::exp(-2), 1e-4);
    EXPECT_NEAR(lab.at(body).angular_velocity, 5 * std::exp(-1), 1e-4);
    lab.run(600);
    EXPECT_NEAR(lab.at(body).velocity.y, -5, 1e-3);
}

TEST(Motion, BodyTurnsAboutItsCentreOfMassAndCountsWholeTurns) {
    Lab lab{0};
    const BodyId body =
        must(lab.world.create(BodyDef{.angular_velocity = 7 * pi, .shapes = {{Circle{0.5f}, {1, 0}}}}));
    lab.run(60);
    EXPECT_TRUE(is_near(lab.at(body).centre, {1, 0}, 1e-6f));
    EXPECT_TRUE(is_near(lab.at(body).position, {2, 0}, 1e-4f));
    EXPECT_NEAR(lab.at(body).angle, 7 * pi, 1e-4);
}

TEST(Motion, GravityScalesAndKinematicBodiesIgnoreIt) {
    Lab lab;
    const BodyId balloon = lab.add(Circle{1}, {.gravity_scale = -0.2f});
    const BodyId lift =
        lab.add(Circle{1}, {.type = BodyType::kinematic, .position = {9, 0}, .velocity = {1, 2}});
    lab.run(60);
    EXPECT_TRUE(is_near(lab.at(balloon).position, {0, 1}, 1e-5f));
    EXPECT_TRUE(is_near(lab.at(lift).position, {10, 2}, 1e-4f));
}

TEST(Motion, ZeroRestitutionFrictionAndDragMeanZero) {
    Lab lab{10, {.friction = 0, .restitution = 0}};
    lab.ground();
    const BodyId box = lab.add(Box{}, {.position = {0, 3}, .velocity = {4, 0}, .linear_drag = 0});
    lab.run(44);
    EXPECT_LT(lab.peak(120, [&] { return lab.at(box).position.y; }), 0.501);
    EXPECT_NEAR(lab.at(box).velocity.x, 4, 1e-4);
}

TEST(Friction, BoxSlidesTheTextbookDistance) {
    for (const float friction : {0.1f, 0.4f, 0.9f}) {
        Lab lab{10, {.friction = friction}};
        lab.ground();
        const BodyId box = lab.box({0, 0.25f}, {2, 0.5f}, {5, 0});
        lab.run(400);
        EXPECT_NEAR(lab.at(box).position.x * 20 * friction / 25, 1, 0.005) << friction;
    }
}

TEST(Friction, StaticFrictionHoldsWhatSlidingFrictionCannot) {
    for (const float push : {0.0f, 1.0f}) {
        Lab lab{10, {.friction = 0.2f, .static_friction = 0.6f}};
        const Vec2 down = direction(-0.45f);
        lab.wall({}, {100, 1}, -0.45f);
        const BodyId box =
            lab.add(Box{{1, 0.5f}},
                    {.position = perpendicular(down) * 0.75f, .angle = -0.45f, .velocity = down * push});
        lab.run(120);
        const float expected = push == 0 ? 0 : push + 20 * (-down.y - 0.2f * down.x);
        EXPECT_NEAR(dot(lab.at(box).velocity, down), expected, 0.01);
    }
}

TEST(Friction, ConveyorCarriesItsLoad) {
    Lab lab;
    lab.add(Box{{100, 1}}, {.type = BodyType::kinematic, .position = {0, -0.5f}, .velocity = {2, 0}});
    const BodyId box = lab.box({0, 0.5f}, {1, 1});
    lab.run(60);
    EXPECT_NEAR(lab.at(box).velocity.x, 2, 1e-3);
}

TEST(Rolling, SkiddingDiscRollsOnAtTwoThirdsOfItsSpeed) {
    for (const float radius : {0.02f, 0.5f, 5.0f}) {
        Lab lab{10, {}, true};
        lab.ground();
        const BodyId ball = lab.ball({0, radius}, radius, {3, 0});
        lab.run(1200);
        EXPECT_NEAR(lab.at(ball).velocity.x, 2, 0.002) << radius;
    }
}

TEST(Rolling, ResistanceStopsABallWhichThenSleeps) {
    Lab lab{10, {.rolling_resistance = 0.06f}, true};
    lab.ground();
    const BodyId ball =
        lab.add(Circle{0.5f}, {.position = {0, 0.5f}, .velocity = {2, 0}, .angular_velocity = -4});
    lab.run(360);
    // A disc slows by two thirds of the coefficient times g.
    EXPECT_NEAR(lab.at(ball).position.x, 5, 0.02);
    EXPECT_FALSE(lab.at(ball).awake);
}

// A corner of the box meets that of a tile exactly, at some speeds.
TEST(SlowSeams, SmallBoxTripsOnNoTileWhateverItsSpeed) {
    const Vec2 along = direction(-0.3f);
    const Vec2 up = perpendicular(along);
    Lab slope{10, slippery};
    for (int tile = -3; tile < 150; ++tile)
        slope.wall(along * (0.07f * static_cast<float>(tile)) - up * 0.05f, {0.07f, 0.1f}, -0.3f);
    for (int run = 0; run < 60; ++run) {
        Lab lab = slope;
        const float speed = 4 - 0.01f * static_cast<float>(run);
        const BodyId box =
            lab.add(Box{{0.1f, 0.1f}}, {.position = up * 0.05f, .angle = -0.3f, .velocity = along * speed});
        lab.run(90);
        EXPECT_TRUE(is_near(lab.at(box).velocity, along * (speed - 15 * along.y), 0.01f)) << speed;
    }
}

TEST(Seams, NoShapeTripsOnTilesOrSegmentsAtAnySizeOrSlope) {
    for (const float size : {0.1f, 1.0f}) {
        for (const float slope : {0.0f, -0.3f}) {
            for (int kind = 0; kind < 6; ++kind) {
                Lab lab{10, slippery};
                const Vec2 along = direction(slope);
                const Vec2 up = perpendicular(along);
                for (float x = -2 * size; x < 14; x += 0.7f * size) {
                    if (kind < 3) {
                        lab.wall(along * (x + 0.35f * size) - up * (0.5f * size), {0.7f * size, size}, slope);
                    } else {
                        lab.line(along * x, along * (x + 0.7f * size));
                    }
                }
                const std::vector<Geometry> shapes{Circle{size / 2}, Box{{size, size}},
                                                   Capsule{{-size, 0}, {size, 0}, size / 2}};
                const BodyId body =
                    lab.add(shapes[kind % 3],
                            {.position = up * (0.5f * size), .angle = slope, .velocity = along * 4});
                lab.run(90);
                EXPECT_TRUE(is_near(lab.at(body).velocity, along * (4 - 15 * along.y), 0.01f))
                    << size << ' ' << slope << ' ' << kind;
            }
        }
    }
}

TEST(Seams, LoadedSledCrossesTilesButStopsAtARealStep) {
    Lab lab{10, slippery};
    for (int i = -1; i < 12; ++i) lab.wall({static_cast<float>(i), i < 10 ? -0.5f : -0.45f}, {1, 1});
    lab.material.friction = 1;
    const BodyId sled = lab.box({0, 0.25f}, {2, 0.5f}, {1, 0});
    lab.weigh(lab.box({0, 0.75f}, {0.5f, 0.5f}, {1, 0}), 200);
    lab.run(480);
    EXPECT_NEAR(lab.at(sled).velocity.x, 1, 0.01);
    EXPECT_NEAR(lab.peak(35, [&] { return lab.at(sled).position.x; }), 8.5, 0.02);
}

TEST(Seams, BallRunsUpARampThatStartsFlushWithTheFloor) {
    Lab lab{10, slippery};
    lab.ground();
    lab.add(Polygon{{{2, 0}, {22, 0}, {22, 4}}}, {.type = BodyType::fixed});
    const BodyId ball = lab.ball({0, 0.5f}, 0.5f, {5, 0});
    // It keeps the part of its velocity that lies along the ramp.
    EXPECT_NEAR(lab.peak(240, [&] { return lab.at(ball).position.y; }), 0.5 + 1.25 / 1.04, 0.01);
}

}  // namespace
}  // namespace carom::testing
