#include "games/topple/rules/bodies.hpp"

#include <algorithm>

#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

JointKind kind_of(const Joint& joint, float angle_a, float angle_b) {
    const float reference = angle_b - angle_a;
    const float span = length(joint.to - joint.from);
    const auto motor =
        joint.motor != 0 ? std::optional(Motor{joint.motor, tuning::motor_effort}) : std::nullopt;
    switch (joint.type) {
        case JointType::hinge: return Revolute{reference, joint.limit, motor};
        case JointType::weld: return Weld{reference};
        case JointType::slider:
            return Slider{unrotated(joint.axis, direction(angle_a)), reference, joint.limit, motor};
        case JointType::rope: return Rope{span};
        case JointType::rod: return Rod{span};
        case JointType::spring: return Spring{span, joint.stiffness, joint.stiffness / 30};
        case JointType::pulley: break;
    }
    return Pulley{joint.pulley_a, joint.pulley_b};
}

}  // namespace

Geometry geometry_of(const Shape& shape) {
    if (shape.kind == ShapeKind::box) return Box{shape.size};
    if (shape.kind == ShapeKind::circle) return Circle{shape.radius};
    return Polygon{shape.corners};
}

BodyDef body_of(const PieceDef& piece) {
    const MaterialInfo& info = info_of(piece.material);
    // Ice is slippery whatever it touches.
    const auto mixing = piece.material == Material::ice ? std::optional(Mixing::minimum) : std::nullopt;
    const bool floats = info.gravity_scale < 0;
    return {
        .type = piece.fixed ? BodyType::fixed : BodyType::dynamic,
        .position = piece.position,
        .angle = piece.angle,
        .shapes = {{.geometry = geometry_of(piece.shape),
                    .material = {.density = info.density,
                                 .friction = info.friction,
                                 .restitution = info.restitution,
                                 .rolling_resistance = piece.shape.kind == ShapeKind::circle ? 0.01f : 0.0f,
                                 .friction_mixing = mixing},
                    .filter = {.category = piece.fixed ? category::fixed : category::loose},
                    .surface_speed = piece.belt}},
        .linear_drag = floats ? 3 : tuning::piece_drag,
        .angular_drag = floats ? 3 : tuning::piece_drag,
        .gravity_scale = info.gravity_scale,
        .max_speed = tuning::piece_max_speed};
}

JointDef joint_of(const Level& level, const Joint& joint, const std::vector<BodyId>& bodies) {
    const PieceDef backdrop;
    const PieceDef& a = joint.a ? level.pieces[*joint.a] : backdrop;
    const PieceDef& b = level.pieces[joint.b];
    return {.kind = kind_of(joint, a.angle, b.angle),
            .a = joint.a ? bodies[*joint.a] : BodyId{},
            .b = bodies[joint.b],
            .anchor_a = unrotated(joint.from - a.position, direction(a.angle)),
            .anchor_b = unrotated(joint.to - b.position, direction(b.angle)),
            .bodies_collide = is_line(joint.type),
            .break_force = joint.strength > 0 ? std::optional(joint.strength) : std::nullopt};
}

BodyDef walls_body() {
    constexpr float thickness = 8;
    const auto wall = [](Vec2 centre, Vec2 size) {
        return ShapeDef{.geometry = Box{size},
                        .offset = centre,
                        .material = {.friction = 0.1f, .restitution = 0.3f},
                        .filter = {.category = category::wall}};
    };
    const Vec2 side{thickness, field.size().y + 4 * thickness};
    return {.type = BodyType::fixed,
            .shapes = {wall({field.min.x - thickness / 2, field.centre().y}, side),
                       wall({field.max.x + thickness / 2, field.centre().y}, side),
                       wall({0, field.max.y + thickness / 2}, {field.size().x + thickness, thickness})}};
}

}  // namespace carom::topple
