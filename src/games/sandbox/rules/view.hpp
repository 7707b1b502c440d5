#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "games/sandbox/rules/input.hpp"
#include "scene/model.hpp"

namespace carom::sandbox {

/// Past these, editing would no longer feel immediate. `carom simulate` takes far larger scenes.
inline constexpr std::size_t max_bodies = 10'000;
inline constexpr std::size_t max_joints = 20'000;

using scene::BodySet;
using scene::Link;
using scene::Piece;

/// The scene as it stands.
struct View : scene::Model {
    Dials dials;
    Aabb arena;                   ///< Where the action is: the scene's view, or else its bodies at the start.
    std::optional<JointId> grip;  ///< It is not among the links.
    /// By the index of a body's handle, as the last tick began.
    std::vector<std::pair<BodyId, Vec2>> velocities_before;

    /// Its present velocity, if it was made since.
    Vec2 velocity_before(BodyId body) const;
    float gravity() const { return length(world.definition().gravity); }
};

/// The whole scene as it stands, without the grip, and without whatever in `presentation` is of a part that
/// has gone.
Scene scene_of(const View& view, const Presentation& presentation);

/// The nearest point about which a file can still hold a mark or a zone.
Vec2 within_range(Vec2 point);
Vec2 place_of(const Mark& mark, const View& view);

/// The scene's view, or else its bodies with some air around them.
Aabb arena_of(const Scene& scene);

}  // namespace carom::sandbox
