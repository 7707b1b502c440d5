#include <gmock/gmock.h>

#include "games/sandbox/rules/attempt.hpp"
#include "games/sandbox/scenes.hpp"
#include "io/link.hpp"

namespace carom::sandbox {
namespace {

struct BuiltInPuzzle : ::testing::TestWithParam<std::size_t> {
    Scene scene = scene_in(puzzles(), GetParam());
    const Puzzle& puzzle = *scene.presentation.puzzle;
};

TEST_P(BuiltInPuzzle, FailsUntouchedAndIsWonByItsSolutionWithNoPartToSpare) {
    EXPECT_EQ(fault_of(scene), PuzzleFault::none);
    for (std::size_t i = 0; i < puzzle.solution.size(); ++i) {
        Arrangement fewer = puzzle.solution;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
        EXPECT_FALSE(solves(scene, fewer)) << "without part " << i;
    }
}

TEST_P(BuiltInPuzzle, HasItsWordsInBothLanguagesAndFitsALink) {
    std::vector<Label> labels{scene.presentation.title, scene.presentation.hint};
    for (const TrayPart& part : puzzle.tray) labels.push_back(part.name);
    for (const Label& label : labels) EXPECT_TRUE(label.translations.contains("zh")) << label.text;
    EXPECT_EQ(scene_from(io::read_link(io::write_link(write_scene(scene)).value())), scene);
}

using SlowBuiltInPuzzle = BuiltInPuzzle;

TEST_P(SlowBuiltInPuzzle, IsWonWithEachPartOffByAFingersError) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed)
        EXPECT_TRUE(solves(scene, arrangement_by(PilotKind::casual, scene, seed))) << "seed " << seed;
}

/// The whole tray is thrown in, and thrown again until it fits.
TEST_P(SlowBuiltInPuzzle, IsSeldomWonByChance) {
    constexpr int tries = 400;
    const Aabb arena = arena_of(scene);
    Random random(1);
    int wins = 0;
    for (int fitted = 0; fitted < tries;) {
        Arrangement thrown;
        for (std::size_t part = 0; part < puzzle.tray.size(); ++part) {
            for (int copy = 0; copy < puzzle.tray[part].count; ++copy) {
                const float x = random.between(arena.min.x, arena.max.x);
                const float y = random.between(arena.min.y, arena.max.y);
                thrown.push_back({part, {x, y}, puzzle.tray[part].turns ? random.between(-pi, pi) : 0.0f});
            }
        }
        if (::testing::Value(misfits(scene, thrown), ::testing::Contains(true))) continue;
        ++fitted;
        wins += Attempt(scene, thrown).play() ? 1 : 0;
    }
    RecordProperty("wins", wins);
    EXPECT_LT(wins, GetParam() < 3 ? tries / 4 : tries / 10);
}

std::string puzzle_name(const ::testing::TestParamInfo<std::size_t>& which) {
    std::string name(puzzles().scenes[which.param]);
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(, BuiltInPuzzle, ::testing::Range<std::size_t>(0, puzzles().scenes.size()),
                         puzzle_name);
INSTANTIATE_TEST_SUITE_P(, SlowBuiltInPuzzle, ::testing::Range<std::size_t>(0, puzzles().scenes.size()),
                         puzzle_name);

/// A ball that drifts to the right at 1 m/s from (1, 4), and a fixed block and a loose one in the tray.
Scene drifting(std::vector<Goal> goals) {
    const auto block = [](BodyType type) {
        return TrayPart{.parts = {{{{.type = type, .shapes = {{Box{}}}}}}}};
    };
    return {{.view = Aabb{{0, 0}, {8, 8}},
             .puzzle = Puzzle{std::move(goals), {block(BodyType::fixed), block(BodyType::dynamic)}, {}, 6}},
            {.gravity = {}},
            {},
            {{{{.position = {1, 4}, .velocity = {1, 0}, .shapes = {{Circle{0.2f}}}}}}}};
}

std::pair<Attempt::Failure, float> end_of(const Scene& scene, const Arrangement& arrangement = {}) {
    Attempt attempt(scene, arrangement);
    const bool won = attempt.play();
    EXPECT_EQ(won, attempt.failure() == Attempt::Failure::none);
    return {attempt.failure(), std::round(static_cast<float>(attempt.ticks()) / 15) / 4};
}

TEST(Goals, AreMetOrMissedAtTheMomentsThatTheySay) {
    using enum Attempt::Failure;
    using enum Goal::Kind;
    const auto zone = [](float left, float right) { return Aabb{{left, 3}, {right, 5}}; };
    EXPECT_EQ(end_of(drifting({{reach, 1, zone(3, 4)}})), std::pair(none, 2.75f));
    EXPECT_EQ(end_of(drifting({{reach, 1, zone(3, 3.5f)}})), std::pair(too_slow, 6.0f));
    EXPECT_EQ(end_of(drifting({{reach, 1, zone(6, 7)}}), {{0, {3.7f, 4}}}), std::pair(came_to_rest, 2.75f));
    EXPECT_EQ(end_of(drifting({{keep, 1, zone(0, 4)}})), std::pair(left_zone, 3.0f));
    EXPECT_EQ(end_of(drifting({{keep, 1, zone(0, 4)}}), {{0, {3.7f, 4}}}), std::pair(none, 6.0f));
    EXPECT_EQ(end_of(drifting({{ring, 1, {}, {{2.5f, 4}, {4.5f, 4}}}})), std::pair(none, 3.0f));
    EXPECT_EQ(end_of(drifting({{ring, 1, {}, {{4.5f, 4}, {2.5f, 4}}}})), std::pair(wrong_bell, 1.0f));
}

TEST(Placements, MayOverlapOnlyWhereNothingMoves) {
    const Scene scene = drifting({{Goal::Kind::keep, 1, {{0, 0}, {8, 8}}}});
    EXPECT_THAT(misfits(scene, {{0, {5, 5}}, {0, {5.2f, 5}}, {0, {1.5f, 4}}, {1, {9, 1}}}),
                ::testing::ElementsAre(false, false, true, true));
    EXPECT_THAT(misfits(scene, {{0, {5, 6}}, {1, {5.2f, 6}}}), ::testing::ElementsAre(true, true));
    EXPECT_TRUE(solves(scene, {{0, {5, 6}}}));
    EXPECT_FALSE(solves(scene, {{0, {5, 6}}, {0, {2, 6}}}));
}

TEST(SceneCorpus, ProgressOfVersion1HoldsItsPuzzles) {
    const io::Progress progress = io::read_progress(corpus_scene("progress-v1.toml")).value();
    EXPECT_TRUE(record_at(progress, 0).solved && record_at(progress, 0).medal);
    EXPECT_FALSE(record_at(progress, 1).solved);
}

TEST(SceneCorpus, APuzzleOfVersion2OpensWhole) {
    const Puzzle puzzle = *scene_from(corpus_scene("scene-v2-puzzle.json")).presentation.puzzle;
    EXPECT_THAT(puzzle.goals, ::testing::ElementsAre(Goal{Goal::Kind::reach, 1, {{4, 0}, {7, 1.5f}}},
                                                     Goal{Goal::Kind::ring, 1, {}, {{4, 4}}, 0.5f}));
    EXPECT_THAT(puzzle.solution, ::testing::ElementsAre(Placement{0, {3, 4}, -0.35f}));
    EXPECT_EQ(puzzle.seconds, 12);
    ASSERT_EQ(puzzle.tray.size(), 2U);
    EXPECT_TRUE(puzzle.tray[0].count == 2 && puzzle.tray[0].name.in("zh") == "木板");
    EXPECT_TRUE(!puzzle.tray[1].turns && puzzle.tray[1].parts.joints.size() == 1);
}

}  // namespace
}  // namespace carom::sandbox
