#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/screens/lab_rig.hpp"

namespace carom::ui::scene_editor {
namespace {

struct Puzzles : ::testing::Test, LabRig {
    void open_first() {
        for (const char* label : {"Puzzles", "First ramp"}) use(label);
        run(0.5f);
    }

    void await_card() {
        for (int frames = 0; frames < 200 && !shows("Solved!"); ++frames) frame(0.05f);
    }

    sandbox::PuzzleRecord stored_record() {
        io::Store store(host.storage());
        return sandbox::record_at(replay::Profile(store).progress(), 0);
    }
};

TEST_F(Puzzles, AFingerDragsAPartFromTheTrayTurnsItAndEarnsTheMedal) {
    display.pixels = {390, 844};
    touch = true;
    open_first();
    drag(target("Plank").centre(), pixel({3, 4}), true);
    ASSERT_EQ(board().arrangement().size(), 1U);
    draw({}, {board().camera.to_world(*board().knob()), Vec2{3, 4} + direction(-0.35f) * 2});
    EXPECT_NEAR(board().arrangement()[0].angle, -pi / 9, 1e-5f);
    use("Run");
    await_card();
    EXPECT_TRUE(stored_record().solved && stored_record().medal);
    use("Next puzzle");
    frame();
    EXPECT_TRUE(shows("Mind the gap"));
    press(key::escape);
    frame();
    EXPECT_TRUE(shows("Solved: 1 of 30"));
}

TEST_F(Puzzles, KeysAloneSolveOneAndASparePartCostsTheMedal) {
    open_first();
    press(key::digit(1));
    for (int steps = 0; steps < 10; ++steps) press(key::left);
    for (int steps = 0; steps < 4; ++steps) press(key::letter('e'));
    press(key::digit(1));
    for (int steps = 0; steps < 30; ++steps) press(key::up);
    press(key::space);
    await_card();
    EXPECT_TRUE(stored_record().solved && !stored_record().medal);
    EXPECT_TRUE(shows("Do it with 1"));
}

TEST_F(Puzzles, APadAloneSolvesOne) {
    open_first();
    focus_on("Plank", true);
    press(PadButton::south);
    for (int steps = 0; steps < 10; ++steps) press(PadButton::left);
    for (int steps = 0; steps < 4; ++steps) press(PadButton::north);
    press(PadButton::start);
    await_card();
    EXPECT_TRUE(stored_record().medal);
}

TEST_F(Puzzles, AFailureSaysWhyAndKeepsWhatWasBuilt) {
    open_first();
    drag(target("Plank").centre(), pixel({2.4f, 6.8f}));
    use("Run");
    EXPECT_TRUE(says("in the way") && !board().is_running());
    draw({}, {{3, 6.8f}, {6.6f, 6.8f}});
    use("Run");
    run(4);
    EXPECT_TRUE(shows("It fell out") && !board().is_running());
    EXPECT_LT(length(board().arrangement().at(0).position - Vec2{6, 6.8f}), 1e-4f);
    use("Hint");
    frame();
    EXPECT_TRUE(shows("Put the plank under the ball"));
    use("Undo");
    use("Undo");
    EXPECT_TRUE(board().arrangement().empty());
}

TEST_F(Puzzles, AnAutopilotEarnsNothing) {
    ASSERT_TRUE(app.start({.game = "sandbox", .pack = "Puzzles", .level = 1, .pilot = PilotKind::expert}));
    await_card();
    EXPECT_TRUE(shows("Solved!"));
    EXPECT_FALSE(stored_record().solved);
}

TEST_F(Puzzles, OneMadeInTheSandboxIsSharedOnlyOnceItsAuthorHasSolvedIt) {
    start_from_nothing();
    draw({"Ball"}, {{4, 5}});
    for (const char* label : {"Author", "Puzzle", "Stay in"}) use(label);
    draw({"Platform"}, {{1, 2}, {3, 2}});
    use("Move to the tray");
    set("Time limit", "2");
    use("Copy link");
    EXPECT_TRUE(host.clipboard.empty() && says("Solve the puzzle"));

    use("Solve it");
    run(0.5f);
    draw({}, {{2, 2}, {4, 4.5f}});
    use("Run");
    await_card();
    use("Back to the Sandbox");
    use("Copy link");
    LabRig other;
    other.send(PasteEvent{host.clipboard});
    other.run(0.1f);
    EXPECT_EQ(fault_of(other.board().scene()), sandbox::PuzzleFault::none);
    EXPECT_TRUE(other.board().arrangement().empty());

    host.clipboard.clear();
    draw({"Move"}, {{4, 5}, {5.2f, 5}});
    use("Copy link");
    EXPECT_TRUE(host.clipboard.empty());
    use("Put back");
    EXPECT_LT(length(body(4).centre - Vec2{4, 4.5f}), 0.03f);
}

}  // namespace
}  // namespace carom::ui::scene_editor
