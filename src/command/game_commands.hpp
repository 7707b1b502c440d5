#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command/run_report.hpp"
#include "replay/autoplay.hpp"
#include "replay/run.hpp"
#include "replay/verify.hpp"

namespace CLI {
class App;
}

namespace carom::cli {

struct Command;

struct Autoplayed {
    io::Node report;
    std::string replay;                 ///< Empty unless it was asked for.
    std::vector<io::Problem> left_out;  ///< As in `replay::Start`.
};

/// The half of a game's entry that needs no window, and so is in every build.
struct GameCommands {
    std::string_view name;
    std::span<const std::string_view> difficulties;  ///< What --difficulty may name.
    io::Result<Autoplayed> (*autoplay)(const Launch&, double max_seconds, bool record) = nullptr;
    /// Null for a game that records no runs.
    io::Result<io::Node> (*verify)(const io::Source& replay) = nullptr;
    /// Adds a subcommand of the game's own, if it has one.
    Command (*add_command)(CLI::App&) = nullptr;
    bool takes_two = false;  ///< Whether `autoplay` may be given two players.
};

/// The launch must name a pilot.
template <Game G>
io::Result<Autoplayed> autoplay_launch(const Launch& launch, double max_seconds, bool record) {
    using Traits = replay::GameTraits<G>;
    return Traits::start_of(launch).map([&](const replay::Start<G>& start) -> Autoplayed {
        typename Traits::Pilot pilot(*launch.pilot, start.setup.seed);
        if (!record) {
            G game(start.setup);
            const std::int64_t ticks = replay::autoplay(game, pilot, max_seconds);
            return {run_report(game, ticks), "", start.left_out};
        }
        replay::Run<G> run(start.setup,
                           {.course = Traits::course_of(start.setup), .pack = start.pack, .practice = true});
        const std::int64_t ticks =
            replay::autoplay(run.game(), pilot, max_seconds,
                             [&](const auto& input, auto& events) { run.step(input, events); });
        io::Node report = run_report(run.game(), ticks);
        // What follows the outcome, such as a ball's fall, belongs in the replay too.
        typename G::Events events;
        for (int tick = 0; run.game().outcome() != Outcome::playing && tick < G::ticks_per_second; ++tick)
            run.step({}, events);
        return {std::move(report), run.replay_bytes(), start.left_out};
    });
}

template <Game G>
io::Result<io::Node> verify_replay(const io::Source& file) {
    return replay::verify<G>(file).map(
        [](const replay::Verified<G>& end) { return run_report(end.game, end.ticks); });
}

/// `carom autoplay` and `carom replay verify` for any game that has `GameTraits`.
template <Game G>
GameCommands commands_of() {
    return {.name = replay::GameTraits<G>::name, .autoplay = autoplay_launch<G>, .verify = verify_replay<G>};
}

/// Likewise for a game that also has a `Pair`.
template <Game G, Game ForTwo>
GameCommands commands_of() {
    return {.name = replay::GameTraits<G>::name,
            .autoplay =
                [](const Launch& launch, double max_seconds, bool record) {
                    return (launch.players == 2 ? autoplay_launch<ForTwo>
                                                : autoplay_launch<G>)(launch, max_seconds, record);
                },
            .verify =
                [](const io::Source& file) {
                    const auto info = io::read_run_info(file);
                    return (info && seating_in(info->course.difficulty) ? verify_replay<ForTwo>
                                                                        : verify_replay<G>)(file);
                },
            .takes_two = true};
}

}  // namespace carom::cli
