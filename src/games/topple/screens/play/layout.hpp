#pragma once

#include <string_view>

#include "draw/typesetter.hpp"
#include "games/topple/screens/picture.hpp"
#include "ui/viewport.hpp"

namespace carom::ui::topple_look {

/// Where the field and the HUD lie. Boxes are in interface units.
struct Layout {
    Layout() = default;
    explicit Layout(const Viewport& viewport);

    /// A point of the field, in interface units.
    Vec2 place_of(Vec2 point) const { return units.from_pixels(metres.to_pixels(flipped(point))); }

    draw::Space units;
    draw::Space metres;
    Aabb safe;
    Aabb field;
    /// With it, the HUD is in `left` and `right`. Without it, in `bar` above the field and `foot` below.
    bool has_sides = false;
    Aabb left;
    Aabb right;
    Aabb bar;
    Aabb foot;
};

/// Bold words with a shadow, which read on any backdrop.
void draw_words(Context& context, std::string_view words, Vec2 anchor, draw::TextStyle style);
/// Likewise, with an outline all round and centred, for what lies over the field.
void draw_shout(Context& context, std::string_view words, Vec2 centre, draw::TextStyle style);
/// The dark glass under a part of the HUD.
void draw_glass(draw::DrawList& list, const Aabb& box, float corner = 14);
/// Overshoots 1 a little on its way there from 0.
float ease_back(float t);

inline constexpr Colour pale = Colour::of(0xc9c6e0);

}  // namespace carom::ui::topple_look
