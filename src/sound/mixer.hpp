#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sound/tone.hpp"

namespace carom::sound {

/// Synthesises tones into interleaved stereo samples between -1 and 1.
class Mixer {
public:
    /// A tone past this many at once is dropped: cutting one short would click.
    static constexpr std::size_t max_voices = 48;

    explicit Mixer(int sample_rate);

    void play(const Tone& tone);
    /// From 0 to 1. The change is spread over a few milliseconds.
    void set_volume(float volume) { wanted_volume_ = volume * volume; }
    /// Overwrites `samples` with the next stretch of sound. It allocates nothing.
    void mix(std::span<float> samples);

private:
    struct Voice {
        Tone tone;
        int age = 0;  ///< In samples; negative during the delay.
        int length = 0;
        float phase = 0.0f;       ///< In turns.
        float phase_step = 0.0f;  ///< Turns a sample.
        float glide_step = 1.0f;
        float left = 0.0f;
        float right = 0.0f;
        float filtered = 0.0f;
        float band = 0.0f;
    };

    float next_sample(Voice& voice);
    float oscillate(Voice& voice, float remaining);
    /// From -1 to 1.
    float white_noise();
    static float band_pass(Voice& voice, float sample, float damping);

    float sample_rate_;
    float volume_ = 1.0f;
    float wanted_volume_ = 1.0f;
    std::uint32_t noise_ = 1;
    std::vector<Voice> voices_;
};

}  // namespace carom::sound
