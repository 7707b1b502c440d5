#include <gmock/gmock.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/yard.hpp"
#include "support/property.hpp"

namespace carom::topple::testing {
namespace {

using ::testing::HasSubstr;

/// The list of pieces starts on line 3.
std::string refusal_for(const std::string& pieces, const std::string& joints = "") {
    const auto level =
        load_level({"mine.toml", level_head + "pieces = [\n" + pieces + "]\njoints = [\n" + joints + "]"});
    return level ? "(accepted)" : level.error().message();
}

TEST(ToppleLevelFile, RowsStacksAndMirrorsPlaceTheirCopies) {
    const Level level = level_from(
        "pieces = [{ box = [1, 2], on = [3, 15], count = 2, step = [1.5, 0], rows = 2, mirror = true }]");
    std::vector<Vec2> places;
    places.reserve(level.pieces.size());
    for (const PieceDef& piece : level.pieces) places.push_back(piece.position);
    EXPECT_EQ(places,
              (std::vector<Vec2>{
                  {3, 16}, {-3, 16}, {4.5f, 16}, {-4.5f, 16}, {3, 18}, {-3, 18}, {4.5f, 18}, {-4.5f, 18}}));
}

TEST(ToppleLevelFile, AMirroredJointHoldsTheTwinsAndTurnsTheOtherWay) {
    const Level level = level_from(R"(
        pieces = [{ name = 'body', circle = 1, at = [0, 20] }, { name = 'Arm', box = [3, 1], at = [2, 20], angle = 30, mirror = true }]
        joints = [{ type = 'hinge', a = 'body', b = 'arm', at = [1, 20], motor = 90, limit = [-10, 180], mirror = true }])");
    const Joint& twin = level.joints.at(1);
    EXPECT_EQ(twin.a, 0);
    EXPECT_EQ(twin.b, 2);
    EXPECT_EQ(twin.from, (Vec2{-1, 20}));
    EXPECT_FLOAT_EQ(twin.motor, -pi / 2);
    EXPECT_FLOAT_EQ(twin.limit->lower, -pi);
    EXPECT_FLOAT_EQ(level.pieces[2].angle, -pi / 6);
}

TEST(ToppleLevelFile, AFaultIsNamedWithItsLineAndKey) {
    const std::string two =
        "{ name = 'a', box = [1, 1], at = [0, 20] },\n{ name = 'b', box = [1, 1], at = [2, 20] },\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {refusal_for(two + "{ box = [1, 1], at = [0, 25], material = 'mud' }"),
         "mine.toml:6: pieces[2].material: must be one of wood,"},
        {refusal_for("{ box = [1, 1], at = [0, 25], colour = 'red' }"),
         "mine.toml:4: pieces[0].colour: unknown key"},
        {refusal_for("{ box = [1, 1], circle = 1, at = [0, 25] }"),
         ":4: pieces[0].circle: cannot be given with box"},
        {refusal_for("{ box = [1, 1] }"), ":4: pieces[0]: needs one of at, on"},
        {refusal_for("{ box = [1, 0], at = [0, 25] }"), ":4: pieces[0].box"},
        {refusal_for("{ box = [1, 1], at = [0, 25], hits = 0 }"),
         ":4: pieces[0].hits: must be a whole number from 1"},
        {refusal_for("{ polygon = [[0, 0], [2, 0], [1, 0.2], [1, 2]], at = [0, 25] }"),
         ":4: pieces[0].polygon: must list 3 to 16"},
        {refusal_for("{ box = [0.1, 0.1], at = [0, 15], rows = 101, mirror = true }"), "limit of 200 pieces"},
        {refusal_for("{ box = [1, 1], at = [0, 15], count = 9, step = [20, 0] }"), "far outside the field"},
        {refusal_for("{ name = 'a', box = [1, 1], at = [0, 15], rows = 2 }"),
         ":4: pieces[0].name: cannot name a row"},
        {refusal_for(two + "{ name = 'A', circle = 1, at = [0, 25] }"), ":6: pieces[2].name: is given twice"},
        {refusal_for(two, "{ type = 'weld', b = 'c', at = [0, 20] }"),
         ":8: joints[0].b: names \"c\", but no piece"},
        {refusal_for(two, "{ type = 'weld', a = 'a', b = 'a', at = [0, 20] }"),
         ":8: joints[0].b: must name another"},
        {refusal_for(two, "{ type = 'rod', b = 'a', from = [0, 20], to = [0, 20] }"),
         ":8: joints[0]: has no length"},
        {refusal_for(two, "{ type = 'hinge', b = 'a', at = [0, 20], limit = [5, 10] }"),
         ":8: joints[0].limit: must go from 0"},
        {refusal_for(two, "{ type = 'weld', b = 'a', at = [0, 20], motor = 1 }"),
         ":8: joints[0].motor: unknown key"},
        {refusal_for(slab), "mine.toml: has nothing to bring down"},
    };
    for (const auto& [said, expected] : cases) EXPECT_THAT(said, HasSubstr(expected));
    EXPECT_TRUE(read_level({"new", "format = 'carom-topple'\nversion = 2"}).error().too_new);
}

TEST(ToppleLevelFile, ReadsTheSameAsPeopleSaveIt) {
    const std::string typed =
        "\xEF\xBB\xBF"
        "Format = 'Carom-Topple'\r\n\r\nVERSION = 1\r\n[[Pieces]]\r\nBox = [1, 2]\r\nAt = [0, "
        "20]\r\nMaterial = 'Glass'\r\n";
    EXPECT_EQ(read_level({"typed", typed}).value(),
              level_from("pieces = [{ box = [1, 2], at = [0, 20], material = 'glass' }]"));
}

RC_GTEST_PROP(ToppleLevelFile, AnyTitleAndNumbersSurviveWriting, ()) {
    using carom::testing::any_between;
    const auto text = *rc::gen::container<std::string>(rc::gen::inRange<char>(' ', 127));
    Level level{.title = {text.substr(0, 60)}, .author = text.substr(0, 60)};
    level.pieces.push_back({.shape = {.size = {any_between(0.1f, 30), any_between(0.1f, 30)}},
                            .position = {any_between(-40, 40), any_between(-40, 40)},
                            .angle = any_between(-3, 3)});
    const Level read = read_level({"", write_level(level)}).value();
    RC_ASSERT(read.title == level.title && read.author == level.author);
    RC_ASSERT(length(read.pieces[0].position - level.pieces[0].position) < 1e-4f);
    RC_ASSERT(std::abs(read.pieces[0].angle - level.pieces[0].angle) < 1e-5f);
    RC_ASSERT(read_level({"", write_level(read)}).value() == read);
}

TEST(ToppleLevelFile, EveryBuiltInLevelIsWrittenWhole) {
    for (const Level& level : *campaign().levels) {
        const Level read = read_level({"", write_level(level)}).value();
        EXPECT_EQ(write_level(read), write_level(level));
        ASSERT_EQ(read.joints.size(), level.joints.size());
        for (std::size_t i = 0; i < level.joints.size(); ++i) {
            EXPECT_EQ(read.joints[i].hits, level.joints[i].hits);
            EXPECT_NEAR(read.joints[i].motor, level.joints[i].motor, 1e-4);
        }
    }
}

TEST(ToppleLaunch, NamesTheLevelThatIsNotThere) {
    EXPECT_THAT(setup_of(campaign(), {.level = 999}).error().reason(), HasSubstr("has no level 999"));
    EXPECT_THAT(setup_of(campaign(), {.difficulty = "hard"}).error().reason(), HasSubstr("no difficulties"));
    EXPECT_EQ(setup_of(campaign(), {.level = 2})->single, 1);
}

TEST(ToppleCourse, ChangesWithThePiecesAndNotWithTheWording) {
    const Level level = kept_level(slab);
    Level reworded = level;
    reworded.title.text = reworded.author = "Another";
    reworded.scenery = Scenery::night;
    Level moved = level;
    moved.pieces[0].position.x += 0.01f;
    EXPECT_EQ(course_of(setup_for(level, 1)), course_of(setup_for(reworded, 2)));
    EXPECT_NE(course_of(setup_for(level, 1)), course_of(setup_for(moved, 1)));
}

}  // namespace
}  // namespace carom::topple::testing
