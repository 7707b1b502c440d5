#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <carom/body.hpp>
#include <carom/joint.hpp>
#include <carom/math.hpp>
#include <carom/result.hpp>

namespace carom {

/// No number in a definition or a call may be larger than this, bar masses, forces and their like.
inline constexpr float max_magnitude = 1.0e6f;

inline constexpr int max_threads = 64;

struct Character;

struct WorldDef {
    Vec2 gravity{0.0f, -10.0f};
    bool sleep = true;  ///< Whether bodies that have come to rest stop costing time.
    /// For a game that would rather be on time than exact. Once a step has spent so much on exact methods, it
    /// finishes with rougher ones. It counts constraints solved, some 10,000 to a millisecond, and not time,
    /// so a run still repeats. Bodies that never meet then share the limit, and so can affect each other.
    std::optional<std::uint32_t> work_limit;

    friend bool operator==(const WorldDef&, const WorldDef&) = default;
};

enum class TouchKind : std::uint8_t { contact_began, contact_ended, sensor_entered, sensor_left };

/// Two shapes met or parted. A bounce begins a contact, which a later step ends.
struct TouchEvent {
    TouchKind kind = TouchKind::contact_began;
    ShapeId a{};         ///< The sensor, in a sensor's event.
    ShapeId b{};         ///< When shapes part because a body was destroyed, its handle is stale.
    Vec2 point{};        ///< This and the rest are set for `contact_began` only.
    Vec2 normal{};       ///< From `a` toward `b`.
    float speed = 0.0f;  ///< Of approach, along the normal.
};

/// One impact between two shapes. A step may have many for one pair.
struct ImpactEvent {
    ShapeId a{};
    ShapeId b{};
    Vec2 point{};
    Vec2 normal{};         ///< From `a` toward `b`.
    Vec2 impulse{};        ///< On `b`, with friction, in newton seconds; `a` got the opposite.
    float speed = 0.0f;    ///< Of approach, along the normal.
    float seconds = 0.0f;  ///< Into the step.
};

/// A blast that pushes each dynamic body away, by the width that the body turns to it.
struct Explosion {
    Vec2 centre{};
    float radius = 1.0f;             ///< Within this it has its whole strength.
    float falloff = 0.0f;            ///< Over this much further it fades to nothing.
    float impulse_per_metre = 1.0f;  ///< Newton seconds for each metre of width. Negative pulls inward.
    std::uint32_t mask = 0xffffffff;
};

/// A point at which two shapes press on each other. A face that lies on a face has two.
struct ContactPoint {
    ShapeId a{};
    ShapeId b{};
    Vec2 point{};
    Vec2 normal{};  ///< From `a` toward `b`.
    Vec2 force{};   ///< On `b`, with friction; `a` feels the opposite. Impacts are not counted.
};

/// Where two shapes are nearest to each other.
struct ClosestPoints {
    Vec2 point_a{};
    Vec2 point_b{};
    Vec2 normal{};          ///< From `a` toward `b`.
    float distance = 0.0f;  ///< Negative where they overlap, by as far as would part them.
};

/// A shape of a world, and where a shape that was asked about, `b`, is nearest to it.
struct NearShape {
    ShapeId shape{};
    ClosestPoints closest;
};

/// A shape that is in no world, for queries. It cannot be an outline.
struct Probe {
    Geometry geometry;
    Vec2 position{};
    float angle = 0.0f;
};

struct RayHit {
    ShapeId shape{};
    Vec2 point{};
    Vec2 normal{};          ///< Out of the shape.
    float fraction = 0.0f;  ///< Of the way along the ray.
};

/// Rigid bodies, the joints between them, and their motion.
///
/// A world is a value. A copy is a complete snapshot: given the same calls it repeats the original bit for
/// bit, and the same handles work in both. A world that was moved from may only be assigned or destroyed.
/// Several threads may call the const members at once.
class World {
public:
    /// Earth-like gravity, and sleep on.
    World();
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    WorldDef definition() const;
    /// Wakes every body, if anything changes.
    Status redefine(const WorldDef& definition);

    /// Advances time, by a millionth to a tenth of a second. Keep the length the same from step to step.
    Status step(float seconds);
    /// A sixtieth of a second. That cannot fail, so its result alone may be ignored.
    const Status& step();

    /// How many threads `step` may use, the caller's included. The result does not depend on it.
    /// The count belongs to this object and is not copied. WebAssembly always uses one.
    Status set_threads(int count);

    // Bodies. A change wakes the body and whatever it touches.

    Result<BodyId> create(const BodyDef& definition);
    /// Destroys the body's joints too.
    Status destroy(BodyId body);
    /// Replaces everything about a body but its handle and its joints. To change a material, mass, drag,
    /// type or shape, read the definition, edit it and pass it here.
    Status redefine(BodyId body, const BodyDef& definition);
    /// As last defined, but with the present position, angle and velocities. Nothing for a stale handle.
    std::optional<BodyDef> definition(BodyId body) const;
    std::optional<BodyState> state(BodyId body) const;
    /// Every body, by rising index: the order of creation, until one is destroyed.
    std::vector<BodyId> bodies() const;

    /// Puts the body there at once, without sweeping the way.
    Status set_transform(BodyId body, Vec2 position, float angle);
    Status set_velocity(BodyId body, Vec2 velocity, float angular_velocity);
    /// Acts throughout the next step, at a point of the world or else at the centre of mass.
    /// Forces, torques and impulses do nothing to a body that is not dynamic.
    Status apply_force(BodyId body, Vec2 force, std::optional<Vec2> point = {});
    Status apply_torque(BodyId body, float torque);
    /// Changes the velocity at once.
    Status apply_impulse(BodyId body, Vec2 impulse, std::optional<Vec2> point = {});

    Status explode(const Explosion& explosion);

    // Joints. A change wakes both bodies.

    Result<JointId> create(const JointDef& definition);
    Status destroy(JointId joint);
    /// Changes a motor, a drag's target or anything else. It is cheap enough to call before every step.
    Status redefine(JointId joint, const JointDef& definition);
    /// Each of these changes one part of a joint that has it, and keeps the rest. A spring is that of a
    /// `Spring` or a `Wheel`.
    Status set_motor(JointId joint, std::optional<Motor> motor);
    Status set_limit(JointId joint, std::optional<Limit> limit);
    Status set_spring(JointId joint, float stiffness, float damping);
    std::optional<JointDef> definition(JointId joint) const;
    std::optional<JointState> state(JointId joint) const;
    std::vector<JointId> joints() const;

    // Reports and queries. A query sees the shapes whose category has a bit of `mask`.

    /// What met and parted in the last step, or through changes made just before it. Valid until the next
    /// call that is not const.
    std::span<const TouchEvent> events() const;
    /// The impacts of the last step in order of time, and the joints that broke in it. Valid as `events` are.
    std::span<const ImpactEvent> impacts() const;
    std::span<const BreakEvent> broken_joints() const;
    /// The points that bore a load at the end of the last step, those of sleeping bodies included.
    std::vector<ContactPoint> contacts() const;
    /// The shapes that hold the point, in rising order.
    std::vector<ShapeId> shapes_at(Vec2 point, std::uint32_t mask = 0xffffffff) const;
    /// The shapes that overlap the box, in rising order.
    std::vector<ShapeId> shapes_in(const Aabb& box, std::uint32_t mask = 0xffffffff) const;
    /// The first shape that the ray enters. Sensors, fluids and shapes that hold `from`, are passed over.
    std::optional<RayHit> cast_ray(Vec2 from, Vec2 to, std::uint32_t mask = 0xffffffff) const;

    /// The first shape that the probe touches as it moves by `travel`, without turning. The point is that of
    /// the touch. Sensors and fluids are passed over, and so are shapes that it already touches and does not
    /// move into.
    Result<std::optional<RayHit>> cast_shape(const Probe& probe, Vec2 travel,
                                             std::uint32_t mask = 0xffffffff) const;
    /// The shapes within `distance` of the probe, nearest first.
    Result<std::vector<NearShape>> shapes_near(const Probe& probe, float distance,
                                               std::uint32_t mask = 0xffffffff) const;
    Result<ClosestPoints> closest_points(ShapeId a, ShapeId b) const;

    // Snapshots.

    /// The world as bytes, which are the same on every platform.
    std::vector<std::uint8_t> save() const;
    /// Within one release the world goes on bit for bit, with the same handles. Bytes of an earlier release
    /// give its bodies, shapes, joints and motion. Damaged or cut-off bytes give an error.
    static Result<World> load(std::span<const std::uint8_t> bytes);

    /// Of every body's position, angle and velocities. Equal runs give equal hashes on every platform.
    std::uint64_t hash() const;
    /// The bytes that a copy of this world holds.
    std::size_t snapshot_bytes() const;

private:
    friend Status move_character(World& world, Character& character, float seconds);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace carom
