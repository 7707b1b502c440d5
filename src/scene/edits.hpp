#pragma once

/// What the tools can do to a model. Lengths are metres, y up.

#include <variant>
#include <vector>

#include "scene/model.hpp"

namespace carom::scene {

/// Bodies and joints of a world. Stale handles are passed over.
struct Selection {
    std::vector<BodyId> bodies;
    std::vector<JointId> joints;

    bool empty() const { return bodies.empty() && joints.empty(); }
    friend bool operator==(const Selection&, const Selection&) = default;
};

struct Add {
    Assembly parts;
};

struct Erase {
    Selection parts;
};

/// Turns bodies about `pivot`, then shifts them.
struct Move {
    std::vector<BodyId> bodies;
    Vec2 shift;
    Vec2 pivot;
    float turn = 0.0f;
    /// Their joints to whatever stays behind come along, except for springs, which stretch. So do the fixed
    /// points of their pulleys.
    bool carries_joints = true;
    bool stops = true;  ///< They are left at rest.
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

using Edit = std::variant<Add, Erase, Move, Alter, Join>;

/// Each of these makes an edit, and gives the parts that it has added or else the engine's refusal.
Result<Selection> make_edit(Model& model, const Add& edit);
Result<Selection> make_edit(Model& model, const Erase& edit);
Result<Selection> make_edit(Model& model, const Move& edit);
Result<Selection> make_edit(Model& model, const Alter& edit);
Result<Selection> make_edit(Model& model, const Join& edit);

Vec2 moved_point(Vec2 point, const Move& move);

}  // namespace carom::scene
