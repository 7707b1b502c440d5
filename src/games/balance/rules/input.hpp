#pragma once

#include <cstdint>

namespace carom::balance {

/// Pixels to either side of the field's centre in which a pointer asks for a level rod.
inline constexpr float pointer_dead_zone = 8.0f;
/// Pixels from the field's centre at which a pointer asks for full tilt.
inline constexpr float pointer_reach = 300.0f;

enum class Steering : std::uint8_t {
    direct,  ///< `tilt` is the target: a mouse, a stick or a tilted device.
    touch,   ///< The same, with a softer response.
    keys,    ///< The sign of `tilt` turns the target, and 0 lets it return to level.
};

/// What the player asks for in one tick.
struct Input {
    static constexpr int full_tilt = 1024;
    static constexpr std::int8_t no_dial = -1;
    static constexpr std::int8_t reset_dials = -2;

    std::int16_t tilt = 0;  ///< From -`full_tilt` to `full_tilt`; positive lowers the right end.
    Steering steering = Steering::direct;
    std::int8_t dial = no_dial;  ///< An index into `dials`, to set to `notch`; or `reset_dials`.
    std::int16_t notch = 0;

    /// `offset` is the pointer's distance to the right of the field's centre, in field pixels.
    static Input pointer(float offset);
    static Input touch(float offset);
    /// `deflection` runs from -1 to 1, with the stick's own dead zone already taken out.
    static Input stick(float deflection);
    /// `roll` is the angle in radians by which the device's right edge is lowered.
    static Input device_tilt(float roll);
    /// `way` is -1 for left, 1 for right, 0 for neither.
    static Input keys(int way);

    friend bool operator==(const Input&, const Input&) = default;
};

/// Where a pointer would have to be to ask for a share of full tilt, from -1 to 1.
float pointer_offset_for(float share);

}  // namespace carom::balance
