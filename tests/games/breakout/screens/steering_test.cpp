#include <gtest/gtest.h>

#include "games/breakout/screens/match.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

struct Steer : ::testing::Test, testing::Rig {
    Steer() {
        app.start({.game = "breakout", .seed = 1});
        frame();
    }

    const BreakoutMatch& match() { return dynamic_cast<const BreakoutMatch&>(game().match()); }
    const breakout::View& view() { return match().simulation().view(); }
    float paddle() { return view().paddle.position.x; }
    Vec2 pixel_of(float x) { return match().field_space().to_pixels(Vec2{x, 400}); }
};

TEST_F(Steer, ABumpedMouseNeverFightsTheKeys) {
    move(pixel_of(700));
    hold(key::left);
    run(0.6f - 1.0f / 60);
    release(key::left);
    EXPECT_NEAR(paddle(), 400, 5);
    const float before = paddle();
    for (int bump = 1; bump <= 20; ++bump) {
        move(last_point + Vec2{1, 0});
        run(0.2f);
    }
    EXPECT_EQ(paddle(), before);
    move(pixel_of(600));
    EXPECT_NEAR(paddle(), 600, 0.25);
}

TEST_F(Steer, ReleasingLeftWhileRightIsHeldGoesRight) {
    for (const auto& [first, second] : {std::pair{key::left, key::right}, std::pair{key::right, key::left}}) {
        hold(first);
        hold(second);
        release(key::left);
        const float before = paddle();
        run(0.1f);
        EXPECT_NEAR(paddle() - before, 50, 5);
        release(key::right);
    }
}

TEST_F(Steer, PointerAndPictureAgreeAtEveryPixelRatioAndSize) {
    for (const float ratio : {0.75f, 1.25f, 2.0f, 3.0f}) {
        for (const Vec2 points : {Vec2{1280, 720}, Vec2{390, 844}, Vec2{844, 390}, Vec2{500, 500}}) {
            display = {.pixels = points * ratio, .pixel_ratio = ratio};
            frame();
            move(pixel_of(600));
            move(pixel_of(233));
            EXPECT_NEAR(pixel_of(paddle()).x, last_point.x, 1);
            const Aabb field = match().field_space().to_pixels(Aabb{{}, view().rules.field});
            EXPECT_TRUE(field.min.x >= 0 && field.min.y >= 0 && field.max.x <= display.pixels.x &&
                        field.max.y <= display.pixels.y);
        }
    }
}

TEST_F(Steer, AFingerDragsFromAnywhereAndOnlyATapLaunches) {
    const float scale = match().field_space().scale;
    drag({100, 700}, {100 + 150 * scale, 700}, true);
    EXPECT_NEAR(paddle(), 550, 0.5);
    EXPECT_TRUE(view().can_launch());
    click({100, 700}, true);
    EXPECT_FALSE(view().can_launch());
    EXPECT_NEAR(paddle(), 550, 0.5);
}

TEST_F(Steer, ACapturedMouseUsesTheSensitivityAndAPauseFreesIt) {
    context().profile.edit_settings().pointer_sensitivity = 2;
    move(pixel_of(300));
    ASSERT_TRUE(host.captured);
    move(pixel_of(350));
    EXPECT_NEAR(paddle(), 400, 0.5);
    press(key::escape);
    EXPECT_FALSE(host.captured);
    press(key::escape);
    EXPECT_TRUE(host.captured);
    send(Interruption{});
    EXPECT_FALSE(host.captured);
}

TEST_F(Steer, WhereCaptureIsRefusedThePointersPlaceSteers) {
    context().profile.edit_settings().pointer_sensitivity = 2;
    host.grants_capture = false;
    move(pixel_of(300));
    move(pixel_of(350));
    EXPECT_NEAR(paddle(), 350, 0.25);
}

TEST_F(Steer, AStickSteersInProportionAndNotAtRest) {
    send(PadStickEvent{{0.15f, 0}});
    run(0.2f);
    EXPECT_EQ(paddle(), 400);
    send(PadStickEvent{{0.6f, 0}});
    run(0.4f - 1.0f / 60);
    EXPECT_NEAR(paddle(), 500, 4);
}

TEST_F(Steer, APressInAFrameWithNoTickStillLaunches) {
    app.post(KeyEvent{key::space});
    app.post(KeyEvent{key::space, false});
    run(0.02f, 1000);
    EXPECT_FALSE(view().can_launch());
}

TEST_F(Steer, ThePauseButtonDoesNotLaunch) {
    click(Vec2{display.pixels.x - 34, 34});
    EXPECT_TRUE(game().paused());
    press(key::escape);
    EXPECT_TRUE(view().can_launch());
}

}  // namespace
}  // namespace carom::ui
