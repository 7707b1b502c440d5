#pragma once

#include "games/balance/rules/view.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// The height of the floor, or of the river's surface, in field pixels.
inline constexpr float balance_ground = 535.0f;

/// One moment of a Balance run, as it is to be drawn in field pixels.
struct BalanceScene {
    const balance::View& view;
    const balance::Theme& theme;
    float blend = 1.0f;  ///< From the last tick but one toward the last.
    float clock = 0.0f;  ///< Seconds, for whatever turns or shimmers.
    bool calm = false;   ///< Nothing may flash.

    balance::Pose pose() const {
        const balance::Rod& rod = view.rod;
        return {mix(rod.previous.pivot, rod.pose.pivot, blend),
                mix(rod.previous.angle, rod.pose.angle, blend),
                mix(rod.previous.half_length, rod.pose.half_length, blend)};
    }
};

/// The sky, reddened by `danger` from 0 to 1, and the ground, over all of `visible`.
void draw_scenery(Context& context, const BalanceScene& scene, const Aabb& visible, float danger);
/// What holds the pivot up.
void draw_stand(draw::DrawList& list, const BalanceScene& scene);

/// The rod with its surfaces, its magnet and its pendulum.
void draw_beam(draw::DrawList& list, const BalanceScene& scene);
void draw_patch(draw::DrawList& list, const balance::Pose& pose, const balance::Patch& patch, float clock);

/// Obstacles, their warnings, and the ring.
void draw_hazards(draw::DrawList& list, const BalanceScene& scene);
void draw_obstacle(draw::DrawList& list, balance::ObstacleKind kind, Vec2 centre, float radius, float clock);
void draw_ring(draw::DrawList& list, Vec2 centre, float share_left);

/// The balls or walkers. They are drawn last, so that nothing hides them.
void draw_figures(draw::DrawList& list, const BalanceScene& scene);
/// How solid a figure is drawn: 1, except on the brink.
float figure_opacity(const BalanceScene& scene, const balance::Ball& ball);

/// A small still of the scene, fitted into `box` of the current space.
void draw_thumbnail(Context& context, const BalanceScene& scene, const Aabb& box);

/// An arrowhead that points along the unit vector `way`.
void draw_chevron(draw::DrawList& list, Vec2 centre, Vec2 way, float size, const draw::Paint& paint);
/// A number from 0 to 1 that depends on nothing but its arguments, for placing stars and the like.
float scattered(int index, int kind);

}  // namespace carom::ui
