#include "games/sandbox/rules/session.hpp"

#include <gmock/gmock.h>

#include "games/sandbox/format/readings_csv.hpp"
#include "games/sandbox/rules/new_bodies.hpp"
#include "games/sandbox/rules/pilot.hpp"
#include "games/sandbox/scenes.hpp"
#include "io/embedded.hpp"
#include "scene/building.hpp"
#include "scene/new_joints.hpp"
#include "support/property.hpp"

namespace carom::sandbox {
namespace {

template <class Stepped>
void run_ticks(Stepped& stepped, int ticks) {
    for (Events events; ticks > 0; --ticks) stepped.advance(events);
}

void make_change(Session& session, const Edit& edit) {
    Events events;
    session.begin_change();
    session.apply(edit, events);
}

void go_to(Timeline& timeline, int moment) {
    while (!timeline.approach(moment)) continue;
}

/// Lets the pilot throw and add things, with a cut halfway. Returns the hash of each moment.
std::vector<std::uint64_t> play_busily(Timeline& timeline, int ticks, std::uint64_t seed) {
    const Game start = timeline.game();
    Pilot pilot(PilotKind::expert, seed);
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick == ticks / 2) timeline.cut_to(start);
        Events events;
        for (const Edit& edit : pilot.steer(timeline.game().view()).edits) timeline.apply(edit, events);
        hashes.push_back(timeline.game().hash());
        timeline.advance(events);
    }
    return hashes;
}

TEST(SlowTimeline, RewindingAndRunningOnRepeatsTheHashes) {
    Timeline timeline{Game(gallery_scene("playground"))};
    const std::vector<std::uint64_t> hashes = play_busily(timeline, 600, 3);
    for (const int start : {437, 0, 299, 300, 16}) {
        go_to(timeline, start);
        for (int moment = start; moment < 600; ++moment) {
            ASSERT_EQ(timeline.game().hash(), hashes[moment]) << start << " to " << moment;
            run_ticks(timeline, 1);
        }
    }
}

TEST(SlowTimeline, ATightBudgetThinsTheKeyframesAndKeepsTheMinute) {
    const Game game(gallery_scene("playground"));
    const std::size_t budget = 30 * game.snapshot_bytes() + 400'000;
    Timeline timeline(game, budget);
    const std::vector<std::uint64_t> hashes = play_busily(timeline, 4200, 4);
    EXPECT_LE(timeline.bytes(), budget);
    EXPECT_LT(timeline.keyframe_count(), 60U);
    EXPECT_GT(timeline.first(), 0);
    EXPECT_GE(timeline.last() - timeline.first(), Timeline::span_ticks);
    for (const int moment : {700, 4100, 2345}) {
        go_to(timeline, moment);
        EXPECT_EQ(timeline.game().hash(), hashes[moment]);
    }
}

TEST(Timeline, AnEditInThePastReplacesTheFutureAndLetsGoOfTheOldGrip) {
    Timeline timeline{Game(gallery_scene("playground"))};
    play_busily(timeline, 80, 1);
    go_to(timeline, 10);
    ASSERT_TRUE(timeline.game().view().grip);
    Events events;
    timeline.apply(SetDial{Dial::gravity, 1}, events);
    EXPECT_EQ(timeline.last(), 10);
    EXPECT_FALSE(timeline.game().view().grip);
}

RC_GTEST_PROP(SlowSession, EveryEditIsUndoneAndRedoneExactly, ()) {
    static const Scene playground = gallery_scene("playground");
    Session session(playground);
    run_ticks(session, testing::any_whole(0, 20));
    const BodyId body = session.view().pieces.at(testing::any_whole(5, 12)).id;
    const Vec2 centre = session.view().frame_of(body).centre;
    const std::vector<Edit> edits{
        Spawn{BodyPreset::platform, session.view().arena},
        Pour{{7, 1}},
        Erase{{{body}}},
        Move{{body}, {0.1f, 0}, centre, 1},
        Alter{body, new_body(scene::new_ball(centre, 0.1f), {})},
        *new_joint(session.view(), scene::JointPreset::motor, {.to = centre, .reach = 0.1f}),
        SetDial{Dial::friction, 0},
        duplicate(session.view(), {body}, {0, -1})};
    const Scene before = scene_of(session.view(), {});
    make_change(session, edits.at(testing::any_whole(0, 7)));
    const Scene after = scene_of(session.view(), {});
    RC_ASSERT(before != after);
    session.undo();
    RC_ASSERT(scene_of(session.view(), {}) == before);
    RC_ASSERT(!session.can_undo());
    session.redo();
    RC_ASSERT(scene_of(session.view(), {}) == after);
}

TEST(Session, ARefusedEditChangesNothingAndLeavesNoUndo) {
    Session session(gallery_scene("playground"));
    const std::uint64_t hash = session.game().hash();
    make_change(session, Add{{.bodies = {new_body(scene::new_ball({1, 1}, 0.1f), {}),
                                         new_body(scene::new_ball({2, 2}, 0), {})}}});
    EXPECT_EQ(session.game().hash(), hash);
    EXPECT_FALSE(session.can_undo());
}

TEST(Session, SlidersActOnBodiesThatAreAlreadyAsleep) {
    Session session(gallery_scene("pyramid"));
    run_ticks(session, 90);
    const BodyId box = session.view().pieces.at(30).id;
    ASSERT_FALSE(session.view().frame_of(box).awake);
    make_change(session, SetDial{Dial::bounce, 0.9f});
    make_change(session, SetDial{Dial::friction, 0});
    make_change(session, SetDial{Dial::drag, 2});
    make_change(session, SetDial{Dial::gravity, 0});
    make_change(session, SetDial{Dial::gravity, 20});
    const BodyDef changed = *session.view().world.definition(box);
    EXPECT_EQ(changed.shapes[0].material, (Material{1, 0, 0.9f}));
    EXPECT_EQ(changed.linear_drag, 2);
    EXPECT_EQ(session.view().world.definition().gravity, (Vec2{0, -20}));
    EXPECT_TRUE(session.view().frame_of(box).awake);
}

TEST(Session, SavingAndReopeningKeepsEveryProperty) {
    const Scene everything = scene_from(corpus_scene("scene-v1-mechanisms.json"));
    Session session(everything);
    EXPECT_EQ(scene_of(session.view(), everything.presentation), everything);
    run_ticks(session, 30);
    make_change(session, Grab{session.view().pieces[2].id, {4, 6}});
    const Scene saved = scene_of(session.view(), everything.presentation);
    const Scene opened = scene_from(io::Source{"saved", write_scene(saved)});
    EXPECT_EQ(scene_of(Game(opened).view(), opened.presentation), saved);
    EXPECT_EQ(saved.parts.joints.size(), everything.parts.joints.size());
}

TEST(Readings, AFallTradesPotentialForKineticEnergy) {
    Session session({.parts = {.bodies = {{{.position = {0, 10}, .shapes = {{Circle{}}}, .mass = 2},
                                           {.tracer = true}}}}});
    run_ticks(session, 60);
    const Reading& last = session.readings().back();
    EXPECT_NEAR(last.kinetic, 100, 0.01);
    EXPECT_NEAR(last.potential, 100, 0.05);
    EXPECT_NEAR(last.momentum.y, -20, 0.001);
    const std::string csv = write_readings_csv(session.readings(), session.view());
    EXPECT_THAT(csv,
                ::testing::HasSubstr("rad_s,body,name\r\n0.00000,0,200,200,0,0,0,10,0,0,0,0,1,\r\n0.01667,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 62);
}

TEST(Readings, HoldEveryBodyWhicheverIsSelectedAndItsNameAsText) {
    Session session(
        {.world = {.gravity = {}},
         .parts = {.bodies = {{{.position = {1, 0}, .shapes = {{Circle{}}}}, {.name = "=1+1"}},
                              {{.position = {5, 0}, .shapes = {{Circle{}}}}, {.name = "say \"hi\", 球"}}}}});
    session.watch({2});
    run_ticks(session, 1);
    EXPECT_THAT(write_readings_csv(session.readings(), session.view()),
                ::testing::EndsWith("name\r\n"
                                    "0.00000,0,0,0,0,0,1,0,0,0,0,0,1,\"'=1+1\"\r\n"
                                    "0.00000,0,0,0,0,0,5,0,0,0,0,0,2,\"say \"\"hi\"\", 球\"\r\n"
                                    "0.01667,0,0,0,0,0,1,0,0,0,0,0,1,\"'=1+1\"\r\n"
                                    "0.01667,0,0,0,0,0,5,0,0,0,0,0,2,\"say \"\"hi\"\", 球\"\r\n"));
}

TEST(Readings, NeverGiveOneNumberToTwoBodies) {
    Session session({});
    const auto add = [&] {
        make_change(session, Add{{.bodies = {{{.shapes = {{Circle{}}}}}}}});
        run_ticks(session, 2);
        return session.readings().back().bodies.back().serial;
    };
    EXPECT_EQ(add(), 1);
    session.undo();
    EXPECT_EQ(add(), 2);
    session.reset();
    run_ticks(session, 2);
    EXPECT_EQ(add(), 3);
    while (!session.approach(5)) {
    }
    EXPECT_EQ(add(), 4);
}

TEST(Readings, OfALargeSceneHoldEveryBodyAtEvenIntervals) {
    Scene scene{.world = {.gravity = {}}};
    for (int i = 0; i < 500; ++i)
        scene.parts.bodies.push_back(
            {{.position = {2.0f * static_cast<float>(i), 0}, .shapes = {{Circle{}}}}});
    Session session(scene);
    run_ticks(session, 8);
    for (const Reading& reading : session.readings())
        EXPECT_EQ(reading.bodies.size(), reading.moment % 4 == 0 ? 500U : 0U);
}

TEST(Gallery, TheBallOnTheBeamAcceleratesAsItsHintSays) {
    Session session(gallery_scene("beam"));
    run_ticks(session, 60);
    const auto ball =
        std::ranges::find_if(session.view().pieces, [](const Piece& each) { return each.look.tracer; });
    EXPECT_NEAR(*value_of(Quantity::speed, session.readings().back(), ball->serial), 0.6085f, 0.006f);
}

TEST(SlowGallery, EverySceneRunsAMinuteWithoutEscapeOrNan) {
    const std::vector<io::EmbeddedFile> files = io::embedded_files(scene_folder);
    EXPECT_GE(files.size(), 10U);
    for (const io::EmbeddedFile& file : files) {
        const Scene scene = gallery_scene(std::string(file.stem()));
        for (const Label& label : {scene.presentation.title, scene.presentation.hint})
            EXPECT_FALSE(label.text.empty() || label.translations.empty()) << file.path;
        Game game(scene);
        for (int second = 0; second < 60; ++second) {
            Events events;
            for (int tick = 0; tick < Game::ticks_per_second; ++tick) game.step({}, events);
            ASSERT_EQ(game.view().pieces.size(), scene.parts.bodies.size()) << file.path;
            // No box contains a NaN.
            for (const Piece& piece : game.view().pieces)
                ASSERT_TRUE(game.view().arena.contains(game.view().frame_of(piece.id).position)) << file.path;
        }
    }
}

}  // namespace
}  // namespace carom::sandbox
