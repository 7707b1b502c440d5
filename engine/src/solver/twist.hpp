#pragma once

#include "simd/lanes.hpp"

namespace carom::detail {

/// A body's velocity, or an impulse on it, in the doubles that the direct solver needs.
struct Twist {
    Vec2d linear{};
    double angular = 0.0;

    CAROM_INLINE friend Twist operator+(const Twist& p, const Twist& q) {
        return {p.linear + q.linear, p.angular + q.angular};
    }
    CAROM_INLINE friend Twist operator-(const Twist& p, const Twist& q) {
        return {p.linear - q.linear, p.angular - q.angular};
    }
    CAROM_INLINE friend Twist operator*(const Twist& p, double k) { return {p.linear * k, p.angular * k}; }
    CAROM_INLINE friend double dot(const Twist& p, const Twist& q) {
        return dot(p.linear, q.linear) + p.angular * q.angular;
    }
    CAROM_INLINE Twist& operator+=(const Twist& q) { return *this = *this + q; }
    CAROM_INLINE Twist& operator-=(const Twist& q) { return *this = *this - q; }
};

/// A body's mass and moment of inertia, or their reciprocals. A body that nothing moves has zeros for both,
/// and one that cannot turn has a zero for the second.
struct Inertia {
    double linear = 0.0;
    double angular = 0.0;

    CAROM_INLINE Twist operator*(const Twist& p) const { return {p.linear * linear, p.angular * angular}; }
    bool turns() const { return angular > 0.0; }
    Inertia inverse() const {
        return linear > 0.0 ? Inertia{1.0 / linear, turns() ? 1.0 / angular : 0.0} : Inertia{};
    }
};

}  // namespace carom::detail
