#include <set>

#include <gmock/gmock.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/rules/trial.hpp"
#include "io/embedded.hpp"
#include "support/property.hpp"

namespace carom::topple {
namespace {

const Levels& built_in() {
    return *campaign().levels;
}

TEST(ToppleCampaign, Has45LevelsAndSixJointedBossesInRisingTiers) {
    EXPECT_GE(std::ranges::count(built_in(), false, &Level::boss), 45);
    EXPECT_EQ(std::ranges::count(built_in(), true, &Level::boss), 6);
    EXPECT_TRUE(std::ranges::is_sorted(built_in(), {},
                                       [](const Level& level) { return std::pair(level.tier, level.boss); }));
    EXPECT_EQ(io::embedded_files("topple/levels/").size(), built_in().size());
    std::set<Material> used;
    for (const Level& level : built_in()) {
        SCOPED_TRACE(level.title.text);
        EXPECT_TRUE(level.title.translations.contains("zh") && level.hint.translations.contains("zh"));
        EXPECT_TRUE(!level.boss || (is_machine(level) && Game(setup_for(level, 1)).view().guards() >= 3));
        for (const PieceDef& piece : level.pieces) {
            used.insert(piece.material);
            EXPECT_TRUE(building_site.contains(piece.position));
        }
    }
    EXPECT_EQ(used.size(), materials.size());
}

RC_GTEST_PROP(ToppleCampaign, ASeedDrawsNineLevelsWithEveryThirdABoss, (std::uint64_t seed, bool teaches)) {
    static topple::Setup setup = setup_for(campaign().levels, {}, 0);
    setup.seed = seed;
    setup.teaches = teaches;
    const std::vector<int> route = route_of(setup);
    RC_ASSERT(route.size() == 9U && std::set(route.begin(), route.end()).size() == 9U);
    RC_ASSERT(!teaches || route[0] == 0);
    for (int stage = 0; stage < 9; ++stage)
        RC_ASSERT(built_in()[route[stage]].tier == stage / 3 + 1 &&
                  built_in()[route[stage]].boss == (stage % 3 == 2));
}

TEST(SlowToppleCampaign, EveryLevelStandsUntilItIsHit) {
    for (const Level& level : built_in())
        EXPECT_THAT(unsteady_pieces(level), ::testing::IsEmpty()) << level.title.text;
}

TEST(SlowToppleCampaign, TheExpertWinsEachLevelOnNineSeedsOfTen) {
    for (const Level& level : built_in()) {
        int won = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Trial trial(level, PilotKind::expert, seed);
            trial.play();
            won += trial.won() ? 1 : 0;
            EXPECT_LE(trial.view().longest_stall_ticks, ticks_in(12)) << level.title.text;
        }
        EXPECT_GE(won, 9) << level.title.text;
    }
}

/// Empty if all is well.
std::string broken_invariant(const View& view, const View& before) {
    const auto beyond_walls = [](Vec2 point) {
        return !(std::abs(point.x) <= field.max.x && point.y <= field.max.y);
    };
    for (const Ball& ball : view.balls) {
        if (beyond_walls(ball.position)) return "a ball has escaped";
        if (!ball.waiting && !(ball.speed > 0.5f * view.ball_speed() && ball.speed <= view.ball_speed()))
            return "a ball's speed";
    }
    for (const Piece& piece : view.pieces) {
        if (piece.standing == Standing::up && !field.grown(1.5f).contains(piece.position))
            return "a piece is out of reach";
        if (piece.damage > piece.hits) return "a piece has taken more than breaks it";
    }
    if (view.balls.size() > max_balls || view.fragments.size() > max_fragments ||
        view.shots.size() > max_shots || view.tray.cargo.size() > max_cargo || view.lives < 0 ||
        view.lives > max_lives) {
        return "a count is past its limit";
    }
    if (std::abs(view.tray.x) + view.tray.width / 2 > field.max.x + 1e-4f) return "the tray is in a wall";
    if (view.score < before.score || view.pieces_down() < before.pieces_down()) return "progress was undone";
    return view.stall_ticks > ticks_in(12) ? "a stall" : "";
}

RC_GTEST_PROP(SlowTopplePerks, InAnyCombinationBreakNoInvariant, (std::uint64_t seed)) {
    using carom::testing::any_whole;
    topple::Setup setup = setup_for(built_in()[any_whole(0, static_cast<int>(built_in().size()) - 1)], seed);
    const int count = any_whole(0, 4) == 0 ? 80 : any_whole(1, 9);
    for (int i = 0; i < count; ++i) setup.given.push_back(static_cast<Perk>(any_whole(0, perk_count - 1)));
    Game game(setup);
    Pilot pilot(static_cast<PilotKind>(any_whole(0, 2)), seed);
    for (Events events; game.outcome() == Outcome::playing; events.clear()) {
        const View before = game.view();
        game.step(pilot.steer(before), events);
        const std::string broken = broken_invariant(game.view(), before);
        if (!broken.empty()) RC_FAIL(broken);
        if (game.view().ticks > Trial::most_ticks) RC_FAIL("the level does not end");
    }
}

struct RunTally {
    int won = 0;
    int first_cleared = 0;
};

RunTally play_runs(PilotKind kind, int seeds) {
    RunTally tally;
    for (int seed = 1; seed <= seeds; ++seed) {
        Game game(setup_for(campaign().levels, {}, static_cast<std::uint64_t>(seed)));
        Pilot pilot(kind, game.setup().seed);
        const View& view = game.view();
        for (Events events; game.outcome() == Outcome::playing && view.ticks < ticks_in(14 * 60);
             events.clear())
            game.step(pilot.steer(view), events);
        EXPECT_NE(game.outcome(), Outcome::playing) << "seed " << seed;
        EXPECT_LE(view.longest_stall_ticks, ticks_in(12)) << "seed " << seed;
        tally.first_cleared += view.results.empty() ? 0 : 1;
        if (game.outcome() != Outcome::won) continue;
        ++tally.won;
        EXPECT_EQ(view.results.size(), 9U);
        EXPECT_EQ(view.perks.size(), 8U);
    }
    return tally;
}

// A fifth of the seeds that bench_topple_sweep plays, so the bounds leave room for chance.

TEST(SlowTopplePilots, TheExpertWinsNearlyEveryRunAndTheIdleNone) {
    EXPECT_GE(play_runs(PilotKind::expert, 40).won, 36);
    EXPECT_EQ(play_runs(PilotKind::idle, 40).won, 0);
}

TEST(SlowTopplePilots, TheCasualClearsTheFirstLevelAndWinsSomeRuns) {
    const RunTally casual = play_runs(PilotKind::casual, 40);
    EXPECT_GE(casual.first_cleared, 36);
    EXPECT_THAT(casual.won, ::testing::AllOf(::testing::Ge(5), ::testing::Le(18)));
}

}  // namespace
}  // namespace carom::topple
