#pragma once

/// The readers of a scene's bodies and joints.

#include <vector>

#include "games/sandbox/rules/scene.hpp"
#include "io/field.hpp"

namespace carom::sandbox {

/// Each creates its part in `trial` too, so that whatever the engine refuses is refused with its path.
SceneBody read_scene_body(const io::Field& table, World& trial, std::vector<BodyId>& bodies);
SceneJoint read_scene_joint(const io::Field& table, World& trial, const std::vector<BodyId>& bodies);

/// A point, or a vector, that the engine can hold.
Vec2 read_scene_point(const io::Field& field, std::optional<Vec2> fallback = {});
/// Exactly two points.
std::pair<Vec2, Vec2> read_scene_points(const io::Field& list);

}  // namespace carom::sandbox
