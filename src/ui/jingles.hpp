#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "sound/tone.hpp"

namespace carom::ui {

/// Notes of the scale that starts at `voice`'s pitch, `beat` seconds apart, each as long and loud as it.
/// One that is outside the music's key is moved into it, which G, C and D as the first pitch never need.
std::vector<sound::Tone> tune(sound::Tone voice, float beat, std::initializer_list<int> notes);

/// Short tunes that mean the same in every game.
enum class Jingle : std::uint8_t { level, victory, defeat };

std::vector<sound::Tone> jingle(Jingle kind);

}  // namespace carom::ui
