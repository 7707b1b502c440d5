#include "games/sandbox/rules/view.hpp"

#include <algorithm>

namespace carom::sandbox {
namespace {

Aabb joined(const Aabb& a, const Aabb& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

constexpr Aabb no_bounds{{max_magnitude, max_magnitude}, {-max_magnitude, -max_magnitude}};

/// Restates the end `a` of a joint in the world's frame.
void pin_to_world(JointDef& joint, const BodyState& frame) {
    joint.anchor_a = frame.to_world(joint.anchor_a);
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.reference_angle; }) kind.reference_angle += frame.angle;
            if constexpr (requires { kind.axis; }) kind.axis = rotated(kind.axis, frame.turn);
        },
        joint.kind);
}

}  // namespace

const Piece* View::find(BodyId body) const {
    const auto found = std::ranges::find(pieces, body, &Piece::id);
    return found == pieces.end() ? nullptr : &*found;
}

const Link* View::find(JointId joint) const {
    const auto found = std::ranges::find(links, joint, &Link::id);
    return found == links.end() ? nullptr : &*found;
}

BodyState View::frame_of(BodyId body) const {
    return world.state(body).value_or(frame_at());
}

BodySet::BodySet(const std::vector<BodyId>& bodies) {
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        by_index_.resize(std::max<std::size_t>(by_index_.size(), bodies[place].index + 1));
        by_index_[bodies[place].index] = {bodies[place], place};
    }
}

std::optional<std::size_t> BodySet::place_of(BodyId body) const {
    if (body == BodyId{} || body.index >= by_index_.size() || by_index_[body.index].first != body)
        return std::nullopt;
    return by_index_[body.index].second;
}

Assembly extract(const View& view, const std::vector<BodyId>& bodies) {
    const BodySet wanted(bodies);
    Assembly parts;
    std::vector<BodyId> taken;
    for (const Piece& piece : view.pieces) {
        if (!wanted.contains(piece.id)) continue;
        parts.bodies.push_back({*view.world.definition(piece.id), piece.look});
        taken.push_back(piece.id);
    }
    const BodySet places(taken);
    for (const Link& link : view.links) {
        JointDef joint = *view.world.definition(link.id);
        const std::optional<std::size_t> a = places.place_of(joint.a);
        const std::optional<std::size_t> b = places.place_of(joint.b);
        if (!b) continue;
        if (!a && joint.a != BodyId{}) {
            const BodyState holder = view.frame_of(joint.a);
            if (holder.type == BodyType::dynamic) continue;
            pin_to_world(joint, holder);
        }
        // A key that is down is no part of the scene.
        std::optional<Motor>* motor = motor_of(joint.kind);
        if (view.steering != 0 && link.look.drive != 0.0f && motor != nullptr && *motor)
            (*motor)->speed = 0.0f;
        joint.a = joint.b = {};
        parts.joints.push_back({joint, a, *b, link.look});
    }
    return parts;
}

Scene scene_of(const View& view, const Presentation& presentation) {
    return {presentation, view.world.definition(), view.dials, extract(view, view.world.bodies())};
}

Aabb bounds_of(const BodyDef& body) {
    const BodyState frame = frame_at(body.position, body.angle);
    Aabb bounds = no_bounds;
    for (const ShapeDef& shape : body.shapes) {
        const BodyState place = frame_at(frame.to_world(shape.offset), body.angle + shape.angle);
        const auto cover = [&](const std::vector<Vec2>& points, float radius) {
            for (const Vec2 point : points)
                bounds = joined(bounds, Aabb::around(place.to_world(point), {radius, radius}));
        };
        std::visit(
            Overloaded{[&](const Circle& circle) { cover({Vec2{}}, circle.radius); },
                       [&](const Box& box) {
                           const Vec2 half = box.size * 0.5f;
                           cover({half, -half, {half.x, -half.y}, {-half.x, half.y}}, 0.0f);
                       },
                       [&](const Polygon& polygon) { cover(polygon.corners, 0.0f); },
                       [&](const Outline& outline) { cover(outline.corners, 0.0f); },
                       [&](const Capsule& capsule) { cover({capsule.from, capsule.to}, capsule.radius); },
                       [&](const Segment& segment) { cover({segment.from, segment.to}, 0.0f); }},
            shape.geometry);
    }
    return bounds;
}

Aabb bounds_of(const Assembly& parts) {
    if (parts.bodies.empty()) return {{-4.0f, -3.0f}, {4.0f, 3.0f}};
    Aabb bounds = no_bounds;
    for (const SceneBody& body : parts.bodies) bounds = joined(bounds, bounds_of(body.definition));
    return bounds;
}

Aabb arena_of(const Scene& scene) {
    if (scene.presentation.view) return *scene.presentation.view;
    const Aabb bounds = bounds_of(scene.parts);
    return bounds.grown(0.1f * length(bounds.size()));
}

}  // namespace carom::sandbox
