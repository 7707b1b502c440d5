#include "cli/autoplay.hpp"

#include "cli/games.hpp"
#include "cli/launch_options.hpp"

namespace carom::cli {
namespace {

struct AutoplayOptions {
    Launch launch{.seed = 1, .pilot = PilotKind::expert};
    double max_seconds = 3600;
    std::optional<std::string> record;
    bool json = false;
};

int run_autoplay(const AutoplayOptions& options) {
    if (const auto distinct = check_distinct(options.launch.pack, options.record.value_or("")); !distinct)
        return report(distinct.error());
    const GameCommands& game = *std::ranges::find(all_games(), options.launch.game, &GameCommands::name);
    if (options.launch.players == 2 && !game.takes_two)
        return report({options.launch.game, 0, message("launch.one_player")});
    const auto played = game.autoplay(options.launch, options.max_seconds, options.record.has_value());
    if (!played) return report(played.error());
    for (const io::Problem& problem : played->left_out) report(problem);
    if (options.record) {
        const io::Source replay{*options.record, played->replay};
        const auto written = io::check_size(replay, io::max_file_bytes).and_then([&] {
            return io::write_file(replay.name, replay.bytes);
        });
        if (!written) return report(written.error());
    }
    print_run_report(played->report, options.json);
    return exit_success;
}

}  // namespace

Command add_autoplay(CLI::App& app) {
    const auto options = std::make_shared<AutoplayOptions>();
    std::vector<std::string> games;
    for (const GameCommands& game : all_games()) {
        if (game.autoplay != nullptr) games.emplace_back(game.name);
    }
    CLI::App* parser =
        app.add_subcommand("autoplay", "Let an autopilot play at full speed, and report how it did");
    parser->add_option("GAME", options->launch.game, "The game")
        ->required()
        ->transform(CLI::IsMember(games, CLI::ignore_case));
    add_launch_options(*parser, options->launch);
    parser->add_option("--max-seconds", options->max_seconds, "Stop after this much game time (3600)")
        ->type_name("S")
        ->check(number_between(0, 1e9));
    parser->add_option("--record", options->record, "Write the run to a replay file")->type_name("FILE");
    parser->add_flag("--json", options->json, "Report as one line of JSON");
    return {parser, [options] { return run_autoplay(*options); }};
}

}  // namespace carom::cli
