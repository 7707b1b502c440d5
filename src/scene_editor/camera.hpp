#pragma once

#include <carom/math.hpp>

namespace carom::ui::scene_editor {

/// Maps a scene's metres, y up, to interface units, y down.
struct Camera {
    Vec2 origin;        ///< Where the world's origin is shown.
    float zoom = 1.0f;  ///< Units to the metre.

    /// Shows `world` whole in `box`, with a little air for its walls.
    static Camera fitting(const Aabb& world, const Aabb& box);

    Vec2 to_screen(Vec2 point) const { return origin + mirrored(point) * zoom; }
    Vec2 to_world(Vec2 point) const { return mirrored((point - origin) / zoom); }
    Aabb to_screen(const Aabb& box) const { return spanning(to_screen(box.min), to_screen(box.max)); }
    Aabb to_world(const Aabb& box) const { return spanning(to_world(box.min), to_world(box.max)); }

    /// Magnifies about a point of the screen, which stays where it is.
    void magnify(Vec2 about, float factor);

    /// A direction of one space in the other.
    static Vec2 mirrored(Vec2 v) { return {v.x, -v.y}; }
    /// The box that has these opposite corners.
    static Aabb spanning(Vec2 a, Vec2 b);
};

}  // namespace carom::ui::scene_editor
