// Joints break at the load that they report, one at a time, and take nothing from the blow that breaks them.

#include "engine/company.hpp"

namespace carom::testing {
namespace {

class Breaking : public ::testing::TestWithParam<Company> {};
INSTANTIATE_TEST_SUITE_P(Joints, Breaking, ::testing::Values(Company::alone, Company::heap, Company::net),
                         name_of_company);

/// A net is springy, so a blow or a break takes time to pass through it.
class RigidBreaking : public Breaking {};
INSTANTIATE_TEST_SUITE_P(Joints, RigidBreaking, ::testing::Values(Company::alone, Company::heap),
                         name_of_company);

void weaken(Lab& lab, JointId joint, std::optional<float> force, std::optional<float> torque = {}) {
    JointDef definition = lab.world.definition(joint).value();
    definition.break_force = force;
    definition.break_torque = torque;
    must(lab.world.redefine(joint, definition));
}

std::vector<BreakEvent> breaks_in(Lab& lab, int steps) {
    std::vector<BreakEvent> events;
    for (int i = 0; i < steps; ++i) {
        lab.run(1);
        events.insert(events.end(), lab.world.broken_joints().begin(), lab.world.broken_joints().end());
    }
    return events;
}

TEST_P(Breaking, EveryKindGivesWayAtItsForce) {
    for (const JointKind& kind : std::vector<JointKind>{Revolute{}, Weld{}, Slider{}, Wheel{{1, 0}}, Rod{1},
                                                        Rope{1}, Spring{0.5f, 60}, Pulley{{1, 5}, {0, 5}}}) {
        Lab lab;
        const BodyId weight = lab.add(Circle{0.2f}, {.mass = 3});
        const bool line = std::holds_alternative<Rod>(kind) || std::holds_alternative<Rope>(kind) ||
                          std::holds_alternative<Spring>(kind);
        const JointId joint = lab.join(kind, {}, weight, {0, line ? 1.0f : 0.0f}, {});
        keep_company(lab, weight, GetParam());
        weaken(lab, joint, 30 * 1.005f);
        EXPECT_TRUE(breaks_in(lab, 3).empty()) << kind.index();
        weaken(lab, joint, 30 * 0.995f);
        const std::vector<BreakEvent> events = breaks_in(lab, 1);
        ASSERT_EQ(events.size(), 1U) << kind.index();
        EXPECT_EQ(events[0].joint, joint);
        EXPECT_EQ(events[0].a, BodyId{});
        EXPECT_EQ(events[0].b, weight);
        EXPECT_EQ(events[0].point, lab.at(weight).position);
        EXPECT_TRUE(agrees(events[0].force.y, 30)) << kind.index();
        EXPECT_FALSE(lab.world.state(joint));
        const float speed = lab.at(weight).velocity.y;
        EXPECT_TRUE(breaks_in(lab, 3).empty());
        EXPECT_TRUE(agrees(lab.at(weight).velocity.y - speed, -0.5)) << kind.index();
    }
}

TEST_P(Breaking, CantileverGivesWayAtItsTorque) {
    Lab lab;
    const BodyId beam = lab.add(Box{{2, 0.8f}}, {.position = {1, 0}, .mass = 4});
    const JointId weld = lab.join(Weld{}, {}, beam, {});
    keep_company(lab, beam, GetParam());
    lab.run(5);
    weaken(lab, weld, {}, 40 * 1.005f);
    EXPECT_TRUE(breaks_in(lab, 5).empty());
    weaken(lab, weld, {}, 40 * 0.995f);
    const std::vector<BreakEvent> events = breaks_in(lab, 1);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_TRUE(agrees(events[0].torque, 40));
}

TEST_P(RigidBreaking, BallIsStoppedByAWeldThatHoldsAndMeetsOnlyTheMassIfNot) {
    for (const float restitution : {0.0f, 0.5f}) {
        for (const float strength : {1.005f, 0.995f, 0.01f}) {
            Lab lab{0, {.friction = 0, .restitution = restitution}};
            const BodyId brick = lab.add(Box{{1, 1}}, {.mass = 1});
            const BodyId ball =
                lab.add(Circle{0.3f}, {.position = {-1.65f, 0}, .velocity = {20, 0}, .mass = 9});
            const float load = 9 * 20 * (1 + restitution) * 60;
            weaken(lab, lab.join(Weld{}, {}, brick, {}), strength * load);
            keep_company(lab, brick, GetParam());
            const std::vector<BreakEvent> events = breaks_in(lab, 6);
            ASSERT_EQ(events.size(), strength < 1 ? 1U : 0U) << restitution << ' ' << strength;
            if (strength < 1) {
                EXPECT_TRUE(agrees(events[0].force.x, -load)) << restitution << ' ' << strength;
            }
            EXPECT_NEAR(lab.at(ball).velocity.x, 20 - 20 * (1 + restitution) * (strength < 1 ? 0.1 : 1), 0.02)
                << restitution << ' ' << strength;
        }
    }
}

TEST_P(RigidBreaking, OnlyTheMostOverloadedLinkOfAChainGoes) {
    for (const bool has_weak_link : {false, true}) {
        Lab lab;
        const BodyId weight = lab.chain(Revolute{}, {}, {}, {0, -0.5f}, 0.2f, 8);
        const std::vector<JointId> links = lab.world.joints();
        keep_company(lab, weight, GetParam());
        lab.weigh(weight, 2);
        lab.run(30);
        // The weight alone is more than any link can bear.
        for (const JointId link : links) weaken(lab, link, has_weak_link && link == links[5] ? 7 : 15);
        const std::vector<BreakEvent> events = breaks_in(lab, 5);
        ASSERT_EQ(events.size(), 1U) << has_weak_link;
        EXPECT_EQ(events[0].joint, links[has_weak_link ? 5 : 0]);
    }
}

TEST(BreakingJoint, RopeThatSnapsTautTooHardLetsItsLoadFlyOn) {
    for (const float strength : {1.005f, 0.995f}) {
        Lab lab{0};
        const BodyId load = lab.add(Circle{0.2f}, {.position = {0.5f, 0}, .velocity = {7, 0}, .mass = 2});
        weaken(lab, must(lab.world.create(JointDef{Rope{1}, {}, load})), strength * 14 * 60);
        EXPECT_EQ(breaks_in(lab, 10).size(), strength < 1 ? 1U : 0U);
        EXPECT_NEAR(lab.at(load).velocity.x, strength < 1 ? 7 : 0, 1e-4);
    }
}

TEST(BreakingJoint, BallWakesAndSmashesASleepingWeldWhosePiecesThenCollide) {
    Lab lab{10, {.restitution = 0.3f}, true};
    const BodyId post = lab.wall({0, -0.5f}, {20, 1});
    const BodyId brick = lab.box({0, 1}, {1, 1});
    weaken(lab, lab.join(Weld{}, post, brick, {0, 1}), 100);
    lab.run(60);
    ASSERT_EQ(lab.awake(), 0);
    lab.add(Circle{0.2f}, {.position = {-1, 1}, .velocity = {5, 0}, .mass = 1});
    EXPECT_EQ(breaks_in(lab, 120).size(), 1U);
    EXPECT_GT(lab.at(brick).position.x, 0.5);
    EXPECT_GT(lab.at(brick).position.y, 0.49);
}

TEST(BreakingJoint, MoreThanCanBeTakenOneByOneAllGoInOneStep) {
    Lab lab;
    const BodyId beam = lab.add(Box{{100, 1}}, {.position = {0, 2}});
    lab.join(Weld{}, {}, beam, {0, 2});
    for (int i = 0; i < 100; ++i) {
        const Vec2 place{static_cast<float>(i - 50), 0};
        weaken(lab, lab.join(Revolute{}, beam, lab.add(Circle{0.2f}, {.position = place, .mass = 1}), place),
               i < 90 ? 0.11f * static_cast<float>(i) : 11);
    }
    EXPECT_EQ(breaks_in(lab, 1).size(), 90U);
    EXPECT_EQ(lab.world.joints().size(), 11U);
    EXPECT_TRUE(agrees(lab.momentum().y, -90 * 10.0 / 60));
}

TEST(BreakingJoint, JointThatHoldsChangesNoBit) {
    Lab lab{10, {.restitution = 0.4f}};
    lab.wall({0, -3}, {20, 1});
    lab.chain(Revolute{}, {}, {}, {0.5f, 0}, 0.1f, 8);
    Lab breakable = lab;
    for (const JointId joint : lab.world.joints()) weaken(breakable, joint, 1e9f, 1e9f);
    lab.run(90);
    breakable.run(90);
    EXPECT_EQ(lab.world.hash(), breakable.world.hash());
}

TEST(SlowBreakingJoint, NetTearsOnlyWhereItIsPulledWhateverTheThreads) {
    Lab lab;
    const std::vector<BodyId> discs = hang_net(lab, {}, 40);
    for (const JointId joint : lab.world.joints()) weaken(lab, joint, 1000);
    EXPECT_TRUE(breaks_in(lab, 20).empty());
    const BodyId pulled = discs[discs.size() - 20];
    must(lab.world.set_velocity(pulled, {0, -400}, 0));
    Lab threaded = lab;
    must(threaded.world.set_threads(3));
    const std::vector<BreakEvent> events = breaks_in(lab, 10);
    EXPECT_GE(events.size(), 3U);
    for (const BreakEvent& event : events) EXPECT_TRUE(is_near(event.point, {20, -39}, 8));
    EXPECT_LT(lab.at(pulled).velocity.y, -400 + 3.0f * 1000 / 60 / lab.at(pulled).mass);
    threaded.run(10);
    EXPECT_EQ(lab.world.hash(), threaded.world.hash());
}

}  // namespace
}  // namespace carom::testing
