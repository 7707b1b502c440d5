// Pulleys, gears and wheels against closed forms, and the calls that read and change a joint.

#include "engine/company.hpp"

namespace carom::testing {
namespace {

class Machine : public ::testing::TestWithParam<Company> {};
INSTANTIATE_TEST_SUITE_P(Joints, Machine, ::testing::Values(Company::alone, Company::heap, Company::net),
                         name_of_company);

struct Atwood {
    Atwood(float mass_a, float mass_b, float ratio, float gravity = 10, float restitution = 0)
        : lab(gravity),
          a(lab.add(Box{{0.5f, 0.5f}}, {.position = {-1, 0}, .mass = mass_a})),
          b(lab.add(Box{{0.5f, 0.5f}}, {.position = {1, 0}, .mass = mass_b})),
          rope(must(lab.world.create(JointDef{
              .kind = Pulley{{-1, 5}, {1, 5}, ratio}, .a = a, .b = b, .restitution = restitution}))) {}

    JointState state() const { return lab.world.state(rope).value(); }

    Lab lab;
    BodyId a;
    BodyId b;
    JointId rope;
};

TEST_P(Machine, AtwoodsAcceleratesByTheDifferenceOfItsWeights) {
    for (const auto& [heavy, ratio] : {std::pair{3.0f, 1.0f}, {3.0f, 2.0f}, {3.0f, 0.25f}, {1000.0f, 1.0f}}) {
        Atwood machine{heavy, 2, ratio};
        keep_company(machine.lab, machine.a, GetParam());
        machine.lab.run(15);
        const double fall = 10 * (heavy - 2.0 / ratio) / (heavy + 2.0 / (ratio * ratio));
        EXPECT_TRUE(agrees(machine.lab.at(machine.a).velocity.y, -fall / 4)) << heavy << ' ' << ratio;
        EXPECT_TRUE(agrees(machine.lab.at(machine.b).position.y, fall / 32 / ratio)) << heavy << ' ' << ratio;
        EXPECT_TRUE(agrees(machine.state().force.y, 2 * (10 + fall / ratio))) << heavy << ' ' << ratio;
        EXPECT_NEAR(machine.state().travel, 5 + 5 * ratio, 1e-3);
    }
}

TEST_P(Machine, SlackPulleyRopeSnapsTautByItsRestitution) {
    for (const float restitution : {0.0f, 0.6f}) {
        Atwood machine{3, 2, 2, 0, restitution};
        JointDef longer = machine.lab.world.definition(machine.rope).value();
        EXPECT_EQ(std::get<Pulley>(longer.kind).length, 15);
        std::get<Pulley>(longer.kind).length = 15.5f;
        must(machine.lab.world.redefine(machine.rope, longer));
        keep_company(machine.lab, machine.a, GetParam());
        must(machine.lab.world.set_velocity(machine.a, {0, -4}, 0));
        machine.lab.run(6);
        EXPECT_NEAR(machine.state().travel_speed, 4, 1e-4);
        EXPECT_EQ(machine.lab.at(machine.b).velocity, Vec2{});
        machine.lab.run(6);
        const double impulse = (1 + restitution) * 4 / (1.0 / 3 + 2.0 * 2 / 2);
        EXPECT_TRUE(agrees(machine.lab.at(machine.b).velocity.y, impulse)) << restitution;
        EXPECT_TRUE(agrees(machine.lab.at(machine.a).velocity.y, impulse / 3 - 4)) << restitution;
    }
}

TEST_P(Machine, BlowOnOneSideOfAPulleyMovesBoth) {
    Atwood machine{3, 2, 1, 0};
    keep_company(machine.lab, machine.a, GetParam());
    machine.lab.material = elastic;
    const BodyId ball = machine.lab.add(Circle{0.1f}, {.position = {-1, 1}, .velocity = {0, -6}, .mass = 1});
    machine.lab.run(12);
    EXPECT_TRUE(agrees(machine.lab.at(ball).velocity.y, 4));
    EXPECT_TRUE(agrees(machine.lab.at(machine.b).velocity.y, 2));
}

TEST(PulleyJoint, SwingingWeightsKeepTheirEnergy) {
    Atwood machine{2, 3, 1.5f};
    JointDef off_centre = machine.lab.world.definition(machine.rope).value();
    off_centre.anchor_a = off_centre.anchor_b = {0, 0.25f};
    std::get<Pulley>(off_centre.kind).length.reset();
    must(machine.lab.world.redefine(machine.rope, off_centre));
    must(machine.lab.world.set_velocity(machine.a, {-1.5f, 0}, 2));
    must(machine.lab.world.set_velocity(machine.b, {1.2f, 0}, -1));
    EXPECT_LT(machine.lab.energy_drift(600, machine.lab.energy()), 0.001);
    EXPECT_NEAR(machine.state().travel, 4.75 * 2.5, 1e-4);
}

TEST(PulleyJoint, LightWeightComesToRestAtItsPulley) {
    Atwood machine{5, 1, 1};
    must(machine.lab.world.redefine({{0, -10}, true}));
    EXPECT_LT(machine.lab.peak(500, [&] { return machine.lab.energy(); }), 0.01);
    EXPECT_TRUE(is_near(machine.lab.at(machine.b).position, {1, 5}, 0.05f));
    EXPECT_TRUE(agrees(machine.state().force.y, 10));
    EXPECT_EQ(machine.lab.awake(), 0);
}

TEST(PulleyJoint, KinematicBodyHaulsALoad) {
    Lab lab;
    const BodyId hand =
        lab.add(Circle{0.1f}, {.type = BodyType::kinematic, .position = {-2, 5}, .velocity = {-1, 0}});
    const BodyId load = lab.ball({1, 0}, 0.3f);
    must(lab.world.create(JointDef{Pulley{{-1, 5}, {1, 5}, 4}, hand, load}));
    lab.run(60);
    EXPECT_TRUE(agrees(lab.at(load).position.y, 0.25));
}

/// Discs of inertia 1, 2, 3 and so on, on axles of their own, each geared to the one before.
struct GearTrain {
    explicit GearTrain(const std::vector<float>& ratios) {
        add_disc();
        for (const float ratio : ratios) {
            const BodyId last = discs.back();
            gears.push_back(must(lab.world.create(JointDef{Gear{ratio}, last, add_disc()})));
        }
    }

    BodyId add_disc() {
        const auto count = static_cast<float>(discs.size());
        discs.push_back(lab.add(
            Circle{0.5f}, {.position = {2 * count, 0}, .angle = count, .mass = 1, .inertia = count + 1}));
        axles.push_back(lab.join(Revolute{}, {}, discs.back(), {2 * count, 0}));
        return discs.back();
    }

    void turn(float torque, int steps) {
        for (int i = 0; i < steps; ++i) {
            must(lab.world.apply_torque(discs[0], torque));
            lab.run(1);
        }
    }

    float spin(std::size_t disc) const { return lab.at(discs[disc]).angular_velocity; }

    Lab lab;
    std::vector<BodyId> discs;
    std::vector<JointId> axles;
    std::vector<JointId> gears;
};

TEST_P(Machine, GearTrainHasTheInertiaOfItsRatiosSquared) {
    GearTrain train{{-2, -1.5f, 0.25f}};
    keep_company(train.lab, train.discs[0], GetParam());
    train.turn(20, 30);
    const double acceleration = 20 / (1 + 2 * 4 + 3 * 9 + 4 * 0.5625);
    EXPECT_TRUE(agrees(train.spin(0), acceleration / 2));
    EXPECT_TRUE(agrees(train.spin(3), 0.75 * acceleration / 2));
    EXPECT_TRUE(agrees(train.lab.world.state(train.gears[2])->torque, 4 * 0.75 * acceleration));
}

TEST_P(Machine, BlowOnAGearedLeverMeetsTheWholeTrain) {
    GearTrain train{{-2}};
    train.lab.edit(train.discs[0], [](BodyDef& disc) { disc.shapes[0].geometry = Box{{2.4f, 0.2f}}; });
    keep_company(train.lab, train.discs[0], GetParam());
    train.lab.material = elastic;
    const BodyId ball = train.lab.add(
        Circle{0.1f}, {.position = {-1, 1}, .velocity = {0, -5}, .mass = 1, .gravity_scale = 0});
    train.lab.run(15);
    EXPECT_TRUE(agrees(train.lab.at(ball).velocity.y, 4));
    EXPECT_TRUE(agrees(train.spin(1), -2));
}

TEST(GearJoint, StiffAtAMillionToOne) {
    GearTrain train{{100, 100, 100}};
    train.turn(4e6f, 60);
    EXPECT_TRUE(agrees(train.spin(3), 1e6 * 4e6 / (1 + 2e4 + 3e8 + 4e12)));
    EXPECT_TRUE(agrees(train.spin(0) * 1e6, train.spin(3)));
}

// One of them has its weight off centre, so the speed varies and the two turn by different rules.
TEST(GearJoint, KeepsItsPhaseOverThousandsOfTurns) {
    Lab lab;
    const BodyId crank = lab.box({0.3f, 0}, {1, 0.2f});
    const BodyId disc = lab.ball({3, 0}, 0.3f);
    lab.join(Revolute{.motor = Motor{150, 100}}, {}, crank, {});
    lab.join(Revolute{}, {}, disc, {3, 0});
    must(lab.world.create(JointDef{Gear{-4}, crank, disc}));
    lab.run(1500);
    EXPECT_LT(lab.at(disc).angle, -2000 * 2 * pi);
    const Vec2 once = lab.at(crank).turn;
    const Vec2 twice = rotated(once, once);
    EXPECT_TRUE(is_near(rotated(lab.at(disc).turn, rotated(twice, twice)), {1, 0}, 1e-4f));
}

TEST(GearJoint, RingTurnsIfItsRatiosAgreeAndLocksIfNot) {
    for (const float sign : {1.0f, -1.0f}) {
        GearTrain train{{-3, -1}};
        must(train.lab.world.create(JointDef{Gear{sign / 3}, train.discs[2], train.discs[0]}));
        train.turn(46, 60);
        EXPECT_NEAR(train.spin(0), sign > 0 ? 1 : 0, 1e-4);
    }
}

TEST(GearJoint, ToTheWorldStopsABodyTurningButNotMoving) {
    Lab lab;
    const BodyId body = lab.add(Box{{1, 1}}, {.angle = 0.4f});
    const JointId gear = must(lab.world.create(JointDef{Gear{3}, {}, body}));
    must(lab.world.apply_torque(body, 7));
    lab.run(1);
    EXPECT_TRUE(agrees(lab.world.state(gear)->torque, -7));
    EXPECT_NEAR(lab.at(body).angle, 0.4, 1e-6);
    EXPECT_TRUE(agrees(lab.at(body).velocity.y, -10.0 / 60));
}

TEST(GearJoint, NeitherANewRatioNorPlacingAWheelJerksIt) {
    GearTrain train{{2}};
    must(train.lab.world.set_motor(train.axles[0], Motor{6, 1e6f}));
    train.lab.run(100);
    const auto next_turn = [&] {
        const float before = train.lab.at(train.discs[1]).angle;
        train.lab.run(1);
        return train.lab.at(train.discs[1]).angle - before;
    };
    must(train.lab.world.redefine(train.gears[0], {Gear{-3}, train.discs[0], train.discs[1]}));
    EXPECT_TRUE(agrees(next_turn(), -0.3));
    must(train.lab.world.set_transform(train.discs[1], {2, 0}, 0));
    EXPECT_TRUE(agrees(next_turn(), -0.3));
}

TEST_P(Machine, WheelSagsByHookesLawAtAnyStiffness) {
    for (const float stiffness : {400.0f, 1e5f, 1e9f}) {
        Lab lab;
        const float mass = stiffness > 1e6f ? 1000 : 2;
        const BodyId wheel = lab.add(Circle{0.5f}, {.angular_velocity = 500, .mass = mass});
        const JointId axle =
            lab.join(Wheel{{0, 3}, stiffness, 2 * std::sqrt(stiffness * mass)}, {}, wheel, {});
        keep_company(lab, wheel, GetParam());
        lab.run(45);
        EXPECT_TRUE(agrees(lab.world.state(axle)->travel, -10 * mass / stiffness)) << stiffness;
        EXPECT_TRUE(agrees(lab.world.state(axle)->force.y, 10 * mass)) << stiffness;
        EXPECT_TRUE(agrees(lab.world.state(axle)->angle, 375)) << stiffness;
    }
}

TEST_P(Machine, WheelBobsWithThePeriodOfItsSpring) {
    Lab lab{0};
    const BodyId frame = lab.add(Box{{1, 1}}, {.velocity = {0, -0.25f}, .mass = 4});
    const BodyId wheel = lab.add(Circle{0.5f}, {.velocity = {0, 1}, .mass = 1});
    const JointId axle = lab.join(Wheel{.stiffness = 200}, frame, wheel, {});
    keep_company(lab, wheel, GetParam());
    std::vector<double> rises;
    for (int step = 0; step < 60; ++step) {
        const float before = lab.world.state(axle)->travel;
        lab.run(1);
        const float after = lab.world.state(axle)->travel;
        if (before <= 0 && after > 0) rises.push_back((step + double{before} / (before - after)) / 60);
    }
    ASSERT_EQ(rises.size(), 3U);
    EXPECT_TRUE(agrees(rises[2] / 2, 2 * pi * std::sqrt(0.8 / 200)));
}

TEST_P(Machine, WheelStopsAtItsLimitWhileItsMotorTurnsIt) {
    for (const Limit limit : {Limit{-0.1f, 0.2f}, Limit{-0.1f, -0.1f}}) {
        Lab lab;
        const BodyId wheel = lab.add(Circle{0.5f}, {.position = {0, limit.upper}, .mass = 2});
        const JointId axle =
            lab.join(Wheel{{0, 1}, 20, 0, limit, Motor{100, 1}}, {}, wheel, {}, {0, limit.upper});
        keep_company(lab, wheel, GetParam());
        lab.run(30);
        EXPECT_TRUE(agrees(lab.world.state(axle)->travel, -0.1));
        EXPECT_TRUE(agrees(lab.world.state(axle)->angular_speed, 2));
    }
}

TEST_P(Machine, BlowOnAWheelLeavesItsSpringAsItWas) {
    Lab lab{10, elastic};
    const BodyId wheel = lab.add(Circle{0.5f}, {.position = {0, -0.05f}, .mass = 2});
    const JointId axle = lab.join(Wheel{{0, 1}, 400}, {}, wheel, {}, {0, -0.05f});
    lab.material = {};
    keep_company(lab, wheel, GetParam());
    lab.material = elastic;
    // Along the axis, where it is the spring's to answer and not the impact's.
    const BodyId ball =
        lab.add(Circle{0.1f}, {.position = {0, 1.2f}, .velocity = {0, -10}, .mass = 2, .gravity_scale = 0});
    const double deepest = lab.peak(14, [&] { return -lab.world.state(axle)->travel; });
    EXPECT_NEAR(lab.at(ball).velocity.y, 0, 0.01);
    EXPECT_NEAR(deepest, 0.05 + 10 * std::sqrt(2.0 / 400), 0.006);
}

TEST(WheelJoint, StiffSpringStopsAGentleBlowWithinTheStepInAHeap) {
    Lab lab;
    const BodyId wheel = lab.add(Circle{0.5f}, {.mass = 2});
    const JointId axle = lab.join(Wheel{{0, 1}, 1e6f}, {}, wheel, {});
    keep_company(lab, wheel, Company::heap);
    lab.material = elastic;
    lab.add(Circle{0.1f}, {.position = {0, 0.702f}, .velocity = {0, -1}, .mass = 2, .gravity_scale = 0});
    const double deepest = lab.peak(10, [&] { return std::abs(lab.world.state(axle)->travel); });
    EXPECT_LT(deepest, 1.05 * std::sqrt(2 / 1e6));
}

TEST(SlowWheelJoint, StiffCarThatCrashesIntoBouncyBallsMakesNoEnergy) {
    for (const float speed : {0.5f, 1.0f, 5.0f}) {
        Lab lab{10, {.friction = 0.6f, .restitution = 0.5f}};
        lab.crowd(0, 150);
        const BodyId chassis =
            lab.add(Box{{3, 0.5f}}, {.position = {0, 6}, .velocity = {speed, -3}, .mass = 10});
        for (const float x : {-1.0f, 1.0f}) {
            const BodyId wheel =
                lab.add(Circle{0.4f}, {.position = {x, 5.4f}, .velocity = {speed, -3}, .mass = 1});
            lab.join(Wheel{{0, 1}, 1e5f, 10}, chassis, wheel, {x, 5.4f});
        }
        const double start = lab.energy();
        double lowest = start;
        const double rise = lab.peak(100, [&] {
            double energy = lab.energy();
            for (const JointId axle : lab.world.joints()) {
                const double travel = lab.world.state(axle)->travel;
                energy += 0.5 * 1e5 * travel * travel;
            }
            lowest = std::fmin(lowest, energy);
            return energy - lowest;
        });
        EXPECT_LT(rise, 0.02 * start) << speed;
    }
}

TEST(WheelJoint, StiffCarMadeSunkInTheGroundRisesWithoutJumping) {
    Lab lab;
    lab.ground();
    const BodyId chassis = lab.add(Box{{3, 0.5f}}, {.position = {0, 0.8f}, .mass = 10});
    for (const float x : {-1.0f, 1.0f})
        lab.join(Wheel{{0, 1}, 1e6f, 10}, chassis, lab.ball({x, 0.3f}, 0.4f), {x, 0.3f});
    EXPECT_LT(lab.peak(30, [&] { return lab.at(chassis).position.y; }), 0.95);
}

TEST(WheelJoint, CarReachesTheSpeedOfItsRimsAndSleepsOnItsBrakes) {
    Lab lab{10, {.friction = 1}, true};
    lab.ground();
    const BodyId chassis = lab.add(Box{{3, 0.5f}}, {.position = {0, 0.9f}, .mass = 100});
    std::vector<JointId> axles;
    for (const float x : {-1.0f, 1.0f}) {
        const BodyId wheel = lab.add(Circle{0.4f}, {.position = {x, 0.4f}, .mass = 10});
        axles.push_back(lab.join(Wheel{{0, 1}, 10000, 1000, {}, Motor{-20, 65}}, chassis, wheel, {x, 0.4f}));
    }
    lab.run(120);
    EXPECT_TRUE(agrees(lab.at(chassis).velocity.x, 2 * (2 * 65 / 0.4) / (100 + 2 * 15)));
    lab.run(180);
    EXPECT_TRUE(agrees(lab.at(chassis).velocity.x, 8));
    EXPECT_TRUE(agrees(lab.world.state(axles[0])->travel, 0.05));
    for (const JointId axle : axles) must(lab.world.set_motor(axle, Motor{0, 100}));
    lab.run(400);
    EXPECT_EQ(lab.awake(), 0);
}

TEST(JointReadings, AreThoseOfTheSecondBodyAgainstTheFirst) {
    Lab lab{0};
    const BodyId a = lab.add(Box{{1, 1}}, {.angle = pi / 2, .velocity = {1, 0}, .angular_velocity = 2});
    const BodyId b =
        lab.add(Box{{1, 1}}, {.position = {3, 4}, .angle = 20, .velocity = {1, 5}, .angular_velocity = -1});
    struct Case {
        JointKind kind;
        float reference, travel, speed;
    };
    for (const Case& each : {Case{Revolute{1}, 1, 5, 4}, Case{Weld{2}, 2, 5, 4}, Case{Rod{}, 0, 5, 4},
                             Case{Rope{}, 0, 5, 4}, Case{Spring{}, 0, 5, 4}, Case{Drag{}, 0, 5, 4},
                             Case{Gear{2}, 0, 5, 4}, Case{Slider{{2, 0}, 3}, 3, 4, -1},
                             Case{Wheel{}, 0, -3, -8}, Case{Pulley{{-2, 0}, {3, 1}, 2}, 0, 8, 11}}) {
        const JointState state = lab.world.state(must(lab.world.create(JointDef{each.kind, a, b}))).value();
        EXPECT_NEAR(state.angle, 20 - pi / 2 - each.reference, 1e-5) << each.kind.index();
        EXPECT_EQ(state.angular_speed, -3) << each.kind.index();
        EXPECT_NEAR(state.travel, each.travel, 1e-5) << each.kind.index();
        EXPECT_NEAR(state.travel_speed, each.speed, 1e-5) << each.kind.index();
    }
}

TEST(JointCalls, ChangeOnePartAndWakeTheBodies) {
    Lab lab{0, {}, true};
    const BodyId body = lab.ball({}, 1);
    const JointId wheel = lab.join(Wheel{{1, 1}}, {}, body, {});
    const JointId spring = lab.join(Spring{0}, {}, body, {});
    lab.run(60);
    ASSERT_EQ(lab.awake(), 0);
    must(lab.world.set_motor(wheel, Motor{1, 2}));
    EXPECT_EQ(lab.awake(), 1);
    must(lab.world.set_limit(wheel, Limit{-3, 4}));
    must(lab.world.set_spring(wheel, 5, 6));
    must(lab.world.set_spring(spring, 7, 8));
    EXPECT_EQ(lab.world.definition(wheel)->kind, JointKind(Wheel{{1, 1}, 5, 6, Limit{-3, 4}, Motor{1, 2}}));
    EXPECT_EQ(lab.world.definition(spring)->kind, JointKind(Spring{0, 7, 8}));
    must(lab.world.set_motor(wheel, {}));
    must(lab.world.set_limit(wheel, {}));
    EXPECT_EQ(lab.world.definition(wheel)->kind, JointKind(Wheel{{1, 1}, 5, 6}));
}

TEST(JointCalls, NameWhatIsWrong) {
    Lab lab;
    const BodyId body = lab.ball({}, 1);
    const JointId hinge = lab.join(Revolute{}, {}, body, {});
    const JointId rod = lab.join(Rod{}, {}, body, {});
    const auto field = [](const auto& result) { return result ? "none" : result.error().field; };
    EXPECT_EQ(field(lab.world.set_motor(rod, Motor{})), "joint");
    EXPECT_EQ(field(lab.world.set_limit(rod, {})), "joint");
    EXPECT_EQ(field(lab.world.set_spring(hinge, 1, 1)), "joint");
    EXPECT_EQ(field(lab.world.set_motor(hinge, Motor{1, -1})), "motor.max_effort");
    EXPECT_EQ(field(lab.world.set_limit(hinge, Limit{1, -1})), "limit.upper");
    EXPECT_EQ(lab.world.definition(hinge)->kind, JointKind(Revolute{}));
    must(lab.world.destroy(hinge));
    EXPECT_EQ(lab.world.set_spring(hinge, 1, 1).error().cause, lab.world.destroy(hinge).error().cause);
    EXPECT_EQ(field(lab.world.create(JointDef{Gear{0}, {}, body})), "ratio");
    EXPECT_EQ(field(lab.world.create(JointDef{Pulley{.ratio = -1}, {}, body})), "ratio");
    EXPECT_EQ(field(lab.world.create(JointDef{Wheel{.axis = {}}, {}, body})), "axis");
    EXPECT_EQ(field(lab.world.create(JointDef{.kind = Rod{}, .b = body, .break_force = -1})), "break_force");
    EXPECT_EQ(field(lab.world.create(JointDef{.kind = Rod{}, .b = body, .break_torque = NAN})),
              "break_torque");
}

}  // namespace
}  // namespace carom::testing
