#pragma once

#include <carom/world.hpp>
#include <cstdint>
#include <optional>
#include <span>

namespace carom {

/// Receives a world as lines in metres, to see what the engine sees. Only `line` needs to be written: circles
/// and polygons come through it unless they are overridden too.
class DebugDraw {
public:
    /// What is being drawn, to choose a colour by.
    enum class Part : std::uint8_t { awake, asleep, fixed, kinematic, sensor, fluid, joint, contact };

    virtual ~DebugDraw() = default;
    virtual void line(Vec2 from, Vec2 to, Part part) = 0;
    /// A closed one, which is concave only for an outline. A capsule comes as one too.
    virtual void polygon(std::span<const Vec2> corners, Part part);
    virtual void circle(Vec2 centre, float radius, Part part);
    /// By default, a stroke of 10 cm along the normal.
    virtual void contact(const ContactPoint& point);
};

/// Walks the shapes, then the joints, then the contacts. With a `view`, only the bodies that reach into it.
void debug_draw(const World& world, DebugDraw& draw, std::optional<Aabb> view = {});

}  // namespace carom
