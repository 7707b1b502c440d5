#include <carom/debug_draw.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace carom {
namespace {

using Part = DebugDraw::Part;

constexpr int sides_of_half_circle = 12;

/// Anticlockwise, starting from `centre + radius`.
void add_half_circle(std::vector<Vec2>& corners, Vec2 centre, Vec2 radius) {
    for (int i = 0; i <= sides_of_half_circle; ++i)
        corners.push_back(centre +
                          rotated(radius, direction(pi * static_cast<float>(i) / sides_of_half_circle)));
}

Part part_of(const ShapeDef& shape, const BodyState& body) {
    if (shape.fluid) return Part::fluid;
    if (shape.sensor) return Part::sensor;
    if (body.type != BodyType::dynamic) return body.type == BodyType::fixed ? Part::fixed : Part::kinematic;
    return body.awake ? Part::awake : Part::asleep;
}

struct ShapeDrawer {
    DebugDraw& draw;
    BodyState frame;
    Part part;

    void loop(std::vector<Vec2> corners) const {
        for (Vec2& corner : corners) corner = frame.to_world(corner);
        draw.polygon(corners, part);
    }
    void operator()(const Circle& circle) const {
        draw.circle(frame.position, circle.radius, part);
        draw.line(frame.position, frame.to_world({circle.radius, 0.0f}), part);
    }
    void operator()(const Box& box) const {
        const Vec2 half = box.size * 0.5f;
        loop({-half, {half.x, -half.y}, half, {-half.x, half.y}});
    }
    void operator()(const Capsule& capsule) const {
        const Vec2 side = perpendicular(normalized(capsule.to - capsule.from)) * capsule.radius;
        std::vector<Vec2> corners;
        add_half_circle(corners, capsule.from, side);
        add_half_circle(corners, capsule.to, -side);
        loop(corners);
    }
    void operator()(const Segment& segment) const {
        draw.line(frame.to_world(segment.from), frame.to_world(segment.to), part);
    }
    void operator()(const Polygon& polygon) const { loop(polygon.corners); }
    void operator()(const Outline& outline) const { loop(outline.corners); }
};

void draw_joint(const World& world, DebugDraw& draw, const JointDef& joint, const JointState& state) {
    const auto* pulley = std::get_if<Pulley>(&joint.kind);
    const auto first = world.state(joint.a);
    const std::array path{first ? first->position : state.anchor_a,
                          state.anchor_a,
                          pulley ? pulley->pulley_a : state.anchor_a,
                          pulley ? pulley->pulley_b : state.anchor_a,
                          state.anchor_b,
                          world.state(joint.b)->position};
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (path[i - 1] != path[i]) draw.line(path[i - 1], path[i], Part::joint);
    }
}

}  // namespace

void DebugDraw::polygon(std::span<const Vec2> corners, Part part) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        line(corners[i], corners[(i + 1) % corners.size()], part);
}

void DebugDraw::circle(Vec2 centre, float radius, Part part) {
    std::vector<Vec2> corners;
    for (const float side : {radius, -radius}) {
        add_half_circle(corners, centre, {side, 0.0f});
        corners.pop_back();
    }
    polygon(corners, part);
}

void DebugDraw::contact(const ContactPoint& point) {
    line(point.point, point.point + point.normal * 0.1f, Part::contact);
}

void debug_draw(const World& world, DebugDraw& draw, std::optional<Aabb> view) {
    std::vector<BodyId> bodies = view ? std::vector<BodyId>() : world.bodies();
    for (const ShapeId shape : view ? world.shapes_in(*view) : std::vector<ShapeId>()) {
        if (bodies.empty() || bodies.back() != shape.body) bodies.push_back(shape.body);
    }
    for (const BodyId id : bodies) {
        const BodyState body = *world.state(id);
        const BodyDef definition = *world.definition(id);
        for (const ShapeDef& shape : definition.shapes) {
            const BodyState frame{.position = body.to_world(shape.offset),
                                  .turn = rotated(direction(shape.angle), body.turn)};
            std::visit(ShapeDrawer{draw, frame, part_of(shape, body)}, shape.geometry);
        }
    }
    for (const JointId id : world.joints()) {
        const JointDef joint = *world.definition(id);
        if (std::ranges::binary_search(bodies, joint.a) || std::ranges::binary_search(bodies, joint.b))
            draw_joint(world, draw, joint, *world.state(id));
    }
    for (const ContactPoint& point : world.contacts()) {
        if (!view || view->contains(point.point)) draw.contact(point);
    }
}

}  // namespace carom
