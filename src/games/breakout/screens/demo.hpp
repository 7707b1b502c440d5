#pragma once

#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/pilot.hpp"
#include "games/breakout/screens/effects.hpp"
#include "replay/tick_clock.hpp"

namespace carom::ui {

/// An autopilot that plays Breakout for ever, in silence.
class BreakoutDemo {
public:
    explicit BreakoutDemo(std::uint64_t seed);

    /// Plays on and draws the field within `area`, in interface units.
    void frame(Context& context, const Aabb& area);

private:
    breakout::Game game_;
    breakout::Pilot pilot_;
    BreakoutEffects effects_;
    replay::TickClock clock_{breakout::ticks_per_second};
};

}  // namespace carom::ui
