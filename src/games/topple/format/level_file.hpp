#pragma once

/// The level format, "carom-topple". docs/topple-levels.md describes it.

#include <string>
#include <string_view>

#include "games/topple/rules/level.hpp"
#include "io/source.hpp"

namespace carom::topple {

inline constexpr std::string_view level_format = "carom-topple";
inline constexpr int level_version = 1;
/// A file gives angles in degrees.
inline constexpr float radians_per_degree = pi / 180;

/// One crossing of the ball cuts a rope. No other joint wears unless its file says so.
constexpr int usual_hits(JointType type) {
    return type == JointType::rope || type == JointType::pulley ? 1 : 0;
}

/// The engine accepts every part of a level that this returns. It may have nothing to bring down, as a draft
/// does, and it may not stand.
io::Result<Level> read_level(const io::Source& source);

/// One piece or joint a line, without the keys that have their default. It reads back the same to a
/// ten-thousandth, and what is read back is written the same.
std::string write_level(const Level& level);

}  // namespace carom::topple
