#include <gmock/gmock.h>

#include "games/sandbox/screens/sandbox_screen.hpp"
#include "support/rig.hpp"

namespace carom::ui::scene_editor {
namespace {

struct SandboxMechanisms : ::testing::Test, testing::Rig {
    const Workspace& work() { return dynamic_cast<SandboxScreen&>(app.top()).work(); }
    Vec2 pixel(Vec2 point) { return context().viewport.space.to_pixels(work().camera.to_screen(point)); }
    void tap(const std::string& label) { click(target(label).centre()); }

    void open_paused(const std::string& scene) {
        ASSERT_TRUE(app.start({.game = "sandbox", .pack = scene}));
        run(0.1f);
        tap("Pause");
    }
    void select(Vec2 point) {
        tap("Select");
        click(pixel(point));
        run(0.1f);
    }
    void type(const std::string& slider, const std::string& text) {
        tap(slider + ", as a number");
        send(TextEvent{text});
        press(key::enter);
    }
    JointDef selected_joint() { return *work().view().world.definition(work().selection.joints.at(0)); }
};

TEST_F(SandboxMechanisms, AJointMayBreakWhileItIsInspected) {
    open_paused("breaking");
    select({2, 3});
    type("Breaking force", "1");
    EXPECT_EQ(selected_joint().break_force, 1.0f);
    tap("Play");
    run(0.2f);
    EXPECT_TRUE(work().selection.empty());
    EXPECT_GT(work().particles.spark_count(), 0U);
}

TEST_F(SandboxMechanisms, APulleysNewRatioLeavesItsRopeJustTaut) {
    open_paused("pulleys");
    select({4.6f, 4});
    EXPECT_FALSE(work().session.can_undo());
    type("Ratio", "3");
    const auto pulley = std::get<Pulley>(selected_joint().kind);
    EXPECT_EQ(pulley.ratio, 3);
    EXPECT_NEAR(pulley.length.value(), 2.3f + 3 * 2.375f, 0.002f);
}

TEST_F(SandboxMechanisms, AGearsRatioKeepsItsSign) {
    open_paused("gears");
    select({1.388f, 4.301f});
    type("Ratio", "2");
    EXPECT_EQ(selected_joint().kind, JointKind(Gear{-2}));
    tap("Opposite ways");
    EXPECT_EQ(selected_joint().kind, JointKind(Gear{2}));
}

TEST_F(SandboxMechanisms, OnlySelectPicksTheWater) {
    open_paused("buoyancy");
    const sandbox::Scene before = work().scene();
    tap("Erase");
    click(pixel({2, 1.5f}));
    tap("Hand");
    drag(pixel({2, 1.5f}), pixel({2.5f, 1.5f}));
    EXPECT_EQ(work().scene(), before);
    select({2, 1.5f});
    type("Density", "3");
    EXPECT_EQ(work().scene().parts.bodies[1].definition.shapes[0].fluid->density, 3);
}

}  // namespace
}  // namespace carom::ui::scene_editor
