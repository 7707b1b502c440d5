#include <fmt/format.h>

#include "games/sandbox/format/lab_file.hpp"
#include "games/sandbox/format/puzzle_file.hpp"
#include "games/sandbox/format/scene_table.hpp"

namespace carom::sandbox {
namespace {

io::Node geometry_node(const Geometry& geometry) {
    return std::visit(Overloaded{[](const Circle& circle) { return scene_node(circle.radius); },
                                 [](const Box& box) { return scene_node(box.size); },
                                 [](const Polygon& polygon) { return scene_node(polygon.corners); },
                                 [](const Outline& outline) { return scene_node(outline.corners); },
                                 [](const Capsule& capsule) {
                                     return SceneTable()
                                         .put("from", capsule.from)
                                         .put("to", capsule.to)
                                         .put("radius", capsule.radius)
                                         .node;
                                 },
                                 [](const Segment& segment) {
                                     return SceneTable().put("from", segment.from).put("to", segment.to).node;
                                 }},
                      geometry);
}

io::Node shape_node(const ShapeDef& shape) {
    const ShapeDef usual;
    SceneTable table;
    table.put(geometry_names.at(shape.geometry.index()), geometry_node(shape.geometry))
        .put("offset", shape.offset, usual.offset)
        .put("angle", shape.angle, usual.angle)
        .put("density", shape.material.density, usual.material.density)
        .put("friction", shape.material.friction, usual.material.friction)
        .put("static_friction", shape.material.static_friction)
        .put("restitution", shape.material.restitution, usual.material.restitution)
        .put("rolling_resistance", shape.material.rolling_resistance, usual.material.rolling_resistance)
        .put("friction_mixing", shape.material.friction_mixing)
        .put("restitution_mixing", shape.material.restitution_mixing)
        .put("category", shape.filter.category, usual.filter.category)
        .put("mask", shape.filter.mask, usual.filter.mask)
        .put("collides", shape.collides, usual.collides)
        .put("sensor", shape.sensor, usual.sensor)
        .put("group", shape.group, usual.group)
        .put("one_way", shape.one_way)
        .put("surface_speed", shape.surface_speed, usual.surface_speed)
        .put("fluid", shape.fluid);
    return std::move(table.node);
}

void put_kind(SceneTable& table, const SceneJoint& joint) {
    const auto put_travel = [&](const auto& kind) {
        table.put("limit", kind.limit);
        if (!kind.motor) return;
        table.put("motor", SceneTable()
                               .put("speed", kind.motor->speed)
                               .put("max_effort", kind.motor->max_effort)
                               .put("drive", joint.look.drive, 0.0f)
                               .node);
    };
    std::visit(
        Overloaded{[&](const Revolute& hinge) {
                       table.put("reference_angle", hinge.reference_angle);
                       put_travel(hinge);
                   },
                   [&](const Rod& rod) { table.put("length", rod.length); },
                   [&](const Rope& rope) { table.put("length", rope.length); },
                   [&](const Spring& spring) {
                       table.put("length", spring.length)
                           .put("stiffness", spring.stiffness)
                           .put("damping", spring.damping);
                   },
                   [&](const Weld& weld) { table.put("reference_angle", weld.reference_angle); },
                   [&](const Slider& slider) {
                       table.put("local_axis", slider.axis).put("reference_angle", slider.reference_angle);
                       put_travel(slider);
                   },
                   [&](const Drag& drag) {
                       table.put("frequency", drag.frequency)
                           .put("damping_ratio", drag.damping_ratio)
                           .put("max_acceleration", drag.max_acceleration);
                   },
                   [&](const Wheel& wheel) {
                       table.put("local_axis", wheel.axis)
                           .put("stiffness", wheel.stiffness)
                           .put("damping", wheel.damping);
                       put_travel(wheel);
                   },
                   [&](const Gear& gear) { table.put("ratio", gear.ratio); },
                   [&](const Pulley& pulley) {
                       table.put("pulleys", std::vector{pulley.pulley_a, pulley.pulley_b})
                           .put("ratio", pulley.ratio)
                           .put("length", pulley.length);
                   }},
        joint.definition.kind);
}

io::Node sandbox_node(const Scene& scene) {
    const Dials usual;
    const Aids& aids = scene.presentation.aids;
    SceneTable table;
    table.put("view", scene.presentation.view)
        .put("bounce", scene.dials.bounce, usual.bounce)
        .put("friction", scene.dials.friction, usual.friction)
        .put("drag", scene.dials.drag, usual.drag)
        .put("velocities", aids.velocities, false)
        .put("forces", aids.forces, false)
        .put("contacts", aids.contacts, false)
        .put("plots", aids.plots, false);
    put_lab(table, scene.presentation.lab);
    return std::move(table.node);
}

template <class Part>
std::string line_by_line(const std::vector<Part>& parts, io::Node (*node_of)(const Part&)) {
    std::string text = "[";
    for (const Part& part : parts)
        text += (text.size() > 1 ? ",\n  " : "\n  ") + io::write_json(node_of(part));
    return text + "]";
}

}  // namespace

io::Node body_node(const SceneBody& body) {
    const BodyDef usual;
    const BodyDef& given = body.definition;
    SceneTable table;
    table.put_name_and_colour(body.look.name, body.look.colour)
        .put("type", std::string(body_type_names.at(static_cast<std::size_t>(given.type))), {"dynamic"})
        .put("position", given.position)
        .put("angle", given.angle, usual.angle)
        .put("velocity", given.velocity, usual.velocity)
        .put("angular_velocity", given.angular_velocity, usual.angular_velocity)
        .put("mass", given.mass)
        .put("inertia", given.inertia)
        .put("linear_drag", given.linear_drag, usual.linear_drag)
        .put("angular_drag", given.angular_drag, usual.angular_drag)
        .put("gravity_scale", given.gravity_scale, usual.gravity_scale)
        .put("fixed_rotation", given.fixed_rotation, usual.fixed_rotation)
        .put("max_speed", given.max_speed)
        .put("floor_friction", given.floor_friction, usual.floor_friction)
        .put("user_data", given.user_data, usual.user_data)
        .put("tracer", body.look.tracer, false)
        .put("locked", body.look.locked, false);
    io::Node shapes = io::Node::of_list();
    for (const ShapeDef& shape : given.shapes) shapes.children.push_back(shape_node(shape));
    return std::move(table.node.set("shapes", std::move(shapes)));
}

/// Anchors are written in the bodies' frames, since a point of the world would be rounded on the way back.
io::Node joint_node(const SceneJoint& joint) {
    const JointDef& given = joint.definition;
    io::Node bodies = io::Node::of_list();
    if (joint.a) bodies.children.push_back(io::Node::of_number(static_cast<double>(*joint.a)));
    bodies.children.push_back(io::Node::of_number(static_cast<double>(joint.b)));
    SceneTable table;
    table.put_name_and_colour(joint.look.name, joint.look.colour)
        .put("type", std::string(joint_type_names.at(given.kind.index())))
        .put("bodies", bodies)
        .put("local_anchors", io::Node::of_list({scene_node(given.anchor_a), scene_node(given.anchor_b)}))
        .put("bodies_collide", given.bodies_collide, false)
        .put("restitution", given.restitution, 0.0f)
        .put("break_force", given.break_force)
        .put("break_torque", given.break_torque);
    put_kind(table, joint);
    return std::move(table.node);
}

std::string write_scene(const Scene& scene) {
    const Presentation& shown = scene.presentation;
    // What the first version can hold is written as that, so that any release opens it.
    const bool is_plain = shown.lab == Lab{} && !shown.lesson && !shown.puzzle;
    SceneTable head{io::Node::of_format(scene_format, is_plain ? 1 : scene_version)};
    head.put("title", scene.presentation.title, {})
        .put("hint", scene.presentation.hint, {})
        .put("gravity", scene.world.gravity)
        .put("sleep", scene.world.sleep, true);
    if (const io::Node extras = sandbox_node(scene); !extras.children.empty()) head.put("sandbox", extras);
    if (shown.lesson) head.put("lesson", lesson_node(*shown.lesson));
    if (shown.puzzle) head.put("puzzle", puzzle_node(*shown.puzzle));

    std::string text = "{";
    for (const io::Node& member : head.node.children)
        text += fmt::format("\"{}\":{},\n ", member.key, io::write_json(member));
    text += "\"bodies\":" + line_by_line(scene.parts.bodies, body_node);
    if (!scene.parts.joints.empty()) text += ",\n \"joints\":" + line_by_line(scene.parts.joints, joint_node);
    return text + "}\n";
}

}  // namespace carom::sandbox
