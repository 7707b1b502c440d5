#pragma once

/// The readers of a scene's bodies and joints.

#include <vector>

#include "games/sandbox/rules/scene.hpp"
#include "io/field.hpp"

namespace carom::sandbox {

/// The keys `bodies` and `joints` of a table. The engine accepts all of them.
Assembly read_scene_parts(const io::Field& table, std::size_t most_bodies, std::size_t most_joints);

/// A place, from 0, in a list of `count` bodies or joints, as that part's serial number.
int read_serial(const io::Field& place, std::size_t count);

/// A point, or a vector, that the engine can hold.
Vec2 read_scene_point(const io::Field& field, std::optional<Vec2> fallback = {});
/// Exactly two points.
std::pair<Vec2, Vec2> read_scene_points(const io::Field& list);
/// Its lower left corner, then its upper right.
Aabb read_scene_box(const io::Field& list);

}  // namespace carom::sandbox
