#include <gmock/gmock.h>

#include "app/keeping/user.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/trial.hpp"
#include "games/breakout/screens/editor/session.hpp"
#include "games/breakout/screens/match.hpp"
#include "replay/verify.hpp"

namespace carom::testing {
namespace {

using ::testing::ElementsAre;
namespace key = ui::key;

TEST(SandboxDrafts, AreNeverPruned) {
    User user;
    for (int draft = 0; draft < 12; ++draft) {
        user.open_empty_scene();
        user.draw_ball({4, 3});
        user.leave();
    }
    EXPECT_EQ(user.drafts().size(), 12U);
}

TEST(SandboxDrafts, AreNotMadeByTryingOutSliders) {
    User user;
    user.app.start({.game = "sandbox", .pack = "beam"});
    user.run(0.1f);
    const auto slide = [&](const std::string& label) {
        const sandbox::Scene before = user.work().scene();
        const Aabb row = user.target(label);
        user.drag({row.centre().x, row.max.y - 10}, row.max - Vec2{30, 10});
        EXPECT_NE(user.work().scene(), before) << label;
    };
    user.tap("Pause");
    user.tap("World");
    slide("Gravity");
    user.press(key::letter('a'), true);
    user.tap("Object");
    slide("Bounce");
    user.app.suspend();
    EXPECT_TRUE(user.drafts().empty());
}

/// Two balls, the second of which lies ahead on the timeline.
struct ScrubbedBack : ::testing::Test, User {
    ScrubbedBack() {
        open_empty_scene();
        draw_ball({2, 3});
        run(1);
        const int between = work().session.timeline().now() - 20;
        draw_ball({6, 3});
        scrub_to(between);
        EXPECT_EQ(bodies(), 1U);
    }

    void expect_both_are_kept(const std::string& way_back) {
        draw_ball({4, 5});
        tap("Undo");
        app.suspend();
        EXPECT_THAT(drafts(), ::testing::Contains(2U));
        for (int presses = 0; presses < 4 && bodies() != 2; ++presses) tap(way_back);
        EXPECT_EQ(bodies(), 2U);
    }
};

TEST_F(ScrubbedBack, AClickOnABodyLeavesWhatLiesAhead) {
    tap("Hand");
    tap("Play");
    click(pixel({2, 3}));
    run(2);
    EXPECT_EQ(bodies(), 2U);
}

TEST_F(ScrubbedBack, DraggingABodyLeavesTheWorkInUndoAndInItsDraft) {
    tap("Hand");
    tap("Play");
    drag(pixel({2, 3}), pixel({3, 4}));
    run(2);
    ASSERT_EQ(bodies(), 1U);
    expect_both_are_kept("Undo");
}

TEST_F(ScrubbedBack, SoDoesReset) {
    tap("Reset");
    ASSERT_EQ(bodies(), 0U);
    expect_both_are_kept("Undo");
}

TEST_F(ScrubbedBack, UndoLeavesItInRedoAndInItsDraft) {
    tap("Undo");
    ASSERT_EQ(bodies(), 0U);
    app.suspend();
    EXPECT_THAT(drafts(), ElementsAre(2U));
    for (int presses = 0; presses < 3; ++presses) tap("Redo");
    EXPECT_EQ(bodies(), 2U);
}

TEST_F(ScrubbedBack, SavingLeavesItsDraft) {
    save_scene();
    EXPECT_EQ(store().list("scenes/").size(), 1U);
    EXPECT_THAT(drafts(), ElementsAre(2U));
}

TEST(SandboxSaving, ResetReturnsToWhatWasSavedAndEachEarlierVersionCanBeBroughtBack) {
    User user;
    user.app.start({.game = "sandbox", .pack = "playground"});
    user.press(key::space);
    user.press(key::letter('a'), true);
    user.press(key::erase);
    user.draw_ball({4, 3});
    const sandbox::Scene built = user.work().scene();
    user.save_scene();
    user.draw_ball({2, 3});
    user.tap("Reset");
    EXPECT_EQ(user.work().scene(), built);

    user.draw_ball({6, 3});
    user.save_scene();
    user.show("deleted");
    user.choose("Playground");
    EXPECT_EQ(sandbox::read_scene(*user.store().fetch("scenes/Playground-2.json")).value(), built);
}

TEST(SandboxSaving, WhileAnArrowIsHeldStoresNoThrottle) {
    User user;
    user.app.start({.game = "sandbox", .pack = "car"});
    user.hold(key::right);
    user.run(0.2f);
    ASSERT_EQ(user.work().view().steering, 1);
    user.press(key::letter('s'), true);
    user.choose("Save");
    sandbox::Scene saved =
        sandbox::read_scene(*user.store().fetch(user.store().list("scenes/").at(0))).value();
    int driven = 0;
    for (scene::SceneJoint& joint : saved.parts.joints) {
        if (joint.look.drive == 0) continue;
        EXPECT_EQ(scene::motor_of(joint.definition.kind)->value().speed, 0);
        ++driven;
    }
    EXPECT_GT(driven, 0);
}

TEST(FullStorage, IsSaidAtOnceAndTheWorkOutlastsItsScreenUntilThereIsRoom) {
    Disk disk{.capacity = 0};
    DiskStorage storage(disk);
    User user(host_on(storage));
    user.open_empty_scene();
    user.draw_ball({4, 3});
    user.run(0.6f);
    EXPECT_TRUE(user.says("No space left on device") && user.shows("NOT SAVED"));
    user.tap("Gallery");
    user.run(0.1f);
    EXPECT_TRUE(user.shows("Unsaved work."));
    EXPECT_FALSE(user.app.request_close());

    disk.mend();
    user.run(2.1f, 20);
    EXPECT_EQ(disk.files.list("scenes/drafts/").size(), 1U);
    EXPECT_TRUE(user.says("Everything is saved now.") && !user.shows("NOT SAVED"));
    EXPECT_TRUE(user.app.request_close());
}

TEST(FullStorage, DoesNotLetSaveClaimToHaveSaved) {
    Disk disk{.capacity = 0};
    DiskStorage storage(disk);
    User user(host_on(storage));
    user.open_empty_scene();
    user.save_scene();
    EXPECT_FALSE(user.says("Saved “"));
    disk.mend();
    user.run(2.1f, 20);
    EXPECT_TRUE(user.says("Saved “void”"));
}

TEST(TwoTabs, KeepEachOthersDraftsOfOneSceneAndOfOnePack) {
    Disk disk;
    disk.files.write("packs/mine.toml", breakout::write_pack(ui::editor::blank_pack()));
    DiskStorage storage(disk);
    User first(host_on(storage));
    User second(host_on(storage));
    first.open_empty_scene();
    first.draw_ball({1, 1});
    first.app.suspend();
    second.app.start({.game = "sandbox"});
    for (const auto& [user, x] : {std::pair{&first, 3.0f}, {&first, 5.0f}, {&second, 7.0f}}) {
        user->draw_ball({x, 1});
        user->app.suspend();
    }
    EXPECT_THAT(first.drafts(), ElementsAre(2U, 3U));

    for (User* user : {&first, &second}) {
        user->show("breakout-menu");
        user->choose("Editor");
        user->choose("mine.toml");
    }
    for (const auto& [user, cell] :
         {std::pair{&first, 0}, {&second, 1}, {&first, 2}, {&second, 3}, {&second, 4}}) {
        user->paint(cell);
        user->app.suspend();
    }
    std::vector<std::size_t> bricks;
    for (const std::string& name : first.store().list("drafts/"))
        bricks.push_back(breakout::read_pack(*first.store().fetch(name))->levels[0].bricks.size());
    EXPECT_THAT(bricks, ElementsAre(2U, 3U));
    EXPECT_TRUE(second.says("Another window"));
}

TEST(TwoTabs, OneThatClearsTheOthersDraftCostsItNothing) {
    Disk disk;
    DiskStorage storage(disk);
    User first(host_on(storage));
    User second(host_on(storage));
    first.open_empty_scene();
    first.draw_ball({1, 1});
    first.app.suspend();
    second.app.start({.game = "sandbox"});
    second.press(key::letter('a'), true);
    second.press(key::erase);
    for (User* user : {&second, &first}) user->leave();
    EXPECT_THAT(first.drafts(), ElementsAre(0U, 1U));

    for (User* user : {&first, &second}) {
        user->choose("Breakout");
        user->choose("Editor");
        if (user == &second) user->choose("Untitled");
        user->paint(user == &first ? 0 : 1);
        user->app.suspend();
    }
    first.leave();
    EXPECT_EQ(first.store().list("drafts/").size(), 2U);
}

TEST(Packs, FromLinksAreAllKeptEachOnceAndCanBeDeletedAndBroughtBack) {
    User user;
    for (const std::string& pack :
         {pack_titled("One"), pack_titled("Two"), pack_titled("One"), pack_titled("Two", "ee")})
        user.open_link(pack);
    EXPECT_THAT(user.store().list("received/"),
                ElementsAre("received/One.toml", "received/Two-2.toml", "received/Two.toml"));
    user.show("browser");
    user.choose("One");
    user.choose("Delete pack");
    EXPECT_EQ(user.store().list("received/").size(), 2U);
    user.show("deleted");
    user.choose("One");
    EXPECT_EQ(user.store().fetch("received/One.toml")->bytes, pack_titled("One"));
}

TEST(Packs, OfTheEditorAreDeletedWithTheirDraftsAndComeBackWithThem) {
    User user;
    user.choose("Breakout");
    user.choose("Editor");
    user.paint(0);
    user.press(key::letter('s'), true);
    user.paint(1);
    user.leave();
    const auto files = user.host.files.files();
    ASSERT_EQ(files.size(), 3U);
    user.choose("Editor");
    user.choose("Delete packs…");
    for (int choice = 0; choice < 2; ++choice) user.choose("Untitled");
    EXPECT_EQ(user.host.files.files().size(), 1U);
    user.show("deleted");
    user.choose("untitled");
    EXPECT_EQ(user.host.files.files(), files);
}

TEST(Packs, OfBalanceCanBeDeletedToo) {
    FakeHost host;
    host.files.write("stages/mine.toml",
                     io::read_file(CAROM_SOURCE_DIR "/tests/corpus/balance-v1.toml")->bytes);
    User user(host);
    user.choose("Balance");
    user.choose("Pack");
    user.choose("Delete pack");
    user.frame();
    EXPECT_TRUE(user.store().list("stages/").empty());
    EXPECT_EQ(io::list_trash(user.store()).size(), 1U);
    EXPECT_FALSE(user.shows("Delete pack"));
}

TEST(RecentlyDeleted, IsEmptiedOnlyByASecondChoice) {
    User user;
    user.store().write("packs/a.toml", pack_titled("A"));
    ASSERT_TRUE(io::discard(user.store(), {"packs/a.toml"}));
    user.show("deleted");
    user.choose("Empty the list");
    EXPECT_EQ(user.host.files.files().size(), 1U);
    user.choose("Sure? Choose again");
    EXPECT_TRUE(user.host.files.files().empty());
}

TEST(ALinkedLevel, GivesSenderAndReceiverTheSameScoreForTheSameInputs) {
    FakeHost host;
    ui::Context sender(host);
    ui::editor::EditorSession session({sender.store, *breakout::load_named_pack(Launch{})->pack});
    session.project.bench.edit().turn_to(3);
    session.share_level(sender);

    User receiver;
    receiver.send(ui::PasteEvent{host.clipboard});
    receiver.frame();
    EXPECT_EQ(receiver.stat("LEVEL"), "4/4");
    breakout::Setup received =
        dynamic_cast<const ui::BreakoutMatch&>(receiver.game().match()).simulation().setup();
    received.seed = 1;
    const breakout::Game theirs = breakout::play_trial(received, {});
    const breakout::Game ours = breakout::play_trial(session.level_setup(sender), {});
    EXPECT_GT(ours.view().score, 0);
    EXPECT_EQ(std::pair(theirs.view().score, theirs.view().ticks),
              std::pair(ours.view().score, ours.view().ticks));

    receiver.press(key::space);
    receiver.run(2, 20);
    const std::int64_t score = receiver.info().score;
    EXPECT_EQ(replay::verify<breakout::Game>({"run", receiver.game().match().run().replay_bytes()})
                  ->game.view()
                  .score,
              score);
}

}  // namespace
}  // namespace carom::testing
