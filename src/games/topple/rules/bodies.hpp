#pragma once

/// A level's parts as the engine's definitions.

#include <cstdint>
#include <vector>

#include <carom/world.hpp>

#include "games/topple/rules/level.hpp"

namespace carom::topple {

/// Saves hold these bits.
namespace category {
inline constexpr std::uint32_t wall = 1;
inline constexpr std::uint32_t ball = 2;
inline constexpr std::uint32_t loose = 4;
inline constexpr std::uint32_t fixed = 8;
inline constexpr std::uint32_t debris = 16;
inline constexpr std::uint32_t weight = 32;
inline constexpr std::uint32_t fragment = 64;
/// All that still stands.
inline constexpr std::uint32_t building = loose | fixed;
}  // namespace category

Geometry geometry_of(const Shape& shape);
BodyDef body_of(const PieceDef& piece);
/// `bodies` are those of the level's pieces, in their order.
JointDef joint_of(const Level& level, const Joint& joint, const std::vector<BodyId>& bodies);
/// The walls and the ceiling.
BodyDef walls_body();

/// The handle, or one that names nothing if the engine refused. The engine in turn refuses every call with
/// that, so a stored run that was tampered with plays on without the part.
template <class Handle>
Handle or_unset(const Result<Handle>& made) {
    return made ? *made : Handle{};
}

/// For a call that is refused only for a body or joint that has gone, which then needs no change.
inline void unless_gone(const Status& /*status*/) {}

}  // namespace carom::topple
