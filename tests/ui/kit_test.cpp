#include <gmock/gmock.h>

#include "games/breakout/screens/match.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

using ::testing::HasSubstr;

struct Presses : ::testing::TestWithParam<bool>, testing::Rig {
    const bool touch = GetParam();

    bool ball_waits() {
        return dynamic_cast<const BreakoutMatch&>(game().match()).simulation().view().can_launch();
    }
    void double_click(Vec2 at) {
        click(at, touch);
        run(0.15f);
        click(at + Vec2{3, 2}, touch);
        run(0.3f);
    }
};

TEST_P(Presses, PauseAndResumeServeNoBall) {
    ASSERT_TRUE(app.start({.game = "breakout"}));
    run(0.3f);
    click(target("Pause").centre(), touch);
    EXPECT_TRUE(game().paused());
    run(0.5f);
    double_click(target("Resume").centre());
    run(5);
    EXPECT_FALSE(game().paused());
    EXPECT_TRUE(ball_waits());
    click({640, 500}, touch);
    run(0.1f);
    EXPECT_FALSE(ball_waits());
}

TEST_P(Presses, ADoubleClickActsOnOneScreen) {
    run(0.3f);
    double_click(target("Breakout").centre());
    EXPECT_TRUE(shows("Difficulty"));
    choose("Editor", touch);
    run(0.5f);
    click(target("Drawing board").centre(), touch);
    press(key::escape);
    choose("Editor", touch);
    run(0.5f);
    double_click(target(context().tr("editor.untitled")).centre());
    EXPECT_TRUE(shows("Bricks to clear: 1"));
    EXPECT_FALSE(widget("Undo").enabled);
}

TEST_P(Presses, TwoQuickClicksOnOneWidgetOrOnNeighboursBothCount) {
    ASSERT_TRUE(app.show("editor", {}));
    run(0.3f);
    const Aabb line = target("Line");
    click({line.centre().x, line.min.y - 3}, touch);
    click({line.centre().x, line.min.y + 3}, touch);
    EXPECT_EQ(widget("Line").on, true);
    ASSERT_TRUE(app.show("settings", {}));
    run(0.5f);
    double_click(target("Reduced motion").centre());
    EXPECT_FALSE(context().settings().reduced_motion);
}

TEST_P(Presses, APressThatLeavesItsWidgetDoesNothingThereOrWhereItEnds) {
    ASSERT_TRUE(app.show("editor", {}));
    run(0.3f);
    drag(target("Line").centre(), target("Drawing board").centre(), touch);
    EXPECT_EQ(widget("Line").on, false);
    EXPECT_FALSE(widget("Undo").enabled);
}

INSTANTIATE_TEST_SUITE_P(, Presses, ::testing::Bool(),
                         [](const auto& which) { return which.param ? "Touch" : "Mouse"; });

struct Kit : ::testing::Test, testing::Rig {
    /// Opens the Sandbox's page for saving, where the name is being edited.
    void edit_a_name() {
        ASSERT_TRUE(app.start({.game = "sandbox", .pack = "cradle"}));
        press(key::letter('s'), true);
        run(0.1f);
    }
};

TEST_F(Kit, AKeyThatAcceptsDoesNotAlsoDoWhatItIsBoundTo) {
    context().profile.edit_settings().keys[static_cast<int>(io::Binding::restart)] = {key::enter, 0};
    ASSERT_TRUE(app.start({.game = "breakout"}));
    press(key::space);
    run(1);
    press(key::escape);
    const auto played = game().match().run().length();
    press(key::enter);
    EXPECT_FALSE(game().paused());
    EXPECT_GE(game().match().run().length(), played);
}

TEST_F(Kit, APadMirrorsCopiesRedoesAndStartsTheAutopilots) {
    ASSERT_TRUE(app.show("editor", {}));
    const auto use = [&](const std::string& label) {
        focus_on(label, true);
        press(PadButton::south);
    };
    press(PadButton::south);
    use("Undo");
    EXPECT_FALSE(widget("Undo").enabled);
    use("Redo");
    EXPECT_FALSE(widget("Redo").enabled);
    use("Copy");
    EXPECT_TRUE(widget("Paste").enabled);
    use(context().tr("editor.mirror"));
    use("Undo");
    EXPECT_TRUE(widget("Undo").enabled && widget("Redo").enabled) << "mirroring was a second step";
    use("Autopilots");
    EXPECT_EQ(widget("Autopilots").on, true);
    press(PadButton::east);
    EXPECT_TRUE(widget("Drawing board").focused);
}

TEST_F(Kit, AChineseTitleIsComposedInSightThenSavedAndReadBack) {
    edit_a_name();
    send(CompositionEvent{"niu dun"});
    EXPECT_TRUE(shows("niu dun"));
    EXPECT_TRUE(target("Name").contains(context().wanted.caret.centre()));
    for (const KeyCode code : {key::backspace, key::down, key::escape, key::enter}) press(code);
    EXPECT_EQ(widget("Name").value, "niu dun") << "those keys were the input method's";
    send(TextEvent{"牛顿"});
    send(CompositionEvent{"bai"});
    EXPECT_TRUE(shows("牛顿bai"));
    send(CompositionEvent{""});
    send(TextEvent{"摆"});
    press(key::enter);
    EXPECT_THAT(host.files.files().at("scenes/牛顿摆.json"), HasSubstr("牛顿摆"));

    testing::Rig next(host);
    next.choose("Sandbox");
    next.run(0.1f);
    EXPECT_TRUE(next.shows("牛顿摆"));
}

TEST_F(Kit, ClickingAwayKeepsACompositionAndEscapeCancelsAnEdit) {
    edit_a_name();
    send(CompositionEvent{"摆"});
    click({5, 700});
    EXPECT_EQ(widget("Name").value, "摆");
    EXPECT_FALSE(context().wanted.text_input);
    click(target("Name").centre());
    send(TextEvent{"other"});
    press(key::escape);
    EXPECT_EQ(widget("Name").value, "摆");
}

TEST_F(Kit, EscapeLeavesAPacksTitleAsItWas) {
    ASSERT_TRUE(app.show("editor", {}));
    press(key::letter('p'));
    const std::string before = widget("Pack title").value;
    choose("Pack title");
    send(TextEvent{"other"});
    press(key::escape);
    EXPECT_EQ(widget("Pack title").value, before);
    EXPECT_FALSE(widget(context().tr("editor.revert")).enabled);
}

TEST_F(Kit, AScreenReaderWorksEachRole) {
    using enum WidgetEvent::Kind;
    ASSERT_TRUE(app.show("settings", {}));
    frame();
    send(WidgetEvent{widget("Volume").id, set_level, 0.5f});
    send(WidgetEvent{widget("Volume").id, step, -1});
    EXPECT_EQ(context().settings().volume, 0.4f);
    send(WidgetEvent{widget("Reduced motion").id, activate});
    EXPECT_TRUE(context().settings().reduced_motion);
    edit_a_name();
    send(WidgetEvent{widget("Name").id, commit, 1, "桥"});
    EXPECT_TRUE(host.files.files().contains("scenes/桥.json"));
}

TEST_F(Kit, TheTitlesDemoIsOnlyDecorationAndRestsWhileTheWindowIsLeft) {
    run(1);
    EXPECT_TRUE(context().wanted.decorating && !app.wants_frame());
    send(Interruption{});
    run(0.1f);
    EXPECT_FALSE(context().wanted.decorating || app.wants_frame());
    move({5, 5});
    EXPECT_TRUE(context().wanted.decorating);
}

TEST_F(Kit, AllLevelsOpensAFile) {
    host.picks_files = true;
    ASSERT_TRUE(app.show("browser", {}));
    click(target("Open file").centre());
    EXPECT_EQ(host.pickers_opened, 1);
}

TEST_F(Kit, AToastAtRestAsksForNoFramesButTheOneThatEndsIt) {
    ASSERT_TRUE(app.show("settings", {}));
    context().toasts.tell("Words");
    run(1);
    EXPECT_FALSE(app.wants_frame());
    EXPECT_NEAR(context().wanted.wake_seconds, 3, 0.1f);
    frame(3.1f);
    run(0.5f);
    EXPECT_FALSE(says("Words"));
}

}  // namespace
}  // namespace carom::ui
