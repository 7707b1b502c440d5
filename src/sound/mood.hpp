#pragma once

namespace carom::sound {

/// How the play is going. Each number is from 0 to 1, and fades in a layer of the music.
struct Mood {
    float combo = 0;
    float danger = 0;
    float boss = 0;
    bool muffled = false;  ///< Duller and quieter, for when a menu or a result covers the play.

    friend bool operator==(const Mood&, const Mood&) = default;
};

}  // namespace carom::sound
