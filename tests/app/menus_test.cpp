#include <set>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace carom::ui {
namespace {

struct Menus : ::testing::Test, testing::Rig {
    io::Settings saved() { return replay::Profile(context().store).settings(); }
};

TEST_F(Menus, KeysPadMouseAndTouchEachReachASetting) {
    app.show("settings", {});
    press(key::down);
    press(key::left);
    EXPECT_EQ(saved().volume, 0.7f);
    press(PadButton::left);
    EXPECT_EQ(saved().volume, 0.6f);
    press(PadButton::down);
    press(PadButton::down);
    press(PadButton::south);
    EXPECT_TRUE(host.fullscreen && saved().fullscreen);
    choose("Reduced motion");
    EXPECT_TRUE(saved().reduced_motion);
    choose("Reduced motion", true);
    EXPECT_FALSE(saved().reduced_motion);
    press(PadButton::east);
    EXPECT_TRUE(shows("Breakout"));
}

TEST_F(Menus, ATapThatAlsoArrivesAsAClickActsOnce) {
    app.show("settings", {});
    choose("Reduced motion", true);
    click(last_point);
    EXPECT_TRUE(saved().reduced_motion);
}

TEST_F(Menus, PressesThatArriveInOneFrameAllCount) {
    app.show("settings", {});
    for (const KeyCode code : {key::down, key::left, key::left, key::left}) {
        for (const bool down : {true, false}) app.post(KeyEvent{code, down});
    }
    run(0.2f);
    EXPECT_EQ(saved().volume, 0.5f);
}

TEST_F(Menus, AFingerScrollsWithoutChoosing) {
    display = {.pixels = {844, 390}};
    app.show("settings", {});
    run(0.3f);
    EXPECT_FALSE(shows("Key bindings"));
    drag({300, 330}, {300, 100}, true);
    EXPECT_EQ(saved(), io::Settings{});
    choose("Key bindings", true);
    EXPECT_TRUE(shows("Launch"));
}

TEST_F(Menus, TabVisitsEveryItemInTurn) {
    choose("Breakout");
    run(0.3f);
    std::set<std::string> visited;
    for (int presses = 0; presses < 14; ++presses) {
        press(key::tab);
        visited.insert(std::ranges::find(widgets(), true, &Widget::focused)->label);
    }
    EXPECT_EQ(visited.size(), 14U);
    EXPECT_TRUE(visited.contains("Editor"));
}

TEST_F(Menus, TurningThePhoneLeavesNothingWhereItWas) {
    app.show("browser", {});
    for (const Vec2 pixels : {Vec2{844, 390}, Vec2{390, 844}}) {
        display.pixels = pixels;
        frame();
        for (int frames = 0; frames < 200 && app.wants_frame(); ++frames) frame();
    }
    for (const Widget& target : widgets()) EXPECT_LE(target.box.max.x, 390) << target.label;
}

TEST_F(Menus, TheEditorHasHelpOnF1) {
    app.show("editor", {});
    press(key::f1);
    EXPECT_TRUE(shows("Keys for tools"));
}

TEST_F(Menus, AnActionThatLosesItsOnlyKeyGetsAnotherInExchange) {
    app.show("keys", {});
    choose("Launch");
    press(key::letter('p'));
    EXPECT_EQ(saved().keys[static_cast<int>(io::Binding::launch)], (io::KeyPair{key::letter('p'), key::up}));
    EXPECT_EQ(saved().keys[static_cast<int>(io::Binding::pause)], (io::KeyPair{key::space, 0}));
    EXPECT_TRUE(says("Pause, which is now on Space"));
    choose("Restore defaults");
    EXPECT_EQ(saved().keys, io::Settings{}.keys);
}

TEST(Languages, FollowTheSystemUntilSwitched) {
    testing::FakeHost host;
    host.language = "zh";
    testing::Rig rig(host);
    rig.choose("English");
    EXPECT_TRUE(rig.shows("Settings"));
    EXPECT_EQ(testing::Rig(rig.host).context().tr.language(), default_language);
}

TEST(Notices, ADamagedFileAndABadDropAreReportedOnScreen) {
    testing::FakeHost host;
    host.files.write("settings.toml", "volume = ");
    testing::Rig rig(host);
    rig.send(FileEvent{io::Source{"{0}.toml", "format = 'carom-breakout'\nversion = 0"}});
    EXPECT_TRUE(rig.shows("settings.toml.damaged-1"));
    EXPECT_TRUE(rig.shows("{0}.toml:2: version"));
}

}  // namespace
}  // namespace carom::ui
