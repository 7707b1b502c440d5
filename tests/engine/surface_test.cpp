// Conveyors, groups and the rules of mixing.

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

void set_surface_speed(Lab& lab, BodyId body, float speed) {
    lab.edit(body, [speed](BodyDef& definition) { definition.shapes[0].surface_speed = speed; });
}

/// A slack rope pulls at nothing, but sends the body's island to the direct solver.
void use_direct_solver(Lab& lab, BodyId body) {
    lab.join(Rope{1000}, {}, body, {0, 50}, lab.at(body).centre);
}

TEST(Conveyor, BringsABoxToItsSpeedInTheRightTime) {
    for (const bool direct : {false, true}) {
        for (const float speed : {3.0f, -3.0f}) {
            Lab lab(10, {.friction = 0.3f, .static_friction = 0.9f});
            set_surface_speed(lab, lab.ground(), speed);
            const BodyId box = lab.box({0, 0.25f}, {2, 0.5f});
            if (direct) use_direct_solver(lab, box);
            // That takes v / (mu g) = 1 s, in which it falls v / 2 behind the belt.
            lab.run(30);
            EXPECT_NEAR(lab.at(box).velocity.x / speed, 0.5f, 0.0025f) << direct;
            lab.run(90);
            EXPECT_NEAR(lab.at(box).velocity.x / speed, 1, 1e-4f) << direct;
            EXPECT_NEAR(2 * (2 - lab.at(box).position.x / speed), 1, 0.005f) << direct;
        }
    }
}

TEST(Conveyor, DrivesItsOwnBody) {
    for (const bool direct : {false, true}) {
        Lab lab;
        lab.ground();
        const BodyId tank = lab.box({0, 0.25f}, {2, 0.5f});
        set_surface_speed(lab, tank, 2);
        if (direct) use_direct_solver(lab, tank);
        lab.run(60);
        EXPECT_NEAR(lab.at(tank).velocity.x, 2, 0.001f) << direct;
    }
}

TEST(Conveyor, DragsAtABounce) {
    for (const bool jointed : {false, true}) {
        Lab lab(0, {.friction = 1, .restitution = 1});
        set_surface_speed(lab, lab.ground(), 3);
        const BodyId ball = lab.ball({0, 0.6f}, 0.5f, {0, -10});
        if (jointed) use_direct_solver(lab, ball);
        lab.run(2);
        // A disc leaves rolling on the belt, with a third of its speed.
        EXPECT_TRUE(is_near(lab.at(ball).velocity, {1, 10}, 0.005f)) << jointed;
        EXPECT_NEAR(lab.at(ball).angular_velocity, 4, 0.02f) << jointed;
    }
}

TEST(Conveyor, CarriesUpASlopeByStaticFriction) {
    Lab lab(10, {.friction = 0.1f, .static_friction = 0.8f});
    const Vec2 along = direction(0.4f);
    set_surface_speed(lab, lab.wall({}, {40, 1}, 0.4f), 2);
    const BodyId box = lab.add(
        Box{{2, 0.5f}}, {.position = perpendicular(along) * 0.75f, .angle = 0.4f, .velocity = along * 2});
    lab.run(60);
    EXPECT_TRUE(is_near(lab.at(box).velocity, along * 2, 0.01f));
}

TEST(Conveyor, WakesWhatItCarriesAndKeepsItAwake) {
    Lab lab(10, {}, true);
    const BodyId belt = lab.ground();
    const BodyId box = lab.box({0, 0.25f}, {2, 0.5f});
    const BodyId stop = lab.wall({2, 0.6f}, {1, 1});
    for (const float speed : {2e-5f, 1.0f}) {
        set_surface_speed(lab, belt, 0);
        lab.run(60);
        ASSERT_FALSE(lab.at(box).awake);
        set_surface_speed(lab, belt, speed);
        lab.run(120);
        EXPECT_TRUE(lab.at(box).awake);
    }
    EXPECT_NEAR(lab.at(box).position.x, 0.5f, 0.005f);
    must(lab.world.destroy(stop));
    lab.run(30);
    EXPECT_NEAR(lab.at(box).velocity.x, 1, 0.001f);
}

/// Whether a ball that is thrown at another moves it.
bool meet(ShapeDef first, ShapeDef second, bool joined = false) {
    Lab lab(0);
    const BodyId thrown = must(
        lab.world.create(BodyDef{.position = {-2, 0}, .velocity = {10, 0}, .shapes = {std::move(first)}}));
    const BodyId target = must(lab.world.create(BodyDef{.shapes = {std::move(second)}}));
    if (joined) lab.join(Rope{100}, thrown, target, {-2, 0}, {});
    lab.run(20);
    return lab.at(target).velocity.x > 1;
}

TEST(Group, OverridesFiltersOnly) {
    const Filter none{0, 0};
    EXPECT_FALSE(meet({.group = -1}, {.group = -1}));
    EXPECT_TRUE(meet({.group = -1}, {.group = -2}));
    EXPECT_TRUE(meet({.filter = none, .group = 1}, {.filter = none, .group = 1}));
    EXPECT_FALSE(meet({.filter = none, .group = 1}, {.group = 2}));
    EXPECT_FALSE(meet({.collides = false, .group = 1}, {.group = 1}));
    EXPECT_FALSE(meet({.group = 1}, {.group = 1}, true));
}

TEST(Group, ChangeActsOnARestingPair) {
    Lab lab(10, {}, true);
    const BodyId floor = lab.ground();
    const BodyId box = lab.box({0, 0.5f}, {1, 1});
    lab.edit(box, [](BodyDef& body) { body.shapes[0].group = -1; });
    lab.edit(floor, [](BodyDef& body) { body.shapes[0].group = -2; });
    lab.run(60);
    ASSERT_FALSE(lab.at(box).awake);
    lab.edit(floor, [](BodyDef& body) { body.shapes[0].group = -1; });
    lab.run(60);
    EXPECT_LT(lab.at(box).position.y, -4);
}

TEST(Mixing, DistantShapesWithTraitsChangeNoBit) {
    Lab plain(10, {.restitution = 0.3f, .static_friction = 0.8f});
    plain.crowd(0, 40);
    plain.box({0, 3}, {2, 1}, {3, 0});
    Lab other = plain;
    must(other.world.create(BodyDef{.type = BodyType::fixed,
                                    .position = {100, 0},
                                    .shapes = {{.geometry = Outline{{{0, 0}, {3, 0}, {1, 1}, {0, 3}}},
                                                .material = {.friction_mixing = Mixing::product},
                                                .group = 1,
                                                .one_way = Vec2{0, 1},
                                                .surface_speed = 1}}}));
    plain.run(90);
    other.run(90);
    for (const BodyId body : plain.world.bodies()) EXPECT_TRUE(is_identical(plain.at(body), other.at(body)));
}

/// Each rule, with what it makes of 0.2 and 0.8.
constexpr std::pair<Mixing, float> mixing_rules[] = {{Mixing::geometric_mean, 0.4f},
                                                     {Mixing::average, 0.5f},
                                                     {Mixing::minimum, 0.2f},
                                                     {Mixing::product, 0.16f},
                                                     {Mixing::maximum, 0.8f}};

TEST(Mixing, OfRestitution) {
    for (const auto& [rule, expected] : mixing_rules) {
        Lab lab(0, {.restitution = 0.2f, .restitution_mixing = rule});
        lab.ground();
        lab.material = {.restitution = 0.8f};
        const BodyId ball = lab.ball({0, 1}, 0.5f, {0, -10});
        lab.run(10);
        EXPECT_NEAR(lab.at(ball).velocity.y / (10 * expected), 1, 1e-4f);
    }
}

TEST(Mixing, OfSlidingFriction) {
    for (const auto& [rule, expected] : mixing_rules) {
        // The later of the two rules wins.
        Lab lab(10, {.friction = 0.2f, .friction_mixing = Mixing::geometric_mean});
        lab.ground();
        lab.material = {.friction = 0.8f, .friction_mixing = rule};
        const BodyId box = lab.box({0, 0.25f}, {2, 0.5f}, {10, 0});
        lab.run(60);
        EXPECT_NEAR((10 - lab.at(box).velocity.x) / (10 * expected), 1, 0.005f);
    }
}

TEST(Mixing, OfStaticFriction) {
    for (const auto& [rule, expected] : mixing_rules) {
        for (const float pull : {0.995f, 1.02f}) {
            Lab lab(10, {.friction = 0.1f, .static_friction = 0.2f, .friction_mixing = rule});
            lab.ground();
            lab.material = {.friction = 0.1f, .static_friction = 0.8f};
            const BodyId box = lab.box({0, 0.25f}, {2, 0.5f});
            lab.run(30);
            for (int i = 0; i < 120; ++i) {
                must(lab.world.apply_force(
                    box, {10 * expected * pull * std::fmin(static_cast<float>(i) / 60, 1.0f), 0}));
                lab.run(1);
            }
            EXPECT_EQ(lab.at(box).velocity.x > 0.05f, pull > 1) << expected;
        }
    }
}

}  // namespace
}  // namespace carom::testing
