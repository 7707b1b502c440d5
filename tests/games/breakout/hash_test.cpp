// Replays and records hold Breakout's hashes, whose order is not that of its lists of fields. These tests
// fail when a field is added to one and not to the other.

#include <gmock/gmock.h>

#include "games/breakout/court.hpp"
#include "games/breakout/format/fields.hpp"
#include "support/columns.hpp"

namespace carom::breakout {
namespace {

Setup setup_with_everything() {
    Level level{.title = {"a", {{"zh", "b"}}},
                .author = "c",
                .grid = tight_grid,
                .bricks = {brick_at({1, 1}, BrickKind::hard, 2, Power::gun), brick_at({3, 1})},
                .loose_bonuses = {{{90, 90}, Power::life}}};
    return {.pack = std::make_shared<const Pack>(Pack{.levels = {level, level}})};
}

TEST(BreakoutHash, TakesInEveryStoredFieldButThese) {
    const State fresh = Game(setup_with_everything()).state();
    State state = fresh;
    state.view.drops = {{}};
    state.view.shots = {{}};
    state.view.powers = {{.ticks_left = 4, .ticks_total = 8}};
    state.view.aid = {.targets = {{{8, 8}, {16, 16}}}, .path = {{8, 8}}};
    state.fuses = state.heals = {{}};
    EXPECT_THAT(
        testing::unhashed_columns(state, fresh, [](const State& each) { return Game::resumed(each).hash(); }),
        ::testing::UnorderedElementsAreArray<std::string>(
            {// Only drawn.
             "aid_previewed_x", "view.aid.path.changed", "view.aid.path.count", "view.aid.path.x",
             "view.aid.path.y", "view.aid.targets.changed", "view.aid.targets.count",
             "view.aid.targets.max.x", "view.aid.targets.max.y", "view.aid.targets.min.x",
             "view.aid.targets.min.y", "view.bricks.colour", "view.bricks_total", "view.powers.ticks_total",
             // Rules read these, but they follow from the level, and from the bricks and their secrets.
             "heals.brick", "heals.count", "heals.tick", "original_bricks", "original_bricks_left",
             "view.bricks.corner_radius",
             // No field: how many bricks the archive stores.
             "view.bricks.changed"}));
}

TEST(BreakoutFingerprint, TakesInEveryStoredFieldOfAPackButThese) {
    const breakout::Setup setup = setup_with_everything();
    EXPECT_THAT(testing::unhashed_columns(
                    setup, {}, [](const breakout::Setup& each) { return fingerprint(*each.pack); }),
                ::testing::UnorderedElementsAreArray<std::string>(
                    {// Only drawn, or of use only to the editor.
                     "pack.levels.brick.x", "pack.levels.brick.y", "pack.levels.bricks.colour",
                     "pack.levels.origin.x", "pack.levels.origin.y", "pack.rules.ball.colour",
                     "pack.rules.paddle.colour",
                     // Stored records are keyed by a hash that lacks it.
                     "pack.rules.drops.stretch",
                     // Of the run, not of the pack.
                     "difficulty", "first_level", "seed", "single_level"}));
}

}  // namespace
}  // namespace carom::breakout
