#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace carom::balance {

inline constexpr int tick_rate = 120;
inline constexpr float tick_seconds = 1.0f / tick_rate;

/// The whole number of ticks nearest to a time that is not negative.
constexpr int ticks_in(float seconds) {
    return (static_cast<int>(seconds * (2 * tick_rate)) + 1) / 2;
}

/// The five values that decide how the rod and ball feel.
struct Tuning {
    float half_length = 280.0f;  ///< Pixels from the pivot to either end.
    float angle_limit = 0.5f;    ///< Radians at full tilt.
    float gravity = 800.0f;      ///< Pixels per second squared.
    float damping = 1.8f;        ///< Per second.
    float response = 12.0f;      ///< Per second: how fast the rod closes on its target.

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// One value of `Tuning`, with its name in files and the range in which it makes a game.
struct Dial {
    static constexpr int last_notch = 1000;

    std::string_view name;
    float Tuning::* value;
    float low;
    float high;

    /// The value at a slider's notch, from 0 to `last_notch`.
    float at(int notch) const;
    /// The notch nearest to a value.
    int notch_of(float amount) const;
};

/// In the order in which to tune.
inline constexpr std::array<Dial, 5> dials{{
    {"half_length", &Tuning::half_length, 200.0f, 350.0f},
    {"angle_limit", &Tuning::angle_limit, 0.3f, 0.8f},
    {"gravity", &Tuning::gravity, 600.0f, 1000.0f},
    {"damping", &Tuning::damping, 0.5f, 3.0f},
    {"response", &Tuning::response, 6.0f, 20.0f},
}};

/// `tuning` with each value brought into its dial's range; one that is no number goes to the low end.
Tuning within_range(Tuning tuning);

/// How devices move the rod, for a whole pack.
struct Controls {
    float key_turn = 1.6f;                ///< Radians per second that a held key turns the target.
    float key_return = 3.0f;              ///< Radians per second back to level on release.
    float touch_response = 8.0f / 12.0f;  ///< The share of `response` that a finger gets.

    friend bool operator==(const Controls&, const Controls&) = default;
};

}  // namespace carom::balance
