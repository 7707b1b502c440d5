#pragma once

#include <span>

namespace carom::sound {

/// The integrated loudness of interleaved stereo samples in LUFS, after ITU-R BS.1770. It is -70, that
/// standard's threshold of silence, for anything quieter or shorter than 0.4 s.
double loudness_of(std::span<const float> samples, int sample_rate);

/// The greatest magnitude.
float peak_of(std::span<const float> samples);

}  // namespace carom::sound
