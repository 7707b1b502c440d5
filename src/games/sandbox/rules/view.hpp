#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/sandbox/rules/input.hpp"

namespace carom::sandbox {

/// Past these, editing would no longer feel immediate. `carom simulate` takes far larger scenes.
inline constexpr std::size_t max_bodies = 10'000;
inline constexpr std::size_t max_joints = 20'000;

struct Piece {
    BodyId id;
    BodyLook look;
    float gravity_scale = 1.0f;  ///< As in its definition, which takes an allocation to read.
    /// From 1, in order of making. Undo hands a body's handle to the next that is made, but never this.
    int serial = 0;
};

struct Link {
    JointId id;
    JointLook look;
};

/// The scene as it stands.
struct View {
    World world;
    std::vector<Piece> pieces;  ///< Every body, oldest first, which is from back to front.
    std::vector<Link> links;    ///< Every joint but the grip.
    Dials dials;
    Aabb arena;  ///< Where the action is: the scene's view, or else its bodies at the start.
    std::optional<JointId> grip;
    int steering = 0;

    /// Null for a stale handle.
    const Piece* find(BodyId body) const;
    const Link* find(JointId joint) const;
    /// A body's frame, or the world's for an unset handle.
    BodyState frame_of(BodyId body) const;
    float gravity() const { return length(world.definition().gravity); }
};

/// A set of bodies that answers in constant time.
class BodySet {
public:
    explicit BodySet(const std::vector<BodyId>& bodies);

    bool contains(BodyId body) const { return place_of(body).has_value(); }
    /// Its place in the list that the set was made from.
    std::optional<std::size_t> place_of(BodyId body) const;

private:
    std::vector<std::pair<BodyId, std::size_t>> by_index_;
};

/// The given bodies and the joints among them. A joint that hangs one from a body that is not dynamic, and
/// not among them, is pinned to the world instead.
Assembly extract(const View& view, const std::vector<BodyId>& bodies);

/// The whole scene as it stands, without the grip.
Scene scene_of(const View& view, const Presentation& presentation);

/// The box around the bodies of an assembly, or a room's worth around the origin if it has none.
Aabb bounds_of(const Assembly& parts);
Aabb bounds_of(const BodyDef& body);

/// The scene's view, or else its bodies with some air around them.
Aabb arena_of(const Scene& scene);

}  // namespace carom::sandbox
