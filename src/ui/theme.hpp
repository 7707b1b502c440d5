#pragma once

#include <algorithm>
#include <cmath>

#include "core/rgb.hpp"
#include "draw/colour.hpp"

namespace carom::ui {

using draw::Colour;

namespace theme {

inline constexpr Colour night = Colour::of(0x0a0a1a);
inline constexpr Colour panel = Colour::of(0x15152e);
inline constexpr Colour rule = Colour::of(0x2e2e58);
inline constexpr Colour ink = Colour::of(rgb::white);
inline constexpr Colour muted = Colour::of(0x9a9ec8);
inline constexpr Colour red = Colour::of(rgb::red);
inline constexpr Colour amber = Colour::of(rgb::amber);
inline constexpr Colour green = Colour::of(rgb::green);
inline constexpr Colour blue = Colour::of(rgb::blue);
/// The palette's purple, lifted until it reads as text on the background.
inline constexpr Colour violet = Colour::of(0x9d78e0);

/// The least width and height, in interface units, of anything that a finger has to hit.
inline constexpr float target = 44.0f;
inline constexpr float corner = 12.0f;
inline constexpr float margin = 16.0f;

}  // namespace theme

/// Starts fast and comes to rest as `t` goes from 0 to 1.
inline float ease_out(float t) {
    const float left = 1.0f - std::clamp(t, 0.0f, 1.0f);
    return 1.0f - left * left * left;
}

/// Moves `value` toward `goal`, closing the gap at `rate` a second. Returns false once it is there.
inline bool ease_toward(float& value, float goal, float rate, float seconds) {
    value = std::abs(goal - value) < 0.004f ? goal : mix(goal, value, std::exp(-rate * seconds));
    return value != goal;
}

}  // namespace carom::ui
