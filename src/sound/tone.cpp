#include "sound/tone.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "sound/key.hpp"

namespace carom::sound {

float scale_pitch(float root_hertz, int step) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int note = std::max(step, 0);
    const int above_root = note / 5 * 12 + semitones.at(note % 5);
    return root_hertz * std::exp2(static_cast<float>(above_root) / 12.0f);
}

Tone in_key(Tone tone) {
    const bool is_noise = tone.wave == Wave::noise || tone.wave == Wave::hiss || tone.wave == Wave::crackle;
    if (is_noise || tone.glide != 1) return tone;
    const float pitch = 69 + 12 * std::log2(tone.hertz / 440);
    float nearest = std::round(pitch);
    // Both neighbours of a note outside the scale are in it.
    if (!shared_key.has(static_cast<int>(nearest))) nearest += pitch < nearest ? -1 : 1;
    tone.hertz = hertz_of(nearest);
    return tone;
}

}  // namespace carom::sound
