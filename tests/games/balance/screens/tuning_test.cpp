#include "games/balance/screens/balance_rig.hpp"

namespace carom::testing {
namespace {

TEST(BalanceTuningPanel, AFingerMovesEverySliderToItsEndAndResetsThem) {
    for (const Vec2 size : {Vec2{390, 844}, Vec2{844, 390}, Vec2{1280, 720}}) {
        BalanceRig rig;
        rig.start(0, size);
        const float unit = rig.context().viewport.space.scale;
        rig.click({size.x - 80 * unit, 30 * unit}, true);
        rig.run(0.1f);
        EXPECT_TRUE(rig.shows("POSITION"));
        for (int row = 0; row < 5; ++row) rig.drag(rig.panel_row(row, 0.5f), rig.panel_row(row, 1.0f), true);
        EXPECT_EQ(rig.view().tuning, (balance::Tuning{350.0f, 0.8f, 1000.0f, 3.0f, 20.0f}));
        rig.click(rig.panel_row(5, 0.25f), true);
        EXPECT_EQ(rig.view().tuning, balance::Tuning{});
        rig.click(rig.panel_row(5, 0.75f), true);
        EXPECT_FALSE(rig.shows("POSITION"));
    }
}

TEST(BalanceTuningPanel, APadTunesAndTheRunSetsNoRecord) {
    using enum ui::PadButton;
    BalanceRig rig;
    rig.start(0);
    for (const auto button : {select, down, down, down, right, select}) rig.press(button);
    EXPECT_FLOAT_EQ(rig.view().tuning.gravity, 808.0f);
    rig.wait_for_result();
    EXPECT_TRUE(rig.shows("PRACTICE"));
    rig.press(north);
    EXPECT_FLOAT_EQ(rig.view().tuning.gravity, 808.0f) << "a restart keeps the tuning";
    rig.wait_for_result();
    EXPECT_TRUE(rig.context().profile.scores().empty());
}

TEST(BalanceTuningPanel, TheAutopilotHoldsTheRodWhileThePlayerTunes) {
    BalanceRig rig;
    rig.start(0);
    rig.press(ui::tuning_key);
    rig.press(ui::key::down);
    rig.press(ui::key::right);
    rig.run(12.0f, 20);
    EXPECT_GE(rig.view().score(), 120);
    EXPECT_TRUE(rig.shows("AUTOPILOT"));

    rig.press(ui::key::up);
    rig.run(12.0f, 20);
    EXPECT_LT(rig.view().score(), 120) << "it fell and began again";
    EXPECT_TRUE(rig.context().profile.scores().empty());
}

}  // namespace
}  // namespace carom::testing
