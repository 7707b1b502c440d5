#include "impacts/agenda.hpp"

#include <algorithm>
#include <utility>

#include "collision/phases.hpp"
#include "simd/sort.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

constexpr Moment step_start{};

constexpr auto is_later = [](const Appointment& p, const Appointment& q) {
    return p.time > q.time || (p.time == q.time && p.pair > q.pair);
};

}  // namespace

bool Agenda::open(const Step& step, bool in_any_case) {
    const State& state = step.state;
    const std::vector<Edge>& edges = step.scratch.edges;
    resize_tightly(watches, state.pairs.size());
    const auto may_close = [&](const Edge& edge) {
        const Stride& a = strides[state.bodies[edge.a].awake ? edge.a : 0];
        const Stride& b = strides[state.bodies[edge.b].awake ? edge.b : 0];
        const Vec2 move = b.move - a.move;
        const float gap = edge.gap - (a.wander + b.wander);
        return gap <= 0.0f || gap * gap <= dot(move, move);
    };
    step.workers.share(count_of(state.pairs), 1024, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            const bool watched =
                edges[i].is(Edge::watched) && (edges[i].is(Edge::held) || may_close(edges[i]));
            const Pair& pair = state.pairs[i];
            watches[i] = {watched ? forecast(step, pair, pair.manifold, step_start, 0.0f).time : never};
        }
    });
    for (Index i = 0; i < watches.size(); ++i) {
        if (watches[i].due != never) heap_.push_back({watches[i].due, i});
    }
    const auto strayed = [&step](Index body) { return step.scratch.paths[body].strayed; };
    if (!in_any_case && heap_.empty() && std::none_of(state.awake.begin(), state.awake.end(), strayed))
        return false;
    std::make_heap(heap_.begin(), heap_.end(), is_later);
    sightings_.clear();
    for (Index i = 0; i < edges.size(); ++i) {
        if ((edges[i].flags & (Edge::held | Edge::watched)) != 0) enlist(step, i, edges[i].a, edges[i].b);
    }
    // In the order that they were made, since this is the order of any pairs that they find.
    strayed_.clear();
    for (const Index body : state.awake) {
        if (strayed(body)) strayed_.push_back(key_of(state.serial_of(body), body));
    }
    sort_all(strayed_);
    for (const std::uint64_t key : strayed_) review(step, low_of(key), 0.0f);
    return true;
}

std::optional<Appointment> Agenda::next(float before) {
    while (!heap_.empty() && heap_.front().time < before) {
        std::pop_heap(heap_.begin(), heap_.end(), is_later);
        const Appointment first = heap_.back();
        heap_.pop_back();
        if (watches[first.pair].due != first.time) continue;
        watches[first.pair].due = never;
        return first;
    }
    return {};
}

void Agenda::enlist(const Step& step, Index pair, Index a, Index b) {
    std::vector<Path>& paths = step.scratch.paths;
    if (step.state.bodies[a].awake) watches[pair].next_of_a = std::exchange(paths[a].first_pair, pair);
    if (step.state.bodies[b].awake) watches[pair].next_of_b = std::exchange(paths[b].first_pair, pair);
}

void Agenda::relist(const Step& step) {
    const State& state = step.state;
    watches.resize(state.pairs.size());
    for (const Index body : state.awake) step.scratch.paths[body].first_pair = no_index;
    for (Index i = 0; i < state.pairs.size(); ++i) {
        if (!state.pairs[i].vacant) enlist(step, i, state.pairs[i].body_a, state.pairs[i].body_b);
    }
}

void Agenda::book(const Step& step, Index pair, float time) {
    time = most(time, watches[pair].not_before);
    if (std::exchange(watches[pair].due, time) == time || time >= step.seconds) return;
    heap_.push_back({time, pair});
    std::push_heap(heap_.begin(), heap_.end(), is_later);
}

void Agenda::review(const Step& step, Index body, float now, Index done) {
    State& state = step.state;
    cover_path(step, body, now);
    for (auto index = count_of(watches); index < state.pairs.size(); ++index) {
        Pair& pair = state.pairs[index];
        const PairView view{state, pair};
        // A new pair needs a manifold from the start of the step like any other.
        collide({state.hull(view.shape_a), view.a.turn}, {state.hull(view.shape_b), view.b.turn},
                offset_between(view.a, view.b), 0.0f, pair.manifold);
        pair.size = view.size();
        watches.emplace_back();
        enlist(step, index, pair.body_a, pair.body_b);
    }
    // What an impact causes comes an instant later, so a wave through touching bodies advances on all sides
    // alike.
    const float soonest = now + tolerance::instant * step.seconds;
    for_each_pair_of(step, body, [&](Index index) {
        if (index == done) return;
        const Pair& pair = state.pairs[index];
        const Index seen = watches[index].sighting;
        const Sighting* last = seen == no_index ? nullptr : &sightings_[seen];
        const Forecast next = forecast(step, pair, last ? last->manifold : pair.manifold,
                                       last ? last->moment : step_start, now);
        book(step, index, most(next.time, soonest));
    });
}

Sighting& Agenda::take_sighting(const Step& step, Index pair, float now) {
    Index& seen = watches[pair].sighting;
    if (seen == no_index) {
        seen = count_of(sightings_);
        sightings_.emplace_back();
    }
    Sighting& sighting = sightings_[seen];
    const Index looks = sighting.looks + 1;
    sighting = sight(step, step.state.pairs[pair], now);
    sighting.looks = looks;
    step.state.pairs[pair].manifold.passes = sighting.manifold.passes;
    return sighting;
}

}  // namespace carom::detail
