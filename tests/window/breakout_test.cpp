#include <algorithm>
#include <cmath>
#include <cstring>

#include <gmock/gmock.h>

#include "games/breakout/format/traits.hpp"
#include "io/scores.hpp"
#include "io/settings.hpp"
#include "replay/run.hpp"
#include "support/desktop.hpp"

namespace carom::testing {
namespace {

using ::testing::HasSubstr;

io::Scores stored_scores(const Desktop& desktop) {
    return io::read_file(desktop.home / "data/carom/scores.toml")
        .and_then(io::read_scores)
        .value_or(io::Scores{});
}

std::vector<float> samples_so_far(const Desktop& desktop) {
    const std::string bytes = contents(desktop.home / "sound");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return samples;
}

/// The greatest amplitude of one pitch in any tenth of a second, at 48 kHz, both channels together.
double loudest_at(const std::vector<float>& samples, double hertz) {
    constexpr std::size_t window = 9600;
    double loudest = 0;
    for (std::size_t start = 0; start + window <= samples.size(); start += window / 2) {
        double in_phase = 0;
        double quadrature = 0;
        for (std::size_t i = 0; i < window; i += 2) {
            const double angle = 2 * M_PI * hertz * static_cast<double>(i) / 96000;
            in_phase += (samples[start + i] + samples[start + i + 1]) * std::cos(angle);
            quadrature += (samples[start + i] + samples[start + i + 1]) * std::sin(angle);
        }
        loudest = std::max(loudest, std::hypot(in_phase, quadrature) * 4 / window);
    }
    return loudest;
}

/// A pause stores the score so far, which is how the test sees it.
bool plays_until_it_scores(const Desktop& desktop, const std::function<void()>& launch) {
    return eventually([&] {
        launch();
        // From the second time on, 1.2 s of this are the countdown.
        desktop.xdotool({"sleep", "1.9", "key", "Escape", "sleep", "0.2", "key", "Escape"});
        return !stored_scores(desktop).empty();
    });
}

TEST(SlowWindow, KeysAndMouseGoFromTheMenuToABrokenBrickThatSounds) {
    constexpr double first_brick_hertz = 392;
    Desktop desktop;
    desktop.home.put("config/carom/settings.toml", io::write_settings({.music_volume = 0}));
    desktop.start();
    desktop.xdotool({"key", "Return", "sleep", "0.5"});
    desktop.click(240, 280);  // The card of the first pack.
    desktop.xdotool({"sleep", "0.5", "keydown", "Left", "sleep", "0.2", "keyup", "Left"});
    EXPECT_LT(loudest_at(samples_so_far(desktop), first_brick_hertz), 0.02);

    ASSERT_TRUE(plays_until_it_scores(desktop, [&] { desktop.click(640, 600); }));
    EXPECT_EQ(desktop.carom->stop(), 0);
    EXPECT_EQ(stored_scores(desktop).at(0).pack, "classic");
    EXPECT_GE(stored_scores(desktop).at(0).score, 120);
    EXPECT_GT(loudest_at(samples_so_far(desktop), first_brick_hertz), 0.08);
}

TEST(SlowWindow, AnAzertyKeyboardWorksByPosition) {
    // Launch is bound to the key that a US keyboard calls Q. On AZERTY that key types an A.
    Desktop desktop;
    desktop.home.put("config/carom/settings.toml",
                     "format = 'carom-settings'\nversion = 1\nkeys.launch = [20]\n");
    desktop.run({"setxkbmap", "fr"});
    desktop.start({"play", "breakout"});
    EXPECT_TRUE(plays_until_it_scores(desktop, [&] { desktop.xdotool({"key", "a"}); }));
}

TEST(SlowWindow, PlaysWithNoAudioDeviceAndSetsADamagedFileAside) {
    Desktop desktop;
    desktop.home.put("data/carom/scores.toml", "[[record");
    desktop.carom.emplace(Words{CAROM_PROGRAM, "play", "breakout"},
                          Words{desktop.display(), "XDG_DATA_HOME=" + desktop.home / "data",
                                "HOME=" + desktop.home / "", "SDL_AUDIODRIVER=none"});
    desktop.xdotool({"search", "--sync", "--onlyvisible", "--name", "^Carom$", "windowfocus", "--sync"});
    EXPECT_TRUE(plays_until_it_scores(desktop, [&] { desktop.xdotool({"key", "space"}); }));
    EXPECT_EQ(contents(desktop.home / "data/carom/scores.toml.damaged-1"), "[[record");
}

TEST(SlowWindow, NoOpenGlGetsAMessage) {
    const Desktop desktop;
    const Finished run =
        run_carom({}, {desktop.display(), "HOME=" + desktop.home / "", "LIBGL_DRIVERS_PATH=/nonexistent",
                       "MESA_GLES_VERSION_OVERRIDE=2.0", "__EGL_VENDOR_LIBRARY_DIRS=/nonexistent",
                       "SDL_VIDEO_X11_FORCE_EGL=1"});
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, HasSubstr("carom: OpenGL ES 3.0 is not available"));
}

TEST(SlowWindow, NoDisplayGetsAMessage) {
    const Finished run = run_carom({"play", "breakout"});
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, HasSubstr("carom: there is no display"));
}

TEST(SlowWindow, TheTitlesMusicPlaysWithoutAPress) {
    Desktop desktop;
    desktop.start();
    EXPECT_TRUE(eventually([&] {
        return std::ranges::any_of(samples_so_far(desktop), [](float sample) { return sample > 0.02f; });
    }));
}

TEST(SlowWindow, KeysAndTheMouseAtOnceDriveOnePaddleEach) {
    Desktop desktop;
    desktop.start({"play", "breakout", "--players", "2"});
    const auto paddles = [&] {
        std::array<float, 2> places{};
        std::error_code none_yet;
        for (const auto& file :
             std::filesystem::directory_iterator(desktop.home / "data/carom/saves", none_yet)) {
            const auto run = io::read_file(file.path()).and_then(replay::Run<breakout::PairGame>::resume);
            for (int seat = 0; run && seat < 2; ++seat)
                places.at(seat) = run->game().state().boards[0].view().paddle_of(seat).position.x;
        }
        return places;
    };
    // A pause stores the run, which is how the test sees it.
    EXPECT_TRUE(eventually([&] {
        desktop.xdotool({"keydown", "a",   "mousemove", "900",    "500",   "sleep", "0.2",   "mousemove",
                         "1250",    "500", "sleep",     "1.6",    "key",   "w",     "sleep", "0.2",
                         "keyup",   "a",   "key",       "Escape", "sleep", "0.3",   "key",   "Escape"});
        return paddles()[0] < 60 && paddles()[1] > 740;
    }));
}

}  // namespace
}  // namespace carom::testing
