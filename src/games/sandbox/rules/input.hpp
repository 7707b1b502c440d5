#pragma once

/// Everything that a player can do to a scene. Lengths are metres, y up.

#include <cstdint>
#include <variant>
#include <vector>

#include "games/sandbox/rules/scene.hpp"
#include "scene/edits.hpp"

namespace carom::sandbox {

using scene::Add;
using scene::Alter;
using scene::Erase;
using scene::Join;
using scene::Move;
using scene::Selection;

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
