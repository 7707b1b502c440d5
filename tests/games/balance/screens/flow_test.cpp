#include <algorithm>
#include <set>

#include "games/balance/screens/balance_rig.hpp"

namespace carom::testing {
namespace {

using ui::key::letter;

TEST(SlowBalanceFlow, WinningAStageKeepsItsTimeAndUnlocksTheNextAlone) {
    BalanceRig rig;
    rig.choose("Balance");
    rig.choose("Short and Quick");
    rig.run(0.3f);
    EXPECT_TRUE(rig.shows("Clear stage 1"));
    rig.choose("First Steps");
    rig.run(0.3f);
    EXPECT_TRUE(rig.shows("Stay on for 15 seconds"));
    rig.wait_for_play();
    rig.play_well();
    EXPECT_TRUE(rig.shows("STAGE CLEAR"));
    rig.choose("Next stage");
    EXPECT_EQ(rig.match().simulation().setup().stage, 1);

    BalanceRig later(rig.host);
    later.choose("Balance");
    later.choose("Bumpers");
    later.run(0.3f);
    EXPECT_TRUE(later.shows("Clear stage 2"));
    EXPECT_TRUE(later.shows("15.0"));
    later.choose("Short and Quick");
    EXPECT_EQ(later.match().simulation().setup().stage, 1);
}

TEST(BalanceFlow, AFallSetsTheBestTimeAndOneKeyStartsAgain) {
    BalanceRig rig;
    rig.start(0);
    rig.wait_for_result();
    EXPECT_TRUE(rig.shows("OFF THE END"));
    EXPECT_TRUE(rig.shows("NEW BEST"));
    ASSERT_EQ(rig.context().profile.scores().size(), 1U);
    EXPECT_EQ(rig.context().profile.scores()[0].score, rig.view().score());
    rig.press(letter('r'));
    EXPECT_EQ(rig.view().ticks, 0);
    rig.run(1.0f);
    EXPECT_GT(rig.view().ticks, 0);
}

TEST(BalanceFlow, LookingAtThePanelStopsTimeAndCostsNothing) {
    BalanceRig rig;
    rig.start(0);
    rig.press(ui::tuning_key);
    EXPECT_TRUE(rig.says("A change makes this run practice"));
    rig.press(ui::key::down);
    const int ticks = rig.view().ticks;
    rig.run(3.0f, 20);
    EXPECT_EQ(rig.view().ticks, ticks);
    rig.press(ui::tuning_key);
    EXPECT_TRUE(rig.game().counting_down());
    rig.wait_for_result();
    EXPECT_FALSE(rig.match().run().info().practice);
    EXPECT_EQ(rig.context().profile.scores().at(0).score, rig.view().score());
}

TEST(BalanceFlow, TheFirstChangeOnThePanelMakesItPractice) {
    BalanceRig rig;
    rig.start(0);
    for (const ui::KeyCode code : {ui::tuning_key, ui::key::down}) rig.press(code);
    const int ticks = rig.view().ticks;
    rig.press(ui::key::right);
    rig.run(0.1f);
    EXPECT_TRUE(rig.match().run().info().practice);
    EXPECT_GT(rig.view().ticks, ticks);
}

TEST(BalanceFlow, TheThemeIsSavedAndChangesThePictureButNotTheRun) {
    BalanceRig plain;
    BalanceRig walker;
    walker.choose("Balance");
    walker.choose("Rod and ball");
    BalanceRig later(walker.host);
    EXPECT_EQ(later.context().choice("balance_theme", ""), "log");
    plain.start(1);
    later.start(1);
    EXPECT_EQ(plain.match().simulation().hash(), later.match().simulation().hash());
    EXPECT_NE(plain.context().list.vertices().size(), later.context().list.vertices().size());
}

TEST(BalanceFlow, AUsersPackOpensAndABadOneIsNamed) {
    const std::string start = "format = \"carom-balance\"\nversion = 1\n[[stage]]\ntitle = \"100% {0}\"\n";
    BalanceRig rig;
    rig.send(ui::FileEvent{io::Source{"mine.toml", start + "seconds = -1"}});
    rig.run(0.3f);
    EXPECT_TRUE(rig.shows("mine.toml:5: stage[0].seconds"));
    rig.send(ui::FileEvent{io::Source{"mine.toml", start + "seconds = 1"}});
    rig.choose("100% {0}");
    rig.wait_for_result();
    EXPECT_TRUE(rig.shows("ALL STAGES CLEAR"));
    EXPECT_FALSE(rig.shows("Next stage"));
    EXPECT_EQ(rig.app.start({.game = "balance", .level = 99}).error().reason(), "has no stage 99: it has 16");
}

TEST(BalanceFlow, PacksInTheStagesFolderJoinTheList) {
    FakeHost host;
    ASSERT_TRUE(host.files.write("stages/mine.toml",
                                 "format = \"carom-balance\"\nversion = 1\n[[stage]]\nseconds = 9"));
    BalanceRig rig(host);
    rig.choose("Balance");
    rig.choose("Stages");
    rig.choose("Stage 1");
    EXPECT_EQ(rig.view().goal_ticks, 9 * 120);
}

TEST(BalanceWarning, TheSkyReddensAndTheBeepsClimbTowardAnEnd) {
    BalanceRig rig;
    rig.start(0);
    rig.run(0.5f);
    // The sky is the first thing drawn.
    const auto redness = [&] { return rig.context().list.vertices().front().colour[0]; };
    EXPECT_EQ(redness(), 0x0a);
    rig.host.tones.clear();
    rig.move(rig.at(std::copysign(150.0f, rig.view().balls[0].at)));
    while (rig.view().danger() < 0.9f) rig.frame();
    EXPECT_GT(redness(), 0x28);

    std::vector<float> pitches;
    for (const sound::Tone& tone : rig.host.tones) {
        if (tone.wave == sound::Wave::sine) pitches.push_back(tone.hertz);
    }
    EXPECT_EQ(pitches.size(), 10U);  // At 80, 100, and so on to 260 px.
    EXPECT_EQ(std::ranges::adjacent_find(pitches, std::greater_equal{}), pitches.end());
}

TEST(BalanceWarning, TheBallBlinksOnTheBrinkUnlessMotionIsReduced) {
    const balance::View view{.rod = {.pose = {.half_length = 280.0f}}};
    const balance::Theme theme;
    const auto opacities = [&](float at, bool calm) {
        std::set<float> seen;
        for (int frame = 0; frame < 60; ++frame)
            seen.insert(figure_opacity(
                ui::BalanceScene{view, theme, 1.0f, static_cast<float>(frame) / 60, calm}, {.at = at}));
        return seen;
    };
    EXPECT_EQ(opacities(220.0f, false), std::set{1.0f});
    EXPECT_EQ(opacities(230.0f, false), (std::set{0.45f, 0.85f}));
    EXPECT_EQ(opacities(230.0f, true), std::set{0.45f});
}

TEST(SlowBalanceFlow, EveryStageIsDrawnToItsResultInChinese) {
    FakeHost host;
    host.language = "zh";
    BalanceRig rig(host);
    for (int level = 0; level <= 16; ++level) {
        rig.context().choose("balance_theme", level % 2 == 0 ? "log" : "neon");
        rig.start(level, {390, 844});
        rig.wait_for_result();
        EXPECT_TRUE(rig.shows("坚持秒数") || rig.shows(rig.context().tr("game.new_best"))) << level;
    }
    ASSERT_TRUE(rig.app.show("balance-help", {}));
    rig.run(0.2f);
    EXPECT_TRUE(rig.shows("准星"));
    EXPECT_FALSE(rig.context().glyphs.wants_full_font());
}

}  // namespace
}  // namespace carom::testing
