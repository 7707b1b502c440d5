#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace carom::breakout {

enum class Difficulty : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

enum class BrickKind : std::uint8_t {
    plain,
    hard,       ///< As plain, but drawn framed and never made explosive by chance.
    explosive,  ///< Its blast costs each brick within a radius one hit, at once.
    bomb,       ///< A moment after it breaks, its neighbours break, whatever hits they have left.
    invisible,  ///< Solid but unseen; the first hit turns it into a hard brick.
    healing,    ///< Regains a hit when left alone.
    growing,    ///< Fills the empty places around it with plain bricks when it breaks.
    wall,       ///< Never breaks.
    barrier,    ///< Breaks only for an energy ball.
    scatter,    ///< As a barrier, but the ball leaves it in a random direction.
};

/// As files spell them, in the enumerators' order.
inline constexpr std::array<std::string_view, 10> brick_kind_names{
    "plain", "hard", "explosive", "bomb", "invisible", "healing", "growing", "wall", "barrier", "scatter"};

/// Whether a level goes on while a brick of this kind stands.
constexpr bool must_clear(BrickKind kind) {
    return kind < BrickKind::wall;
}

/// What a falling drop does when the paddle catches it.
enum class Power : std::uint8_t {
    wide,    ///< A wider paddle for a while.
    narrow,  ///< A narrower paddle for a while.
    multi,   ///< Each ball gains two.
    fast,
    slow,
    points_200,
    points_500,
    points_1000,
    points_2000,
    points_5000,
    points_10000,
    gold,         ///< Each broken brick with no bonus of its own drops 1000 points.
    grow,         ///< The paddle is a step wider until the life or the level ends.
    shrink,       ///< The paddle is a step narrower until the life or the level ends.
    life,         ///< One more life.
    sticky,       ///< Balls stay on the paddle until launched.
    energy,       ///< Balls fly through everything but walls, breaking it.
    extra_ball,   ///< One new ball leaves the paddle.
    floor,        ///< The bottom of the field is closed.
    freeze,       ///< The paddle cannot move.
    gun,          ///< The paddle shoots upward, by itself.
    mystery,      ///< Any other power, good or bad.
    joker,        ///< Every good drop now falling counts twice, and the others vanish.
    darkness,     ///< Bricks are hidden; paddle and drops are dimmed.
    chaos,        ///< Rebounds from bricks and walls are random.
    ghost,        ///< A paddle that stands still catches nothing.
    cancel,       ///< Ends every timed power.
    extend,       ///< Adds time to every timed power, bad ones too.
    bomb_ball,    ///< A brick that a ball hits breaks at once and goes off as a bomb.
    good_magnet,  ///< Good drops drift toward the paddle.
    bad_magnet,   ///< Bad drops drift toward the paddle.
    weak,         ///< Some hits do no damage.
};

inline constexpr std::size_t power_count = 32;

/// As files spell them, in the enumerators' order.
inline constexpr std::array<std::string_view, power_count> power_names{
    "wide",        "narrow",      "multi",       "fast",         "slow",  "points_200", "points_500",
    "points_1000", "points_2000", "points_5000", "points_10000", "gold",  "grow",       "shrink",
    "life",        "sticky",      "energy",      "extra_ball",   "floor", "freeze",     "gun",
    "mystery",     "joker",       "darkness",    "chaos",        "ghost", "cancel",     "extend",
    "bomb_ball",   "good_magnet", "bad_magnet",  "weak"};

constexpr std::string_view name_of(BrickKind kind) {
    return brick_kind_names.at(static_cast<std::size_t>(kind));
}

constexpr std::string_view name_of(Power power) {
    return power_names.at(static_cast<std::size_t>(power));
}

/// Whether a player would rather miss this drop.
constexpr bool is_bad(Power power) {
    using enum Power;
    return power == narrow || power == fast || power == shrink || power == freeze || power == darkness ||
           power == chaos || power == ghost || power == cancel || power == bad_magnet || power == weak;
}

/// Whether a player wants this drop. A mystery is neither good nor bad.
constexpr bool is_good(Power power) {
    return !is_bad(power) && power != Power::mystery;
}

/// One value for each power.
template <class T>
struct PerPower {
    std::array<T, power_count> values{};

    constexpr T& operator[](Power power) { return values[static_cast<std::size_t>(power)]; }
    constexpr const T& operator[](Power power) const { return values[static_cast<std::size_t>(power)]; }
    friend bool operator==(const PerPower&, const PerPower&) = default;
};

}  // namespace carom::breakout
