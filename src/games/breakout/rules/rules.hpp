#pragma once

#include <array>

#include <carom/math.hpp>

#include "core/rgb.hpp"
#include "games/breakout/rules/kinds.hpp"

namespace carom::breakout {

inline constexpr int ticks_per_second = 120;
inline constexpr float tick_seconds = 1.0f / ticks_per_second;

constexpr int ticks_in(float seconds) {
    return static_cast<int>(seconds * ticks_per_second + tick_seconds);
}

constexpr float radians(float degrees) {
    return degrees * (pi / 180.0f);
}

// Lengths are logical pixels with y down, speeds are pixels a second, and times are seconds.
// The defaults are those of the pack `classic`.

struct PaddleRules {
    Vec2 size{110, 14};
    float top = 560;
    float speed = 500;      ///< Under keys or a stick.
    float ease_rate = 5;    ///< The share of a change of width that is made each second.
    float width_step = 18;  ///< Of `grow` and `shrink`, which stop at the next two.
    float min_width = 56;
    float max_width = 218;
    Rgb colour = rgb::red;

    friend bool operator==(const PaddleRules&, const PaddleRules&) = default;
};

struct BallRules {
    float radius = 7;
    float speed = 320;
    float speed_per_level = 20;  ///< Times the level's number, added to `speed`.
    float acceleration = 0;      ///< Speed gained in each second of flight, until a life is lost.
    float speed_gain = 0;        ///< The most that it gains so.
    float launch_min_degrees = 0;
    float launch_max_degrees = 17.188f;  ///< From straight up; 0.3 rad.
    float rebound_degrees = 63;          ///< From straight up, at either end of the paddle.
    float flattest_degrees = 10;         ///< From horizontal.
    float lost_below = 20;               ///< How far under the field.
    int most = 5;
    Rgb colour = rgb::white;

    friend bool operator==(const BallRules&, const BallRules&) = default;
};

struct BrickRules {
    float corner_radius = 4;
    float blast_radius = 80;  ///< Of an explosive brick, from centre to centre.
    float fuse_seconds = 0.15f;
    float heal_seconds = 4;
    int heal_to = 3;  ///< Hits.

    friend bool operator==(const BrickRules&, const BrickRules&) = default;
};

struct ScoreRules {
    int brick = 100;
    int combo = 20;  ///< For each brick of the combo, up to `combo_limit`.
    int combo_limit = 10;
    int blast = 100;            ///< For a brick that an explosive one destroys.
    float factor = 1;           ///< Of all points, those of drops too.
    bool times_level = true;    ///< A brick's points are multiplied by the level's number.
    bool by_toughness = false;  ///< Bricks of more hits and of special kinds pay multiples of `brick`.

    friend bool operator==(const ScoreRules&, const ScoreRules&) = default;
};

struct DropRules {
    float chance = 0.15f;  ///< That a brick with no bonus of its own drops one when a ball destroys it.
    float radius = 10;
    float stretch = 0;  ///< By how much it is wider than it is high.
    float speed = 150;
    float magnet_speed = 50;
    PerPower<int> weights{{3, 1, 2, 1, 2}};

    friend bool operator==(const DropRules&, const DropRules&) = default;
};

/// How long each power runs; 0 for one that acts once.
PerPower<float> standard_power_seconds();

struct PowerRules {
    PerPower<float> seconds = standard_power_seconds();
    bool times_add = false;  ///< Catching a running power adds to its time instead of restarting it.
    float wide = 1.5f;
    float narrow = 0.6f;
    /// Factors of speed. Where the ball gains speed, `fast` gives all the gain and `slow` none instead.
    float fast = 1.3f;
    float slow = 0.7f;
    float fan_degrees = 20;  ///< Between the balls of a `multi`.
    float extend_seconds = 7;
    float floor_fade_seconds = 1;
    float ghost_still_seconds = 0.2f;
    float weak_chance = 0.4f;
    float shot_seconds = 0.15f;
    float shot_speed = 200;
    int shots_per_life = 100;

    friend bool operator==(const PowerRules&, const PowerRules&) = default;
};

/// What keeps a game from dragging on.
struct HelpRules {
    float nudge_seconds = 10;  ///< Of a ball's flight with no paddle touched and no brick damaged.
    float recall_seconds = 14;
    int aim_bricks = 5;          ///< The aiming aid starts when no more than these remain,
    float aim_seconds = 8;       ///< and none has been damaged for this long.
    int skip_percent = 80;       ///< A level may be skipped once more than this is cleared; 100 for never.
    float way_out_seconds = 60;  ///< Any level may be left after this much flight without progress.
    float interlude_seconds = 1.5f;

    friend bool operator==(const HelpRules&, const HelpRules&) = default;
};

/// How a difficulty departs from a pack's own numbers.
struct Handicap {
    float ball_speed = 1;
    float paddle_width = 1;
    int extra_lives = 0;
    float score = 1;

    friend bool operator==(const Handicap&, const Handicap&) = default;
};

struct Rules {
    Vec2 field{800, 600};
    int lives = 3;
    int max_lives = 9;
    PaddleRules paddle;
    BallRules ball;
    BrickRules bricks;
    ScoreRules score;
    DropRules drops;
    PowerRules powers;
    HelpRules help;
    Handicap easy{.ball_speed = 0.78f, .paddle_width = 1.3f, .extra_lives = 2};
    Handicap hard{.ball_speed = 1.25f, .paddle_width = 0.8f, .extra_lives = -1};

    /// No brick may reach lower, so that a ball always fits between it and the paddle.
    float lowest_brick_edge() const { return paddle.top - 3 * ball.radius; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The field, speeds and scoring that LBreakout2 level sets were made for.
Rules lbreakout_rules();

/// `rules` with a difficulty's handicap worked into its numbers.
Rules at_difficulty(Rules rules, Difficulty difficulty);

}  // namespace carom::breakout
