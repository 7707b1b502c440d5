#include "cli/autoplay.hpp"

#include "cli/run_report.hpp"
#include "games/balance/format/launch.hpp"
#include "games/balance/rules/pilot.hpp"
#include "games/breakout/format/course.hpp"
#include "games/breakout/format/launch.hpp"
#include "games/breakout/rules/pilot.hpp"
#include "replay/autoplay.hpp"
#include "replay/run.hpp"

namespace carom::cli {
namespace {

struct AutoplayOptions {
    Launch launch{.seed = 1, .pilot = PilotKind::expert};
    double max_seconds = 3600;
    std::optional<std::string> record;
    bool json = false;
};

template <Game G, PilotOf<G> Pilot>
int autoplay_recorded(const typename replay::Run<G>::Setup& setup, Pilot& pilot, const io::RunInfo& info,
                      const AutoplayOptions& options) {
    replay::Run<G> run(setup, info);
    const std::int64_t ticks =
        replay::autoplay(run.game(), pilot, options.max_seconds,
                         [&](const auto& input, auto& events) { run.step(input, events); });
    const G reported = run.game();
    // What follows the outcome, such as a ball's fall, belongs in the replay too.
    typename G::Events events;
    for (int tick = 0; reported.outcome() != Outcome::playing && tick < G::ticks_per_second; ++tick)
        run.step({}, events);

    const io::Source replay{*options.record, run.replay_bytes()};
    const auto written = io::check_size(replay, io::max_file_bytes).and_then([&] {
        return io::write_file(replay.name, replay.bytes);
    });
    if (!written) return report(written.error());
    print_run(reported, ticks, options.json);
    return exit_success;
}

template <Game G, PilotOf<G> Pilot>
int autoplay_course(const typename replay::Run<G>::Setup& setup, const io::Course& course,
                    const std::string& pack, const AutoplayOptions& options) {
    Pilot pilot(*options.launch.pilot, setup.seed);
    if (options.record)
        return autoplay_recorded<G>(setup, pilot, {.course = course, .pack = pack, .practice = true},
                                    options);
    G game(setup);
    const std::int64_t ticks = replay::autoplay(game, pilot, options.max_seconds);
    print_run(game, ticks, options.json);
    return exit_success;
}

int autoplay_breakout(const AutoplayOptions& options) {
    const auto named = breakout::load_named_pack(options.launch);
    if (!named) return report(named.error());
    const auto setup = breakout::setup_of(*named, options.launch);
    if (!setup) return report(setup.error());
    if (named->file && !setup->single_level) {
        for (const breakout::LevelProblem& each : named->file->problems) {
            if (each.severity == breakout::Severity::error) report(each.problem);
        }
    }
    return autoplay_course<breakout::Game, breakout::Pilot>(*setup, breakout::course_of(*setup), named->name,
                                                            options);
}

int autoplay_balance(const AutoplayOptions& options) {
    const auto named = balance::load_named_pack(options.launch);
    if (!named) return report(named.error());
    const auto setup = balance::setup_of(*named, options.launch);
    if (!setup) return report(setup.error());
    return autoplay_course<balance::Game, balance::Pilot>(*setup, balance::course_of(*setup), named->name,
                                                          options);
}

int run_autoplay(const AutoplayOptions& options) {
    if (const auto distinct = check_distinct(options.launch.pack, options.record.value_or("")); !distinct)
        return report(distinct.error());
    return options.launch.game == "balance" ? autoplay_balance(options) : autoplay_breakout(options);
}

}  // namespace

Command add_autoplay(CLI::App& app) {
    const auto options = std::make_shared<AutoplayOptions>();
    CLI::App* parser =
        app.add_subcommand("autoplay", "Let an autopilot play at full speed, and report how it did");
    parser->add_option("GAME", options->launch.game, "The game")
        ->required()
        ->transform(CLI::IsMember({"breakout", "balance"}, CLI::ignore_case));
    add_launch_options(*parser, options->launch);
    parser->add_option("--max-seconds", options->max_seconds, "Stop after this much game time (3600)")
        ->type_name("S")
        ->check(number_between(0, 1e9));
    parser->add_option("--record", options->record, "Write the run to a replay file")->type_name("FILE");
    parser->add_flag("--json", options->json, "Report as one line of JSON");
    return {parser, [options] { return run_autoplay(*options); }};
}

}  // namespace carom::cli
