#pragma once

/// Definitions of bodies and their shapes. Units are metres, kilograms, seconds and radians; y is up.

#include <compare>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <carom/math.hpp>

namespace carom {

/// Names a body in the world that made it and in that world's copies. It goes stale when the body is
/// destroyed, even if another body takes its index. The default names no body.
struct BodyId {
    std::uint32_t index = 0;  ///< Small and unique among living bodies, so it can index a table of yours.
    std::uint32_t generation = 0;

    friend constexpr auto operator<=>(BodyId, BodyId) = default;
};

struct ShapeId {
    BodyId body{};
    std::uint32_t index = 0;  ///< The shape's place in `BodyDef::shapes`.

    friend constexpr auto operator<=>(ShapeId, ShapeId) = default;
};

struct Circle {
    float radius = 0.5f;

    friend bool operator==(const Circle&, const Circle&) = default;
};

struct Box {
    Vec2 size{1.0f, 1.0f};  ///< Full width and height.

    friend bool operator==(const Box&, const Box&) = default;
};

inline constexpr int max_polygon_corners = 64;

/// A convex polygon, with its corners in order either way round.
struct Polygon {
    std::vector<Vec2> corners;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// Every point within `radius` of the line from `from` to `to`.
struct Capsule {
    Vec2 from{};
    Vec2 to{};
    float radius = 0.5f;

    friend bool operator==(const Capsule&, const Capsule&) = default;
};

/// A line that is solid from both sides. It has no area, and so no mass.
struct Segment {
    Vec2 from{};
    Vec2 to{};

    friend bool operator==(const Segment&, const Segment&) = default;
};

inline constexpr int max_outline_corners = 1024;

/// Any polygon that does not cross itself, concave too, with its corners in order either way round.
struct Outline {
    std::vector<Vec2> corners;

    friend bool operator==(const Outline&, const Outline&) = default;
};

/// The convex polygons into which a world cuts the outline, each anticlockwise. They fill it without overlap.
/// There are none if it crosses itself, or has too few corners or too many.
std::vector<Polygon> convex_pieces(const Outline& outline);

using Geometry = std::variant<Circle, Box, Polygon, Capsule, Segment, Outline>;

/// How the values of two touching shapes make one. If both shapes choose, the rule that is later here wins.
enum class Mixing : std::uint8_t { geometric_mean, average, minimum, product, maximum };

/// Unless a shape chooses otherwise, a touching pair takes the geometric mean of friction and the larger
/// restitution. It always takes the larger rolling resistance.
struct Material {
    float density = 1.0f;      ///< Kilograms per square metre.
    float friction = 0.6f;     ///< Coulomb's coefficient while sliding.
    float restitution = 0.0f;  ///< Rebound speed over approach speed, from 0 to 1.
    /// The torque that resists rolling, over the normal force and the radius of the rounder shape.
    float rolling_resistance = 0.0f;
    std::optional<float> static_friction;  ///< The coefficient at rest, if it is greater than `friction`.

    std::optional<Mixing> friction_mixing;
    std::optional<Mixing> restitution_mixing;

    friend bool operator==(const Material&, const Material&) = default;
};

/// Two shapes meet only if each one's mask has a bit of the other's category.
struct Filter {
    std::uint32_t category = 1;
    std::uint32_t mask = 0xffffffff;

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// What fills a shape that pushes nothing, but buoys and slows the part of a body that is inside it.
struct Fluid {
    float density = 1.0f;  ///< Kilograms per square metre.
    float drag = 0.0f;     ///< Per second, for a body that is wholly inside.

    friend bool operator==(const Fluid&, const Fluid&) = default;
};

struct ShapeDef {
    Geometry geometry;
    Vec2 offset{};       ///< Of the geometry's origin, in the body's frame.
    float angle = 0.0f;  ///< Of the geometry about its own origin.
    Material material{};
    Filter filter{};
    bool collides = true;  ///< If false the shape only adds mass and answers queries.
    bool sensor = false;   ///< A sensor reports the shapes that overlap it and pushes nothing.

    /// Shapes of the same negative group never meet, and those of the same positive group always do, whatever
    /// their filters.
    std::int32_t group = 0;
    /// It is solid only to what comes from this side, which is a direction in the body's frame.
    std::optional<Vec2> one_way;
    /// A conveyor: its surface runs clockwise at this speed, so a floor carries things to the right.
    float surface_speed = 0.0f;
    std::optional<Fluid> fluid;

    friend bool operator==(const ShapeDef&, const ShapeDef&) = default;
};

enum class BodyType : std::uint8_t {
    dynamic,    ///< Moved by forces, contacts and joints.
    fixed,      ///< Static: never moves. Its velocity is taken to be zero.
    kinematic,  ///< Keeps the velocity that it is given, whatever it meets.
};

struct BodyDef {
    BodyType type = BodyType::dynamic;
    Vec2 position{};  ///< Of the body's origin.
    float angle = 0.0f;
    Vec2 velocity{};  ///< Of the centre of mass.
    float angular_velocity = 0.0f;
    std::vector<ShapeDef> shapes;  ///< At least one.
    /// In place of what the shapes give. Unless `inertia` is set too, it scales with the mass.
    std::optional<float> mass;
    std::optional<float> inertia;  ///< About the centre of mass, in place of what the shapes give.
    float linear_drag = 0.0f;      ///< Per second: left alone, the velocity decays as exp(-drag * time).
    float angular_drag = 0.0f;
    float gravity_scale = 1.0f;
    bool fixed_rotation = false;  ///< It never turns.
    /// Its speed is held to this, also between the impacts of one step.
    std::optional<float> max_speed;
    /// For games seen from above: it loses this many metres per second each second, and stops dead.
    float floor_friction = 0.0f;
    std::uint64_t user_data = 0;  ///< Yours. It is copied and saved with the world, and never read.

    friend bool operator==(const BodyDef&, const BodyDef&) = default;
};

/// What changes as a body moves, and the mass that its definition comes to.
struct BodyState {
    BodyType type = BodyType::dynamic;
    Vec2 position{};     ///< Of the body's origin.
    float angle = 0.0f;  ///< Counts whole turns too.
    Vec2 turn{};         ///< `direction(angle)`, for use with `rotated`.
    Vec2 centre{};       ///< The centre of mass in the world.
    Vec2 velocity{};     ///< Of the centre of mass.
    float angular_velocity = 0.0f;
    float mass = 0.0f;  ///< 0 unless the body is dynamic.
    float inertia = 0.0f;
    bool awake = false;
    std::uint64_t user_data = 0;

    constexpr Vec2 to_world(Vec2 local_point) const { return position + rotated(local_point, turn); }
    constexpr Vec2 to_local(Vec2 world_point) const { return unrotated(world_point - position, turn); }
};

}  // namespace carom
