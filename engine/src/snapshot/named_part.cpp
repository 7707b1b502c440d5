#include "snapshot/named_part.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "snapshot/columns.hpp"
#include "snapshot/state_fields.hpp"
#include "world/edit.hpp"
#include "world/read_back.hpp"
#include "world/validate.hpp"

namespace carom::detail::snapshot {
namespace {

/// Bodies may share a definition of up to so many shapes and corners together. With no bound, a few bytes
/// could ask for any amount of memory.
constexpr std::size_t max_shared_parts = 32;
/// How many definitions a body is compared with. Worlds mostly repeat a few, and a miss costs only room.
constexpr std::size_t definitions_tried = 8;
/// A body goes on past `max_magnitude`, but at the greatest speed it would take 30 years to get this far.
constexpr float max_distance = 1.0e15f;

bool may_be_shared(const BodyDef& definition) {
    std::size_t parts = definition.shapes.size();
    const auto add_corners = [&parts](const auto& geometry) {
        if constexpr (requires { geometry.corners; }) parts += geometry.corners.size();
    };
    for (const ShapeDef& shape : definition.shapes) std::visit(add_corners, shape.geometry);
    return parts <= max_shared_parts;
}

bool are_defined_alike(const State& state, Index a, Index b) {
    Index of_a = state.records[a].first_shape;
    Index of_b = state.records[b].first_shape;
    for (; of_a != no_index && of_b != no_index;
         of_a = state.shapes[of_a].next, of_b = state.shapes[of_b].next) {
        if (!agree_in<Role::defined>(state.shape_records[of_a], state.shape_records[of_b])) return false;
    }
    return of_a == of_b && agree_in<Role::defined>(state.bodies[a], state.bodies[b]) &&
           agree_in<Role::defined>(state.records[a], state.records[b]) &&
           agree_in<Role::defined>(state.identities[a], state.identities[b]);
}

struct Definitions {
    std::vector<BodyDef> distinct;  ///< In the order that bodies first use them.
    std::vector<Index> of_body;     ///< By living body.
};

Definitions definitions_of(const State& state, const std::vector<Index>& bodies) {
    struct Use {
        Index body;
        Index definition;
    };
    Definitions definitions;
    definitions.of_body.reserve(bodies.size());
    std::vector<Use> recent;  // The latest first.
    for (const Index body : bodies) {
        const auto alike = std::find_if(recent.begin(), recent.end(), [&](const Use& use) {
            return are_defined_alike(state, body, use.body);
        });
        if (alike != recent.end()) {
            definitions.of_body.push_back(alike->definition);
            std::rotate(recent.begin(), alike, alike + 1);
            continue;
        }
        definitions.of_body.push_back(count_of(definitions.distinct));
        definitions.distinct.push_back(definition_of(state, body));
        if (!may_be_shared(definitions.distinct.back())) continue;
        if (recent.size() == definitions_tried) recent.pop_back();
        recent.insert(recent.begin(), {body, definitions.of_body.back()});
    }
    return definitions;
}

template <class Items>
auto pointers_at(Items& items, const std::vector<Index>& places) {
    std::vector<decltype(items.data())> pointers(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) pointers[i] = &items[places[i]];
    return pointers;
}

/// Sizes a list by a column that has a row for each item, after `reserved` items that have none.
template <class Item>
void resize_for(Reader& reader, const std::string& column, std::vector<Item>& items,
                std::size_t reserved = 0) {
    items.resize(reserved + reader.find(column).value_or(Bytes{}).size() / sizeof(Index));
}

/// What makes handles come out the same: the generation of every place from `first` on, and the order in
/// which the free ones will be taken.
template <class Io, class Items, class Free>
void transfer_places(Io& io, const std::string& table, Items& items, Index first, Free& free) {
    if constexpr (Io::loads) {
        resize_for(io, table + ".generation", items, first);
        resize_for(io, table + ".free", free);
    }
    io.column(table + ".generation", items.size() - first,
              [&](std::size_t i) -> auto& { return items[first + i].generation; });
    transfer(io, table + ".free", pointers_to(free));
    if constexpr (Io::loads) {
        for (std::size_t i = first; i < items.size(); ++i) items[i].alive = true;
        for (const Index place : free) {
            io.require(place < items.size() && std::exchange(items[place].alive, false), table + ".free",
                       "must name places that exist, each once");
        }
    }
}

template <class Io, class Whole>
void transfer_handles(Io& io, Whole& state) {
    transfer_places(io, "body", state.identities, 1, state.free_bodies);
    transfer_places(io, "joint", state.joints, 0, state.free_joints);
}

template <class Io>
void transfer_definitions(Io& io, Definitions& definitions) {
    transfer(io, "body.definition", pointers_to(definitions.of_body));
    if constexpr (Io::loads) {
        Index count = 0;
        for (const Index used : definitions.of_body) {
            if (used == count) ++count;
            io.require(used < count, "body.definition", "must be an earlier body's, or else the next");
        }
        definitions.distinct.resize(count);
    }
    using Definition = std::conditional_t<Io::loads, BodyDef, const BodyDef>;
    std::span<Definition> distinct{definitions.distinct};
    transfer(io, "definition", pointers_to(distinct));
}

template <class Io, class Whole>
void transfer_fields(Io& io, Whole& state, const std::vector<Index>& bodies) {
    transfer(io, "world", std::vector{&state.definition});
    transfer(io, "body", pointers_at(state.bodies, bodies));
    transfer(io, "body", pointers_at(state.records, bodies));
    transfer(io, "body", pointers_at(state.identities, bodies));
    transfer(io, "joint", pointers_at(state.joints, living_places(state.joints)));
}

/// Gives a body all that `define_body` worked out for another, at a small part of the cost. They share their
/// corners, which never change in place.
void copy_definition(State& state, Index from, Index to) {
    const std::uint32_t generation = state.identities[to].generation;
    state.bodies[to] = state.bodies[from];
    state.records[to] = state.records[from];
    state.records[to].first_shape = count_of(state.shapes);
    state.identities[to] = state.identities[from];
    state.identities[to].generation = generation;
    state.for_each_shape_of(from, [&](Index s) {
        Shape& shape = state.shapes.emplace_back(state.shapes[s]);
        shape.body = to;
        shape.serial = state.next_serial++;
        if (shape.next != no_index) shape.next = count_of(state.shapes);
        state.shape_records.emplace_back(state.shape_records[s]).id.body = {to, generation};
        state.shape_traits.push_back(state.shape_traits[s]);
        state.boxes.push_back(empty_box);
    });
}

/// Defining a body is an edit, which a loaded world has not had.
void forget_edits(State& state, Index body) {
    state.identities[body].edited = false;
    state.for_each_shape_of(body, [&state](Index shape) { state.shapes[shape].unpaired = false; });
    state.edited.clear();
    state.unpaired_shapes.clear();
    state.islands_to_wake.clear();
}

void define_bodies(Reader& reader, State& state, const std::vector<Index>& bodies,
                   const Definitions& definitions) {
    state.bodies.resize(state.identities.size());
    state.records.resize(state.identities.size());
    state.strides.resize(state.identities.size());
    make_room(state.shapes, bodies.size());
    make_room(state.shape_records, bodies.size());
    make_room(state.shape_traits, bodies.size());
    make_room(state.boxes, bodies.size());
    std::vector<Index> models;  // By definition: its first body, if others may share it.
    for (std::size_t i = 0; i < bodies.size() && reader.sound(); ++i) {
        const Index used = definitions.of_body[i];
        if (used < models.size()) {
            if (reader.require(models[used] != no_index, "body.definition", "is too large to be shared"))
                copy_definition(state, models[used], bodies[i]);
            continue;
        }
        const BodyDef& definition = definitions.distinct[used];
        if (!reader.require(validate(definition), "definition", used)) return;
        const Measured measured = measure(definition);
        if (!reader.require(validate_mass(definition, measured.mass, measured.inertia), "definition", used))
            return;
        define_body(state, bodies[i], definition, measured);
        forget_edits(state, bodies[i]);
        models.push_back(may_be_shared(definition) ? bodies[i] : no_index);
    }
}

bool is_within(Vec2 v, float bound) {
    return std::abs(v.x) <= bound && std::abs(v.y) <= bound;
}

void check_motion(Reader& reader, const State& state, Index index) {
    const Body& body = state.bodies[index];
    const BodyRecord& record = state.records[index];
    // No rounding drops more than this share of a float.
    const float rounding = 1.0e-7f * most(std::abs(body.centre.x), std::abs(body.centre.y)) + 1.0e-37f;
    reader.require(is_within(record.origin, max_distance) && is_within(body.centre, max_distance),
                   "body.position", "must be at most 1e15 in size");
    reader.require(is_within(body.remainder, rounding), "body.remainder", "must be less than rounding drops");
    reader.require(std::abs(record.angle) <= max_distance, "body.angle", "must be at most 1e15 in size");
    reader.require(std::abs(dot(body.turn, body.turn) - 1.0f) < 1.0e-4f, "body.turn", "must have length 1");
    const float fastest = body.type == BodyType::fixed ? 0.0f : max_magnitude;
    reader.require(is_within(body.velocity, fastest), "body.velocity", "is more than the body can have");
    reader.require(std::abs(body.spin) <= (state.identities[index].fixed_rotation ? 0.0f : fastest),
                   "body.angular_velocity", "is more than the body can have");
}

void check_joint_of(Reader& reader, const State& state, Index index) {
    const JointDef& joint = state.joints[index].definition;
    const auto lives = [&state](BodyId body) {
        return body.index < state.identities.size() && state.identities[body.index].alive &&
               state.identities[body.index].generation == body.generation;
    };
    reader.require((joint.a == BodyId{} || lives(joint.a)) && lives(joint.b) && joint.a != joint.b,
                   "joint.definition", "must join two living bodies, or one to the world");
    reader.require(validate(joint), "joint", index);
    const auto* pulley = std::get_if<Pulley>(&joint.kind);
    reader.require(pulley == nullptr || pulley->length, "joint.definition.kind.pulley.length",
                   "must be given");
}

}  // namespace

void write_named_part(Writer& writer, const State& state) {
    const std::vector<Index> bodies = living_places(state.identities);
    Definitions definitions = definitions_of(state, bodies);
    transfer_handles(writer, state);
    transfer_definitions(writer, definitions);
    transfer_fields(writer, state, bodies);
}

void read_named_part(Reader& reader, State& state) {
    transfer_handles(reader, state);
    const std::vector<Index> bodies = living_places(state.identities);
    Definitions definitions{.of_body = std::vector<Index>(bodies.size())};
    transfer_definitions(reader, definitions);
    define_bodies(reader, state, bodies, definitions);
    if (!reader.sound()) return;

    transfer_fields(reader, state, bodies);
    reader.require(is_within(state.definition.gravity, max_magnitude), "world.gravity",
                   "must be at most 1e6 in size");
    for (const Index body : bodies) check_motion(reader, state, body);
    for (const Index joint : living_places(state.joints)) check_joint_of(reader, state, joint);
}

}  // namespace carom::detail::snapshot
