#include "sound/note_voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom::sound {
namespace {

/// A drum is a sine that falls in pitch, and a band of noise. Decays are time constants in seconds.
struct DrumSound {
    float seconds;
    float attack;
    float pan;
    float start_hertz;
    float end_hertz;
    float pitch_decay;
    float tone_gain;
    float tone_decay;
    float noise_hertz;
    float noise_resonance;
    float noise_gain;
    float noise_decay;
};

/// By `Drum`. The kick starts high and has a beater's knock, since a phone plays nothing below 300 Hz.
constexpr std::array<DrumSound, 10> drum_sounds{{
    {0.4f, 0.001f, 0, 330, 49, 0.016f, 1.25f, 0.11f, 1500, 0.9f, 0.9f, 0.008f},
    {0.35f, 0.001f, 0.05f, 300, 185, 0.012f, 0.6f, 0.05f, 3000, 0.6f, 1.7f, 0.075f},
    {0.35f, 0.001f, -0.15f, 0, 0, 1, 0, 1, 1300, 1.3f, 1.9f, 0.06f},
    {0.12f, 0.001f, -0.25f, 1100, 880, 0.004f, 0.5f, 0.016f, 2400, 2, 0.4f, 0.008f},
    {0.12f, 0.001f, 0.35f, 0, 0, 1, 0, 1, 8500, 1.6f, 0.33f, 0.02f},
    {0.4f, 0.002f, 0.35f, 0, 0, 1, 0, 1, 8000, 1.8f, 0.24f, 0.12f},
    {0.16f, 0.014f, -0.4f, 0, 0, 1, 0, 1, 6000, 1.8f, 0.27f, 0.035f},
    {0.45f, 0.001f, -0.35f, 300, 165, 0.03f, 0.8f, 0.11f, 1100, 0.8f, 0.9f, 0.02f},
    {0.55f, 0.001f, 0.3f, 230, 110, 0.035f, 0.9f, 0.14f, 700, 0.8f, 1.1f, 0.025f},
    {2.2f, 0.003f, -0.3f, 0, 0, 1, 0, 1, 6000, 0.9f, 0.45f, 0.6f},
}};

/// The fraction of a number above -16.
float wrapped(float turns) {
    return turns - static_cast<float>(static_cast<int>(turns + 16) - 16);
}

/// The sine of an angle in turns, to within 0.0001: an odd polynomial over the quarter turn either side of 0.
float sine_of(float turns) {
    const float x = 1 - 4 * std::abs(wrapped(turns + 0.25f) - 0.5f);
    return x * (1.57032f + x * x * (-0.64211f + x * x * 0.07186f));
}

/// A saw whose jump is rounded over two frames (PolyBLEP), which removes most of its aliasing.
float saw_at(float phase, float step) {
    const float plain = 2 * phase - 1;
    if (phase < step) return plain + (1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return plain - (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
    return plain;
}

/// An exponential decay that stops far below hearing, and far above the denormals.
float decayed(float seconds, float time_constant) {
    return std::exp(-std::min(seconds / time_constant, 16.0f));
}

}  // namespace

void NoteVoice::Filter::tune(float turns_a_frame, float resonance) {
    tangent = std::tan(std::numbers::pi_v<float> * std::min(turns_a_frame, 0.42f));
    scale = 1 / (1 + tangent * (tangent + 1 / resonance));
}

NoteVoice::Filter::Output NoteVoice::Filter::pass(float sample) {
    const float new_band = scale * band + scale * tangent * (sample - low);
    const float new_low = low + tangent * new_band;
    band = 2 * new_band - band;
    low = 2 * new_low - low;
    return {new_band, new_low};
}

NoteVoice::NoteVoice(const Instrument& instrument, const Note& note, float seconds, float sample_rate,
                     std::uint32_t seed)
    : instrument_(&instrument),
      envelope_(instrument.envelope),
      frame_seconds_(1 / sample_rate),
      held_seconds_(seconds),
      velocity_(note.velocity),
      hertz_(hertz_of(note.pitch)),
      noise_(seed * 2654435761U),
      pitch_(note.pitch),
      brightness_(1 + instrument.sweep * note.velocity) {
    if (instrument.part != Part::drums) return;
    const DrumSound& sound = drum_sounds.at(pitch_);
    held_seconds_ = sound.seconds / 2;
    envelope_ = {.attack = sound.attack, .release = sound.seconds / 2};
    sides_[0].filter.tune(sound.noise_hertz * frame_seconds_, sound.noise_resonance);
}

float NoteVoice::envelope() const {
    const auto [attack, decay, sustain, release] = envelope_;
    const float held = std::min(age_, held_seconds_);
    const float rise = std::min(held / attack, 1.0f);
    const float fall = sustain + (1 - sustain) * decayed(std::max(held - attack, 0.0f), decay);
    const float left = std::max(1 - (age_ - held) / release, 0.0f);
    return rise * (2 - rise) * fall * left * left;
}

Block NoteVoice::filtered(Side& side, float step, float brightness) const {
    Side own = side;  // A copy stays in registers.
    own.filter.tune(instrument_->cutoff * brightness * frame_seconds_, instrument_->resonance);
    const bool is_pulse = instrument_->wave == Oscillator::pulse;
    const float width = instrument_->width;
    Block samples;
    for (float& sample : samples) {
        own.phase += step;
        if (own.phase >= 1) own.phase -= 1;
        float wave = saw_at(own.phase, step);
        // The difference of two saws is a pulse with no offset.
        if (is_pulse) wave -= saw_at(own.phase + width - (own.phase + width >= 1 ? 1.0f : 0.0f), step);
        sample = own.filter.pass(wave).low;
    }
    side = own;
    return samples;
}

Block NoteVoice::modulated(Side& side, float step, float brightness) const {
    // High notes are modulated less, or their sidebands would pierce, and then alias.
    const float depth = instrument_->index * std::min(1.0f, 600 / hertz_) / (2 * std::numbers::pi_v<float>);
    const float phase_end = side.phase + step * block_frames;
    const float modulator_end = side.modulator + step * instrument_->ratio * block_frames;
    Block samples;
    for (std::size_t i = 0; i < block_frames; ++i) {
        const float bend = ramp(brightness_, brightness, i) * sine_of(ramp(side.modulator, modulator_end, i));
        samples[i] = sine_of(ramp(side.phase, phase_end, i) + depth * bend);
    }
    side.phase = wrapped(phase_end);
    side.modulator = wrapped(modulator_end);
    return samples;
}

Block NoteVoice::drum() {
    const DrumSound& sound = drum_sounds.at(pitch_);
    const float start = std::max(age_ - block_frames * frame_seconds_, 0.0f);
    const auto step_at = [&](float age) {
        return std::lerp(sound.end_hertz, sound.start_hertz, decayed(age, sound.pitch_decay)) *
               frame_seconds_;
    };
    const auto tone_at = [&](float age) { return sound.tone_gain * decayed(age, sound.tone_decay); };
    const auto noise_at = [&](float age) {
        // A clap is several hands, 11 ms apart.
        const bool claps = static_cast<Drum>(pitch_) == Drum::clap && age < 0.033f;
        // A band of white noise has less power at a higher sample rate.
        return sound.noise_gain / std::sqrt(48000 * frame_seconds_) *
               (claps ? decayed(std::fmod(age, 0.011f), 0.005f) : decayed(age, sound.noise_decay));
    };
    const std::array step{step_at(start), step_at(age_)};
    const std::array tone{tone_at(start), tone_at(age_)};
    const std::array noise{noise_at(start), noise_at(age_)};
    Side own = sides_[0];
    Block samples;
    for (std::size_t i = 0; i < block_frames; ++i) {
        own.phase += ramp(step[0], step[1], i);
        noise_ = noise_ * 1664525U + 1013904223U;
        const float white = static_cast<float>(noise_ >> 8U) * 0x1p-23f - 1;
        samples[i] = ramp(noise[0], noise[1], i) * own.filter.pass(white).band;
        if (sound.tone_gain > 0) samples[i] += ramp(tone[0], tone[1], i) * sine_of(own.phase);
    }
    own.phase = wrapped(own.phase);
    sides_[0] = own;
    return samples;
}

void NoteVoice::send(Bus& bus, const Block& samples, float level, float pan, float share) const {
    const float right_power = (1 + std::clamp(instrument_->pan + pan, -1.0f, 1.0f)) / 2;
    const float left = std::sqrt(1 - right_power);
    const float right = std::sqrt(right_power);
    const float echo = instrument_->echo;
    const float reverb = instrument_->reverb;
    const float from = level_ * share;
    const Block own = samples;  // The compiler then knows that it is no part of the bus, and vectorises.
    for (std::size_t i = 0; i < block_frames; ++i) {
        const float sample = own[i] * ramp(from, level * share, i);
        bus.left[i] += sample * left;
        bus.right[i] += sample * right;
        bus.echo[i] += sample * echo;
        bus.reverb[i] += sample * reverb;
    }
}

void NoteVoice::add_pitched(Bus& bus, float level) {
    constexpr float vibrato_hertz = 5.3f;
    const Instrument& sound = *instrument_;
    const float brightness = 1 + sound.sweep * velocity_ * decayed(age_, sound.sweep_seconds);
    const float vibrato = sound.vibrato * std::min(2 * age_ * age_, 1.0f) * sine_of(vibrato_hertz * age_);
    const auto add = [&](Side& side, float way, float share) {
        const float cents = vibrato + way * sound.detune;
        const float step = std::min(hertz_ * std::exp2(cents / 1200) * frame_seconds_, 0.49f);
        send(bus,
             sound.wave == Oscillator::fm ? modulated(side, step, brightness)
                                          : filtered(side, step, brightness),
             level, 0.7f * way, share);
    };
    if (sound.detune > 0) {
        // Of unequal strength, so that on a single speaker they never cancel. Neighbouring notes swap sides.
        const float way = pitch_ % 2 == 0 ? 1 : -1;
        add(sides_[0], way, 0.8f);
        add(sides_[1], -way, 0.55f);
    } else {
        add(sides_[0], 0, 1);
    }
    brightness_ = brightness;
}

void NoteVoice::add_to(Bus& bus, float gain) {
    constexpr float fade_seconds = 0.4f;
    const float seconds = block_frames * frame_seconds_;
    age_ += seconds;
    if (fading_) fade_ = approach(fade_, 0, seconds / fade_seconds);
    ended_ = fade_ == 0 || age_ >= held_seconds_ + envelope_.release;
    const float level = ended_ ? 0 : gain * instrument_->gain * velocity_ * fade_ * envelope();
    if (instrument_->part == Part::drums)
        send(bus, drum(), level, drum_sounds.at(pitch_).pan, 1);
    else
        add_pitched(bus, level);
    level_ = level;
}

}  // namespace carom::sound
