#include "snapshot/invariants.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "collision/pair_rules.hpp"
#include "simd/sort.hpp"

namespace carom::detail::snapshot {
namespace {

/// By body: the island that it will still sleep in once the next step has begun, or else none.
std::vector<Index> sleeping_islands(const State& state) {
    std::vector<Index> waking = state.islands_to_wake;
    sort_all(waking);
    std::vector<Index> islands(state.bodies.size(), no_index);
    for (Index body = 0; body < state.bodies.size(); ++body) {
        const Index island = state.records[body].island;
        if (state.bodies[body].dynamic() && !state.bodies[body].awake &&
            !std::binary_search(waking.begin(), waking.end(), island))
            islands[body] = island;
    }
    return islands;
}

bool is_sound(const State& state, const Body& body, const BodyRecord& record) {
    const bool moves = body.velocity != Vec2{} || body.spin != 0.0f;
    const bool sleep_agrees = body.dynamic() ? body.awake || (!moves && record.island < state.bodies.size())
                                             : body.awake == moves && body.acceleration == Vec2{};
    return sleep_agrees && body.travel >= 0.0f && record.strain >= 0.0f && record.cargo_weight >= 0.0f &&
           record.substep >= 0.0f && record.seconds_at_rest >= 0.0f &&
           body.jointed() == (record.joint_count > 0) &&
           (!record.in_net || (body.dynamic() && body.jointed()));
}

bool is_sound(const Aabb& box) {
    return (box.min.x <= box.max.x && box.min.y <= box.max.y) || box == empty_box;
}

bool is_void_pair(const State& state, const Pair& pair) {
    return state.shapes[pair.shape_a].unpaired || state.shapes[pair.shape_b].unpaired;
}

bool is_sound(const State& state, const Pair& pair) {
    const Manifold& manifold = pair.manifold;
    if (manifold.count > 2 || manifold.feature > Feature::corners || pair.held < 0 ||
        pair.held >= (pair.sensor ? 1 : 1 << manifold.count))
        return false;
    const Shape& a = state.shapes[pair.shape_a];
    const Shape& b = state.shapes[pair.shape_b];
    // A pair that keeps its manifold wakes nothing.
    const bool awake = state.bodies[b.body].awake && (pair.anchored || state.bodies[a.body].awake);
    return is_void_pair(state, pair) ||
           (pair.sensor == (a.sensor || b.sensor) && may_meet(state, a, b) && (pair.leeway == 0.0f || awake));
}

/// Whether `piece_touches` is in order, and counts exactly the pairs of pieces that touch.
bool are_piece_touches_sound(const State& state) {
    const auto rank = [](ShapeId a, ShapeId b, bool sensor) {
        return std::tuple{std::min(a, b), std::max(a, b), sensor};
    };
    if ((state.traits_in_use & ShapeTraits::piece) == 0) return state.piece_touches.empty();
    std::vector<decltype(rank({}, {}, false))> touching;
    for (const std::vector<Pair>* pairs : {&state.pairs, &state.sleeping_pairs}) {
        for (const Pair& pair : *pairs) {
            if (pair.touching && state.has(pair, ShapeTraits::piece))
                touching.push_back(rank(state.shape_records[pair.shape_a].id,
                                        state.shape_records[pair.shape_b].id, pair.sensor));
        }
    }
    sort_all(touching);
    auto next = touching.begin();
    for (const PieceTouch& touch : state.piece_touches) {
        const auto [first, last] =
            std::equal_range(next, touching.end(), rank(touch.a, touch.b, touch.sensor));
        if (first != next || touch.pairs == 0 || static_cast<Index>(last - first) != touch.pairs)
            return false;
        next = last;
    }
    return next == touching.end();
}

}  // namespace

void check_invariants(Reader& reader, const State& state) {
    const auto require = [&reader](bool holds, const char* cause) { reader.require(holds, "caches", cause); };
    for (Index body = 0; body < state.bodies.size(); ++body)
        require(is_sound(state, state.bodies[body], state.records[body]),
                "hold a body that no step could leave");
    for (const ShapeTraits& traits : state.shape_traits)
        require((traits.flags & ~state.traits_in_use) == 0, "leave out a trait that is in use");
    for (Index shape = 0; shape < state.shapes.size(); ++shape)
        require(is_sound(state.boxes[shape]) && is_sound(state.tree.box_of(shape)),
                "hold a box that is inside out");
    for (const std::vector<Pair>* pairs : {&state.pairs, &state.sleeping_pairs}) {
        for (const Pair& pair : *pairs)
            require(is_sound(state, pair), "hold a pair that no step could leave");
    }
    require(are_piece_touches_sound(state), "miscount the touches of an outline");
    for (const TouchEvent& event : state.events)
        require(event.kind <= TouchKind::sensor_left, "hold an event of no known kind");

    // The solvers have no row for a body that sleeps, so what is joined or pressed together must wake
    // together.
    const std::vector<Index> islands = sleeping_islands(state);
    const auto wake_together = [&](Index a, Index b) {
        return !state.bodies[a].dynamic() || !state.bodies[b].dynamic() || islands[a] == islands[b];
    };
    require(state.awake_is_stale || state.islands_to_wake.empty(), "hold an island that would not be woken");
    for (const Joint& joint : state.joints)
        require(!joint.alive || wake_together(joint.a(), joint.b()), "hold a joint between two islands");
    for (const Pair& pair : state.sleeping_pairs) {
        if (is_void_pair(state, pair)) continue;
        require(
            state.awake_is_stale || (!state.bodies[pair.body_a].awake && !state.bodies[pair.body_b].awake),
            "hold a sleeping pair of a body that is awake");
        require(pair.held == 0 || wake_together(pair.body_a, pair.body_b),
                "hold a contact between two islands");
    }
}

}  // namespace carom::detail::snapshot
