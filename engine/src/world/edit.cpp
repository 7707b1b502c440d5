#include "world/edit.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "collision/fluids.hpp"
#include "collision/phases.hpp"
#include "joints/coordinates.hpp"
#include "state/restraints.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

Index take_free(std::vector<Index>& free, std::size_t count) {
    if (free.empty()) return static_cast<Index>(count);
    const Index index = free.back();
    free.pop_back();
    return index;
}

template <class Item>
void hold_index(std::vector<Item>& items, Index index) {
    if (index < items.size()) return;
    make_room(items, index + 1);
    items.emplace_back();
}

void unpair_body(State& state, Index body) {
    state.for_each_shape_of(body, [&state](Index shape) { unpair(state, shape); });
}

void release_corners(State& state, Shape& shape) {
    if (shape.corners > 1) state.unused_groups += groups_for(shape.corners);
    shape.corners = 0;
}

/// Destroys a shape and those after it in its body. The next step frees their places.
void remove_shapes(State& state, Index first) {
    for (Index s = first; s != no_index; s = state.shapes[s].next) {
        state.shapes[s].alive = false;
        release_corners(state, state.shapes[s]);
        unpair(state, s);
        state.boxes[s] = empty_box;
        state.tree.move(s, empty_box);
    }
}

void compact_corners(State& state) {
    if (state.unused_groups <= state.groups.size() / 2 + state.shapes.size() / 8) return;
    std::vector<CornerGroup> groups;
    for (Shape& shape : state.shapes) {
        const Index old_first = std::exchange(shape.first_group, shape.corners > 1 ? count_of(groups) : 0);
        if (shape.corners <= 1) continue;
        const auto first = state.groups.begin() + old_first;
        groups.insert(groups.end(), first, first + groups_for(shape.corners));
    }
    state.groups = std::move(groups);
    state.unused_groups = 0;
}

Index add_shape(State& state) {
    const Index index = take_free(state.free_shapes, state.shapes.size());
    hold_index(state.shapes, index);
    hold_index(state.shape_records, index);
    hold_index(state.shape_traits, index);
    hold_index(state.boxes, index);
    state.shapes[index] = {.alive = true, .serial = state.next_serial++};
    state.shape_traits[index] = {};
    state.boxes[index] = empty_box;
    state.tree.admit(index);
    unpair(state, index);
    return index;
}

void define_traits(State& state, Index index, const ShapeDef& definition, bool piece) {
    const Material& material = definition.material;
    const auto flags = static_cast<std::uint8_t>(
        (piece ? ShapeTraits::piece : 0) | (definition.one_way ? ShapeTraits::one_way : 0) |
        (definition.surface_speed != 0.0f ? ShapeTraits::conveyor : 0) |
        (material.friction_mixing || material.restitution_mixing ? ShapeTraits::mixes : 0) |
        (definition.group != 0 && definition.collides ? ShapeTraits::grouped : 0));
    const unsigned changed = flags ^ state.shape_traits[index].flags;
    if ((changed & (ShapeTraits::one_way | ShapeTraits::grouped)) != 0 ||
        definition.group != state.shape_records[index].definition.group)
        unpair(state, index);
    state.shape_traits[index] = {definition.surface_speed, flags};
    state.traits_in_use |= flags;
}

void define_shape(State& state, Index index, const ShapeDef& definition, const Core& outline, Vec2 centre) {
    Shape& shape = state.shapes[index];
    const bool sensor = definition.sensor || definition.fluid.has_value();
    const Filter filter{definition.filter.category, definition.collides ? definition.filter.mask : 0};
    if (filter != shape.filter || sensor != shape.sensor) unpair(state, index);
    shape.filter = filter;
    shape.sensor = sensor;
    state.has_had_fluid = state.has_had_fluid || definition.fluid.has_value();

    release_corners(state, shape);
    shape.corners = static_cast<std::uint8_t>(outline.corners.size());
    shape.first_group = shape.corners > 1 ? count_of(state.groups) : 0;
    if (shape.corners > 1) append_groups(outline, centre, state.groups);
    shape.centre = outline.centroid - centre;
    shape.radius = outline.radius;
    shape.size = outline.inner_radius > 0.0f
                     ? outline.inner_radius
                     : 0.01f * length(outline.corners.back() - outline.corners.front());
    shape.turn_radius = 0.0f;
    for (const Vec2 corner : outline.corners)
        shape.turn_radius = most(shape.turn_radius, length(corner - centre));

    const Material& material = definition.material;
    shape.root_friction = std::sqrt(material.friction);
    shape.root_static_friction = std::sqrt(most(material.friction, material.static_friction.value_or(0.0f)));
    shape.restitution = material.restitution;
    shape.rolling_resistance = material.rolling_resistance;
    state.shape_records[index].definition = definition;
}

/// Keeps the shapes that the body has as far as they go, so that their contacts carry on.
void define_shapes(State& state, Index body, const BodyDef& definition, const Measured& measured) {
    BodyRecord& record = state.records[body];
    record.size = std::numeric_limits<float>::max();
    record.turn_radius = record.reach = 0.0f;
    Index last = no_index;
    const auto link = [&]() -> Index& {
        return last == no_index ? record.first_shape : state.shapes[last].next;
    };
    const auto append = [&](Index place, const ShapeDef& defined, const Core& core, const Piece* piece) {
        // A shape's pairs have reported their touches under its id, so it cannot go on as another.
        if (link() != no_index && (state.shape_records[link()].id.index != place ||
                                   state.has(link(), ShapeTraits::piece) != (piece != nullptr)))
            remove_shapes(state, std::exchange(link(), no_index));
        const Index index = link() != no_index ? link() : add_shape(state);
        link() = index;
        last = index;
        define_traits(state, index, defined, piece != nullptr);
        define_shape(state, index, defined, core, measured.centre);
        state.shape_records[index].id = {{body, state.identities[body].generation}, place};
        state.shape_records[index].exposed = piece ? piece->exposed : std::vector<Arc>{};
        Shape& shape = state.shapes[index];
        shape.body = body;
        record.size = least(record.size, shape.size);
        record.turn_radius = most(record.turn_radius, shape.turn_radius);
        record.reach = most(record.reach, shape.turn_radius + shape.radius);
    };
    for (Index i = 0; i < definition.shapes.size(); ++i) {
        const ShapeDef& shape = definition.shapes[i];
        const std::vector<Piece>& pieces = measured.pieces[i];
        if (pieces.size() <= 1) {
            append(i, shape, pieces.empty() ? measured.outlines[i] : pieces[0].core, nullptr);
            continue;
        }
        ShapeDef cornerless = shape;
        cornerless.geometry = Outline{};
        for (const Piece& piece : pieces)
            append(i, &piece == pieces.data() ? shape : cornerless, piece.core, &piece);
    }
    remove_shapes(state, std::exchange(link(), no_index));
    compact_corners(state);
}

/// Which pairs there should be between a joint's bodies has changed.
void refilter(State& state, const JointDef& joint) {
    if (joint.bodies_collide || joint.a.index == 0) return;
    unpair_body(state, state.bodies[joint.b.index].dynamic() ? joint.b.index : joint.a.index);
}

void count_joint(State& state, Index body, int change) {
    BodyRecord& record = state.records[body];
    record.joint_count += change;
    record.joints_changed = true;
    state.bodies[body].jointing = record.joint_count > 0 ? Jointing::jointed : Jointing::none;
    if (record.joint_count == 0) record.in_net = false;
    wake_body(state, body);
}

void attach(State& state, Index index) {
    Joint& joint = state.joints[index];
    for (const Index body : {joint.a(), joint.b()}) {
        const Index next = std::exchange(state.records[body].first_joint, index);
        joint.on(body) = {no_index, next};
        if (next != no_index) state.joints[next].on(body).previous = index;
        count_joint(state, body, 1);
    }
    fit_pulley(state, joint.definition);
    mesh_gear(state, joint);
    refilter(state, joint.definition);
}

void detach(State& state, Index index) {
    const Joint& joint = state.joints[index];
    for (const Index body : {joint.a(), joint.b()}) {
        const auto [previous, next] = joint.on(body);
        (previous == no_index ? state.records[body].first_joint : state.joints[previous].on(body).next) =
            next;
        if (next != no_index) state.joints[next].on(body).previous = previous;
        count_joint(state, body, -1);
    }
    refilter(state, joint.definition);
}

}  // namespace

Measured measure(const BodyDef& definition) {
    Measured measured;
    for (const ShapeDef& shape : definition.shapes) {
        measured.outlines.push_back(core_of(shape));
        const auto* outline = std::get_if<Outline>(&shape.geometry);
        measured.pieces.push_back(outline ? pieces_of(*outline, shape.offset, shape.angle)
                                          : std::vector<Piece>{});
    }
    const std::vector<Core>& outlines = measured.outlines;

    // A mass set by hand is spread as the densities are; failing that by area, and failing that by length.
    float weighed = 0.0f;
    float area = 0.0f;
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        weighed += definition.shapes[i].material.density * outlines[i].area;
        area += outlines[i].area;
    }
    const auto span = [&](std::size_t i) { return length(outlines[i].corners[1] - outlines[i].corners[0]); };
    const auto weight = [&](std::size_t i) {
        if (weighed > 0.0f) return definition.shapes[i].material.density * outlines[i].area;
        return area > 0.0f ? outlines[i].area : span(i);
    };
    float total = 0.0f;
    for (std::size_t i = 0; i < outlines.size(); ++i) total += weight(i);
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        measured.centre += outlines[i].centroid * (weight(i) / total);
    }
    float gyration_squared = 0.0f;
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        const Core& outline = outlines[i];
        const float own = outline.area > 0.0f ? outline.second_moment / outline.area : span(i) * span(i) / 12;
        const Vec2 arm = outline.centroid - measured.centre;
        gyration_squared += (own + dot(arm, arm)) * (weight(i) / total);
    }
    measured.mass = definition.mass.value_or(weighed);
    measured.inertia = definition.inertia.value_or(measured.mass * gyration_squared);
    // Any other body turns about its origin.
    if (definition.type != BodyType::dynamic)
        return {.outlines = std::move(measured.outlines), .pieces = std::move(measured.pieces)};
    return measured;
}

Index add_body(State& state) {
    const Index index = take_free(state.free_bodies, state.bodies.size());
    hold_index(state.bodies, index);
    hold_index(state.records, index);
    hold_index(state.identities, index);
    hold_index(state.strides, index);
    state.bodies[index] = {};
    state.records[index] = {};
    ++state.identities[index].generation;
    state.identities[index].alive = true;
    return index;
}

void define_body(State& state, Index index, const BodyDef& definition, const Measured& measured) {
    wake_body(state, index);
    wake_immersed(state, index);
    Body& body = state.bodies[index];
    if (body.type != definition.type) {
        unpair_body(state, index);
        body.type = definition.type;
        body.awake = body.dynamic();
        body.acceleration = {};
        body.load = 0.0f;
        if (body.is_limb()) body.jointing = Jointing::jointed;
        state.records[index].in_net = false;
        state.for_each_joint_of(index, [&](Index j) {
            state.records[state.joints[j].a()].joints_changed =
                state.records[state.joints[j].b()].joints_changed = true;
        });
        state.awake_is_stale = true;
    }
    body.inverse_mass = body.dynamic() ? 1.0f / measured.mass : 0.0f;
    body.inverse_inertia = body.dynamic() && !definition.fixed_rotation ? 1.0f / measured.inertia : 0.0f;

    BodyIdentity& identity = state.identities[index];
    identity.given_mass = definition.mass;
    identity.given_inertia = definition.inertia;
    identity.fixed_rotation = definition.fixed_rotation;
    identity.user_data = definition.user_data;
    identity.mass = measured.mass;
    identity.inertia = measured.inertia;

    BodyRecord& record = state.records[index];
    record.local_centre = measured.centre;
    record.linear_drag = definition.linear_drag;
    record.angular_drag = definition.angular_drag;
    record.gravity_scale = definition.gravity_scale;
    record.max_speed = definition.max_speed.value_or(0.0f);
    record.floor_friction = definition.floor_friction;
    state.has_had_restraint = state.has_had_restraint || is_restrained(record);

    define_shapes(state, index, definition, measured);
    place_body(state, index, definition.position, definition.angle);
    set_body_velocity(state, index, definition.velocity, definition.angular_velocity);
}

void remove_body(State& state, Index index) {
    disturb(state, index);
    while (state.records[index].first_joint != no_index)
        remove_joint(state, state.records[index].first_joint);
    remove_shapes(state, state.records[index].first_shape);
    compact_corners(state);
    state.bodies[index] = {};
    state.records[index] = {};
    state.strides[index] = {};
    state.identities[index].alive = false;
    state.awake_is_stale = true;
    state.free_bodies.push_back(index);
}

void place_body(State& state, Index index, Vec2 position, float angle) {
    disturb(state, index);
    Body& body = state.bodies[index];
    BodyRecord& record = state.records[index];
    record.origin = position;
    record.angle = angle;
    state.for_each_joint_of(index, [&state](Index j) { mesh_gear(state, state.joints[j]); });
    body.turn = direction(angle);
    body.set_centre(widened(position) + widened(rotated(record.local_centre, body.turn)));
    // Queries must find the body at once. `boxes` keeps the old box, for the next step to compare with.
    for (Index s = record.first_shape; s != no_index; s = state.shapes[s].next) {
        const Aabb box = bounds_of(state.hull(state.shapes[s]), body.turn);
        state.tree.move(s, {box.min + body.centre, box.max + body.centre});
    }
}

void set_body_velocity(State& state, Index index, Vec2 velocity, float spin) {
    Body& body = state.bodies[index];
    const bool moves = body.type != BodyType::fixed;
    const float cap = state.records[index].max_speed;
    body.velocity = !moves ? Vec2{} : cap > 0.0f ? held_to(velocity, cap) : velocity;
    body.spin = moves && !state.identities[index].fixed_rotation ? spin : 0.0f;
    wake_body(state, index);
    if (body.dynamic()) return;
    const bool awake = body.velocity != Vec2{} || body.spin != 0.0f;
    if (!awake) {
        body.travel = 0.0f;
        state.strides[index] = {};
    }
    if (std::exchange(body.awake, awake) == awake) return;
    state.awake_is_stale = true;
    disturb(state, index);
}

void disturb(State& state, Index index) {
    wake_body(state, index);
    wake_immersed(state, index);
    if (!std::exchange(state.identities[index].edited, true)) state.edited.push_back(index);
    state.for_each_joint_of(index, [&](Index j) { wake_body(state, state.joints[j].other(index)); });
}

Index add_joint(State& state, const JointDef& definition) {
    const Index index = take_free(state.free_joints, state.joints.size());
    hold_index(state.joints, index);
    Joint& joint = state.joints[index];
    joint = {.definition = definition,
             .generation = joint.generation + 1,
             .serial = state.next_serial++,
             .alive = true};
    attach(state, index);
    return index;
}

void define_joint(State& state, Index index, const JointDef& definition) {
    Joint& joint = state.joints[index];
    const JointDef& old = joint.definition;
    if (old == definition) return;
    const bool same_link = old.a == definition.a && old.b == definition.b &&
                           old.bodies_collide == definition.bodies_collide &&
                           old.kind.index() == definition.kind.index();
    if (same_link) {
        const bool same_kind = old.kind == definition.kind;
        joint.definition = definition;
        fit_pulley(state, joint.definition);
        if (!same_kind) mesh_gear(state, joint);
        wake_body(state, joint.a());
        wake_body(state, joint.b());
        return;
    }
    detach(state, index);
    joint.definition = definition;
    joint.forces = {};
    attach(state, index);
}

void remove_joint(State& state, Index index) {
    detach(state, index);
    state.joints[index].alive = false;
    state.free_joints.push_back(index);
}

}  // namespace carom::detail
