#pragma once

// Everything that one step hands to the next. Copying a `State` copies a world.

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include <carom/world.hpp>

#include "geometry/box_tree.hpp"
#include "geometry/hull.hpp"
#include "geometry/outline.hpp"
#include "state/jacobian.hpp"
#include "state/pair.hpp"
#include "state/shape_traits.hpp"

namespace carom::detail {

inline Vec2d widened(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 narrowed(Vec2d v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 bounded(Vec2 v, float bound) {
    return {within(v.x, bound), within(v.y, bound)};
}

/// `v`, scaled down if the square of its length is above `bound`.
inline Vec2 shortened(Vec2 v, float bound) {
    return dot(v, v) > bound ? v * std::sqrt(bound / dot(v, v)) : v;
}

/// A limb was in an articulated island when last solved, such as a ragdoll: see
/// `tolerance::articulated_bodies`. Meeting each of its impacts exactly would take many times as long as all
/// else, so the solver is given all that it can hold. For a limb that is `tangled` among many, the impacts
/// that are left are met roughly: see `tolerance::tangled_links`.
enum class Jointing : std::uint8_t { none, jointed, limb, tangled };

/// The part of a body that its pairs read, in one cache line. The kernels load it, and the first part of a
/// `Shape`, four fields at a time, so their order matters.
struct alignas(64) Body {
    Vec2 centre{};  ///< Of mass.
    Vec2 turn{1.0f, 0.0f};
    Vec2 velocity{};
    float spin = 0.0f;
    float inverse_mass = 0.0f;  ///< 0 unless the body is dynamic.
    float inverse_inertia = 0.0f;
    Vec2 acceleration{};  ///< From gravity and applied forces in this step.
    /// The furthest that any point of it moved in the last step, or would in this if nothing were in the way.
    float travel = 0.0f;
    float load = 0.0f;  ///< The sum of the normal forces on it, over its mass.
    Vec2 remainder{};   ///< What rounding dropped from `centre`, so that slow motion adds up far from the
                        ///< origin.
    BodyType type = BodyType::fixed;
    bool awake = false;  ///< A fixed body never is, and a kinematic one only while it moves.
    /// How near its recent impacts have brought it to inelastic collapse, of `tolerance::collapsed`.
    std::uint8_t collapse = 0;
    Jointing jointing = Jointing::none;

    bool jointed() const { return jointing != Jointing::none; }
    bool is_limb() const { return jointing >= Jointing::limb; }
    bool is_tangled() const { return jointing == Jointing::tangled; }
    bool dynamic() const { return type == BodyType::dynamic; }
    Motion inverse_masses() const { return {{inverse_mass, inverse_mass}, inverse_inertia}; }
    Vec2d precise_centre() const { return widened(centre) + widened(remainder); }

    void set_centre(Vec2d precise) {
        centre = narrowed(precise);
        remainder = narrowed(precise - widened(centre));
    }
};

/// From the centre of `a` to that of `b`. It serves two bodies, or two vectors of them.
template <class Bodies>
CAROM_INLINE auto offset_between(const Bodies& a, const Bodies& b) {
    return (b.centre - a.centre) + (b.remainder - a.remainder);
}

/// What a body has lately been through. Each is a count of steps, in so many bits of
/// `BodyRecord::countdowns`, for which it gives its island the `Member::Trait` of that name.
enum class Memory : std::uint8_t { shaken, debris, crushing, was_direct, barred };
inline constexpr int countdown_bits = 6;

constexpr std::uint32_t countdown_mask(Memory memory) {
    return ((1U << countdown_bits) - 1) << (countdown_bits * static_cast<int>(memory));
}

/// The rest of a body that a step needs. The kernels load it four fields at a time too.
struct alignas(16) BodyRecord {
    double angle = 0.0;  ///< A double, so that a wheel keeps its precision after many turns.
    Vec2 origin{};

    Vec2 force{};
    float torque = 0.0f;
    float gravity_scale = 1.0f;

    float linear_drag = 0.0f;
    float angular_drag = 0.0f;
    float max_speed = 0.0f;  ///< 0 for none.
    float floor_friction = 0.0f;

    float size = 0.0f;         ///< The smallest inner radius of its shapes.
    float turn_radius = 0.0f;  ///< The largest of its shapes'.
    float reach = 0.0f;        ///< From its centre to its furthest point.
    float strain = 0.0f;       ///< The recent peak of what its island asked of the solver.

    Aabb clearance{};  ///< The moves that take none of its shapes near the edge of its box.

    float seconds_at_rest = 0.0f;
    float speed_at_rest = 0.0f;  ///< When that count began.
    float substep = 0.0f;        ///< The length of those with which it was last solved.
    std::uint32_t countdowns = 0;

    Vec2 local_centre{};
    Index first_shape = no_index;
    Index joint_count = 0;

    /// If it has floor friction: what contacts and joints added to its acceleration in the last step.
    Vec2 constraint_acceleration{};
    float constraint_turning = 0.0f;
    float cargo_weight = 0.0f;  ///< In a fluid: the lasting force that presses it down, over its mass.
    Index island = no_index;    ///< While it sleeps: a body that names all those that wake with it.
    Index first_joint = no_index;
    bool joints_changed = false;  ///< Since the last step that it was awake in.
    bool in_net = false;          ///< Its joints are too densely meshed for the direct solver.

    bool remembers(Memory memory) const { return (countdowns & countdown_mask(memory)) != 0; }
    void remember(Memory memory, std::uint32_t steps) {
        countdowns =
            (countdowns & ~countdown_mask(memory)) | steps << (countdown_bits * static_cast<int>(memory));
    }
};

/// What the applied torque adds to a body's spin in a step.
inline float spin_change_of(const Body& body, const BodyRecord& record, float seconds) {
    return within(record.torque * body.inverse_inertia * seconds, max_magnitude);
}

/// The part of a body that only the API reads.
struct BodyIdentity {
    std::uint32_t generation = 0;
    bool alive = false;
    bool edited = false;  ///< It is listed in `State::edited`.
    bool fixed_rotation = false;
    std::uint64_t user_data = 0;
    std::optional<float> given_mass;
    std::optional<float> given_inertia;
    float mass = 0.0f;
    float inertia = 0.0f;
};

struct Shape {
    Vec2 centre{};  ///< From the body's centre of mass.
    float radius = 0.0f;
    Index first_group = 0;
    float size = 0.0f;         ///< The inner radius, or for a segment a small share of its length.
    float turn_radius = 0.0f;  ///< The most that its surface advances when the body turns by a radian.
    float root_friction = 0.0f;
    float root_static_friction = 0.0f;
    float restitution = 0.0f;
    float rolling_resistance = 0.0f;
    Index body = 0;
    std::uint8_t corners = 0;
    bool sensor = false;
    bool alive = false;
    bool unpaired = false;  ///< Its pairs are void, and are found afresh in the next step.
    Filter filter{};        ///< With an empty mask if the shape does not collide.
    Index next = no_index;  ///< In its body.
    Index serial = 0;       ///< See `State::next_serial`.
};

/// The pieces of an outline follow each other in their body, and have the same id and definition. But only
/// the first has the outline's corners.
struct ShapeRecord {
    ShapeDef definition;
    ShapeId id;
    std::vector<Arc> exposed;  ///< Of a piece: see `Piece`.
};

/// Two shapes of which at least one is in pieces, and how many pairs of their pieces touch.
struct PieceTouch {
    ShapeId a;  ///< As in the event that began it.
    ShapeId b;
    Index pairs = 0;
    bool sensor = false;
};

struct Joint {
    /// The joints of each body form a list.
    struct Neighbours {
        Index previous = no_index;
        Index next = no_index;
    };

    enum Slot : std::uint8_t { first, second, lower, upper, drive, none };

    JointDef definition;
    std::array<float, 6> forces{};  ///< At the end of the last step, by `Slot`. The solver starts from these.
    /// The mean force and torque on `b` over the last step, in two parts: up to its last impact, and after.
    Motion reaction, forecast;
    /// Of a gear: what the angle of `b`, less the ratio times that of `a`, is held to.
    double gear_phase = 0.0;
    float motor_impulse = 0.0f;  ///< What its motor has given toward `reaction`.
    std::uint32_t generation = 0;
    Index serial = 0;  ///< See `State::next_serial`.
    bool alive = false;
    bool broken = false;  ///< In this step, at the end of which it is destroyed.
    Neighbours on_a, on_b;

    Index a() const { return definition.a.index; }
    Index b() const { return definition.b.index; }
    Index other(Index body) const { return body == a() ? b() : a(); }
    const Neighbours& on(Index body) const { return body == a() ? on_a : on_b; }
    Neighbours& on(Index body) { return body == a() ? on_a : on_b; }
};

struct State {
    WorldDef definition;
    std::uint32_t steps = 0;
    /// Shapes and joints are numbered as they are made, and taken in that order. Their places in the arrays
    /// would not do: those depend on what else has been destroyed.
    Index next_serial = 0;

    // By body. Body 0 is the fixed world that a joint holds on to when it names no body.
    std::vector<Body> bodies{1};
    std::vector<BodyRecord> records{1};
    std::vector<BodyIdentity> identities{1};
    /// Its move in the last step, and from its launch on its travel as well. Once the solvers are done, its
    /// move in this step and `Path::wander`. All zero unless it is awake, so that pairs need not ask.
    std::vector<Motion> strides{1};

    // By shape.
    std::vector<Shape> shapes;
    std::vector<ShapeRecord> shape_records;
    std::vector<ShapeTraits> shape_traits;
    std::vector<Aabb> boxes;  ///< As in the tree: large enough for some steps of motion.

    /// Every trait that a shape of this world has had. It only spares looking for the others.
    std::uint8_t traits_in_use = 0;

    std::vector<CornerGroup> groups;
    std::size_t unused_groups = 0;
    std::vector<Joint> joints;
    BoxTree tree;
    std::size_t tree_wear = 0;  ///< Grows as boxes move, until the tree is rebuilt.

    std::vector<Pair> pairs;           ///< Those with a body that is awake.
    std::vector<Pair> sleeping_pairs;  ///< The others.
    std::size_t sorted_pairs = 0;      ///< How many of `pairs`, from the first, are in order.
    std::size_t vacant_pairs = 0;
    std::vector<Index> awake;               ///< In rising order.
    std::vector<PieceTouch> piece_touches;  ///< In order of their lesser id, and then of the greater.
    std::vector<TouchEvent> events;
    std::vector<ImpactEvent> impacts;
    std::vector<BreakEvent> broken_joints;

    // Changes through the API are noted here and dealt with together when the next step begins.
    std::vector<Index> edited;           ///< Bodies.
    std::vector<Index> unpaired_shapes;  ///< New, destroyed, or with new filters.
    std::vector<Index> islands_to_wake;
    bool awake_is_stale = false;
    bool pairs_recalled = false;  ///< An edit brought back sleeping pairs, which may have to go back.

    bool has_had_fluid = false;      ///< Until then, no step looks for one.
    bool has_had_restraint = false;  ///< Nor makes room for those.

    std::vector<Index> free_bodies;
    std::vector<Index> free_shapes;
    std::vector<Index> free_joints;

    Hull hull(const Shape& shape) const {
        return {groups.data() + shape.first_group, shape.corners, shape.radius, shape.centre};
    }

    /// Whether the shape has any of the given traits.
    bool has(Index shape, unsigned traits) const {
        return (traits_in_use & traits) != 0 && (shape_traits[shape].flags & traits) != 0;
    }

    /// Whether either shape of the pair has.
    bool has(const Pair& pair, unsigned traits) const {
        return (traits_in_use & traits) != 0 &&
               ((shape_traits[pair.shape_a].flags | shape_traits[pair.shape_b].flags) & traits) != 0;
    }

    /// See `PairTerms::surface_speed`.
    float surface_speed(const Pair& pair) const {
        if ((traits_in_use & ShapeTraits::conveyor) == 0) return 0.0f;
        return shape_traits[pair.shape_a].surface_speed + shape_traits[pair.shape_b].surface_speed;
    }

    /// Whether there is no shape that this one could meet.
    bool meets_nothing(Index shape) const {
        return shapes[shape].filter.mask == 0 && !has(shape, ShapeTraits::grouped);
    }

    /// Orders bodies as they were made.
    Index serial_of(Index body) const { return shapes[records[body].first_shape].serial; }

    /// From a body's centre of mass to a point that is given in its frame.
    Vec2 arm_to(Index body, Vec2 local) const {
        return rotated(local - records[body].local_centre, bodies[body].turn);
    }

    template <class Visit>
    void for_each_shape_of(Index body, const Visit& visit) const {
        for (Index s = records[body].first_shape; s != no_index; s = shapes[s].next) visit(s);
    }

    template <class Visit>
    void for_each_joint_of(Index body, const Visit& visit) const {
        for (Index j = records[body].first_joint; j != no_index; j = joints[j].on(body).next) visit(j);
    }

    /// Takes out the vacant pairs and those that `leaves` picks. The rest keep their order.
    template <class Leaves>
    void remove_pairs(const Leaves& leaves) {
        std::size_t kept = 0;
        std::size_t sorted = 0;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            if (pairs[i].vacant || leaves(pairs[i])) continue;
            if (kept++ != i) pairs[kept - 1] = pairs[i];
            if (i < sorted_pairs) sorted = kept;
        }
        pairs.resize(kept);
        sorted_pairs = sorted;
        vacant_pairs = 0;
    }
};

}  // namespace carom::detail
