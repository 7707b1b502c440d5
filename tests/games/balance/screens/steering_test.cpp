#include <optional>

#include "games/balance/screens/balance_rig.hpp"

namespace carom::testing {
namespace {

namespace key = ui::key;
using Kind = ui::PointerEvent::Kind;

TEST(BalanceSteering, KeysActAlikeAtEveryFrameRate) {
    std::optional<std::uint64_t> first;
    for (const float hertz : {30.0f, 60.0f, 144.0f, 240.0f}) {
        BalanceRig rig;
        rig.start(0);
        rig.frame(
            0.5f /
            balance::tick_rate);  // Keeps the frames' ends away from the ticks', where rounding decides.
        for (const ui::KeyEvent event :
             {ui::KeyEvent{key::left}, {key::left, false}, {key::right}, {key::right, false}}) {
            rig.app.post(event);
            rig.run(1.0f / 6, hertz);
        }
        EXPECT_NE(rig.view().balls[0].speed, 0.0f);
        EXPECT_EQ(rig.match().simulation().hash(), first.value_or(rig.match().simulation().hash())) << hertz;
        first = rig.match().simulation().hash();
    }
}

TEST(BalanceSteering, TheMouseSetsTheTiltAtAnySizeAndIsDeadAtTheCentre) {
    for (const Vec2 size : {Vec2{1280, 720}, Vec2{390, 844}, Vec2{844, 390}}) {
        BalanceRig rig;
        rig.start(0, size);
        const float start = rig.view().balls[0].at;
        for (const float offset : {0.0f, 7.5f, -7.5f, 3.0f}) rig.move(rig.at(offset));
        EXPECT_EQ(rig.view().balls[0].at, start);
        rig.move(rig.at(154.0f));
        EXPECT_NEAR(rig.view().rod.target, 0.25f, 0.001f);
        EXPECT_TRUE(rig.context().wanted.hide_cursor);
        EXPECT_TRUE((Aabb{{}, size}.contains(rig.at(balance::pointer_reach))));
    }
}

TEST(BalanceSteering, ACapturedMouseSteersByItsTravelTimesTheSensitivity) {
    BalanceRig rig;
    rig.context().profile.edit_settings().pointer_sensitivity = 2.0f;
    rig.start(0);
    rig.move(rig.at(0.0f));
    rig.frame();
    rig.move(rig.at(77.0f));
    EXPECT_NEAR(rig.view().rod.target, 0.25f, 0.001f);
}

TEST(BalanceSteering, AFingerTiltsTheRodUntilItLifts) {
    BalanceRig rig;
    rig.start(0, {390, 844});
    rig.point(Kind::down, rig.at(-154.0f), true);
    EXPECT_NEAR(rig.view().rod.target, -0.25f, 0.001f);
    EXPECT_NEAR(rig.view().rod.pose.angle, -0.25f * (1 - std::exp(-8.0f / 60)), 0.001f);
    rig.point(Kind::up, rig.at(-154.0f), true);
    EXPECT_EQ(rig.view().rod.target, 0.0f);
    rig.point(Kind::down, {360, 30}, true);
    EXPECT_EQ(rig.view().rod.target, 0.0f) << "the pause button does not steer";
}

TEST(BalanceSteering, AStickSetsTheTiltAndTheCrossTurnsIt) {
    BalanceRig rig;
    rig.start(0);
    rig.send(ui::PadStickEvent{{0.6f, 0.0f}});
    EXPECT_NEAR(rig.view().rod.target, 0.25f, 0.001f);
    rig.send(ui::PadStickEvent{{0.1f, 0.0f}});
    EXPECT_EQ(rig.view().rod.target, 0.0f);
    rig.send(ui::PadButtonEvent{ui::PadButton::left});
    EXPECT_NEAR(rig.view().rod.target, -1.6f / 60, 0.001f);
}

struct TiltingHost : FakeHost {
    int requests = 0;
    bool can_tilt() const override { return true; }
    void request_tilt() override { ++requests; }
};

TEST(BalanceSteering, TheDeviceTiltsTheRodOnceThePlayerSwitchesThatOn) {
    TiltingHost host;
    ui::App app(host);
    const auto send = [&](const ui::DeviceEvent& event) {
        app.post(event);
        for (int i = 0; i < 55; ++i) app.frame({}, 0.05f);
    };
    ASSERT_TRUE(app.start({.game = "balance", .level = 1, .seed = 1}));
    const auto& match =
        dynamic_cast<const ui::BalanceMatch&>(dynamic_cast<ui::GameScreen&>(app.top()).match());
    send(ui::TiltEvent{0.041f});
    EXPECT_EQ(match.simulation().view().rod.target, 0.0f);
    for (const ui::KeyCode code : {key::escape, key::down, key::down, key::enter, key::escape})
        send(ui::KeyEvent{code});
    EXPECT_EQ(host.requests, 1);
    EXPECT_NEAR(match.simulation().view().rod.target, 0.025f, 0.001f);
}

}  // namespace
}  // namespace carom::testing
