#include <gmock/gmock.h>

#include "app/keeping/user.hpp"
#include "games/balance/screens/match.hpp"
#include "games/breakout/screens/match.hpp"
#include "io/backup.hpp"

namespace carom::testing {
namespace {

namespace key = ui::key;

TEST(Restarting, AsksFirstAndTheRunCanBeBroughtBack) {
    for (const bool by_pad : {false, true}) {
        User user;
        const auto restart = [&] {
            by_pad ? user.press(ui::PadButton::north) : user.press(key::letter('r'));
        };
        user.play(2, {.game = "breakout", .pack = "campaign"});
        restart();
        const std::int64_t ticks = user.info().ticks;
        EXPECT_TRUE(user.shows("Start again?"));
        user.press(key::enter);
        EXPECT_GE(user.info().ticks, ticks) << "the answer at hand is to go on";
        EXPECT_EQ(user.saves().size(), 1U);

        restart();
        const std::int64_t given_up = user.info().ticks;
        restart();
        EXPECT_LT(user.info().ticks, ticks);
        user.leave();
        EXPECT_TRUE(user.saves().empty());
        user.show("deleted");
        user.choose("Breakout · Campaign · Normal");
        user.leave();
        user.choose("Continue");
        EXPECT_EQ(user.info().ticks, given_up);
    }
}

TEST(Glancing, AtAGameTakesNeitherContinueNorTheRoomOfAReplay) {
    User user;
    user.play(2);
    user.leave();
    const auto played = std::pair(user.store().list("saves/"), user.store().list("replays/").back());
    for (int glance = 0; glance < 24; ++glance) {
        user.app.start({.game = glance % 2 == 0 ? "breakout" : "balance"});
        user.run(glance < 2 ? 6.0f : 0.1f, 20);
        user.app.suspend();
        user.leave();
    }
    EXPECT_EQ(std::pair(user.store().list("saves/"), user.store().list("replays/").back()), played);
    EXPECT_EQ(replay::RunLibrary(user.store()).recent().size(), 1U);
}

TEST(Saves, AreNeverPrunedAndAutomaticReplaysAre) {
    User user;
    for (int run = 0; run < 25; ++run) {
        user.play(0.1f);
        user.leave();
    }
    EXPECT_EQ(user.saves().size(), 25U);
    EXPECT_EQ(replay::RunLibrary(user.store()).recent().size(), 20U);
}

TEST(Saves, ThatTwoCopiesPlayOnFromAreBothKept) {
    Disk disk;
    DiskStorage storage(disk);
    User first(host_on(storage));
    first.play(1);
    first.app.suspend();
    User second(host_on(storage));
    second.choose("Continue");
    for (User* user : {&first, &second}) {
        user->frame();
        user->press(key::escape);
        while (user->game().counting_down()) user->frame();
        user->run(user == &first ? 1.0f : 0.2f);
        user->app.suspend();
    }
    ASSERT_EQ(first.saves().size(), 2U);
    EXPECT_EQ(first.saves()[0].info.ticks, second.info().ticks);
    EXPECT_EQ(first.saves()[1].info.ticks, first.info().ticks);
}

TEST(Best, AfterARewindIsWhatWasEarnedBeforeItAndTheRestIsMarkedPractice) {
    User user;
    user.play(2, {.game = "breakout", .pack = "quick", .seed = 4});
    const std::string fair = std::to_string(user.info().score);
    ASSERT_NE(fair, "0");
    EXPECT_FALSE(user.shows("PRACTICE"));
    user.press(key::backspace);
    EXPECT_TRUE(user.shows("PRACTICE"));
    EXPECT_EQ(user.stat("BEST"), fair);
    EXPECT_EQ(io::list_trash(user.store()).size(), 1U) << "the fair save can be brought back";
    user.play_to_the_result();
    EXPECT_EQ(user.stat("BEST"), fair);
    EXPECT_TRUE(user.shows("PRACTICE · " + fair + " COUNTED"));

    User receiver;
    receiver.open_link(user.game().match().run().brief_bytes());
    EXPECT_TRUE(receiver.shows("PRACTICE"));
}

TEST(Best, CountsASlowedRunUpToTheSlowingAndItIsMarkedAtEverySize) {
    for (const Vec2 size : {Vec2{1280, 720}, Vec2{390, 844}, Vec2{700, 640}}) {
        User user;
        user.display.pixels = size;
        user.play(2);
        const std::int64_t fair = user.info().score;
        user.context().profile.edit_settings().game_speed = 0.5f;
        user.run(8, 20);
        EXPECT_TRUE(user.shows("PRACTICE"));
        EXPECT_EQ(user.context().profile.best_score(user.info().course), fair);
    }
}

TEST(Best, InBalanceIsTheTimeUpToTheTuningEverywhere) {
    User user;
    user.app.start({.game = "balance", .seed = 4});
    const auto view = [&]() -> const balance::View& {
        return dynamic_cast<const ui::BalanceMatch&>(user.game().match()).simulation().view();
    };
    balance::Pilot pilot(PilotKind::expert, 1);
    while (view().score() < 113) {
        pilot.steer(view());
        user.send(
            ui::PadStickEvent{{static_cast<float>(pilot.steer(view()).tilt) / balance::Input::full_tilt, 0}});
        ASSERT_EQ(user.game().match().outcome(), Outcome::playing);
    }
    user.app.post(ui::PadStickEvent{});
    for (const ui::KeyCode code : {ui::tuning_key, key::down, key::right, ui::tuning_key})
        user.send(ui::KeyEvent{code});
    ASSERT_TRUE(user.info().practice);
    user.play_to_the_result();
    EXPECT_EQ(user.stat("BEST"), "11.3");
    EXPECT_TRUE(user.shows("PRACTICE · 11.3 COUNTED"));
    user.show("records");
    EXPECT_TRUE(user.shows("11.3"));
}

TEST(Best, IsNewForAContinuedRunOnlyIfThatRunSetIt) {
    User user;
    for (const bool first : {true, false}) {
        user.host.seconds += 100;
        user.app.start({.game = "breakout", .pack = "quick", .seed = 4});
        user.press(key::space);
        // Away from the ball, and up to the last moment before it is lost.
        user.hold(key::left);
        const auto& view = dynamic_cast<const ui::BreakoutMatch&>(user.game().match()).simulation().view();
        while (view.balls.at(0).position.y < view.paddle.position.y - 20 || user.info().score == 0)
            user.frame();
        user.release(key::left);
        const std::int64_t score = user.info().score;
        user.leave();
        user.choose("Continue");
        user.press(key::escape);
        user.play_to_the_result();
        ASSERT_EQ(user.info().score, score);
        EXPECT_EQ(user.shows("NEW BEST"), first);
        user.leave();
    }
}

TEST(Records, KeepTheirReplaysWhileTheScoresCannotBeRead) {
    Disk disk;
    DiskStorage storage(disk);
    std::vector<std::int64_t> scores;
    for (const float seconds : {4.0f, 3.0f}) {
        User user(host_on(storage));
        user.app.start({.game = "balance", .seed = 4});
        user.run(seconds, 20);
        user.app.suspend();
        scores.push_back(user.info().score);
        EXPECT_EQ(replay::RunLibrary(user.store()).bests().at(0).info.score, scores.front());
        disk.unreadable.insert("scores.toml");
    }
    EXPECT_GT(scores[0], scores[1]);
}

TEST(Records, NameEachCourseRightlyAndNoTwoAlike) {
    User user;
    const auto score_in = [&](const std::string& file, const std::string& rows) {
        ASSERT_TRUE(user.app.open_file({file, pack_titled("", rows)}));
        user.press(key::space);
        user.run(3, 20);
        user.leave();
    };
    score_in("mine.toml", "dddddddddd");
    score_in("mine.toml", "eeeeeeeee.");
    score_in("classic.toml", ".ddddddddd");
    user.play(2, {.game = "breakout", .level = 2});
    user.leave();
    user.app.show("levels", {.pack = "classic"});
    user.choose("Play on after a level");
    user.frame();
    user.click(user.widgets().at(5).box.centre());
    user.press(key::space);
    user.run(2, 20);
    user.leave();

    user.display.pixels = {1280, 1400};
    user.show("records");
    std::vector<std::string> names;
    for (const draw::Caption& caption : user.captions) {
        if (caption.text.starts_with("Breakout · ")) names.push_back(caption.text);
    }
    using ::testing::MatchesRegex;
    ASSERT_THAT(names, ::testing::UnorderedElementsAre(MatchesRegex("Breakout · classic #.... · Normal"),
                                                       "Breakout · Classic · Level 2 · Normal",
                                                       "Breakout · Classic · From level 2 · Normal",
                                                       MatchesRegex("Breakout · mine #.... · Normal"),
                                                       MatchesRegex("Breakout · mine #.... · Normal")));
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
}

TEST(Records, AreDeletedWithTheirReplaysAndComeBack) {
    User user;
    user.play(2);
    user.leave();
    const io::Scores scores = user.context().profile.scores();
    user.show("records");
    user.choose("Delete records…");
    for (int choice = 0; choice < 2; ++choice) user.choose("Breakout · Classic · Normal");
    EXPECT_TRUE(replay::Profile(user.store()).scores().empty());
    EXPECT_TRUE(replay::RunLibrary(user.store()).bests().empty());
    user.choose("Recently deleted");
    EXPECT_TRUE(user.shows("Room used: "));
    user.choose("Breakout · Classic · Normal");
    EXPECT_EQ(replay::Profile(user.store()).scores(), scores);
    EXPECT_EQ(replay::RunLibrary(user.store()).bests().size(), 1U);
    EXPECT_TRUE(user.store().list("deleted/").empty());
}

TEST(Replays, ThatAreCutOffSaySo) {
    User user;
    user.play(12);
    const std::string replay = user.game().match().run().replay_bytes();
    for (const std::size_t missing : {0U, 20U}) {
        User viewer;
        ASSERT_TRUE(viewer.app.open_file({"run.replay", replay.substr(0, replay.size() - missing)}));
        viewer.frame();
        EXPECT_EQ(viewer.says("cut off or damaged. It plays to 0:10.0 of 0:12.0"), missing > 0);
    }
}

TEST(Backups, InALinkChangeNothingUnaskedAndSettingsTakenOverCanBeBroughtBack) {
    const std::string backup = *io::write_backup(
        {{"settings.toml", io::write_settings({.volume = 0})}, {"packs/a.toml", pack_titled("A")}});
    User user;
    user.context().profile.edit_settings().volume = 0.5f;
    user.open_link(backup);
    user.choose("Cancel");
    EXPECT_TRUE(user.store().list("packs/").empty());
    user.open_link(backup);
    user.press(key::enter);
    EXPECT_EQ(user.store().list("packs/").size(), 1U);
    EXPECT_EQ(user.context().settings().volume, 0.5f);

    user.open_link(backup);
    user.choose("Import with its settings");
    EXPECT_EQ(user.context().settings().volume, 0);
    user.choose("Recently deleted");
    user.choose("Settings");
    EXPECT_EQ(replay::Profile(user.store()).settings().volume, 0.5f);
}

}  // namespace
}  // namespace carom::testing
