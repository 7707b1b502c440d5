#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/topple/rules/input.hpp"
#include "games/topple/rules/view.hpp"

namespace carom::topple {

/// An autopilot. It steers a pointer no faster than a hand does, and runs no simulation of its own.
class Pilot {
public:
    Pilot(PilotKind kind, std::uint64_t seed) : kind_(kind), random_(seed ^ 0x70696c6f74U) {}

    /// Call it once before each tick.
    Input steer(const View& view);

private:
    Input choose_perk(const View& view);
    bool wants_to_launch(const View& view);
    float choose_place(const View& view);
    /// Where the tray's centre should be for a ball that lands at `x`.
    float place_for(const View& view, float x);

    PilotKind kind_;
    Random random_;
    float place_ = 0;  ///< Where the hand is heading.
    int ticks_to_next_look_ = 0;
    int ticks_waited_ = 0;  ///< With a ball ready to launch.
    int patience_ticks_ = 0;

    // The plan for the ball that is coming down.
    bool has_plan_ = false;
    float planned_x_ = 0;
    float seat_ = 0;
    float misjudgement_ = 0;
};

}  // namespace carom::topple
