#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace carom::breakout {

/// What a player wants during one tick, in whole numbers so that a replay can store it exactly.
struct Input {
    static constexpr float target_steps_per_pixel = 4;
    static constexpr float full_axis = 127;

    /// Where a pointer wants the paddle's centre. The paddle is there by the end of the tick.
    std::optional<std::int16_t> target;
    /// Keys or a stick, negative for left. Used only when there is no target.
    std::int8_t axis = 0;
    bool launch = false;
    /// Leave this level. Ignored unless `View::can_skip()`.
    bool skip = false;

    /// Steers to `x`, in the field's pixels.
    static Input pointing_at(float x) {
        return {.target = static_cast<std::int16_t>(
                    std::lround(std::clamp(x * target_steps_per_pixel, 0.0f, 32767.0f)))};
    }

    /// Steers at a share of the paddle's speed, from -1 to 1.
    static Input pushing(float share) {
        return {.axis = static_cast<std::int8_t>(std::lround(std::clamp(share, -1.0f, 1.0f) * full_axis))};
    }

    friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace carom::breakout
