#include <gmock/gmock.h>

#include "games/sandbox/format/collections.hpp"
#include "io/link.hpp"
#include "shell/sharing.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

using ::testing::StartsWith;

struct Friend : testing::Rig {
    using Rig::Rig;

    void wait_for(const std::string& words) {
        for (int frames = 0; frames < 4000 && !shows(words); ++frames) frame(0.05f);
        ASSERT_TRUE(shows(words)) << words;
        run(0.5f);
    }
    /// Balance with a key held, which ends sooner than with none.
    void fall_quickly() {
        hold(key::left);
        wait_for("Watch replay");
        release(key::left);
    }
    void take_on(const std::string& link) {
        send(PasteEvent{link});
        run(0.1f);
        use("Take it on");
        run(0.1f);
    }
    std::int64_t score() { return game().match().run().info().score; }
};

/// The link of a run of Balance in which nobody steers.
std::string idle_challenge(Friend& player) {
    EXPECT_TRUE(player.app.start({.game = "balance", .seed = 4}));
    player.wait_for("Watch replay");
    copy_link(player.context(), player.game().match().run());
    return player.host.clipboard;
}

TEST(Challenges, ALinkOpensOnItsScoreAndARaceEndsWithItsWinnerAndAnAnswer) {
    Friend first;
    const std::string link = idle_challenge(first);
    const std::string score = first.game().match().score_text(first.score());
    Friend second;
    second.send(PasteEvent{link});
    second.run(0.1f);
    EXPECT_TRUE(second.shows("BEAT THIS SCORE") && second.shows(score) && second.shows("Balance · Endless"));
    second.use("Take it on");
    second.fall_quickly();
    ASSERT_LT(second.score(), first.score());
    EXPECT_TRUE(second.shows("THE GHOST WINS") && second.shows(score));

    second.use("Copy your answer");
    first.take_on(second.host.clipboard);
    first.wait_for("YOU WIN");
    first.take_on(link);
    first.wait_for("DRAW");
}

TEST(Challenges, AReplayEndsAgainstYourBestWhichIsTheAnswer) {
    Friend second;
    ASSERT_TRUE(second.app.start({.game = "balance", .seed = 4}));
    second.fall_quickly();
    const io::Source replay{"theirs.replay", second.game().match().run().replay_bytes()};
    Friend first;
    const std::string best = idle_challenge(first);
    first.host.clipboard.clear();
    first.send(FileEvent{replay});
    first.wait_for("YOUR BEST WINS");
    first.use("Answer with your best");
    EXPECT_EQ(first.host.clipboard, best);
    first.use("Back to the replay");
    first.run(0.1f);
    EXPECT_NO_THROW(first.widget("Timeline"));
}

TEST(Challenges, TheGhostOfAWholeRunOrOfATraceOutlivesAReloadAndARestart) {
    Friend first;
    ASSERT_TRUE(first.app.start({.game = "breakout", .seed = 4, .pilot = PilotKind::expert}));
    first.run(12, 20);
    for (const std::size_t most_bytes : {SIZE_MAX, std::size_t{100}}) {
        Friend second;
        second.take_on(io::write_link(first.game().match().run().brief_bytes(most_bytes)).value());
        second.press(key::space);
        second.run(1);
        second.app.suspend();

        Friend later(testing::host_on(second.host.files));
        later.use("Continue");
        later.run(0.1f);
        for (int attempt = 0; attempt < 2; ++attempt) {
            ASSERT_NE(later.game().match().rival(), nullptr);
            EXPECT_EQ(later.game().match().rival()->score, first.score());
            EXPECT_NE(later.game().match().run().ghost_bytes(), "");
            EXPECT_TRUE(later.shows("GHOST"));
            later.press(key::letter('r'));
            later.press(key::letter('r'));
        }
    }
}

TEST(Links, OfTheDesktopLeadToTheSiteInTheSettingsOrSayWhatToDo) {
    Friend player;
    EXPECT_THAT(idle_challenge(player), StartsWith("#carom1-"));
    EXPECT_TRUE(player.says("pastes it into Carom") && player.says("give a site under Settings"));
    ASSERT_TRUE(player.app.show("settings", {}));
    player.use("Site for links");
    player.send(WidgetEvent{player.widget("Site for links").id, WidgetEvent::Kind::commit, 1,
                            " example.org/my games/#old "});
    copy_link(player.context(), "a.toml", "a");
    EXPECT_THAT(player.host.clipboard, StartsWith("https://example.org/my%20games/#carom1-"));
}

TEST(Links, ThatAChatWouldCutComeWithTheFile) {
    Friend player;
    std::string noise;
    for (Random random; noise.size() < 1600;) noise += static_cast<char>(random.bits());
    copy_link(player.context(), "noise.bin", noise);
    EXPECT_EQ(io::read_link(player.host.clipboard)->bytes, noise);
    EXPECT_TRUE(player.says("a chat program would cut it"));
    EXPECT_EQ(player.host.files.read("exports/noise.bin").value().value().bytes, noise);
}

TEST(SlowLinks, OfEveryGallerySceneFitAChatAndOpenIt) {
    for (const std::string_view name : sandbox::gallery().scenes) {
        Friend player;
        player.context().profile.edit_settings().site_address = "https://example.org/games/carom/";
        ASSERT_TRUE(player.app.start({.game = "sandbox", .pack = std::string(name)}));
        player.run(0.3f, 20);
        player.use("Copy link");
        EXPECT_LT(player.host.clipboard.size(), io::chat_link_letters) << name;
        Friend other;
        other.send(PasteEvent{player.host.clipboard});
        EXPECT_NO_THROW(other.widget("Copy link")) << name;
    }
}

}  // namespace
}  // namespace carom::ui
