#pragma once

/// All that a player can see. Field positions are pixels with y down; `at` and `speed` are along the rod.
/// A member named `previous` holds the value of one tick earlier, for drawing between ticks.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <carom/math.hpp>

#include "games/balance/rules/pack.hpp"

namespace carom::balance {

/// Past this share of the half length the background starts to redden.
inline constexpr float warning_share = 0.6f;
/// Past this share a ball blinks.
inline constexpr float brink_share = 0.8f;
/// Pixels between one beep and the next.
inline constexpr float beep_spacing = 20.0f;

struct Pose {
    Vec2 pivot = field_centre;
    float angle = 0.0f;  ///< Positive lowers the right end.
    float half_length = 0.0f;

    /// The point `height` above the rod's axis.
    Vec2 point(float at, float height = 0.0f) const {
        return pivot + rotated({at, -height}, direction(angle));
    }
};

struct Rod {
    Pose pose;
    Pose previous;
    float target = 0.0f;        ///< The angle that the player asks for.
    float load = 0.0f;          ///< What the pendulum adds to that angle.
    float angle_limit = 0.0f;   ///< The tuning's, plus what the ramp has added.
    float final_length = 0.0f;  ///< The half length toward which the rod is shrinking or growing.
    Vec2 pivot_acceleration{};
};

enum class BallState : std::uint8_t { rolling, flying, burst };

struct Ball {
    BallState state = BallState::rolling;
    float mass = 1.0f;
    float at = 0.0f;
    float previous_at = 0.0f;
    float speed = 0.0f;
    Vec2 position{};
    Vec2 previous{};
    Vec2 velocity{};  ///< In flight only.
};

enum class Phase : std::uint8_t { away, warning, active };

/// Something that comes and goes, and is announced first.
struct Cycle {
    Phase phase = Phase::away;
    int ticks = 0;  ///< The length of this phase. 0 where that is a secret or has no end.
    int ticks_left = 0;

    /// How much of the phase has passed, from 0 to 1.
    float progress() const { return ticks > 0 ? 1.0f - static_cast<float>(ticks_left) / ticks : 1.0f; }
};

struct Gust {
    Cycle cycle;
    float strength = 0.0f;  ///< Signed, and known from the warning on.
    float push = 0.0f;      ///< What it does now.
};

struct Obstacle {
    ObstacleKind kind = ObstacleKind::bumper;
    float radius = 0.0f;
    Cycle cycle;
    float centre = 0.0f;  ///< Of its swing.
    float at = 0.0f;
    float previous_at = 0.0f;

    float speed() const { return (at - previous_at) * tick_rate; }
};

struct Pendulum {
    float at = 0.0f;
    Vec2 position{};
    Vec2 previous{};
};

struct Ring {
    float at = 0.0f;
    Cycle cycle;
};

enum class Ending : std::uint8_t { none, lasted, fell, burst, ring_missed };

struct View {
    Ending ending = Ending::none;
    int ticks = 0;       ///< Survived. Stops at the ending, though the picture moves on.
    int goal_ticks = 0;  ///< 0 in Endless.
    int ramp_steps = 0;
    int rings_taken = 0;
    Tuning tuning;
    bool tuned = false;  ///< The tuning has at some time differed from the stage's, so no record counts.

    Rod rod;
    /// Where two players hold an end each: how far the left and the right one is lifted, from 0 to 1.
    std::optional<std::array<float, 2>> lifts;
    std::vector<Ball> balls;  ///< From left to right.
    Gust gust;
    float wind = 0.0f;
    float magnet = 0.0f;
    std::vector<Obstacle> obstacles;
    std::vector<Patch> patches;
    std::optional<Pendulum> pendulum;
    std::optional<Ring> ring;

    /// The time survived, in tenths of a second.
    int score() const { return ticks / (tick_rate / 10); }
    /// Whether a ball is in the last fifth of the rod.
    bool on_brink(const Ball& ball) const;
    /// 0 while every ball is within `warning_share` of the half length, rising to 1 at the rod's end.
    float danger() const;
    /// Midway between the outermost balls.
    float middle() const { return (balls.front().at + balls.back().at) * 0.5f; }
};

}  // namespace carom::balance
