#pragma once

#include <carom/math.hpp>

#include "simd/lanes.hpp"

namespace carom::detail {

/// An `Aabb` in one vector, with its upper corner negated so that all four sides are worked on alike.
struct Bounds {
    Float4 low;

    CAROM_INLINE static Bounds of(const Aabb& box) { return {load4(&box) * Float4{1, 1, -1, -1}}; }
    CAROM_INLINE static Bounds of(Vec2 point) {
        return {Float4{point.x, point.y, point.x, point.y} * Float4{1, 1, -1, -1}};
    }

    CAROM_INLINE Aabb box() const { return __builtin_bit_cast(Aabb, low * Float4{1, 1, -1, -1}); }
    CAROM_INLINE Bounds grown(float margin) const { return {low - margin}; }
    CAROM_INLINE float half_perimeter() const { return -((low[0] + low[2]) + (low[1] + low[3])); }
    CAROM_INLINE bool encloses(Bounds inner) const { return all_of(low <= inner.low); }

    /// Every point of the one, moved by every point of the other.
    CAROM_INLINE friend Bounds operator+(Bounds a, Bounds b) { return {a.low + b.low}; }
    CAROM_INLINE friend Bounds joined(Bounds a, Bounds b) { return {least(a.low, b.low)}; }
    CAROM_INLINE friend Bounds shared_by(Bounds a, Bounds b) { return {most(a.low, b.low)}; }
};

}  // namespace carom::detail
