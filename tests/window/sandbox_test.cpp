#include <gtest/gtest.h>

#include "games/sandbox/format/scene_file.hpp"
#include "support/desktop.hpp"

namespace carom::testing {
namespace {

/// Plays in the real window, where a metre is about 84 pixels, and looks at what it saves.
struct SlowSandboxWindow : ::testing::Test, Desktop {
    void drag(const std::string& tool, int x, int y, int to_x, int to_y) const {
        const auto word = [](int number) { return std::to_string(number); };
        xdotool({"key", tool, "mousemove", word(x), word(y), "mousedown", "1", "sleep", "0.2", "mousemove",
                 word(to_x), word(to_y), "sleep", "0.2", "mouseup", "1"});
    }

    scene::Assembly save_as(const std::string& name) const {
        const std::string path = home / ("data/carom/scenes/" + name + ".json");
        xdotool({"key", "ctrl+s", "sleep", "0.7", "type", name});
        xdotool({"key", "Return"});
        EXPECT_TRUE(eventually([&] { return std::filesystem::exists(path); })) << name;
        return sandbox::read_scene(io::read_file(path).value()).value().parts;
    }
};

TEST_F(SlowSandboxWindow, AddsThrowsHingesUndoesRewindsSavesAndReopens) {
    ASSERT_TRUE(io::write_file(home / "void.json", R"({"format": "carom-scene", "version": 1,
        "gravity": [0, 0], "sandbox": {"view": [[0, 0], [8, 6]]}, "bodies": []})"));
    start({home / "void.json"});
    drag("b", 300, 300, 468, 384);
    drag("h", 320, 342, 320, 342);
    const scene::Assembly hinged = save_as("hinged");
    ASSERT_EQ(hinged.bodies.size(), 1U);
    EXPECT_EQ(hinged.joints.size(), 1U);

    xdotool({"key", "ctrl+z"});
    drag("g", 384, 342, 800, 342);
    const scene::Assembly thrown = save_as("thrown");
    EXPECT_TRUE(thrown.joints.empty());
    EXPECT_GT(thrown.bodies.at(0).definition.position.x, hinged.bodies[0].definition.position.x + 1);
    EXPECT_NE(thrown.bodies[0].definition.velocity.x, 0);

    drag("g", 600, 692, 100, 692);
    EXPECT_TRUE(save_as("rewound").bodies.empty());

    carom->stop();
    start({home / "data/carom/scenes/hinged.json"});
    EXPECT_EQ(save_as("again"), hinged);
}

TEST_F(SlowSandboxWindow, UnsavedWorkSurvivesAKill) {
    start({"play", "sandbox"});
    xdotool({"key", "2"});
    ASSERT_TRUE(eventually([&] {
        std::error_code absent;
        const std::filesystem::directory_iterator drafts(home / "data/carom/scenes/drafts", absent);
        return std::any_of(begin(drafts), end(drafts),
                           [](const auto& file) { return file.path().extension() == ".json"; });
    }));
    carom->stop(SIGKILL);
    start({"play", "sandbox"});
    EXPECT_EQ(save_as("rescued").bodies.size(), 14U);
}

}  // namespace
}  // namespace carom::testing
