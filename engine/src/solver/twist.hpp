#pragma once

#include "simd/lanes.hpp"

namespace carom::detail {

/// A body's velocity, or an impulse on it.
template <class Real>
struct TwistOf {
    Vector2<Real> linear{};
    Real angular{};

    CAROM_INLINE friend TwistOf operator+(const TwistOf& p, const TwistOf& q) {
        return {p.linear + q.linear, p.angular + q.angular};
    }
    CAROM_INLINE friend TwistOf operator-(const TwistOf& p, const TwistOf& q) {
        return {p.linear - q.linear, p.angular - q.angular};
    }
    CAROM_INLINE friend TwistOf operator*(const TwistOf& p, Real k) { return {p.linear * k, p.angular * k}; }
    CAROM_INLINE friend Real dot(const TwistOf& p, const TwistOf& q) {
        return dot(p.linear, q.linear) + p.angular * q.angular;
    }
    CAROM_INLINE friend TwistOf pick(decltype(Real{} < Real{}) first, const TwistOf& p, const TwistOf& q) {
        return {{first ? p.linear.x : q.linear.x, first ? p.linear.y : q.linear.y},
                first ? p.angular : q.angular};
    }
    CAROM_INLINE TwistOf& operator+=(const TwistOf& q) { return *this = *this + q; }
    CAROM_INLINE TwistOf& operator-=(const TwistOf& q) { return *this = *this - q; }
};

/// In the doubles that the direct solver needs.
using Twist = TwistOf<double>;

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
