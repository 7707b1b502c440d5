// Replays and records hold Balance's hashes, whose order is not that of its lists of fields. These tests fail
// when a field is added to one and not to the other.

#include <gmock/gmock.h>

#include "games/balance/format/fields.hpp"
#include "games/balance/runs.hpp"
#include "support/columns.hpp"

namespace carom::balance {
namespace {

Setup setup_with_everything() {
    Stage stage = testing::calm();
    stage.ramp.emplace();
    stage.pendulum.emplace();
    stage.rings.emplace();
    stage.obstacles = {{.at = 100}};
    stage.patches = {{.from = 8, .to = 16}};
    return {.pack = std::make_shared<const Pack>(Pack{.endless = stage, .stages = {stage}}), .stage = 0};
}

TEST(BalanceHash, TakesInEveryStoredFieldButThese) {
    const State state = Game(setup_with_everything()).state();
    EXPECT_THAT(carom::testing::unhashed_columns(
                    state, state, [](const State& each) { return Game::resumed(each).hash(); }),
                ::testing::UnorderedElementsAreArray<std::string>(
                    {// Copied from the stage.
                     "view.balls.mass", "view.obstacles.kind", "view.obstacles.radius", "view.pendulum.at",
                     "view.gust.ticks", "view.obstacles.cycle.ticks", "view.ring.cycle.ticks",
                     // Worked out from the stage and from fields that are hashed.
                     "view.gust_push", "view.rod.angle_limit", "view.rod.final_length",
                     "view.rod.pivot_acceleration.x", "view.rod.pivot_acceleration.y"}));
}

TEST(BalanceFingerprint, TakesInEveryStoredFieldOfAStageButThese) {
    const auto of_both_stages = [](const balance::Setup& each) {
        return std::pair(fingerprint(each.pack->stages.at(0), each.pack->controls),
                         fingerprint(each.pack->endless, {}));
    };
    EXPECT_THAT(
        carom::testing::unhashed_columns(setup_with_everything(), {}, of_both_stages),
        ::testing::UnorderedElementsAreArray<std::string>({// Only drawn.
                                                           "pack.themes.count",
                                                           // Of the run, not of the stage.
                                                           "seed", "stage.present", "tuning.present"}));
}

}  // namespace
}  // namespace carom::balance
