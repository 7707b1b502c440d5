#include <filesystem>

#include <gmock/gmock.h>

#include "court.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "games/breakout/rules/analysis.hpp"
#include "games/breakout/rules/trial.hpp"
#include "io/catalogue.hpp"
#include "io/text.hpp"
#include "support/property.hpp"

namespace carom::breakout {
namespace {

std::string set_text() {
    return io::read_file(CAROM_SOURCE_DIR "/tests/corpus/lbreakout-set").value().bytes;
}

LoadedPack set_from(const std::string& text) {
    const auto loaded = load_pack({"folder/Set", text});
    if (!loaded) throw std::runtime_error(loaded.error().message());
    return *loaded;
}

std::string with_each(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string through_our_format(const Pack& pack) {
    const auto ours = read_pack({"ours", write_pack(pack)});
    const LbreakoutText back = write_lbreakout_set(ours.value());
    EXPECT_THAT(back.losses, ::testing::IsEmpty());
    return back.text;
}

TEST(Lbreakout, AnIndentedSetLosesNoBrick) {
    const LoadedPack clean = set_from(set_text());
    for (const std::string indent : {"  ", "\t", "        "}) {
        const std::string indented = with_each(set_text(), "\n", "\n" + indent).insert(0, indent);
        EXPECT_EQ(set_from(indented).pack.levels, clean.pack.levels);
    }
    const std::string blanks_as_spaces = with_each(set_text(), "\n..", "\n  ");
    EXPECT_EQ(set_from(blanks_as_spaces).pack.levels, clean.pack.levels);
    EXPECT_EQ(set_from(with_each(blanks_as_spaces, "\n", "\n  ")).pack.levels, clean.pack.levels);
}

TEST(Lbreakout, OpensASet) {
    const LoadedPack set = set_from(set_text());
    EXPECT_TRUE(set.problems.empty());
    EXPECT_EQ(set.pack.title.text, "Set");
    EXPECT_EQ(set.pack.edition, "1.02");
    ASSERT_EQ(set.pack.levels.size(), 3U);
    const Level& first = set.pack.levels[0];
    using enum BrickKind;
    const std::vector<std::pair<BrickKind, int>> top_row{
        {wall, 1},      {barrier, 1}, {scatter, 1}, {hard, 1},    {hard, 2}, {hard, 3},
        {invisible, 4}, {healing, 1}, {healing, 2}, {healing, 3}, {bomb, 1}, {growing, 1}};
    for (std::size_t id = 0; id < top_row.size(); ++id)
        EXPECT_EQ(std::pair(first.bricks[id].style.kind, first.bricks[id].style.hits), top_row[id]);
    std::string bonuses;
    for (const BrickDef& brick : first.bricks)
        bonuses += brick.bonus ? std::string(name_of(*brick.bonus)) + " " : "";
    EXPECT_EQ(
        bonuses,
        "points_200 points_500 points_1000 points_2000 points_5000 points_10000 gold grow shrink life sticky "
        "energy extra_ball floor freeze gun mystery fast slow joker darkness chaos ghost cancel extend "
        "bomb_ball good_magnet bad_magnet weak ");
    EXPECT_EQ(first.loose_bonuses, (std::vector<LooseBonus>{{{260, 70}, Power::life}}));
    EXPECT_EQ(set.pack.levels[1].title.text, "Café");
    EXPECT_EQ(set.pack.levels[2].bricks.at(0).box, (Aabb{{520, 340}, {560, 360}}));
}

TEST(Lbreakout, ASetComesBackFromOurFormatByteForByte) {
    EXPECT_EQ(through_our_format(set_from(set_text()).pack), set_text());
}

TEST(Lbreakout, IrregularFilesGiveTheSameLevels) {
    const std::string clean = set_text();
    const std::vector<std::string> irregular{
        "\xEF\xBB\xBF" + clean,
        with_each(clean, "\n", "\r\n"),
        with_each(clean, "\n", "\r"),
        with_each(clean, "\n", "  \n"),
        with_each(clean, "Level:", "\n\nLevel: 7"),
        with_each(with_each(clean, "Level:", "LEVEL:"), "Bonus:", "\nbonus:"),
        with_each(clean, "Bricks:", "bricks:\n"),
        with_each(clean, "\n..............", "\n              "),
        with_each(clean, "....\n", "....dd\n"),
        with_each(clean, "é", "\xE9"),
        clean.substr(clean.find("Level:")),
        clean.substr(0, clean.size() - 1),
        "\n\n" + clean + "\n\n",
    };
    for (std::size_t at = 0; at < irregular.size(); ++at) {
        const LoadedPack set = set_from(irregular[at]);
        EXPECT_TRUE(set.pack.levels == set_from(clean).pack.levels) << at;
        EXPECT_TRUE(set.problems.empty()) << at;
    }
    EXPECT_EQ(set_from(with_each(clean, "Café", "a\x81 关\xFF")).pack.levels[1].title.text, "a\uFFFD 关ÿ");
    EXPECT_EQ(set_from(with_each(clean, "1.02", "2.5")).pack.edition, "2.50");
}

TEST(Lbreakout, ABrokenLevelIsReportedWithItsLineAndTheOthersPlay) {
    const std::string row = "..dddd........\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {with_each(set_text(), row, "..dddd\n"),
         R"(Set:48: level 2: row 2 of "Bricks:" has 6 characters; it needs 14)"},
        {with_each(set_text(), row, ""), R"(Set:64: level 2: "Bricks:" has 17 rows; it needs 18)"},
        {with_each(set_text(), row, row + row),
         R"(Set:65: level 2: expected "Bonus:" after 18 rows of bricks)"},
        {with_each(set_text(), "\n\nCafé", "\nCafé"),
         R"(Set:44: level 2: "Level:" must be followed by an author)"},
        {with_each(set_text(), "Level:\n\n", "\n"), R"(Set:44: level 2: must start with the line "Level:")"},
    };
    for (const auto& [text, message] : cases) {
        const LoadedPack set = set_from(text);
        ASSERT_EQ(set.problems.size(), 1U) << message;
        EXPECT_THAT(set.first_error()->problem.message(), ::testing::HasSubstr(message));
        EXPECT_EQ(set.pack.levels.size(), 2U);
        EXPECT_EQ(set.find_level(3)->value(), 1);
    }
}

TEST(Lbreakout, StrayTextAndUnknownLettersOnlyWarn) {
    const LoadedPack set = set_from("My levels\n" + with_each(set_text(), "..dddd..", "..dQdd.."));
    ASSERT_EQ(set.problems.size(), 2U);
    EXPECT_EQ(set.first_error(), nullptr);
    EXPECT_EQ(set.problems[1].problem.message(),
              R"(folder/Set:49: level 2: column 4: "Q" is no brick and is taken as empty)");
    EXPECT_EQ(load_pack({"Set", ""}).error().message(), "Set: is empty");
    EXPECT_THAT(load_pack({"Set", "Version: 1.00\n"}).error().reason(),
                ::testing::HasSubstr("has no levels"));
}

TEST(Lbreakout, ConvertingNamesWhatTheFormatCannotHold) {
    const auto converted = write_lbreakout_set(*built_in(CAROM_SOURCE_DIR "/tests/corpus/breakout-v1.toml"));
    std::vector<std::string> sentences;
    sentences.reserve(converted.losses.size());
    for (const Message& loss : converted.losses)
        sentences.push_back(io::catalogue_of(default_language).words(loss));
    for (const char* loss :
         {"the pack's rules", "explosive bricks become bomb bricks (level 1)", "wide becomes grow",
          "multi becomes extra_ball (levels 1, 2)", "take 3 hits, not 5", "by chance (level 2)",
          "nearest cell of a grid of 14 by 18 (level 2)", "translations of titles", "colours"}) {
        EXPECT_THAT(sentences, ::testing::Contains(::testing::HasSubstr(loss)));
    }
    const LoadedPack set = set_from(converted.text);
    EXPECT_TRUE(set.problems.empty());
    EXPECT_EQ(set.pack.levels.at(0).bricks.size(), 57U);
}

RC_GTEST_PROP(Lbreakout, ADamagedSetIsRefusedOrConvertsToASoundOne, ()) {
    std::string text = set_text();
    for (int change = testing::any_whole(1, 6); change > 0; --change) {
        const int at = testing::any_whole(0, static_cast<int>(text.size()) - 1);
        const int cut = testing::any_whole(0, 2);
        text.replace(at, cut, 1, static_cast<char>(testing::any_whole(0, 255)));
    }
    const auto loaded = load_pack({"Set", text});
    if (!loaded) return;
    const auto ours = read_pack({"ours", write_pack(loaded->pack)});
    RC_ASSERT(ours.has_value() && *ours == loaded->pack);
}

/// The sets of Debian's lbreakouthd-data 1.1.1, which are not ours to ship.
class SlowCommunitySets : public ::testing::Test {
protected:
    void SetUp() override {
        const std::filesystem::path folder = "/usr/share/games/lbreakouthd/levels";
        if (!std::filesystem::exists(folder)) GTEST_SKIP() << "lbreakouthd-data is not installed";
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            files.push_back(io::read_file(entry.path().string()).value());
        std::ranges::sort(files, {}, &io::Source::name);
    }

    std::vector<io::Source> files;
};

/// The rows of all the grids, found by counting lines as the games that own the format do.
std::string grids_of(const std::string& text) {
    const std::vector<std::string_view> lines = io::lines_of(text);
    std::string grids;
    for (std::size_t start = lines[0].starts_with("Version") ? 1 : 0; start + 41 <= lines.size();
         start += 41) {
        for (std::size_t line = 4; line < 41; ++line) grids += lines[start + line].substr(0, 14);
    }
    return grids;
}

TEST_F(SlowCommunitySets, AllLoadWithTheirCountsAndConvertBackWithTheSameGrids) {
    std::array<std::size_t, 5> counts{files.size()};
    for (const io::Source& file : files) {
        const LoadedPack set = load_pack(file).value();
        EXPECT_TRUE(set.problems.empty()) << file.name;
        EXPECT_TRUE(grids_of(through_our_format(set.pack)) == grids_of(file.bytes)) << file.name;
        for (const Level& level : set.pack.levels) {
            const std::vector<Reach> reach = analyse(level, set.pack.rules).reach;
            ++counts[1];
            counts[2] += level.bricks.size();
            counts[3] += level.must_clear_count();
            counts[4] += std::ranges::count(reach, Reach::direct) < level.must_clear_count() ? 1 : 0;
        }
    }
    // Sets, levels, bricks, bricks to clear, and levels with some walled in, from a count made outside Carom.
    const decltype(counts) in_debian_12{135, 3420, 456350, 368720, 411};
    const decltype(counts) in_debian_13{136, 3443, 457642, 369813, 412};
    EXPECT_THAT(counts, ::testing::AnyOf(in_debian_12, in_debian_13));
}

TEST_F(SlowCommunitySets, TheExpertFinishesASampleAndWinsNineInTen) {
    int runs = 0;
    int wins = 0;
    for (const io::Source& file : files) {
        const auto pack = std::make_shared<const Pack>(load_pack(file).value().pack);
        const int level = runs++ % static_cast<int>(pack->levels.size());
        std::string fault;
        const Game game = play_trial({pack, level, true}, {}, [&](const View& view) {
            if (view.ticks % 32 == 0 && fault.empty()) fault = fault_in(view);
        });
        EXPECT_EQ(fault, "") << file.name << " " << level + 1;
        EXPECT_NE(game.outcome(), Outcome::playing) << file.name << " " << level + 1;
        EXPECT_LE(game.view().longest_stall_seconds(), 15);
        wins += game.outcome() == Outcome::won ? 1 : 0;
    }
    EXPECT_GE(wins, runs * 9 / 10);
}

TEST(LbreakoutNames, AreCutTo31BytesWithNoLetterAcrossTheThirtieth) {
    const auto written = [](const std::string& title) {
        return write_lbreakout_set(
            {.rules = lbreakout_rules(), .levels = {{.title = {title}, .grid = lbreakout_grid}}});
    };
    const std::string letters(29, 'a');
    EXPECT_TRUE(written(letters + "bc").losses.empty());
    EXPECT_EQ(written(letters + "bcd").losses.size(), 1U);
    EXPECT_NE(written(letters + "bcd").text.find(letters + "bc\nBricks:"), std::string::npos);
    EXPECT_NE(written(letters + "bé").text.find(letters + "b\nBricks:"), std::string::npos);
    EXPECT_EQ(written(letters + "é").losses.size(), 1U);
    EXPECT_NE(written(letters + "é").text.find(letters + "\nBricks:"), std::string::npos);
}

}  // namespace
}  // namespace carom::breakout
