#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "games/balance/runs.hpp"

namespace carom::balance::testing {
namespace {

using ::testing::HasSubstr;

io::Source corpus_source() {
    return *io::read_file(CAROM_SOURCE_DIR "/tests/corpus/balance-v1.toml");
}

std::string refusal(const std::string& text) {
    const auto pack = read_pack({"mine.toml", text});
    return pack ? "accepted" : pack.error().message();
}

TEST(NamedPack, ReadsEveryKeyOfVersionOne) {
    const auto pack = pack_from(corpus_source());
    const Controls controls{2.0f, 4.0f, 0.5f};
    const Stage stage{
        .seconds = 12.5f,
        .tuning = {300.0f, 0.6f, 900.0f, 2.0f, 15.0f},
        .balls = {{-40.0f, 20.0f, 2.0f}, {50.0f}},
        .either_side = false,
        .gusts = {120.0f, 1.5f, 0.5f, {2.0f, 4.0f}},
        .wind = {20.0f, 40.0f, 9.0f},
        .drift = {{60.0f, 20.0f}, {7.0f, 5.0f}},
        .magnet = -30.0f,
        .pendulum = PendulumDef{10.0f, 150.0f, 0.4f, 0.05f},
        .rings = RingDef{8.0f, {0.25f, 0.5f}},
        .obstacles = {{.kind = ObstacleKind::saw,
                       .radius = 12.0f,
                       .down = 0.5f,
                       .away = 3.0f,
                       .warning = 2.0f,
                       .delay = 1.0f,
                       .aimed = true},
                      {.kick = 100.0f, .at = 240.0f, .swing = 30.0f, .period = 4.0f, .phase = 0.25f}},
        .patches = {{-300.0f, -200.0f, 3.0f, 50.0f}}};
    const Stage endless{.tuning = {.gravity = 900.0f, .damping = 2.0f},
                        .ramp = RampDef{5.0f, 0.1f, 0.5f, 0.02f, 0.25f}};
    ASSERT_EQ(pack->stages.size(), 1U);
    EXPECT_EQ(pack->controls, controls);
    EXPECT_EQ(fingerprint(pack->stages[0], controls), fingerprint(stage, controls));
    EXPECT_EQ(fingerprint(pack->endless, controls), fingerprint(endless, controls));
    EXPECT_EQ(pack->title, (Label{"Workshop", {{"zh", "工坊"}}}));
    EXPECT_EQ(pack->stages[0].hint.in("zh"), "祝你好运。");
    ASSERT_EQ(pack->themes.size(), 1U);
    EXPECT_EQ(pack->themes[0].figure, Figure::walker);
    EXPECT_EQ(pack->themes[0].beam_colour, 0x806040U);
    // Best times are stored under this number.
    EXPECT_EQ(fingerprint(stage, controls), 11566699414957071297U);
}

TEST(NamedPack, ReadsTheSameFromAWindowsEditor) {
    std::string saved = "\xef\xbb\xbf";
    for (const char letter : corpus_source().bytes) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
    saved.replace(saved.find("magnet"), 6, "Magnet");
    EXPECT_EQ((balance::Setup{pack_from({"saved.toml", saved}), 0}.fingerprint()),
              (balance::Setup{pack_from(corpus_source()), 0}.fingerprint()));
}

TEST(NamedPack, TakesEndlessAndThemesFromTheDefaultPack) {
    const auto pack = pack_from({"mine.toml", pack_header + "[[stage]]\nseconds = 5"});
    EXPECT_EQ(balance::Setup{pack}.fingerprint(), balance::Setup{built_in()}.fingerprint());
    EXPECT_EQ(pack->themes.size(), 2U);
}

TEST(NamedPack, BuiltInStagesDifferAndSpeakBothLanguages) {
    std::set<std::uint64_t> seen;
    for (Stage stage : built_in()->stages) {
        for (const Label& label : {stage.title, stage.hint})
            EXPECT_FALSE(label.text.empty() || label.translations.empty());
        const std::uint64_t print = fingerprint(stage, {});
        EXPECT_TRUE(seen.insert(print).second);
        stage.title.text = "Renamed";
        EXPECT_EQ(fingerprint(stage, {}), print);
    }
    EXPECT_EQ(built_in()->stages[0].seconds, 15.0f);
    EXPECT_EQ(built_in()->endless.tuning, Tuning{});
}

TEST(NamedPack, RefusesNonsenseByLineAndName) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"tuning.gravity = -800", "tuning.gravity: must be from 600 to 1000"},
        {"tuning.damping = nan", "tuning.damping: must be from 0.5 to 3"},
        {"tuning.angle_limit = 30", "tuning.angle_limit: must be from 0.3 to 0.8"},
        {"tuning.response = \"fast\"", "tuning.response: must be a number"},
        {"tuning.half_length = 0", "tuning.half_length: must be from 200 to 350"},
        {"tuning.gravty = 700", "tuning.gravty: unknown key"},
        {"ball = [{ at = 300 }]", "ball[0].at: must be from -265 to 265"},
        {"ball = [{ at = 0 }, { at = 20 }]", "ball[1].at: overlaps the ball at 0"},
        {"ball = [{ at = 0, mass = 0 }]", "ball[0].mass: must be from"},
        {"gusts.warning = 0", "gusts.warning: must be from 0.4"},
        {"gusts.gap = [3, 1]", "gusts.gap: must give the smaller number first"},
        {"wind.steady = 400", "wind.steady: pushes by 400, and full tilt holds only 384"},
        {"wind.period = 0", "wind.period: must be from"},
        {"drift.reach = [150, 0]", "drift.reach: carries the rod out of the field"},
        {"ramp.every = 0", "ramp.every: must be from"},
        {"rings.reach = [0.5, 1.5]", "rings.reach[1]: must be from"},
        {"obstacle = [{ kind = \"laser\" }]", "obstacle[0].kind: must be one of bumper, saw"},
        {"obstacle = [{ at = -70 }]", "obstacle[0].at: starts on top of the ball at -60"},
        {"obstacle = [{ at = 200, swing = 100 }]", "obstacle[0].swing: carries the obstacle off the rod"},
        {"obstacle = [{ aimed = true }]", "obstacle[0].aimed: needs `down`"},
        {"patch = [{ from = 10, to = 5 }]", "patch[0].to: must be greater"},
        {"patch = [{ from = 0, to = 50 }, { from = 40, to = 60 }]", "patch[1].from: overlaps the patch"},
    };
    const std::string start = pack_header + "[[stage]]\nseconds = 10\n";
    for (const auto& [line, cause] : cases)
        EXPECT_THAT(refusal(start + line), HasSubstr("mine.toml:5: stage[0]." + cause));
    EXPECT_THAT(refusal(pack_header + "[[stage]]\n"), HasSubstr("stage[0].seconds: is missing"));
    EXPECT_THAT(refusal(pack_header), HasSubstr("nothing to play"));
    EXPECT_THAT(refusal(pack_header + "[[stages]]\n"), HasSubstr("stages: unknown key"));
    EXPECT_THAT(refusal("format = \"carom-balance\"\nversion = 2"), HasSubstr("needs a newer Carom"));
    EXPECT_THAT(refusal(std::string(2 << 20, '#')), HasSubstr("larger than the limit"));
}

}  // namespace
}  // namespace carom::balance::testing
