#pragma once

#include <vector>

#include <carom/body.hpp>

namespace carom::sandbox {

/// The fluid that a body pushes aside.
struct Displacement {
    float mass = 0.0f;
    Vec2 centre;
    float drag = 0.0f;  ///< Per second, by the share of the body that is inside.
    Vec2 flow;          ///< The fluids' velocity, times that.
};

/// `pools` are the bodies that have a fluid. Curves count as polygons of the same area.
Displacement displacement_of(const BodyDef& body, const std::vector<BodyDef>& pools);

}  // namespace carom::sandbox
