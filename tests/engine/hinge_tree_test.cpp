// Chains and ragdolls, whose hinges are solved as trees within the iterative solver.

#include "engine/lab.hpp"
#include "scenes/game_worlds.hpp"
#include "support/property.hpp"

namespace carom::testing {
namespace {

float widest_opening(const Lab& lab) {
    float widest = 0;
    for (const JointId joint : lab.world.joints()) widest = std::fmax(widest, lab.opening(joint));
    return widest;
}

/// Limbs that branch at random, each hinged to the tip of an earlier one, and that do not meet each other.
std::vector<BodyId> grow_any_tree(Lab& lab, int limbs, float speed) {
    const Limit limit{-any_between(0.05f, 1.5f), any_between(0.05f, 1.5f)};
    const Motor brake{0, std::exp(any_between(-5, 3))};
    const std::vector<Revolute> kinds{
        {}, {.limit = limit}, {.motor = brake}, {.limit = limit, .motor = brake}};
    std::vector<BodyId> bodies;
    std::vector<Vec2> tips;
    for (int i = 0; i < limbs; ++i) {
        const int parent = i > 0 ? any_whole(std::max(i - 4, 0), i - 1) : 0;
        const Vec2 root = i > 0 ? tips[parent] : Vec2{};
        const Vec2 half = direction(any_between(-pi, pi)) * any_between(0.08f, 0.2f);
        bodies.push_back(lab.add(Capsule{-half, half, any_between(0.04f, 0.1f)},
                                 {.position = root + half, .velocity = Vec2{0.6f, -0.8f} * speed}));
        lab.edit(bodies[i], [](BodyDef& body) { body.shapes[0].group = -1; });
        tips.push_back(root + half * 2);
        if (i == 0) continue;
        const bool reversed = any_whole(0, 1) == 0;
        lab.join(kinds[any_whole(0, 3)], bodies[reversed ? i : parent], bodies[reversed ? parent : i], root);
    }
    return bodies;
}

TEST(HingeTree, EachJointOfAHangingChainBearsWhatIsBelowIt) {
    Lab lab;
    const float link = lab.at(lab.chain(Revolute{}, {}, {}, {0, -0.5f}, 0.2f, 12)).mass * 10;
    lab.run(3);
    float below = 12;
    for (const JointId joint : lab.world.joints())
        EXPECT_TRUE(is_near(lab.world.state(joint)->force, {0, link * below--}, 0.001f * link));
}

// The slowest swing of a hanging chain goes by the first zero of the Bessel function J0.
TEST(HingeTree, ChainSwingsWithBernoullisPeriod) {
    Lab lab;
    constexpr int links = 24;
    lab.chain(Revolute{}, {}, {}, {0, -6.0f / links}, 0.1f, links);
    const auto sway = [](float depth) {
        const float q = 2.40483f * 2.40483f / 4 * (1 - depth / 6);
        return 0.05f * (1 - q + q * q / 4 - q * q * q / 36 + q * q * q * q / 576);
    };
    for (const BodyId body : lab.world.bodies()) {
        const float depth = -lab.at(body).centre.y;
        const float top = sway(depth - 3.0f / links), bottom = sway(depth + 3.0f / links);
        must(lab.world.set_velocity(body, {(top + bottom) / 2, 0}, (bottom - top) * links / 6));
    }
    const auto swing = [&] { return lab.sum([](const BodyState& b) { return b.centre.x; }); };
    lab.run(10);
    int steps = 10;
    for (int crossings = 0; crossings < 6; ++steps) {
        const double before = swing();
        lab.run(1);
        if (before * swing() < 0) ++crossings;
    }
    const double period = 4 * pi / 2.40483 * std::sqrt(6.0 / 10);
    EXPECT_NEAR(steps / 60.0 / 3, period, 0.005 * period);
}

TEST(HingeTree, SwingingChainKeepsItsEnergyAndItsLength) {
    Lab lab;
    const BodyId tip = lab.chain(Revolute{}, {}, {}, direction(-0.7f) * 0.5f, 0.2f, 16);
    const double drop = 16 * lab.at(tip).mass * 10 * 4 * (1 - direction(0.7f).y);
    const double start = lab.energy();
    EXPECT_LT(lab.peak(600, [&] { return widest_opening(lab); }), 1e-4);
    EXPECT_NEAR(lab.energy(), start, 0.01 * drop);
}

TEST(HingeTree, LimitsHoldAnArmOutInAnArc) {
    Lab lab;
    const BodyId tip = lab.chain(Revolute{.limit = Limit{-0.05f, 0.05f}}, {}, {}, {0.5f, 0}, 0.2f, 10);
    EXPECT_LT(lab.peak(240, [&] { return -lab.at(tip).angle; }), 0.5 + 1e-3);
    EXPECT_NEAR(lab.at(tip).angle, -0.5, 1e-3);
    EXPECT_LT(length(lab.at(tip).velocity), 1e-3);
}

TEST(HingeTree, BrakesHoldAnArmUpToTheirEffort) {
    for (const float share : {1.01f, 0.95f}) {
        Lab lab;
        // Ten links of 0.1 kg, whose middle is 2.5 m out.
        const BodyId tip = lab.chain(Revolute{.motor = Motor{0, 25 * share}}, {}, {}, {0.5f, 0}, 0.2f, 10);
        lab.run(6);
        // The first joint slips alone, and turns the arm as one rod.
        const float turning = std::fmin(share - 1, 0.0f) * 25 / (25.0f / 3);
        EXPECT_NEAR(lab.at(tip).angular_velocity, turning / 10, 1e-4) << share;
        EXPECT_NEAR(lab.world.state(lab.world.joints()[0])->torque, 25 * std::fmin(share, 1.0f), 0.01)
            << share;
    }
}

TEST(HingeTree, MotorsCurlAnArmAtTheirSpeedAndStopAtTheLimit) {
    Lab lab{0};
    const BodyId tip =
        lab.chain(Revolute{0, Limit{-1, 0.3f}, Motor{0.2f, 1000}}, {}, {}, {0.5f, 0}, 0.2f, 10);
    lab.run(60);
    EXPECT_NEAR(lab.at(tip).angle, 10 * 0.2, 0.01);
    lab.run(60);
    EXPECT_NEAR(lab.at(tip).angle, 10 * 0.3, 1e-3);
}

TEST(HingeTree, OnlyTheJointThatIsOverloadedBreaks) {
    for (const float share : {1.02f, 0.98f}) {
        Lab lab;
        const float link = lab.at(lab.chain(Revolute{}, {}, {}, {0, -0.5f}, 0.2f, 12)).mass * 10;
        const std::vector<JointId> joints = lab.world.joints();
        for (int i = 0; i < 12; ++i) {
            JointDef joint = lab.world.definition(joints[i]).value();
            joint.break_force = i == 3 ? 9 * link * share : 13 * link;
            must(lab.world.redefine(joints[i], joint));
        }
        lab.run(30);
        EXPECT_EQ(lab.world.joints().size(), share > 1 ? 12U : 11U);
        EXPECT_EQ(lab.world.state(joints[3]).has_value(), share > 1);
    }
}

RC_GTEST_PROP(SlowHingeTree, TreesOfOneShapeEachGetTheBitsThatTheyWouldAlone, ()) {
    struct Arm {
        Revolute hinge;
        float strength;
        Vec2 blow;
    };
    std::vector<Arm> arms(any_whole(2, 18));
    for (Arm& arm : arms) {
        arm = {{0, Limit{-any_between(0.05f, 1), any_between(0.05f, 1)},
                Motor{any_between(-2, 2), std::exp(any_between(-3, 3))}},
               std::exp(any_between(1, 6)),
               {any_between(-1, 1), any_between(-1, 1)}};
    }
    const auto add = [&arms](Lab& lab, std::size_t i) {
        const std::size_t first = lab.world.joints().size();
        const BodyId tip = lab.chain(arms[i].hinge, {}, {12 * static_cast<float>(i), 0}, {0.5f, 0}, 0.2f, 9);
        const JointId weakest = lab.world.joints()[first + i % 9];
        JointDef joint = lab.world.definition(weakest).value();
        joint.break_force = arms[i].strength;
        must(lab.world.redefine(weakest, joint));
        must(lab.world.apply_impulse(tip, arms[i].blow));
        return tip;
    };
    Lab crowd;
    std::vector<BodyId> tips;
    tips.reserve(arms.size());
    for (std::size_t i = 0; i < arms.size(); ++i) tips.push_back(add(crowd, i));
    crowd.run(20);
    const auto chosen = static_cast<std::size_t>(any_whole(0, static_cast<int>(arms.size()) - 1));
    Lab lone;
    const BodyId tip = add(lone, chosen);
    lone.run(20);
    RC_ASSERT(lone.at(tip).centre == crowd.at(tips[chosen]).centre);
    RC_ASSERT(lone.at(tip).velocity == crowd.at(tips[chosen]).velocity);
}

TEST(SlowHingeTree, RagdollsLandWholeAndFallAsleep) {
    bench::Scene scene = bench::ragdolls();
    scene.world.sleep = true;
    Lab lab;
    lab.world = bench::build(scene);
    EXPECT_LT(lab.peak(900, [&] { return widest_opening(lab); }), 0.05);
    EXPECT_LT(widest_opening(lab), 1e-4);
    EXPECT_LE(lab.awake(), 22);
}

RC_GTEST_PROP(SlowHingeTree, FreeTreeKeepsItsMomentaAndMakesNoEnergy, ()) {
    Lab lab{0};
    const std::vector<BodyId> bodies = grow_any_tree(lab, any_whole(8, 20), 0);
    const BodyId struck = bodies[any_whole(0, 7)];
    const Vec2 blow = direction(any_between(-pi, pi)) * (lab.at(struck).mass * any_between(1, 20));
    must(lab.world.apply_impulse(struck, blow));
    const double energy = lab.energy();
    const double turning = lab.angular_momentum();
    RC_ASSERT(lab.peak(60, [&] { return lab.energy(); }) <= energy);
    RC_ASSERT(length(lab.momentum() - blow) <= 1e-4 * length(blow));
    RC_ASSERT(std::abs(lab.angular_momentum() - turning) <= 0.005 * length(blow));
    RC_ASSERT(widest_opening(lab) < 1e-3);
}

RC_GTEST_PROP(SlowHingeTree, ThrownTreeStaysWholeInItsRoomAndMakesNoEnergy, ()) {
    Lab lab{
        10,
        {.friction = any_between(0, 1), .restitution = any_whole(0, 1) == 0 ? 0 : 0.5f * any_between(0, 1)}};
    lab.room(6);
    grow_any_tree(lab, any_whole(8, 14), std::exp(any_between(0, 4.5f)));
    const double start = lab.energy();
    const double scale = start + lab.sum([](const BodyState& b) { return b.mass * 60; });
    float extent = 0;
    double openings = 0;
    int steps_open = 0;
    const double highest = lab.peak(120, [&] {
        extent = std::fmax(extent, lab.extent());
        const float opening = widest_opening(lab);
        openings += opening;
        if (opening > 0.05f) ++steps_open;
        return lab.energy();
    });
    RC_ASSERT(highest - start <= 0.001 * scale);
    RC_ASSERT(extent < 6);
    RC_ASSERT(openings / 120 < 0.02);
    // About one throw in a thousand opens a joint by 5 cm, as it meets a wall.
    RC_ASSERT(steps_open <= 2);
}

RC_GTEST_PROP(SlowHingeTree, HeavyCrateLandsDeadOnAChain, ()) {
    Lab lab{10, {.friction = any_between(0.2f, 0.9f)}};
    lab.ground();
    const int links = any_whole(8, 14);
    BodyId last{};
    for (int i = 0; i < links; ++i) {
        const float x = 0.3f * (static_cast<float>(i) - 4);
        const BodyId link = lab.add(Capsule{{-0.15f, 0}, {0.15f, 0}, 0.06f}, {.position = {x, 0.06f}});
        if (i > 0) lab.join(Revolute{}, last, link, {x - 0.15f, 0.06f});
        last = link;
    }
    const float speed = any_between(6, 15);
    const BodyId crate = lab.box({any_between(-0.3f, 0.3f), any_between(2, 3)}, {0.8f, 0.8f}, {0, -speed});
    lab.weigh(crate, lab.at(last).mass * any_between(100, 500));
    RC_ASSERT(lab.peak(60, [&] { return lab.at(crate).velocity.y; }) < 0.01 * speed);
}

}  // namespace
}  // namespace carom::testing
