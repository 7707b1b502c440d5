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
#include "simd/sort.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

Motion velocity_of(const Body& body) {
    return {body.velocity, body.spin};
}

/// So many pairs stay in the cache from one kernel to the next.
constexpr Index pairs_at_once = 128;

/// The pairs for one kernel.
class PairQueue {
public:
    /// Without a branch, since the kinds of pair come in no order.
    void add_if(bool wanted, Index pair) {
        items_[count_] = pair;
        count_ += wanted ? 1 : 0;
    }

    std::span<const Index> items() const { return {items_.data(), count_}; }

    void run(PairKernel kernel, const PairArrays& arrays) {
        if (count_ == 0) return;
        std::fill_n(items_.begin() + count_, Block::lanes - 1, items_[count_ - 1]);
        kernel(arrays, items_.data(), count_);
    }

private:
    std::array<Index, pairs_at_once + Block::lanes> items_;
    Index count_ = 0;
};

void collide_large_hulls(const State& state, Pair& pair, float seconds) {
    const PairView view{state, pair};
    const float old_span = pair.manifold.span;
    collide({state.hull(view.shape_a), view.a.turn}, {state.hull(view.shape_b), view.b.turn},
            offset_between(view.a, view.b), view.reach(seconds), pair.manifold);
    if (old_span * pair.manifold.span < 0.0f) std::swap(pair.normal_force[0], pair.normal_force[1]);
}

/// Polygons that were far apart can have come no nearer than they have moved.
bool stays_far(const State& state, Pair& pair, float seconds) {
    const PairView view{state, pair};
    const float gap = pair.manifold.gap[0] - (view.a.travel + view.b.travel);
    const unsigned far =
        static_cast<unsigned>(gap > view.reach(seconds)) & static_cast<unsigned>(!pair.touching);
    pair.manifold.gap[0] = std::array{pair.manifold.gap[0], gap}[far];
    pair.manifold.count &= far - 1;
    return far != 0;
}

void judge_range(State& state, Index begin, Index end) {
    for (Index i = begin; i < end; ++i) {
        Pair& pair = state.pairs[i];
        if (pair.vacant || !may_pass(state, pair)) continue;
        const PairView view{state, pair};
        const Encounter now{view.a.turn, view.b.turn, offset_between(view.a, view.b), velocity_of(view.a),
                            velocity_of(view.b)};
        // Two balls have not been collided yet.
        if (view.shape_a.corners + view.shape_b.corners == 2)
            collide({state.hull(view.shape_a), now.turn_a}, {state.hull(view.shape_b), now.turn_b},
                    now.offset, never, pair.manifold);
        const float old_span = pair.manifold.span;
        judge_solidity(state, pair, now, pair.manifold);
        if (old_span * pair.manifold.span < 0.0f) std::swap(pair.normal_force[0], pair.normal_force[1]);
    }
}

void classify_range(const Step& step, Index begin, Index end) {
    State& state = step.state;
    PairQueue all, cornered, quads, quad_and_ball;
    for (Index i = begin; i < end; ++i) {
        const Pair& pair = state.pairs[i];
        const int corners = state.shapes[pair.shape_a].corners + state.shapes[pair.shape_b].corners;
        all.add_if(true, i);
        cornered.add_if(corners * static_cast<int>(!pair.vacant) > 2, i);
    }
    for (const Index i : cornered.items()) {
        Pair& pair = state.pairs[i];
        const int a = state.shapes[pair.shape_a].corners;
        const int b = state.shapes[pair.shape_b].corners;
        const int fewest = std::min(a, b) * static_cast<int>(!stays_far(state, pair, step.seconds));
        if (std::max(a, b) > 4) {
            if (fewest > 0) collide_large_hulls(state, pair, step.seconds);
            continue;
        }
        quads.add_if(fewest > 1, i);
        quad_and_ball.add_if(fewest == 1, i);
    }
    const Kernels& kernels = *step.scratch.kernels;
    constexpr unsigned kernel_traits = ShapeTraits::piece | ShapeTraits::conveyor | ShapeTraits::mixes;
    const PairArrays arrays{&state,
                            state.bodies.data(),
                            state.shapes.data(),
                            (state.traits_in_use & kernel_traits) != 0 ? state.shape_traits.data() : nullptr,
                            state.groups.data(),
                            state.boxes.data(),
                            state.pairs.data(),
                            step.scratch.edges.data(),
                            step.seconds};
    quads.run(kernels.collide_quads, arrays);
    quad_and_ball.run(kernels.collide_quad_and_ball, arrays);
    if ((state.traits_in_use & (ShapeTraits::piece | ShapeTraits::one_way)) != 0)
        judge_range(state, begin, end);
    all.run(kernels.classify, arrays);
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
    sort_all(keys);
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
    // Waking an island brings its pairs back, and those may touch another.
    for (Index first = 0; first < state.pairs.size();) {
        const Index count = count_of(state.pairs);
        resize_tightly(edges, count);
        step.workers.share(count - first, pairs_at_once,
                           [&](Index begin, Index end) { classify_range(step, first + begin, first + end); });
        for (; first < count; ++first) {
            const Edge& edge = edges[first];
            if ((edge.flags &
                 (Edge::touch_changed | Edge::wakes | Edge::near_seam | Edge::strikes | Edge::driven)) == 0)
                continue;
            if (edge.is(Edge::strikes)) foresee_landing(step, first);
            // However slowly it is carried, or however firmly blocked, a body on a running conveyor stays
            // awake.
            if (edge.is(Edge::driven)) state.records[edge.b].seconds_at_rest = 0.0f;
            if (edge.is(Edge::touch_changed)) report_change(state, state.pairs[first]);
            if (edge.is(Edge::near_seam))
                step.scratch.keys.push_back(key_of(state.pairs[first].shape_b, first));
            if (!edge.is(Edge::wakes)) continue;
            ask_to_wake(state, edge.a);
            ask_to_wake(state, edge.b);
        }
        if (state.islands_to_wake.empty()) break;
        wake_islands(step);
        for (const Index body : step.scratch.woken) {
            immerse(step, body);
            launch(step, body);
        }
    }
    edges.resize(state.pairs.size());
    smooth_all_seams(step);
}

}  // namespace carom::detail
