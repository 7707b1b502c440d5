// The link of a run.

#include <gmock/gmock.h>

#include "games/topple/format/traits.hpp"
#include "io/link.hpp"
#include "io/shortcut.hpp"
#include "replay/runs.hpp"
#include "replay/verify.hpp"

namespace carom::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::size_t chat_bytes = io::bytes_for_link(io::chat_link_letters - 60);

/// Played by a hand with a tremor, with the place and score of each second.
template <Game G>
struct TremblingRun {
    using Traits = replay::GameTraits<G>;

    TremblingRun(const Launch& launch, int seconds)
        : start(must(Traits::start_of(launch))),
          run(start.setup, {.course = Traits::course_of(start.setup), .pack = start.pack}) {
        typename Traits::Pilot pilot(PilotKind::expert, 1);
        Random random(1);
        typename G::Events events;
        for (int tick = 0; tick < seconds * G::ticks_per_second; ++tick, events.clear()) {
            if (tick % G::ticks_per_second == 0)
                points.push_back({Traits::place_of(run.game()), Traits::score_of(run.game())});
            auto input = pilot.steer(run.game().view());
            if constexpr (requires { input.target; }) {
                input.target = static_cast<std::int16_t>(input.target.value_or(0) + random.below(5) - 2);
            } else {
                input.tilt = static_cast<std::int16_t>(input.tilt + random.below(5) - 2);
            }
            run.step(input, events);
        }
    }

    replay::Start<G> start;
    replay::Run<G> run;
    std::vector<replay::TracePoint> points;
};

template <Game G>
void expect_a_trace_in_a_chat(const Launch& launch, int seconds) {
    const TremblingRun<G> played(launch, seconds);
    const std::string link = io::write_link(played.run.brief_bytes(chat_bytes)).value();
    EXPECT_LT(link.size() + 60, io::chat_link_letters);
    const io::Source file = must(io::read_link(link));
    const auto shown = must(replay::Run<G>::watch(file));
    EXPECT_EQ(shown.info().score, played.run.info().score);
    EXPECT_EQ(shown.info().ticks, played.run.length());
    EXPECT_EQ(G(shown.game().setup()).hash(), G(played.start.setup).hash());
    EXPECT_EQ(shown.brief_bytes(chat_bytes), file.bytes);
    EXPECT_THAT(refusal(replay::verify<G>(file)), HasSubstr("only the outline"));

    const auto seconds_played = played.run.length() / G::ticks_per_second;
    float error = 0;
    for (std::int64_t second = 0; second < seconds_played; ++second) {
        const std::int64_t tick = second * G::ticks_per_second;
        error += std::abs(shown.trace().place_at(static_cast<double>(tick)) - played.points[second].place);
        EXPECT_LE(shown.trace().score_at(tick), played.points[second].score);
        EXPECT_GE(shown.trace().score_at(tick), played.points[std::max<std::int64_t>(second - 4, 0)].score);
    }
    EXPECT_LT(error / static_cast<float>(seconds_played), 0.03f);
}

TEST(SlowChallenge, ThreeMinutesOfAnyGameFitAChatAsATrace) {
    expect_a_trace_in_a_chat<breakout::Game>({.pack = "campaign", .seed = 5}, 180);
    expect_a_trace_in_a_chat<balance::Game>({.seed = 5}, 180);
    expect_a_trace_in_a_chat<topple::Game>({.seed = 5}, 180);
}

TEST(Challenge, AShortRunFitsWholeAndItsReplayNeedsNoBuiltInPack) {
    const TremblingRun<breakout::Game> played({.pack = "campaign", .seed = 5}, 3);
    const BreakoutRun shown = must(BreakoutRun::watch({"link", played.run.brief_bytes(chat_bytes)}));
    EXPECT_TRUE(shown.trace().empty());
    EXPECT_EQ(shown.replay_bytes(), played.run.replay_bytes());
}

TEST(Challenge, AnEditedPackThatHasABuiltInsNameTravelsWhole) {
    breakout::Setup setup = breakout_of({.pack = "quick"});
    breakout::Pack pack = *setup.pack;
    pack.rules.lives = 7;
    setup.pack = std::make_shared<const breakout::Pack>(pack);
    const BreakoutRun run(setup, {.course = breakout::course_of(setup), .pack = "quick"});
    EXPECT_EQ(must(BreakoutRun::watch({"link", run.brief_bytes()})).game().view().lives, 7);
}

TEST(Challenge, NamesNoFileAndNoOtherEditionOfAPack) {
    const TremblingRun<breakout::Game> played({.pack = "quick"}, 1);
    const io::Source link{"link", played.run.brief_bytes()};
    io::RunInfo info = played.run.info();
    info.course.content = "0123456789abcdef";
    EXPECT_THAT(refusal(BreakoutRun::watch(with_record(link, pack_run_info(info)))),
                HasSubstr("an edition of “quick”"));

    const std::string path = CAROM_SOURCE_DIR "/data/breakout/quick.toml";
    const replay::Choices<breakout::Game> by_path{path, played.start.setup};
    EXPECT_THAT(refusal(BreakoutRun::watch(
                    with_record(link, replay::pack_value(io::Tag::choices, "setup", by_path)))),
                HasSubstr("does not have"));
    EXPECT_THAT(refusal(io::read_shortcut({"link", io::write_shortcut({.game = "breakout", .pack = path})})),
                HasSubstr("does not have"));
}

TEST(Challenge, ASaveKeepsItsGhost) {
    BreakoutRun run = played<breakout::Game>(breakout_of({}), 50);
    run.set_ghost_bytes("a rival");
    const BreakoutRun resumed = must(BreakoutRun::resume({"save", run.save_bytes()}));
    EXPECT_EQ(resumed.ghost_bytes(), "a rival");
    EXPECT_EQ(must(BreakoutRun::watch({"run", resumed.replay_bytes()})).ghost_bytes(), "");
}

}  // namespace
}  // namespace carom::testing
