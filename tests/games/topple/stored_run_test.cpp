#include <gmock/gmock.h>

#include "games/topple/format/traits.hpp"
#include "games/topple/rules/trial.hpp"
#include "io/link.hpp"
#include "replay/run.hpp"
#include "replay/verify.hpp"
#include "support/snapshots.hpp"

namespace carom::topple::testing {
namespace {

using StoredRun = replay::Run<Game>;

topple::Setup run_with(std::vector<Perk> perks, std::uint64_t seed = 3) {
    topple::Setup setup = setup_for(campaign().levels, {}, seed);
    setup.given = std::move(perks);
    return setup;
}

const std::vector<Perk> busy_perks{Perk::wrecking_ball, Perk::twins,   Perk::fireball,  Perk::shrapnel,
                                   Perk::sapper,        Perk::fission, Perk::slingshot, Perk::glassworks,
                                   Perk::magnet,        Perk::midas};

void fly(StoredRun& run, Pilot& pilot, int ticks) {
    for (Events events; ticks > 0; --ticks, events.clear()) run.step(pilot.steer(run.game().view()), events);
}

io::Source with_record(std::string bytes, const std::string& record) {
    const io::Source file{"run", bytes};
    const io::Container container = io::read_container(file).value();
    const auto old = *std::ranges::find(container.records, io::tag_of(record), io::tag_of);
    return {"run", bytes.replace(old.data() - file.bytes.data(), old.size(), record)};
}

/// As a release with another solver and other rules would find the file.
io::Source of_other_rules(const std::string& bytes) {
    io::RunInfo info = io::read_run_info({"run", bytes}).value();
    info.course.revision += 1;
    return with_record(bytes, pack_run_info(info));
}

/// Everything that moves.
std::vector<Vec2> places_of(const View& view) {
    std::vector<Vec2> places{{view.tray.x, view.tray.width}};
    const auto add = [&](const Pose& pose) {
        places.insert(places.end(), {pose.position, pose.previous, {pose.angle, 0}});
    };
    std::ranges::for_each(view.pieces, add);
    std::ranges::for_each(view.fragments, add);
    for (const Ball& ball : view.balls) places.push_back(ball.position), add(ball.weight.value_or(Pose{}));
    for (const Shot& shot : view.shots) places.push_back(shot.position);
    return places;
}

bool look_alike(const View& a, const View& b) {
    return a.score == b.score && a.stage == b.stage && a.offer == b.offer && a.perks == b.perks &&
           a.links == b.links && a.level->title == b.level->title && a.tray.cargo == b.tray.cargo &&
           std::ranges::equal(a.pieces, b.pieces, {}, &Piece::standing, &Piece::standing) &&
           std::ranges::equal(places_of(a), places_of(b),
                              [](Vec2 x, Vec2 y) { return length(x - y) < 0.008f; });
}

TEST(SlowToppleReplay, OfOtherRulesShowsEveryTickAndEventThatWasPlayed) {
    StoredRun run(run_with(busy_perks), {});
    Pilot pilot(PilotKind::expert, 1);
    while (run.game().view().stage < 3) fly(run, pilot, 1);
    StoredRun replay = StoredRun::watch(of_other_rules(run.replay_bytes())).value();
    ASSERT_FALSE(replay.same_rules());
    ASSERT_EQ(replay.length(), run.length());

    Game game(run_with(busy_perks));
    pilot = Pilot(PilotKind::expert, 1);
    Events real;
    Events shown;
    while (replay.position() < replay.length()) {
        game.step(pilot.steer(game.view()), real);
        replay.step({}, shown);
        ASSERT_TRUE(look_alike(game.view(), replay.game().view())) << "at tick " << replay.position();
    }
    EXPECT_TRUE(std::ranges::equal(real, shown, {}, &Event::kind, &Event::kind));
    EXPECT_LT(
        static_cast<double>(run.replay_bytes().size()) / static_cast<double>(run.length()) * ticks_in(60),
        150'000);
}

TEST(SlowToppleSave, ResumedAtAnyMomentGivesTheHashOfTheUnbrokenRun) {
    StoredRun run(run_with(busy_perks, 5), {});
    Game unbroken(run_with(busy_perks, 5));
    Pilot pilot(PilotKind::expert, 1);
    for (Events events; unbroken.view().stage < 3; events.clear()) {
        if (unbroken.view().ticks % 211 == 0) run = StoredRun::resume({"save", run.save_bytes()}).value();
        const Input input = pilot.steer(unbroken.view());
        unbroken.step(input, events);
        run.step(input, events);
    }
    EXPECT_EQ(run.game().hash(), unbroken.hash());
    EXPECT_EQ(replay::verify<Game>({"run", run.replay_bytes()}).value().game.hash(), unbroken.hash());
    run.seek(0);
    EXPECT_EQ(run.game().hash(), Game(run_with(busy_perks, 5)).hash());
}

/// Passes a state as a save does, but with a snapshot whose caches are of another solver.
struct OfOtherSolver {
    State state;
};

void fields(io::Archive& archive, OfOtherSolver& saved) {
    carom::testing::SnapshotColumns columns{saved.state.physics.world.save()};
    columns["caches"] = {0xff, 0, 0, 0, 1, 2, 3};
    saved.state.physics.world = *World::load(columns.joined());
    fields(archive, saved.state);
}

TEST(ToppleSave, FromTheMiddleOfACollapseGoesOnUnderAnotherSolver) {
    StoredRun run(setup_for(campaign().levels, 0, 1), {});
    Pilot pilot(PilotKind::expert, 1);
    while (run.game().view().chain < 2) fly(run, pilot, 1);
    const std::string state = replay::pack_value(io::Tag::state, "game", OfOtherSolver{run.game().state()});
    StoredRun later = StoredRun::resume(with_record(of_other_rules(run.save_bytes()).bytes, state)).value();
    EXPECT_FALSE(later.same_rules());
    EXPECT_EQ(later.game().hash(), run.game().hash());
    fly(later, pilot, Trial::most_ticks / 2);
    EXPECT_EQ(later.game().outcome(), Outcome::won);
}

TEST(ToppleSave, ThatNamesWhatIsNotThereIsRefused) {
    const StoredRun run(run_with({}), {});
    const auto opens_with = [&](const auto& change) {
        State state = run.game().state();
        change(state);
        return StoredRun::resume(
                   with_record(run.save_bytes(), replay::pack_value(io::Tag::state, "game", state)))
            .has_value();
    };
    EXPECT_TRUE(opens_with([](State&) {}));
    EXPECT_FALSE(opens_with([](State& state) { state.view.route[4] = 900; }));
    EXPECT_FALSE(opens_with([](State& state) { state.view.stage = 9; }));
    EXPECT_FALSE(opens_with([](State& state) { state.view.pieces.pop_back(); }));
    EXPECT_FALSE(opens_with([](State& state) { state.physics.balls.clear(); }));
    EXPECT_FALSE(opens_with([](State& state) { state.view.tray.cargo.push_back({199}); }));
}

TEST(ToppleCorpus, ALevelAReplayAndASaveOfVersion1Open) {
    const auto stored = [](const std::string& name) {
        return io::read_file(CAROM_SOURCE_DIR "/tests/corpus/" + name).value();
    };
    const Level level = load_level(stored("topple-level-v1.toml")).value().levels->front();
    EXPECT_TRUE(level.pieces.size() == 26 && level.joints.size() == 7 && level.par == 5 && level.tier == 2);
    EXPECT_EQ(level.title.in("zh"), "所有部件");

    StoredRun replay = StoredRun::watch(stored("topple-run-v1.replay")).value();
    replay.seek(replay.length());
    StoredRun save = StoredRun::resume(stored("topple-run-v1.save")).value();
    for (const StoredRun* run : {&replay, &save}) {
        const View& view = run->game().view();
        EXPECT_EQ(*view.level, level);
        EXPECT_TRUE(run->position() == 579 && view.score == 60 && view.pieces_down() == 3);
        EXPECT_LT(length(view.balls.at(0).position - Vec2{-4.6f, 2.93f}), 0.02f);
    }
    EXPECT_EQ(replay::verify<Game>(stored("topple-run-v1.replay")).has_value(), Game::revision == 1);
    Pilot pilot(PilotKind::expert, 1);
    fly(save, pilot, Trial::most_ticks / 2);
    EXPECT_EQ(save.game().outcome(), Outcome::won);
}

TEST(ToppleLink, HoldsARunWithItsNineLevels) {
    StoredRun run(run_with({}), {});
    Pilot pilot(PilotKind::casual, 1);
    fly(run, pilot, 300);
    const io::Source brief = io::read_link(io::write_link(run.brief_bytes()).value()).value();
    StoredRun opened = StoredRun::watch(brief).value();
    opened.seek(opened.length());
    ASSERT_TRUE(opened.take_over());
    EXPECT_EQ(opened.game().hash(), run.game().hash());
    EXPECT_EQ(course_of(opened.game().setup()), course_of(run.game().setup()));
    for (const int place : run.game().view().route)
        EXPECT_EQ(opened.game().setup().levels->at(place), campaign().levels->at(place));
}

}  // namespace
}  // namespace carom::topple::testing
