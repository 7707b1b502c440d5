#include "games/breakout/format/launch.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/trial.hpp"
#include "games/breakout/screens/editor/playtest.hpp"
#include "games/breakout/screens/editor/workbench.hpp"
#include "support/property.hpp"

namespace carom::ui::editor {
namespace {

using testing::any_whole;

const Brush wall_brush{.style = {breakout::BrickKind::wall, 0x565c78}};
const Brush life_brush{.kind = Brush::Kind::bonus, .power = breakout::Power::life};

void stroke(Workbench& bench, Tool tool, Cell from, Cell to) {
    bench.use(tool);
    bench.press(from);
    bench.drag(to);
    bench.release();
}

/// The top-left corner of the level: "#" is a wall, "o" another brick, "O" one with a bonus, "+" a loose
/// bonus.
std::string corner_of(const Workbench& bench) {
    std::string text = "..... ..... .....";
    const Level& level = bench.shown();
    const auto mark = [&](Vec2 point, char letter) {
        const Cell cell = level.grid.cell_at(point);
        if (cell.column < 5 && cell.row < 3) text[cell.row * 6 + cell.column] = letter;
    };
    for (const auto& brick : level.bricks)
        mark(brick.box.centre(), brick.style == wall_brush.style ? '#' : brick.bonus ? 'O' : 'o');
    for (const auto& loose : level.loose_bonuses) mark(loose.position, '+');
    return text;
}

TEST(Drawing, LineFillBonusAndEraser) {
    Workbench bench(blank_pack());
    bench.use(wall_brush);
    stroke(bench, Tool::line, {2, 0}, {0, 2});
    EXPECT_EQ(corner_of(bench), "..#.. .#... #....");
    bench.use(Brush{});
    stroke(bench, Tool::fill, {0, 0}, {0, 0});
    EXPECT_EQ(corner_of(bench), "oo#.. o#... #....");
    stroke(bench, Tool::erase, {2, 0}, {2, 0});
    bench.use(life_brush);
    stroke(bench, Tool::paint, {1, 0}, {3, 0});
    EXPECT_EQ(corner_of(bench), "oO++. o#... #....");
    bench.use(Brush{});
    stroke(bench, Tool::paint, {3, 0}, {4, 0});
    EXPECT_EQ(corner_of(bench), "oO+Oo o#... #....");
    stroke(bench, Tool::pick, {1, 1}, {1, 1});
    EXPECT_EQ(bench.brush(), wall_brush);
}

TEST(Drawing, FillingANewLevelGivesTheGridOfACommunitySet) {
    Workbench bench(blank_pack());
    stroke(bench, Tool::fill, {5, 5}, {5, 5});
    EXPECT_EQ(bench.shown().bricks.size(), 14U * 18U);
    EXPECT_TRUE(breakout::write_lbreakout_set(bench.document().pack()).losses.empty());
}

TEST(Drawing, ASelectionMovesAcrossBricksWithoutErasingThemAndMirrorsAndCopies) {
    Workbench bench(blank_pack());
    stroke(bench, Tool::paint, {0, 1}, {4, 1});
    bench.use(wall_brush);
    stroke(bench, Tool::paint, {0, 0}, {0, 0});
    stroke(bench, Tool::select, {0, 0}, {2, 0});
    stroke(bench, Tool::select, {1, 0}, {1, 1});
    EXPECT_EQ(corner_of(bench), "..... #oooo .....");
    stroke(bench, Tool::select, {1, 1}, {2, 2});
    EXPECT_EQ(corner_of(bench), "..... ooooo .#...");
    bench.flip(Flip::left_right);
    EXPECT_EQ(corner_of(bench), "..... ooooo ...#.");
    bench.copy();
    bench.erase_selection();
    bench.paste(Cell{2, 0});
    EXPECT_EQ(corner_of(bench), "....# ooooo .....");
}

TEST(Drawing, SymmetryRepeatsAStrokeAcrossTheMiddle) {
    Workbench bench(blank_pack());
    bench.symmetric = true;
    stroke(bench, Tool::paint, {13, 0}, {11, 2});
    EXPECT_EQ(corner_of(bench), "o.... .o... ..o..");
}

/// A new pack, one with gaps between its cells, and one whose bricks keep to no grid.
Pack any_pack() {
    static const std::array packs{blank_pack(), *breakout::load_named_pack(Launch{.pack = "quick"})->pack,
                                  *breakout::load_named_pack(Launch{.pack = "smiley"})->pack};
    return packs.at(any_whole(0, 2));
}

void do_anything(Workbench& bench) {
    const auto any_cell = [] { return Cell{any_whole(-1, 15), any_whole(-1, 19)}; };
    const std::array brushes{Brush{}, wall_brush, life_brush, Brush{.kind = Brush::Kind::no_bonus}};
    const Cell from = any_cell();
    const Cell to = any_cell();
    const int level = any_whole(0, 3);
    switch (any_whole(0, 15)) {
        case 0: return bench.flip(static_cast<Flip>(level % 2));
        case 1: return bench.copy();
        case 2: return bench.paste(from);
        case 3: return bench.erase_selection();
        case 4: return bench.edit().add_level(bench.document().level());
        case 5: return bench.edit().remove_level();
        case 6: return bench.edit().move_level(level);
        case 7: return bench.edit().turn_to(level);
        case 8:
        case 9: return stroke(bench, Tool::select, bench.selection() ? bench.selection()->first : from, to);
        default:
            bench.use(brushes.at(level));
            bench.symmetric = any_whole(0, 1) == 1;
            return stroke(bench, static_cast<Tool>(any_whole(0, 5)), from, to);
    }
}

RC_GTEST_PROP(SlowEditing, WhateverIsDrawnReadsBackFromItsFileUnchanged, ()) {
    Workbench bench(any_pack());
    for (int steps = any_whole(1, 20); steps > 0; --steps) do_anything(bench);
    const Pack pack = bench.document().pack();
    const auto read = breakout::read_pack({"drawn", breakout::write_pack(pack)});
    RC_ASSERT((read ? "" : read.error().message()) == std::string());
    RC_ASSERT((*read == pack));
}

RC_GTEST_PROP(SlowEditing, UndoAndRedoPassThroughEveryState, ()) {
    Workbench bench(any_pack());
    std::vector<Pack> states{bench.document().pack()};
    for (int steps = any_whole(1, 15); steps > 0; --steps) {
        const auto revision = bench.document().revision();
        do_anything(bench);
        if (bench.document().revision() != revision) states.push_back(bench.document().pack());
        RC_ASSERT((bench.document().pack() == states.back()));
    }
    for (auto i = std::ssize(states) - 2; i >= 0; --i) {
        bench.edit().undo();
        RC_ASSERT((bench.document().pack() == states[i]));
    }
    RC_ASSERT(!bench.document().can_undo());
    for (std::size_t i = 1; i < states.size(); ++i) {
        bench.edit().redo();
        RC_ASSERT((bench.document().pack() == states[i]));
    }
}

RC_GTEST_PROP(Editing, MirroringTwiceChangesNothing, ()) {
    Workbench bench(blank_pack());
    for (int steps = any_whole(1, 8); steps > 0; --steps) do_anything(bench);
    const Level before = bench.document().level();
    const auto flip = static_cast<Flip>(any_whole(0, 1));
    bench.flip(flip);
    bench.flip(flip);
    RC_ASSERT((bench.document().level() == before));
}

Pack pack_of(std::string_view titles) {
    Pack pack = blank_pack();
    pack.levels.clear();
    for (const char title : titles) pack.levels.push_back({.title = {std::string(1, title)}});
    return pack;
}

TEST(Merging, KeepsBothSidesOfEveryChange) {
    const auto joined = [](const char* unsaved, const char* file) {
        std::string titles;
        for (const Level& level : merged(pack_of("abc"), pack_of(unsaved), pack_of(file)).levels)
            titles += level.title.text;
        return titles;
    };
    EXPECT_EQ(joined("Abc", "abC"), "AbC");
    EXPECT_EQ(joined("aXc", "aYc"), "aYXc");
    EXPECT_EQ(joined("abcX", "bc"), "bcX");
    EXPECT_EQ(joined("cba", "abc"), "cba");
}

TEST(Playtesting, GivesTheResultsOfWholeRunsHoweverItIsSliced) {
    Workbench bench(blank_pack());
    stroke(bench, Tool::line, {6, 15}, {7, 15});
    breakout::Setup setup{.pack = std::make_shared<const Pack>(bench.document().pack()),
                          .single_level = true};
    Playtest sliced(setup);
    while (!sliced.finished()) sliced.advance(37);

    std::vector<int> seconds;
    for (setup.seed = 1; setup.seed <= Playtest::runs_each; ++setup.seed) {
        const breakout::Game game = play_trial(setup, {.may_skip = false});
        if (game.outcome() == Outcome::won)
            seconds.push_back(static_cast<int>(game.view().ticks / breakout::ticks_per_second));
    }
    std::ranges::sort(seconds);
    EXPECT_FALSE(seconds.empty());
    EXPECT_EQ(sliced.tallies()[0].clear_seconds, seconds);
    EXPECT_EQ(sliced.tallies()[1].runs, Playtest::runs_each);
    // The ball is served from the middle, just above the paddle.
    EXPECT_GT(sliced.heat()[42 * Playtest::heat_side + 24], 0);
}

}  // namespace
}  // namespace carom::ui::editor
