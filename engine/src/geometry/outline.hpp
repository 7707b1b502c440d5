#pragma once

// A concave outline is cut into convex pieces, each of which remembers what part of it faces the outside.

#include <span>
#include <vector>

#include "geometry/hull.hpp"

namespace carom::detail {

/// The directions from one unit vector anticlockwise to another, less than half a turn on.
struct Arc {
    Vec2 first{};
    Vec2 last{};
};

struct Piece {
    Core core;
    /// The normals that the whole outline has on this piece. Any other normal of the piece is a seam's.
    std::vector<Arc> exposed;
};

/// Whether no two edges meet, bar neighbours at their shared corner.
bool is_simple(std::span<const Vec2> corners);

/// Positive if the corners go anticlockwise.
double signed_area(std::span<const Vec2> corners);

/// The area over the perimeter. That is the inner radius of a strip, and half that of a disc.
float mean_inner_radius(std::span<const Vec2> corners);

/// The pieces of a valid outline, placed in its body's frame.
std::vector<Piece> pieces_of(const Outline& outline, Vec2 offset, float angle);

}  // namespace carom::detail
