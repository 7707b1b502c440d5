#include "command/command.hpp"

#include <filesystem>

#include <fmt/format.h>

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
    return tl::unexpected(io::Problem{output, 0, message("command.same_file")});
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

}  // namespace carom::cli
