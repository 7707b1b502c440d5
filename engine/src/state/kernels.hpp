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

/// The unit in which a kernel's working memory is reserved: a float for each lane of a block.
struct alignas(32) BlockFloats {
    float lane[Block::lanes];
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
    bool repeat = false;   ///< Joints are solved twice in a substep, and this is the second time.
    bool correct = false;  ///< This is the last substep of a round, in which joints correct their errors.
    bool new_round =
        false;  ///< This is the first of any but the first round, and overlaps have just been corrected.
    float substep = 0.0f;
    float sink_per_speed = 0.0f;   ///< A contact's steady sink, over the speed that its impulse causes.
    float max_recovery = 0.0f;     ///< `tolerance::max_recovery`, for one round.
    Motion* velocities = nullptr;  ///< The last pass sums `Body::load` in the spare lane.
    Motion* changes = nullptr;     ///< Of velocity in a substep, if every force stays as it is.
    Motion* moves = nullptr;       ///< Since the step began.
    /// The spare lane is the time over which the last step's forces are taken to act as a warm start: the
    /// shorter of this substep and that step's. The brief force of an impact must not be drawn out.
    const Motion* inverse_masses = nullptr;
    Pair* pairs = nullptr;
    Hinge* hinges = nullptr;
    const ShapeTraits* conveyors = nullptr;  ///< By shape, if the world has any.

    /// Of a substep, how much this pass covers.
    float share() const { return phase == Phase::middle ? 1.0f : 0.5f; }
};

struct Kernel {
    void (*run)(const Pass& pass, const Block* blocks, BlockFloats* memory, Index count);
    Index floats;  ///< How many `BlockFloats` it needs for a block.
};

struct Body;
struct Shape;
struct State;

/// What the narrow phase's kernels work on.
struct PairArrays {
    const State* state;
    const Body* bodies;
    const Shape* shapes;
    const ShapeTraits* traits;  ///< Null unless some shape has one that the kernels need.
    const CornerGroup* groups;
    const Aabb* boxes;
    Pair* pairs;
    Edge* edges;
    float seconds;
};

/// Works on the pairs that `items` names. The list goes on past `count` to a whole block, repeating its last.
using PairKernel = void (*)(const PairArrays& arrays, const Index* items, Index count);

struct Kernels {
    Kernel point;  ///< A contact of one point: all that a ball needs.
    Kernel face;   ///< A contact of up to two points, with rolling resistance and conveyors.
    Kernel hinge;
    // These two give what `collide` does, for hulls of up to four corners.
    PairKernel collide_quads;
    PairKernel collide_quad_and_ball;
    /// Collides two balls, and for any pair decides what the solver holds and fills in the edge.
    PairKernel classify;
};

}  // namespace carom::detail
