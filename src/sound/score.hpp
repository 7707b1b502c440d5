#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sound/key.hpp"

namespace carom::sound {

enum class Part : std::uint8_t { bass, chords, melody, drums };
/// The number of a `Mood` that an instrument follows. The base always plays.
enum class Layer : std::uint8_t { base, combo, danger, boss };
enum class Oscillator : std::uint8_t { saw, pulse, fm };
enum class Drum : std::uint8_t { kick, snare, clap, rim, hat, open_hat, shaker, high_tom, low_tom, crash };

/// Times are in seconds.
struct Envelope {
    float attack = 0.005f;
    float decay = 0.3f;  ///< The time constant of the fall to `sustain`.
    float sustain = 1;
    float release = 0.1f;  ///< From a note's end to exact silence.
};

/// One line of a score, and its sound. Drums use only the members up to `duck`.
struct Instrument {
    std::string name;
    Part part = Part::chords;
    Layer layer = Layer::base;
    float from = 0;  ///< It fades in while its layer's number rises from this to 0.4 more.
    float gain = 0.1f;
    float pan = 0;
    float echo = 0;    ///< The share sent to the echo.
    float reverb = 0;  ///< The share sent to the reverb.
    float duck = 0;    ///< The share of its gain that it gives up to each kick.
    Oscillator wave = Oscillator::fm;
    Envelope envelope;
    float detune = 0;     ///< Cents. Above 0 there are two oscillators, this far flat and sharp, one a side.
    float vibrato = 0;    ///< Cents, reached as a note is held.
    float width = 0.5f;   ///< Of a pulse.
    float cutoff = 2000;  ///< Hertz, of the low-pass filter on a saw or pulse.
    float resonance = 0.7f;  ///< That filter's Q.
    float ratio = 1;         ///< In FM, the modulator's pitch over the note's.
    float index = 0;         ///< In FM, the depth of modulation in radians.
    float sweep = 0;         ///< A note starts with its cutoff or index greater by this many times itself.
    float sweep_seconds = 0.1f;  ///< The time constant with which that excess dies away.
};

struct Note {
    int step = 0;
    int steps = 1;
    std::uint8_t instrument = 0;
    std::uint8_t pitch = 0;  ///< A MIDI note number, or a `Drum`.
    bool chromatic = false;  ///< It is outside the key on purpose.
    float velocity = 1;
};

/// A piece of music with every note written out. It loops.
struct Score {
    static constexpr int steps_a_beat = 4;
    static constexpr float slowest_tempo = 60;

    Key key;
    float tempo = 120;  ///< Beats a minute.
    float swing = 0;    ///< How late the second half of a beat starts, as a share of half a beat.
    int beats_a_bar = 4;
    int steps = 0;
    std::vector<Instrument> instruments;
    std::vector<Note> notes;  ///< In the order of their steps.

    int steps_a_bar() const { return beats_a_bar * steps_a_beat; }
    /// When a step starts, with swing.
    double seconds_at(int step) const {
        const int within = step % steps_a_beat;
        const int lateness = within == 3 ? 1 : within;
        return (step + 1.0 * swing * lateness) * 60 / (steps_a_beat * tempo);
    }
    double seconds() const { return seconds_at(steps); }
};

}  // namespace carom::sound
