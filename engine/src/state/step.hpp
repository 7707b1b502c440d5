#pragma once

// What the phases of a step share. world/advance.cpp lists them, and docs/solver.md tells the whole story.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "simd/queue.hpp"
#include "simd/workers.hpp"
#include "state/kernels.hpp"
#include "state/landing.hpp"
#include "state/path.hpp"
#include "state/state.hpp"

namespace carom::detail {

struct NewPair {
    std::uint64_t order = 0;
    Index a = 0;
    Index b = 0;
};

/// What floor friction and the cap on its speed do to a body in this step.
struct Restraint {
    Vec2 friction{};  ///< This and the next two are accelerations.
    float spin_friction = 0.0f;
    Vec2 withheld{};  ///< By the cap. This is in the body's path, but not in `Body::acceleration`.
    Vec2 carried{};  ///< The velocity, past its cap, at which something that cannot be slowed has sent it on.
};

/// Working memory. It is kept so that a steady step allocates nothing, but no step reads what an earlier one
/// left in it, and so a copy of a world needs none of it. The same goes for that of each later phase.
struct Scratch {
    const Kernels* kernels = nullptr;

    std::vector<Path> paths;  ///< By body.
    std::vector<Edge> edges;  ///< By pair.
    std::vector<Index> held;  ///< The pairs that were held before seams were smoothed.
    Findings<Index> findings;
    std::vector<Index>
        strayed;  ///< The bodies that left their boxes or turned far: their pairs need another look.
    std::vector<Index> woken;
    std::vector<Index> placed;  ///< The bodies that were made or edited since the last step.
    std::vector<std::uint64_t> keys, spare_keys;
    std::vector<Index> indices;
    std::vector<std::uint8_t> marks;  ///< By shape.
    std::vector<Index> nodes;         ///< By body: its place in a list that is being built. Otherwise none.

    std::vector<Landing> landings;    ///< In order of their pairs.
    std::vector<ImpactEvent> landed;  ///< Those that came about, in order of time.

    std::vector<Restraint> restraints;  ///< By body, and set only for one that has any.
    std::vector<Index> immersed;        ///< The bodies that a fluid acts on in this step.
    std::vector<std::uint64_t> fluids;  ///< The fluid shapes near one body, each after its serial.

    // Broad phase.
    std::vector<std::uint8_t> moved;  ///< By leaf of the tree, a bit for each slot. All zero between steps.
    std::vector<Index> moved_leaves;
    Findings<std::uint64_t> found;  ///< New pairs.
    BoxOrder tree_workspace;
    std::vector<NewPair> new_pairs;
    std::vector<Index> crowded;     ///< Shapes.
    std::vector<Index> pile_depth;  ///< By shape, if any is crowded: how many others cover its centre.
};

/// A kernel's verdicts on up to `items_at_once` items.
using Verdicts = std::array<Index, items_at_once>;

struct Step {
    State& state;
    Scratch& scratch;
    Workers& workers;
    float seconds;

    /// Valid until one of the arrays grows.
    Arrays arrays() const;

    /// Those that so many items fill best.
    const Kernels& kernels_for(std::size_t count) const;
    /// Runs a kernel on up to `items_at_once` items.
    void run(ListKernel Kernels::* kernel, const Arrays& arrays, std::span<const Index> items,
             Verdicts& verdicts) const;
    /// The same, and queues the items whose verdict is not 0.
    Queue sift(ListKernel Kernels::* kernel, const Arrays& arrays, std::span<const Index> items) const;

    /// Calls `work(bodies, first)` for each block of the bodies that are awake, on any thread.
    template <class Work>
    void share_awake(const Work& work) const {
        workers.share(count_of(state.awake), items_at_once, [&](Index begin, Index end) {
            work(std::span<const Index>{state.awake.data() + begin, end - begin}, begin);
        });
    }

    /// The path of any body, once it has been launched.
    const Path& path(Index body) const { return scratch.paths[state.bodies[body].awake ? body : 0]; }
};

/// Applies forces and the first half of drag to up to `items_at_once` bodies, and gives them their paths of
/// free flight. Returns those whose boxes may not hold them.
Queue launch(const Step& step, std::span<const Index> bodies);

}  // namespace carom::detail
