#pragma once

#include <vector>

#include "scene/model.hpp"

namespace carom::scene {

/// Draws what is being built to the lines of a grid or, before those, to the edges of the bodies beside it.
/// So a stack is exact even on something that is off the grid. With a pitch of 0 it moves nothing.
class Grid {
public:
    Grid() = default;
    /// The bodies that are being `moved` draw nothing to themselves.
    Grid(const Model& model, float pitch, const std::vector<BodyId>& moved = {});

    bool is_on() const { return pitch_ > 0.0f; }
    Vec2 snapped(Vec2 point) const { return point + shift_for({point, point}); }
    /// What puts an edge of the box on a line, each way.
    Vec2 shift_for(const Aabb& box) const;
    /// As `shift_for`, but the box comes to rest on a top that its foot misses by no more than `reach`.
    Vec2 landing_for(const Aabb& box, float reach) const;

private:
    float shift_along(const Aabb& box, float Vec2::* axis) const;

    float pitch_ = 0.0f;
    std::vector<Aabb> guides_;  ///< The bounds of the bodies that are not tilted.
};

/// The nearest multiple of `pitch`, or the value itself if that is 0.
float rounded_to(float value, float pitch);
Vec2 rounded_to(Vec2 point, float pitch);

}  // namespace carom::scene
