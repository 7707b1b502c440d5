#include "engine/lab.hpp"

namespace carom::testing {
namespace {

BodyId fill(Lab& lab, const Geometry& geometry, Vec2 position, Fluid fluid) {
    return must(lab.world.create(BodyDef{
        .type = BodyType::fixed, .position = position, .shapes = {{.geometry = geometry, .fluid = fluid}}}));
}

/// Of density 1, with its surface at y = 0.
BodyId sea(Lab& lab, float drag) {
    return fill(lab, Box{{200, 100}}, {0, -50}, {1, drag});
}

struct Displacement {
    double area = 0;
    double moment = 0;  ///< The area times the x of its centroid, from the body's centre.
};

/// What the engine makes of it, read from the first step of a body at rest in a fluid of density 1.
Displacement displacement_of(Lab& lab, BodyId body) {
    constexpr float seconds = 0.001f;
    must(lab.world.step(seconds));
    const BodyState state = lab.at(body);
    return {(state.velocity.y / seconds + 10) * state.mass / 10.0,
            state.angular_velocity / seconds * state.inertia / 10.0};
}

TEST(Fluid, BuoysByTheTrueOverlapOfAnyTwoShapes) {
    for (const Geometry& region : solid_shapes(1.5f)) {
        for (const Geometry& solid : solid_shapes(1)) {
            Lab lab;
            fill(lab, region, {}, {});
            const BodyId body = lab.add(solid, {.position = {1.1f, 0.6f}, .angle = 0.9f});
            // Points of a Fibonacci lattice, which no edge lines up with.
            Displacement sampled;
            constexpr int points = 46368;
            for (int i = 0; i < points; ++i) {
                const Vec2 arm{2 * (static_cast<float>(i) + 0.5f) / points - 1,
                               2 * (static_cast<float>(i * 28657 % points) + 0.5f) / points - 1};
                if (lab.world.shapes_at(lab.at(body).centre + arm).size() < 2) continue;
                sampled.area += 4.0 / points;
                sampled.moment += arm.x * 4.0 / points;
            }
            const Displacement found = displacement_of(lab, body);
            EXPECT_NEAR(found.area, sampled.area, 0.004) << region.index() << ' ' << solid.index();
            EXPECT_NEAR(found.moment, sampled.moment, 0.004) << region.index() << ' ' << solid.index();
        }
    }
}

TEST(Fluid, TwoDiscsOverlapInTheirLens) {
    Lab lab;
    fill(lab, Circle{1}, {}, {});
    const Displacement found = displacement_of(lab, lab.ball({1, 0}, 1));
    EXPECT_NEAR(found.area, 2 * pi / 3 - std::sqrt(0.75), 1e-5);
    EXPECT_NEAR(found.moment / found.area, -0.5, 1e-5);
}

TEST(Fluid, AnOutlineIsBuoyedAndBuoysAsAWhole) {
    const Outline ell{{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}};
    Lab lab;
    fill(lab, ell, {}, {});
    EXPECT_NEAR(displacement_of(lab, lab.add(ell, {.position = {0.5f, 0}})).area, 2, 1e-5);
}

TEST(Fluid, BuoysAShapeThatCoincidesWithItOnce) {
    for (const Geometry& shape : solid_shapes(1)) {
        Lab lab;
        fill(lab, shape, {}, {});
        const BodyId body = lab.add(shape, {});
        EXPECT_NEAR(displacement_of(lab, body).area, lab.at(body).mass, 1e-5) << shape.index();
    }
}

TEST(Fluid, AdjoiningShapesActAsOne) {
    for (const Geometry& shape : solid_shapes(1)) {
        Lab whole, tiled;
        sea(whole, 0);
        for (const float x : {-2.0f, 2.0f}) fill(tiled, Box{{4, 4}}, {x, -2}, {});
        const BodyDef pose{.position = {0.2f, 0.1f}, .angle = 0.3f};
        const Displacement expected = displacement_of(whole, whole.add(shape, pose));
        const Displacement found = displacement_of(tiled, tiled.add(shape, pose));
        EXPECT_NEAR(found.area, expected.area, 1e-5);
        EXPECT_NEAR(found.moment, expected.moment, 1e-5);
    }
}

TEST(Fluid, ABoxRightsItselfFloatsAtItsDraughtAndSleeps) {
    Lab lab{10, {.density = 0.3f}, true};
    sea(lab, 5);
    const BodyId box = lab.add(Box{{3, 1}}, {.position = {0, 1}, .angle = 0.5f});
    lab.run(1200);
    EXPECT_NEAR(0.5 - lab.at(box).position.y, 0.3, 1e-4);
    EXPECT_NEAR(lab.at(box).angle, 0, 1e-4);
    EXPECT_FALSE(lab.at(box).awake);
}

TEST(Fluid, ADiscFloatsAtTheDepthOfItsSegment) {
    // The segment of a third of a turn reaches half the radius deep.
    Lab lab{10, {.density = (2 * pi / 3 - std::sqrt(0.75f)) / (2 * pi)}};
    sea(lab, 10);
    const BodyId disc = lab.ball({}, 1);
    lab.run(900);
    EXPECT_NEAR(lab.at(disc).position.y, 0.5, 1e-4);
}

TEST(Fluid, ABoxBobsWithItsPeriodAndKeepsItsAmplitude) {
    Lab lab{10, {.density = 0.5f}};
    sea(lab, 0);
    const BodyId box = lab.box({0, 0.2f}, {3, 1});
    std::vector<double> crossings;
    for (int step = 0; step < 3600; ++step) {
        const double before = lab.at(box).position.y;
        lab.run(1);
        const double after = lab.at(box).position.y;
        if (before > 0 && after <= 0) crossings.push_back((step + before / (before - after)) / 60);
    }
    ASSERT_GT(crossings.size(), 10U);
    EXPECT_NEAR((crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1),
                2 * pi * std::sqrt(0.5 / 10), 5e-4);
    EXPECT_NEAR(lab.peak(300, [&] { return lab.at(box).position.y; }), 0.2, 2e-4);
}

TEST(Fluid, ABodySinksAtItsTerminalSpeedWhateverTheDrag) {
    for (const float drag : {2.0f, 50.0f, 1e4f}) {
        Lab lab{10, {.density = 2}};
        sea(lab, drag);
        const BodyId stone = lab.add(Box{}, {.position = {0, -2}, .velocity = {3, 0}, .angular_velocity = 3});
        lab.run(400);
        EXPECT_TRUE(is_near(lab.at(stone).velocity, {0, -5 / drag}, 0.005f / drag));
        EXPECT_NEAR(lab.at(stone).angular_velocity, 0, 1e-4);
        const float before = lab.at(stone).position.y;
        lab.run(60);
        EXPECT_NEAR(before - lab.at(stone).position.y, 5 / drag, 0.005 / drag);
    }
}

TEST(Fluid, DragGoesByTheSubmergedShareAndTheCurrent) {
    Lab lab{0};
    lab.edit(sea(lab, 2), [](BodyDef& water) {
        water.type = BodyType::kinematic;
        water.velocity = {3, 0};
    });
    const BodyId disc = lab.add(Circle{}, {.angular_velocity = 4});
    lab.run(60);
    EXPECT_NEAR(lab.at(disc).velocity.x, 3 * (1 - std::exp(-1.0)), 1e-4);
    EXPECT_NEAR(lab.at(disc).angular_velocity, 4 * std::exp(-1.0), 1e-4);
}

TEST(Fluid, AVeryLightBodyGainsNoEnergyAndWithDragSleeps) {
    for (const float radius : {0.05f, 1.0f}) {
        for (const Geometry& shape : solid_shapes(radius)) {
            for (const float drag : {0.0f, 20.0f}) {
                SCOPED_TRACE(::testing::Message() << radius << ' ' << shape.index() << ' ' << drag);
                Lab lab{10, {.density = 0.001f}, true};
                sea(lab, drag);
                const BodyId body = lab.add(shape, {.position = {0, radius + 1}, .angle = 0.3f});
                const auto height = [&] { return lab.at(body).position.y; };
                EXPECT_LE(lab.peak(1200, height), radius + 1);
                // Without drag it may spin for ever, and hop over its corners.
                EXPECT_LT(lab.peak(60, height), 1.2 * radius);
                EXPECT_GT(height(), 0.4 * radius);
                if (drag > 0 && radius < 1) {
                    EXPECT_FALSE(lab.at(body).awake);
                }
            }
        }
    }
}

TEST(Fluid, ALightRaftSinksByTheWeightOfItsCargo) {
    for (const float density : {0.001f, 0.2f}) {
        for (const float cargo : {0.01f, 0.8f}) {
            Lab lab{10, {.density = density}, true};
            sea(lab, 20);
            const BodyId raft = lab.box({0, 0.25f}, {4, 0.5f});
            // The fluid's drag goes by the mass of the raft, which is too little to calm the cargo.
            lab.add(Box{{1, 0.2f}}, {.position = {0, 0.6f}, .mass = cargo, .linear_drag = 8});
            lab.run(600);
            const double draught = (2 * density + cargo) / 4;
            EXPECT_NEAR(0.25 - lab.at(raft).position.y, draught, 0.005 * draught) << density << ' ' << cargo;
        }
    }
}

TEST(Fluid, ATetheredBuoyPullsWithItsBuoyancy) {
    Lab lab{10, {.density = 0.001f}};
    sea(lab, 3);
    const JointId rope = lab.join(Rope{2}, {}, lab.box({0, -1}, {1, 1}), {0, -3}, {0, -1});
    lab.run(120);
    EXPECT_NEAR(lab.world.state(rope)->force.y, -9.99, 0.01);
}

TEST(Fluid, ASleeperWakesWhenTheFluidChanges) {
    for (int change = 0; change < 6; ++change) {
        Lab lab{10, {.density = 0.5f}, true};
        const BodyId water = sea(lab, 8);
        const BodyId box = lab.box({}, {3, 1});
        lab.run(40);
        ASSERT_FALSE(lab.at(box).awake);
        if (change == 0) must(lab.world.destroy(water));
        if (change == 1) must(lab.world.set_transform(water, {500, -50}, 0));
        if (change == 2) lab.edit(water, [](BodyDef& body) { body.shapes[0].fluid->density = 2; });
        if (change == 3) lab.edit(water, [](BodyDef& body) { body.shapes[0].filter.mask = 2; });
        if (change == 4) fill(lab, Box{{10, 2}}, {0, 1}, {});
        if (change == 5) {
            lab.edit(water, [](BodyDef& body) {
                body.type = BodyType::kinematic;
                body.velocity = {0, 1};
            });
        }
        lab.run(30);
        EXPECT_GT(std::abs(lab.at(box).position.y), 0.1) << change;
    }
}

TEST(Fluid, ASleeperThatIsTouchedIsBuoyedInThatStep) {
    Lab lab{10, {.density = 0.5f}, true};
    sea(lab, 8);
    const BodyId box = lab.box({}, {3, 1});
    lab.run(40);
    ASSERT_FALSE(lab.at(box).awake);
    lab.weigh(lab.box({0, 0.6f}, {0.2f, 0.2f}), 0.001f);
    lab.run(1);
    ASSERT_TRUE(lab.at(box).awake);
    EXPECT_NEAR(lab.at(box).velocity.y, 0, 0.001);
}

TEST(Fluid, ASnapshotGoesOnBitForBitWithCargoFrictionAndCaps) {
    Lab lab{10, {.density = 0.002f}, true};
    sea(lab, 3);
    lab.box({0, 0.25f}, {4, 0.5f});
    lab.add(Box{{1, 0.2f}}, {.position = {0.2f, 0.6f}, .mass = 0.02f, .floor_friction = 1});
    lab.add(Circle{0.1f}, {.position = {-1, 1}, .max_speed = 1});
    for (int round = 0; round < 8; ++round) {
        World copy = must(World::load(lab.world.save()));
        lab.run(11);
        for (int step = 0; step < 11; ++step) copy.step();
        ASSERT_EQ(copy.hash(), lab.world.hash()) << round;
    }
}

TEST(Fluid, ActsAgainstTheBodysOwnGravityAndReportsAsASensor) {
    Lab lab{10, {.density = 0.5f}};
    const BodyId water = sea(lab, 0);
    const BodyId box = lab.add(Box{}, {.position = {0, -5}, .gravity_scale = -0.5f});
    lab.run(1);
    ASSERT_EQ(lab.world.events().size(), 1U);
    EXPECT_EQ(lab.world.events()[0].kind, TouchKind::sensor_entered);
    EXPECT_EQ(lab.world.events()[0].a.body, water);
    lab.run(59);
    EXPECT_TRUE(is_near(lab.at(box).velocity, {0, -5}, 1e-4f));
}

}  // namespace
}  // namespace carom::testing
