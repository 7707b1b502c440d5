#pragma once

#include <cstdint>
#include <string>

#include "games/balance/rules/game.hpp"
#include "games/balance/screens/layout.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Tenths of a second as "12.3".
std::string tenths_text(std::int64_t tenths);
/// The author's title, or else "Stage 3" or "Endless".
std::string stage_title(const Context& context, const balance::Setup& setup);

/// The words and gauges over a run, in interface units.
struct BalanceHud {
    Context& context;
    const BalanceLayout& layout;
    const balance::Game& game;

    /// The stage, the time and its goal. `badge` stands in place of the best time unless it is empty.
    void status(std::int64_t best, const std::string& badge) const;
    /// Arrows that fill up until the gust strikes.
    void gust() const;
    /// The tilt asked for, as a share from -1 to 1, over the stretch in which a pointer steers.
    void gauge(float share) const;
    /// The stage's hint and how to steer.
    void advice(const std::string& steering, float opacity) const;
    /// The count before the start. `first` adds the stage's goal.
    void countdown(float seconds_left, bool first) const;
    void crosshair(Vec2 centre) const;
};

}  // namespace carom::ui
