#include "cli/launch_options.hpp"

#include <charconv>

#include "cli/games.hpp"

namespace carom::cli {

void add_launch_options(CLI::App& parser, Launch& launch) {
    const std::vector<std::string> pilots(pilot_names.begin(), pilot_names.end());
    std::vector<std::string> difficulties;
    for (const GameCommands& game : all_games()) {
        for (const std::string_view name : game.difficulties) {
            if (std::ranges::count(difficulties, name) == 0) difficulties.emplace_back(name);
        }
    }
    const auto set_pilot = [&launch, pilots](const std::string& name) {
        launch.pilot = static_cast<PilotKind>(std::ranges::find(pilots, name) - pilots.begin());
    };
    const auto set_seed = [&launch](const std::string& text) {
        const char* end = text.data() + text.size();
        const auto read = std::from_chars(text.data(), end, launch.seed.emplace());
        if (read.ec != std::errc{} || read.ptr != end)
            throw CLI::ValidationError("--seed", "must be a whole number from 0 to 2^64 - 1");
    };
    parser.add_option("--pack", launch.pack, "A built-in pack's name, or a file")->type_name("P");
    parser.add_option("--level", launch.level, "Play this level alone, counting from 1")
        ->type_name("N")
        ->check(number_between(1, 1e9));
    parser.add_option_function<std::string>("--seed", set_seed, "Fixes everything that is random")
        ->type_name("N");
    parser.add_option_function<std::string>("--pilot", set_pilot, "The autopilot that plays")
        ->type_name("NAME")
        ->transform(CLI::IsMember(pilots, CLI::ignore_case));
    parser.add_option("--difficulty", launch.difficulty, "In a game that has difficulties")
        ->type_name("NAME")
        ->transform(CLI::IsMember(difficulties, CLI::ignore_case));

    const std::vector<std::string> modes(mode_names.begin(), mode_names.end());
    const auto set_mode = [&launch, modes](const std::string& name) {
        // Options are answered in the order in which they were added.
        if (launch.players != 2) throw CLI::ValidationError("--mode", "needs --players 2");
        launch.seating.mode = static_cast<Mode>(std::ranges::find(modes, name) - modes.begin());
    };
    parser.add_option("--players", launch.players, "1, or 2 on one device; an autopilot then plays both")
        ->type_name("N")
        ->check(number_between(1, 2));
    parser.add_option_function<std::string>("--mode", set_mode, "For two players (coop)")
        ->type_name("NAME")
        ->transform(CLI::IsMember(modes, CLI::ignore_case));
}

}  // namespace carom::cli
