#include "games/topple/format/level_model.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <variant>
#include <vector>

#include "games/topple/format/level_file.hpp"
#include "games/topple/rules/bodies.hpp"
#include "scene/edits.hpp"

namespace carom::topple {
namespace {

/// Less than a file shows, and more than a point loses on its way through a body's frame.
constexpr float unnoticed = 5e-5f;

/// To the millimetre, so that the rounding errors of a long drag do not reach the file.
float tidied(float metres) {
    return std::round(metres * 1000) / 1000;
}

Vec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

void follow_point(Vec2& point, Vec2 now) {
    if (length(now - point) > unnoticed) point = tidied(now);
}

void follow_pose(PieceDef& piece, Vec2 position, float angle) {
    follow_point(piece.position, position);
    if (std::abs(std::remainder(angle - piece.angle, 2 * pi)) > unnoticed)
        piece.angle =
            std::round(std::remainder(angle / radians_per_degree, 360.0f) * 100) / 100 * radians_per_degree;
}

void follow_joint(Joint& joint, const scene::Model& model, const JointDef& now) {
    const auto place_of = [&](BodyId body) {
        return static_cast<int>(model.find(body) - model.pieces.data());
    };
    const BodyState a = model.frame_of(now.a);
    joint.a = now.a == BodyId{} ? std::nullopt : std::optional(place_of(now.a));
    joint.b = place_of(now.b);
    follow_point(joint.to, model.frame_of(now.b).to_world(now.anchor_b));
    follow_point(joint.from, a.to_world(now.anchor_a));
    if (!is_line(joint.type)) joint.from = joint.to;
    if (const auto* slider = std::get_if<Slider>(&now.kind)) {
        const Vec2 axis = normalized(rotated(slider->axis, a.turn));
        if (length(axis - normalized(joint.axis)) > unnoticed) joint.axis = tidied(axis);
    }
    if (const auto* pulley = std::get_if<Pulley>(&now.kind)) {
        follow_point(joint.pulley_a, pulley->pulley_a);
        follow_point(joint.pulley_b, pulley->pulley_b);
    }
}

float tidied_within(float value, const Bounds& bounds) {
    return std::clamp(tidied(value), static_cast<float>(bounds.low), static_cast<float>(bounds.high));
}

}  // namespace

scene::Model model_of(const Level& level) {
    scene::Add all;
    for (const PieceDef& piece : level.pieces) all.parts.bodies.push_back({body_of(piece)});
    const std::vector<BodyId> unset(level.pieces.size());
    for (const Joint& joint : level.joints) {
        all.parts.joints.push_back(
            {.definition = joint_of(level, joint, unset), .b = static_cast<std::size_t>(joint.b)});
        if (joint.a) all.parts.joints.back().a = *joint.a;
    }
    scene::Model model;
    [[maybe_unused]] const Result<scene::Selection> made = make_edit(model, all);
    assert(made);
    renumber(model);
    return model;
}

void renumber(scene::Model& model) {
    int tag = 0;
    for (scene::Piece& piece : model.pieces) piece.look.tag = ++tag;
    tag = 0;
    for (scene::Link& link : model.links) link.look.tag = ++tag;
}

PieceDef piece_from(const BodyDef& drawn, Material material) {
    PieceDef piece{.material = material, .fixed = drawn.type == BodyType::fixed};
    const Geometry& geometry = drawn.shapes.front().geometry;
    if (const auto* box = std::get_if<Box>(&geometry))
        piece.shape.size = {tidied_within(box->size.x, limits::side),
                            tidied_within(box->size.y, limits::side)};
    if (const auto* circle = std::get_if<Circle>(&geometry))
        piece.shape = {.kind = ShapeKind::circle, .radius = tidied_within(circle->radius, limits::radius)};
    if (const auto* polygon = std::get_if<Polygon>(&geometry)) {
        piece.shape.kind = ShapeKind::polygon;
        for (const Vec2 corner : polygon->corners) piece.shape.corners.push_back(tidied(corner));
    }
    follow_pose(piece, drawn.position, drawn.angle);
    return piece;
}

Joint joint_from(const scene::Model& model, const JointDef& drawn) {
    // Slow enough to aim past, in radians a second.
    constexpr float motor_speed = -1;
    Joint joint;
    std::visit(scene::Overloaded{[&](const Revolute& hinge) { joint.motor = hinge.motor ? motor_speed : 0; },
                                 [&](const Weld&) { joint.type = JointType::weld; },
                                 [&](const Rope&) { joint.type = JointType::rope; },
                                 [&](const Rod&) { joint.type = JointType::rod; },
                                 [&](const Spring& spring) {
                                     joint.type = JointType::spring;
                                     // Any softer, and its load would sag so far as to count as falling.
                                     joint.stiffness = std::ceil(2 * spring.stiffness);
                                 },
                                 [](const auto&) {}},
               drawn.kind);
    joint.hits = usual_hits(joint.type);
    follow_joint(joint, model, drawn);
    return joint;
}

Level level_of(const scene::Model& model, const Level& before, Material material) {
    Level level = before;
    level.pieces.clear();
    level.joints.clear();
    for (const scene::Piece& piece : model.pieces) {
        const BodyDef body = *model.world.definition(piece.id);
        const int tag = piece.look.tag;
        level.pieces.push_back(tag == 0 ? piece_from(body, material) : before.pieces.at(tag - 1));
        follow_pose(level.pieces.back(), body.position, body.angle);
    }
    for (const scene::Link& link : model.links) {
        const JointDef joint = *model.world.definition(link.id);
        const int tag = link.look.tag;
        level.joints.push_back(tag == 0 ? joint_from(model, joint) : before.joints.at(tag - 1));
        follow_joint(level.joints.back(), model, joint);
    }
    return level;
}

}  // namespace carom::topple
