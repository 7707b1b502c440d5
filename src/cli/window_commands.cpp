#include "cli/window_commands.hpp"

#include <charconv>
#include <filesystem>

#include "cli/games.hpp"
#include "cli/launch_options.hpp"
#include "io/field.hpp"
#include "platform/desktop.hpp"

namespace carom::cli {
namespace {

/// Tries the opening with no window first, so that a bad file is reported without one flashing up.
int run_window(const platform::Opening& opening) {
    const auto done = platform::try_opening(opening).and_then([&] { return platform::run_desktop(opening); });
    return done ? exit_success : report(done.error());
}

/// A name with no ending, such as /dev/stdout, gets PNG.
io::Result<platform::PictureFormat> picture_format(const std::string& path) {
    const std::string ending = std::filesystem::path(path).extension().string();
    if (ending.empty() || io::same_word(ending, ".png")) return platform::PictureFormat::png;
    if (io::same_word(ending, ".jpg") || io::same_word(ending, ".jpeg")) return platform::PictureFormat::jpeg;
    return tl::unexpected(io::Problem{path, 0, message("command.picture_ending")});
}

void parse_size(const std::string& text, int& width, int& height) {
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, width = 0).ptr;
    const bool whole = cross != end && (*cross == 'x' || *cross == 'X') &&
                       std::from_chars(cross + 1, end, height = 0).ptr == end;
    if (!whole || std::min(width, height) < 16 || std::max(width, height) > 8192) {
        throw CLI::ValidationError("--size", "must be like 1280x720, each from 16 to 8192");
    }
}

}  // namespace

void add_picture_options(CLI::App& parser, int& width, int& height, Language& language) {
    const auto set_size = [&](const std::string& text) { parse_size(text, width, height); };
    parser
        .add_option_function<std::string>("--size", set_size, fmt::format("In pixels ({}x{})", width, height))
        ->type_name("WxH");
    parser.add_option("--lang", language, "The language (en)")
        ->transform(CLI::IsMember(io::languages(), CLI::ignore_case));
}

Command add_open(CLI::App& app) {
    const auto path = std::make_shared<std::string>();
    app.add_option("FILE", *path, "A pack, level, scene, replay or backup to open in place of the menu");
    return {&app, [path] {
                if (path->empty()) return run_window([](ui::App&) { return io::Result<void>(); });
                const io::Result<io::Source> file = io::read_file(*path);
                if (!file) return report(file.error());
                return run_window([&](ui::App& opened) { return opened.open_file(*file); });
            }};
}

Command add_play(CLI::App& app) {
    const auto launch = std::make_shared<Launch>();
    std::vector<std::string> games;
    for (const GameCommands& game : all_games()) games.emplace_back(game.name);
    CLI::App* parser = app.add_subcommand("play", "Go straight into a game");
    parser->add_option("GAME", launch->game, "The game")
        ->required()
        ->transform(CLI::IsMember(games, CLI::ignore_case));
    add_launch_options(*parser, *launch);
    return {parser, [launch] { return run_window([&](ui::App& opened) { return opened.start(*launch); }); }};
}

Command add_screenshot(CLI::App& app) {
    struct Options {
        std::string screen;
        std::string path;

        platform::Shot shot{.seconds = 3};
        Launch launch{.seed = 1, .pilot = PilotKind::expert};
    };
    const auto options = std::make_shared<Options>();
    std::vector<std::string> names = ui::App::screen_names();
    names.emplace_back("pause");

    CLI::App* parser = app.add_subcommand("screenshot", "Draw a screen to a picture; needs no display");
    parser->add_option("SCREEN", options->screen, "The screen")
        ->required()
        ->transform(CLI::IsMember(names, CLI::ignore_case));
    parser->add_option("OUT", options->path, "The .png or .jpg file to write")->required();
    add_picture_options(*parser, options->shot.width, options->shot.height, options->shot.language);
    parser->add_option("--seconds", options->shot.seconds, "How long an autopilot plays first (3)")
        ->type_name("S")
        ->check(number_between(0, 3600));
    add_launch_options(*parser, options->launch);
    return {parser, [options] {
                options->shot.paused = options->screen == "pause";
                const auto opening = [&](ui::App& opened) {
                    return opened.show(options->shot.paused ? all_games().front().name : options->screen,
                                       options->launch);
                };
                const auto done = check_distinct(options->launch.pack, options->path)
                                      .and_then([&] { return picture_format(options->path); })
                                      .and_then([&](platform::PictureFormat format) {
                                          return platform::take_screenshot(opening, options->shot, format);
                                      })
                                      .and_then([&](const std::string& picture) {
                                          return io::write_file(options->path, picture);
                                      });
                return done ? exit_success : report(done.error());
            }};
}

}  // namespace carom::cli
