#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "scene/parts.hpp"

namespace carom::scene {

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
    int serial = 0;  ///< As a body's, and counted apart from those.
};

/// A world of the engine, and the parts of it that tools can pick and change.
struct Model {
    World world;
    std::vector<Piece> pieces;  ///< Every body, oldest first, which is from back to front.
    std::vector<Link> links;
    int last_serial = 0;
    int last_link_serial = 0;
    int steering = 0;  ///< Which way the player runs the motors that have a `drive`.

    /// Null for a stale handle.
    const Piece* find(BodyId body) const;
    const Link* find(JointId joint) const;
    /// By serial number. The handle is unset if there is no such part.
    BodyId body_numbered(int serial) const;
    JointId joint_numbered(int serial) const;
    /// A body's frame, or the world's for an unset handle.
    BodyState frame_of(BodyId body) const;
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
Assembly extract(const Model& model, const std::vector<BodyId>& bodies);

}  // namespace carom::scene
