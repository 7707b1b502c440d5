#pragma once

/// A scene as a file holds it: the engine's definitions, and what the Sandbox shows of them.

#include <optional>

#include <carom/world.hpp>

#include "core/label.hpp"
#include "games/sandbox/rules/lab.hpp"
#include "games/sandbox/rules/puzzle.hpp"
#include "scene/parts.hpp"

namespace carom::sandbox {

using scene::assemble;
using scene::Assembly;
using scene::assert_accepted;
using scene::BodyLook;
using scene::frame_at;
using scene::Handles;
using scene::JointLook;
using scene::motor_of;
using scene::Overloaded;
using scene::SceneBody;
using scene::SceneJoint;

/// Where the sliders stand, and so what a new body is made of.
struct Dials {
    float bounce = 0.6f;
    float friction = 0.6f;
    float drag = 0.0f;

    friend bool operator==(const Dials&, const Dials&) = default;
};

/// The aids for learners that are switched on.
struct Aids {
    bool velocities = false;
    bool forces = false;
    bool contacts = false;
    bool plots = false;  ///< The graphs show.

    friend bool operator==(const Aids&, const Aids&) = default;
};

/// How a scene presents itself. The simulation does not depend on it.
struct Presentation {
    Label title;
    Label hint;                ///< A line on what to try.
    std::optional<Aabb> view;  ///< What the camera shows at first; without it, every body.
    Aids aids;
    Lab lab;
    std::optional<Lesson> lesson;  ///< It has at most one of these two.
    std::optional<Puzzle> puzzle;

    friend bool operator==(const Presentation&, const Presentation&) = default;
};

struct Scene {
    Presentation presentation;
    WorldDef world;
    Dials dials;
    Assembly parts;

    friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace carom::sandbox
