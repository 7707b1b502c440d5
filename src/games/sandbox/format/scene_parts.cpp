#include "games/sandbox/format/scene_parts.hpp"

#include <cstdlib>
#include <limits>

#include "games/sandbox/format/scene_file.hpp"
#include "scene/engine_error.hpp"

namespace carom::sandbox {
namespace {

/// The limit of masses, forces and their like, which may be far larger than lengths and speeds.
constexpr float scene_heavy = 1.0e15f;
constexpr std::size_t most_shapes = 10'000;

float signed_amount(const io::Field& field, std::optional<float> fallback = {}) {
    return field.number(-max_magnitude, max_magnitude, fallback);
}

float plain_amount(const io::Field& field, std::optional<float> fallback = {}) {
    return field.number(0.0f, max_magnitude, fallback);
}

std::optional<float> amount_if_given(const io::Field& field, float most) {
    return field ? std::optional(field.number(0.0f, most)) : std::nullopt;
}

std::optional<Rgb> colour_if_given(const io::Field& field) {
    return field ? std::optional(field.colour()) : std::nullopt;
}

std::uint32_t filter_bits(const io::Field& field, std::uint32_t fallback) {
    const std::int64_t bits = field.count(fallback);
    if (bits > 0xffffffffLL) field.refuse(message("value.out_of_range", 0, 0xffffffffLL, bits));
    return static_cast<std::uint32_t>(bits);
}

std::optional<Mixing> mixing_if_given(const io::Field& field) {
    return field ? std::optional(field.choice<Mixing>(mixing_names)) : std::nullopt;
}

std::optional<Fluid> read_fluid(const io::Field& table) {
    if (!table) return std::nullopt;
    const Fluid usual;
    return Fluid{table["density"].number(0.0f, scene_heavy, usual.density),
                 plain_amount(table["drag"], usual.drag)};
}

std::vector<Vec2> read_corners(const io::Field& list, std::size_t most) {
    std::vector<Vec2> corners;
    for (const io::Field& corner : list.items(most)) corners.push_back(read_scene_point(corner));
    return corners;
}

Geometry read_geometry(const io::Field& table) {
    std::string_view given;
    for (const std::string_view name : geometry_names) {
        if (!table[name]) continue;
        if (!given.empty()) table.refuse(message("scene_file.two_shapes", given, name));
        given = name;
    }
    if (given.empty()) {
        table.refuse_unknown_keys();
        table.refuse(message("scene_file.no_shape", joined("list.words", geometry_names)));
    }
    const io::Field field = table[given];
    if (given == "circle") return Circle{plain_amount(field)};
    if (given == "box") return Box{field.pair(0.0f, max_magnitude)};
    if (given == "capsule") {
        return Capsule{read_scene_point(field["from"]), read_scene_point(field["to"]),
                       plain_amount(field["radius"])};
    }
    if (given == "segment") return Segment{read_scene_point(field["from"]), read_scene_point(field["to"])};
    if (given == "outline") return Outline{read_corners(field, max_outline_corners)};
    return Polygon{read_corners(field, max_polygon_corners)};
}

ShapeDef read_shape(const io::Field& table) {
    const ShapeDef usual;
    ShapeDef shape{
        .offset = read_scene_point(table["offset"], usual.offset),
        .angle = signed_amount(table["angle"], usual.angle),
        .material = {.density = table["density"].number(0.0f, scene_heavy, usual.material.density),
                     .friction = plain_amount(table["friction"], usual.material.friction),
                     .restitution = table["restitution"].number(0.0f, 1.0f, usual.material.restitution),
                     .rolling_resistance = plain_amount(table["rolling_resistance"], 0.0f),
                     .static_friction = amount_if_given(table["static_friction"], max_magnitude),
                     .friction_mixing = mixing_if_given(table["friction_mixing"]),
                     .restitution_mixing = mixing_if_given(table["restitution_mixing"])},
        .filter = {filter_bits(table["category"], usual.filter.category),
                   filter_bits(table["mask"], usual.filter.mask)},
        .collides = table["collides"].flag(usual.collides),
        .sensor = table["sensor"].flag(usual.sensor),
        .group = table["group"].integer(std::numeric_limits<std::int32_t>::min(),
                                        std::numeric_limits<std::int32_t>::max(), usual.group),
        .one_way = table["one_way"] ? std::optional(read_scene_point(table["one_way"])) : std::nullopt,
        .surface_speed = signed_amount(table["surface_speed"], usual.surface_speed),
        .fluid = read_fluid(table["fluid"])};
    // Last, so that a misspelt geometry is the one key left unread.
    shape.geometry = read_geometry(table);
    return shape;
}

/// Refuses at the deepest place in the file that the engine's name of a member leads to.
[[noreturn]] void refuse_for_engine(const io::Field& table, const Error& error) {
    std::string_view path = error.field;
    io::Field place = table;
    if (path.starts_with("shapes[")) {
        const std::size_t index = std::strtoul(error.field.c_str() + path.find('[') + 1, nullptr, 10);
        place = table["shapes"].items(most_shapes).at(index);
    }
    if (path.find("geometry") != std::string_view::npos) {
        // The engine calls these "corners", as it does a polygon's, of which it asks more.
        if (place["outline"]) place["outline"].refuse(message("engine.outline_refusal"));
        for (const std::string_view name : geometry_names) {
            if (place[name]) place[name].refuse(scene::describe(error));
        }
    }
    const io::Field member = place[path.substr(path.rfind('.') + 1)];
    if (member) member.refuse(scene::requirement_of(error));
    place.refuse(scene::describe(error));
}

std::optional<Limit> read_limit(const io::Field& field) {
    if (!field) return std::nullopt;
    const Vec2 ends = read_scene_point(field);
    if (ends.x > ends.y) field.refuse(message("scene_file.limit_order"));
    return Limit{ends.x, ends.y};
}

std::optional<Motor> read_motor(const io::Field& table) {
    if (!table) return std::nullopt;
    return Motor{signed_amount(table["speed"], 0.0f), table["max_effort"].number(0.0f, scene_heavy)};
}

/// The frames of a joint's two bodies as the file places them.
struct JointFrames {
    BodyState a;
    BodyState b;
};

void refuse_second_of(const io::Field& table, std::initializer_list<std::string_view> rivals) {
    std::string_view first;
    for (const std::string_view name : rivals) {
        if (!table[name]) continue;
        if (!first.empty()) table[name].refuse(message("scene_file.rivals", first));
        first = name;
    }
}

void read_anchors(const io::Field& table, const JointFrames& frames, bool required, JointDef& joint) {
    refuse_second_of(table, {"anchor", "anchors", "local_anchors"});
    if (const io::Field local = table["local_anchors"]) {
        std::tie(joint.anchor_a, joint.anchor_b) = read_scene_points(local);
    } else if (const io::Field both = table["anchors"]) {
        const auto [a, b] = read_scene_points(both);
        joint.anchor_a = frames.a.to_local(a);
        joint.anchor_b = frames.b.to_local(b);
    } else if (required || table["anchor"]) {
        const Vec2 anchor = read_scene_point(table["anchor"]);
        joint.anchor_a = frames.a.to_local(anchor);
        joint.anchor_b = frames.b.to_local(anchor);
    }
}

Vec2 read_axis(const io::Field& table, const BodyState& frame, Vec2 usual) {
    refuse_second_of(table, {"axis", "local_axis"});
    if (table["local_axis"]) return read_scene_point(table["local_axis"]);
    return unrotated(read_scene_point(table["axis"], usual), frame.turn);
}

Wheel read_wheel(const io::Field& table, const BodyState& frame) {
    const Wheel usual;
    return {read_axis(table, frame, usual.axis),
            table["stiffness"].number(0.0f, scene_heavy, usual.stiffness),
            table["damping"].number(0.0f, scene_heavy, usual.damping), read_limit(table["limit"]),
            read_motor(table["motor"])};
}

/// A length that is left out stays unset, so that the engine measures it as it would for a program.
Pulley read_pulley(const io::Field& table) {
    const auto [a, b] = read_scene_points(table["pulleys"].required());
    return {a, b, signed_amount(table["ratio"], Pulley{}.ratio),
            amount_if_given(table["length"], max_magnitude)};
}

/// What is left out is as the file places the bodies, so that the joint starts at rest.
JointKind read_kind(const io::Field& table, std::string_view type, const JointFrames& frames,
                    const JointDef& joint) {
    const auto reference = [&] {
        return signed_amount(table["reference_angle"], frames.b.angle - frames.a.angle);
    };
    const auto span = [&] {
        return plain_amount(table["length"],
                            length(frames.b.to_world(joint.anchor_b) - frames.a.to_world(joint.anchor_a)));
    };
    if (type == "revolute")
        return Revolute{reference(), read_limit(table["limit"]), read_motor(table["motor"])};
    if (type == "rod") return Rod{span()};
    if (type == "rope") return Rope{span()};
    if (type == "weld") return Weld{reference()};
    if (type == "spring") {
        return Spring{span(), table["stiffness"].number(0.0f, scene_heavy, Spring{}.stiffness),
                      table["damping"].number(0.0f, scene_heavy, Spring{}.damping)};
    }
    if (type == "slider") {
        return Slider{read_axis(table, frames.a, Slider{}.axis), reference(), read_limit(table["limit"]),
                      read_motor(table["motor"])};
    }
    if (type == "wheel") return read_wheel(table, frames.a);
    if (type == "gear") return Gear{signed_amount(table["ratio"], Gear{}.ratio)};
    if (type == "pulley") return read_pulley(table);
    const Drag usual;
    return Drag{plain_amount(table["frequency"], usual.frequency),
                plain_amount(table["damping_ratio"], usual.damping_ratio),
                plain_amount(table["max_acceleration"], usual.max_acceleration)};
}

void read_joined_bodies(const io::Field& list, std::size_t body_count, SceneJoint& joint) {
    const std::vector<io::Field> places = list.required().items(2);
    if (places.empty()) list.refuse(message("scene_file.no_bodies"));
    if (body_count == 0) list.refuse(message("scene_file.empty_scene"));
    const auto place = [&](const io::Field& field) {
        return static_cast<std::size_t>(field.integer(0, static_cast<int>(body_count) - 1));
    };
    if (places.size() == 2) joint.a = place(places.front());
    joint.b = place(places.back());
    if (joint.a == joint.b) list.refuse(message("scene_file.same_body"));
}

// Each of these creates its part in `trial` too, so that whatever the engine refuses is refused with its
// path.

SceneBody read_scene_body(const io::Field& table, World& trial, std::vector<BodyId>& bodies) {
    SceneBody body{.definition = {.type = table["type"].choice<BodyType>(body_type_names, BodyType::dynamic),
                                  .position = read_scene_point(table["position"], Vec2{}),
                                  .angle = signed_amount(table["angle"], 0.0f),
                                  .velocity = read_scene_point(table["velocity"], Vec2{}),
                                  .angular_velocity = signed_amount(table["angular_velocity"], 0.0f),
                                  .mass = amount_if_given(table["mass"], scene_heavy),
                                  .inertia = amount_if_given(table["inertia"], scene_heavy),
                                  .linear_drag = plain_amount(table["linear_drag"], 0.0f),
                                  .angular_drag = plain_amount(table["angular_drag"], 0.0f),
                                  .gravity_scale = signed_amount(table["gravity_scale"], 1.0f),
                                  .fixed_rotation = table["fixed_rotation"].flag(false),
                                  .max_speed = amount_if_given(table["max_speed"], max_magnitude),
                                  .floor_friction = plain_amount(table["floor_friction"], 0.0f),
                                  .user_data = static_cast<std::uint64_t>(table["user_data"].count(0))},
                   .look = {.name = table["name"].short_text(max_scene_name_bytes),
                            .colour = colour_if_given(table["colour"]),
                            .tracer = table["tracer"].flag(false),
                            .locked = table["locked"].flag(false)}};
    for (const io::Field& shape : table["shapes"].items(most_shapes))
        body.definition.shapes.push_back(read_shape(shape));

    const carom::Result<BodyId> id = trial.create(body.definition);
    if (!id) {
        // A misspelt key is the likelier cause.
        table.refuse_unknown_keys();
        table["shapes"].required();
        refuse_for_engine(table, id.error());
    }
    bodies.push_back(*id);
    return body;
}

SceneJoint read_scene_joint(const io::Field& table, World& trial, const std::vector<BodyId>& bodies) {
    const std::string_view type = joint_type_names.at(table["type"].choice<std::size_t>(joint_type_names));
    SceneJoint joint{.definition = {.bodies_collide = table["bodies_collide"].flag(false),
                                    .restitution = table["restitution"].number(0.0f, 1.0f, 0.0f),
                                    .break_force = amount_if_given(table["break_force"], scene_heavy),
                                    .break_torque = amount_if_given(table["break_torque"], scene_heavy)},
                     .look = {.name = table["name"].short_text(max_scene_name_bytes),
                              .colour = colour_if_given(table["colour"])}};
    read_joined_bodies(table["bodies"], bodies.size(), joint);

    const JointFrames frames{joint.a ? *trial.state(bodies[*joint.a]) : frame_at(),
                             *trial.state(bodies[joint.b])};
    const bool needs_anchor =
        type != "rod" && type != "rope" && type != "spring" && type != "gear" && type != "pulley";
    read_anchors(table, frames, needs_anchor, joint.definition);
    joint.definition.kind = read_kind(table, type, frames, joint.definition);
    if (motor_of(joint.definition.kind) != nullptr)
        joint.look.drive = signed_amount(table["motor"]["drive"], 0.0f);

    const carom::Result<JointId> id = trial.create(with_handles(joint, bodies));
    if (!id) {
        table.refuse_unknown_keys();
        refuse_for_engine(table, id.error());
    }
    return joint;
}

}  // namespace

Vec2 read_scene_point(const io::Field& field, std::optional<Vec2> fallback) {
    return field.pair(-max_magnitude, max_magnitude, fallback);
}

std::pair<Vec2, Vec2> read_scene_points(const io::Field& list) {
    const std::vector<io::Field> both = list.items(2);
    if (both.size() != 2) list.refuse(message("scene_file.no_points"));
    return {read_scene_point(both[0]), read_scene_point(both[1])};
}

Aabb read_scene_box(const io::Field& list) {
    const auto [min, max] = read_scene_points(list.required());
    if (min.x >= max.x || min.y >= max.y) list.refuse(message("scene_file.corner_order"));
    return {min, max};
}

int read_serial(const io::Field& place, std::size_t count) {
    if (count == 0) place.required().refuse(message("scene_file.nothing_there"));
    return place.integer(0, static_cast<int>(count) - 1) + 1;
}

Assembly read_scene_parts(const io::Field& table, std::size_t most_bodies, std::size_t most_joints) {
    Assembly parts;
    World trial;
    std::vector<BodyId> bodies;
    for (const io::Field& body : table["bodies"].required().items(most_bodies))
        parts.bodies.push_back(read_scene_body(body, trial, bodies));
    for (const io::Field& joint : table["joints"].items(most_joints))
        parts.joints.push_back(read_scene_joint(joint, trial, bodies));
    return parts;
}

}  // namespace carom::sandbox
