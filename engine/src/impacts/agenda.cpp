#include "impacts/agenda.hpp"

#include <algorithm>
#include <bit>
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

void Agenda::forecast_range(const Step& step, Index begin, Index end) {
    const Arrays arrays = step.arrays();
    Verdicts verdicts;
    step.kernels_for(end - begin).screen(arrays, begin, end, verdicts.data());
    Queue doubtful;
    for (Index i = begin; i < end; ++i) doubtful.add_if(verdicts[i - begin] != 0, i);
    if (!built_for_size) step.run(&Kernels::forecast, arrays, doubtful.items(), verdicts);
    for (std::size_t i = 0; i < doubtful.items().size(); ++i) {
        const Pair& pair = arrays.pairs[doubtful.items()[i]];
        const float time = !built_for_size ? std::bit_cast<float>(verdicts[i])
                                           : forecast(step, pair, pair.manifold, step_start, 0.0f).time;
        if (time != never) first_looks_.of_block(begin).push_back({time, doubtful.items()[i]});
    }
}

bool Agenda::open(const Step& step, bool in_any_case) {
    const State& state = step.state;
    const std::vector<Edge>& edges = step.scratch.edges;
    first_looks_.begin(count_of(edges));
    step.workers.share(count_of(edges), items_at_once,
                       [&](Index begin, Index end) { forecast_range(step, begin, end); });
    first_looks_.for_each([this](const Appointment& first) { heap_.push_back(first); });
    if (!in_any_case && heap_.empty() && step.scratch.strayed.empty()) return false;

    watches.reserve(state.pairs.capacity());
    watches.resize(edges.size());
    resize_tightly(first_pairs_, state.bodies.size());
    for (const Index body : state.awake) first_pairs_[body] = no_index;
    for (Index i = 0; i < edges.size(); ++i) {
        watches[i] = {};
        enlist(i, edges[i].a, edges[i].b);
    }
    for (const Appointment& first : heap_) watches[first.pair].due = first.time;
    std::make_heap(heap_.begin(), heap_.end(), is_later);
    sightings_.clear();
    // In the order that they were made, since this is the order of any pairs that they find.
    keys_.clear();
    for (const Index body : step.scratch.strayed) keys_.push_back(key_of(state.serial_of(body), body));
    sort_all(keys_);
    keys_.erase(std::unique(keys_.begin(), keys_.end()), keys_.end());
    strays_.clear();
    for (const std::uint64_t key : keys_) strays_.push_back(low_of(key));
    review(step, strays_, 0.0f);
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

void Agenda::enlist(Index pair, Index a, Index b) {
    watches[pair].next[0] = std::exchange(first_pairs_[a], 2 * pair);
    watches[pair].next[1] = std::exchange(first_pairs_[b], 2 * pair + 1);
}

void Agenda::relist(const Step& step) {
    const State& state = step.state;
    watches.resize(state.pairs.size());
    for (const Index body : state.awake) first_pairs_[body] = no_index;
    for (Index i = 0; i < state.pairs.size(); ++i) {
        if (!state.pairs[i].vacant) enlist(i, state.pairs[i].body_a, state.pairs[i].body_b);
    }
}

void Agenda::book(const Step& step, Index pair, float time) {
    time = most(time, watches[pair].not_before);
    if (std::exchange(watches[pair].due, time) == time || time >= step.seconds) return;
    heap_.push_back({time, pair});
    std::push_heap(heap_.begin(), heap_.end(), is_later);
}

void Agenda::adopt_new_pairs(State& state) {
    for (auto index = count_of(watches); index < state.pairs.size(); ++index) {
        Pair& pair = state.pairs[index];
        const PairView view{state, pair};
        // A new pair needs a manifold from the start of the step like any other.
        collide({state.hull(view.shape_a), view.a.turn}, {state.hull(view.shape_b), view.b.turn},
                offset_between(view.a, view.b), 0.0f, pair.manifold);
        pair.size = view.size();
        watches.emplace_back();
        enlist(index, pair.body_a, pair.body_b);
    }
}

void Agenda::review(const Step& step, std::span<const Index> bodies, float now) {
    const State& state = step.state;
    for (const Index body : bodies) cover_path(step, body, now);
    adopt_new_pairs(step.state);
    // What an impact causes comes an instant later, so a wave through touching bodies advances on all sides
    // alike.
    const float soonest = now + tolerance::instant * step.seconds;
    const auto alone = [&](Index index) {
        const Pair& pair = state.pairs[index];
        const Index seen = watches[index].sighting;
        const Sighting* last = seen == no_index ? nullptr : &sightings_[seen];
        const Forecast next = forecast(step, pair, last ? last->manifold : pair.manifold,
                                       last ? last->moment : step_start, now);
        book(step, index, most(next.time, soonest));
    };
    Queue unseen;
    for (const Index body : bodies) {
        for_each_pair_of(body, [&](Index index) {
            if (built_for_size || watches[index].sighting != no_index ||
                unseen.items().size() == items_at_once || state.has(state.pairs[index], ShapeTraits::one_way))
                return alone(index);
            unseen.add_if(true, index);
        });
    }
    if (built_for_size) return;
    const std::span<const Index> pairs = unseen.items();
    if (pairs.size() <= few_pairs) {
        for (const Index index : pairs) alone(index);
        return;
    }
    Arrays arrays = step.arrays();
    arrays.now = now;
    Verdicts verdicts;
    step.run(&Kernels::forecast, arrays, pairs, verdicts);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        book(step, pairs[i], most(std::bit_cast<float>(verdicts[i]), soonest));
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
