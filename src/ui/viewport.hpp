#pragma once

#include <carom/math.hpp>

#include "draw/draw_list.hpp"

namespace carom::ui {

/// The picture that the platform offers.
struct Display {
    Vec2 pixels{1280, 720};
    float pixel_ratio = 1.0f;  ///< Pixels to one of the system's points.
    /// Pixels hidden by a notch or a home bar at the left and top, and at the right and bottom.
    Vec2 inset_min;
    Vec2 inset_max;

    friend bool operator==(const Display&, const Display&) = default;
};

/// The space that menus are laid out in. On a phone its unit is one point, so that a target of 44 units
/// suits a finger; in a large window the unit grows with the window.
struct Viewport {
    draw::Space space;
    Aabb whole;  ///< In units, as is `safe`.
    Aabb safe;

    explicit Viewport(const Display& display = {});

    bool portrait() const { return safe.size().y > safe.size().x; }
    /// A phone on its side.
    bool low() const { return safe.size().y < 480.0f; }
};

/// Each of these cuts a strip off one side of `area` and returns it.
Aabb cut_top(Aabb& area, float height);
Aabb cut_bottom(Aabb& area, float height);
Aabb cut_left(Aabb& area, float width);
Aabb cut_right(Aabb& area, float width);
/// The `index`-th of `count` equal columns.
Aabb column(const Aabb& row, std::size_t index, std::size_t count);
/// What two boxes share. It has no area if they are apart.
Aabb intersection(const Aabb& one, const Aabb& other);
inline float area_of(const Aabb& box) {
    return box.size().x * box.size().y;
}
/// A box in the middle of `area`, of the given size or as much of it as fits.
Aabb centred(const Aabb& area, Vec2 size);

}  // namespace carom::ui
