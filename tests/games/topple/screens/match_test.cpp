#include "games/topple/screens/match.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/effects.hpp"
#include "games/topple/screens/play/tempo.hpp"
#include "support/topple_runs.hpp"

namespace carom::ui {
namespace {

struct TopplePlay : ::testing::Test, testing::Rig {
    const ToppleMatch& match() { return dynamic_cast<const ToppleMatch&>(game().match()); }
    const topple::View& view() { return match().simulation().view(); }
    Vec2 pixel_of(Vec2 point) { return match().field_space().to_pixels(topple_look::flipped(point)); }

    void start_level(int level) {
        ASSERT_TRUE(app.start({.game = "topple", .level = level, .seed = 1}));
        run(0.1f);
    }

    Aabb box_named(std::string_view name) {
        const std::vector<Fact> facts = match().describe();
        return std::get<Aabb>(std::ranges::find(facts, name, &Fact::name)->value);
    }

    std::string name_of_card(std::size_t place) {
        return context().tr("topple_perk." + std::string(name_of(view().offer.at(place))));
    }

    /// Opens the offer, and expects `press` to take the card in `place` without launching the next ball.
    template <class Press>
    void expect_pick(std::size_t place, const Press& press) {
        resume_topple(*this, testing::run_at_offer());
        run(1, 20);
        const topple::Perk wanted = view().offer.at(place);
        press(name_of_card(place));
        run(1, 20);
        EXPECT_EQ(view().perks, std::vector{wanted});
        EXPECT_EQ(view().stage, 1);
        EXPECT_TRUE(view().can_launch());
    }
};

TEST_F(TopplePlay, TheMouseAloneSteersLaunchesAndPicks) {
    start_level(1);
    move(pixel_of({-4, 5}));
    frame();
    EXPECT_NEAR(view().tray.x, -4, 0.05);
    EXPECT_NEAR(box_named("paddle").centre().x, last_point.x, 1);
    click(last_point);
    EXPECT_FALSE(view().can_launch());
    expect_pick(2, [&](const std::string& card) {
        EXPECT_FALSE(context().wanted.hide_cursor);
        click(target(card).centre());
        click(last_point);
    });
}

TEST_F(TopplePlay, AFingerAloneSteersLaunchesAndPicks) {
    display.pixels = {390, 844};
    start_level(1);
    drag({100, 800}, {100 + 3 * match().field_space().scale, 800}, true);
    EXPECT_NEAR(view().tray.x, 3, 0.05);
    EXPECT_TRUE(view().can_launch());
    click({50, 400}, true);
    EXPECT_FALSE(view().can_launch());
    expect_pick(0, [&](const std::string& card) { click(target(card).centre(), true); });
}

TEST_F(TopplePlay, KeysAloneSteerLaunchAndPick) {
    start_level(1);
    hold(key::left);
    run(0.2f);
    release(key::left);
    EXPECT_LT(view().tray.x, -3);
    press(key::space);
    EXPECT_FALSE(view().can_launch());
    expect_pick(2, [&](const std::string&) { press(key::right), press(key::space), press(key::space); });
}

TEST_F(TopplePlay, APadAloneSteersLaunchesAndPicks) {
    start_level(1);
    send(PadStickEvent{{1, 0}});
    run(0.2f);
    send(PadStickEvent{});
    EXPECT_GT(view().tray.x, 3);
    press(PadButton::south);
    EXPECT_FALSE(view().can_launch());
    expect_pick(0, [&](const std::string&) { press(PadButton::left), press(PadButton::south); });
}

TEST_F(TopplePlay, AScreenReaderHearsWhatACardDoesAndPicksIt) {
    expect_pick(1, [&](const std::string& card) {
        EXPECT_EQ(widget(card).detail,
                  context().tr("topple_perk_help." + std::string(name_of(view().offer[1]))));
        use(card);
    });
}

TEST_F(TopplePlay, PressesMeantForABallPickNothing) {
    resume_topple(*this, testing::run_at_offer());
    for (int presses = 0; presses < 8; ++presses) {
        presses % 2 == 0 ? press(key::space) : click(display.pixels / 2);
        run(0.2f, 20);
    }
    EXPECT_EQ(view().phase, topple::Phase::choosing);
    run(0.5f, 20);
    press(key::space);
    EXPECT_EQ(view().perks.size(), 1U);
}

TEST_F(TopplePlay, AReplayShowsTheCardsAndTheChoiceButTakesNoPress) {
    testing::ToppleRun played = testing::run_at_offer();
    const std::int64_t offered = played.position();
    topple::Events events;
    for (int tick = 0; tick < 150; ++tick)
        played.step({.pick = static_cast<std::uint8_t>(tick == 120 ? 3 : 0)}, events);

    auto watched = testing::ToppleRun::watch({"a.replay", played.replay_bytes()}).value();
    ToppleMatch shown(context(), std::move(watched), {});
    const auto show = [&](int ticks) {
        frame();
        captions.clear();
        context().gui.cover();
        shown.advance(context(), ticks);
        shown.draw(context(), {.seconds = 0.05f});
    };
    shown.seek(context(), offered + 100);
    show(0);
    const std::string third =
        context().tr("topple_perk." + std::string(name_of(played.game().view().perks[0])));
    EXPECT_TRUE(shows(third));
    EXPECT_TRUE(widgets().empty());
    show(21);
    EXPECT_EQ(shown.simulation().view().stage, 1);
    EXPECT_TRUE(shows(third) && shows("Perks on offer"));
    EXPECT_EQ(shown.pace(), 0);
}

TEST_F(TopplePlay, TheFieldFillsAnUprightPhoneAndFitsAnyScreen) {
    start_level(1);
    for (const Vec2 size : {Vec2{320, 520}, Vec2{740, 340}, Vec2{1280, 720}, Vec2{390, 844}}) {
        display.pixels = size;
        frame();
        const Aabb field = box_named("field");
        const Aabb screen = Aabb{{}, size}.grown(1);
        EXPECT_TRUE(screen.contains(field.min) && screen.contains(field.max)) << size.x;
        EXPECT_GT(std::max(field.size().x / size.x, field.size().y / size.y), 0.88f) << size.x;
    }
    EXPECT_NEAR(box_named("field").size().x, 390, 1);
    EXPECT_GT(844 - box_named("paddle").max.y, 120);
}

TEST_F(TopplePlay, NothingIsDrawnOverTheBall) {
    // With every perk at once, and without shake, which would move the picture from where the test looks.
    context().profile.edit_settings().reduced_motion = true;
    topple::Setup setup = topple::setup_for(topple::campaign().levels, 0, 1);
    for (std::size_t i = 0; i < topple::perk_count; ++i) setup.given.push_back(static_cast<topple::Perk>(i));
    ToppleMatch shown(context(), testing::topple_run(setup), {.pilot = PilotKind::expert});
    frame();
    int seen = 0;
    for (int frames = 0; frames < 60 && shown.outcome() == Outcome::playing; ++frames) {
        context().list.reset(display.pixels, {});
        shown.advance(context(), 10);
        shown.draw(context(), {.seconds = 0.16f});
        const topple::View& now = shown.simulation().view();
        if (now.balls.empty()) continue;
        const draw::Space& space = shown.field_space();
        const draw::Quad& last = context().list.quads().back();
        EXPECT_EQ(context().list.batches().back().kind, draw::Batch::Kind::boxes);
        EXPECT_LT(length(last.centre - space.to_pixels(topple_look::flipped(now.balls.back().position))),
                  0.1f);
        EXPECT_LE(last.half_size.x, now.ball_radius() * space.scale + 0.1f);
        ++seen;
    }
    EXPECT_GT(seen, 20);
}

TEST_F(TopplePlay, TheFirstLevelTeachesEachStepUntilItIsDoneAndOthersDoNot) {
    start_level(1);
    EXPECT_TRUE(shows("Steer with"));
    move(pixel_of({0, 5}));
    move(pixel_of({1, 5}));
    EXPECT_TRUE(shows("Move the mouse"));
    move(pixel_of({-4, 5}));
    frame();
    EXPECT_TRUE(shows("Click to launch"));
    click(last_point);
    EXPECT_TRUE(shows("Knock the gems"));

    start_level(2);
    EXPECT_FALSE(shows("Move the mouse"));
    click(last_point);
    run(0.5f, 20);
    EXPECT_FALSE(shows("Knock the gems"));
}

TEST_F(TopplePlay, TheWinningFallIsSlowedAndNoTickChanges) {
    const topple::Setup setup = topple::setup_for(testing::falling_gem(), 1);
    topple::Game plain(setup);
    topple::Events events;
    testing::ToppleRun begun = testing::topple_run(setup);
    begun.step({}, events);
    resume_topple(*this, begun);
    float slowest = 1;
    int frames = 0;
    for (; view().ticks < 120; ++frames) {
        frame();
        slowest = std::min(slowest, match().pace());
    }
    while (plain.view().ticks < view().ticks) plain.step({}, events);
    EXPECT_LT(slowest, 0.35f);
    EXPECT_GT(frames, 160);
    EXPECT_EQ(match().simulation().hash(), plain.hash());
    EXPECT_FALSE(match().run().info().practice);
}

TEST_F(TopplePlay, TheResultCountsLevelsAndTheBestChain) {
    resume_topple(*this, testing::run_at_offer());
    const Summary summary = match().summary(context());
    EXPECT_EQ(summary.stats.at(0).value, "1/2");
    EXPECT_EQ(summary.record.combo, 1);
}

TEST_F(TopplePlay, AGhostShowsWithItsScore) {
    ToppleMatch racing(context(), testing::topple_run(topple::setup_for(testing::falling_gem(), 1)), {});
    racing.race(testing::run_at_offer().replay_bytes());
    frame();
    racing.advance(context(), 90);
    racing.draw(context(), {});
    EXPECT_TRUE(shows(context().tr("replay.ghost_score", "100")));
}

TEST_F(TopplePlay, EachPerkHasWordsAndAnIconOfItsOwn) {
    std::set<std::vector<float>> pictures;
    for (std::size_t i = 0; i < topple::perk_count; ++i) {
        const auto perk = static_cast<topple::Perk>(i);
        for (const std::string table : {"topple_perk.", "topple_perk_help."})
            EXPECT_FALSE(context().tr(table + std::string(name_of(perk))).empty());
        context().list.reset({100, 100}, {});
        topple_look::draw_perk(context(), perk, {50, 50}, 80);
        std::vector<float> places;
        for (const draw::Quad& quad : context().list.quads())
            places.insert(places.end(), {quad.centre.x, quad.centre.y});
        pictures.insert(places);
    }
    EXPECT_EQ(pictures.size(), topple::perk_count);
}

TEST(ToppleFeel, ReducedMotionTakesAwayTheStopShakeAndZoomAndThinsTheMotes) {
    const topple::Game game(topple::setup_for(testing::falling_gem(), 1));
    topple::Events events;
    events.push_back({.kind = topple::EventKind::blasted, .size = 2.8f});
    events.push_back({.kind = topple::EventKind::level_won});
    std::array<topple_look::Effects, 2> effects;
    for (const bool calm : {false, true}) {
        topple_look::Tempo tempo;
        tempo.follow(game.view(), events, calm);
        effects.at(calm ? 1 : 0).follow(game.view(), events, calm);
        EXPECT_EQ(tempo.pace() == 0, !calm);
        tempo.advance(0.3f);
        EXPECT_EQ(tempo.zoom(game.view(), topple::field, 1) == 1, calm);
        EXPECT_EQ(tempo.pace() > 0.6f, calm);
    }
    EXPECT_GT(length(effects[0].shake()), 0.1f);
    EXPECT_EQ(effects[1].shake(), Vec2{});
    EXPECT_LT(2 * effects[1].motes.size(), effects[0].motes.size());
}

TEST(ToppleFeel, AZoomKeepsTheBallInSight) {
    topple::View view = topple::Game(topple::setup_for(testing::falling_gem(), 1)).view();
    topple_look::Tempo tempo;
    tempo.follow(view, {{{.kind = topple::EventKind::level_won, .point = {8, 10}}}}, false);
    tempo.advance(0.5f);
    EXPECT_GT(tempo.zoom(view, topple::field, 1), 1.1f);
    view.balls[0].position = {-8, 20};
    const float zoom = tempo.zoom(view, topple::field, 1);
    EXPECT_GT(zoom, 1);
    EXPECT_NEAR(8 - 16 * zoom - view.ball_radius(), topple::field.min.x, 0.1);
}

TEST(ToppleFeel, AFallThatNeverComesStopsSlowingTheGame) {
    topple::View view = topple::Game(topple::setup_for(testing::falling_gem(), 1)).view();
    view.pieces[0].position.y -= 1;
    ASSERT_TRUE(view.winning_fall());
    topple_look::Tempo tempo;
    for (int frames = 0; frames < 300; ++frames) {
        tempo.follow(view, {}, false);
        tempo.advance(1.0f / 60);
    }
    EXPECT_EQ(tempo.pace(), 1);
}

}  // namespace
}  // namespace carom::ui
