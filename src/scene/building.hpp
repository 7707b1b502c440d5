#pragma once

/// Turns what a player points at and draws into parts and edits.

#include <cstddef>
#include <optional>
#include <vector>

#include "scene/edits.hpp"

namespace carom::scene {

BodyDef new_ball(Vec2 centre, float radius);
BodyDef new_box(const Aabb& bounds);
BodyDef new_platform(Vec2 from, Vec2 to, float thickness);
/// The convex hull of the points, without corners that stand out less than `grain`. Nothing if it is flat.
std::optional<BodyDef> new_polygon(std::vector<Vec2> points, float grain, std::size_t most_corners);
/// What a sketch encloses, concave too. Nothing if it is flat, or still crosses itself once its ends are cut
/// off.
std::optional<BodyDef> new_outline(std::vector<Vec2> path, float grain);

/// The shapes of one body must be together, as a query gives them.
std::vector<ShapeId> without_fluids(const World& world, std::vector<ShapeId> shapes);

/// The bodies at the point or, failing that, within `reach` of it, front first. Locked bodies and fluids are
/// passed over.
std::vector<BodyId> bodies_near(const Model& model, Vec2 point, float reach);
/// The first of those.
std::optional<BodyId> body_at(const Model& model, Vec2 point, float reach);
/// As `body_at` with no reach, but a fluid counts too.
std::optional<BodyId> body_or_fluid_at(const Model& model, Vec2 point);
/// The line along which a joint is shown and picked, of two points or more: from anchor to anchor, by way of
/// any pulleys. That of a gear is the one place at which its wheels would mesh.
std::vector<Vec2> path_of(const JointDef& joint, const BodyState& a, const BodyState& b);
/// The joint whose path is nearest within `reach`.
std::optional<JointId> joint_at(const Model& model, Vec2 point, float reach);
std::vector<BodyId> bodies_in(const Model& model, const Aabb& box);

/// Where the bodies hang from the world, if that is one place; otherwise their middle.
Vec2 pivot_of(const Model& model, const std::vector<BodyId>& bodies);

/// A copy of the bodies and of their joints, shifted.
Add duplicate(const Model& model, const std::vector<BodyId>& bodies, Vec2 shift);

}  // namespace carom::scene
