#include "solver/seeding.hpp"

#include <algorithm>

#include "collision/pair_rules.hpp"
#include "simd/sort.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

/// Calls `visit(pair, point, place)` for each point that touches, with its place across the body's weight.
template <class Visit>
void for_each_support(State& state, Index body, std::span<const std::uint64_t> keys, const Visit& visit) {
    const Vec2 across = perpendicular(normalized(state.bodies[body].acceleration));
    for (const std::uint64_t key : keys) {
        Pair& pair = state.pairs[low_of(key)];
        const Manifold& manifold = pair.manifold;
        for (int i = 0; i < 2; ++i) {
            if ((pair.held >> i & 1) == 0 || manifold.gap[i] > tolerance::slop * pair.size) continue;
            const Vec2 arm = pair.body_b == body ? manifold.arm_b : manifold.arm_a;
            visit(low_of(key), i,
                  dot(arm + perpendicular(manifold.normal) * (i == 0 ? 0.0f : manifold.span), across));
        }
    }
}

}  // namespace

/// Keys each level contact under a bearer by the bearer's rank.
void Seeding::list_supports(const Step& step) {
    std::vector<std::uint64_t>& keys = step.scratch.keys;
    keys.clear();
    for (const Index i : step.scratch.held) {
        const Edge& edge = step.scratch.edges[i];
        if (!edge.is(Edge::held)) continue;
        for (const Index body : {edge.a, edge.b}) {
            if (step.scratch.nodes[body] == no_index) continue;
            const float upward =
                dot(step.state.pairs[i].manifold.normal, normalized(step.state.bodies[body].acceleration));
            if ((body == edge.b ? -upward : upward) > tolerance::level_support)
                keys.push_back(key_of(step.scratch.nodes[body], i));
        }
    }
    sort_all(keys);
}

void Seeding::hand_down(const Step& step, const Bearer& bearer, std::span<const std::uint64_t> keys) {
    State& state = step.state;
    float count = 0.0f, sum = 0.0f, squares = 0.0f;
    for_each_support(state, bearer.body, keys, [&](Index /*pair*/, int /*point*/, float place) {
        count += 1.0f;
        sum += place;
        squares += place * place;
    });
    if (count == 0.0f) return;
    const float middle = sum / count;
    const float spread = squares - sum * middle;
    const float slope =
        spread > tolerance::parallel * squares ? (bearer.moment / bearer.force - middle) / spread : 0.0f;
    const auto share_at = [&](float place) { return most(1.0f / count + slope * (place - middle), 0.0f); };
    float shares = 0.0f;
    for_each_support(state, bearer.body, keys,
                     [&](Index /*pair*/, int /*point*/, float place) { shares += share_at(place); });

    const Body& body = state.bodies[bearer.body];
    for_each_support(state, bearer.body, keys, [&](Index index, int point, float place) {
        Pair& pair = state.pairs[index];
        const float force = pair.normal_force[point] = bearer.force * share_at(place) / shares;
        const PairView view{state, pair};
        pair.preload = most(
            pair.load() - 0.5f * tolerance::resting_sink * pair.size / view.compliance(step.seconds), 0.0f);
        step.scratch.edges[index].strain = pair.load() * view.compliance(step.seconds) / pair.size;
        for (const Index side : {pair.body_a, pair.body_b})
            state.bodies[side].load += force * state.bodies[side].inverse_mass;
        const Index below = pair.body_b == bearer.body ? pair.body_a : pair.body_b;
        if (step.scratch.nodes[below] == no_index) return;
        Bearer& next = bearers_[step.scratch.nodes[below]];
        next.force += force;
        next.moment += force * (place + dot(offset_between(state.bodies[below], body),
                                            perpendicular(normalized(body.acceleration))));
    });
}

void Seeding::run(const Step& step) {
    State& state = step.state;
    bearers_.clear();
    for (const Index index : step.scratch.placed) {
        const Body& body = state.bodies[index];
        if (!body.dynamic() || body.jointed() || state.records[index].substep > 0.0f ||
            body.velocity != Vec2{} || body.acceleration == Vec2{})
            continue;
        bearers_.push_back({-dot(body.centre, normalized(body.acceleration)), state.serial_of(index), index,
                            length(body.acceleration) / body.inverse_mass});
    }
    if (bearers_.empty()) return trim(bearers_);
    sort_all(bearers_, [](const Bearer& p, const Bearer& q) {
        return p.height != q.height ? p.height > q.height : p.serial < q.serial;
    });
    step.scratch.nodes.resize(state.bodies.size(), no_index);
    for (Index i = 0; i < bearers_.size(); ++i) step.scratch.nodes[bearers_[i].body] = i;
    list_supports(step);
    for_each_run(step.scratch.keys, [&](std::span<const std::uint64_t> keys) {
        const Bearer& bearer = bearers_[high_of(keys[0])];
        state.records[bearer.body].substep = step.seconds;
        hand_down(step, bearer, keys);
    });
    for (const Bearer& bearer : bearers_) step.scratch.nodes[bearer.body] = no_index;
}

}  // namespace carom::detail
