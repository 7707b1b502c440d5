#pragma once

#include <string>

#include "ui/context.hpp"

namespace carom::ui {

struct Slider {
    std::string id;
    std::string label;
    std::string value;  ///< As a screen reader says it.
    float level = 0.0f;
    Colour accent = theme::green;
    bool captioned =
        true;  ///< Its label stands over the track, which otherwise lies in the middle of the box.
};

/// The ends of a slider's track lie this far within its box.
inline constexpr float slider_inset = 12.0f;

/// The response has a `level` or a `step` if the player has moved it.
Response slider(Context& context, const Aabb& box, const Slider& spec);

/// A track with its knob `level` of the way along.
void draw_track(Context& context, const Aabb& track, float level, Colour colour, bool held);

}  // namespace carom::ui
