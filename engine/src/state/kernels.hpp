#pragma once

// What passes between a step and its vector kernels. The kernels are compiled once for each
// instruction set, so they are given plain data and call nothing but inlined code.

#include <cstdint>

#include <carom/math.hpp>

#include "state/jacobian.hpp"
#include "state/pair.hpp"
#include "state/shape_traits.hpp"

namespace carom::detail {

/// Eight constraints that share no row, and so can be solved at once. An unused lane has equal rows.
struct Block {
    static constexpr Index lanes = 8;

    Index item[lanes];
    Index row_a[lanes];
    Index row_b[lanes];
};

/// A revolute joint with no limit or motor, as the step finds it.
struct alignas(16) Hinge {
    Vec2 arm_a, arm_b;  ///< From each centre of mass to its anchor.
    Vec2 offset;        ///< From a's centre to b's.
    Vec2 force;
};

/// A body of a tree of hinges, and the hinge to its parent, as the step finds them. Angles and torques are
/// those of the body on its parent, whichever is the joint's `b`.
struct alignas(16) Link {
    Vec2 arm{}, parent_arm{};  ///< From each centre of mass to the hinge.
    Vec2 opening{};
    float room_below = 0.0f, room_above = 0.0f;  ///< To each end of its limit.
    float speed = 0.0f, effort = 0.0f;
    float max_force = 0.0f, max_torque = 0.0f;
    Motion force{};    ///< In the last substep. The kernel leaves the motor's impulse in the spare lane.
    Motion impulse{};  ///< Over the step.
    Motion breaking_load{};  ///< The spare lane is 1 if it broke.
    Index body = 0;
    Index joint = no_index;
    Index parent = 0;  ///< Its place in the tree, which is an earlier one.
    Index row = 0;
};

/// What trees must have in common to be solved at once, besides their links' parents.
struct TreeShape {
    Index links = 1;
    bool anchored = false;  ///< The root is not dynamic.
    bool governed = false;  ///< Some hinge has a limit or a motor.
    bool breakable = false;

    friend bool operator==(const TreeShape&, const TreeShape&) = default;
};

/// The unit in which a kernel's working memory is reserved: a float for each lane of two blocks.
struct alignas(64) BlockFloats {
    float lane[2 * Block::lanes];
};

enum class Phase : std::uint8_t {
    prepare,  ///< Read the constraint, then as `renew`.
    renew,    ///< Start a round: aim at the present gap, and add the warm start to `changes`.
    first,    ///< Solve the half substep that opens a step.
    middle,   ///< Solve a whole substep.
    last,     ///< Solve the half substep that closes it, and write the forces back.
};

/// One pass of the iterative solver. Its arrays have a row for each body.
struct Pass {
    Phase phase = Phase::prepare;
    bool repeat = false;   ///< Hinges are solved twice in a half substep, and this is the second time.
    bool correct = false;  ///< This is the last substep of a round, in which joints correct their errors.
    bool new_round =
        false;  ///< This is the first of any but the first round, and overlaps have just been corrected.
    bool second = false;  ///< This follows the first pass, whose kick left out half of the warm start.
    float step_seconds = 0.0f;
    float substep = 0.0f;
    float sink_per_speed = 0.0f;   ///< A contact's steady sink, over the speed that its impulse causes.
    float max_recovery = 0.0f;     ///< `tolerance::max_recovery`, for one round.
    Motion* velocities = nullptr;  ///< The last pass sums `Body::load` in the spare lane.
    Motion* previous = nullptr;    ///< The velocities before the last kick.
    Motion* changes = nullptr;     ///< Of velocity in a substep, if every force stays as it is.
    Motion* moves = nullptr;       ///< Since the step began.
    /// The spare lane is the time over which the last step's forces are taken to act as a warm start: the
    /// shorter of this substep and that step's. The brief force of an impact must not be drawn out.
    const Motion* inverse_masses = nullptr;
    Pair* pairs = nullptr;
    Hinge* hinges = nullptr;
    Link* links = nullptr;
    const ShapeTraits* conveyors = nullptr;  ///< By shape, if the world has any.

    /// Of a substep, how much this pass covers.
    CAROM_INLINE float share() const { return phase == Phase::middle ? 1.0f : 0.5f; }
};

struct Kernel {
    void (*run)(const Pass& pass, const Block* blocks, BlockFloats* memory, Index count);
    Index floats;  ///< How many `BlockFloats` it needs for two blocks.
};

/// Trees of one shape, and the kernel that takes them.
struct Grove {
    void (*run)(const Pass& pass, const Grove& grove, BlockFloats* memory);
    Index first_memory;
    TreeShape shape;
    Index first_links[2 * Block::lanes]{};
};

struct TreeKernel {
    decltype(Grove::run) run;
    Index link_bytes;  ///< Of memory.
};

struct Body;
struct BodyRecord;
struct Member;
struct Path;
struct Shape;
struct State;

/// What the kernels for bodies and pairs work on.
struct Arrays {
    const State* state = nullptr;
    float seconds = 0.0f;
    Vec2 gravity{};
    Body* bodies = nullptr;
    BodyRecord* records = nullptr;
    Motion* strides = nullptr;
    Path* paths = nullptr;
    const Shape* shapes = nullptr;
    const ShapeTraits* traits = nullptr;  ///< Null unless some shape has one that the kernels need.
    const CornerGroup* groups = nullptr;
    const Aabb* boxes = nullptr;
    Pair* pairs = nullptr;
    Edge* edges = nullptr;

    // Set by the phases that have them.
    Route route = Route::one_by_one;
    float now = 0.0f;
    Member* members = nullptr;
    const Motion* row_velocities = nullptr;
    const Motion* row_moves = nullptr;
};

/// Works on the bodies or pairs that `items` names, and gives a verdict on each. There is room for those up
/// to a whole vector.
using ListKernel = void (*)(const Arrays& arrays, const Index* items, Index count, Index* verdicts);

/// The same for the pairs from `begin` up to `end`.
using RangeKernel = void (*)(const Arrays& arrays, Index begin, Index end, Index* verdicts);

/// What `Kernels::launch` leaves to be done.
enum Launched : std::uint8_t { outgrows_boxes = 1, has_restraints = 2 };

/// What `Kernels::triage` says of a pair, if not the route by which it is to be collided.
enum Triaged : std::uint8_t { dealt_with = routes, pair_gone };

struct Kernels {
    Index lanes;
    /// The same at half the width, for what would not fill these. Set only if these span two blocks.
    const Kernels* narrower;

    // Of the iterative solver.
    Kernel point;  ///< A contact of one point: all that a ball needs.
    Kernel face;   ///< A contact of up to two points, with rolling resistance and conveyors.
    Kernel hinge;
    TreeKernel lone_tree;
    /// Moves the bodies of some rows through a substep, and repeats their last change of velocity.
    void (*drift_and_kick)(const Pass& pass, Index begin, Index end);

    // For bodies, in the order of a step. Each is described where it is defined.
    ListKernel launch, recall, trace, arrive;
    // For pairs.
    RangeKernel triage, screen;
    ListKernel classify;

    // None of these if `built_for_size`.
    TreeKernel trees{};
    ListKernel collide_octagons = nullptr;
    ListKernel forecast = nullptr;
};

}  // namespace carom::detail
