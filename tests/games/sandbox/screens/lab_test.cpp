// A teacher's work, from an empty scene to a link.

#include "games/sandbox/screens/lab_rig.hpp"

namespace carom::ui::scene_editor {
namespace {

using ::testing::HasSubstr;

struct Laboratory : ::testing::Test, LabRig {
    Laboratory() { start_from_nothing(); }

    /// The bob is the body 2, and hangs 2 m below (4, 5).
    void hang_pendulum() {
        draw({"Ball"}, {{4, 3}});
        draw({"Rod"}, {{4, 5}, {4, 3}});
    }

    static double period_read(LabRig& rig) {
        const std::string words = rig.widget("Position x against Time").detail;
        return std::stod(words.substr(words.find("Period ") + 7));
    }
};

TEST_F(Laboratory, StartsEmptyWithNoBorrowedHint) {
    EXPECT_EQ(work().view().pieces.size(), 1U);
    EXPECT_TRUE(work().paused && shows("Choose a shape"));

    ASSERT_TRUE(app.start({.game = "sandbox", .pack = "playground"}));
    use("Save");
    type("Name", "Mine");
    EXPECT_THAT(host.files.read("scenes/Mine.json").value()->bytes, ::testing::Not(HasSubstr("hint")));
}

TEST_F(Laboratory, DraggingABobWhilePausedSetsItsAngleAndAClickSelectsIt) {
    hang_pendulum();
    draw({"Select"}, {{4, 3}});
    EXPECT_THAT(work().moving_selection(), ::testing::ElementsAre(2));
    draw({}, {{4, 4}});
    EXPECT_EQ(work().selection.joints.size(), 1U);

    draw({"Hand"}, {{4, 3}, {5, 3.5f}, {6, 3}});
    EXPECT_LT(length(joint(1).anchor_a - Vec2{4, 5}), 1e-4f);
    EXPECT_LT(length(body(2).centre - Vec2{4 + std::sqrt(2.0f), 5 - std::sqrt(2.0f)}), 0.01f);
    use("Undo");
    EXPECT_LT(length(body(2).centre - Vec2{4, 3}), 1e-4f);
}

TEST_F(Laboratory, AClickWithAnyToolThatMakesNothingLeavesRedo) {
    draw({"Box"}, {{2, 0}, {6, 2}});
    draw({"Ball"}, {{4, 5}});
    use("Undo");
    for (const bool running : {false, true}) {
        if (running) use("Play");
        for (const char* tool : {"Hand", "Select", "Move", "Rotate", "Pan and zoom"}) {
            draw({tool}, {{4, 1}});
            EXPECT_TRUE(work().can_redo()) << tool;
        }
    }
}

TEST_F(Laboratory, APendulumsPeriodIsReadFromItsGraph) {
    hang_pendulum();
    use("Object");
    set("Length", "150 cm");
    set("Angle from vertical", "5°");
    use("Measure");
    use("Graph");
    use("Play");
    run(8);
    EXPECT_NEAR(period_read(*this), 2 * pi * std::sqrt(1.5 / 9.8), 0.003);

    use("Pause");
    use("Larger graphs");
    frame();
    const Aabb graph = target("Position x against Time");
    EXPECT_GT(area_of(graph) + graph.size().x * theme::target, 0.5f * display.pixels.x * display.pixels.y);
    move(graph.min + Vec2{10, 100});
    frame();
    EXPECT_THAT(widget("Position x against Time").value, "0.01667 s, Body 2: 4.131 m");
}

TEST_F(Laboratory, InstrumentsAreDraggedToWhatTheyMeasure) {
    hang_pendulum();
    use("Measure");
    use("Ruler");
    const std::vector<sandbox::Mark> ends = work().presentation.lab.instruments.at(0).marks;
    draw({}, {ends[0].at, {4.03f, 5.02f}});
    draw({}, {ends[1].at, {4.02f, 2.97f}});
    EXPECT_TRUE(shows("2.000 m"));
    draw({"Select"}, {{4, 4}});
    use("Object");
    set("Length", "3");
    EXPECT_TRUE(shows("3.000 m"));
}

TEST_F(Laboratory, ForcesAreLabelled) {
    draw({"Box"}, {{3, 0}, {5, 1}});
    use("Measure");
    use("Forces");
    use("Play");
    run(1);
    EXPECT_TRUE(shows("Weight 19.6 N") && shows("Normal 19.6 N"));
}

TEST_F(Laboratory, EachFurtherToolMakesWhatItSays) {
    const auto newest = [&] { return work().scene().parts.bodies.back().definition.shapes.at(0); };
    draw({"Platform", "Conveyor"}, {{3, 0.5f}, {1, 0.5f}});
    EXPECT_LT(newest().surface_speed, 0);
    draw({"One-way platform"}, {{4, 0.5f}, {5, 0.5f}});
    EXPECT_EQ(newest().one_way, (Vec2{0, 1}));
    draw({"Water"}, {{6, 0.1f}, {7.5f, 1}});
    EXPECT_TRUE(newest().fluid);
    // A cup, whose stroke runs on past its start.
    draw({"Polygon", "Freehand"}, {{4.8f, 2},
                                   {5.2f, 2},
                                   {7, 2},
                                   {7, 4},
                                   {6.5f, 4},
                                   {6.5f, 2.5f},
                                   {5.5f, 2.5f},
                                   {5.5f, 4},
                                   {5, 4},
                                   {5, 2.2f},
                                   {5, 1.7f}});
    EXPECT_NEAR(body(5).mass, 2.5f, 0.05f);

    draw({"Ball"}, {{1, 3}, {1.3f, 3}});
    draw({}, {{3, 3}, {3.6f, 3}});
    draw({"Hinge", "Gear"}, {{1, 3}, {3, 3}});
    EXPECT_NEAR(std::get<Gear>(joint(1).kind).ratio, -0.5f, 1e-4f);
    draw({"Slider"}, {{1, 3}, {1, 4}});
    EXPECT_LT(length(std::get<carom::Slider>(joint(2).kind).axis - Vec2{0, 1}), 1e-5f);
    draw({"Sprung wheel"}, {{3, 3}});
    EXPECT_TRUE(std::holds_alternative<Wheel>(joint(3).kind));
    draw({"Rope", "Pulley"}, {{1, 3}, {2, 5}, {3, 3}});
    EXPECT_LT(length(std::get<Pulley>(joint(4).kind).pulley_b - Vec2{3, 5}), 1e-4f);
}

TEST_F(Laboratory, AToolsKeyGoesThroughItsVariants) {
    std::vector<Tool> met;
    for (int presses = 0; presses < 3; ++presses) {
        press(key::letter('u'));
        met.push_back(work().tool);
    }
    EXPECT_THAT(met, ::testing::ElementsAre(Tool::rope, Tool::pulley, Tool::rope));
}

TEST_F(Laboratory, AJointGetsLimitsAMotorAndABreakingLoad) {
    draw({"Box"}, {{3, 3}, {5, 3.4f}});
    draw({"Hinge"}, {{3.2f, 3.2f}});
    use("Object");
    use("Limits");
    set("Lower limit", "-30");
    use("Play");
    run(3);
    EXPECT_NEAR(body(2).angle, -pi / 6, 0.002f);
    use("Can snap");
    set("Breaking force", "1 N");
    run(0.1f);
    EXPECT_TRUE(work().view().links.empty());
}

struct Car : ::testing::TestWithParam<bool>, LabRig {};

TEST_P(Car, DrivesRightOnTheRightArrowWhicheverWasDrawnFirst) {
    start_from_nothing();
    const bool wheels_first = GetParam();
    if (!wheels_first) draw({"Box"}, {{1, 0.3f}, {3.4f, 0.9f}});
    for (const float x : {1.5f, 2.9f}) draw({"Ball"}, {{x, 0.45f}, {x + 0.45f, 0.45f}});
    if (wheels_first) draw({"Box"}, {{1, 0.3f}, {3.4f, 0.9f}});
    use("Object");
    for (const float x : {1.5f, 2.9f}) {
        draw({"Motor"}, {{x + 0.08f, 0.5f}});
        use("Arrow keys");
    }
    EXPECT_EQ(joint(1).anchor_b, Vec2{});
    EXPECT_EQ(joint(2).anchor_b, Vec2{});
    use("Play");
    press(key::up);
    hold(key::right);
    run(1.5f);
    EXPECT_GT(body(3).velocity.x, 1);
}

INSTANTIATE_TEST_SUITE_P(, Car, ::testing::Bool());

TEST_F(Laboratory, ALessonGoesByLinkAndItsStudentCanOnlyMoveItsSliders) {
    hang_pendulum();
    use("Object");
    set("Angle from vertical", "5");
    for (const char* label : {"Measure", "Graph", "Author", "Lesson", "Add a slider", "Length"}) use(label);
    const std::string question =
        "How does the period of a pendulum depend on its length? " + std::string(200, '!');
    type("Question", question);
    set("Stops after", "9 s");
    use("Copy link");

    LabRig student;
    student.send(PasteEvent{host.clipboard});
    student.run(0.1f);
    EXPECT_EQ(student.work().presentation.lesson->question.text, question);
    EXPECT_FALSE(student.offers("Ball") || student.offers("Object") || student.offers("Open in the Sandbox"));
    const scene::Assembly before = student.work().scene().parts;
    student.draw({}, {student.body(2).centre, {6, 4}});
    student.press(key::erase);
    student.press(key::digit(1));
    EXPECT_EQ(student.work().scene().parts, before);

    student.set("Length", "1");
    student.use("Play");
    student.run(10);
    EXPECT_EQ(student.work().session.timeline().now(), 540);
    EXPECT_NEAR(period_read(student), 2 * pi * std::sqrt(1 / 9.8), 0.003);
    student.app.suspend();
    EXPECT_TRUE(draft_names(student.context().store).empty());
}

TEST_F(Laboratory, ALessonThatIsBeingWrittenIsKeptAsADraft) {
    for (const char* label : {"Author", "Lesson"}) use(label);
    type("Formula", "F = m a");
    for (const char* label : {"Lesson", "Lesson"}) use(label);
    run(1);
    LabRig next(host);
    ASSERT_TRUE(next.app.start({.game = "sandbox"}));
    EXPECT_EQ(next.work().presentation.lesson->formula.text, "F = m a");
    EXPECT_FALSE(next.work().is_handed_out());
}

TEST_F(Laboratory, OnASmallPhoneThePanelLeavesTheSceneRoomAndNumbersAskForDigits) {
    display.pixels = {375, 553};
    run(0.1f);
    use("Panel");
    frame();
    EXPECT_GT(target("Scene").size().y, 240);
    EXPECT_EQ(widget("Gravity, as a number").keypad, Keypad::digits);
}

}  // namespace
}  // namespace carom::ui::scene_editor
