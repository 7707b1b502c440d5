#pragma once

// Vectors of CAROM_LANES floats, and the transposes between them and rows of four floats.
// Each width has a namespace of its own, so that the linker cannot mix them up.

#include <bit>
#include <cstddef>
#include <utility>

#include "simd/index.hpp"
#include "simd/lanes.hpp"

// For a long run of loads or stores that several kernels have. Each width has its own copy in any case.
#ifdef __OPTIMIZE_SIZE__
#define CAROM_INLINE_FOR_SPEED [[gnu::noinline]]
#else
#define CAROM_INLINE_FOR_SPEED CAROM_INLINE
#endif

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

static_assert(std::endian::native == std::endian::little,
              "four fields of a byte each are loaded as one lane");

inline constexpr Index lanes = CAROM_LANES;
using Wide = float __attribute__((vector_size(4 * CAROM_LANES)));
/// What comparing two vectors gives: all ones in a lane that is true. It also holds whole numbers.
using WideMask = decltype(Wide{} < Wide{});
using Wide2 = Vector2<Wide>;

inline constexpr Wide zero{};

CAROM_INLINE Wide pick(WideMask first, Wide a, Wide b) {
    return first ? a : b;
}

CAROM_INLINE Wide2 pick(WideMask first, Wide2 a, Wide2 b) {
    return {first ? a.x : b.x, first ? a.y : b.y};
}

/// The four floats of a row, for each lane.
template <class Real>
struct ColumnsOf {
    Real x, y, z, w;
};
using Columns = ColumnsOf<Wide>;

CAROM_INLINE WideMask as_whole(Wide bits) {
    return __builtin_bit_cast(WideMask, bits);
}

CAROM_INLINE Wide as_bits(WideMask whole) {
    return __builtin_bit_cast(Wide, whole);
}

CAROM_INLINE Wide to_float(WideMask whole) {
    return __builtin_convertvector(whole, Wide);
}

CAROM_INLINE WideMask byte_of(Wide bits, int place) {
    return (as_whole(bits) >> (8 * place)) & 0xff;
}

/// Whether any of the given bits is set.
CAROM_INLINE WideMask has_any(Wide bits, unsigned wanted) {
    return (as_whole(bits) & static_cast<int>(wanted)) != 0;
}

/// Indices to gather by.
struct Indices {
    Index lane[lanes];

    CAROM_INLINE explicit Indices(Wide bits) { __builtin_memcpy(lane, &bits, sizeof lane); }
    CAROM_INLINE Index operator[](Index i) const { return lane[i]; }
};

/// Within each four lanes.
CAROM_INLINE Columns transposed(Wide a, Wide b, Wide c, Wide d) {
#define CAROM_FROM(first, i, j, k, l) (i) + (first), (j) + (first), (k) + (first), (l) + (first)
#if CAROM_LANES == 16
#define CAROM_SHUFFLE(p, q, ...)                                                                \
    CAROM_PICK_LANES(p, q, __VA_ARGS__, CAROM_FROM(4, __VA_ARGS__), CAROM_FROM(8, __VA_ARGS__), \
                     CAROM_FROM(12, __VA_ARGS__))
#elif CAROM_LANES == 8
#define CAROM_SHUFFLE(p, q, ...) CAROM_PICK_LANES(p, q, __VA_ARGS__, CAROM_FROM(4, __VA_ARGS__))
#else
#define CAROM_SHUFFLE(p, q, ...) CAROM_PICK_LANES(p, q, __VA_ARGS__)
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
#undef CAROM_FROM
}

/// Items that lie one after another.
struct InOrder {
    CAROM_INLINE Index operator[](Index lane) const { return lane; }
};

// These two work straight on memory. The portable forms would cost shuffles.
CAROM_INLINE Wide joined_rows(const char* const (&items)[lanes / 4], std::size_t offset) {
    const Float4 first = load4(items[0] + offset);
#if CAROM_LANES == 16
    const __m512 half = _mm512_insertf32x4(_mm512_castps128_ps512(first), load4(items[1] + offset), 1);
    return _mm512_insertf32x4(_mm512_insertf32x4(half, load4(items[2] + offset), 2), load4(items[3] + offset),
                              3);
#elif CAROM_LANES == 8
    return _mm256_insertf128_ps(_mm256_castps128_ps256(first), load4(items[1] + offset), 1);
#else
    return first;
#endif
}

CAROM_INLINE void part_rows(char* const (&items)[lanes / 4], std::size_t offset, Wide rows) {
#if CAROM_LANES == 16
    store4(items[0] + offset, Float4{rows[0], rows[1], rows[2], rows[3]});
    store4(items[1] + offset, _mm512_maskz_extractf32x4_ps(0xff, rows, 1));
    store4(items[2] + offset, _mm512_maskz_extractf32x4_ps(0xff, rows, 2));
    store4(items[3] + offset, _mm512_maskz_extractf32x4_ps(0xff, rows, 3));
#elif CAROM_LANES == 8
    store4(items[0] + offset, _mm256_castps256_ps128(rows));
    store4(items[1] + offset, _mm256_extractf128_ps(rows, 1));
#else
    store4(items[0] + offset, rows);
#endif
}

/// Every fourth of the chosen items, from `lane` on.
template <class Byte, class Item, class Chosen>
struct Quarter {
    Byte* items[lanes / 4];

    CAROM_INLINE Quarter(Item* all, const Chosen& chosen, Index lane) {
#pragma GCC unroll 4
        for (Index i = 0; i < lanes / 4; ++i) items[i] = reinterpret_cast<Byte*>(all + chosen[lane + 4 * i]);
    }
};

template <std::size_t Count>
struct RowSet {
    Columns row[Count];
};

template <class Item, class Chosen, std::size_t... Row>
CAROM_INLINE RowSet<sizeof...(Row)> gather_rows(const Item* items, const Chosen& chosen, std::size_t offset,
                                                std::index_sequence<Row...> /*rows*/) {
    struct Loaded {
        Wide row[sizeof...(Row)];
    };
    const auto load = [&](Index lane) __attribute__((always_inline)) {
        const Quarter<const char, const Item, Chosen> quarter(items, chosen, lane);
        return Loaded{{joined_rows(quarter.items, offset + Row * sizeof(Float4))...}};
    };
    const Loaded a = load(0), b = load(1), c = load(2), d = load(3);
    return {{transposed(a.row[Row], b.row[Row], c.row[Row], d.row[Row])...}};
}

/// Loads so many rows of four floats from `offset` bytes into each of the chosen items. It goes item by item,
/// since there are too few registers to keep all their addresses. Rows that are never used cost nothing.
template <std::size_t Count, class Item, class Chosen>
CAROM_INLINE RowSet<Count> gather_rows(const Item* items, const Chosen& chosen, std::size_t offset = 0) {
    return gather_rows(items, chosen, offset, std::make_index_sequence<Count>{});
}

template <class Item, class Chosen>
CAROM_INLINE Columns gather(const Item* items, const Chosen& chosen, std::size_t offset = 0) {
    return gather_rows<1>(items, chosen, offset).row[0];
}

/// Four fields of each item, to be stored so many bytes into it.
struct Placed {
    std::size_t offset;
    Columns columns;
};

template <class Item, class Chosen, class... Each>
CAROM_INLINE void scatter_rows(Item* items, const Chosen& chosen, const Each&... placed) {
    const auto store_all = [&](const auto&... rows) __attribute__((always_inline)) {
        const auto store = [&](Index lane, Wide Columns::* part) __attribute__((always_inline)) {
            const Quarter<char, Item, Chosen> quarter(items, chosen, lane);
            (part_rows(quarter.items, rows.offset, rows.columns.*part), ...);
        };
        store(0, &Columns::x);
        store(1, &Columns::y);
        store(2, &Columns::z);
        store(3, &Columns::w);
    };
    store_all(Placed{placed.offset,
                     transposed(placed.columns.x, placed.columns.y, placed.columns.z, placed.columns.w)}...);
}

template <class Item, class Chosen>
CAROM_INLINE void scatter(Item* items, const Chosen& chosen, const Columns& columns, std::size_t offset = 0) {
    scatter_rows(items, chosen, Placed{offset, columns});
}

// These two serve a vector of items, or one.
template <class Real, class Item>
CAROM_INLINE ColumnsOf<Real> gather_as(const Item* items, const Index* chosen, std::size_t offset = 0) {
    if constexpr (sizeof(Real) == sizeof(float)) {
        const auto* row =
            reinterpret_cast<const float*>(reinterpret_cast<const char*>(items + chosen[0]) + offset);
        return {row[0], row[1], row[2], row[3]};
    } else {
        return gather(items, chosen, offset);
    }
}

template <class Real, class Item>
CAROM_INLINE void scatter_as(Item* items, const Index* chosen, const ColumnsOf<Real>& row,
                             std::size_t offset = 0) {
    if constexpr (sizeof(Real) == sizeof(float)) {
        store4(reinterpret_cast<char*>(items + chosen[0]) + offset, Float4{row.x, row.y, row.z, row.w});
    } else {
        scatter(items, chosen, row, offset);
    }
}

CAROM_INLINE Wide reciprocal_or_zero(Wide value) {
    return value > zero ? 1.0f / value : zero;
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
