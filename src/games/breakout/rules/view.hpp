#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <carom/math.hpp>

#include "core/label.hpp"
#include "core/rgb.hpp"
#include "games/breakout/rules/brick_index.hpp"
#include "games/breakout/rules/kinds.hpp"
#include "games/breakout/rules/rules.hpp"

namespace carom::breakout {

// Whatever moves has a `previous` position, that of the tick before, to draw between the two.
// The two are equal for a thing that has just appeared or jumped.

struct Paddle {
    Vec2 position;  ///< Of its centre. Its ends are half circles.
    Vec2 previous;
    Vec2 size;
    float previous_width = 0;
    bool solid = true;  ///< False while `ghost` lets everything through.

    Aabb box() const { return Aabb::around(position, size * 0.5f); }
    float corner_radius() const { return std::min(size.x, size.y) * 0.5f; }
};

struct Ball {
    int id = 0;  ///< Never reused within a game.
    Vec2 position;
    Vec2 previous;
    Vec2 heading{0, -1};   ///< Of length 1. All balls fly at `View::ball_speed`.
    bool waiting = false;  ///< It rests on the paddle until launched.
    bool stuck = false;    ///< It waits because `sticky` caught it, and will leave as a rebound would.
    float seat = 0;        ///< Where it waits, from -1 at the paddle's left end to 1 at its right.
    int idle_ticks = 0;    ///< Since it last touched the paddle or damaged a brick.
    int player = 0;        ///< In doubles, whose paddle holds it or touched it last.
};

struct Brick {
    Aabb box;
    BrickKind kind = BrickKind::plain;  ///< One that is `invisible` is not to be drawn.
    Rgb colour = 0;
    int hits_left = 1;
    int full_hits = 1;
    float corner_radius = 0;

    bool standing() const { return hits_left > 0; }

    friend bool operator==(const Brick&, const Brick&) = default;
};

/// A power on its way down, of radius `Rules::drops.radius`.
struct Drop {
    Vec2 position;
    Vec2 previous;
    Power power = Power::wide;
};

struct Shot {
    static constexpr Vec2 half_size{3, 5};

    Vec2 position;
    Vec2 previous;
};

struct RunningPower {
    Power power = Power::wide;
    int ticks_left = 0;
    int ticks_total = 0;
};

/// While it is active, the paddle sends each ball toward one of the last bricks.
struct AimingAid {
    bool active = false;
    std::vector<Aabb> targets;  ///< The bricks that remain, invisible ones too.
    std::vector<Vec2> path;     ///< The corners of the next shot, from the paddle to a brick; may be empty.
};

enum class Phase : std::uint8_t {
    playing,
    interlude,  ///< A level has ended and nothing but the paddle moves until the next starts.
    over,
};

/// Why the player may leave this level.
enum class Skip : std::uint8_t {
    none,
    earned,   ///< Most of it is cleared.
    way_out,  ///< What remains is walled in, or nothing has been achieved for a long time.
};

/// What a second player brings to the field. The two share all else.
struct Doubles {
    Paddle paddle;
    int still_ticks = 0;
    int scorer = 0;  ///< Whose ball or catch earned the last points.
};

/// All that a player can know about a game at one tick.
struct View {
    Rules rules;  ///< At the game's difficulty. It has the field's size, the radii and the colours.
    Phase phase = Phase::playing;
    int interlude_ticks_left = 0;
    std::int64_t ticks = 0;

    int level_number = 1;  ///< Within the pack, from 1.
    int level_count = 1;   ///< Of the pack.
    int first_number = 1;  ///< The pack's.
    Label level_title;

    Paddle paddle;
    std::optional<Doubles> doubles;
    std::vector<Ball> balls;
    float ball_speed = 0;
    /// Broken bricks stay, so a brick keeps its place in this list for the whole level.
    std::vector<Brick> bricks;
    BrickIndex standing_bricks;
    std::vector<Drop> drops;
    std::vector<Shot> shots;
    int shots_left = 0;
    std::vector<RunningPower> powers;  ///< In the order caught.
    float floor = 0;                   ///< 1 while the bottom is closed, then fading; solid above 0.
    AimingAid aid;
    Skip skip = Skip::none;

    std::int64_t score = 0;
    int lives = 0;  ///< The one being played included.
    int combo = 0;
    int best_combo = 0;
    int bricks_total = 0;  ///< That must be cleared in this level, those that grew included.
    int bricks_left = 0;
    int levels_cleared = 0;
    int levels_skipped = 0;          ///< By an earned skip.
    int ticks_without_progress = 0;  ///< Of flight, since `bricks_left` was last at a new low.
    int longest_stall_ticks = 0;     ///< In flight with no paddle touch and no brick damaged.

    /// Whether a timed power, such as `darkness`, `sticky`, `freeze` or `energy`, is in force.
    bool has(Power power) const {
        return std::ranges::any_of(powers, [&](const RunningPower& each) { return each.power == power; });
    }

    int players() const { return doubles ? 2 : 1; }
    const Paddle& paddle_of(int player) const { return player == 0 ? paddle : doubles->paddle; }
    void credit(int player) {
        if (doubles) doubles->scorer = player;
    }

    /// The number that the rules and the player know the level by.
    int counted_level() const { return first_number + level_number - 1; }
    bool can_skip() const { return skip != Skip::none; }
    bool can_launch() const { return std::ranges::any_of(balls, &Ball::waiting); }
    double longest_stall_seconds() const {
        return static_cast<double>(longest_stall_ticks) / ticks_per_second;
    }
};

}  // namespace carom::breakout
