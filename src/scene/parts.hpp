#pragma once

/// Bodies and joints as plain values: the engine's definitions, and what an editor knows of them besides.

#include <cassert>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <carom/world.hpp>

#include "core/rgb.hpp"

namespace carom::scene {

/// What a body has beyond its physics.
struct BodyLook {
    std::string name;
    std::optional<Rgb> colour;
    bool tracer = false;  ///< It draws its path.
    bool locked = false;  ///< Scenery such as the room, which the tools pass over.
    int tag = 0;          ///< For the game's own use. A copy of the body has it too.

    friend bool operator==(const BodyLook&, const BodyLook&) = default;
};

/// What a joint has beyond its physics.
struct JointLook {
    std::string name;
    std::optional<Rgb> colour;
    float drive = 0.0f;  ///< Unless 0, the player steers the motor: this is its speed for "right".
    int tag = 0;         ///< As a body's.

    friend bool operator==(const JointLook&, const JointLook&) = default;
};

struct SceneBody {
    BodyDef definition;
    BodyLook look;

    friend bool operator==(const SceneBody&, const SceneBody&) = default;
};

struct SceneJoint {
    JointDef definition;           ///< Its handles are unset: `a` and `b` stand for them.
    std::optional<std::size_t> a;  ///< A place in the list of bodies; nothing for the world itself.
    std::size_t b = 0;
    JointLook look;

    friend bool operator==(const SceneJoint&, const SceneJoint&) = default;
};

/// Bodies and the joints among them, free of any world.
struct Assembly {
    std::vector<SceneBody> bodies;
    std::vector<SceneJoint> joints;

    friend bool operator==(const Assembly&, const Assembly&) = default;
};

/// The handles of an assembly's parts in a world, in the assembly's order.
struct Handles {
    std::vector<BodyId> bodies;
    std::vector<JointId> joints;
};

/// The joint's definition, naming its bodies by their handles among `bodies`.
JointDef with_handles(const SceneJoint& joint, const std::vector<BodyId>& bodies);

/// For a call that the engine has no ground to refuse, so that a refusal is a bug of ours.
inline void assert_accepted([[maybe_unused]] const Status& status) {
    assert(status);
}

/// Creates all of the parts or, if the engine refuses one, none of them.
Result<Handles> assemble(World& world, const Assembly& parts);

/// Takes the end `a` of a joint out of `frame`, and into the world's.
void restate_end_a(JointDef& joint, const BodyState& frame);
/// Turned about the origin and then shifted, with the points of the world that hold it.
Assembly transformed(Assembly parts, Vec2 shift, float turn = 0.0f);

/// The frame of the world itself, or of a body that is yet to be created.
BodyState frame_at(Vec2 position = {}, float angle = 0.0f);

inline bool is_fluid(const ShapeDef& shape) {
    return shape.fluid.has_value();
}

/// The motor of a hinge, a slider or a wheel; null for a joint that can have none.
std::optional<Motor>* motor_of(JointKind& kind);

/// Whether it is a line between two points that lie apart, and no pin at one.
bool spans(const JointKind& kind);

/// The radius of a body that is one disc about its origin, or else 0.
float radius_of(const BodyDef& body);

/// The box around the bodies of an assembly, or a room's worth around the origin if it has none.
Aabb bounds_of(const Assembly& parts);
Aabb bounds_of(const BodyDef& body);

/// Lets `std::visit` take one lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace carom::scene
