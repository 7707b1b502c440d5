#pragma once

/// Turns what a player points at and draws into parts and edits.

#include <array>
#include <optional>
#include <vector>

#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

/// The colours that new bodies take in turn. The purple is lifted to show against the background.
inline constexpr std::array<Rgb, 5> palette{rgb::red, rgb::amber, rgb::green, rgb::blue, 0x9d78e0};

/// Gives a body what one dial says. A touching pair takes the larger restitution, so what cannot move is
/// given none: each loose body then bounces by its own.
void follow_dial(BodyDef& body, Dial dial, const Dials& dials);

SceneBody new_ball(Vec2 centre, float radius, const Dials& dials);
SceneBody new_box(const Aabb& bounds, const Dials& dials);
SceneBody new_platform(Vec2 from, Vec2 to, float thickness, const Dials& dials);
/// The convex hull of the points, without corners that stand out less than `grain`. Nothing if it is flat.
std::optional<SceneBody> new_polygon(std::vector<Vec2> points, float grain, const Dials& dials);

enum class JointPreset : std::uint8_t { hinge, motor, weld, spring, rope, rod };

/// A hinge, motor or weld joins the front two bodies at `to`; the others join the front body at each end.
/// Where there is no body it holds on to the world. Nothing if it would hold no loose body.
/// `reach` is how far a point may miss a body.
std::optional<Join> new_joint(const View& view, JointPreset kind, Vec2 from, Vec2 to, float reach);

/// The shapes of one body must be together, as a query gives them.
std::vector<ShapeId> without_fluids(const World& world, std::vector<ShapeId> shapes);

/// The front body at the point or, failing that, within `reach` of it. Locked bodies and fluids are passed
/// over.
std::optional<BodyId> body_at(const View& view, Vec2 point, float reach);
/// As `body_at` with no reach, but a fluid counts too.
std::optional<BodyId> body_or_fluid_at(const View& view, Vec2 point);
/// The line along which a joint is shown and picked, of two points or more: from anchor to anchor, by way of
/// any pulleys. That of a gear is the one place at which its wheels would mesh.
std::vector<Vec2> path_of(const JointDef& joint, const BodyState& a, const BodyState& b);
/// The joint whose path is nearest within `reach`.
std::optional<JointId> joint_at(const View& view, Vec2 point, float reach);
std::vector<BodyId> bodies_in(const View& view, const Aabb& box);

/// The bodies, and all that are tied to them by anything but a spring, short of locked ones.
std::vector<BodyId> with_attached(const View& view, std::vector<BodyId> bodies);
/// Where the bodies hang from the world, if that is one place; otherwise their middle.
Vec2 pivot_of(const View& view, const std::vector<BodyId>& bodies);

Vec2 moved_point(Vec2 point, const Move& move);
/// A copy of the bodies and of their joints, shifted.
Add duplicate(const View& view, const std::vector<BodyId>& bodies, Vec2 shift);

}  // namespace carom::sandbox
