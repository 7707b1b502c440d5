#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::sound {
namespace {

constexpr float full_turn = 2.0f * std::numbers::pi_v<float>;
/// Short enough to sound like a strike, long enough not to click.
constexpr float attack_seconds = 0.004f;

/// Leaves all but the loudest samples as they are, and bends those so that they stay within 1.
float limited(float sample) {
    constexpr float knee = 0.8f;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

Mixer::Mixer(int sample_rate) : sample_rate_(static_cast<float>(sample_rate)), music_(sample_rate) {
    voices_.reserve(max_voices);
}

void Mixer::play(const Tone& tone) {
    if (voices_.size() == max_voices) return;
    const float samples = std::max(tone.seconds, 2.0f * attack_seconds) * sample_rate_;
    // Panning along a quarter circle keeps the power constant.
    const float side = (std::clamp(tone.pan, -1.0f, 1.0f) + 1.0f) * full_turn / 8.0f;
    voices_.push_back({.tone = tone,
                       .age = -static_cast<int>(tone.delay * sample_rate_),
                       .length = static_cast<int>(samples),
                       .phase_step = tone.hertz / sample_rate_,
                       .glide_step = std::pow(tone.glide, 1.0f / samples),
                       .left = tone.gain * std::cos(side),
                       .right = tone.gain * std::sin(side)});
}

float Mixer::white_noise() {
    noise_ = noise_ * 1664525U + 1013904223U;
    return static_cast<float>(noise_ >> 8U) * 0x1p-23f - 1.0f;
}

/// A state-variable filter, which is stable while its step is at most 1.
float Mixer::band_pass(Voice& voice, float sample, float damping) {
    const float step = std::min(1.0f, full_turn * voice.phase_step);
    voice.filtered += step * voice.band;
    voice.band += step * (sample - voice.filtered - damping * voice.band);
    return voice.band * std::sqrt(damping / step);  // A narrower band is no quieter.
}

float Mixer::oscillate(Voice& voice, float remaining) {
    const auto harmonic = [&](float number) { return std::sin(full_turn * voice.phase * number); };
    switch (voice.tone.wave) {
        case Wave::sine: return harmonic(1);
        case Wave::bell:
            return 0.75f * harmonic(1) + remaining * (0.2f * harmonic(2) + 0.1f * remaining * harmonic(4));
        case Wave::reed: return 0.8f * (harmonic(1) + harmonic(3) / 3.0f + harmonic(5) / 6.0f);
        case Wave::hiss: return band_pass(voice, white_noise(), 0.6f);
        case Wave::crackle: {
            const float clicks_a_second = 30.0f + 220.0f * remaining;
            const bool clicks = std::abs(white_noise()) * sample_rate_ < clicks_a_second;
            // Each click rings about as loud at any pitch.
            const float size = 2.4f / std::sqrt(full_turn * voice.phase_step);
            return band_pass(voice, clicks ? size * white_noise() : 0.0f, 0.35f);
        }
        case Wave::bar: {
            // The phase wraps at each turn, which only a whole multiple of it survives.
            const float turns = voice.tone.hertz * static_cast<float>(voice.age) / sample_rate_;
            const auto partial = [&](float ratio) {
                const bool is_audible = 2.0f * ratio * voice.tone.hertz < sample_rate_;
                return is_audible ? std::sin(full_turn * turns * ratio) : 0.0f;
            };
            return 0.55f * harmonic(1) +
                   remaining * (0.35f * partial(2.756f) + 0.2f * remaining * partial(5.404f));
        }
        case Wave::noise: break;
    }
    const float white = white_noise();
    const float openness = std::min(1.0f, full_turn * voice.phase_step);
    voice.filtered += (white - voice.filtered) * openness;
    return voice.filtered / std::sqrt(openness);  // A lower cut-off is no quieter.
}

float Mixer::next_sample(Voice& voice) {
    const int age = voice.age++;
    if (age < 0 || age >= voice.length) return 0.0f;
    const float rise_seconds = std::max(attack_seconds, voice.tone.swell);
    const float attack = std::min(1.0f, static_cast<float>(age) / (rise_seconds * sample_rate_));
    const float remaining = 1.0f - static_cast<float>(age) / static_cast<float>(voice.length);
    voice.phase += voice.phase_step;
    voice.phase -= std::floor(voice.phase);
    voice.phase_step *= voice.glide_step;
    return oscillate(voice, remaining) * attack * remaining * remaining * remaining;
}

void Mixer::mix_tones(std::span<float> samples) {
    if (voices_.empty()) {
        std::ranges::fill(samples, 0.0f);
        volume_ = wanted_volume_;
        return;
    }
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        float left = 0.0f;
        float right = 0.0f;
        for (Voice& voice : voices_) {
            const float sample = next_sample(voice);
            left += sample * voice.left;
            right += sample * voice.right;
        }
        volume_ += (wanted_volume_ - volume_) / (attack_seconds * sample_rate_);
        // Many tones at once saturate softly where a hard limit would crackle.
        samples[i] = std::tanh(left) * volume_;
        samples[i + 1] = std::tanh(right) * volume_;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.age >= voice.length; });
}

void Mixer::mix(std::span<float> samples) {
    mix_tones(samples);
    music_.add_to(samples);
    for (float& sample : samples) sample = limited(sample);
}

}  // namespace carom::sound
