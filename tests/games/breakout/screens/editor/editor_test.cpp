#include <gtest/gtest.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/screens/editor/session.hpp"
#include "games/breakout/screens/match.hpp"
#include "support/rig.hpp"

namespace carom::ui::editor {
namespace {

struct Editor : ::testing::Test, testing::Rig {
    void enter() {
        choose("Breakout");
        choose("Editor");
        run(0.3f);
    }

    Aabb box_of(const std::string& label) {
        frame();
        return target(label);
    }

    void tap(const std::string& label, bool touch = false) { click(box_of(label).centre(), touch); }

    Vec2 cell(float column, float row) {
        const Aabb board = box_of("Drawing board");
        return board.min + Vec2{board.size().x * (column + 0.5f) / 14, board.size().y * (row + 0.5f) / 18};
    }

    std::string bytes_of(const std::string& name) { return host.files.read(name)->value().bytes; }
    Pack stored(const std::string& name) { return breakout::load_pack({name, bytes_of(name)}).value().pack; }

    const Pack& played() {
        return *dynamic_cast<const BreakoutMatch&>(game().match()).simulation().setup().pack;
    }
};

TEST_F(Editor, APackIsDrawnTitledTestedSavedAndPlayed) {
    enter();
    drag(cell(2, 3), cell(11, 3));
    EXPECT_TRUE(shows("Bricks to clear: 10"));
    press(key::letter('t'));
    EXPECT_EQ(played().levels[0].bricks.size(), 10U);
    press(key::space);
    run(3);
    context().ask(ui::Back{});
    run(0.3f);
    EXPECT_TRUE(context().profile.scores().empty() && host.files.list("saves/").empty() &&
                host.files.list("replays/").empty());

    tap("Titles and files");
    choose("Pack title");
    send(TextEvent{"../星空 Ωx"});
    press(key::backspace);
    press(key::enter);
    choose("Save");
    EXPECT_EQ(stored("packs/星空 Ω.toml").title.text, "../星空 Ω");
    EXPECT_TRUE(host.files.list("drafts/").empty());
    press(key::escape);
    press(key::escape);
    for (const char* choice : {"All levels", "../星空 Ω", "Play the pack"}) choose(choice);
    EXPECT_EQ(played().levels[0].bricks.size(), 10U);
}

TEST_F(Editor, KeysAloneDrawUndoCopyAndPaste) {
    enter();
    hold(key::space);
    for (int i = 0; i < 3; ++i) press(key::right);
    release(key::space);
    EXPECT_TRUE(shows("Bricks to clear: 4"));
    press(key::letter('c'), true);
    press(key::down);
    send(PasteEvent{"gggg"});
    EXPECT_TRUE(shows("Bricks to clear: 8"));
    press(key::letter('z'), true);
    EXPECT_TRUE(shows("Bricks to clear: 4"));
    press(key::letter('y'), true);
    EXPECT_TRUE(shows("Bricks to clear: 8"));
}

TEST_F(Editor, OnAPhoneAFingerDrawsAndTwoZoomWithoutDrawing) {
    display = {.pixels = {390, 844}};
    enter();
    drag(cell(0, 0), cell(4, 0), true);
    const Vec2 middle = cell(7, 9);
    const float width = box_of("Drawing board").size().x;
    using enum Pointer::Kind;
    send(Pointer{.kind = down, .position = middle, .touch = true, .finger = 1});
    send(Pointer{.kind = down, .position = middle + Vec2{40, 0}, .touch = true, .finger = 2});
    for (const auto kind : {Pointer::Kind::move, up})
        send(Pointer{.kind = kind, .position = middle + Vec2{80, 0}, .touch = true, .finger = 2});
    send(Pointer{.kind = up, .position = middle, .touch = true, .finger = 1});
    EXPECT_NEAR(box_of("Drawing board").size().x, 2 * width, 1);
    EXPECT_TRUE(shows("Bricks to clear: 5"));
    for (const Widget& target : widgets())
        EXPECT_GE(std::min(target.box.size().x, target.box.size().y), 43.9f) << target.label;
}

TEST_F(Editor, MarksWhatIsOutOfReachBeforeTheStrokeEnds) {
    enter();
    click(cell(5, 1));
    tap("Extra life");
    click(cell(9, 9));
    EXPECT_TRUE(shows("Bonuses that never drop: 1"));
    tap("Wall");
    point(Pointer::Kind::down, cell(0, 4));
    move(cell(12, 4));
    EXPECT_FALSE(shows("Unreachable"));
    move(cell(13, 4));
    EXPECT_TRUE(shows("Unreachable bricks: 1"));
}

TEST_F(Editor, TheAutopilotsReportWhileTheWindowRunsAndDrawingEndsThem) {
    enter();
    drag(cell(6, 15), cell(7, 15));
    tap("Autopilots");
    for (int frames = 0; frames < 100'000 && !shows("Casual cleared"); ++frames) frame();
    EXPECT_TRUE(shows("Expert cleared"));
    click(cell(0, 0));
    EXPECT_FALSE(shows("Expert"));
}

TEST_F(Editor, LevelsAreAddedAndReordered) {
    enter();
    click(cell(0, 0));
    tap("Arrange levels");
    choose("Add");
    choose("Earlier");
    press(key::escape);
    press(key::letter('s'), true);
    const Pack pack = stored("packs/untitled.toml");
    ASSERT_EQ(pack.levels.size(), 2U);
    EXPECT_TRUE(pack.levels[0].bricks.empty());
    EXPECT_EQ(pack.levels[1].bricks.size(), 1U);
}

TEST_F(Editor, ADraftOutlivesACrash) {
    enter();
    drag(cell(0, 0), cell(2, 0));
    run(1.1f);
    testing::Rig later(host);
    for (const char* choice : {"Breakout", "Editor", "Unsaved draft"}) later.choose(choice);
    EXPECT_TRUE(later.shows("Bricks to clear: 3"));
}

TEST_F(Editor, ExportsEitherFormat) {
    enter();
    drag(cell(0, 0), cell(2, 0));
    press(key::letter('p'));
    choose("Export as a Carom pack");
    choose("Export as an LBreakout2 set");
    EXPECT_TRUE(breakout::starts_as_lbreakout(bytes_of("exports/untitled")));
    EXPECT_EQ(stored("exports/untitled").levels, stored("exports/untitled.toml").levels);
    EXPECT_EQ(stored("exports/untitled").levels[0].bricks.size(), 3U);
}

TEST_F(Editor, AChangedFileIsReadAgainAndUnsavedWorkStays) {
    enter();
    click(cell(0, 0));
    press(key::letter('s'), true);
    Pack outside = stored("packs/untitled.toml");
    outside.levels[0].title.text = "Outside";
    host.files.write("packs/untitled.toml", breakout::write_pack(outside));
    run(0.4f);
    EXPECT_TRUE(shows("1. Outside"));

    click(cell(5, 5));
    outside.levels[0].title.text = "Again";
    host.files.write("packs/untitled.toml", breakout::write_pack(outside));
    run(0.4f);
    press(key::letter('s'), true);
    const Pack both = stored("packs/untitled.toml");
    ASSERT_EQ(both.levels.size(), 2U);
    EXPECT_EQ(both.levels[0].title.text, "Again");
    EXPECT_EQ(both.levels[1].bricks.size(), 2U);
}

TEST_F(Editor, ABrokenFileIsReportedAndNeverSavedOver) {
    enter();
    click(cell(0, 0));
    press(key::letter('s'), true);
    host.files.write("packs/untitled.toml", "format = ");
    run(0.4f);
    EXPECT_TRUE(shows("has a fault"));
    press(key::letter('s'), true);
    EXPECT_EQ(bytes_of("packs/untitled.toml"), "format = ");
    EXPECT_EQ(stored("packs/untitled-2.toml").levels[0].bricks.size(), 1U);
}

TEST_F(Editor, ALinkPlaysTheOneLevelElsewhere) {
    testing::FakeHost author;
    Context theirs(author);
    const Pack campaign = *breakout::load_named_pack(Launch{.pack = "campaign"})->pack;
    EditorSession session(Project(theirs.store, campaign));
    session.project.bench.edit().turn_to(7);
    session.share_level(theirs);

    send(PasteEvent{author.clipboard});
    EXPECT_EQ(played().levels, std::vector{campaign.levels[7]});
    EXPECT_EQ(played().rules, campaign.rules);
}

TEST(Projects, AFileThatChangedWhileTheEditorWasClosedJoinsItsDraft) {
    io::MemoryStorage files;
    io::Store storage(files);
    Project first(storage, blank_pack());
    ASSERT_TRUE(first.save());
    first.bench.edit().add_level({.title = {"Mine"}});
    ASSERT_TRUE(first.keep_draft());
    Pack outside = blank_pack();
    outside.levels[0].title.text = "Theirs";
    storage.write("packs/untitled.toml", breakout::write_pack(outside));

    Project second = Project::open(storage, "untitled.toml").value();
    EXPECT_EQ(second.follow_file().value(), Project::Reload::merged);
    ASSERT_EQ(second.bench.document().level_count(), 2);
    EXPECT_EQ(second.bench.document().level(0).title.text, "Theirs");
    EXPECT_EQ(second.bench.document().level(1).title.text, "Mine");
}

}  // namespace
}  // namespace carom::ui::editor
