#include "platform/clip.hpp"

#include <cmath>
#include <filesystem>
#include <optional>
#include <random>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

extern char** environ;

#include "app/matches.hpp"
#include "io/field.hpp"
#include "platform/window.hpp"

namespace carom::platform {
namespace {

struct ClipHost final : ui::Host {
    io::MemoryStorage files;
    io::Storage& storage() override { return files; }
};

/// With one palette a GIF stores only what changes, but ffmpeg must hold every frame to find it.
const char* gif_filter(const Clip& clip, std::int64_t frames) {
    constexpr std::int64_t most_pixels_held = std::int64_t{128} << 20U;
    return frames * clip.width * clip.height <= most_pixels_held
               ? "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
               : "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none";
}

std::vector<std::string> ffmpeg_words(const Clip& clip, bool gif, int rate, std::int64_t frames,
                                      const std::string& target) {
    // H.264 wants even sides.
    const char* filter = gif ? gif_filter(clip, frames) : "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p";
    return {"ffmpeg",
            "-v",
            "error",
            "-y",
            "-f",
            "rawvideo",
            "-pix_fmt",
            "rgb24",
            "-s",
            fmt::format("{}x{}", clip.width, clip.height),
            "-r",
            std::to_string(rate),
            "-i",
            "pipe:0",
            "-vf",
            filter,
            "-f",
            gif ? "gif" : "mp4",
            "file:" + target};
}

/// Runs a program without a shell, and feeds it what `next` gives until that is empty. Returns why it failed.
std::optional<Message> feed_program(std::vector<std::string> words,
                                    const std::function<std::vector<std::uint8_t>()>& next) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) return message("clip.no_pipe");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&files, ends[1]);
    pid_t child = 0;
    const bool started = posix_spawnp(&child, pointers[0], &files, nullptr, pointers.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    ::close(ends[0]);

    std::signal(SIGPIPE, SIG_IGN);  // If ffmpeg gives up, its exit code says so.
    std::FILE* pipe = ::fdopen(ends[1], "wb");
    for (bool flowing = started; flowing;) {
        const std::vector<std::uint8_t> bytes = next();
        flowing = !bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), pipe) == bytes.size();
    }
    std::fclose(pipe);
    if (!started) return message("clip.no_ffmpeg");
    int status = 1;
    ::waitpid(child, &status, 0);
    return status == 0 ? std::nullopt : std::optional(message("clip.not_written"));
}

}  // namespace

io::Result<void> export_clip(const io::Source& replay, const Clip& clip,
                             const std::function<void(double)>& progress,
                             const std::function<void(const io::Problem&)>& warn) {
    ClipHost host;
    ui::Context context(host);
    context.tr = ui::Catalogue(clip.language);
    const auto opened = ui::open_match(context, ui::game_entries(), replay, ui::Opened::to_watch);
    if (!opened) return tl::unexpected(opened.error());
    ui::Match& match = **opened;
    if (!match.run().whole()) warn({replay.name, 0, message("clip.cut_off")});

    const bool gif = io::same_word(std::filesystem::path(clip.path).extension().string(), ".gif");
    const int rate =
        gif ? 20 : 60;  // Each divides the tick rate, and a GIF counts in hundredths of a second.
    const int ticks_a_frame = match.ticks_per_second() / rate;
    match.seek(context, std::llround(clip.from_seconds * match.ticks_per_second()));
    const double seconds_left =
        static_cast<double>(match.run().length() - match.run().position()) / match.ticks_per_second();
    double frames_slowed = 0.0;
    const auto frames = [&] {
        const double wanted = std::min((seconds_left + 1.0) * rate + frames_slowed, clip.most_seconds * rate);
        return std::max<std::int64_t>(1, std::llround(wanted));
    };

    Window window({.width = clip.width, .height = clip.height, .offscreen = true});
    context.viewport = ui::Viewport(window.display());
    context.seconds = 1.0f / static_cast<float>(rate);
    // A score that is counted up has arrived by the first frame.
    match.draw(context, {.seconds = 5.0f});
    std::int64_t frame = 0;
    float ticks_ahead = 0.0f;  // Of the picture, by less than one, once slow motion has come between two.
    const std::string draft = fmt::format("{}.{:08x}.part", clip.path, std::random_device{}());
    std::optional<Message> failure =
        feed_program(ffmpeg_words(clip, gif, rate, frames(), draft), [&]() -> std::vector<std::uint8_t> {
            if (frame++ == frames()) return {};
            context.glyphs.recycle();
            context.list.reset(window.display().pixels, ui::theme::night);
            draw::Layer units(context.list);
            units.use(context.viewport.space);
            frames_slowed += 1.0 - match.pace();
            ticks_ahead -= static_cast<float>(ticks_a_frame) * match.pace();
            const float ticks = std::ceil(-ticks_ahead);
            ticks_ahead += ticks;
            match.advance(context, static_cast<int>(ticks));
            match.draw(context, {.blend = 1.0f - ticks_ahead, .seconds = context.seconds});
            window.render(context.list);
            progress(static_cast<double>(frame) / static_cast<double>(frames()));
            return draw::Renderer::read_pixels(clip.width, clip.height);
        });

    std::error_code error;
    if (const auto old = std::filesystem::status(clip.path, error); is_regular_file(old))
        std::filesystem::permissions(draft, old.permissions(), error);
    error.clear();
    if (!failure) std::filesystem::rename(draft, clip.path, error);
    if (error) failure = io::system_problem(clip.path, error.value()).cause;
    if (!failure) return {};
    std::filesystem::remove(draft, error);
    return tl::unexpected(io::Problem{clip.path, 0, *failure});
}

}  // namespace carom::platform
