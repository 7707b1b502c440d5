#pragma once

#include <vector>

#include "games/breakout/rules/events.hpp"
#include "sound/tone.hpp"

namespace carom::ui {

/// What an event sounds like, panned by where across a field of `field_width` it happened.
std::vector<sound::Tone> tones_for(const breakout::Event& event, float field_width);

}  // namespace carom::ui
