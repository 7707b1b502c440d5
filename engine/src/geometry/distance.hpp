#pragma once

#include <carom/world.hpp>
#include <optional>

#include "geometry/manifold.hpp"

namespace carom::detail {

/// `offset` leads from a's origin to b's, and the points are from a's.
ClosestPoints closest_between(const Turned& a, const Turned& b, Vec2 offset);

struct CastHit {
    float fraction = 0.0f;
    ClosestPoints closest;  ///< At that moment.
};

/// When `b`, moving by `travel`, first touches `a`. If it does already, that counts only if it moves inward.
std::optional<CastHit> cast_against(const Turned& a, const Turned& b, Vec2 offset, Vec2 travel);

}  // namespace carom::detail
