#pragma once

#include "games/balance/rules/view.hpp"
#include "ui/viewport.hpp"

namespace carom::ui {

/// Where the parts of Balance's screen lie, in interface units.
struct BalanceLayout {
    draw::Space field;  ///< From field pixels to the picture's.
    Aabb play;          ///< The room that the tuning panel and its plot leave.
    Aabb panel;
    Aabb plot;   ///< Without an area where the rod needs the room. The plot then lies in the panel.
    Vec2 title;  ///< The left end of the stage's name.
    Vec2 timer;
    Vec2 gust;   ///< The middle of the row of arrows.
    Vec2 gauge;  ///< The middle of the bar that shows the tilt asked for.
    float timer_size = 0.0f;
    bool tuning = false;

    BalanceLayout() = default;
    /// `reach` is how many field pixels must show to either side of the centre.
    BalanceLayout(const Viewport& viewport, float reach, bool with_panel);
};

}  // namespace carom::ui
