#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

using Triangle = std::array<Vec2, 3>;

/// Anticlockwise triangles about the piece's position. They fill a box or a polygon exactly.
std::vector<Triangle> cut_up(const Shape& shape, Random& random);

/// Puts fragments where a piece is, flying from `point`. The oldest give way to keep within `max_fragments`.
void shatter(Tick& tick, std::size_t piece, Vec2 point);
void follow_fragments(Tick& tick);

}  // namespace carom::topple
