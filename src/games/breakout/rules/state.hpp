#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/breakout/rules/pack.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

/// All that a game starts from. With the inputs, it decides the whole run.
struct Setup {
    /// Has at least one level. It never changes, so copies of a game can share it.
    std::shared_ptr<const Pack> pack;
    int first_level = 0;        ///< Counted from 0; must be in the pack.
    bool single_level = false;  ///< The game ends with that level.
    Difficulty difficulty = Difficulty::normal;
    std::uint64_t seed = 1;
};

/// What a player cannot see of a brick.
struct BrickSecret {
    std::optional<Power> bonus;
    bool grown = false;
    int worth = 1;               ///< The multiple of a plain brick's points that it pays.
    std::int64_t heal_tick = 0;  ///< When it next regains a hit.
};

/// Something that is to happen to a brick at a later tick.
struct BrickTimer {
    std::int64_t tick = 0;
    int brick = 0;
};

/// A whole game as plain data. The rules are functions over it.
struct State {
    Setup setup;
    View view;
    Random random{0};
    Outcome outcome = Outcome::playing;

    std::vector<BrickSecret> secrets;  ///< One for each of `view.bricks`.
    // Each kind of appointment has one fixed delay, so adding at the back keeps these in order.
    std::deque<BrickTimer> fuses;
    std::deque<BrickTimer> heals;
    std::vector<LooseBonus> loose_bonuses;  ///< Those that no brick has grown over yet.

    int next_ball_id = 0;
    float paddle_base_width = 0;  ///< After `grow` and `shrink`, before `wide` and `narrow`.
    int paddle_still_ticks = 0;
    int floor_fade_ticks = 0;
    int reload_ticks = 0;
    int flight_ticks = 0;  ///< In this life and level; the ball gains speed with them.
    int stall_ticks = 0;
    int ticks_without_damage = 0;  ///< Of flight.
    float aid_previewed_x = 0;     ///< The landing place for which the aiming aid last looked for a shot.
    int fewest_bricks_left = 0;
    int original_bricks = 0;  ///< That must be cleared and did not grow.
    int original_bricks_left = 0;

    const Level& level() const { return setup.pack->levels[view.level_number - 1]; }
};

}  // namespace carom::breakout
