#pragma once

#include <cstdint>

namespace carom::sound {

enum class Wave : std::uint8_t {
    sine,
    bell,     ///< A sine with two overtones that die away sooner.
    reed,     ///< The first odd harmonics: a square wave without its harshness.
    noise,    ///< White noise, low-passed at the pitch.
    hiss,     ///< White noise in a band round the pitch.
    crackle,  ///< Clicks at random that ring at the pitch, and thin out: rubble, splinters or fire.
    bar,      ///< The overtones of a struck bar, which are no harmonics: metal or glass.
};

/// One oscillator under an envelope that rises in a few milliseconds and decays to exactly nothing.
struct Tone {
    Wave wave = Wave::sine;
    float hertz = 440.0f;
    float seconds = 0.1f;
    float gain = 0.3f;
    float glide = 1.0f;  ///< The pitch at the end, over the pitch at the start.
    float pan = 0.0f;    ///< From -1, left, to 1, right.
    float delay = 0.0f;  ///< Seconds before it starts.
    float swell = 0.0f;  ///< Seconds over which it rises, for a sound that is not struck.
};

/// The pitch `step` notes up the major pentatonic scale from `root_hertz`. Any two of its notes agree.
float scale_pitch(float root_hertz, int step);

/// The tone, moved to the nearest note of the music's key. Noise and a tone that glides have no note, and
/// stay.
Tone in_key(Tone tone);

}  // namespace carom::sound
