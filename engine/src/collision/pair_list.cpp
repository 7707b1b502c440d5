// The life of a pair. One exists exactly while its shapes' boxes overlap and their filters agree, so the
// broad phase tells a new pair by the old boxes and needs no table of pairs.

#include <algorithm>

#include <utility>

#include "collision/pair_rules.hpp"
#include "collision/phases.hpp"
#include "collision/solidity.hpp"
#include "simd/sort.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

constexpr std::uint32_t steps_between_sorts = 16;

bool kept_apart_by_joint(const State& state, Index a, Index b) {
    if (!state.bodies[a].jointed() || !state.bodies[b].jointed()) return false;
    const Index fewer = state.records[a].joint_count < state.records[b].joint_count ? a : b;
    bool kept_apart = false;
    state.for_each_joint_of(fewer, [&](Index j) {
        const Joint& joint = state.joints[j];
        kept_apart =
            kept_apart || (!joint.definition.bodies_collide && joint.other(fewer) == (fewer == a ? b : a));
    });
    return kept_apart;
}

bool is_void(const State& state, const Pair& pair) {
    return state.shapes[pair.shape_a].unpaired || state.shapes[pair.shape_b].unpaired;
}

/// Brings back the dormant pairs that an edit bears on, and wakes the bodies that they hold.
void recall_edited_pairs(State& state) {
    std::erase_if(state.sleeping_pairs, [&state](const Pair& pair) {
        const bool edited = state.identities[pair.body_a].edited || state.identities[pair.body_b].edited;
        if (!edited && !is_void(state, pair)) return false;
        if (pair.held != 0) {
            wake_body(state, pair.body_a);
            wake_body(state, pair.body_b);
        }
        state.pairs.push_back(pair);
        return state.pairs_recalled = true;
    });
}

/// Drops the pairs that are void. Of the rest, what was known of a gap no longer holds once a body has been
/// put elsewhere or reshaped.
void revise_edited_pairs(const Step& step) {
    State& state = step.state;
    constexpr std::uint8_t edited = 1;
    constexpr std::uint8_t unpaired = 2;
    std::vector<std::uint8_t>& marks = step.scratch.marks;
    marks.assign(state.shapes.size(), 0);
    for (const Index body : state.edited)
        state.for_each_shape_of(body, [&marks](Index shape) { marks[shape] = edited; });
    for (const Index shape : state.unpaired_shapes) marks[shape] = unpaired;
    for (Pair& pair : state.pairs) {
        const unsigned mark = marks[pair.shape_a] | marks[pair.shape_b];
        if (mark == 0 || pair.vacant) continue;
        if (mark >= unpaired) {
            report_touch(state, pair, false);
            pair.release();
            pair.vacant = true;
            ++state.vacant_pairs;
            continue;
        }
        forget_solidity(state, pair);
        // A kinematic body that has stopped may leave a pair with no body awake.
        if (!state.bodies[pair.body_a].awake && !state.bodies[pair.body_b].awake) state.pairs_recalled = true;
        route_pair(state, pair);
        pair.manifold.gap[0] = pair.leeway = 0.0f;
    }
}

void reset_unpaired_shapes(State& state) {
    for (const Index index : state.unpaired_shapes) {
        Shape& shape = state.shapes[index];
        shape.unpaired = false;
        state.boxes[index] = empty_box;
        if (!shape.alive) {
            state.free_shapes.push_back(index);
        } else if (!std::exchange(state.identities[shape.body].edited, true)) {
            state.edited.push_back(shape.body);
        }
    }
    state.unpaired_shapes.clear();
}

/// Pairs in order of their shapes mostly walk through the bodies' memory in order too.
Index order_of(const State& state, const Pair& pair) {
    return std::max(state.shapes[pair.shape_a].serial, state.shapes[pair.shape_b].serial);
}

/// Sorts the pairs that were appended, and merges them into the rest.
void merge_tail(const Step& step) {
    State& state = step.state;
    std::vector<Pair>& pairs = state.pairs;
    const auto in_order = [&state](const Pair& p, const Pair& q) {
        return order_of(state, p) < order_of(state, q);
    };
    if (state.sorted_pairs == 0 && std::is_sorted(pairs.begin(), pairs.end(), in_order)) return;

    std::vector<std::uint64_t>& keys = step.scratch.keys;
    keys.clear();
    for (auto i = static_cast<Index>(state.sorted_pairs); i < pairs.size(); ++i)
        keys.push_back(key_of(order_of(state, pairs[i]), i));
    sort_by_high(keys, step.scratch.spare_keys);

    // Place i is to take the pair at sources[i]. Following each cycle of that needs no second copy of any.
    std::vector<Index>& sources = step.scratch.indices;
    resize_tightly(sources, pairs.size());
    auto head = static_cast<Index>(state.sorted_pairs);
    for (auto left = count_of(keys); left > 0;) {
        Index& source = sources[head + left - 1];
        source = head > 0 && order_of(state, pairs[head - 1]) > high_of(keys[left - 1])
                     ? --head
                     : low_of(keys[--left]);
    }
    for (Index start = head; start < pairs.size(); ++start) {
        if (sources[start] == start) continue;
        const Pair first = pairs[start];
        Index place = start;
        for (; sources[place] != start; place = std::exchange(sources[place], place))
            pairs[place] = pairs[sources[place]];
        pairs[place] = first;
        sources[place] = place;
    }
}

}  // namespace

void route_pair(const State& state, Pair& pair) {
    const int a = state.shapes[pair.shape_a].corners;
    const int b = state.shapes[pair.shape_b].corners;
    const int cornered = (a > 1 ? 1 : 0) + (b > 1 ? 1 : 0);
    pair.route = most(a, b) > 8 || may_pass(state, pair) ? Route::one_by_one
                 : most(a, b) <= 4                       ? static_cast<Route>(cornered)
                 : cornered == 1                         ? Route::octagon_and_ball
                                                         : Route::octagons;
    pair.anchored = !state.bodies[pair.body_a].dynamic();
}

bool filters_agree(const State& state, const Shape& a, const Shape& b) {
    const auto index_a = static_cast<Index>(&a - state.shapes.data());
    const auto index_b = static_cast<Index>(&b - state.shapes.data());
    if (state.has(index_a, ShapeTraits::grouped) && state.has(index_b, ShapeTraits::grouped)) {
        const std::int32_t group = state.shape_records[index_a].definition.group;
        if (group == state.shape_records[index_b].definition.group) return group > 0;
    }
    return (a.filter.category & b.filter.mask) != 0 && (b.filter.category & a.filter.mask) != 0;
}

bool may_meet(const State& state, const Shape& a, const Shape& b) {
    if (a.body == b.body || (a.sensor && b.sensor)) return false;
    if (!filters_agree(state, a, b)) return false;
    const BodyType type = state.bodies[b.body].type;
    if (a.sensor || b.sensor) return type != BodyType::fixed;
    return type == BodyType::dynamic && !kept_apart_by_joint(state, a.body, b.body);
}

void apply_edits(const Step& step) {
    State& state = step.state;
    if (!state.edited.empty() || !state.unpaired_shapes.empty()) {
        recall_edited_pairs(state);
        revise_edited_pairs(step);
        reset_unpaired_shapes(state);
    }
    if (state.awake_is_stale) wake_islands(step);
}

void unpair(State& state, Index shape) {
    if (!std::exchange(state.shapes[shape].unpaired, true)) state.unpaired_shapes.push_back(shape);
}

void add_pairs(const Step& step) {
    State& state = step.state;
    std::vector<NewPair>& added = step.scratch.new_pairs;
    added.clear();
    for (const std::uint64_t key : step.scratch.keys) {
        Index a = low_of(key);
        Index b = high_of(key);
        if (state.shapes[a].serial > state.shapes[b].serial) std::swap(a, b);
        const std::uint64_t order = key_of(state.shapes[b].serial, state.shapes[a].serial);
        const Body& body_b = state.bodies[state.shapes[b].body];
        const BodyType type_a = state.bodies[state.shapes[a].body].type;
        if (body_b.type == BodyType::fixed || (type_a == BodyType::dynamic && !body_b.dynamic()))
            std::swap(a, b);
        if (may_meet(state, state.shapes[a], state.shapes[b])) added.push_back({order, a, b});
    }
    sort_all(added, [](const NewPair& p, const NewPair& q) {
        return p.order != q.order ? p.order < q.order : key_of(p.a, p.b) < key_of(q.a, q.b);
    });
    make_room(state.pairs, state.pairs.size() + added.size());
    for (const NewPair& pair : added) {
        const Shape& a = state.shapes[pair.a];
        const Shape& b = state.shapes[pair.b];
        // An edit can bring together two bodies of which neither is awake.
        if (!state.bodies[a.body].awake && !state.bodies[b.body].awake) state.pairs_recalled = true;
        state.pairs.push_back({.shape_a = pair.a,
                               .shape_b = pair.b,
                               .body_a = a.body,
                               .body_b = b.body,
                               .sensor = a.sensor || b.sensor});
        route_pair(state, state.pairs.back());
        // A shape that is first seen partly through a one-way shape goes on through.
        state.pairs.back().manifold.passes = may_pass(state, state.pairs.back());
    }
}

void report_touch(State& state, Pair& pair, bool touching, Vec2 point, Vec2 normal, float speed) {
    if (std::exchange(pair.touching, touching) == touching) return;
    if (state.has(pair, ShapeTraits::piece) && !count_piece_touch(state, pair)) return;
    const ShapeId a = state.shape_records[pair.shape_a].id;
    const ShapeId b = state.shape_records[pair.shape_b].id;
    if (pair.sensor) {
        const bool a_senses = state.shapes[pair.shape_a].sensor;
        const TouchKind kind = touching ? TouchKind::sensor_entered : TouchKind::sensor_left;
        state.events.push_back({kind, a_senses ? a : b, a_senses ? b : a});
    } else if (touching) {
        state.events.push_back({TouchKind::contact_began, a, b, point, normal, speed});
    } else {
        state.events.push_back({TouchKind::contact_ended, a, b});
    }
}

void tidy_pairs(const Step& step) {
    State& state = step.state;
    // Sorting changes the order in which contacts are solved, so it goes by the clock. If it went by the
    // number of pairs out of place, distant bodies would have a say in it. Closing holes changes no order.
    const bool sorts = state.steps % steps_between_sorts == 1 && state.sorted_pairs < state.pairs.size();
    if (state.vacant_pairs > (sorts ? 0 : state.pairs.size() / 4))
        state.remove_pairs([](const Pair& /*pair*/) { return false; });
    if (!sorts) return;
    merge_tail(step);
    state.sorted_pairs = state.pairs.size();
}

}  // namespace carom::detail
