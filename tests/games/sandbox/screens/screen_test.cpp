#include "games/sandbox/screens/sandbox_screen.hpp"

#include <gmock/gmock.h>

#include "io/text.hpp"
#include "support/rig.hpp"

namespace carom::ui::scene_editor {
namespace {

using Kind = PointerEvent::Kind;

const io::Source weightless{"void.json", R"({"format": "carom-scene", "version": 1, "gravity": [0, 0],
    "sandbox": {"view": [[0, 0], [8, 6]]}, "bodies": []})"};

/// An empty, weightless scene, in a window with a mouse or on a phone with a finger.
struct SandboxPlay : ::testing::TestWithParam<bool>, testing::Rig {
    const bool touch = GetParam();

    SandboxPlay() {
        if (touch) display.pixels = {390, 844};
        EXPECT_TRUE(app.open_file(weightless));
        run(0.1f);
    }

    const Workspace& work() { return dynamic_cast<SandboxScreen&>(app.top()).work(); }
    BodyState body(std::size_t place) { return work().view().frame_of(work().view().pieces.at(place).id); }
    Vec2 pixel(Vec2 point) { return context().viewport.space.to_pixels(work().camera.to_screen(point)); }
    void tap(const std::string& label) { click(target(label).centre(), touch); }
    void use(const std::string& tool, Vec2 from, Vec2 to) {
        tap(tool);
        drag(pixel(from), pixel(to), touch);
    }
};

TEST_P(SandboxPlay, AddThrowHingeUndoRewindSaveAndReopen) {
    use("Box", {1, 1}, {3, 2});
    EXPECT_NEAR(body(0).mass, 2, 0.01f);
    use("Hand", {2, 1.5f}, {3, 2.5f});
    EXPECT_GT(body(0).velocity.x, 2);
    EXPECT_GT(body(0).velocity.y, 2);
    tap("Undo");
    EXPECT_NEAR(length(body(0).centre - Vec2{2, 1.5f}), 0, 0.01f);

    use("Hinge", {1.2f, 1.5f}, {1.2f, 1.5f});
    EXPECT_EQ(work().view().links.size(), 1U);
    tap("Undo");
    EXPECT_TRUE(work().view().links.empty());
    tap("Redo");
    const Aabb track = target("Timeline");
    drag(track.centre(), {track.min.x + 1, track.centre().y}, touch);
    EXPECT_TRUE(work().view().pieces.empty());
    tap("Play");
    run(3);
    ASSERT_EQ(work().view().links.size(), 1U);

    const scene::Assembly parts = work().scene().parts;
    tap("Save");
    choose("Save", touch);
    EXPECT_THAT(host.files.list("scenes/"), ::testing::ElementsAre("scenes/void.json"));
    EXPECT_TRUE(draft_names(context().store).empty());
    tap("Gallery");
    choose("Saved by you.", touch);
    EXPECT_EQ(work().scene().parts, parts);
}

TEST_P(SandboxPlay, EachToolDoesWhatItSays) {
    tap("Pause");
    use("Ball", {2, 4}, {2.5f, 4});
    EXPECT_NEAR(body(0).mass, pi / 4, 0.01f);
    use("Platform", {1, 1}, {4, 1});
    EXPECT_EQ(body(1).type, BodyType::fixed);
    use("Rotate", {3.5f, 1}, {2.5f, 2});
    EXPECT_NEAR(body(1).angle, pi / 2, 0.01f);
    use("Move", {2, 4}, {1, 5});
    EXPECT_NEAR(length(body(0).centre - Vec2{1, 5}), 0, 0.01f);
    use("Duplicate", {1, 5}, {5, 5});
    EXPECT_NEAR(length(body(2).centre - Vec2{5, 5}), 0, 0.01f);
    use("Polygon", {7, 3}, {7, 3});
    for (const char* tool : {"Spring", "Rope", "Rod"}) use(tool, {1, 5}, {5, 5});
    for (const char* tool : {"Motor", "Weld"}) use(tool, {7, 3}, {7, 3});
    std::vector<std::size_t> kinds;
    for (const scene::SceneJoint& joint : work().scene().parts.joints)
        kinds.push_back(joint.definition.kind.index());
    EXPECT_THAT(kinds, ::testing::ElementsAre(3, 2, 1, 0, 4));
    use("Select", {0.1f, 4}, {7.9f, 5.9f});
    EXPECT_EQ(work().selection.bodies.size(), 2U);
    use("Erase", {2.5f, 1}, {2.5f, 1});
    EXPECT_EQ(work().view().pieces.size(), 3U);
    use("Pour", {1, 2}, {5, 2});
    EXPECT_GT(work().view().pieces.size(), 6U);
}

TEST_P(SandboxPlay, TheInspectorAndTheSlidersChangeWhatIsThere) {
    use("Ball", {4, 3}, {5, 3});
    const Aabb gravity = target("Gravity");
    drag({gravity.centre().x, gravity.max.y - 10}, gravity.max + Vec2{5, -10}, touch);
    EXPECT_EQ(work().view().gravity(), 20);
    tap("Undo");
    EXPECT_EQ(work().view().gravity(), 0);
    use("Select", {4, 3}, {4, 3});
    tap("Steel");
    EXPECT_NEAR(body(0).mass, 7.8f * pi, 0.1f);
}

TEST_P(SandboxPlay, ANumberIsTypedOverTheOldOneOrGivenUp) {
    for (const auto& [text, last, gravity] : {std::tuple{"3,5", key::enter, 3.5f},
                                              {"7", key::escape, 3.5f},
                                              {"2。5", key::enter, 2.5f},
                                              {"1 2", key::enter, 2.5f},
                                              {"24.8", key::enter, 24.8f},
                                              {"1,000", key::enter, 24.8f},
                                              {"-3", key::enter, 24.8f},
                                              {"5 kg", key::enter, 24.8f},
                                              {"162 cm/s^2", key::enter, 1.62f}}) {
        tap("Gravity, as a number");
        send(TextEvent{text});
        press(last);
        EXPECT_EQ(work().view().gravity(), gravity) << text;
    }
    EXPECT_TRUE(says("decimals or thousands") && says("out of range") && says("or use: m/s², cm/s², g"));
}

TEST_P(SandboxPlay, ControlZIsTheKeyThatSaysZ) {
    use("Ball", {4, 3}, {5, 3});
    // On a German keyboard the two letters have changed places.
    send(KeyEvent{.key = key::letter('y'), .control = true, .letter = 'z'});
    EXPECT_TRUE(work().view().pieces.empty());
    send(KeyEvent{.key = key::letter('z'), .control = true, .letter = 'y'});
    EXPECT_EQ(work().view().pieces.size(), 1U);
}

TEST_P(SandboxPlay, ItsDraftsAreNotTheEditors) {
    use("Ball", {4, 3}, {5, 3});
    app.suspend();
    testing::Rig next(host);
    next.choose("Breakout");
    next.choose("Editor");
    next.run(0.1f);
    EXPECT_EQ(draft_names(next.context().store).size(), 1U);
    EXPECT_TRUE(next.context().toasts.showing().empty());
}

TEST_P(SandboxPlay, TwoFingersZoomAndDrawNothing) {
    tap("Box");
    const float zoom = work().camera.zoom;
    const Vec2 middle = pixel({4, 3});
    const auto finger = [&](Kind kind, int id, float x) {
        send(PointerEvent{.kind = kind, .position = middle + Vec2{x, 0}, .touch = true, .finger = id});
    };
    finger(Kind::down, 1, -30);
    finger(Kind::down, 2, 30);
    for (const Kind kind : {Kind::move, Kind::up}) {
        finger(kind, 1, -60);
        finger(kind, 2, 60);
    }
    EXPECT_NEAR(work().camera.zoom / zoom, 2, 0.01f);
    EXPECT_NEAR(length(pixel({4, 3}) - middle), 0, 1);
    EXPECT_TRUE(work().view().pieces.empty());
}

TEST_P(SandboxPlay, AnInterruptionPausesAndUnsavedWorkComesBack) {
    use("Ball", {4, 3}, {5, 3});
    send(Interruption{});
    const int moment = work().session.timeline().now();
    run(1);
    EXPECT_EQ(work().session.timeline().now(), moment);

    testing::Rig next(host);
    ASSERT_TRUE(next.app.start({.game = "sandbox"}));
    EXPECT_EQ(dynamic_cast<SandboxScreen&>(next.app.top()).work().scene(), work().scene());
}

TEST_P(SandboxPlay, ABadFileIsNamedAndLeavesTheOpenSceneAlone) {
    use("Ball", {4, 3}, {5, 3});
    const sandbox::Scene before = work().scene();
    const std::initializer_list<std::pair<std::string, std::string>> files{
        {weightless.bytes.substr(0, 60), ":1: ends too early"},
        {std::string(5000, '['), ": nested more than"},
        {weightless.bytes + std::string(17 << 20, ' '), ": is larger than"}};
    for (const auto& [bytes, cause] : files) {
        send(FileEvent{io::Source{"bad.json", bytes}});
        EXPECT_THAT(context().toasts.showing().back().text, ::testing::HasSubstr("bad.json" + cause));
        EXPECT_EQ(work().scene(), before);
    }
}

INSTANTIATE_TEST_SUITE_P(, SandboxPlay, ::testing::Bool(),
                         [](const auto& which) { return which.param ? "Touch" : "Mouse"; });

/// The same scene, with only keys or only a pad.
struct SandboxWithoutAPointer : ::testing::TestWithParam<bool>, testing::Rig {
    const bool pad = GetParam();

    SandboxWithoutAPointer() {
        EXPECT_TRUE(app.open_file(weightless));
        run(0.1f);
    }

    const Workspace& work() { return dynamic_cast<SandboxScreen&>(app.top()).work(); }
    void set(KeyCode code, PadButton button, bool down) {
        send(pad ? DeviceEvent(PadButtonEvent{button, down}) : DeviceEvent(KeyEvent{code, down}));
    }
    void hold_for(KeyCode code, PadButton button, float seconds) {
        set(code, button, true);
        run(seconds);
        set(code, button, false);
    }
    void accept() { hold_for(key::enter, PadButton::south, 0); }
};

TEST_P(SandboxWithoutAPointer, DrawsSetsASliderAndSaves) {
    focus_on("Ball", pad);
    accept();
    hold_for(key::escape, PadButton::east, 0);
    hold_for(key::right, PadButton::right, 0.3f);
    set(key::enter, PadButton::south, true);
    hold_for(key::up, PadButton::up, 0.3f);
    set(key::enter, PadButton::south, false);
    EXPECT_EQ(work().view().pieces.size(), 1U);

    focus_on("Gravity", pad);
    for (int steps = 0; steps < 25; ++steps) hold_for(key::right, PadButton::right, 0);
    EXPECT_NEAR(work().view().gravity(), 10, 0.2f);
    focus_on("Save", pad);
    accept();
    run(0.1f);
    accept();
    EXPECT_THAT(host.files.list("scenes/"), ::testing::ElementsAre("scenes/void.json"));
}

INSTANTIATE_TEST_SUITE_P(, SandboxWithoutAPointer, ::testing::Bool(),
                         [](const auto& which) { return which.param ? "Pad" : "Keys"; });

TEST(SandboxLibrary, ATitleCannotLeadOutOfItsFolder) {
    EXPECT_EQ(io::file_stem("../a\\b: 桥?."), "a-b- 桥");
    EXPECT_EQ(io::file_stem(" .. "), "untitled");
}

}  // namespace
}  // namespace carom::ui::scene_editor
