#pragma once

/// The field, in metres with y up and x = 0 down its middle, and the clock.

#include <carom/math.hpp>

namespace carom::topple {

inline constexpr int tick_rate = 60;
inline constexpr float tick_seconds = 1.0f / tick_rate;

constexpr int ticks_in(float seconds) {
    return static_cast<int>(seconds * tick_rate * 1.0001f);
}

/// Three by five, so that it fills an upright phone. It is open at the bottom.
inline constexpr Aabb field{{-9, 0}, {9, 30}};
/// A piece whose centre falls below this is down. The ball passes through it from then on, so nothing turns a
/// ball in the last half second before the tray.
inline constexpr float down_line = 10;
/// Where the centre of a level's piece may be.
inline constexpr Aabb building_site{{field.min.x, down_line + 0.5f}, field.max};
inline constexpr float tray_top = 2.5f;
/// Where a safety net, the gutters and the floor of a won level turn the ball back.
inline constexpr float floor_line = 0.8f;
/// Low, so that a collapse can be watched and caught. The ball feels none.
inline constexpr float gravity = 6;

}  // namespace carom::topple
