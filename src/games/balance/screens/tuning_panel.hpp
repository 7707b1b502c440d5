#pragma once

#include <deque>
#include <optional>

#include "games/balance/rules/view.hpp"
#include "games/balance/screens/layout.hpp"
#include "ui/context.hpp"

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
    /// The rows that keys and pad pick among: the dials by their index, then these.
    static constexpr int no_row = -1;
    static constexpr int reset_row = balance::dials.size();
    static constexpr int close_row = reset_row + 1;

    void follow_keys(Context& context, balance::Tuning& tuning);
    void slider(Context& context, int row, const Aabb& box, balance::Tuning& tuning);
    bool button(Context& context, int row, const Aabb& box, const std::string& label) const;
    void draw_plot(Context& context, const Aabb& box) const;

    bool open_ = false;
    int row_ = no_row;
    std::optional<int> explained_;  ///< The dial that was last pointed at.
    std::deque<Vec2> trace_;        ///< Position and angle as shares of their limits, newest first.
};

}  // namespace carom::ui
