#include <cstdio>
#include <exception>

#include "cli/autoplay.hpp"
#include "cli/games.hpp"
#include "cli/replay.hpp"
#include "cli/window_commands.hpp"

namespace carom::cli {
namespace {

int run_command_line(int count, char** words) {
    CLI::App app("Carom, a ball-physics arcade. With no subcommand it opens the menu.", "carom");
    app.set_version_flag("--version", "carom " CAROM_VERSION);
    app.require_subcommand(0, 1);
    // The first that was parsed runs, so the one without a name comes last.
    std::vector<Command> commands;
#ifdef CAROM_HAS_WINDOW
    commands.push_back(add_play(app));
#endif
    commands.push_back(add_autoplay(app));
    for (const GameCommands& game : all_games()) {
        if (game.add_command != nullptr) commands.push_back(game.add_command(app));
    }
    commands.push_back(add_replay(app));
#ifdef CAROM_HAS_WINDOW
    commands.push_back(add_screenshot(app));
    commands.push_back(add_open(app));
#else
    app.description("The commands of Carom, a ball-physics arcade, that need no window.");
    app.require_subcommand(1);
#endif
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_wrong_usage;
    }
    return std::ranges::find_if(commands, [](const Command& command) { return command.parser->parsed(); })
        ->run();
}

}  // namespace
}  // namespace carom::cli

int main(int count, char** words) {
    try {
        const int code = carom::cli::run_command_line(count, words);
        // A flush that failed earlier has dropped its text, and left only the stream's error flag.
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return code;
        std::fputs("carom: cannot write the result to standard output\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "carom: %s\n", error.what());
    }
    return carom::cli::exit_bad_input;
}
