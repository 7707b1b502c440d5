#include "cli/command.hpp"

#include <charconv>
#include <filesystem>

#include <fmt/format.h>

#include "games/breakout/rules/kinds.hpp"

namespace carom::cli {

int report(const io::Problem& problem) {
    fmt::print(stderr, "carom: {}\n", problem.message());
    return exit_bad_input;
}

io::Result<void> check_distinct(const std::string& input, const std::string& output) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(input, ignored) ||
        !std::filesystem::equivalent(input, output, ignored))
        return {};
    return tl::unexpected(
        io::Problem{output, 0, "is the file being read; give another name, so that nothing is lost"});
}

CLI::Validator number_between(double low, double high) {
    const auto check = [=](const std::string& text) {
        char* end = nullptr;
        const double value = std::strtod(text.c_str(), &end);
        const bool good = !text.empty() && *end == '\0' && low <= value && value <= high;
        return good ? std::string() : fmt::format("must be a number from {} to {}, not {}", low, high, text);
    };
    return {check, ""};
}

void add_launch_options(CLI::App& parser, Launch& launch) {
    const std::vector<std::string> pilots(pilot_names.begin(), pilot_names.end());
    const std::vector<std::string> difficulties(breakout::difficulty_names.begin(),
                                                breakout::difficulty_names.end());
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
    parser.add_option("--difficulty", launch.difficulty, "Of Breakout")
        ->type_name("NAME")
        ->transform(CLI::IsMember(difficulties, CLI::ignore_case));
}

}  // namespace carom::cli
