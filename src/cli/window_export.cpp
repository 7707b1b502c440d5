#include "cli/window_export.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "cli/window_commands.hpp"
#include "io/field.hpp"
#include "platform/clip.hpp"

#include <unistd.h>

namespace carom::cli {
namespace {

std::string check_clip_name(const std::string& path) {
    const std::string ending = std::filesystem::path(path).extension().string();
    return io::same_word(ending, ".gif") || io::same_word(ending, ".mp4") ? "" : "must end in .gif or .mp4";
}

void show_clip_progress(double share) {
    if (::isatty(STDERR_FILENO) != 0)
        fmt::print(stderr, "\rexporting: {:3.0f}%{}", share * 100, share < 1.0 ? "" : "\n");
}

}  // namespace

Command add_export(CLI::App& replay) {
    const auto file = std::make_shared<std::string>();
    const auto clip = std::make_shared<platform::Clip>();
    CLI::App* parser =
        replay.add_subcommand("export", "Render a replay to a silent clip, through ffmpeg; needs no display");
    parser->add_option("FILE", *file, "The replay")->required();
    parser->add_option("OUT", clip->path, "The .gif or .mp4 file to write")
        ->required()
        ->check(check_clip_name);
    add_picture_options(*parser, clip->width, clip->height, clip->language);
    parser->add_option("--from", clip->from_seconds, "Start this far into the run (0)")
        ->type_name("S")
        ->check(number_between(0, 1e9));
    parser->add_option("--seconds", clip->most_seconds, "Stop after this long")
        ->type_name("S")
        ->check(number_between(0, 1e9));
    return {parser, [file, clip] {
                const auto done =
                    check_distinct(*file, clip->path)
                        .and_then([&] { return io::read_file(*file); })
                        .and_then([&](const io::Source& source) {
                            return platform::export_clip(source, *clip, show_clip_progress, report);
                        });
                return done ? exit_success : report(done.error());
            }};
}

}  // namespace carom::cli
