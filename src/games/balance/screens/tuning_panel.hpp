#pragma once

#include <deque>
#include <optional>

#include "games/balance/rules/view.hpp"
#include "games/balance/screens/layout.hpp"
#include "ui/context.hpp"
#include "ui/scroller.hpp"

namespace carom::ui {

/// The five tuning values as sliders, and a plot of the last seconds of play.
class TuningPanel {
public:
    bool is_open() const { return open_; }
    void toggle();

    /// Whether the player's hands are on the panel, and so not on the rod.
    bool in_use(const Context& context, const BalanceLayout& layout) const;
    /// Call after each tick.
    void record(const balance::View& view);
    /// Reads the controls, changes `tuning` and draws. Reset gives `defaults`.
    void frame(Context& context, const BalanceLayout& layout, balance::Tuning& tuning,
               const balance::Tuning& defaults);

private:
    /// Returns whether it has the focus.
    bool dial_row(Context& context, std::size_t index, const Aabb& box, balance::Tuning& tuning);
    void draw_plot(Context& context, const Aabb& box) const;

    bool open_ = false;
    bool focused_ = false;  ///< Keys or pad are on one of its widgets.
    Scroller scroller_;
    float height_ = 0.0f;
    std::optional<std::size_t> explained_;  ///< The dial that was last pointed at.
    std::deque<Vec2> trace_;                ///< Position and angle as shares of their limits, newest first.
};

}  // namespace carom::ui
