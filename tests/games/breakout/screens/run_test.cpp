#include <gtest/gtest.h>

#include "games/breakout/format/launch.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "replay/autoplay.hpp"
#include "support/rig.hpp"

namespace carom::ui {
namespace {

const breakout::Game& game_of(testing::Rig& rig) {
    return dynamic_cast<const BreakoutMatch&>(rig.game().match()).simulation();
}

breakout::Game new_game(const Launch& launch) {
    return breakout::Game(*breakout::setup_of(*breakout::load_named_pack(launch), launch));
}

TEST(BreakoutRun, TheFrameRateChangesNeitherTheTicksNorTheHash) {
    const Launch launch{.game = "breakout", .seed = 5, .pilot = PilotKind::expert};
    for (const int hertz : {30, 60, 144, 240, 0}) {
        testing::Rig rig;
        rig.app.start(launch);
        Random random(1);
        for (double left = 10; left > 0;) {
            const auto frame = static_cast<float>(
                std::min<double>(left, hertz > 0 ? 1.0 / hertz : random.between(0.002f, 0.045f)));
            rig.frame(frame);
            left -= std::max(frame, 1e-6f);
        }
        const std::int64_t ticks = game_of(rig).view().ticks;
        EXPECT_NEAR(ticks, 1200, 1) << hertz;

        breakout::Game headless = new_game(launch);
        breakout::Pilot pilot(PilotKind::expert, 5);
        replay::autoplay(headless, pilot, (static_cast<double>(ticks) + 0.5) / 120);
        EXPECT_EQ(game_of(rig).hash(), headless.hash()) << hertz;
    }
}

TEST(BreakoutRun, AFiveMinutePauseLeavesAPowerItsTime) {
    testing::Rig rig;
    rig.app.start({.game = "breakout", .seed = 2, .pilot = PilotKind::expert});
    for (int i = 0; i < 4000 && game_of(rig).view().powers.empty(); ++i) rig.frame(0.05f);
    rig.press(key::letter('p'));
    const int ticks_left = game_of(rig).view().powers.at(0).ticks_left;
    rig.run(300, 0.5f);
    EXPECT_EQ(game_of(rig).view().powers.at(0).ticks_left, ticks_left);
    rig.press(key::letter('p'));
    EXPECT_NEAR(game_of(rig).view().powers.at(0).ticks_left, ticks_left - 4, 1);
}

/// Follows the ball with the mouse, a little off centre, until the game ends.
void play_by_mouse(testing::Rig& rig) {
    Random random(1);
    for (int i = 0; i < 60000 && game_of(rig).outcome() == Outcome::playing; ++i) {
        const breakout::View& view = game_of(rig).view();
        const draw::Space space = dynamic_cast<const BreakoutMatch&>(rig.game().match()).field_space();
        if (view.can_launch()) rig.click(Vec2{640, 400});
        if (!view.balls.empty())
            rig.move(space.to_pixels(view.balls[0].position + Vec2{random.between(-30, 30), 0}));
    }
    rig.run(1.5f);
}

TEST(BreakoutRun, APersonPlaysFromTheTitleToVictoryAndTheRecordStays) {
    testing::Rig rig;
    rig.choose("Breakout");
    rig.choose("Quick");
    play_by_mouse(rig);
    EXPECT_TRUE(rig.shows("VICTORY") && rig.shows("NEW BEST") && rig.shows("BEST COMBO"));
    const io::Record record = replay::Profile(rig.context().store).scores().at(0);
    EXPECT_TRUE(record.score == 36 && record.won && record.pack == "quick");

    rig.press(key::letter('r'));
    EXPECT_EQ(game_of(rig).view().bricks_left, 36);
}

TEST(BreakoutRun, AnAutopilotOrASlowedGameSetsNoRecord) {
    for (const bool slowed : {false, true}) {
        testing::Rig rig;
        rig.context().profile.edit_settings().game_speed = slowed ? 0.9f : 1.0f;
        rig.app.start({.game = "breakout",
                       .pack = "quick",
                       .pilot = slowed ? std::nullopt : std::optional(PilotKind::idle)});
        rig.press(key::space);
        for (int i = 0; i < 3000 && !rig.shows("GAME OVER"); ++i) rig.frame(0.05f);
        EXPECT_GT(game_of(rig).view().score, 0);
        EXPECT_TRUE(rig.shows("PRACTICE"));
        EXPECT_TRUE(rig.context().profile.scores().empty());
    }
}

TEST(BreakoutEffects, ThrowTheStatedSparksAndShakeNoMoreThanOneBlast) {
    const breakout::Game game = new_game({});
    const std::vector<std::pair<breakout::Event, std::size_t>> cases{{breakout::PaddleHit{}, 3},
                                                                     {breakout::BrickDamaged{}, 3},
                                                                     {breakout::BrickBroken{}, 8},
                                                                     {breakout::Blast{}, 20}};
    for (const auto& [event, sparks] : cases) {
        BreakoutEffects effects;
        effects.follow(game.view(), {event});
        EXPECT_EQ(effects.particles().spark_count(), sparks);
    }
    BreakoutEffects effects;
    effects.follow(game.view(), {breakout::Blast{}, breakout::Blast{}, breakout::BrickBroken{}});
    effects.advance(0.16f);
    EXPECT_NEAR(length(effects.shake()), 5, 1e-4);
    effects.advance(0.01f);
    EXPECT_EQ(effects.shake(), Vec2{});
}

TEST(BreakoutEffects, ALossBurstsEachBrickIntoEightBallsThatStayInTheField) {
    const breakout::Game game = new_game({.pack = "quick"});
    BreakoutEffects effects;
    effects.follow(game.view(), {breakout::GameEnded{Outcome::lost}});
    for (int i = 0; i < 600; ++i) effects.advance(1.0f / 60);
    ASSERT_EQ(effects.shatter()->shards().size(), 36U * 8);
    for (const Shatter::Shard& shard : effects.shatter()->shards()) {
        EXPECT_TRUE((Aabb{{}, {850, 600}}.contains(shard.position)));
        EXPECT_TRUE(shard.radius >= 1 && shard.radius <= 4);
        EXPECT_LE(std::max(std::abs(shard.velocity.x), std::abs(shard.velocity.y)), 360);
    }
}

TEST(BreakoutSounds, CombosClimbAndPlaceSetsThePan) {
    const auto tone = [](float x, int combo) {
        return tones_for(breakout::BrickBroken{.box = {{x, 0}, {x, 0}}, .combo = combo}, 800).at(0);
    };
    for (int combo = 1; combo < 10; ++combo) EXPECT_GT(tone(0, combo + 1).hertz, tone(0, combo).hertz);
    EXPECT_LT(tone(0, 1).pan, -0.5f);
    EXPECT_EQ(tone(400, 1).pan, 0);
    EXPECT_GT(tone(800, 1).pan, 0.5f);
}

}  // namespace
}  // namespace carom::ui
