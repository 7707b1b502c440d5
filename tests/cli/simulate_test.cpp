#include <gmock/gmock.h>

#include "io/node.hpp"
#include "io/source.hpp"
#include "support/process.hpp"

namespace carom::testing {
namespace {

TEST(Simulate, PrintsEveryKthStepAndTheLast) {
    const Scratch folder;
    ASSERT_TRUE(io::write_file(folder / "fall.json", R"({"format": "carom-scene", "version": 1, "bodies": [
        {"type": "static", "position": [9, 0.1], "shapes": [{"box": [1, 1]}]}, {"shapes": [{"circle": 1}]}]})"));
    const Finished run =
        run_carom({"simulate", folder / "fall.json", "--steps", "60", "--every", "25", "--timing"});
    ASSERT_EQ(run.code, 0) << run.err;
    EXPECT_THAT(run.out, ::testing::MatchesRegex(R"(."step":25,.*"step":50,.*"step":60,.*)"));
    const io::Node last = io::parse_json(run.out.substr(run.out.rfind('{')), "").value();
    std::vector<std::string> keys;
    keys.reserve(last.children.size());
    for (const io::Node& member : last.children) keys.push_back(member.key);
    ASSERT_THAT(keys, ::testing::ElementsAre("step", "hash", "bodies", "joints", "cpu_ms_per_step",
                                             "wall_ms_per_step"));
    EXPECT_EQ(io::write_json(last.children[2].children.at(0)), "[9,0.1,0,0,0,0]");
    EXPECT_NEAR(last.children[2].children.at(1).children.at(1).number, -5, 1e-3);
    EXPECT_NEAR(last.children[2].children.at(1).children.at(4).number, -10, 1e-3);
}

TEST(Simulate, PrintsEachJointsForceWithItsImpacts) {
    const Scratch folder;
    ASSERT_TRUE(io::write_file(folder / "snap.json",
                               R"({"format": "carom-scene", "version": 1, "gravity": [0, 0],
        "bodies": [{"position": [0.95, 0], "velocity": [6, 0], "mass": 2, "shapes": [{"circle": 0.1}]},
                   {"position": [0, 5], "shapes": [{"circle": 0.1}]}],
        "joints": [{"type": "weld", "bodies": [1], "anchor": [0, 5]},
                   {"type": "rope", "bodies": [0], "anchors": [[0, 0], [0.95, 0]], "length": 1, "restitution": 0.5}]})"));
    const Finished run = run_carom({"simulate", folder / "snap.json", "--steps", "1"});
    ASSERT_EQ(run.code, 0) << run.err;
    const io::Node line = io::parse_json(run.out, "").value();
    EXPECT_NEAR(line.children.at(2).children.at(0).children.at(3).number, -3, 1e-4);
    const io::Node& joints = line.children.at(3);
    EXPECT_EQ(io::write_json(joints.children.at(0)), "[0,0,0]");
    EXPECT_NEAR(joints.children.at(1).children.at(0).number, 2 * -9 * 60, 0.1);
}

/// A line without its number of steps.
std::string after_step(const Finished& run) {
    EXPECT_EQ(run.code, 0) << run.err;
    return run.out.substr(std::min(run.out.find(','), run.out.size()));
}

TEST(Simulate, GoesOnFromASnapshotWithBrokenJointsInTheirPlaces) {
    const Scratch folder;
    ASSERT_TRUE(io::write_file(folder / "weak.json", R"({"format": "carom-scene", "version": 1,
        "bodies": [{"mass": 1, "shapes": [{"circle": 0.1}]},
                   {"position": [1, 0], "mass": 2, "velocity": [1, 0], "shapes": [{"circle": 0.1}]},
                   {"position": [5, 0], "mass": 3, "shapes": [{"circle": 0.1}]}],
        "joints": [{"type": "weld", "bodies": [0], "anchor": [0, 0], "break_force": 5},
                   {"type": "revolute", "bodies": [1], "anchor": [1, 1], "break_force": 500},
                   {"type": "weld", "bodies": [2], "anchor": [5, 0], "break_force": 5}]})"));
    const std::string whole = after_step(run_carom({"simulate", folder / "weak.json", "--steps", "30"}));
    EXPECT_THAT(whole, ::testing::ContainsRegex(R"("joints":.null,.[-0-9][^n]*,null)"));
    const std::string saved =
        after_step(run_carom({"simulate", folder / "weak.json", "--steps", "10", "--save", folder / "ten"}));
    EXPECT_EQ(after_step(run_carom({"simulate", folder / "ten", "--steps", "0"})), saved);
    EXPECT_EQ(after_step(run_carom({"simulate", folder / "ten", "--steps", "20"})), whole);
}

TEST(Simulate, RefusesADamagedSnapshotAndAFileThatItCannotSave) {
    const Scratch folder;
    ASSERT_EQ(run_carom({"simulate", "galton", "--steps", "1", "--save", folder / "whole"}).code, 0);
    const std::string bytes = io::read_file(folder / "whole").value().bytes;
    ASSERT_TRUE(io::write_file(folder / "cut", bytes.substr(0, bytes.size() / 2)));
    const Finished cut = run_carom({"simulate", folder / "cut", "--steps", "1"});
    EXPECT_EQ(cut.code, 1);
    EXPECT_THAT(cut.err, ::testing::HasSubstr("cut: the snapshot is damaged or cut off"));

    EXPECT_EQ(
        run_carom({"simulate", folder / "whole", "--steps", "1", "--save", folder / "whole/under"}).code, 1);
    const std::string scene = R"({"format": "carom-scene", "version": 1, "bodies": []})";
    ASSERT_TRUE(io::write_file(folder / "scene", scene));
    EXPECT_EQ(run_carom({"simulate", folder / "scene", "--steps", "1", "--save", folder / "copy"}).code, 0);
    EXPECT_EQ(run_carom({"simulate", folder / "scene", "--steps", "1", "--save", folder / "scene"}).code, 1);
    EXPECT_EQ(io::read_file(folder / "scene").value().bytes, scene);
    EXPECT_EQ(run_carom({"simulate", folder / "copy", "--steps", "1", "--save", folder / "copy"}).code, 0);
}

TEST(Simulate, ThreadsChangeNothing) {
    const Finished alone = run_carom({"simulate", "galton", "--steps", "20"});
    EXPECT_EQ(alone.code, 0);
    EXPECT_EQ(run_carom({"simulate", "galton", "--steps", "20", "--threads", "3"}).out, alone.out);
}

TEST(Simulate, TellsBadInputFromWrongUsage) {
    EXPECT_EQ(run_carom({"simulate", "nowhere.json", "--steps", "1"}).code, 1);
    EXPECT_EQ(run_carom({"simulate", "gas"}).code, 2);
    EXPECT_EQ(run_carom({"simulate", "gas", "--steps", "1", "--every", "0"}).code, 2);
}

}  // namespace
}  // namespace carom::testing
