#pragma once

#include <vector>

#include "games/topple/rules/level.hpp"
#include "games/topple/screens/look/pen.hpp"

namespace carom::ui::topple_look {

/// A piece's shape as something to paint on. Whatever is drawn through it stays within the shape.
class Face {
public:
    /// The pen is at the piece's position. A box that stands on end is taken as one that lies and is turned,
    /// so that x always runs along the grain.
    Face(const Pen& placed, const topple::Shape& shape);

    /// The whole shape, less `inset` all round.
    void fill(float inset, Colour top, Colour bottom) const;
    /// A band round it, from `inset` inward.
    void rim(float inset, float width, Colour colour) const;
    /// Lights the edges that face the sky, and shades the others.
    void bevel(float inset, float width, float strength) const;
    /// As much of a line as keeps `margin` from the edges.
    void stroke(Vec2 from, Vec2 to, float width, Colour colour, float margin = 0.1f) const;
    /// Left out unless all of it fits.
    void spot(Vec2 centre, float radius, Colour colour) const;

    /// How far a point is inside the nearest edge.
    float depth(Vec2 point) const;
    /// Each corner, moved until it is `inset` inside both its edges.
    std::vector<Vec2> corners(float inset) const;
    /// The point at two shares, from -1 to 1, of the box round it.
    Vec2 point(float x, float y) const { return middle + Vec2{half.x * x, half.y * y}; }
    bool is_round() const { return kind == topple::ShapeKind::circle; }

    Pen pen;
    topple::ShapeKind kind;
    Vec2 middle;
    Vec2 half;             ///< Of the box round it.
    float corner = 0.09f;  ///< The radius of a box's.

private:
    /// Outward, of the edge that starts at a corner.
    Vec2 normal(std::size_t edge) const;

    std::vector<Vec2> corners_;
};

/// Where the light comes from, in the field.
inline constexpr Vec2 to_light{-0.45f, 0.89f};

/// Paints a material over a face. `seed` varies its pattern.
void paint(Face face, topple::Material material, int seed, float seconds, bool gilded = false);
/// The facets of a cut stone with these corners.
void paint_facets(const Pen& pen, const std::vector<Vec2>& corners, Vec2 middle, Colour colour);

}  // namespace carom::ui::topple_look
