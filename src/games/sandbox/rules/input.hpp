#pragma once

/// Everything that a player can do to a scene. Lengths are metres, y up.

#include <cstdint>
#include <variant>
#include <vector>

#include "games/sandbox/rules/scene.hpp"

namespace carom::sandbox {

/// Bodies and joints of a world. Stale handles are passed over.
struct Selection {
    std::vector<BodyId> bodies;
    std::vector<JointId> joints;

    bool empty() const { return bodies.empty() && joints.empty(); }
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// A body that has no colour takes the next of the palette.
struct Add {
    Assembly parts;
};

enum class BodyPreset : std::uint8_t { box, ball, platform };

/// Adds a body of random size at a free place within `area`.
struct Spawn {
    BodyPreset kind = BodyPreset::box;
    Aabb area;
};

/// Adds a few balls around `point`, where there is room for them.
struct Pour {
    Vec2 point;
    float radius = 0.08f;
};

struct Erase {
    Selection parts;
};

/// Turns bodies about `pivot`, then shifts them, and leaves them at rest. Their joints to whatever stays
/// behind come along, except for springs, which stretch. So do the fixed points of their pulleys.
struct Move {
    std::vector<BodyId> bodies;
    Vec2 shift;
    Vec2 pivot;
    float turn = 0.0f;
};

struct Alter {
    BodyId body;
    SceneBody to;
};

/// Makes a joint or, given `replaces`, changes one.
struct Join {
    JointDef definition;
    JointLook look;
    JointId replaces;
};

enum class Dial : std::uint8_t { gravity, bounce, friction, drag };

/// Acts on the bodies that are there, and on those to come.
struct SetDial {
    Dial dial = Dial::gravity;
    float value = 0.0f;
};

/// Takes hold of a body by a bounded spring. Letting go leaves it the speed that it has: a throw.
struct Grab {
    BodyId body;
    Vec2 point;
};
struct Pull {
    Vec2 target;
};
struct Release {};

/// Runs the motors that have a `drive`: 1 is right, -1 is left, and 0 brakes them.
struct Steer {
    int way = 0;
};

using Edit = std::variant<Add, Spawn, Pour, Erase, Move, Alter, Join, SetDial, Grab, Pull, Release, Steer>;

/// Playing with a scene is not work that anyone would miss.
inline bool is_play(const Edit& edit) {
    return std::holds_alternative<Grab>(edit) || std::holds_alternative<Pull>(edit) ||
           std::holds_alternative<Release>(edit) || std::holds_alternative<Steer>(edit);
}

struct Input {
    std::vector<Edit> edits;  ///< Made in order, before time moves.
    bool advance = true;      ///< False while paused.
};

}  // namespace carom::sandbox
