#include <set>

#include <gtest/gtest.h>

#include "support/property.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

using io::Binding;

constexpr KeyCode left_control = 224;

bool each_action_has_keys_of_its_own(const io::Settings& settings) {
    std::set<KeyCode> seen;
    return std::ranges::all_of(settings.keys, [&](const io::KeyPair& pair) {
        return pair[0] != 0 && seen.insert(pair[0]).second && (pair[1] == 0 || seen.insert(pair[1]).second);
    });
}

RC_GTEST_PROP(Bindings, NoRebindingOrMergingLeavesAnActionWithoutAKey, ()) {
    // Mostly keys that are taken, since only those take something from another action.
    const std::array<KeyCode, 12> codes{80, 4, 79, 7, 44, 82, 19, 21, 26, 42, 5, 6};
    std::array<io::Settings, 2> copies;
    for (int change = 0; change < 12; ++change) {
        io::Settings& settings = copies.at(testing::any_whole(0, 1));
        const auto binding = static_cast<Binding>(testing::any_whole(0, 6));
        const KeyCode code = codes.at(testing::any_whole(0, 11));
        settings.bind(binding, code);
        RC_ASSERT(settings.keys.at(static_cast<std::size_t>(binding))[0] == code);
        RC_ASSERT(each_action_has_keys_of_its_own(settings));
        RC_ASSERT(each_action_has_keys_of_its_own(merged({}, copies[0], copies[1])));
    }
}

TEST(Bindings, AStoredActionWithNoKeyThatWorksGetsOne) {
    io::Settings stored;
    stored.keys = {{{left_control, 0}, {79, 7}, {19, 44}, {0, 0}, {left_control + 4, 0}, {0, 26}, {0, 0}}};
    const io::Settings read = io::read_settings({"", io::write_settings(stored)}).value();
    const decltype(read.keys) expected{
        {{left_control, 0}, {79, 7}, {19, 44}, {key::letter('a'), 0}, {21, 0}, {26, 0}, {42, 0}}};
    EXPECT_EQ(read.keys, expected);
}

TEST(Bindings, AKeyForShortcutsIsRefusedAndShiftWorks) {
    constexpr KeyCode left_shift = 225;
    testing::Rig rig;
    ASSERT_TRUE(rig.app.show("keys", {}));
    rig.choose("Pause");
    for (const KeyCode modifier : {224, 226, 227, 228, 230, 231}) rig.press(modifier);
    EXPECT_EQ(rig.context().settings().keys, io::Settings{}.keys);
    EXPECT_TRUE(rig.says("kept for shortcuts"));
    rig.press(left_shift);
    ASSERT_TRUE(rig.app.start({.game = "breakout"}));
    rig.run(0.1f);
    rig.send(KeyEvent{.key = left_shift, .shift = true});
    EXPECT_TRUE(rig.game().paused());
}

std::string help_of(testing::Rig& rig, std::string_view game) {
    std::string all;
    for (const HelpRow& row : find_game(rig.app.games(), game)->help(rig.context()))
        all += row.title + " " + row.text + "\n";
    return all;
}

TEST(Bindings, HelpNamesTheKeysAsTheyAreBound) {
    testing::Rig rig;
    const auto says = [&](std::string_view game, const char* words) {
        return help_of(rig, game).find(words) != std::string::npos;
    };
    // The host of the tests calls a key by its number: T is #23.
    EXPECT_TRUE(says("balance", "#23 opens the tuning"));
    EXPECT_TRUE(says("sandbox", "Pause: Space or #19."));
    io::Settings& settings = rig.context().profile.edit_settings();
    settings.bind(Binding::restart, key::space);
    settings.bind(Binding::pause, key::letter('t'));
    settings.bind(Binding::rewind, key::enter);
    for (const char* game : {"breakout", "topple", "balance"}) {
        EXPECT_TRUE(says(game, "#23 or Esc pauses, Space restarts")) << game;
        EXPECT_TRUE(says(game, "Hold Enter")) << game;
    }
    EXPECT_FALSE(says("balance", "#23 opens the tuning"));
    EXPECT_TRUE(says("sandbox", "Pause: #23."));
    EXPECT_TRUE(says("sandbox", "Reset: Space."));
}

TEST(Fullscreen, LeftFromOutsideStaysOffAtTheNextVisit) {
    testing::Rig rig;
    rig.press(key::f11);
    ASSERT_TRUE(rig.context().settings().fullscreen);
    rig.host.fullscreen = false;
    rig.frame();
    testing::Rig later(rig.host);
    later.frame();
    EXPECT_FALSE(later.host.fullscreen);
}

/// It grants no wish for fullscreen, as a browser does not before the first press.
struct ReluctantHost : testing::FakeHost {
    bool able = true;
    bool can_fullscreen() const override { return able; }
    void set_fullscreen(bool /*wanted*/) override {}
};

TEST(Fullscreen, AWishThatStillWaitsIsKept) {
    ReluctantHost host;
    ASSERT_TRUE(host.files.write(io::settings_name, io::write_settings({.fullscreen = true})));
    App app(host);
    for (int frame = 0; frame < 3; ++frame) app.frame({}, 0.02f);
    EXPECT_TRUE(app.context().settings().fullscreen);
}

TEST(Fullscreen, IsOfferedOnlyWhereThereIsAny) {
    for (const bool able : {true, false}) {
        ReluctantHost host;
        host.able = able;
        App app(host);
        std::vector<draw::Caption> captions;
        app.context().text.transcribe_to(captions);
        ASSERT_TRUE(app.show("settings", {}));
        app.frame({}, 0.02f);
        EXPECT_EQ(std::ranges::count(captions, "Fullscreen", &draw::Caption::text), able ? 1 : 0);
    }
}

TEST(Pages, ThereIsAWayBackFromAllButTheTitle) {
    testing::Rig rig;
    rig.frame();
    EXPECT_FALSE(rig.context().wanted.can_go_back);
    rig.choose("Settings");
    EXPECT_TRUE(rig.context().wanted.can_go_back);
    rig.press(key::escape);
    EXPECT_FALSE(rig.context().wanted.can_go_back);
}

}  // namespace
}  // namespace carom::ui
