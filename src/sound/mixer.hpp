#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sound/mood.hpp"
#include "sound/score.hpp"
#include "sound/sequencer.hpp"
#include "sound/tone.hpp"

namespace carom::sound {

/// Synthesises tones and music into interleaved stereo samples between -1 and 1.
class Mixer {
public:
    /// A tone past this many at once is dropped: cutting one short would click. Music has other voices.
    static constexpr std::size_t max_voices = 48;

    explicit Mixer(int sample_rate);

    void play(const Tone& tone);
    /// Of the tones, from 0 to 1. The change is spread over a few milliseconds.
    void set_volume(float volume) { wanted_volume_ = volume * volume; }
    /// Fades out the piece that is playing, and starts this one from its top. The score outlives the mixer.
    /// Null is no music, and the same score again changes nothing.
    void set_score(const Score* score) { music_.set_score(score); }
    /// A layer comes within half a second, and goes within four.
    void set_mood(const Mood& mood) { music_.set_mood(mood); }
    /// From 0 to 1, reached within 25 ms. At 0 the music costs nothing and holds its place.
    void set_music_volume(float volume) { music_.set_gain(volume * volume); }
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

    void mix_tones(std::span<float> samples);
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
    Sequencer music_;
};

}  // namespace carom::sound
