#include "snapshot/caches.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "collision/pair_rules.hpp"
#include "collision/phases.hpp"
#include "simd/sort.hpp"
#include "snapshot/named_part.hpp"
#include "snapshot/state_fields.hpp"
#include "world/edit.hpp"

namespace carom::detail::snapshot {
namespace {

/// The shapes in the order that they are written, and the other way about.
struct ShapeNumbers {
    std::vector<Index> living;
    std::vector<Index> destroyed;
    std::vector<Index> of_place;
};

ShapeNumbers number_shapes(const State& state, const std::vector<Index>& bodies) {
    ShapeNumbers numbers{.of_place = std::vector<Index>(state.shapes.size())};
    numbers.living.reserve(state.shapes.size());
    Index next = 0;
    const auto add = [&](std::vector<Index>& list, Index shape) {
        list.push_back(shape);
        numbers.of_place[shape] = next++;
    };
    for (const Index body : bodies) state.for_each_shape_of(body, [&](Index s) { add(numbers.living, s); });
    for (const Index shape : state.unpaired_shapes) {
        if (!state.shapes[shape].alive) add(numbers.destroyed, shape);
    }
    return numbers;
}

template <class Io, class Items>
void transfer_at(Io& io, Items& items, const std::vector<Index>& places) {
    io.rows(places.size(),
            [all = items.data(), at = places.data()](std::size_t i) -> auto& { return all[at[i]]; });
}

template <class Io, class Whole>
void transfer_cached_fields(Io& io, Whole& state, const std::vector<Index>& bodies,
                            const std::vector<Index>& shapes) {
    io.one(state);
    transfer_at(io, state.bodies, bodies);
    transfer_at(io, state.records, bodies);
    transfer_at(io, state.strides, bodies);
    transfer_at(io, state.shapes, shapes);
    transfer_at(io, state.boxes, shapes);
    transfer_at(io, state.joints, living_places(state.joints));
    io.list(state.edited);
    io.list(state.piece_touches);
    io.list(state.events);
    io.list(state.impacts);
    io.list(state.broken_joints);
}

/// Sums over a body's joints are taken in the order of its list, so that order is kept: from the last joint
/// to the first, as they would be added.
void write_joint_lists(Output& output, const State& state) {
    std::vector<Index> joints;
    for (Index body = 0; body < state.bodies.size(); ++body) {
        const auto start = static_cast<std::ptrdiff_t>(joints.size());
        state.for_each_joint_of(body, [&joints](Index joint) { joints.push_back(joint); });
        std::reverse(joints.begin() + start, joints.end());
    }
    output.list(joints);
}

void add_to_list(State& state, Index body, Index joint) {
    const Index next = std::exchange(state.records[body].first_joint, joint);
    state.joints[joint].on(body) = {no_index, next};
    if (next != no_index) state.joints[next].on(body).previous = joint;
    ++state.records[body].joint_count;
    if (!state.bodies[body].jointed()) state.bodies[body].jointing = Jointing::jointed;
}

void read_joint_lists(Input& input, State& state) {
    std::vector<Index> joints;
    input.list(joints);
    // Bodies come in rising order, so a joint is met first on its lower one and then on its higher.
    std::vector<std::uint8_t> met(state.joints.size());
    input.require(joints.size() == 2 * (state.joints.size() - state.free_joints.size()));
    for (const Index index : joints) {
        if (!input.require(index < state.joints.size() && state.joints[index].alive && met[index] < 2))
            return;
        const Joint& joint = state.joints[index];
        add_to_list(state, met[index]++ == 0 ? least(joint.a(), joint.b()) : most(joint.a(), joint.b()),
                    index);
    }
}

/// Of a destroyed shape, only what its last events need.
void write_void_shapes(Output& output, const State& state, const ShapeNumbers& numbers) {
    output.one(count_of(numbers.destroyed));
    for (const Index shape : numbers.destroyed) {
        output.one(state.shape_records[shape].id);
        output.one(state.shapes[shape].sensor);
        output.one(state.shape_traits[shape]);
    }
    output.one(count_of(state.unpaired_shapes));
    output.rows(state.unpaired_shapes.size(),
                [&](std::size_t i) { return numbers.of_place[state.unpaired_shapes[i]]; });
}

void read_void_shapes(Input& input, State& state) {
    const std::size_t living = state.shapes.size();
    for (Index left = input.count(packed_size(ShapeId{})); left > 0; --left) {
        ShapeId& id = state.shape_records.emplace_back().id;
        Shape& shape = state.shapes.emplace_back();
        input.one(id);
        input.one(shape.sensor);
        input.one(state.shape_traits.emplace_back());
        shape.body = id.body.index;
        state.boxes.push_back(empty_box);
        input.require(shape.body > 0 && shape.body < state.bodies.size());
    }
    input.list(state.unpaired_shapes);
    for (const Index shape : state.unpaired_shapes)
        input.require(shape < state.shapes.size() && !std::exchange(state.shapes[shape].unpaired, true));
    for (std::size_t shape = living; shape < state.shapes.size(); ++shape)
        input.require(state.shapes[shape].unpaired);
}

/// The tree holds `State::boxes`, but for a body that has been put somewhere since the last step.
void write_edited_boxes(Output& output, const State& state) {
    for (const Index body : state.edited)
        state.for_each_shape_of(body, [&](Index shape) { output.one(state.tree.box_of(shape)); });
}

void read_edited_boxes(Input& input, State& state) {
    std::vector<Aabb> boxes = state.boxes;
    for (const Index body : state.edited) {
        const bool exists = body > 0 && body < state.bodies.size();
        if (!input.require(exists && !std::exchange(state.identities[body].edited, true))) return;
        state.for_each_shape_of(body, [&](Index shape) { input.one(boxes[shape]); });
    }
    if (input.sound()) state.tree = BoxTree{boxes};
}

std::size_t packed_pair_size() {
    return 2 * sizeof(Index) + packed_size(Pair{});
}

Index count_occupied(std::span<const Pair> pairs) {
    return static_cast<Index>(
        std::count_if(pairs.begin(), pairs.end(), [](const Pair& pair) { return !pair.vacant; }));
}

CAROM_FLATTEN void write_pairs(Output& output, const std::vector<Pair>& pairs, const ShapeNumbers& numbers) {
    const Index count = count_occupied(pairs);
    output.one(count);
    Packer pack{output.extend(count * packed_pair_size())};
    const Index* number = numbers.of_place.data();
    for (const Pair& pair : pairs) {
        if (pair.vacant) continue;
        pack(number[pair.shape_a]);
        pack(number[pair.shape_b]);
        for_each_number(pair, pack);
    }
}

/// In one pass, since pairs are most of a snapshot.
CAROM_FLATTEN void read_pairs(Input& input, const State& state, std::vector<Pair>& pairs) {
    const Index count = input.count(packed_pair_size());
    Unpacker unpack{input.take(count * packed_pair_size()).data()};
    const std::span<const Shape> shapes{state.shapes};
    make_room(pairs, count);
    for (Index i = 0; i < count; ++i) {
        Pair& pair = pairs.emplace_back();
        unpack(pair.shape_a);
        unpack(pair.shape_b);
        for_each_number(pair, unpack);
        if (!input.require(most(pair.shape_a, pair.shape_b) < shapes.size())) return;
        pair.body_a = shapes[pair.shape_a].body;
        pair.body_b = shapes[pair.shape_b].body;
        route_pair(state, pair);
    }
    input.require(unpack.sound());
}

void list_awake_bodies(State& state) {
    state.awake.reserve(state.bodies.size());
    for (Index body = 0; body < state.bodies.size(); ++body) {
        if (state.bodies[body].awake) state.awake.push_back(body);
    }
}

}  // namespace

void write_caches(Output& output, const State& state) {
    const std::vector<Index> bodies = living_places(state.identities);
    const ShapeNumbers numbers = number_shapes(state, bodies);
    transfer_cached_fields(output, state, bodies, numbers.living);
    // A step sorts these in any case, and they may have been found in the order of the tree.
    std::vector<Index> islands = state.islands_to_wake;
    sort_all(islands);
    output.list(islands);
    write_joint_lists(output, state);
    write_void_shapes(output, state, numbers);
    write_edited_boxes(output, state);
    write_pairs(output, state.pairs, numbers);
    write_pairs(output, state.sleeping_pairs, numbers);
    output.one(count_occupied(std::span{state.pairs}.first(state.sorted_pairs)));
}

void read_caches(Input& input, State& state) {
    transfer_cached_fields(input, state, living_places(state.identities), living_places(state.shapes));
    input.list(state.islands_to_wake);
    read_joint_lists(input, state);
    read_void_shapes(input, state);
    read_edited_boxes(input, state);
    read_pairs(input, state, state.pairs);
    read_pairs(input, state, state.sleeping_pairs);
    Index sorted = 0;
    input.one(sorted);
    state.sorted_pairs = sorted;
    input.require(sorted <= state.pairs.size() && input.at_end());
    list_awake_bodies(state);
}

void start_afresh(State& state) {
    std::vector<Aabb> boxes(state.shapes.size());
    for (const Index index : living_places(state.identities)) {
        Body& body = state.bodies[index];
        body.awake = body.dynamic() || body.velocity != Vec2{} || body.spin != 0.0f;
        disturb(state, index);
        state.for_each_shape_of(index, [&](Index shape) {
            const Aabb box = bounds_of(state.hull(state.shapes[shape]), body.turn);
            boxes[shape] = {box.min + body.centre, box.max + body.centre};
            unpair(state, shape);
        });
    }
    state.tree = BoxTree{boxes};
    for (const Index index : living_places(state.joints)) {
        state.joints[index].serial = state.next_serial++;
        for (const Index body : {state.joints[index].a(), state.joints[index].b()}) {
            add_to_list(state, body, index);
            state.records[body].joints_changed = true;
        }
    }
    list_awake_bodies(state);
    state.awake_is_stale = true;
}

}  // namespace carom::detail::snapshot
