#pragma once

/// A character that walks, as in a platformer. It goes where it is told and stops at what is in the way, so
/// it never slips, bounces or topples. Up is +y.

#include <carom/world.hpp>
#include <cstdint>
#include <optional>

namespace carom {

struct CharacterDef {
    Vec2 size{0.6f, 1.6f};       ///< Of its upright box.
    float max_slope = 0.9f;      ///< The steepest that it can stand on, in radians, up to 1.5.
    float step_height = 0.3f;    ///< It walks up and down steps as high as this.
    float mass = 1.0f;           ///< What a dynamic body bears while it stands there.
    float push_force = 20.0f;    ///< The most with which it pushes a dynamic body out of its way.
    float gravity_scale = 1.0f;  ///< Of the world's gravity along y.
    Filter filter{};
};

/// What a character stands on.
struct Ground {
    ShapeId shape{};
    Vec2 normal{};
    Vec2 point{};        ///< In the world, when the character last moved.
    Vec2 local_point{};  ///< The same point in the frame of the shape's body.
};

/// A plain value: copy it with its world, and both go on bit for bit.
struct Character {
    CharacterDef definition;
    BodyId body{};    ///< A kinematic box that follows it, which other bodies meet and queries see.
    Vec2 position{};  ///< Of the middle of its feet. Set it, and clear `ground`, to put the character
                      ///< elsewhere.
    /// Relative to what carries it. Set x to walk, and y to jump. Gravity and obstacles change it.
    Vec2 velocity{};
    bool drops_through = false;  ///< While this is set it falls through one-way platforms.
    std::optional<Ground> ground;
    Vec2 carried{};  ///< The velocity of its ground, which it keeps through a jump.
};

Result<Character> create_character(World& world, const CharacterDef& definition, Vec2 position);

/// Call it once before each step, with the step's length.
Status move_character(World& world, Character& character, float seconds = 1.0f / 60.0f);

}  // namespace carom
