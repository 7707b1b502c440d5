// Finds each pair's manifold and what the solver is to hold of it, through the kernels, and then acts on what
// they found: seams, events and waking.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "collision/fluids.hpp"
#include "collision/pair_rules.hpp"
#include "collision/phases.hpp"
#include "collision/solidity.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

Motion velocity_of(const Body& body) {
    return {body.velocity, body.spin};
}

void collide_one(const State& state, Pair& pair, float seconds) {
    const PairView view{state, pair};
    const float old_span = pair.manifold.span;
    const Vec2 offset = offset_between(view.a, view.b);
    collide({state.hull(view.shape_a), view.a.turn}, {state.hull(view.shape_b), view.b.turn}, offset,
            view.reach(seconds), pair.manifold);
    if (may_pass(state, pair))
        judge_solidity(state, pair,
                       {view.a.turn, view.b.turn, offset, velocity_of(view.a), velocity_of(view.b)},
                       pair.manifold);
    if (old_span * pair.manifold.span < 0.0f) std::swap(pair.normal_force[0], pair.normal_force[1]);
}

void classify_range(const Step& step, Index begin, Index end) {
    Arrays arrays = step.arrays();
    Verdicts verdicts;
    step.kernels_for(end - begin).triage(arrays, begin, end, verdicts.data());
    std::array<Queue, pair_gone + 1> queues;
    for (Index i = begin; i < end; ++i) queues[verdicts[i - begin]].add_if(true, i);
    for (const Index i : queues[pair_gone].items()) {
        arrays.pairs[i].release();
        arrays.pairs[i].vacant = true;
    }
    for (Index route = 0; route < routes; ++route) {
        const std::span<const Index> pairs = queues[route].items();
        arrays.route = static_cast<Route>(route);
        if (!built_for_size && arrays.route > Route::one_by_one && pairs.size() > few_pairs) {
            step.run(&Kernels::collide_octagons, arrays, pairs, verdicts);
        } else if (arrays.route >= Route::one_by_one) {
            for (const Index i : pairs) collide_one(step.state, arrays.pairs[i], step.seconds);
        }
        step.run(&Kernels::classify, arrays, pairs, verdicts);
    }
}

/// Lets go of the false contacts of one moving shape. `keys` name its pairs with shapes that are not dynamic.
void smooth_seams(const Step& step, std::span<const std::uint64_t> keys) {
    State& state = step.state;
    const auto surface_of = [&state](const Pair& pair) {
        const Body& body = state.bodies[pair.body_a];
        return Surface{{state.hull(state.shapes[pair.shape_a]), body.turn},
                       offset_between(state.bodies[pair.body_b], body),
                       &pair.manifold,
                       &state.shape_records[pair.shape_a].id};
    };
    for (const std::uint64_t key : keys) {
        Pair& pair = state.pairs[low_of(key)];
        Edge& edge = step.scratch.edges[low_of(key)];
        const auto covers = [&](std::uint64_t other) {
            return other != key &&
                   hides(surface_of(state.pairs[low_of(other)]), surface_of(pair), pair.held, pair.size);
        };
        if (pair.held == 0 || std::none_of(keys.begin(), keys.end(), covers)) continue;
        pair.release();
        edge.gap = pair.manifold.gap[0];
        edge.flags = Edge::watched;
    }
}

void smooth_all_seams(const Step& step) {
    std::vector<std::uint64_t>& keys = step.scratch.keys;
    sort_by_high(keys, step.scratch.spare_keys);
    for_each_run(keys, [&step](std::span<const std::uint64_t> run) {
        if (run.size() > 1) smooth_seams(step, run);
    });
}

void report_change(State& state, Pair& pair) {
    if (pair.vacant) ++state.vacant_pairs;
    if (pair.vacant || pair.touching) return report_touch(state, pair, false);
    const Body& a = state.bodies[pair.body_a];
    const Body& b = state.bodies[pair.body_b];
    const float approach = -normal_row(pair.manifold, 0).rate(velocity_of(a), velocity_of(b));
    report_touch(state, pair, true, a.centre + pair.manifold.arm_a, pair.manifold.normal,
                 most(approach, 0.0f));
}

/// This must come before the solvers, which replace the loads that tell what is in flight.
void foresee_landing(const Step& step, Index index) {
    const Pair& pair = step.state.pairs[index];
    const PairView view{step.state, pair};
    const Manifold& manifold = pair.manifold;
    const float pressing = view.pressing(manifold.normal);
    const bool a_strikes = view.a.dynamic() && dot(view.a.velocity + view.b.velocity, manifold.normal) > 0.0f;
    Landing landing{.pair = index,
                    .striker = a_strikes ? pair.body_a : pair.body_b,
                    .seconds = never,
                    .load = pair.load(),
                    .in_flight = (a_strikes ? view.a : view.b).load == 0.0f};
    for (int i = 0; i < manifold.count; ++i) {
        const float approach = -normal_row(manifold, i).rate(velocity_of(view.a), velocity_of(view.b));
        if ((pair.held >> i & 1) == 0 || approach <= view.settling_speed(step.seconds)) continue;
        const float gap = most(manifold.gap[i], 0.0f);
        const float speed = std::sqrt(approach * approach + 2.0f * pressing * gap);
        const float seconds = 2.0f * gap / (approach + speed);
        if (seconds >= landing.seconds) continue;
        landing.point = i;
        landing.seconds = seconds;
        landing.speed = speed;
        landing.unchecked = approach + pressing * step.seconds;
    }
    if (landing.seconds == never) return;
    // A solver may stop what ends the step within the slop.
    landing.seconds = least(landing.seconds, step.seconds);
    step.scratch.landings.push_back(landing);
}

void act_on_edge(const Step& step, Index index) {
    State& state = step.state;
    const Edge& edge = step.scratch.edges[index];
    if (edge.is(Edge::strikes)) foresee_landing(step, index);
    // However slowly it is carried, or however firmly blocked, a body on a running conveyor stays awake.
    if (edge.is(Edge::driven)) state.records[edge.b].seconds_at_rest = 0.0f;
    if (edge.is(Edge::touch_changed)) report_change(state, state.pairs[index]);
    if (edge.is(Edge::near_seam)) step.scratch.keys.push_back(key_of(state.pairs[index].shape_b, index));
    if (!edge.is(Edge::wakes)) return;
    ask_to_wake(state, edge.a);
    ask_to_wake(state, edge.b);
}

/// Lists the pairs that are held, and acts on what the kernels flagged.
void review_range(const Step& step, Index begin, Index end) {
    constexpr unsigned notable =
        Edge::touch_changed | Edge::wakes | Edge::near_seam | Edge::strikes | Edge::driven;
    const Edge* edges = step.scratch.edges.data();
    Queue held, flagged;
    for (Index i = begin; i < end; ++i) {
        held.add_if(edges[i].is(Edge::held), i);
        flagged.add_if((edges[i].flags & notable) != 0, i);
    }
    step.scratch.held.insert(step.scratch.held.end(), held.items().begin(), held.items().end());
    for (const Index i : flagged.items()) act_on_edge(step, i);
}

}  // namespace

bool truly_meets(const State& state, const Pair& pair, int point, float time) {
    const PairView view{state, pair};
    const Manifold& manifold = pair.manifold;
    const Vec2 passing = view.b.velocity - view.a.velocity;
    const float sideways = cross(manifold.normal, passing);
    if (manifold.feature == Feature::corners) {
        const float radii = view.shape_a.radius + view.shape_b.radius;
        const float miss = sideways * (manifold.gap[0] + radii);
        return std::abs(sideways) * time < tolerance::trusted_tipping * radii &&
               miss * miss < radii * radii * dot(passing, passing);
    }
    const bool on_a = manifold.feature == Feature::face_of_a;
    const float slid = (point == 0 ? 0.0f : manifold.span) + (on_a ? sideways : -sideways) * time;
    const Vec2 landing = (on_a ? manifold.arm_a : manifold.arm_b) + perpendicular(manifold.normal) * slid;
    return distance_to(state.hull(on_a ? view.shape_a : view.shape_b),
                       unrotated(landing, on_a ? view.a.turn : view.b.turn)) <
           tolerance::touch_margin * pair.size;
}

void classify_pairs(const Step& step) {
    State& state = step.state;
    std::vector<Edge>& edges = step.scratch.edges;
    step.scratch.keys.clear();
    step.scratch.landings.clear();
    step.scratch.held.clear();
    // Waking an island brings its pairs back, and those may touch another.
    for (Index first = 0; first < state.pairs.size();) {
        const Index count = count_of(state.pairs);
        edges.reserve(state.pairs.capacity());
        edges.resize(count);
        step.scratch.held.reserve(state.pairs.capacity());
        step.workers.share(count - first, items_at_once,
                           [&](Index begin, Index end) { classify_range(step, first + begin, first + end); });
        for (Index i = first; i < count; i += items_at_once)
            review_range(step, i, least(i + items_at_once, count));
        first = count;
        if (state.islands_to_wake.empty()) break;
        wake_islands(step);
        for (const Index body : step.scratch.woken) immerse(step, body);
        launch_woken(step);
    }
    edges.resize(state.pairs.size());
    smooth_all_seams(step);
}

}  // namespace carom::detail
