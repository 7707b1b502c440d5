#pragma once

// What the iterative solver's kernels share: a vector of constraints, and the loop over blocks of them.

#include "simd/wide.hpp"
#include "state/kernels.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// A field of a block, from some lane on. The widest vectors go on into the next block.
struct BlockLanes {
    const Index* first;

    CAROM_INLINE Index operator[](Index lane) const {
        return first[lane / Block::lanes * (sizeof(Block) / sizeof(Index)) + lane % Block::lanes];
    }
};

/// The lanes of a block or two that one vector covers.
struct Batch {
    BlockLanes item, row_a, row_b;
};

/// The rows of both bodies of each constraint in a batch.
struct Sides {
    Columns a, b;
};

CAROM_INLINE Sides gather(const Motion* rows, const Batch& batch) {
    return {gather(rows, batch.row_a), gather(rows, batch.row_b)};
}

CAROM_INLINE void scatter(Motion* rows, const Batch& batch, const Sides& sides) {
    scatter(rows, batch.row_a, sides.a);
    scatter(rows, batch.row_b, sides.b);
}

/// As `scatter`, but not to the items that unused lanes merely repeat.
template <class Item>
CAROM_INLINE void scatter_used(Item* items, const Batch& batch, const Columns& columns, std::size_t offset) {
    if (batch.row_a[lanes - 1] != batch.row_b[lanes - 1]) return scatter(items, batch.item, columns, offset);
    for (Index i = 0; batch.row_a[i] != batch.row_b[i]; ++i) {
        store4(reinterpret_cast<char*>(items + batch.item[i]) + offset,
               Float4{columns.x[i], columns.y[i], columns.z[i], columns.w[i]});
    }
}

struct InverseMasses {
    Wide linear_a, angular_a, linear_b, angular_b;

    /// Returns the time by which to turn the stored forces into impulses.
    CAROM_INLINE Wide read(const Pass& pass, const Batch& batch) {
        const Sides sides = gather(pass.inverse_masses, batch);
        *this = {sides.a.x, sides.a.z, sides.b.x, sides.b.z};
        return least(sides.a.w, sides.b.w);
    }

    /// Applies an impulse to b and its opposite to a. Each torque is that of the impulse on b.
    CAROM_INLINE void apply(Sides& sides, Wide x, Wide y, Wide torque_a, Wide torque_b) const {
        sides.a.x -= linear_a * x;
        sides.a.y -= linear_a * y;
        sides.a.z -= angular_a * torque_a;
        sides.b.x += linear_b * x;
        sides.b.y += linear_b * y;
        sides.b.z += angular_b * torque_b;
    }
};

/// Runs one phase of a kind of constraint over some blocks. Kept apart, the phases are each quick for a
/// browser to compile.
template <class Constraint, Phase Which>
[[gnu::noinline]] void run_phase(const Pass& shared_pass, const Block* blocks, BlockFloats* memory,
                                 Index count) {
    const Pass pass = shared_pass;  // A copy cannot alias the rows, so it stays in registers.
    auto* constraint = reinterpret_cast<Constraint*>(memory);
    constexpr Index span = (lanes + Block::lanes - 1) / Block::lanes;
    for (const Block* block = blocks; block != blocks + count; block += span) {
        if constexpr (Constraint::reads_pairs && (Which == Phase::prepare || Which == Phase::last)) {
            // A colour's pairs lie too far apart for the processor to see the pattern.
            const BlockLanes ahead{(blocks + count - block > 2 ? block[2] : *block).item};
            for (Index lane = 0; lane < span * Block::lanes; ++lane) {
                __builtin_prefetch(&pass.pairs[ahead[lane]].rolling_torque);
                if constexpr (Which == Phase::prepare) __builtin_prefetch(pass.pairs + ahead[lane]);
            }
        }
        for (Index lane = 0; lane < Block::lanes; lane += lanes, ++constraint) {
            if (block->row_a[lane] == block->row_b[lane]) continue;
            constraint->template run<Which>(
                pass, {{block->item + lane}, {block->row_a + lane}, {block->row_b + lane}});
        }
    }
}

template <class Constraint>
void run_kernel(const Pass& pass, const Block* blocks, BlockFloats* memory, Index count) {
    switch (pass.phase) {
        case Phase::prepare: return run_phase<Constraint, Phase::prepare>(pass, blocks, memory, count);
        case Phase::renew: return run_phase<Constraint, Phase::renew>(pass, blocks, memory, count);
        case Phase::first:
            return run_phase<Constraint, Constraint::code_for(Phase::first)>(pass, blocks, memory, count);
        case Phase::middle: return run_phase<Constraint, Phase::middle>(pass, blocks, memory, count);
        case Phase::last:
            return run_phase<Constraint, Constraint::code_for(Phase::last)>(pass, blocks, memory, count);
    }
}

/// Four rows fill the widest vector, and `begin` and `end` are multiples of that.
inline void drift_and_kick(const Pass& shared_pass, Index begin, Index end) {
    const Pass pass = shared_pass;
    const auto load = [](const Motion* rows) __attribute__((always_inline)) {
        Wide lanes_of_rows;
        __builtin_memcpy(&lanes_of_rows, rows, sizeof lanes_of_rows);
        return lanes_of_rows;
    };
    const auto store = [](void* rows, Wide value)
                           __attribute__((always_inline)) { __builtin_memcpy(rows, &value, sizeof value); };
    for (Index row = begin; row < end; row += lanes / 4) {
        const Wide velocity = load(pass.velocities + row);
        Wide change = velocity - load(pass.previous + row);
        if (pass.second) change += load(pass.changes + row) * 0.5f;
        store(pass.moves + row, load(pass.moves + row) + velocity * pass.substep);
        store(pass.previous + row, velocity);
        store(pass.velocities + row, velocity + change * pass.share());
    }
}

template <class Constraint>
inline constexpr Kernel kernel_of{run_kernel<Constraint>, sizeof(Constraint) / sizeof(Wide)};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
