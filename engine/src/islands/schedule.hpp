#pragma once

// The constraints of the iterative solver, in the order that it takes them.

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/tolerances.hpp"
#include "islands/colours.hpp"
#include "state/kernels.hpp"

namespace carom::detail {

/// Constraints of one tier, colour and kind.
struct Group {
    enum class Kind : std::uint8_t { hinge, point, face };

    Kind kind = Kind::point;
    std::uint8_t index = 0;  ///< As in `Edge::group`.
    bool serial = false;     ///< The colours ran out: there is one constraint to a block, solved in order.
    Index first_block = 0;
    Index blocks = 0;
    Index first_memory = 0;

    const Kernel& kernel(const Kernels& kernels) const {
        return kind == Kind::hinge ? kernels.hinge : kind == Kind::point ? kernels.point : kernels.face;
    }
};

/// The islands that take the same number of rounds.
struct Tier {
    Index first_row = 0;
    Index rows = 0;  ///< Until it is laid out, only those of its bodies.
    std::vector<Group> hinges;
    std::vector<Group> contacts;
    std::vector<Index> joint_blocks;
    std::vector<Index> trees;  ///< Places among the components.
};

/// For each tier, how many constraints of each group a share of the edges has, and how many rows they need
/// for bodies that are not dynamic. Later, the lane and the row that its next takes.
struct alignas(64) Tally {
    std::array<std::array<Index, groups_in_tier>, tolerance::tiers> lanes;
    std::array<Index, tolerance::tiers> rows;
};

/// Some blocks of a group, and the kernel that takes them.
struct Job {
    void (*run)(const Pass& pass, const Block* blocks, BlockFloats* memory, Index count);
    const Block* blocks;
    BlockFloats* memory;
    Index count;
    Index floats;  ///< See `Kernel`. 0 if threads are not to share the blocks.
};

struct Schedule {
    // Of the tier that is being solved.
    std::vector<Job> hinge_jobs, contact_jobs;
    std::vector<Grove> groves;
    std::vector<BlockFloats> grove_memory;

    std::vector<Tally> tallies;  ///< Of the contacts.
    std::array<Tier, tolerance::tiers> tiers;
    std::vector<Block> blocks;
    std::vector<BlockFloats> memory;
    std::vector<Index> row_bodies;
};

/// The solver's bodies. Each constraint has a row of its own for a body that is not dynamic, so that no
/// two threads write to one.
struct Rows {
    std::vector<Motion> velocities, previous, changes, moves, inverse_masses;
};

}  // namespace carom::detail
