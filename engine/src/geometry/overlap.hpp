#pragma once

// The area that two hulls have in common, and its centroid, exactly: curved edges are not cut into chords.

#include "geometry/hull.hpp"

namespace carom::detail {

/// A hull that is turned about its origin and then moved.
struct PosedHull {
    Hull hull;
    Vec2d turn{1.0, 0.0};
    Vec2d origin{};

    Vec2d place(Vec2 local) const { return origin + rotated(Vec2d{local.x, local.y}, turn); }
};

struct AreaMoments {
    double area = 0.0;
    Vec2d moment{};  ///< The area times its centroid.

    AreaMoments& operator+=(const AreaMoments& other) {
        area += other.area;
        moment = moment + other.moment;
        return *this;
    }
};

double area_of(const Hull& hull);

/// It keeps the most digits if `a` is the smaller, and lies near the origin.
AreaMoments overlap_of(const PosedHull& a, const PosedHull& b);

}  // namespace carom::detail
