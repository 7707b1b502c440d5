// A body of fixed rotation moves as one of infinite inertia would.

#include "engine/company.hpp"

namespace carom::testing {
namespace {

class Upright : public ::testing::TestWithParam<Company> {};
INSTANTIATE_TEST_SUITE_P(FixedRotation, Upright,
                         ::testing::Values(Company::alone, Company::heap, Company::net), name_of_company);

BodyId upright_box(Lab& lab, Vec2 position, float mass, float angle = 0) {
    return lab.add(Box{{1, 1}}, {.position = position, .angle = angle, .mass = mass, .fixed_rotation = true});
}

TEST(FixedRotation, NoCallSpinsTheBodyUntilItIsFreed) {
    Lab lab{0};
    const BodyId body = lab.add(Box{{1, 1}}, {.angle = 0.3f, .angular_velocity = 5, .fixed_rotation = true});
    EXPECT_EQ(lab.at(body).angular_velocity, 0);
    must(lab.world.set_velocity(body, {}, 3));
    must(lab.world.apply_torque(body, 10));
    must(lab.world.apply_impulse(body, {2, 0}, Vec2{0, 1}));
    lab.run(5);
    EXPECT_EQ(lab.at(body).angle, 0.3f);
    EXPECT_EQ(lab.at(body).velocity, (Vec2{2, 0}));
    lab.edit(body, [](BodyDef& definition) { definition.fixed_rotation = false; });
    must(lab.world.apply_torque(body, 10));
    lab.run(1);
    EXPECT_TRUE(agrees(lab.at(body).angular_velocity, 1));
}

TEST(FixedRotation, BlowOffCentreOrOnAFaceIsAsOneThroughTheCentre) {
    for (const Geometry& striker : {Geometry{Circle{0.2f}}, Geometry{Box{{0.4f, 0.1f}}}}) {
        Lab lab{0, elastic};
        const BodyId target = upright_box(lab, {}, 3);
        const BodyId shot =
            lab.add(striker, {.position = {-2, 0.4f}, .velocity = {8, 0}, .mass = 1, .fixed_rotation = true});
        lab.run(20);
        EXPECT_TRUE(is_near(lab.at(target).velocity, {4, 0}, 1e-3f));
        EXPECT_TRUE(is_near(lab.at(shot).velocity, {-4, 0}, 1e-3f));
        EXPECT_EQ(lab.at(target).angle, 0);
    }
}

TEST_P(Upright, SlidesToAStopOnACornerOrAFaceOrARim) {
    for (const int shape : {0, 1, 2}) {
        Lab lab{10, {.friction = 0.5f, .rolling_resistance = 0.1f}};
        lab.ground();
        const float angle = shape == 0 ? 0.3f : 0;
        const BodyId body = lab.add(shape == 2 ? Geometry{Circle{0.5f}} : Box{{1, 1}},
                                    {.position = {0, 0.5f * (direction(angle).x + direction(angle).y)},
                                     .angle = angle,
                                     .velocity = {3, 0},
                                     .fixed_rotation = true});
        keep_company(lab, body, GetParam());
        lab.run(45);
        EXPECT_TRUE(agrees(lab.at(body).position.x, 0.9)) << shape;
        EXPECT_EQ(lab.at(body).angle, angle);
    }
}

TEST(FixedRotation, OverhangingStackStandsAndSleeps) {
    for (const float top_mass : {1.0f, 1000.0f}) {
        Lab lab{10, {}, true};
        lab.ground();
        BodyId top;
        for (int i = 0; i < 8; ++i)
            top = upright_box(lab, Vec2{0, 0.5f} + Vec2{0.7f, 1} * static_cast<float>(i),
                              i == 7 ? top_mass : 1);
        lab.run(200);
        EXPECT_TRUE(is_near(lab.at(top).position, {4.9f, 7.5f}, 0.01f)) << top_mass;
        EXPECT_EQ(lab.awake(), 0) << top_mass;
    }
}

TEST(FixedRotation, HeapSettlesWithoutTurning) {
    Lab lab;
    lab.room(5);
    for (int i = 0; i < 120; ++i) {
        const int row = i / 12;
        lab.add(solid_shapes(0.35f)[i % 4],
                {.position = {0.75f * static_cast<float>(i % 12) - 4.4f + 0.05f * static_cast<float>(row),
                              0.8f * static_cast<float>(row) - 4},
                 .fixed_rotation = true});
    }
    EXPECT_LT(lab.peak(150, [&lab, start = lab.energy()] { return lab.energy() - start; }), 0.01);
    EXPECT_EQ(lab.sum([](const BodyState& b) { return std::abs(b.angle) + std::abs(b.angular_velocity); }),
              0);
    EXPECT_LT(lab.sum([](const BodyState& b) { return length(b.velocity); }), 120 * 0.02);
    EXPECT_LT(lab.extent(), 4.85);
}

// Each joint asks for an angle or a turn that neither body can give.
TEST_P(Upright, JoinedPairSwingsAsOnePointMass) {
    for (const JointKind& kind :
         std::vector<JointKind>{Weld{0.5f}, Revolute{0, Limit{1, 2}, Motor{5, 1e6f}}}) {
        Lab lab;
        const BodyId a = upright_box(lab, {2, 0}, 1);
        const BodyId b = upright_box(lab, {3.5f, 0}, 2);
        lab.join(Rod{2}, {}, a, {0.3f, 0.2f}, {2.3f, 0.2f});
        const JointId joint = lab.join(kind, a, b, {2.75f, 0});
        must(lab.world.create(JointDef{Gear{2}, a, b}));
        keep_company(lab, b, GetParam());
        lab.run(45);
        EXPECT_LT(lab.at(b).position.y, -1.5);
        EXPECT_TRUE(agrees(length(lab.at(b).velocity), std::sqrt(-20 * lab.at(b).position.y)))
            << kind.index();
        EXPECT_LT(lab.opening(joint), 1e-3);
        EXPECT_EQ(lab.at(a).angle, 0);
        EXPECT_EQ(lab.at(b).angle, 0);
    }
}

TEST(FixedRotation, HoldsWhatIsWeldedToItAndBearsAMotor) {
    Lab lab{0};
    const BodyId left = upright_box(lab, {-2, 0}, 1);
    const BodyId right = upright_box(lab, {2, 0}, 1);
    const BodyId middle = lab.box({}, {1, 1});
    const BodyId rotor = lab.add(Circle{0.5f}, {.position = {4, 0}, .mass = 1, .inertia = 2});
    lab.join(Weld{}, left, middle, {-1, 0});
    lab.join(Weld{}, middle, right, {1, 0});
    lab.join(Revolute{.motor = Motor{100, 6}}, right, rotor, {4, 0});
    must(lab.world.apply_impulse(left, {0, 8}));
    lab.run(30);
    EXPECT_TRUE(is_near(lab.at(rotor).velocity, {0, 2}, 1e-4f));
    EXPECT_NEAR(lab.at(middle).angle, 0, 1e-6);
    EXPECT_TRUE(agrees(lab.at(rotor).angular_velocity, 1.5));
}

}  // namespace
}  // namespace carom::testing
