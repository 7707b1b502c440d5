#pragma once

/// A level as the model that the tools work on, and back. The tag of a part is its place in the level's list
/// plus 1, or 0 if a tool has just made it.

#include "games/topple/rules/level.hpp"
#include "scene/model.hpp"

namespace carom::topple {

/// The engine must accept the level.
scene::Model model_of(const Level& level);

/// The level that the tools have made of `before`. What they have not touched stays exactly as it was, and
/// new pieces are of `material`.
Level level_of(const scene::Model& model, const Level& before, Material material);

/// Makes the tags those of the level that `level_of` has given.
void renumber(scene::Model& model);

/// What a drawing tool's body comes to, within the sizes that a level can hold.
PieceDef piece_from(const BodyDef& drawn, Material material);
/// Likewise for a joint tool's joint between bodies of the model.
Joint joint_from(const scene::Model& model, const JointDef& drawn);

}  // namespace carom::topple
