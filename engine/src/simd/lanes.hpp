#pragma once

// Vectors of floats through the GCC and Clang extensions, which become SSE2, AVX2, AVX-512, NEON or
// WebAssembly SIMD. Each lane is plain IEEE arithmetic, so the width never changes a result.
//
// This header is also compiled for AVX. Its functions are always inlined so that the linker never has an
// AVX copy to choose for the code that must run everywhere.

#include <cstdint>
#include <type_traits>

#ifdef __AVX__
#include <immintrin.h>
#endif

#define CAROM_INLINE [[gnu::always_inline]] inline

// The chosen lanes of two vectors. g++ 11 has only the second form.
#if __has_builtin(__builtin_shufflevector)
#define CAROM_PICK_LANES(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define CAROM_PICK_LANES(a, b, ...) __builtin_shuffle(a, b, decltype((a) < (b)){__VA_ARGS__})
#endif

namespace carom::detail {

using Float4 = float __attribute__((vector_size(16)));
using Mask4 = std::int32_t __attribute__((vector_size(16)));

// These serve floats and vectors alike, and treat equal zeros the same on every platform.
template <class Lanes>
CAROM_INLINE Lanes least(Lanes a, Lanes b) {
    return a < b ? a : b;
}

template <class Lanes>
CAROM_INLINE Lanes most(Lanes a, Lanes b) {
    return a > b ? a : b;
}

template <class Lanes>
CAROM_INLINE Lanes magnitude(Lanes value) {
    if constexpr (sizeof(Lanes) == sizeof(float)) {
        return __builtin_fabsf(value);
    } else if constexpr (std::is_same_v<Lanes, double>) {
        return __builtin_fabs(value);
    } else {
        using Bits = decltype(value < Lanes{});
        return __builtin_bit_cast(Lanes, __builtin_bit_cast(Bits, value) & 0x7fffffff);
    }
}

template <class Lanes>
CAROM_INLINE Lanes root(Lanes value) {
    if constexpr (sizeof(Lanes) == sizeof(float)) {
        return __builtin_sqrtf(value);
    } else if constexpr (std::is_same_v<Lanes, double>) {
        return __builtin_sqrt(value);
#ifdef __AVX512F__
    } else if constexpr (sizeof(Lanes) == sizeof(__m512)) {
        return _mm512_maskz_sqrt_ps(0xffff, value);
#endif
#ifdef __AVX__
    } else if constexpr (sizeof(Lanes) == sizeof(__m256)) {
        return _mm256_sqrt_ps(value);
#endif
    } else {
#if __has_builtin(__builtin_elementwise_sqrt)
        return __builtin_elementwise_sqrt(value);
#elif defined(__SSE2__)
        return __builtin_ia32_sqrtps(value);
#else
        for (unsigned i = 0; i < sizeof(Lanes) / sizeof(float); ++i) value[i] = __builtin_sqrtf(value[i]);
        return value;
#endif
    }
}

/// `value` brought into [-bound, bound].
template <class Lanes>
CAROM_INLINE Lanes within(Lanes value, Lanes bound) {
    return least(most(value, -bound), bound);
}

CAROM_INLINE Float4 load4(const void* source) {
    Float4 lanes;
    __builtin_memcpy(&lanes, source, sizeof lanes);
    return lanes;
}

CAROM_INLINE void store4(void* target, Float4 lanes) {
    __builtin_memcpy(target, &lanes, sizeof lanes);
}

/// Bit i is set if lane i is true.
CAROM_INLINE unsigned bits_of(Mask4 mask) {
#if defined(__SSE2__)
    return static_cast<unsigned>(__builtin_ia32_movmskps(__builtin_bit_cast(Float4, mask)));
#elif defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i32x4(mask);
#else
    return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

#ifdef __AVX__
CAROM_INLINE unsigned bits_of(__v8si mask) {
    return static_cast<unsigned>(_mm256_movemask_ps(__builtin_bit_cast(__m256, mask)));
}
#endif

#ifdef __AVX512DQ__
CAROM_INLINE unsigned bits_of(__v16si mask) {
    return _mm512_movepi32_mask(__builtin_bit_cast(__m512i, mask));
}
#endif

// Each of these serves a vector of truths, or one.
template <class Mask>
CAROM_INLINE bool all_of(Mask mask) {
    if constexpr (sizeof(Mask) < sizeof(Mask4)) {
        return mask;
    } else {
        return bits_of(mask) == (1U << sizeof(Mask) / sizeof(float)) - 1;
    }
}

template <class Mask>
CAROM_INLINE bool any_of(Mask mask) {
    if constexpr (sizeof(Mask) < sizeof(Mask4)) {
        return mask;
    } else {
        return bits_of(mask) != 0;
    }
}

template <class Lanes>
struct Vector2 {
    Lanes x, y;

    // As for `Vec2`, operation for operation.
    CAROM_INLINE friend Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    CAROM_INLINE friend Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    CAROM_INLINE friend Vector2 operator-(Vector2 v) { return {-v.x, -v.y}; }
    CAROM_INLINE friend Vector2 operator*(Vector2 v, Lanes factor) { return {v.x * factor, v.y * factor}; }
    CAROM_INLINE friend Vector2 operator/(Vector2 v, Lanes divisor) { return {v.x / divisor, v.y / divisor}; }
    CAROM_INLINE friend Lanes dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
    CAROM_INLINE friend Lanes cross(Vector2 a, Vector2 b) { return a.x * b.y - a.y * b.x; }
    CAROM_INLINE friend Lanes length(Vector2 v) { return root(dot(v, v)); }
    CAROM_INLINE friend Vector2 perpendicular(Vector2 v) { return {-v.y, v.x}; }
    CAROM_INLINE friend Vector2 rotated(Vector2 v, Vector2 turn) {
        return {turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
    }
    CAROM_INLINE friend Vector2 unrotated(Vector2 v, Vector2 turn) {
        return rotated(v, Vector2{turn.x, -turn.y});
    }
};

using Vec2d = Vector2<double>;

/// The cosine and sine, to within 1e-6, of an angle that a body turns within a step. Unlike `direction`
/// it has no branches, so it works on vectors.
template <class Lanes>
CAROM_INLINE Vector2<Lanes> turn_by(Lanes angle) {
    // Adding and taking away 1.5 * 2^23 rounds to a whole number.
    const Lanes turns = (angle * 0.159154943f + 12582912.0f) - 12582912.0f;
    const Lanes half = (angle - turns * 6.28318531f) * 0.5f;
    const Lanes q = half * half;
    const Lanes sine_tail = 1 / 120.0f - q * (1 / 5040.0f - q * (1 / 362880.0f - q * (1 / 39916800.0f)));
    const Lanes cosine_tail = 1 / 24.0f - q * (1 / 720.0f - q * (1 / 40320.0f - q * (1 / 3628800.0f)));
    const Lanes sine = half * (1.0f - q * (1 / 6.0f - q * sine_tail));
    const Lanes cosine = 1.0f - q * (0.5f - q * cosine_tail);
    return {1.0f - 2.0f * sine * sine, 2.0f * sine * cosine};
}

/// The same. Most bodies turn so little in a step that three terms of each series are exact to the last
/// place.
template <class Lanes>
CAROM_INLINE Vector2<Lanes> slight_turn_by(Lanes angle) {
    const Lanes q = angle * angle;
    const Vector2<Lanes> slight{1.0f - q * (0.5f - q * (1 / 24.0f)),
                                angle * (1.0f - q * (1 / 6.0f - q * (1 / 120.0f)))};
    const auto is_slight = q < 1 / 64.0f;
    if (all_of(is_slight)) return slight;
    const Vector2<Lanes> far = turn_by(angle);
    return {is_slight ? slight.x : far.x, is_slight ? slight.y : far.y};
}

}  // namespace carom::detail
