#include "scene/building.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "scene/grid.hpp"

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

std::vector<BodyId> bodies_near(const Model& model, Vec2 point, float reach) {
    std::vector<BodyId> bodies = owners(model, without_fluids(model.world, model.world.shapes_at(point)));
    // A box that grows in stages finds the nearest of several, and not just the front one.
    for (const float share : {0.25f, 0.5f, 1.0f}) {
        if (bodies.empty()) bodies = bodies_in(model, Aabb::around(point, Vec2{reach, reach} * share));
    }
    return bodies;
}

/// Strengths follow from the load, so that a joint behaves alike on a marble and on a boulder.
JointKind fastener_kind(JointPreset kind, const BodyState& a, const BodyState& b, float span) {
    switch (kind) {
        case JointPreset::hinge: return Revolute{b.angle - a.angle};
        case JointPreset::motor: {
            constexpr float clockwise = -4.0f;
            constexpr float strength = 60.0f;  // Six times the weight of both, at their radius of gyration.
            const float mass = a.mass + b.mass;
            const float radius = std::sqrt((a.inertia + b.inertia) / mass);
            return Revolute{b.angle - a.angle, std::nullopt, Motor{clockwise, strength * mass * radius}};
        }
        case JointPreset::weld: return Weld{b.angle - a.angle};
        case JointPreset::spring: {
            constexpr float pulsatance = 2.0f * pi * 1.2f;
            constexpr float damping_ratio = 0.04f;
            const float mass = std::max(a.mass, b.mass);
            return Spring{span, mass * pulsatance * pulsatance, 2.0f * damping_ratio * mass * pulsatance};
        }
        case JointPreset::rope: return Rope{span};
        case JointPreset::rod: break;
    }
    return Rod{span};
}

/// A wheel pinned nearly at its centre would wobble, which nobody means.
Vec2 anchor_near(Vec2 point, const BodyState& body, float reach, float pitch) {
    return body.mass > 0.0f && length(point - body.centre) < reach ? body.centre : rounded_to(point, pitch);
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
    Vec2 middle;
    for (const Vec2 corner : hull) middle += corner / static_cast<float>(hull.size());
    for (Vec2& corner : hull) corner -= middle;
    return BodyDef{.position = middle, .shapes = {{Polygon{std::move(hull)}}}};
}

std::optional<Join> new_joint(const Model& model, JointPreset kind, Vec2 from, Vec2 to, float reach,
                              float pitch) {
    const bool spans = kind == JointPreset::spring || kind == JointPreset::rope || kind == JointPreset::rod;
    std::vector<BodyId> under = bodies_near(model, to, reach);
    if (pitch > 0.0f && under.size() == 1) {
        for (const BodyId body : bodies_in(model, Aabb::around(to, Vec2{pitch, pitch} * 0.5f))) {
            if (body != under[0]) under.push_back(body);
        }
    }
    under.resize(std::max<std::size_t>(under.size(), 2));
    JointDef joint{.a = spans ? body_at(model, from, reach).value_or(BodyId{}) : under[1],
                   .b = under[0],
                   .bodies_collide = spans};
    if (model.frame_of(joint.b).mass == 0.0f) {
        std::swap(joint.a, joint.b);
        if (spans) std::swap(from, to);
    }
    const BodyState a = model.frame_of(joint.a);
    const BodyState b = model.frame_of(joint.b);
    if (b.mass == 0.0f || joint.a == joint.b) return std::nullopt;

    // A finger's reach would draw a joint off a seam and into the middle of a small body.
    const float centre_reach = pitch > 0.0f && !spans ? std::min(reach, pitch) : reach;
    to = anchor_near(to, b, centre_reach, pitch);
    from = spans ? anchor_near(from, a, centre_reach, pitch) : to;
    // What hangs nearly straight is meant to hang still.
    if (pitch > 0.0f && joint.a == BodyId{} && std::abs(from.x - to.x) < reach &&
        std::abs(from.y - to.y) > reach)
        from.x = to.x;
    joint.kind = fastener_kind(kind, a, b, length(to - from));
    joint.anchor_a = a.to_local(from);
    joint.anchor_b = b.to_local(to);
    return Join{joint};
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

std::vector<BodyId> with_attached(const Model& model, std::vector<BodyId> bodies) {
    std::vector<std::pair<BodyId, BodyId>> ties;
    for (const Link& link : model.links) {
        const JointDef joint = *model.world.definition(link.id);
        if (std::holds_alternative<Spring>(joint.kind)) continue;
        ties.insert(ties.end(), {{joint.a, joint.b}, {joint.b, joint.a}});
    }
    std::ranges::sort(ties);

    // A body is open until it is taken; the world and the locked bodies never are.
    std::vector<bool> open(1);
    const BodySet given(bodies);
    for (const Piece& piece : model.pieces) {
        open.resize(std::max<std::size_t>(open.size(), piece.id.index + 1));
        open[piece.id.index] = !piece.look.locked && !given.contains(piece.id);
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyId body = bodies[i];
        for (auto tie = std::ranges::lower_bound(ties, std::pair(body, BodyId{}));
             tie != ties.end() && tie->first == body; ++tie) {
            if (open[tie->second.index]) bodies.push_back(tie->second);
            open[tie->second.index] = false;
        }
    }
    return bodies;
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
    Add copy{extract(model, bodies)};
    for (SceneBody& body : copy.parts.bodies) body.definition.position += shift;
    for (SceneJoint& joint : copy.parts.joints) {
        if (!joint.a) joint.definition.anchor_a += shift;
        if (auto* pulley = std::get_if<Pulley>(&joint.definition.kind)) {
            pulley->pulley_a += shift;
            pulley->pulley_b += shift;
        }
    }
    return copy;
}

}  // namespace carom::scene
