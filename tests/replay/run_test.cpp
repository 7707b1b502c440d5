#include "replay/run.hpp"

#include <gmock/gmock.h>

#include "io/link.hpp"
#include "replay/runs.hpp"
#include "replay/verify.hpp"
#include "support/property.hpp"

namespace carom::testing {
namespace {

constexpr int minute_ticks = 7200;

/// Classic, with a `multi` in half of the bricks.
breakout::Setup multiball(int most_balls) {
    breakout::Pack pack = *breakout_of({}).pack;
    pack.rules.ball.most = most_balls;
    pack.rules.drops = {.chance = 0.5f, .weights = {}};
    pack.rules.drops.weights[breakout::Power::multi] = 1;
    return {.pack = std::make_shared<breakout::Pack>(pack)};
}

/// Everything that moves, where it is and where it was.
std::vector<float> places_in(const breakout::View& view) {
    std::vector<float> places{view.paddle.size.x, view.paddle.previous_width};
    const auto add = [&](const auto& thing) {
        places.insert(places.end(), {thing.position.x, thing.position.y, thing.previous.x, thing.previous.y});
    };
    add(view.paddle);
    std::ranges::for_each(view.balls, add);
    std::ranges::for_each(view.drops, add);
    std::ranges::for_each(view.shots, add);
    return places;
}

std::vector<float> places_in(const balance::View& view) {
    std::vector<float> places;
    const auto add = [&](Vec2 point) { places.insert(places.end(), {point.x, point.y}); };
    for (const balance::Pose& pose : {view.rod.pose, view.rod.previous}) add(pose.point(pose.half_length));
    for (const balance::Ball& ball : view.balls) add(ball.position), add(ball.previous);
    for (const balance::Obstacle& obstacle : view.obstacles) add({obstacle.at, obstacle.previous_at});
    if (view.pendulum) add(view.pendulum->position), add(view.pendulum->previous);
    return places;
}

template <Game G>
bool look_alike(const G& a, const G& b) {
    if constexpr (std::is_same_v<G, breakout::Game>) {
        if (a.view().bricks != b.view().bricks || a.view().score != b.view().score) return false;
    }
    return a.outcome() == b.outcome() && a.view().ticks == b.view().ticks &&
           std::ranges::equal(places_in(a.view()), places_in(b.view()),
                              [](float x, float y) { return std::abs(x - y) < 0.1f; });
}

/// Plays a run again beside its replay, which is labelled so that it cannot be simulated.
template <Game G>
void expect_replay_shows_the_run(const typename replay::Run<G>::Setup& setup, int ticks) {
    auto replay = must(replay::Run<G>::watch(under_other_rules(played<G>(setup, ticks).replay_bytes())));
    EXPECT_FALSE(replay.same_rules());
    EXPECT_FALSE(replay.take_over());
    G game(setup);
    StageInput hand;
    typename G::Events real;
    typename G::Events shown;
    while (replay.position() < replay.length()) {
        game.step(hand.steer(game.view()), real);
        replay.step({}, shown);
        ASSERT_TRUE(look_alike(game, replay.game())) << "at tick " << replay.position();
        ASSERT_EQ(real.size(), shown.size());
    }
    EXPECT_GE(replay.length(), std::min<std::int64_t>(ticks, game.view().ticks));
    EXPECT_TRUE(
        std::ranges::equal(real, shown, {}, &G::Events::value_type::index, &G::Events::value_type::index));
}

TEST(Replay, OfOtherRulesShowsEveryTickAndEventOfBreakout) {
    expect_replay_shows_the_run<breakout::Game>(multiball(5), 1900);
}

TEST(SlowReplay, OfOtherRulesShowsEveryStageOfBalanceAndEveryLevelOfTheCampaign) {
    for (int level = 0; level <= std::ssize(balance_of({}).pack->stages); ++level)
        expect_replay_shows_the_run<balance::Game>(balance_of({.level = level}), 2000);
    for (int level = 1; level <= std::ssize(breakout_of({.pack = "campaign"}).pack->levels); ++level)
        expect_replay_shows_the_run<breakout::Game>(breakout_of({.pack = "campaign", .level = level}), 2000);
}

RC_GTEST_PROP(Replay, SeekingShowsWhatTheRunShowedThen, ()) {
    static std::vector<breakout::Game> games;
    static BreakoutRun replay = [] {
        BreakoutRun run(multiball(5), {});
        StageInput hand;
        for (games.push_back(run.game()); run.length() < 1300; games.push_back(run.game())) hand.play(run, 1);
        return must(BreakoutRun::watch({"run", run.replay_bytes()}));
    }();
    const int tick = any_whole(0, 1) == 0 ? any_whole(-5, 1305) : 1200 + any_whole(-1, 1);
    replay.seek(tick);
    RC_ASSERT(replay.position() == std::clamp(tick, 0, 1300));
    RC_ASSERT(look_alike(replay.game(), games[replay.position()]));
}

TEST(SlowReplay, TakesUnder100KilobytesAMinute) {
    for (const int most_balls : {5, 20}) {
        const BreakoutRun run = played<breakout::Game>(multiball(most_balls), minute_ticks);
        ASSERT_EQ(run.length(), minute_ticks);
        EXPECT_LT(run.replay_bytes().size(), 100'000U);
        std::cout << "Breakout, up to " << most_balls << " balls: " << run.replay_bytes().size()
                  << " bytes\n";
    }
    std::int64_t most = 0;
    for (int level = 0; level <= std::ssize(balance_of({}).pack->stages); ++level) {
        const BalanceRun run = played<balance::Game>(balance_of({.level = level}), minute_ticks);
        most = std::max(most, std::ssize(run.replay_bytes()) * minute_ticks / run.length());
    }
    EXPECT_LT(most, 100'000);
    std::cout << "Balance, its costliest stage: " << most << " bytes\n";
}

TEST(Replay, OfBalanceEndsASecondAfterTheOutcome) {
    BalanceRun run(balance_of({}), {});
    balance::Events events;
    for (int tick = 0; tick < 1000; ++tick) run.step({.tilt = 1000}, events);
    EXPECT_EQ(run.game().state().clock, 1000);
    EXPECT_EQ(run.length(), run.game().view().ticks + 120);
    EXPECT_EQ(run.info().outcome, Outcome::lost);
    EXPECT_EQ(must(replay::verify<balance::Game>({"run", run.replay_bytes()})).ticks,
              run.game().view().ticks);
}

TEST(Replay, TakenOverGoesOnFromThatTickAsPractice) {
    const breakout::Setup setup = multiball(5);
    BreakoutRun run = must(BreakoutRun::watch({"run", played<breakout::Game>(setup, 1500).replay_bytes()}));
    run.seek(777);
    EXPECT_FALSE(run.info().practice);
    ASSERT_TRUE(run.take_over());
    EXPECT_TRUE(run.info().practice && !run.watched());
    EXPECT_EQ(run.game().hash(), played<breakout::Game>(setup, 777).game().hash());
    StageInput().play(run, 500);
    EXPECT_EQ(must(replay::verify<breakout::Game>({"run", run.replay_bytes()})).ticks, 1277);
}

TEST(SlowRewind, ReturnsToEachEarlierHashAndLeavesAReplayThatVerifies) {
    BreakoutRun run(breakout_of({.pack = "campaign"}), {});
    StageInput hand;
    std::vector<std::uint64_t> hashes{run.game().hash()};
    for (; hashes.size() <= 30'000; hashes.push_back(run.game().hash())) hand.play(run, 1);
    for (const int tick : {29'999, 28'800, 28'799, 20'001, 9'000, 1201}) {
        run.seek(tick);
        EXPECT_EQ(run.length(), tick);
        EXPECT_EQ(run.game().hash(), hashes[tick]) << tick;
        StageInput().play(run, 50);
    }
    EXPECT_TRUE(run.info().practice);
    EXPECT_EQ(must(replay::verify<breakout::Game>({"run", run.replay_bytes()})).game.hash(),
              run.game().hash());
}

TEST(Run, ThatIsTunedIsPractice) {
    BalanceRun run = played<balance::Game>(balance_of({}), 10);
    EXPECT_FALSE(run.info().practice);
    balance::Events events;
    run.step({.dial = 1, .notch = balance::Dial::last_notch}, events);
    EXPECT_TRUE(must(io::read_run_info({"run", run.replay_bytes()})).practice);
    EXPECT_EQ(must(BalanceRun::resume({"run", run.save_bytes()})).game().hash(), run.game().hash());
}

/// Saves and resumes at an odd interval, beside a game that is never interrupted.
template <Game G>
void expect_resuming_changes_nothing(const typename replay::Run<G>::Setup& setup, int ticks) {
    replay::Run<G> run(setup, {});
    G unbroken(setup);
    StageInput hand;
    typename G::Events events;
    for (int tick = 0; tick < ticks && unbroken.outcome() == Outcome::playing; ++tick) {
        if (tick % 431 == 0) run = must(replay::Run<G>::resume({"save", run.save_bytes()}));
        const auto input = hand.steer(unbroken.view());
        unbroken.step(input, events);
        run.step(input, events);
    }
    EXPECT_EQ(run.game().hash(), unbroken.hash());
    EXPECT_FALSE(run.info().practice);
    EXPECT_EQ(must(replay::verify<G>({"run", run.replay_bytes()})).game.hash(), unbroken.hash());
    run.seek(0);
    EXPECT_EQ(run.game().hash(), G(setup).hash());
}

TEST(Save, ResumedGivesTheHashOfTheUnbrokenRun) {
    expect_resuming_changes_nothing<breakout::Game>(multiball(5), 1500);
    expect_resuming_changes_nothing<balance::Game>(balance_of({}), 1500);
}

TEST(SlowSave, ResumedGivesTheHashOfTheUnbrokenRunOnEveryLevelAndStage) {
    for (int level = 1; level <= std::ssize(breakout_of({.pack = "campaign"}).pack->levels); ++level)
        expect_resuming_changes_nothing<breakout::Game>(
            breakout_of({.pack = "campaign", .level = level, .difficulty = level % 2 == 0 ? "easy" : "hard"}),
            4000);
    expect_resuming_changes_nothing<breakout::Game>(breakout_of({.pack = "quick"}), 20'000);
    for (int level = 1; level <= std::ssize(balance_of({}).pack->stages); ++level)
        expect_resuming_changes_nothing<balance::Game>(balance_of({.level = level}), 3000);
}

TEST(Save, OfOtherRulesContinuesAndRewindsAsFarAsTheResumePoint) {
    const BreakoutRun before = played<breakout::Game>(multiball(5), 900);
    BreakoutRun run = must(BreakoutRun::resume(under_other_rules(before.save_bytes())));
    EXPECT_FALSE(run.same_rules());
    StageInput().play(run, 700);
    EXPECT_EQ(must(BreakoutRun::watch({"run", run.replay_bytes()})).length(), 1600);
    EXPECT_EQ(must(BreakoutRun::resume({"save", run.save_bytes()})).game().hash(), run.game().hash());
    run.seek(0);
    EXPECT_EQ(run.position(), 900);
    EXPECT_EQ(run.game().hash(), before.game().hash());
}

TEST(Link, HoldsARunOfOneLevelOfAHugeSet) {
    breakout::Pack pack = *breakout_of({.pack = "campaign"}).pack;
    while (pack.levels.size() < 278) pack.levels.push_back(pack.levels[pack.levels.size() / 2]);
    const breakout::Setup setup{
        .pack = std::make_shared<breakout::Pack>(pack), .first_level = 200, .single_level = true};
    const BreakoutRun run = played<breakout::Game>(setup, 1300);
    const std::string link = io::write_link(run.brief_bytes()).value();
    EXPECT_LT(link.size(), 6000U);

    BreakoutRun shown = must(BreakoutRun::watch(must(io::read_link(link))));
    EXPECT_EQ(fingerprint(*shown.game().setup().pack, 200), fingerprint(pack, 200));
    shown.seek(1300);
    EXPECT_TRUE(look_alike(shown.game(), run.game()));
    EXPECT_EQ(shown.replay_bytes(), run.replay_bytes());
}

TEST(Link, OfOtherRulesStillGivesItsStage) {
    const balance::Setup setup = balance_of({.level = 9, .seed = 77});
    const BalanceRun run =
        must(BalanceRun::watch(under_other_rules(played<balance::Game>(setup, 300).brief_bytes())));
    EXPECT_EQ(run.length(), 0);
    EXPECT_FALSE(run.same_rules());
    EXPECT_EQ(run.game().setup().fingerprint(), setup.fingerprint());
    EXPECT_EQ(run.game().setup().seed, 77U);
}

}  // namespace
}  // namespace carom::testing
