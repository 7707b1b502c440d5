#include <gmock/gmock.h>

#include "court.hpp"
#include "games/breakout/rules/pair_rules.hpp"

namespace carom::breakout {
namespace {

PairGame::Setup quick_for_two(Mode mode) {
    return {{.pack = built_in("classic")}, {mode}};
}

TEST(Doubles, EachPlayerMovesTheirOwnPaddleAndServesTheirOwnBall) {
    PairGame game(quick_for_two(Mode::coop));
    PairGame::Events events;
    game.step({{Input::pointing_at(100), {.target = Input::pointing_at(700).target, .launch = true}}},
              events);
    const View& view = game.state().boards[0].view();
    EXPECT_EQ(view.paddle_of(0).position.x, 100);
    EXPECT_EQ(view.paddle_of(1).position.x, 700);
    ASSERT_EQ(view.balls.size(), 2U);
    EXPECT_TRUE(view.balls[0].waiting && view.balls[0].position.x == 100);
    EXPECT_TRUE(!view.balls[1].waiting && std::abs(view.balls[1].position.x - 700) < 2);
}

TEST(Doubles, APassKeepsTheComboAndASecondTouchEndsIt) {
    const auto combo_after_return_by = [](int player) {
        Game game = Game::for_doubles(quick_for_two(Mode::coop));
        View& view = game.edit_state().view;
        const Vec2 above = view.paddle_of(player).position - Vec2{0, 30};
        view.balls = {{.position = above, .previous = above, .heading = {0, 1}, .player = 0}};
        view.combo = 5;
        for (Events events; view.balls[0].heading.y > 0;) game.step({}, {}, events);
        EXPECT_EQ(view.balls[0].player, player);
        return view.combo;
    };
    EXPECT_EQ(combo_after_return_by(1), 5);
    EXPECT_EQ(combo_after_return_by(0), 0);
}

TEST(Doubles, ThePlayersPointsAddUpToTheScore) {
    PairGame game(quick_for_two(Mode::coop));
    PairGame::Pilot pilot(PilotKind::expert, 1);
    PairGame::Events events;
    for (int tick = 0; tick < ticks_in(20); ++tick) game.step(pilot.steer(game.view()), events);
    const auto [first, second] = game.state().tally.scores;
    EXPECT_GT(std::min(first, second), 0);
    EXPECT_EQ(first + second, game.score());
}

TEST(BreakoutVersus, EverySecondBrickOfAComboFillsAGapInTheOtherWall) {
    const auto broken = [](int combo) { return Event(BrickBroken{.combo = combo}); };
    EXPECT_EQ(PairRules::parcels_sent({broken(0), broken(1), broken(2), broken(3), broken(4)}), 2);

    Court court({brick_at({3, 3}), brick_at({6, 3})});
    court.knock(1);
    Game board = court.game();
    Events events;
    for (int parcel = 0; parcel < 2; ++parcel) PairRules::land_parcel(board, events);
    EXPECT_EQ(board.view().bricks_left, court.view().bricks_left + 1);
    EXPECT_EQ(board.view().bricks.back().box, court.view().bricks[1].box);
}

TEST(BreakoutVersus, NoBallLeavesBeforeTheRoundBeginsOrIsHeldForLong) {
    PairGame game(quick_for_two(Mode::versus));
    const auto waits = [&](int seat) { return game.state().boards[seat].view().can_launch(); };
    const auto play = [&](int ticks) {
        for (PairGame::Events events; ticks > 0; --ticks)
            game.step({{Input{.launch = true}, Input{}}}, events);
    };
    play(ticks_in(2.4f));
    EXPECT_TRUE(waits(0));
    play(ticks_in(5));
    EXPECT_TRUE(!waits(0) && waits(1));
    play(1);
    EXPECT_FALSE(waits(1));
}

/// In LBreakoutHD a bonus is a box as large as a brick, 40 by 20.
TEST(Drops, OfALevelSetAreCaughtAsFarAsTwentyPixelsPastThePaddle) {
    for (const float past : {-19.0f, 19.0f, 21.0f}) {
        Court court({}, lbreakout_rules());
        const Aabb paddle = court.view().paddle.box();
        court.drop(Power::life, {past < 0 ? paddle.min.x + past : paddle.max.x + past, 380});
        court.step(ticks_in(3));
        EXPECT_EQ(court.count<PowerCaught>(), past < 20 ? 1 : 0) << past;
    }
}

}  // namespace
}  // namespace carom::breakout
