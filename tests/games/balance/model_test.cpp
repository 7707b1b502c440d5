#include <algorithm>
#include <cmath>
#include <limits>

#include "games/balance/rules/motion.hpp"
#include "games/balance/runs.hpp"
#include "support/property.hpp"

namespace carom::balance::testing {
namespace {

using carom::testing::any_between;
using carom::testing::any_whole;

Tuning any_tuning() {
    Tuning tuning;
    for (const Dial& dial : dials) tuning.*dial.value = any_between(dial.low, dial.high);
    return tuning;
}

RC_GTEST_PROP(BalanceBall, FollowsTheClosedFormAtAFixedAngle, ()) {
    Stage stage = calm();
    stage.tuning = any_tuning();
    Game game = game_of(stage);
    const Input input{.tilt = static_cast<std::int16_t>(any_whole(20, 300))};
    const View& view = game.view();
    do hold(game, input, 1);
    while (view.rod.pose.angle != view.rod.target);

    const double start = view.balls[0].at;
    const double first_speed = view.balls[0].speed;
    const double damping = stage.tuning.damping;
    const double top_speed = stage.tuning.gravity * std::sin(double{view.rod.pose.angle}) / damping;
    RC_ASSERT(game.outcome() == Outcome::playing);
    for (int tick = 1; tick < ticks_in(5.0f); ++tick) {
        hold(game, input, 1);
        if (game.outcome() != Outcome::playing) break;
        const double time = tick / 120.0;
        const double decay = std::exp(-damping * time);
        const double travel = top_speed * time + (first_speed - top_speed) * (1 - decay) / damping;
        const double speed = top_speed + (first_speed - top_speed) * decay;
        RC_ASSERT(std::abs(view.balls[0].at - start - travel) < 1e-4 * travel);
        RC_ASSERT(std::abs(view.balls[0].speed - speed) < 1e-4 * speed);
    }
}

TEST(BalanceBall, RollsAsInAVacuumWithoutDamping) {
    Ball ball;
    for (int tick = 0; tick < 120; ++tick) roll(ball, 100.0f, 0.0f);
    EXPECT_NEAR(ball.at, 50.0f, 1e-3f);
    EXPECT_NEAR(ball.speed, 100.0f, 1e-3f);
}

TEST(BalanceBall, LeavesAtTheEndWithinTheTickAndFliesOnAParabola) {
    Stage stage = calm();
    stage.balls = {{.at = 279.0f, .speed = 480.0f}};
    stage.patches = {{.from = 0.0f, .to = 300.0f, .grip = 0.0f}};
    Game game = game_of(stage);
    const Events events = hold(game, {}, 60);

    const float flight = 0.5f - 1.0f / 480.0f;
    const Ball& ball = game.view().balls[0];
    EXPECT_EQ(ball.state, BallState::flying);
    EXPECT_NEAR(ball.position.x, 680.0f + 480.0f * flight, 0.01f);
    EXPECT_NEAR(ball.position.y, 300.0f - ball_height + 400.0f * flight * flight, 0.01f);
    EXPECT_EQ(game.outcome(), Outcome::lost);
    EXPECT_EQ(game.view().ticks, 1);
    EXPECT_EQ(all_of_kind<Ended>(events).size(), 1U);
}

RC_GTEST_PROP(BalanceBall, CollisionsKeepMomentumEnergyAndOrder, ()) {
    Ball left{.mass = any_between(0.5f, 4.0f), .at = 0.0f, .speed = any_between(1.0f, 500.0f)};
    Ball right{.mass = any_between(0.5f, 4.0f), .at = 29.5f, .speed = any_between(-500.0f, 0.0f)};
    const auto momentum = [&] { return left.mass * left.speed + right.mass * right.speed; };
    const auto energy = [&] {
        return left.mass * left.speed * left.speed + right.mass * right.speed * right.speed;
    };
    const float momentum_before = momentum();
    const float energy_before = energy();
    Events events;
    collide(left, right, {}, events);
    RC_ASSERT(std::abs(momentum() - momentum_before) < 0.01f);
    RC_ASSERT(std::abs(energy() - energy_before) < 1e-4f * energy_before);
    RC_ASSERT(right.at - left.at >= 2 * ball_radius);
    RC_ASSERT(right.speed > left.speed);
}

RC_GTEST_PROP(BalanceRod, ReturnsToExactlyLevel, ()) {
    Stage stage = calm();
    stage.tuning = any_tuning();
    Game game = game_of(stage);
    const auto steering = static_cast<Steering>(any_whole(0, 2));
    hold(game, {.tilt = static_cast<std::int16_t>(any_whole(10, 1024)), .steering = steering}, 12);
    RC_ASSERT(game.view().rod.pose.angle > 0.0f);
    hold(game, {.steering = steering}, 240);
    RC_ASSERT(game.view().rod.pose.angle == 0.0f);
}

TEST(BalanceRod, ClosesItsGapAtTwelveASecondAndAtEightByTouch) {
    Game mouse = game_of(calm());
    Game finger = mouse;
    hold(mouse, Input::pointer(300.0f), 12);
    hold(finger, Input::touch(300.0f), 12);
    EXPECT_NEAR(mouse.view().rod.pose.angle, 0.5 * (1 - std::exp(-1.2)), 1e-5);
    EXPECT_NEAR(finger.view().rod.pose.angle, 0.5 * (1 - std::exp(-0.8)), 1e-5);
}

RC_GTEST_PROP(BalanceInput, JitterInsideTheDeadZoneMovesNothing, ()) {
    Game game = game_of(calm());
    for (int i = 0; i < 20; ++i) hold(game, Input::pointer(any_between(-8.0f, 8.0f)), 3);
    RC_ASSERT(game.view().rod.pose.angle == 0.0f);
    RC_ASSERT(game.view().balls[0].at == 0.0f);
}

TEST(BalanceInput, RisesInAStraightLineFromTheEdgeOfTheDeadZone) {
    EXPECT_EQ(Input::pointer(8.3f).tilt, 1);
    EXPECT_EQ(Input::pointer(-154.0f).tilt, -512);
    EXPECT_EQ(Input::pointer(1e9f).tilt, 1024);
    EXPECT_EQ(Input::pointer(std::numeric_limits<float>::quiet_NaN()).tilt, 0);
    EXPECT_EQ(Input::stick(0.5f).tilt, 512);
    EXPECT_EQ(Input::device_tilt(-0.015f).tilt, 0);
    EXPECT_EQ(Input::device_tilt(-0.23f).tilt, -512);
    EXPECT_EQ(Input::pointer(pointer_offset_for(-0.25f)).tilt, -256);
}

TEST(BalanceInput, KeysTurnTheTargetAtARateUpToTheLimit) {
    Game game = game_of(calm());
    hold(game, Input::keys(1), 30);
    EXPECT_NEAR(game.view().rod.target, 1.6f * 0.25f, 1e-5f);
    hold(game, Input::keys(1), 12);
    EXPECT_EQ(game.view().rod.target, 0.5f);
    hold(game, Input::keys(0), 12);
    EXPECT_NEAR(game.view().rod.target, 0.2f, 1e-5f);
    hold(game, Input::keys(-1), 60);
    EXPECT_EQ(game.view().rod.target, -0.5f);
}

TEST(BalanceTuning, ADialActsAtOnceAndMarksTheRunForGood) {
    Game game = game_of(calm());
    EXPECT_FALSE(game.view().tuned);
    hold(game, {.dial = 0, .notch = 0}, 60);
    EXPECT_EQ(game.view().rod.pose.half_length, 200.0f);
    hold(game, {.dial = Input::reset_dials}, 1);
    EXPECT_EQ(game.view().tuning, Tuning{});
    EXPECT_TRUE(game.view().tuned);
}

TEST(BalanceTuning, AnOverrideIsKeptInRangeAndMarksTheRun) {
    const Tuning wild{.gravity = 1e9f, .damping = std::numeric_limits<float>::quiet_NaN()};
    const Game game({.pack = built_in(), .tuning = wild});
    EXPECT_EQ(game.view().tuning, (Tuning{.gravity = 1000.0f, .damping = 0.5f}));
    EXPECT_TRUE(game.view().tuned);
    EXPECT_FALSE(Game({.pack = built_in(), .tuning = Tuning{}}).view().tuned);
}

TEST(BalanceWarnings, BeginAtSixtyAndEightyPercent) {
    View view = game_of(calm()).view();
    const auto put = [&](float at) -> Ball& { return view.balls[0] = {.at = at}; };
    put(-167.0f);
    EXPECT_EQ(view.danger(), 0.0f);
    EXPECT_FALSE(view.on_brink(put(-223.0f)));
    EXPECT_TRUE(view.on_brink(put(-225.0f)));
    put(224.0f);
    EXPECT_NEAR(view.danger(), 0.5f, 1e-5f);
}

TEST(BalanceWarnings, BeepOnceForEachFurtherTwentyPixels) {
    Game game = game_of(calm());
    std::vector<int> steps;
    for (const Strayed& beep : all_of_kind<Strayed>(hold(game, Input::keys(-1), 600)))
        steps.push_back(beep.step);
    EXPECT_EQ(steps, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}));
}

}  // namespace
}  // namespace carom::balance::testing
