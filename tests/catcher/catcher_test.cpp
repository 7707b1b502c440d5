// What a game gets for one folder, game/, and one line in the list of games.

#include <gtest/gtest.h>

#include "catcher/game/entry.hpp"
#include "command/game_commands.hpp"
#include "io/link.hpp"
#include "replay/run_library.hpp"
#include "support/rig.hpp"

namespace carom::testing {
namespace {

using namespace ui;

Games with_catcher() {
    Games games = game_entries();
    games.push_back(catcher_entry());
    return games;
}

struct Player : Rig {
    explicit Player(FakeHost platform = {}) : Rig(std::move(platform), with_catcher()) {}

    const catcher::Game& simulation() {
        return dynamic_cast<const CatcherMatch&>(game().match()).simulation();
    }
    const replay::AnyRun& record() { return game().match().run(); }

    /// Plays by the keys until this many balls are caught.
    void catch_balls(int count) {
        while (simulation().view().caught < count && simulation().outcome() == Outcome::playing) {
            const int way = catcher::Pilot::steer(simulation().view()).way;
            if (way != 0) hold(way < 0 ? key::left : key::right);
            release(way < 0 ? key::left : key::right);
        }
    }

    void win() {
        choose("Catcher");
        catch_balls(catcher::balls_to_win);
        run(1.5f);
    }
};

TEST(Catcher, IsPlayedFromTheTitleToItsResult) {
    Player player;
    player.win();
    EXPECT_TRUE(player.shows("VICTORY"));
    player.choose("Play again");
    player.hold(key::left);
    player.run(2.5f);
    EXPECT_TRUE(player.shows("GAME OVER"));
}

TEST(Catcher, PausesAndCountsDownBeforeItGoesOn) {
    Player player;
    player.choose("Catcher");
    player.run(0.2f);
    player.press(key::escape);
    const std::uint64_t paused = player.simulation().hash();
    player.choose("Resume");
    player.run(1.0f);
    EXPECT_EQ(player.simulation().hash(), paused);
    player.run(0.3f);
    EXPECT_NE(player.simulation().hash(), paused);
}

TEST(Catcher, IsSavedAndContinuedAfterTheProgramEnds) {
    Player player;
    player.choose("Catcher");
    player.catch_balls(2);
    player.app.suspend();

    Player later(player.host);
    later.choose("Continue");
    EXPECT_EQ(later.simulation().hash(), player.simulation().hash());
    later.choose("Resume");
    later.catch_balls(catcher::balls_to_win);
    EXPECT_EQ(later.context().profile.scores().at(0).score, catcher::balls_to_win);
}

TEST(Catcher, RewindsAndIsThenPractice) {
    Player player;
    player.choose("Catcher");
    player.catch_balls(2);
    player.hold(key::backspace);
    player.run(0.2f);
    EXPECT_EQ(player.simulation().view().caught, 1);
    EXPECT_TRUE(player.record().info().practice);
}

TEST(Catcher, ItsReplayIsWatchedAndTakenOver) {
    Player player;
    player.win();
    player.choose("Watch replay");
    player.run(2.2f);
    player.press(key::escape);
    player.choose("Take over from here");
    EXPECT_EQ(player.simulation().view().caught, 2);
}

TEST(Catcher, ItsLinkOpensForAFriendWhoRacesIt) {
    Player player;
    player.win();
    Player rival;
    rival.host.seed = 99;
    rival.send(PasteEvent{io::write_link(player.record().brief_bytes()).value()});
    rival.choose("Take it on");
    EXPECT_EQ(rival.simulation().setup().seed, player.simulation().setup().seed);
}

TEST(Catcher, SetsARecordThatLeadsToItsReplay) {
    Player player;
    player.win();
    EXPECT_TRUE(player.shows("NEW BEST"));
    Player later(player.host);
    later.choose("Records");
    later.choose("Catcher · five balls");
    later.run(0.1f);
    EXPECT_TRUE(later.shows(" / 0:05.0"));
}

TEST(Catcher, HasADailyChallengeAndAPageOfHelp) {
    Player player;
    player.choose("Daily");
    player.choose("Catcher");
    EXPECT_EQ(player.record().info().course.difficulty, "daily-1970-01-01");
    ASSERT_TRUE(player.app.show("catcher-help", {}));
    player.run(0.1f);
    EXPECT_TRUE(player.shows("Hold Backspace"));
}

TEST(Catcher, IsAutoplayedAndVerifiedByTheCommands) {
    const cli::GameCommands commands = cli::commands_of<catcher::Game>();
    const cli::Autoplayed played =
        commands.autoplay({.seed = 3, .pilot = PilotKind::expert}, 60, true).value();
    const std::string report = io::write_json(played.report);
    EXPECT_TRUE(report.starts_with(R"({"outcome":"won","score":5,"seconds":5,"ticks":300,)")) << report;
    EXPECT_EQ(io::write_json(commands.verify({"run", played.replay}).value()), report);
}

TEST(Catcher, ItsFilesAreKeptByAProgramThatLacksIt) {
    Player player;
    player.choose("Catcher");
    player.catch_balls(2);
    player.app.suspend();

    Rig lacking(player.host);
    lacking.run(0.1f);
    EXPECT_FALSE(lacking.shows("Continue"));
    ASSERT_TRUE(lacking.app.start({.game = "balance", .seed = 1}));
    lacking.run(4.0f, 20);
    ASSERT_TRUE(lacking.app.show("records", {}));
    lacking.choose("catcher · five balls");
    lacking.run(0.1f);
    EXPECT_TRUE(lacking.says("which this Carom does not have"));
    ASSERT_EQ(lacking.context().profile.scores().size(), 2U);

    Player again(lacking.host);
    EXPECT_EQ(again.context().profile.best_score(player.record().info().course), 2);
    again.choose("Continue");
    EXPECT_EQ(again.simulation().hash(), player.simulation().hash());
}

}  // namespace
}  // namespace carom::testing
