// bench_music NAME OUT.wav [combo danger boss]
// Renders a built-in piece once round and five seconds more, so that the file holds the loop's seam. Prints
// its peak, its loudness and the share of a core that it took.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "sound/loudness.hpp"
#include "sound/mixer.hpp"
#include "ui/music.hpp"

namespace {

using namespace carom;

constexpr int rate = 48000;

/// Stereo, 16 bits.
bool write_wav(const char* path, const std::vector<float>& samples) {
    std::string bytes = "RIFF";
    const auto put = [&](std::uint64_t value, int size) {
        for (int i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
    };
    put(36 + 2 * samples.size(), 4);
    bytes += "WAVEfmt ";
    put(16, 4);        // The size of this chunk.
    put(1, 2);         // PCM.
    put(2, 2);         // Channels.
    put(rate, 4);      // Frames a second.
    put(4 * rate, 4);  // Bytes a second.
    put(4, 2);         // Bytes a frame.
    put(16, 2);        // Bits a sample.
    bytes += "data";
    put(2 * samples.size(), 4);
    for (const float sample : samples) put(static_cast<std::uint64_t>(std::lround(sample * 32767)), 2);
    std::ofstream file(path, std::ios::binary);
    return static_cast<bool>(file << bytes << std::flush);
}

}  // namespace

int main(int count, char** arguments) {
    const sound::Score* score = count == 3 || count == 6 ? ui::music_named(arguments[1]) : nullptr;
    if (score == nullptr) {
        fmt::print(stderr,
                   "usage: bench_music NAME OUT.wav [combo danger boss], with a NAME from data/music\n");
        return 2;
    }
    const auto number = [&](int i) { return i < count ? std::strtof(arguments[i], nullptr) : 0.0f; };
    sound::Mixer mixer(rate);
    mixer.set_score(score);
    mixer.set_mood({number(3), number(4), number(5)});

    constexpr std::size_t callback = 1024;
    const double seconds = score->seconds() + 5;
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * rate));
    const std::clock_t start = std::clock();
    for (std::size_t i = 0; i < samples.size(); i += callback)
        mixer.mix({samples.data() + i, std::min(callback, samples.size() - i)});
    const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

    fmt::print("{}: {:.1f} s, {} notes, peak {:.1f} dBFS, {:.1f} LUFS, {:.2f}% of a core\n", arguments[1],
               score->seconds(), score->notes.size(), 20 * std::log10(sound::peak_of(samples)),
               sound::loudness_of(samples, rate), 100 * spent / seconds);
    if (write_wav(arguments[2], samples)) return 0;
    fmt::print(stderr, "{} cannot be written\n", arguments[2]);
    return 1;
}
