#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/breakout/rules/forecast.hpp"
#include "games/breakout/rules/input.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

/// An autopilot. It steers a pointer no faster than a hand does, and knows nothing of hidden bonuses,
/// invisible bricks or the game's random numbers.
class Pilot {
public:
    Pilot(PilotKind kind, std::uint64_t seed) : kind_(kind), random_(seed) {}

    /// Call it once before each tick.
    Input steer(const View& view);

private:
    float choose_place(const View& view);
    /// Where the paddle's centre should be when the ball lands.
    float place_for(const View& view, const Landing& landing);
    float best_seat(const View& view, Vec2 landing);
    bool wants_to_skip(const View& view) const;

    PilotKind kind_;
    Random random_;
    float place_ = 0;  ///< Where the hand is heading.
    int ticks_to_next_look_ = 0;
    int ticks_waited_ = 0;  ///< With a ball ready to launch.
    int level_number_ = 0;
    int level_ticks_ = 0;

    // The plan for the ball that is coming down.
    int planned_ball_ = -1;
    float planned_x_ = 0;
    float seat_ = 0;
    float misjudgement_ = 0;
};

}  // namespace carom::breakout
