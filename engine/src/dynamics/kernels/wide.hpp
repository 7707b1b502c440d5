#pragma once

// Vectors of CAROM_LANES floats, and the transposes between them and rows of four floats.
// Each width has a namespace of its own, so that the linker cannot mix them up.

#include "dynamics/kernels.hpp"
#include "geometry/lanes.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

inline constexpr Index lanes = CAROM_LANES;
using Wide = float __attribute__((vector_size(4 * CAROM_LANES)));
/// What comparing two vectors gives: all ones in a lane that is true. It also holds whole numbers.
using WideMask = decltype(Wide{} < Wide{});
using Wide2 = Pair2<Wide>;

inline constexpr Wide zero{};

CAROM_INLINE Wide2 pick(WideMask first, Wide2 a, Wide2 b) {
    return {first ? a.x : b.x, first ? a.y : b.y};
}

/// The four floats of a row, for each lane.
struct Columns {
    Wide x, y, z, w;
};

CAROM_INLINE Columns transposed(Wide a, Wide b, Wide c, Wide d) {
#if CAROM_LANES == 8
#define CAROM_SHUFFLE(p, q, i, j, k, l) CAROM_PICK_LANES(p, q, i, j, k, l, (i) + 4, (j) + 4, (k) + 4, (l) + 4)
#else
#define CAROM_SHUFFLE(p, q, i, j, k, l) CAROM_PICK_LANES(p, q, i, j, k, l)
#endif
    const Wide ab_low = CAROM_SHUFFLE(a, b, 0, lanes, 1, lanes + 1);
    const Wide ab_high = CAROM_SHUFFLE(a, b, 2, lanes + 2, 3, lanes + 3);
    const Wide cd_low = CAROM_SHUFFLE(c, d, 0, lanes, 1, lanes + 1);
    const Wide cd_high = CAROM_SHUFFLE(c, d, 2, lanes + 2, 3, lanes + 3);
    return {CAROM_SHUFFLE(ab_low, cd_low, 0, 1, lanes, lanes + 1),
            CAROM_SHUFFLE(ab_low, cd_low, 2, 3, lanes + 2, lanes + 3),
            CAROM_SHUFFLE(ab_high, cd_high, 0, 1, lanes, lanes + 1),
            CAROM_SHUFFLE(ab_high, cd_high, 2, 3, lanes + 2, lanes + 3)};
#undef CAROM_SHUFFLE
}

/// Loads the four floats that lie `offset` bytes into each of the chosen items.
template <class Item>
CAROM_INLINE Columns gather(const Item* items, const Index* chosen, std::size_t offset = 0) {
    const auto load = [&](Index lane) __attribute__((always_inline)) {
        const Float4 low = load4(reinterpret_cast<const char*>(items + chosen[lane]) + offset);
#if CAROM_LANES == 8
        const Float4 high = load4(reinterpret_cast<const char*>(items + chosen[lane + 4]) + offset);
        // This and its inverse below can work straight on memory. GCC would spend a shuffle on the portable
        // forms.
#if __has_builtin(__builtin_shufflevector)
        const Wide widened = __builtin_shufflevector(low, low, 0, 1, 2, 3, -1, -1, -1, -1);
#else
        const Wide widened = __builtin_ia32_ps256_ps(low);
#endif
        return __builtin_ia32_vinsertf128_ps256(widened, high, 1);
#else
        return low;
#endif
    };
    return transposed(load(0), load(1), load(2), load(3));
}

template <class Item>
CAROM_INLINE void scatter(Item* items, const Index* chosen, const Columns& columns, std::size_t offset = 0) {
    const auto store = [&](Index lane, Wide row) __attribute__((always_inline)) {
        store4(reinterpret_cast<char*>(items + chosen[lane]) + offset, CAROM_FOUR_LANES(Float4, row, 0));
#if CAROM_LANES == 8
        store4(reinterpret_cast<char*>(items + chosen[lane + 4]) + offset,
               __builtin_ia32_vextractf128_ps256(row, 1));
#endif
    };
    const Columns rows = transposed(columns.x, columns.y, columns.z, columns.w);
    store(0, rows.x);
    store(1, rows.y);
    store(2, rows.z);
    store(3, rows.w);
}

CAROM_INLINE Wide reciprocal_or_zero(Wide value) {
    return value > zero ? 1.0f / value : zero;
}

/// The lanes of a block that one vector covers.
struct Batch {
    const Index* item;
    const Index* row_a;
    const Index* row_b;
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
    for (const Block* block = blocks; block != blocks + count; ++block) {
        if constexpr (Constraint::reads_pairs && (Which == Phase::prepare || Which == Phase::last)) {
            // A colour's pairs lie too far apart for the processor to see the pattern.
            const Block& ahead = blocks + count - block > 2 ? block[2] : *block;
            for (const Index item : ahead.item) {
                __builtin_prefetch(&pass.pairs[item].torque);
                if constexpr (Which == Phase::prepare) __builtin_prefetch(pass.pairs + item);
            }
        }
        for (Index lane = 0; lane < Block::lanes; lane += lanes, ++constraint) {
            if (block->row_a[lane] == block->row_b[lane]) continue;
            constraint->template run<Which>(pass,
                                            {block->item + lane, block->row_a + lane, block->row_b + lane});
        }
    }
}

template <class Constraint>
void run_kernel(const Pass& pass, const Block* blocks, BlockFloats* memory, Index count) {
    switch (pass.phase) {
        case Phase::prepare: return run_phase<Constraint, Phase::prepare>(pass, blocks, memory, count);
        case Phase::renew: return run_phase<Constraint, Phase::renew>(pass, blocks, memory, count);
        case Phase::first: return run_phase<Constraint, Phase::first>(pass, blocks, memory, count);
        case Phase::middle: return run_phase<Constraint, Phase::middle>(pass, blocks, memory, count);
        case Phase::last: return run_phase<Constraint, Phase::last>(pass, blocks, memory, count);
    }
}

template <class Constraint>
inline constexpr Kernel kernel_of{run_kernel<Constraint>, sizeof(Constraint) / sizeof(Wide)};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
