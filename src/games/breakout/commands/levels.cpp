#include "games/breakout/commands/levels.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>

#include <fmt/format.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "io/node.hpp"

namespace carom::cli {
namespace {

using breakout::LevelProblem;
using breakout::Severity;

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
};

struct ConvertOptions {
    std::string in;
    std::string out;
    std::string to;
};

/// What `check` finds in one file. The counts are of the levels that can be played.
struct PackReport {
    std::string file;
    int levels = 0;
    int bricks = 0;
    int must_clear = 0;
    std::vector<LevelProblem> problems;

    std::ptrdiff_t count(Severity severity) const {
        return std::ranges::count(problems, severity, &LevelProblem::severity);
    }
};

io::Result<breakout::LoadedPack> load_for_check(const std::string& name) {
    // Community sets have names like those of the built-in packs, and here a file is what is meant.
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(name, ignored);
    return (is_file ? io::read_file(name) : io::built_in_or_file("breakout/", name))
        .and_then(breakout::load_levels);
}

PackReport report_on_pack(const std::string& file) {
    const auto loaded = load_for_check(file);
    if (!loaded) return {.file = file, .problems = {{0, Severity::error, loaded.error()}}};
    PackReport found{.file = file, .problems = breakout::design_warnings(*loaded, file)};
    for (const breakout::Level& level : loaded->pack.levels) {
        ++found.levels;
        found.bricks += static_cast<int>(level.bricks.size());
        found.must_clear += level.must_clear_count();
    }
    found.problems.insert(found.problems.end(), loaded->problems.begin(), loaded->problems.end());
    std::ranges::stable_sort(found.problems, {}, [](const LevelProblem& each) { return each.problem.line; });
    return found;
}

std::string_view severity_word(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

void print_level_problem(const LevelProblem& each) {
    io::Problem problem = each.problem;
    problem.cause = verbatim(fmt::format("{}: {}", severity_word(each.severity), problem.reason()));
    report(problem);
}

void print_pack_as_json(const PackReport& found) {
    using io::Node;
    Node problems = Node::of_list();
    for (const LevelProblem& each : found.problems) {
        problems.children.push_back(Node()
                                        .set("level", Node::of_number(each.level))
                                        .set("severity", Node::of_text(severity_word(each.severity)))
                                        .set("message", Node::of_text(each.problem.message()))
                                        .set("line", Node::of_number(each.problem.line)));
        // Whoever reads only the exit code and stderr still learns why the check failed.
        if (each.severity == Severity::error) print_level_problem(each);
    }
    fmt::print("{}\n", io::write_json(Node()
                                          .set("file", Node::of_text(found.file))
                                          .set("levels", Node::of_number(found.levels))
                                          .set("bricks", Node::of_number(found.bricks))
                                          .set("must_clear", Node::of_number(found.must_clear))
                                          .set("problems", std::move(problems))));
}

void print_pack_as_text(const PackReport& found) {
    const auto counted = [](std::ptrdiff_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    std::ranges::for_each(found.problems, print_level_problem);
    fmt::print("{}: {}, {}, {} to clear, {}, {}\n", found.file, counted(found.levels, "level"),
               counted(found.bricks, "brick"), found.must_clear,
               counted(found.count(Severity::error), "error"),
               counted(found.count(Severity::warning), "warning"));
}

int run_levels_check(const CheckOptions& options) {
    int code = exit_success;
    for (const std::string& file : options.files) {
        const PackReport found = report_on_pack(file);
        (options.json ? print_pack_as_json : print_pack_as_text)(found);
        std::fflush(stdout);
        if (found.count(Severity::error) > 0) code = exit_bad_input;
    }
    return code;
}

int run_levels_convert(const ConvertOptions& options) {
    const auto loaded =
        check_distinct(options.in, options.out).and_then([&] { return load_for_check(options.in); });
    if (!loaded) return report(loaded.error());
    std::ranges::for_each(loaded->problems, print_level_problem);
    if (loaded->first_error() != nullptr)
        return report({options.out, 0, message("command.would_lack_levels")});

    const breakout::LbreakoutText converted =
        options.to == "lbreakout" ? breakout::write_lbreakout_set(loaded->pack)
                                  : breakout::LbreakoutText{breakout::write_pack(loaded->pack)};
    if (const auto written = io::write_file(options.out, converted.text); !written)
        return report(written.error());
    for (const Message& loss : converted.losses)
        print_level_problem({0, Severity::warning, {options.out, 0, loss}});
    return exit_success;
}

}  // namespace

Command add_levels(CLI::App& app) {
    CLI::App* parser = app.add_subcommand("levels", "Check or convert Breakout packs")->require_subcommand(1);

    const auto checking = std::make_shared<CheckOptions>();
    CLI::App* check = parser->add_subcommand("check", "Load packs of either format and report on them");
    check->add_option("FILE", checking->files, "A pack's file, or a built-in pack's name")->required();
    check->add_flag("--json", checking->json, "Report as one line of JSON a file");

    const auto converting = std::make_shared<ConvertOptions>();
    CLI::App* convert =
        parser->add_subcommand("convert", "Convert a pack, naming whatever the target cannot hold");
    convert->add_option("IN", converting->in, "A pack's file, or a built-in pack's name")->required();
    convert->add_option("OUT", converting->out, "The file to write")->required();
    convert->add_option("--to", converting->to, "The format to write")
        ->required()
        ->transform(CLI::IsMember({"carom", "lbreakout"}, CLI::ignore_case));

    return {parser,
            [=] { return check->parsed() ? run_levels_check(*checking) : run_levels_convert(*converting); }};
}

}  // namespace carom::cli
