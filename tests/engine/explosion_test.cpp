#include "engine/lab.hpp"

namespace carom::testing {
namespace {

Vec2 momentum_of(const Lab& lab, BodyId body) {
    return lab.at(body).velocity * lab.at(body).mass;
}

TEST(Explosion, PushesByWidthAndFadesOverItsFalloff) {
    Lab lab{0};
    const BodyId disc = lab.ball({1.2f, 1.6f}, 0.5f);
    const BodyId box = lab.box({-2, 0}, {1, 3});
    const BodyId capsule = lab.add(Capsule{{-1, 0}, {1, 0}, 0.25f}, {.position = {0, -4.25f}});
    const BodyId far = lab.ball({4, 4}, 0.5f);
    must(lab.world.explode({.radius = 3, .falloff = 2, .impulse_per_metre = 10}));
    EXPECT_TRUE(is_near(momentum_of(lab, disc), {6, 8}, 1e-4f));
    EXPECT_TRUE(is_near(momentum_of(lab, box), {-30, 0}, 1e-4f));
    EXPECT_TRUE(is_near(momentum_of(lab, capsule), {0, -12.5f}, 1e-4f));
    EXPECT_EQ(momentum_of(lab, far), Vec2{});
    EXPECT_NEAR(lab.angular_momentum(), 0, 1e-4);
}

TEST(Explosion, SpinsAPlankThatItLiftsByOneEnd) {
    for (const float strength : {2.0f, -2.0f}) {
        Lab lab{0};
        const BodyId plank = lab.add(Box{{0.2f, 4}}, {.position = {0, 1}, .angle = pi / 2});
        must(lab.world.explode({.centre = {1.5f, 0}, .impulse_per_metre = strength}));
        EXPECT_TRUE(is_near(momentum_of(lab, plank), {0, 4 * strength}, 1e-4f));
        EXPECT_NEAR(lab.at(plank).angular_velocity * lab.at(plank).inertia, 1.5 * 4 * strength, 1e-4);
    }
}

TEST(Explosion, CountsThePiecesOfAnOutlineOnce) {
    Lab lab{0};
    const BodyId cup =
        lab.add(Outline{{{1, -1}, {4, -1}, {4, 1}, {3, 1}, {3, 0.5f}, {2, 0.5f}, {2, 1}, {1, 1}}}, {});
    must(lab.world.explode({.radius = 5}));
    EXPECT_TRUE(is_near(momentum_of(lab, cup), {2, 0}, 1e-5f));
}

TEST(Explosion, FromInsidePushesTowardTheCentroidAndFromThereNotAtAll) {
    for (const Geometry& shape : solid_shapes(1)) {
        Lab lab{0};
        const BodyId body = lab.add(shape, {.position = {3, 2}});
        must(lab.world.explode({.centre = {3, 2}}));
        EXPECT_EQ(lab.at(body).velocity, Vec2{});
        must(lab.world.explode({.centre = {3, 1.9f}}));
        EXPECT_TRUE(is_near(normalized(lab.at(body).velocity), {0, 1}, 1e-4f));
    }
}

TEST(Explosion, WakesWhatItPushesAndPassesOverTheRest) {
    Lab lab{0, {}, true};
    const BodyId pushed = lab.ball({2, 0}, 0.5f);
    must(lab.world.create(BodyDef{.position = {-2, 0}, .shapes = {{.filter = {.category = 2}}}}));
    must(lab.world.create(BodyDef{.position = {0, 2}, .shapes = {{.sensor = true}}}));
    lab.add(Circle{}, {.type = BodyType::kinematic, .position = {0, -2}});
    lab.run(40);
    ASSERT_EQ(lab.awake(), 0);
    must(lab.world.explode({.radius = 5, .mask = 1}));
    lab.run(1);
    EXPECT_EQ(lab.awake(), 1);
    EXPECT_GT(lab.at(pushed).position.x, 2);
}

TEST(Explosion, IsRefusedWithABadField) {
    World world;
    EXPECT_EQ(world.explode({.centre = {NAN, 0}}).error().field, "centre");
    EXPECT_EQ(world.explode({.radius = -1}).error().field, "radius");
    EXPECT_EQ(world.explode({.falloff = -1}).error().field, "falloff");
    EXPECT_EQ(world.explode({.impulse_per_metre = INFINITY}).error().field, "impulse_per_metre");
}

TEST(Explosion, MakesNothingFasterThanTheLargestVelocity) {
    Lab lab{0};
    const BodyId ball = lab.ball({0.3f, 0.4f}, 0.001f);
    must(lab.world.explode({.impulse_per_metre = 1e15f}));
    EXPECT_TRUE(is_near(lab.at(ball).velocity, {0.75f * max_magnitude, max_magnitude}, 1));
}

}  // namespace
}  // namespace carom::testing
