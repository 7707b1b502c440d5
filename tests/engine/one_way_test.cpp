#include "engine/lab.hpp"

namespace carom::testing {
namespace {

/// With its top through the body's origin.
BodyId add_platform(Lab& lab, float thickness, BodyDef body = {.type = BodyType::fixed}) {
    body.shapes = {{.geometry = thickness > 0 ? Geometry{Box{{8, thickness}}} : Segment{{-4, 0}, {4, 0}},
                    .offset = {0, -0.5f * thickness},
                    .material = lab.material,
                    .one_way = Vec2{0, 2}}};
    return must(lab.world.create(body));
}

std::size_t reports_in(Lab& lab, int steps) {
    std::size_t count = 0;
    for (int i = 0; i < steps; ++i) {
        lab.run(1);
        count += lab.world.events().size() + lab.world.impacts().size();
    }
    return count;
}

TEST(OneWay, PassesFromBelowAndHoldsFromAbove) {
    for (const float speed : {1.0f, 3.0f, 10.0f, 33.0f, 100.0f, 1000.0f}) {
        for (const float thickness : {0.0f, 0.5f}) {
            for (const float angle : {0.0f, 2.0f}) {
                for (const Material& material : {slippery, elastic}) {
                    for (const Geometry& geometry : {Geometry{Circle{0.1f}}, Geometry{Box{{0.2f, 0.2f}}}}) {
                        SCOPED_TRACE(::testing::Message() << speed << ' ' << thickness << ' ' << angle << ' '
                                                          << material.restitution << ' ' << geometry.index());
                        Lab lab(0, material);
                        add_platform(lab, thickness, {.type = BodyType::fixed, .angle = angle});
                        const Vec2 up = perpendicular(direction(angle));
                        const BodyId body =
                            lab.add(geometry, {.position = -up, .angle = angle, .velocity = up * speed});
                        const int steps = 2 + static_cast<int>(90 / speed);
                        EXPECT_EQ(reports_in(lab, steps), 0U);
                        EXPECT_EQ(lab.at(body).velocity, up * speed);
                        must(lab.world.set_velocity(body, -up * speed, 0));
                        lab.run(steps);
                        EXPECT_GT(dot(lab.at(body).position, up), 0.097f);
                        EXPECT_NEAR(dot(lab.at(body).velocity, up), material.restitution * speed,
                                    0.005f * speed);
                    }
                }
            }
        }
    }
}

TEST(OneWay, HoldsWhatSpins) {
    for (const Geometry& geometry : solid_shapes(0.3f)) {
        for (const float speed : {5.0f, 300.0f}) {
            Lab lab(10, slippery);
            add_platform(lab, 0);
            const BodyId body =
                lab.add(geometry,
                        {.position = {0, 1}, .angle = 0.4f, .velocity = {0, -speed}, .angular_velocity = 60});
            EXPECT_LT(lab.peak(90, [&] { return -lab.at(body).position.y; }), 0);
        }
    }
}

TEST(OneWay, JumpLandsOnlyIfItClears) {
    for (const float thickness : {0.0f, 0.5f}) {
        for (const float feet_at_apex : {-0.7f, -0.3f, -0.03f, 0.01f, 1.0f}) {
            Lab lab(10, {}, true);
            add_platform(lab, thickness);
            const BodyId box = lab.box({0, -2}, {1, 1}, {0, std::sqrt(20 * (2.5f + feet_at_apex))});
            EXPECT_LT(lab.peak(150, [&] { return lab.at(box).position.y - 0.5f; }), feet_at_apex + 0.001f);
            if (feet_at_apex < 0) {
                EXPECT_LT(lab.at(box).position.y, -2);
            } else {
                EXPECT_NEAR(lab.at(box).position.y, 0.5f, 0.005f);
                EXPECT_FALSE(lab.at(box).awake);
            }
        }
    }
}

TEST(OneWay, CatchesWhatComesBackInTheSameStep) {
    Lab lab(0, elastic);
    add_platform(lab, 0.2f);
    lab.line({-4, 1}, {4, 1});
    const BodyId ball = lab.ball({0, -1}, 0.1f, {0, 600});
    EXPECT_LT(lab.peak(5, [&] { return std::abs(lab.at(ball).position.y - 0.5f); }), 0.401);
    EXPECT_NEAR(length(lab.at(ball).velocity), 600, 0.1f);
}

TEST(OneWay, PassesFromTheSide) {
    for (const Geometry& geometry : {Geometry{Circle{}}, Geometry{Box{}}}) {
        for (const float height : {-0.25f, 0.2f}) {
            for (const float speed : {5.0f, 1000.0f}) {
                Lab lab(0);
                add_platform(lab, 0.5f);
                const BodyId body = lab.add(geometry, {.position = {-5, height}, .velocity = {speed, 0}});
                EXPECT_EQ(reports_in(lab, 130), 0U);
                EXPECT_NEAR(lab.at(body).position.x, speed * 130 / 60 - 5, 0.01f);
            }
        }
    }
}

TEST(OneWay, SkimmingItsUndersideCostsNoTime) {
    for (const float depth : {0.0f, 1e-4f, 0.005f}) {
        Lab lab(0, elastic);
        add_platform(lab, 0.5f);
        const BodyId ball = lab.ball({-3.9f, -0.52f + depth}, 0.02f, {450, 0.01f});
        EXPECT_EQ(reports_in(lab, 1), 0U);
        EXPECT_NEAR(lab.at(ball).position.x, 3.6f, 1e-4f);
    }
}

TEST(OneWay, LiftCarriesUpAndPassesGoingDown) {
    Lab lab;
    lab.ground();
    const BodyId box = lab.box({0, 0.5f}, {1, 1});
    const BodyId lift =
        add_platform(lab, 0.2f, {.type = BodyType::kinematic, .position = {0, 2}, .velocity = {0, -3}});
    lab.run(60);
    EXPECT_TRUE(is_near(lab.at(box).position, {0, 0.5f}, 0.005f));
    must(lab.world.set_velocity(lift, {0, 3}, 0));
    lab.run(60);
    EXPECT_TRUE(is_near(lab.at(box).position, {0, 2.5f}, 0.01f));
}

TEST(OneWay, CompoundBodyDoesNotHangByItsHead) {
    for (const float thickness : {0.0f, 0.2f}) {
        for (const float feet_at_apex : {-0.5f, 0.3f}) {
            Lab lab;
            add_platform(lab, thickness);
            const BodyId figure = must(lab.world.create(
                BodyDef{.position = {0, -3},
                        .velocity = {0, std::sqrt(20 * (3 + feet_at_apex))},
                        .shapes = {{Box{{0.6f, 1}}, {0, 0.5f}}, {Box{{1, 0.4f}}, {0, 1.2f}}}}));
            lab.run(120);
            if (feet_at_apex < 0) {
                EXPECT_LT(lab.at(figure).position.y, -3);
            } else {
                EXPECT_NEAR(lab.at(figure).position.y, 0, 0.005f);
            }
        }
    }
}

TEST(OneWay, TilesAreOneFloorAndSurviveEdits) {
    Lab lab(10, slippery);
    const BodyId first = add_platform(lab, 0.5f);
    const BodyId second = add_platform(lab, 0.5f, {.type = BodyType::fixed, .position = {8, 0}});
    const BodyId box = lab.box({2, 0.5f}, {1, 1}, {4, 0});
    for (int i = 0; i < 60; ++i) {
        lab.edit(first, [](BodyDef& /*unchanged*/) {});
        lab.run(1);
    }
    EXPECT_TRUE(is_near(lab.at(box).position, {6, 0.5f}, 0.005f));
    lab.edit(second, [](BodyDef& body) { body.shapes[0].one_way = Vec2{0, -1}; });
    lab.run(30);
    EXPECT_LT(lab.at(box).position.y, -0.7f);
}

TEST(OneWay, BodyThatIsPutPartlyThroughDrops) {
    Lab lab(10, {}, true);
    add_platform(lab, 0.5f);
    const BodyId box = lab.box({0, 0.5f}, {1, 1});
    lab.run(60);
    must(lab.world.set_transform(box, {0, 0.45f}, 0));
    lab.run(60);
    EXPECT_LT(lab.at(box).position.y, -4);
}

}  // namespace
}  // namespace carom::testing
