#pragma once

#include <cstdint>

namespace carom::sound {

/// In the order of the degrees of the major scale on which they start.
enum class Mode : std::uint8_t { major, dorian, phrygian, lydian, mixolydian, minor, locrian };

struct Key {
    int tonic = 0;  ///< Semitones above C.
    Mode mode = Mode::major;

    /// Whether a MIDI note is in the scale.
    bool has(int pitch) const;
};

/// G major. Every piece is in a mode of this scale, so a hit agrees with whichever is playing, and one piece
/// with the next as they overlap.
inline constexpr Key shared_key{7, Mode::major};

/// Of a MIDI note.
float hertz_of(float pitch);

}  // namespace carom::sound
