#pragma once

/// Renders a mixer's interleaved stereo samples, and measures them.

#include <algorithm>
#include <cmath>
#include <vector>

#include "sound/mixer.hpp"

namespace carom::testing {

using Samples = std::vector<float>;
inline constexpr int audio_rate = 48000;

inline Samples render(sound::Mixer& mixer, double seconds, int rate = audio_rate) {
    Samples samples(2 * static_cast<std::size_t>(seconds * rate));
    mixer.mix(samples);
    return samples;
}

/// The greatest second difference on either side. A jump gives its own size, and a low sine next to nothing.
inline float sharpest_corner(const Samples& samples) {
    const float* at = samples.data();
    float sharpest = 0;
    for (std::size_t i = 4, end = samples.size(); i < end; ++i)
        sharpest = std::max(sharpest, std::abs(at[i] - 2 * at[i - 2] + at[i - 4]));
    return sharpest;
}

/// The MIDI pitch of the left side, from the times at which it rises through zero.
inline double pitch_of(const Samples& samples) {
    std::vector<double> rises;
    for (std::size_t frame = 1; 2 * frame < samples.size(); ++frame) {
        const double before = samples[2 * frame - 2];
        const double now = samples[2 * frame];
        if (before < 0 && now > 0) rises.push_back(static_cast<double>(frame) - now / (now - before));
    }
    if (rises.size() < 2) return 0;
    const double hertz = audio_rate * static_cast<double>(rises.size() - 1) / (rises.back() - rises.front());
    return 69 + 12 * std::log2(hertz / 440);
}

}  // namespace carom::testing
