// Floor friction and the cap on speed.

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

constexpr float tick = 1.0f / 60.0f;

BodyId capped_ball(Lab& lab, Vec2 position, float cap, Vec2 velocity = {}) {
    return lab.add(Circle{0.25f}, {.position = position, .velocity = velocity, .max_speed = cap});
}

/// Takes a step, and returns how fast the body went over it.
float stride_speed(Lab& lab, BodyId body) {
    const Vec2 before = lab.at(body).centre;
    lab.run(1);
    return length(lab.at(body).centre - before) / tick;
}

TEST(MaxSpeed, HoldsWhatIsGivenThroughTheApi) {
    Lab lab{0};
    const BodyId ball = capped_ball(lab, {}, 5, {30, 40});
    EXPECT_TRUE(is_near(lab.at(ball).velocity, {3, 4}, 1e-5f));
    must(lab.world.apply_impulse(ball, {70, -13}));
    EXPECT_LE(length(lab.at(ball).velocity), 5);
    const BodyState before = lab.at(ball);
    lab.edit(ball, [](BodyDef&) {});
    EXPECT_TRUE(is_identical(lab.at(ball), before));
}

TEST(MaxSpeed, HoldsInAFallAndOnASlope) {
    for (const bool slope : {false, true}) {
        Lab lab{10, slippery};
        if (slope) lab.wall({}, {200, 2}, 0.5f);
        const BodyId box = lab.add(
            Box{}, {.position = perpendicular(direction(0.5f)) * 1.5f, .angle = 0.5f, .max_speed = 2});
        EXPECT_LE(lab.peak(60, [&] { return length(lab.at(box).velocity); }), 2);
        for (int i = 0; i < 30; ++i) ASSERT_NEAR(stride_speed(lab, box), 2, 0.002) << slope;
    }
}

TEST(MaxSpeed, DoesNotSlowABodyThatSlidesAtItsCap) {
    Lab lab{10, slippery};
    lab.ground();
    const BodyId box = lab.add(Box{}, {.position = {0, 0.5f}, .velocity = {0.1f, 0}, .max_speed = 0.1f});
    lab.run(120);
    EXPECT_NEAR(lab.at(box).position.x, 0.2, 0.001);
}

TEST(MaxSpeed, HoldsForTheRestOfTheStepOfAnImpact) {
    for (const float gravity : {0.0f, 10.0f}) {
        Lab lab{gravity, {.friction = 0}};
        lab.wall({0, -1.25f}, {400, 2});
        lab.material = elastic;
        const BodyId ball = capped_ball(lab, {}, 12);
        lab.edit(ball, [](BodyDef& body) { body.shapes[0].material = slippery; });
        lab.run(5);
        // It arrives a quarter of the way through the step.
        lab.add(Box{{1, 0.4f}},
                {.type = BodyType::kinematic, .position = {-0.75f - 2.5f * tick, 0}, .velocity = {10, 0}});
        EXPECT_NEAR(stride_speed(lab, ball), 0.75 * 12, 0.02) << gravity;
        EXPECT_NEAR(stride_speed(lab, ball), 12, 0.01) << gravity;
    }
}

TEST(MaxSpeed, ABatThatIsFasterCarriesTheBallsAlong) {
    for (const float restitution : {0.0f, 0.5f, 1.0f}) {
        for (const float speed : {8.0f, 100.0f, 1000.0f}) {
            for (const int count : {1, 3}) {
                Lab lab{0, {.friction = 0, .restitution = restitution}};
                std::vector<BodyId> row{
                    lab.add(Segment{{0, -2}, {0, 2}}, {.type = BodyType::kinematic, .velocity = {speed, 0}})};
                for (int i = 0; i < count; ++i)
                    row.push_back(capped_ball(lab, {0.5f + 0.6f * static_cast<float>(i), 0}, 5));
                for (int step = 0; step < 30; ++step) {
                    lab.run(1);
                    for (int i = 1; i <= count; ++i) {
                        ASSERT_GT(lab.at(row[i]).position.x, lab.at(row[i - 1]).position.x + 0.1f)
                            << restitution << ' ' << speed << ' ' << count << ' ' << step;
                        ASSERT_LE(length(lab.at(row[i]).velocity), 5);
                    }
                }
            }
        }
    }
}

TEST(MaxSpeed, ASwungBatDoesNotPassThrough) {
    for (const float restitution : {0.0f, 1.0f}) {
        Lab lab{0, {.restitution = restitution}};
        const BodyId bat =
            lab.add(Segment{{}, {20, 0}}, {.type = BodyType::kinematic, .angular_velocity = 12});
        const BodyId ball = capped_ball(lab, {2, 0.6f}, 5);
        for (int step = 0; step < 10; ++step) {
            lab.run(1);
            ASSERT_GT(lab.at(bat).to_local(lab.at(ball).position).y, 0.2f) << restitution << ' ' << step;
        }
    }
}

TEST(MaxSpeed, ALooseStrikerIsSlowedToTheCap) {
    for (const float restitution : {0.0f, 1.0f}) {
        Lab lab{0, {.friction = 0, .restitution = restitution}};
        const BodyId striker = lab.ball({-1, 0}, 0.25f, {20, 0});
        lab.weigh(striker, 100);
        const BodyId ball = capped_ball(lab, {}, 5);
        for (int step = 0; step < 20; ++step) {
            ASSERT_LE(stride_speed(lab, ball), 5.025) << restitution << ' ' << step;
            ASSERT_GT(lab.at(ball).position.x - lab.at(striker).position.x, 0.4f);
        }
        EXPECT_NEAR(lab.at(ball).velocity.x, 5, 0.025);
    }
}

TEST(MaxSpeed, HoldsAPendulum) {
    Lab lab;
    const BodyId bob = capped_ball(lab, {3, 0}, 2);
    const JointId rod = lab.join(Rod{3}, {}, bob, {}, {3, 0});
    for (int step = 0; step < 240; ++step) ASSERT_LE(stride_speed(lab, bob), 2.01);
    EXPECT_NEAR(lab.opening(rod), 3, 0.003);
}

TEST(FloorFriction, StopsDeadInTheDistanceOfTheFormula) {
    for (const float speed : {0.05f, 1.0f, 7.3f}) {
        for (const float friction : {2.0f, 45.0f}) {
            Lab lab{0, {}, true};
            const Vec2 way = direction(0.7f);
            const BodyId puck = lab.add(Circle{}, {.velocity = way * speed, .floor_friction = friction});
            for (int step = 1; step <= 260; ++step) {
                lab.run(1);
                const float left = std::fmax(speed - friction * tick * static_cast<float>(step), 0.0f);
                ASSERT_TRUE(is_near(lab.at(puck).velocity, way * left, left > 0 ? 1e-4f : 1e-5f));
            }
            const float distance = speed * speed / (2 * friction);
            EXPECT_TRUE(is_near(lab.at(puck).position, way * distance, 1e-4f * distance));
            EXPECT_FALSE(lab.at(puck).awake);
        }
    }
}

TEST(FloorFriction, StopsTheSpinOfADisc) {
    Lab lab{0};
    const BodyId disc = lab.add(Circle{0.5f}, {.angular_velocity = -10, .floor_friction = 3});
    lab.run(90);
    EXPECT_EQ(lab.at(disc).angular_velocity, 0);
    EXPECT_NEAR(lab.at(disc).angle, -100 / (2 * (4 * 3 / (3 * 0.5))), 1e-3);
}

TEST(FloorFriction, HoldsAgainstASmallerForceAndYieldsToALarger) {
    Lab lab{3, {}, true};
    const BodyId held = lab.add(Box{}, {.floor_friction = 3.1f});
    const BodyId sliding = lab.add(Box{}, {.position = {5, 0}, .floor_friction = 2});
    lab.run(60);
    EXPECT_EQ(lab.at(held).position, Vec2{});
    EXPECT_FALSE(lab.at(held).awake);
    EXPECT_TRUE(is_near(lab.at(sliding).position, {5, -0.5f}, 1e-4f));
}

TEST(FloorFriction, TurnsWithTheBodyAtAnImpact) {
    for (const bool wall : {false, true}) {
        Lab lab{0, elastic, true};
        const BodyId first = lab.add(Circle{0.25f}, {.velocity = {6, 0}, .floor_friction = 9});
        const BodyId second = lab.add(Circle{0.25f}, {.type = wall ? BodyType::fixed : BodyType::dynamic,
                                                      .position = {1.21f, 0},
                                                      .floor_friction = 9});
        lab.run(60);
        // The 2 m that the first would have gone are shared out, 0.71 m before the impact.
        EXPECT_NEAR(lab.at(first).position.x, wall ? 0.71 - 1.29 : 0.71, 1e-3);
        EXPECT_NEAR(lab.at(second).position.x, wall ? 1.21 : 1.21 + 1.29, 1e-3);
    }
}

TEST(FloorFriction, BodiesThatCollideAndStickStopTogether) {
    Lab lab{0, {}, true};
    const BodyId first = lab.add(Box{}, {.velocity = {6, 0}, .floor_friction = 2});
    const BodyId second = lab.add(Box{}, {.position = {2, 0}, .floor_friction = 2});
    lab.run(150);
    // They meet at sqrt(32) m/s, and go on at half that.
    EXPECT_NEAR(lab.at(first).position.x, 1 + 2, 0.01);
    EXPECT_NEAR(lab.at(second).position.x, 2 + 2, 0.01);
    EXPECT_EQ(lab.awake(), 0);
}

TEST(FloorFriction, ARowResistsWithTheFrictionOfAllItsBodies) {
    for (const bool welded : {false, true}) {
        for (const float force : {7.0f, 12.0f}) {
            Lab lab{0};
            std::vector<BodyId> row;
            for (const float x : {0.0f, 1.0f, 2.0f, 3.0f}) {
                row.push_back(lab.add(Box{}, {.position = {x, 0}, .floor_friction = 2}));
                if (welded && x > 0) lab.join(Weld{}, row[row.size() - 2], row.back(), {x - 0.5f, 0});
            }
            const auto push = [&] {
                for (int step = 0; step < 60; ++step) {
                    must(lab.world.apply_force(row[0], {force, 0}));
                    lab.run(1);
                }
                return lab.at(row[3]);
            };
            const BodyState early = push();
            const BodyState late = push();
            EXPECT_NEAR(late.velocity.x - early.velocity.x, force > 8 ? 1 : 0, 0.005) << welded;
            if (force < 8) {
                EXPECT_NEAR(late.position.x, 3, 0.002) << welded;
                EXPECT_NEAR(late.position.x, early.position.x, 1e-5) << welded;
            }
        }
    }
}

}  // namespace
}  // namespace carom::testing
