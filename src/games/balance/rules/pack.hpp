#pragma once

/// What an author writes. Lengths are pixels along the rod from the pivot, positive to the right; times are
/// seconds; pushes are pixels per second squared.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <carom/math.hpp>

#include "core/label.hpp"
#include "core/rgb.hpp"
#include "games/balance/rules/tuning.hpp"

namespace carom::balance {

inline constexpr Vec2 field_size{800.0f, 600.0f};
inline constexpr Vec2 field_centre = field_size * 0.5f;
inline constexpr float ball_radius = 15.0f;
inline constexpr float rod_half_thickness = 6.0f;
inline constexpr float ring_radius = 14.0f;

struct BallDef {
    float at = 60.0f;
    float speed = 0.0f;
    float mass = 1.0f;  ///< Air, whether drag, wind or gust, acts on a ball in inverse proportion to this.
};

/// Each gust is announced, then blows toward the end that the balls were nearer when it was announced.
struct GustDef {
    float strength = 180.0f;  ///< 0 for none.
    float warning = 1.0f;
    float seconds = 1.0f;
    Vec2 gap{1.5f, 3.0f};  ///< The least and most calm before each warning.
};

/// A push of `steady` plus a sine wave of height `swing`.
struct WindDef {
    float steady = 0.0f;
    float swing = 0.0f;
    float period = 8.0f;
};

/// The pivot wanders on a sine wave along each axis, and the balls feel its acceleration.
struct DriftDef {
    Vec2 reach{};
    Vec2 period{6.0f, 4.0f};
};

/// What changes at each step of a game that grows harder.
struct RampDef {
    float every = 10.0f;
    float shrink = 0.05f;  ///< The share of its length that the rod loses.
    float floor = 0.4f;    ///< The share of its first length that the rod keeps.
    float angle_growth = 0.015f;
    float gust_growth = 0.35f;  ///< The share of their first strength that gusts gain.
};

/// A weight on a string, which drags the rod down on the side to which it swings.
struct PendulumDef {
    float at = 0.0f;
    float length = 180.0f;
    float angle = 0.8f;  ///< At the start, in radians from straight down toward the right.
    float pull = 0.15f;  ///< Radians that the rod gives for each 100 px between the weight and the pivot.
};

/// Rings appear one at a time, on alternate sides. One that no ball reaches in time loses the stage.
struct RingDef {
    float seconds = 5.0f;
    Vec2 reach{0.3f, 0.65f};  ///< The least and most distance from the pivot, as shares of the half length.
};

enum class ObstacleKind : std::uint8_t {
    bumper,  ///< Kicks a ball away.
    saw,     ///< Bursts it.
};

struct ObstacleDef {
    ObstacleKind kind = ObstacleKind::bumper;
    float radius = 16.0f;
    float kick = 160.0f;  ///< The least speed at which a ball leaves a bumper.
    float at = 0.0f;
    float swing = 0.0f;  ///< It slides this far to either side of `at`, on a sine wave.
    float period = 6.0f;
    float phase = 0.0f;  ///< The share of that wave that has passed at the start.
    /// An obstacle with a time `down` is away for `away`, hovers for `warning`, then sits on the rod for
    /// `down`, over and over. Without one it never leaves the rod.
    float down = 0.0f;
    float away = 2.0f;
    float warning = 1.2f;
    float delay = 0.0f;  ///< Added to its first time away.
    bool aimed = false;  ///< It appears over the first ball, and `at` is an offset from there.
};

/// A stretch of rod with a surface of its own: ice, sand or a belt.
struct Patch {
    float from = 0.0f;
    float to = 0.0f;
    float grip = 1.0f;  ///< Multiplies the damping.
    float push = 0.0f;
};

struct Stage {
    Label title;
    Label hint;
    float seconds = 0.0f;  ///< Lasting this long wins. 0 in Endless.
    Tuning tuning;
    std::vector<BallDef> balls{BallDef{}};  ///< From left to right.
    bool either_side = true;                ///< The seed decides whether the balls start mirrored.
    GustDef gusts;
    WindDef wind;
    DriftDef drift;
    float magnet = 0.0f;  ///< The push away from the pivot at 100 px, growing with distance. Negative pulls.
    std::optional<RampDef> ramp;
    std::optional<PendulumDef> pendulum;
    std::optional<RingDef> rings;
    std::vector<ObstacleDef> obstacles;
    std::vector<Patch> patches;
};

enum class Figure : std::uint8_t { ball, walker };
enum class Beam : std::uint8_t { rod, log };
enum class Scenery : std::uint8_t { grid, river };

/// A look for the game. The rules never read it.
struct Theme {
    std::string name;
    Label title;
    Figure figure = Figure::ball;
    Beam beam = Beam::rod;
    Scenery scenery = Scenery::grid;
    Rgb figure_colour = rgb::amber;
    Rgb beam_colour = rgb::blue;
    Rgb accent_colour = rgb::purple;
    Rgb sky_colour = 0x0a0a1a;
    Rgb danger_colour = 0x3c0a14;
};

struct Pack {
    Label title;
    std::string author;
    Controls controls;
    Stage endless;
    std::vector<Stage> stages;
    std::vector<Theme> themes;
};

/// Tells stages apart by all that affects play, and by nothing else: a new title or theme keeps best times.
std::uint64_t fingerprint(const Stage& stage, const Controls& controls);

}  // namespace carom::balance
