#include <gmock/gmock.h>

#include "court.hpp"
#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/analysis.hpp"
#include "games/breakout/rules/rule_table.hpp"
#include "io/embedded.hpp"
#include "support/property.hpp"

namespace carom::breakout {
namespace {

using ::testing::HasSubstr;

const std::string pack_head = "format = \"carom-breakout\"\nversion = 1\n";

io::Result<Pack> pack_from(const std::string& text) {
    return read_pack({"my.toml", text});
}

std::string sampler_text() {
    return io::read_file(CAROM_SOURCE_DIR "/tests/corpus/breakout-v1.toml").value().bytes;
}

TEST(PackFormat, OpensTheSecondVersionWhoseLevelsNeedNotCountFromOne) {
    const std::string text = io::read_file(CAROM_SOURCE_DIR "/tests/corpus/breakout-v2.toml").value().bytes;
    Pack pack = pack_from(text).value();
    EXPECT_EQ(pack.first_number, 4);
    EXPECT_EQ(pack_from(write_pack(pack)).value(), pack);
    const std::uint64_t as_fourth = fingerprint(pack);
    pack.first_number = 1;
    EXPECT_NE(fingerprint(pack), as_fourth);
    EXPECT_THAT(write_pack(pack), HasSubstr("version = 1"));
    EXPECT_THAT(pack_from(pack_head + "first_number = 2").error().reason(), HasSubstr("needs version = 2"));
}

TEST(PackFormat, ATitleKeepsEveryLanguage) {
    const std::string title = R"(title = { en = "Orchard", pt-BR = "Pomar", ru = "Сад", zh = "果园" })";
    const Pack pack = pack_from(pack_head + title + "\n[[levels]]\nrows = 'd'").value();
    EXPECT_EQ(pack.title.in("ru"), "Сад");
    EXPECT_THAT(write_pack(pack), HasSubstr(title));
}

TEST(PackFormat, OpensTheFirstVersion) {
    const Pack pack = pack_from(sampler_text()).value();
    EXPECT_EQ(pack.title, (Label{"Sampler", {{"zh", "样品"}}}));
    EXPECT_EQ(pack.rules.paddle.top, 480);
    EXPECT_EQ(pack.rules.ball.colour, 0xffe0a0U);
    EXPECT_EQ(pack.rules.drops.weights[Power::mystery], 4);
    EXPECT_EQ(pack.rules.powers.seconds[Power::gun], 3.5f);
    ASSERT_EQ(pack.levels.size(), 2U);

    const Level& drawn = pack.levels[0];
    ASSERT_EQ(drawn.bricks.size(), 57U);
    EXPECT_EQ(drawn.bricks[12], (BrickDef{{{540, 40}, {580, 60}}, {BrickKind::explosive, rgb::teal}}));
    for (std::size_t power = 0; power < power_count; ++power)
        EXPECT_EQ(drawn.bricks[14 + power].bonus, static_cast<Power>(power));
    EXPECT_EQ(drawn.loose_bonuses, (std::vector<LooseBonus>{{{296, 138}, Power::life}}));

    const Level& loose = pack.levels[1];
    EXPECT_EQ(loose.bricks.at(0).style.hits, 5);
    EXPECT_EQ(loose.bricks.at(2),
              (BrickDef{{{300, 150}, {360, 166}}, {BrickKind::plain, rgb::amber, 2}, Power::multi}));
    EXPECT_EQ(loose.bricks.at(3).box, (Aabb{{100.5f, 200}, {112.5f, 290}}));
    EXPECT_EQ(loose.explosive_chance, 0.5f);
}

TEST(PackFormat, ReadsAFileAsPeopleSaveIt) {
    std::string windows = "\xEF\xBB\xBF";
    std::string indented;
    for (const char letter : sampler_text()) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        indented += letter == '\n' ? " \n\n\t" : std::string(1, letter);
    }
    EXPECT_TRUE(pack_from(windows).value() == pack_from(sampler_text()).value());
    EXPECT_TRUE(pack_from(indented).value() == pack_from(sampler_text()).value());
}

TEST(PackFormat, ABadPackGetsFileLineAndCause) {
    const std::string level = "[[levels]]\nrows = 'd'\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "my.toml:1: levels: is missing"},
        {"levels = []", "my.toml:3: levels: must have at least one level"},
        {"title = \n", "my.toml:3: "},
        {"[rules]\nlifes = 3\n" + level, "my.toml:4: rules.lifes: unknown key"},
        {"[rules.ball]\nspeed = nan\n" + level, "my.toml:4: rules.ball.speed: must be from 30 to 5000"},
        {"[rules.paddle]\ntop = 595\n" + level,
         "my.toml:4: rules.paddle.top: puts the paddle's bottom at 609"},
        {"[rules.power_seconds]\nlife = 3\n" + level, "my.toml:4: rules.power_seconds.life: unknown key"},
        {"[legend]\nab = {}\n" + level, "my.toml:4: legend.ab: must be named by one ASCII"},
        {"[legend]\nA = { kind = 'glass' }\n" + level,
         "my.toml:4: legend.A.kind: must be one of plain, hard"},
        {"[[levels]]\nrows = '''\ndd\ndQ\n'''",
         "my.toml:6: level 1: rows: row 2, column 2: \"Q\" is not in the legend"},
        {"[[levels]]\nrows = '''dd\ndQ'''", "my.toml:5: level 1: rows: row 2, column 2"},
        {"[[levels]]\nrows = '''\ndd\n d\n'''",
         "my.toml:6: level 1: rows: this row is indented unlike the first"},
        {"[[levels]]\nrows = 'd d'",
         "my.toml:4: level 1: rows: row 1, column 2: write \".\" for an empty cell"},
        {"[[levels]]\nrows = 'ddddddddddd'",
         "row 1, column 11: reaches x = 842, past the field's width of 800"},
        {level + "bonuses = 'Z'",
         "my.toml:5: level 1: bonuses: row 1, column 1: \"Z\" is not the letter of a bonus"},
        {level + "bricks = [\n{ at = [0, 530] }]", "my.toml:6: level 1: bricks[0]: reaches y = 552"},
        {level + "bricks = [{ at = [40, 70] }]",
         "my.toml:5: level 1: bricks[0]: overlaps the brick at [32, 60]"},
        {level + "[[levels]]\ntitle = 'Empty'", "my.toml:5: level 2: needs rows or bricks"},
        {level + "titel = 'Typo'", "my.toml:5: level 1: titel: unknown key"},
    };
    for (const auto& [text, message] : cases) {
        const auto pack = pack_from(pack_head + text);
        ASSERT_FALSE(pack) << text;
        EXPECT_THAT(pack.error().message(), HasSubstr(message));
    }
    EXPECT_TRUE(pack_from("format = 'carom-breakout'\nversion = 3").error().too_new);
    EXPECT_THAT(pack_from(std::string(9 << 20, '\n')).error().reason(), HasSubstr("limit of 8 MiB"));
}

TEST(PackFormat, LoadingKeepsTheSoundLevelsUnderTheirNumbers) {
    const auto loaded =
        load_pack({"my.toml", pack_head + "[[levels]]\nrows = 'Q'\nbonuses = 'l'\n[[levels]]\nrows = 'dd'\n"})
            .value();
    ASSERT_EQ(loaded.pack.levels.size(), 1U);
    EXPECT_EQ(loaded.levels_in_file(), 2);
    EXPECT_EQ(loaded.find_level(1)->error().line, 4);
    EXPECT_EQ(loaded.find_level(2)->value(), 0);
    EXPECT_FALSE(loaded.find_level(3));
}

TEST(PackFormat, BuiltInPacksAreBilingualSoundAndWrittenBackTheSame) {
    for (const io::EmbeddedFile& file : io::embedded_files("breakout/")) {
        SCOPED_TRACE(file.path);
        const auto loaded = load_pack({"built in", std::string(file.bytes)}).value();
        const Pack& pack = loaded.pack;
        EXPECT_TRUE(loaded.problems.empty());
        for (const auto& warning : design_warnings(loaded, "")) ADD_FAILURE() << warning.problem.reason();
        std::vector<Label> labels{pack.title, pack.description};
        for (const Level& level : pack.levels) labels.push_back(level.title);
        for (const Label& label : labels) EXPECT_FALSE(label.text.empty() || label.translations.empty());
        EXPECT_TRUE(pack_from(write_pack(pack)).value() == pack);
    }
}

TEST(PackFormat, WritingKeepsGridsAsGridsAndAnyTextAsText) {
    Pack pack = pack_from(sampler_text()).value();
    pack.author = "A \"quoted\" \\ ''' \x01 name\n[[levels]]";
    const std::string text = write_pack(pack);
    EXPECT_THAT(text, HasSubstr("rows = '''\nE#@abcvxyz*!AF\ndefghijkBBdefg\n"));
    EXPECT_TRUE(pack_from(text).value() == pack);
}

TEST(PackFormat, TheManualsExampleLoadsAndItNamesEveryRuleBrickAndBonus) {
    const std::string manual = io::read_file(CAROM_SOURCE_DIR "/docs/levels.md").value().bytes;
    const std::size_t start = manual.find("```toml\n") + 8;
    const auto example =
        load_pack({"example", manual.substr(start, manual.find("```", start) - start)}).value();
    EXPECT_EQ(example.pack.levels.size(), 2U);
    EXPECT_TRUE(example.problems.empty() && design_warnings(example, "").empty());

    std::vector<std::string_view> names(brick_kind_names.begin(), brick_kind_names.end());
    for_each_rule([&](const RuleKey& key, const auto&) { names.push_back(key.name); }, example.pack.rules);
    for (const std::string_view name : names)
        EXPECT_NE(manual.find("`" + std::string(name) + "`"), std::string::npos) << name;
}

RC_GTEST_PROP(PackFormat, AnyRulesAndBricksSurviveWriting, ()) {
    Random random(testing::any_whole(0, 1 << 30));
    Pack pack{.rules = random.chance(0.5f) ? Rules{} : lbreakout_rules(), .levels = {{}}};
    for_each_rule(
        [&]<class Value>(const RuleKey& key, Value& value) {
            if (key.name == "top" || key.name.starts_with("launch") || !random.chance(0.2f)) return;
            if constexpr (std::is_arithmetic_v<Value>)
                value = static_cast<Value>(random.between(key.low, key.high));
        },
        pack.rules);
    Level& level = pack.levels[0];
    level.grid = {
        .origin = {random.between(0, 9), 20}, .brick = {random.between(9, 30), 13.1f}, .gap = {2.3f, 1}};
    for (int place = 0; place < 150; ++place) {
        if (random.chance(0.3f)) continue;
        BrickDef& brick = level.bricks.emplace_back(BrickDef{level.grid.box_of({place % 15, place / 15})});
        if (random.chance(0.1f)) brick.box.max = brick.box.min + Vec2{5, 6};
        brick.style.kind = static_cast<BrickKind>(random.below(brick_kind_names.size()));
        brick.style.colour = random.below(40);
        if (must_clear(brick.style.kind)) brick.style.hits = 1 + random.below(max_hits);
        if (random.chance(0.2f)) brick.bonus = static_cast<Power>(random.below(power_count));
    }
    const auto read = pack_from(write_pack(pack));
    if (!read) RC_FAIL(read.error().message());
    RC_ASSERT(*read == pack);
}

LevelAnalysis analysis_of(const std::string& rows, const std::string& bonuses = "") {
    const Pack pack = pack_from(pack_head + "base = 'lbreakout'\n[[levels]]\nrows = '''" + rows +
                                "'''\nbonuses = '''" + bonuses + "'''")
                          .value();
    return analyse(pack.levels[0], pack.rules);
}

TEST(Analysis, FindsBricksThatNothingCanReach) {
    EXPECT_EQ(analysis_of("d#\n#.").unreachable_bricks, std::vector{0});
    EXPECT_EQ(analysis_of("dd\n#.").reach.at(0), Reach::direct);
    EXPECT_EQ(analysis_of("d.......\nEEEEEEE.").reach.at(0), Reach::direct);
    EXPECT_EQ(analysis_of("d#\n#*").reach.at(0), Reach::with_help);
    EXPECT_EQ(analysis_of("dE\nEd", "..\n.*").reach.at(0), Reach::with_help);
    EXPECT_EQ(analysis_of("d#\n#d", "..\n.m").reach.at(0), Reach::with_help);
    EXPECT_EQ(analysis_of("dE\nEd", "..\n.m").reach.at(0), Reach::never);
    EXPECT_EQ(analysis_of("d#\n#d", "m").reach.at(0), Reach::never) << "the key is locked in";
}

TEST(Analysis, FindsBonusesThatCanNeverDrop) {
    EXPECT_EQ(analysis_of("E#d", "lll").sealed_bonuses, (std::vector{0, 1}));
    EXPECT_EQ(analysis_of("E#d", "llm").sealed_bonuses, std::vector{0});
    EXPECT_EQ(analysis_of("!..", ".ll").idle_loose_bonuses, std::vector{1});
}

}  // namespace
}  // namespace carom::breakout
