#include "games/topple/screens/editor/editor_screen.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/level_file.hpp"
#include "games/topple/format/level_model.hpp"
#include "games/topple/screens/match.hpp"
#include "support/rig.hpp"

namespace carom::ui::level_editor {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using topple::JointType;
using topple::Level;

/// It has every key of the format, and is off the grid.
const io::Source machine_file{"machine.toml", R"(format = "carom-topple"
version = 1
title = { en = "Machine", zh = "机器" }
hint = "Cut the rope"
author = "Ada"
tier = 2
boss = true
scenery = "works"
par = 3
pieces = [
  { name = "left", box = [1, 1], at = [-6, 20], material = "core", hits = 4 },
  { name = "right", box = [1, 1], at = [-3, 20], material = "core" },
  { name = "wheel", circle = 1.2, at = [0.1234, 24], material = "steel" },
  { name = "car", polygon = [[-1, 0], [1, 0], [0, 1]], at = [4, 26], angle = 12.5, material = "stone" },
  { name = "bob", circle = 0.5, at = [6, 20], material = "rubber" },
  { box = [4, 0.3], at = [2, 14.17], fixed = true, hits = 0, belt = 1.5 },
]
joints = [
  { type = "pulley", a = "left", b = "right", from = [-6, 20.5], to = [-3, 20.5], over = [[-6, 25], [-3, 25]] },
  { type = "hinge", b = "wheel", at = [0.1234, 24], motor = 40, limit = [-90, 90], hits = 3 },
  { type = "slider", b = "car", at = [4, 26], axis = [2, 0], motor = 1, limit = [-1, 2] },
  { type = "spring", b = "bob", from = [6, 23], to = [6, 20], stiffness = 200, strength = 900 },
]
)"};

/// Someone at "My levels", with a mouse or with a finger on a phone.
struct Author : testing::Rig {
    bool touch;

    explicit Author(bool by_touch = false, testing::FakeHost platform = {})
        : Rig(std::move(platform)), touch(by_touch) {
        if (touch) display.pixels = {390, 844};
        EXPECT_TRUE(app.show("topple-my-levels", {}));
        run(0.1f);
    }

    EditorScreen& editor() { return dynamic_cast<EditorScreen&>(app.top()); }
    const Level& level() { return editor().work().level(); }
    Vec2 pixel(Vec2 point) {
        return context().viewport.space.to_pixels(editor().work().camera.to_screen(point));
    }
    void tap(const std::string& label) { click(target(label).centre(), touch); }
    void place(Vec2 point) { click(pixel(point), touch); }
    void draw(const std::string& tool, Vec2 from, Vec2 to) {
        tap(tool);
        drag(pixel(from), pixel(to), touch);
    }
    void take(const std::string& material) {
        if (touch)
            click(std::ranges::find_if(widgets(),
                                       [](const Widget& each) { return each.id.ends_with("/material"); })
                      ->box.centre(),
                  touch);
        tap(material);
    }
    void type(const std::string& label, const std::string& text) {
        const std::string id = widget(label).id;
        send(WidgetEvent{id, WidgetEvent::Kind::edit, 0, text});
        send(WidgetEvent{id, WidgetEvent::Kind::commit, 1, text});
        frame();
    }
    void set(const std::string& slider, const std::string& text) {
        type(context().tr("form.number", slider), text);
    }
    void edit_file(const io::Source& file) {
        ASSERT_TRUE(app.open_file(file));
        frame();
        use("Edit");
        frame();
    }
    void await_check() {
        do {
            frame();
        } while (editor().findings().is_checking());
    }
    /// Each press misses the place where its piece should be by a little.
    void build_tower() {
        tap("New level");
        place({0.1f, 16.7f});
        take("Stone");
        place({-0.1f, 17.3f});
        take("Gem");
        place({0.15f, 18.8f});
    }
    std::vector<std::string> saved() { return context().store.list(topple::own_levels_folder); }
    std::vector<std::string> drafts() { return context().store.list(topple::level_drafts_folder); }
    Level stored(const std::string& name) {
        return topple::read_own_level(context().store, name).value().level;
    }
};

struct LevelBuilding : ::testing::TestWithParam<bool>, Author {
    LevelBuilding() : Author(GetParam()) {}
};

TEST_P(LevelBuilding, ATowerIsStackedExactlyStandsAndReadsBack) {
    build_tower();
    ASSERT_THAT(level().pieces, SizeIs(4));
    EXPECT_EQ(level().pieces[1].position, (Vec2{0, 16.5f}));
    EXPECT_EQ(level().pieces[2].position, (Vec2{0, 17.5f}));
    EXPECT_EQ(level().pieces[3].position, (Vec2{0, 18.5f}));
    EXPECT_EQ(level().pieces[2].material, topple::Material::stone);
    await_check();
    EXPECT_TRUE(shows("STANDS"));

    const Level built = level();
    tap("Save");
    ASSERT_THAT(saved(), ElementsAre("topple-levels/My level.toml"));
    EXPECT_EQ(stored(saved()[0]), built);
    tap("Back");
    EXPECT_THAT(drafts(), IsEmpty());
    use("My level");
    use("Edit");
    EXPECT_EQ(level(), built);
}

TEST_P(LevelBuilding, APieceThatFallsIsPointedOutUntilItIsTied) {
    build_tower();
    place({6.5f, 22.5f});
    await_check();
    EXPECT_THAT(editor().findings().unsteady(), ElementsAre(4));
    EXPECT_TRUE(shows("falls down by itself"));

    draw("Rope", {6.8f, 27}, {6.4f, 22.6f});
    await_check();
    ASSERT_THAT(level().joints, SizeIs(1));
    EXPECT_EQ(level().joints[0].from, (Vec2{6.5f, 27}));
    EXPECT_FALSE(editor().findings().fault());
    tap("Undo");
    await_check();
    EXPECT_THAT(editor().findings().unsteady(), ElementsAre(4));
}

TEST_P(LevelBuilding, EachToolKeepsToTheGrid) {
    tap("New level");
    draw("Shelf", {-8.1f, 21.9f}, {-2.9f, 22.1f});
    EXPECT_EQ(level().pieces.at(1),
              (topple::PieceDef{.shape = {.size = {5, 0.5f}}, .position = {-5.5f, 21.75f}, .fixed = true}));
    draw("Box", {-2.1f, 16.1f}, {-0.9f, 18.9f});
    EXPECT_EQ(level().pieces.at(2),
              (topple::PieceDef{.shape = {.size = {1, 3}}, .position = {-1.5f, 17.5f}}));
    draw("Duplicate", {-1.5f, 17.5f}, {1.4f, 17.6f});
    EXPECT_EQ(level().pieces.at(3).position, (Vec2{1.5f, 17.5f}));
    draw("Move", {1.5f, 17.5f}, {-0.1f, 19.6f});
    draw("Rotate", {0, 20.8f}, {-2, 19.6f});
    EXPECT_EQ(level().pieces.at(3).position, (Vec2{0, 19.5f}));
    EXPECT_NEAR(level().pieces.at(3).angle, pi / 2, 1e-6f);

    draw("Weld", {-1.25f, 19.05f}, {-1.25f, 19.05f});
    ASSERT_THAT(level().joints, SizeIs(1));
    EXPECT_EQ(level().joints[0].a, 2);
    EXPECT_EQ(level().joints[0].b, 3);
    draw("Erase", {-6, 21.7f}, {-6, 21.7f});
    EXPECT_THAT(level().pieces, SizeIs(3));
    EXPECT_EQ(level().joints.at(0).a, 1);
    for (int steps = 0; steps < 7; ++steps) use("Undo");
    EXPECT_THAT(level().pieces, SizeIs(1));
    EXPECT_FALSE(widget("Undo").enabled);
}

INSTANTIATE_TEST_SUITE_P(, LevelBuilding, ::testing::Bool(),
                         [](const auto& by) { return by.param ? "finger" : "mouse"; });

TEST(LevelEditor, KeysAloneAndAPadAloneBuildAndTest) {
    for (const bool pad : {false, true}) {
        Author author;
        const auto accept = [&] { pad ? author.press(PadButton::south) : author.press(key::enter); };
        author.focus_on("New level", pad);
        accept();
        author.run(0.5f);
        pad ? author.press(PadButton::north) : author.press(key::digit(2));
        accept();
        accept();
        ASSERT_THAT(author.level().pieces, SizeIs(2));
        EXPECT_EQ(author.level().pieces[1].material, topple::Material::stone);
        pad ? author.press(PadButton::start) : author.press(key::letter('p'));
        EXPECT_EQ(author.game().match().game(), "topple");
    }
}

TEST(LevelEditor, ExplainsALevelWithNothingToBringDownAndAPieceOutsideTheSite) {
    Author author;
    author.tap("New level");
    author.tap("Test play");
    EXPECT_TRUE(author.says("Nothing to bring down"));
    author.tap("Autopilots");
    EXPECT_FALSE(author.editor().judging());

    author.place({0, 6});
    EXPECT_THAT(author.editor().findings().outside(), ElementsAre(1));
    EXPECT_TRUE(author.shows("outside the building site"));
}

TEST(LevelEditor, TestPlayShowsTheUnsavedLevelAndReturnsToIt) {
    Author author;
    author.build_tower();
    const Level built = author.level();
    author.tap("Test play");
    const auto& match = dynamic_cast<const ToppleMatch&>(author.game().match());
    EXPECT_EQ(*match.simulation().view().level, built);
    EXPECT_FALSE(match.stored());
    author.press(key::escape);
    author.use(author.context().tr("game.leave"));
    EXPECT_EQ(author.level(), built);
    EXPECT_TRUE(author.editor().work().can_undo());
}

TEST(SlowLevelEditor, TheAutopilotsJudgeAsWholeTrialsWouldUntilTheLevelChanges) {
    Author author;
    author.build_tower();
    author.tap("Autopilots");
    while (!author.editor().judging().value().is_finished()) author.frame();
    std::vector<float> seconds;
    for (int seed = 1; seed <= Judging::goes_each; ++seed) {
        topple::Trial trial(author.level(), PilotKind::expert, seed);
        trial.play();
        if (trial.won()) seconds.push_back(trial.seconds());
    }
    ASSERT_THAT(seconds, ::testing::Not(IsEmpty()));
    EXPECT_THAT(author.editor().judging()->tallies()[0].winning_seconds,
                ::testing::UnorderedElementsAreArray(seconds));
    EXPECT_TRUE(author.shows(fmt::format("Won {} of 10", seconds.size())));
    author.tap("Undo");
    EXPECT_FALSE(author.editor().judging());
}

TEST(LevelEditor, ALinkOpensForAFriendWhoKeepsItOnceAndPlaysIt) {
    Author author;
    author.build_tower();
    author.tap("Level");
    author.type("Title", "塔 \"A/B\"");
    author.tap("Copy link");

    Author other;
    for (int times = 0; times < 2; ++times) {
        other.send(PasteEvent{author.host.clipboard});
        other.use("Keep in My levels");
    }
    ASSERT_THAT(other.saved(), SizeIs(1));
    EXPECT_EQ(other.stored(other.saved()[0]), author.level());
    EXPECT_EQ(author.level().title.text, "塔 \"A/B\"");
    other.use("Play");
    EXPECT_TRUE(other.game().match().stored());
}

TEST(LevelEditor, ABrokenFileIsRefusedWithItsLine) {
    Author author;
    author.send(FileEvent{io::Source{
        "a.toml", "format = 'carom-topple'\nversion = 1\npieces = [{ box = [0, 1], at = [0, 20] }]\n"}});
    EXPECT_TRUE(author.says("a.toml:3"));
    EXPECT_TRUE(author.shows("New level"));
}

TEST(LevelEditor, AnEditLeavesAllElseOfALevelAsItWas) {
    std::vector<Level> levels = *topple::campaign().levels;
    levels.push_back(topple::read_level(machine_file).value());
    for (const Level& level : levels) {
        SCOPED_TRACE(level.title.text);
        EXPECT_EQ(level_of(model_of(level), level, topple::Material::ice), level);

        testing::Rig rig;
        Workspace work(rig.context().store, {level});
        work.begin_change();
        work.alter(rig.context(), [](Level& changed) { changed.author = "Someone"; });
        work.undo();
        work.keeper.save(rig.context(), work.level());
        EXPECT_TRUE(rig.context().store.holds(rig.context().store.list(topple::own_levels_folder).at(0),
                                              write_level(level)));
    }
}

TEST(LevelEditor, ACopyOfAPulleyHasItsSettingsAndItsOwnWheels) {
    Author author;
    author.edit_file(machine_file);
    author.draw("Duplicate", {-6, 19.7f}, {-6, 13.7f});
    ASSERT_THAT(author.level().joints, SizeIs(5));
    const topple::Joint copy = author.level().joints[4];
    EXPECT_EQ(copy.type, JointType::pulley);
    EXPECT_EQ(copy.pulley_b, (Vec2{-3, 19}));
    EXPECT_EQ(author.level().pieces.at(copy.a.value()).hits, 4);
}

TEST(LevelEditor, TheInspectorChangesPiecesAndJointsAndRefusesWhatNoFileHolds) {
    Author author;
    author.build_tower();
    author.set("Height", "150 cm");
    EXPECT_EQ(author.level().pieces[3].shape.size.y, 1.5f);
    EXPECT_EQ(author.level().pieces[3].position.y, 18.75f);
    const Level before = author.level();
    author.set("Width", "31");
    EXPECT_TRUE(author.says("cannot be done"));
    author.set("Up", "500");
    EXPECT_TRUE(author.says("too far"));
    EXPECT_EQ(author.level(), before);

    author.draw("Hinge", {0, 18.75f}, {0, 18.75f});
    author.use("Slider");
    author.set("Motor", "2");
    author.use("Limit its travel");
    const topple::Joint joint = author.level().joints.at(0);
    EXPECT_EQ(joint.type, JointType::slider);
    EXPECT_EQ(joint.motor, 2);
    EXPECT_TRUE(joint.limit);

    author.draw("Select", {0.4f, 19.3f}, {0.4f, 19.3f});
    author.use("To the back");
    EXPECT_EQ(author.level().pieces[0].material, topple::Material::core);
    EXPECT_EQ(author.level().joints[0].b, 0);
    EXPECT_THAT(author.editor().work().selected_pieces(), ElementsAre(0));
}

TEST(LevelEditor, ADraftOutlivesACrashAndIsSavedOverItsOwnLevel) {
    io::MemoryStorage files;
    Level unsaved;
    {
        Author author(false, testing::host_on(files));
        author.build_tower();
        author.tap("Save");
        author.place({0, 19.5f});
        author.run(1);
        unsaved = author.level();
    }
    Author author(false, testing::host_on(files));
    ASSERT_THAT(author.drafts(), SizeIs(1));
    EXPECT_THAT(author.stored(author.saved().at(0)).pieces, SizeIs(4));
    author.choose("Unsaved work");
    author.use("Edit");
    EXPECT_EQ(author.level(), unsaved);
    author.use("Save");
    EXPECT_THAT(author.drafts(), IsEmpty());
    ASSERT_THAT(author.saved(), SizeIs(1));
    EXPECT_EQ(author.stored(author.saved()[0]), unsaved);
}

TEST(LevelEditor, LeavingAtOnceKeepsADraftButOnlyOfAChange) {
    Author author;
    author.tap("Copy a built-in level");
    author.use(topple::campaign().levels->front().title.text);
    EXPECT_EQ(author.level(), topple::campaign().levels->front());
    author.tap("Back");
    EXPECT_THAT(author.drafts(), IsEmpty());
    for (int levels = 0; levels < 2; ++levels) {
        author.tap("New level");
        author.place({0, 16.5f});
        author.use("Back");
    }
    EXPECT_THAT(author.drafts(), SizeIs(2));
}

TEST(LevelEditor, ANamesakeGetsItsOwnFileAndADeletedLevelCanBeBroughtBack) {
    Author author;
    for (int levels = 0; levels < 2; ++levels) {
        author.tap("New level");
        author.tap("Save");
        author.tap("Back");
    }
    ASSERT_THAT(author.saved(), SizeIs(2));
    author.use("My level");
    author.use("Delete");
    EXPECT_THAT(author.saved(), SizeIs(1));
    ASSERT_TRUE(author.app.show("deleted", {}));
    author.run(0.1f);
    author.use(std::ranges::find_if(author.widgets(), [](const Widget& each) {
                   return each.label.find("My level") != std::string::npos;
               })->label);
    EXPECT_THAT(author.saved(), SizeIs(2));
}

}  // namespace
}  // namespace carom::ui::level_editor
