#pragma once

/// The field during play. All of it is drawn in metres, as picture.hpp describes.

#include "games/topple/screens/play/effects.hpp"

namespace carom::ui::topple_look {

/// One frame's field.
struct Scene {
    draw::DrawList& list;
    const topple::View& view;
    const Effects& effects;
    float blend = 1;
    bool calm = false;  ///< The player wants less motion.
    int seat = 0;       ///< Whose colour the first tray has.

    /// The run's own time, so that a replay shows the same picture.
    float seconds() const { return (static_cast<float>(view.ticks) + blend) * topple::tick_seconds; }
    /// For what moves only to please.
    float idle_seconds() const { return calm ? 0 : seconds(); }
    Vec2 place_of(const topple::Ball& ball) const { return mix(ball.previous, ball.position, blend); }
};

/// Everything but the balls.
void draw_scene(const Scene& scene);
/// The tray and balls of a run that is being raced.
void draw_ghost(const Scene& scene, const topple::View& rival);

/// The trays with their cargo and gear, and whatever guards the floor.
void draw_trays(const Scene& scene);
/// What goes with the balls and lies behind them: trails, aims, chains and moons.
void draw_behind_balls(const Scene& scene);
void draw_balls(const Scene& scene);

}  // namespace carom::ui::topple_look
