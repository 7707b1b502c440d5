#pragma once

#include <array>
#include <span>
#include <vector>

#include <carom/math.hpp>

namespace carom::ui::scene_editor {

/// Its corners in order. Two may coincide.
using Trapezoid = std::array<Vec2, 4>;

/// Cuts a polygon that does not cross itself along upright lines, into fewer pieces than it has corners.
/// They meet at exactly the same x, so no seam shows. The engine's `convex_pieces` is too slow for every
/// frame.
std::vector<Trapezoid> trapezoids_of(std::span<const Vec2> corners);

}  // namespace carom::ui::scene_editor
