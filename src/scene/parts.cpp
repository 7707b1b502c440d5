#include "scene/parts.hpp"

#include <algorithm>

namespace carom::scene {
namespace {

Aabb joined(const Aabb& a, const Aabb& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

constexpr Aabb no_bounds{{max_magnitude, max_magnitude}, {-max_magnitude, -max_magnitude}};

}  // namespace

JointDef with_handles(const SceneJoint& joint, const std::vector<BodyId>& bodies) {
    JointDef definition = joint.definition;
    definition.a = joint.a ? bodies.at(*joint.a) : BodyId{};
    definition.b = bodies.at(joint.b);
    return definition;
}

Result<Handles> assemble(World& world, const Assembly& parts) {
    Handles made;
    const auto give_up = [&](const Error& error) {
        for (const BodyId body : made.bodies) assert_accepted(world.destroy(body));
        return error;
    };
    for (const SceneBody& body : parts.bodies) {
        const Result<BodyId> id = world.create(body.definition);
        if (!id) return give_up(id.error());
        made.bodies.push_back(*id);
    }
    for (const SceneJoint& joint : parts.joints) {
        const Result<JointId> id = world.create(with_handles(joint, made.bodies));
        if (!id) return give_up(id.error());
        made.joints.push_back(*id);
    }
    return made;
}

void restate_end_a(JointDef& joint, const BodyState& frame) {
    joint.anchor_a = frame.to_world(joint.anchor_a);
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.reference_angle; }) kind.reference_angle += frame.angle;
            if constexpr (requires { kind.axis; }) kind.axis = rotated(kind.axis, frame.turn);
        },
        joint.kind);
}

Assembly transformed(Assembly parts, Vec2 shift, float turn) {
    const BodyState frame = frame_at(shift, turn);
    for (SceneBody& body : parts.bodies) {
        body.definition.position = frame.to_world(body.definition.position);
        body.definition.velocity = rotated(body.definition.velocity, frame.turn);
        body.definition.angle += turn;
    }
    for (SceneJoint& joint : parts.joints) {
        if (!joint.a) restate_end_a(joint.definition, frame);
        if (auto* pulley = std::get_if<Pulley>(&joint.definition.kind)) {
            pulley->pulley_a = frame.to_world(pulley->pulley_a);
            pulley->pulley_b = frame.to_world(pulley->pulley_b);
        }
    }
    return parts;
}

bool spans(const JointKind& kind) {
    return std::holds_alternative<Rod>(kind) || std::holds_alternative<Rope>(kind) ||
           std::holds_alternative<Spring>(kind) || std::holds_alternative<Pulley>(kind);
}

float radius_of(const BodyDef& body) {
    const ShapeDef& shape = body.shapes.front();
    const auto* circle = std::get_if<Circle>(&shape.geometry);
    return circle != nullptr && body.shapes.size() == 1 && shape.offset == Vec2{} ? circle->radius : 0.0f;
}

BodyState frame_at(Vec2 position, float angle) {
    return {.type = BodyType::fixed,
            .position = position,
            .angle = angle,
            .turn = direction(angle),
            .centre = position};
}

std::optional<Motor>* motor_of(JointKind& kind) {
    if (auto* hinge = std::get_if<Revolute>(&kind)) return &hinge->motor;
    if (auto* slider = std::get_if<Slider>(&kind)) return &slider->motor;
    if (auto* wheel = std::get_if<Wheel>(&kind)) return &wheel->motor;
    return nullptr;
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

}  // namespace carom::scene
