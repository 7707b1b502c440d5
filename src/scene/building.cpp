#include "scene/building.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace carom::scene {
namespace {

/// Andrew's monotone chain. The corners come out anticlockwise.
std::vector<Vec2> hull_of(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::tuple(point.x, point.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0.0f) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 span = to - from;
    const float share = span == Vec2{} ? 0.0f : dot(point - from, span) / dot(span, span);
    return length(point - mix(from, to, std::clamp(share, 0.0f, 1.0f)));
}

/// Drops the flattest corner for as long as it is flatter than `grain`, or there are too many.
void simplify(std::vector<Vec2>& hull, float grain, std::size_t most_corners) {
    while (hull.size() >= 3) {
        std::vector<float> heights;
        heights.reserve(hull.size());
        for (std::size_t i = 0; i < hull.size(); ++i) {
            heights.push_back(distance_to_line(hull[i], hull[(i + hull.size() - 1) % hull.size()],
                                               hull[(i + 1) % hull.size()]));
        }
        const auto flattest = std::ranges::min_element(heights);
        if (*flattest >= grain && hull.size() <= most_corners) return;
        hull.erase(hull.begin() + (flattest - heights.begin()));
    }
}

/// The bodies that have one of the shapes, front first, without the locked ones.
std::vector<BodyId> owners(const Model& model, const std::vector<ShapeId>& shapes) {
    std::vector<BodyId> bodies;
    bodies.reserve(shapes.size());
    for (const ShapeId& shape : shapes) bodies.push_back(shape.body);
    const BodySet hit(bodies);
    bodies.clear();
    for (auto piece = model.pieces.rbegin(); piece != model.pieces.rend(); ++piece) {
        if (!piece->look.locked && hit.contains(piece->id)) bodies.push_back(piece->id);
    }
    return bodies;
}

/// The loop that a sketch makes where it first crosses itself, or else all of it.
std::vector<Vec2> first_loop_of(const std::vector<Vec2>& path) {
    for (std::size_t last = 3; last < path.size(); ++last) {
        const Vec2 stroke = path[last] - path[last - 1];
        for (std::size_t first = 1; first + 1 < last; ++first) {
            const Vec2 earlier = path[first] - path[first - 1];
            const Vec2 apart = path[last - 1] - path[first - 1];
            const float along_earlier = cross(apart, stroke) / cross(earlier, stroke);
            const float along_stroke = cross(apart, earlier) / cross(earlier, stroke);
            // A tremor of the hand makes a loop of a few points, which nobody means.
            if (along_earlier >= 0 && along_earlier <= 1 && along_stroke >= 0 && along_stroke <= 1 &&
                3 * (last - first) > path.size()) {
                return {path.begin() + static_cast<std::ptrdiff_t>(first),
                        path.begin() + static_cast<std::ptrdiff_t>(last)};
            }
        }
    }
    return path;
}

/// Moves the corners to lie about their middle, and returns that.
Vec2 centre_corners(std::vector<Vec2>& corners) {
    Vec2 middle;
    for (const Vec2 corner : corners) middle += corner / static_cast<float>(corners.size());
    for (Vec2& corner : corners) corner -= middle;
    return middle;
}

}  // namespace

BodyDef new_ball(Vec2 centre, float radius) {
    return BodyDef{.position = centre, .shapes = {{Circle{radius}}}};
}

BodyDef new_box(const Aabb& bounds) {
    return BodyDef{.position = bounds.centre(), .shapes = {{Box{bounds.size()}}}};
}

BodyDef new_platform(Vec2 from, Vec2 to, float thickness) {
    return BodyDef{.type = BodyType::fixed,
                   .position = mix(from, to, 0.5f),
                   .angle = angle_of(from.x <= to.x ? to - from : from - to),
                   .shapes = {{Box{{length(to - from), thickness}}}}};
}

std::optional<BodyDef> new_polygon(std::vector<Vec2> points, float grain, std::size_t most_corners) {
    if (points.size() < 3) return std::nullopt;
    std::vector<Vec2> hull = hull_of(std::move(points));
    simplify(hull, grain, most_corners);
    if (hull.size() < 3) return std::nullopt;
    const Vec2 middle = centre_corners(hull);
    return BodyDef{.position = middle, .shapes = {{Polygon{std::move(hull)}}}};
}

std::optional<BodyDef> new_outline(std::vector<Vec2> path, float grain) {
    constexpr std::size_t most_corners = 128;
    path.erase(std::unique(path.begin(), path.end()), path.end());
    Outline outline{first_loop_of(path)};
    simplify(outline.corners, grain, most_corners);
    if (convex_pieces(outline).empty()) return std::nullopt;
    const Vec2 middle = centre_corners(outline.corners);
    return BodyDef{.position = middle, .shapes = {{std::move(outline)}}};
}

std::vector<ShapeId> without_fluids(const World& world, std::vector<ShapeId> shapes) {
    BodyId owner;
    BodyDef body;
    std::erase_if(shapes, [&](const ShapeId& shape) {
        if (std::exchange(owner, shape.body) != shape.body) body = *world.definition(owner);
        return is_fluid(body.shapes[shape.index]);
    });
    return shapes;
}

std::vector<BodyId> bodies_near(const Model& model, Vec2 point, float reach) {
    std::vector<BodyId> bodies = owners(model, without_fluids(model.world, model.world.shapes_at(point)));
    // A box that grows in stages finds the nearest of several, and not just the front one.
    for (const float share : {0.25f, 0.5f, 1.0f}) {
        if (bodies.empty()) bodies = bodies_in(model, Aabb::around(point, Vec2{reach, reach} * share));
    }
    return bodies;
}

std::optional<BodyId> body_at(const Model& model, Vec2 point, float reach) {
    const std::vector<BodyId> bodies = bodies_near(model, point, reach);
    return bodies.empty() ? std::nullopt : std::optional(bodies.front());
}

std::optional<BodyId> body_or_fluid_at(const Model& model, Vec2 point) {
    const std::vector<BodyId> bodies = owners(model, model.world.shapes_at(point));
    return bodies.empty() ? std::nullopt : std::optional(bodies.front());
}

std::vector<Vec2> path_of(const JointDef& joint, const BodyState& a, const BodyState& b) {
    const Vec2 from = a.to_world(joint.anchor_a);
    const Vec2 to = b.to_world(joint.anchor_b);
    if (const auto* pulley = std::get_if<Pulley>(&joint.kind))
        return {from, pulley->pulley_a, pulley->pulley_b, to};
    const auto* gear = std::get_if<Gear>(&joint.kind);
    if (gear == nullptr) return {from, to};
    // The rims run at one speed there, so the radii are in the ratio.
    const Vec2 pitch_point = mix(from, to, std::abs(gear->ratio) / (1.0f + std::abs(gear->ratio)));
    return {pitch_point, pitch_point};
}

std::optional<JointId> joint_at(const Model& model, Vec2 point, float reach) {
    std::optional<JointId> nearest;
    for (const Link& link : model.links) {
        const JointDef joint = *model.world.definition(link.id);
        const std::vector<Vec2> path = path_of(joint, model.frame_of(joint.a), model.frame_of(joint.b));
        for (std::size_t i = 1; i < path.size(); ++i) {
            const float distance = distance_to_line(point, path[i - 1], path[i]);
            if (distance > reach) continue;
            nearest = link.id;
            reach = distance;
        }
    }
    return nearest;
}

std::vector<BodyId> bodies_in(const Model& model, const Aabb& box) {
    return owners(model, without_fluids(model.world, model.world.shapes_in(box)));
}

Vec2 pivot_of(const Model& model, const std::vector<BodyId>& bodies) {
    const BodySet turning(bodies);
    std::vector<Vec2> pins;
    for (const Link& link : model.links) {
        const JointDef joint = *model.world.definition(link.id);
        if (turning.contains(joint.b) && !turning.contains(joint.a) &&
            !std::holds_alternative<Spring>(joint.kind) && !std::holds_alternative<Gear>(joint.kind))
            pins.push_back(model.frame_of(joint.a).to_world(joint.anchor_a));
    }
    if (pins.size() == 1) return pins.front();
    Vec2 middle;
    for (const BodyId body : bodies)
        middle += model.frame_of(body).centre / static_cast<float>(bodies.size());
    return middle;
}

Add duplicate(const Model& model, const std::vector<BodyId>& bodies, Vec2 shift) {
    return {transformed(extract(model, bodies), shift)};
}

}  // namespace carom::scene
