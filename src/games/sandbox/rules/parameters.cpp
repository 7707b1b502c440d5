#include "games/sandbox/rules/parameters.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/linkage.hpp"

namespace carom::sandbox {
namespace {

constexpr float degree = pi / 180;

/// Null if the shape has no such number.
float* number_in(ShapeDef& shape, Parameter parameter) {
    using enum Parameter;
    auto* circle = std::get_if<Circle>(&shape.geometry);
    auto* box = std::get_if<Box>(&shape.geometry);
    if (parameter == radius) return circle != nullptr ? &circle->radius : nullptr;
    if (parameter == width) return box != nullptr ? &box->size.x : nullptr;
    if (parameter == height) return box != nullptr ? &box->size.y : nullptr;
    if (shape.fluid) return parameter == fluid_density ? &shape.fluid->density : nullptr;
    if (parameter == density) return &shape.material.density;
    if (parameter == friction) return &shape.material.friction;
    return parameter == bounce ? &shape.material.restitution : nullptr;
}

float* number_in(JointKind& kind, Parameter parameter) {
    if (parameter == Parameter::motor_speed) {
        std::optional<Motor>* motor = motor_of(kind);
        return motor != nullptr && *motor ? &(*motor)->speed : nullptr;
    }
    return std::visit(
        [&](auto& each) -> float* {
            if constexpr (requires(float*& number) { number = &each.length; }) {
                if (parameter == Parameter::length) return &each.length;
            }
            if constexpr (requires { each.stiffness; }) {
                if (parameter == Parameter::stiffness) return &each.stiffness;
                if (parameter == Parameter::damping) return &each.damping;
            }
            return nullptr;
        },
        kind);
}

std::optional<float> body_value(Parameter parameter, BodyId id, const View& view) {
    BodyDef body = *view.world.definition(id);
    const auto if_loose = [&](float value) {
        return body.type == BodyType::dynamic ? std::optional(value) : std::nullopt;
    };
    switch (parameter) {
        case Parameter::x: return body.position.x;
        case Parameter::y: return body.position.y;
        case Parameter::angle: return std::remainder(body.angle / degree, 360.0f);
        case Parameter::mass: return if_loose(view.frame_of(id).mass);
        case Parameter::speed: return if_loose(length(body.velocity));
        case Parameter::heading:
            return body.velocity == Vec2{} ? std::nullopt : if_loose(angle_of(body.velocity) / degree);
        case Parameter::drag: return if_loose(body.linear_drag);
        default: break;
    }
    const bool is_size = parameter >= Parameter::radius && parameter <= Parameter::height;
    if ((is_size && body.shapes.size() > 1) ||
        (parameter == Parameter::density && body.type != BodyType::dynamic))
        return std::nullopt;
    for (ShapeDef& shape : body.shapes) {
        if (const float* number = number_in(shape, parameter)) return *number;
    }
    return std::nullopt;
}

/// The bodies that hang from a rope, a rod or a hinge alone, and the line from its pivot to them.
struct Pendulum {
    std::vector<BodyId> bodies;
    Vec2 pivot;
    Vec2 arm;
};

std::optional<Pendulum> pendulum_on(JointId id, const View& view) {
    const JointDef joint = *view.world.definition(id);
    const bool is_line = std::holds_alternative<Rod>(joint.kind) || std::holds_alternative<Rope>(joint.kind);
    if (!is_line && !std::holds_alternative<Revolute>(joint.kind)) return std::nullopt;
    const Vec2 a = view.frame_of(joint.a).to_world(joint.anchor_a);
    const Vec2 b = view.frame_of(joint.b).to_world(joint.anchor_b);
    for (const BodyId bob : {joint.b, joint.a}) {
        if (view.frame_of(bob).type != BodyType::dynamic) continue;
        const scene::Linkage hung = linkage_of(view, bob, id);
        const bool is_b = bob == joint.b;
        if (!hung.holders.empty() || std::ranges::count(hung.bodies, is_b ? joint.a : joint.b) > 0) continue;
        const Vec2 pivot = is_b ? a : b;
        const Vec2 arm = (!is_line ? view.frame_of(bob).centre : is_b ? b : a) - pivot;
        if (length(arm) > 1e-4f) return Pendulum{hung.bodies, pivot, arm};
    }
    return std::nullopt;
}

std::optional<float> joint_value(Parameter parameter, JointId id, const View& view) {
    if (parameter == Parameter::swing) {
        const std::optional<Pendulum> pendulum = pendulum_on(id, view);
        return pendulum ? std::optional(angle_of(perpendicular(pendulum->arm)) / degree) : std::nullopt;
    }
    JointDef joint = *view.world.definition(id);
    const float* number = number_in(joint.kind, parameter);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::vector<BodyId> with_cargo(BodyId id, const View& view) {
    const BodyDef body = *view.world.definition(id);
    std::vector<BodyId> bodies{id};
    if (body.type != BodyType::fixed) return bodies;
    const float gap = 0.001f * view.arena.size().x;
    for (const ShapeId near : view.world.shapes_in(scene::bounds_of(body).grown(gap))) {
        for (std::uint32_t shape = 0; shape < body.shapes.size() && bodies.back() != near.body; ++shape) {
            if (view.frame_of(near.body).type == BodyType::dynamic && !body.shapes[shape].fluid &&
                (*view.world.closest_points({id, shape}, near)).distance < gap)
                bodies.push_back(near.body);
        }
    }
    return bodies;
}

Edit body_edit(Parameter parameter, BodyId id, float value, float change, const View& view) {
    using enum Parameter;
    SceneBody altered{*view.world.definition(id), view.find(id)->look};
    BodyDef& body = altered.definition;
    if (parameter == x || parameter == y) {
        return Move{.bodies = with_attached(view, {id}),
                    .shift = parameter == x ? Vec2{change, 0} : Vec2{0, change},
                    .stops = false};
    }
    if (parameter == angle) {
        return Move{.bodies = with_attached(view, with_cargo(id, view)),
                    .pivot = body.position,
                    .turn = change * degree,
                    .stops = false};
    }
    if (parameter == mass) {
        if (body.inertia) *body.inertia *= value / view.frame_of(id).mass;
        body.mass = value;
    }
    if (parameter == density) body.mass = body.inertia = std::nullopt;
    if (parameter == speed)
        body.velocity = (body.velocity == Vec2{} ? Vec2{1, 0} : normalized(body.velocity)) * value;
    if (parameter == heading) body.velocity = direction(value * degree) * carom::length(body.velocity);
    if (parameter == drag) body.linear_drag = value;
    for (ShapeDef& shape : body.shapes) {
        if (float* number = number_in(shape, parameter)) *number = value;
    }
    return Alter{id, std::move(altered)};
}

std::vector<Edit> joint_edits(Parameter parameter, JointId id, float value, float change, const View& view) {
    const std::optional<Pendulum> pendulum = pendulum_on(id, view);
    if (parameter == Parameter::swing) {
        return {Move{.bodies = pendulum->bodies,
                     .pivot = pendulum->pivot,
                     .turn = change * degree,
                     .carries_joints = false}};
    }
    Join join{*view.world.definition(id), view.find(id)->look, id};
    *number_in(join.definition.kind, parameter) = value;
    std::vector<Edit> edits{join};
    if (parameter != Parameter::length || !pendulum || value <= 0.0f) return edits;
    // A slack rope pulls its load in only as far as it must.
    const float span = length(pendulum->arm);
    const bool is_slack = span < 0.99f * (value - change);
    edits.emplace_back(
        Move{.bodies = pendulum->bodies,
             .shift = normalized(pendulum->arm) * ((is_slack ? std::min(span, value) : value) - span),
             .carries_joints = false,
             .stops = false});
    return edits;
}

}  // namespace

ParameterRange range_of(Parameter parameter, const View& view) {
    const Aabb& arena = view.arena;
    const float width = arena.size().x;
    const ParameterRange size{"m", 0.005f * width, width, true};
    const std::array<ParameterRange, parameter_names.size()> ranges{{{"m/s²", 0, 20},
                                                                     {"m", arena.min.x, arena.max.x},
                                                                     {"m", arena.min.y, arena.max.y},
                                                                     {"°", -180, 180},
                                                                     size,
                                                                     size,
                                                                     size,
                                                                     {"kg", 0.001f, 1000, true},
                                                                     {"kg/m²", 0.01f, 100, true},
                                                                     {"m/s", 0, 15},
                                                                     {"°", -180, 180},
                                                                     {"", 0, 2},
                                                                     {"", 0, 1},
                                                                     {"/s", 0, 5},
                                                                     {"kg/m²", 0, 10},
                                                                     {"m", 0.05f, 20, true},
                                                                     {"°", -180, 180},
                                                                     {"N/m", 0.1f, 10000, true},
                                                                     {"N·s/m", 0, 20},
                                                                     {"rad/s", -20, 20}}};
    return ranges.at(static_cast<std::size_t>(parameter));
}

std::optional<float> value_of(Parameter parameter, int part, const View& view) {
    if (parameter == Parameter::gravity) return view.gravity();
    if (is_of_joint(parameter)) {
        const JointId joint = view.joint_numbered(part);
        return joint == JointId{} ? std::nullopt : joint_value(parameter, joint, view);
    }
    const BodyId body = view.body_numbered(part);
    return body == BodyId{} ? std::nullopt : body_value(parameter, body, view);
}

std::vector<Edit> edits_to_set(Parameter parameter, int part, float value, const View& view) {
    const std::optional<float> present = value_of(parameter, part, view);
    if (!present) return {};
    if (parameter == Parameter::gravity) return {SetDial{Dial::gravity, value}};
    if (is_of_joint(parameter))
        return joint_edits(parameter, view.joint_numbered(part), value, value - *present, view);
    return {body_edit(parameter, view.body_numbered(part), value, value - *present, view)};
}

}  // namespace carom::sandbox
