#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "core/fields.hpp"

namespace carom::topple {

inline constexpr int most_offered = 3;

/// What a player wants during one tick, in whole numbers so that a replay can store it exactly.
struct Input {
    static constexpr float target_steps_per_metre = 32;
    static constexpr float full_axis = 127;

    /// Where a pointer wants the tray's centre. The tray is there by the end of the tick.
    std::optional<std::int16_t> target;
    /// Keys or a stick, negative for left. Used only when there is no target.
    std::int8_t axis = 0;
    bool launch = false;
    std::uint8_t pick = 0;  ///< Of the perks on offer, from 1; 0 for none yet.

    /// Steers to `x`, in metres.
    static Input pointing_at(float x) {
        return {.target = static_cast<std::int16_t>(
                    std::lround(std::clamp(x, -16.0f, 16.0f) * target_steps_per_metre))};
    }

    /// Steers at a share of the tray's speed, from -1 to 1.
    static Input pushing(float share) {
        return {.axis = static_cast<std::int8_t>(std::lround(std::clamp(share, -1.0f, 1.0f) * full_axis))};
    }

    friend bool operator==(const Input&, const Input&) = default;
};

template <class Visitor>
void fields(Visitor& visit, Input& input) {
    visit("target", input.target, Bounds{-512, 512});
    visit("axis", input.axis, Bounds{-127, 127});
    visit("launch", input.launch);
    visit("pick", input.pick, Bounds{0, most_offered});
}

}  // namespace carom::topple
