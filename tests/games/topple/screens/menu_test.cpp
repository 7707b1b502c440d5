#include <gtest/gtest.h>

#include "games/topple/screens/campaign_rig.hpp"

namespace carom::testing {
namespace {

struct ToppleMenu : ::testing::Test, CampaignRig {};

TEST_F(ToppleMenu, KeysAloneLeadFromTheTitleIntoTheLevelThatTeaches) {
    for (int presses = 0; presses < 4 && !widget("Topple").focused; ++presses) press(ui::key::down);
    press(ui::key::enter);
    press(ui::key::enter);
    EXPECT_EQ(view().route.at(0), 0);
    EXPECT_TRUE(simulation().setup().teaches);
    EXPECT_EQ(simulation().setup().open_perks, topple::open_perks({}));
    wait_for([this] { return !game().counting_down() && view().can_launch(); });
    press(ui::key::space);
    run(0.3f);
    EXPECT_FALSE(view().balls.at(0).waiting);
}

TEST_F(ToppleMenu, TwoTapsStartARun) {
    display.pixels = {390, 844};
    choose("Topple", true);
    choose("Play", true);
    EXPECT_FALSE(simulation().setup().single);
}

TEST_F(ToppleMenu, APadReachesTheLevelsAndComesBackToWhereItWas) {
    open_menu();
    press(ui::PadButton::right);
    for (int presses = 0; presses < 4 && !widget("Levels").focused; ++presses) press(ui::PadButton::down);
    press(ui::PadButton::south);
    EXPECT_TRUE(widget(title_of(0)).focused);
    press(ui::PadButton::east);
    run(0.1f);
    EXPECT_TRUE(widget("Levels").focused);
}

TEST_F(ToppleMenu, OnlyALevelThatWasReachedIsNamedAndPlayed) {
    context().profile.raise_progress(
        {{{count_of(2, "reached"), 1}, {count_of(2, "score"), 12345}, {count_of(2, "flawless"), 1}}});
    open_menu();
    use("Levels");
    run(0.1f);
    EXPECT_FALSE(shows(title_of(1)));
    EXPECT_TRUE(shows("12,345"));
    EXPECT_EQ(widget(title_of(2)).detail, context().tr("topple_medal.flawless"));
    use("Level 2");
    EXPECT_TRUE(says("Reach this level"));
    use(title_of(2));
    EXPECT_EQ(simulation().setup().single, 2);
}

TEST_F(ToppleMenu, LeadsToThePlayersOwnLevels) {
    open_menu();
    use("My levels");
    EXPECT_TRUE(widget("New level").enabled);
}

TEST_F(ToppleMenu, TheCommandLineOpensALevelThatWasNotReached) {
    const auto last = static_cast<int>(topple::campaign().ids.size());
    ASSERT_TRUE(app.start({.game = "topple", .level = last}));
    EXPECT_EQ(simulation().setup().single, last - 1);
}

TEST_F(ToppleMenu, PerksAreAllListedAndALockedOneSaysWhatOpensIt) {
    open_menu();
    EXPECT_EQ(widget("Perks").value, "10/40");
    use("Perks");
    const std::string words = widget("Perks").detail;
    for (const std::string_view name : topple::perk_names)
        EXPECT_NE(words.find(context().tr(fmt::format("topple_perk_help.{}", name))), std::string::npos)
            << name;
    EXPECT_FALSE(shows("Win a whole run"));
    for (int presses = 0; presses < 40 && !shows("Win a whole run"); ++presses) {
        press(ui::key::down);
        run(0.1f, 20);
    }
    EXPECT_TRUE(shows("Win a whole run"));
}

TEST_F(ToppleMenu, TheDailyRunIsTheSameForANoviceAndAVeteran) {
    open_menu();
    use("Daily run");
    CampaignRig veteran;
    veteran.host.seed = 99;
    veteran.context().profile.raise_progress({{{count_of(0, "cleared"), 1}}});
    veteran.use("Daily");
    veteran.use("Topple");
    EXPECT_EQ(simulation().hash(), veteran.simulation().hash());
    EXPECT_EQ(recorded().info().course, veteran.recorded().info().course);
    EXPECT_EQ(recorded().info().course.difficulty, "daily-1970-01-01");

    const std::vector<int> route = view().route;
    press(ui::key::letter('r'));
    EXPECT_EQ(view().route, route);
    EXPECT_EQ(simulation().setup().open_perks, topple::all_perks);
    EXPECT_FALSE(simulation().setup().teaches);
}

TEST_F(ToppleMenu, ShowsTheBestRunAndRecordsNameItsCourses) {
    const io::Course whole = topple::course_of(first_run());
    io::Course daily = whole;
    daily.difficulty = "daily-1970-01-01";
    context().profile.submit({{whole, "campaign", 4200},
                              {daily, "campaign", 1700},
                              {topple::course_of(level_alone(1)), "campaign", 900},
                              {{"topple", "00ff", 1}, "my-tower", 50}});
    open_menu();
    EXPECT_TRUE(shows("4,200"));
    EXPECT_EQ(widget("Daily run").value, "1,700");
    ASSERT_TRUE(app.show("records", {}));
    EXPECT_EQ(widget("Topple · Whole run").value, "4,200");
    EXPECT_EQ(widget("Topple · " + title_of(1)).value, "900");
    EXPECT_EQ(widget("Topple · my-tower").value, "50");
}

}  // namespace
}  // namespace carom::testing
