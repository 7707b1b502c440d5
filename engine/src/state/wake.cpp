#include "state/wake.hpp"

#include <algorithm>

#include <utility>
#include "simd/sort.hpp"

namespace carom::detail {
namespace {

bool has_awake_body(const State& state, const Pair& pair) {
    return state.bodies[pair.body_a].awake || state.bodies[pair.body_b].awake;
}

}  // namespace

void wake_body(State& state, Index index) {
    Body& body = state.bodies[index];
    if (!body.dynamic()) return;
    state.records[index].seconds_at_rest = 0.0f;
    if (body.awake) return;
    ask_to_wake(state, index);
    body.awake = state.awake_is_stale = true;
}

void ask_to_wake(State& state, Index body) {
    if (state.bodies[body].dynamic() && !state.bodies[body].awake)
        state.islands_to_wake.push_back(state.records[body].island);
}

void wake_islands(const Step& step) {
    State& state = step.state;
    std::vector<Index>& islands = state.islands_to_wake;
    sort_all(islands);
    step.scratch.woken.clear();
    state.awake.clear();
    for (Index index = 0; index < state.bodies.size(); ++index) {
        Body& body = state.bodies[index];
        if (body.dynamic() && !body.awake &&
            std::binary_search(islands.begin(), islands.end(), state.records[index].island)) {
            body.awake = true;
            state.records[index].seconds_at_rest = 0.0f;
            step.scratch.woken.push_back(index);
        }
        if (body.awake) state.awake.push_back(index);
    }
    islands.clear();
    state.awake_is_stale = false;
    std::erase_if(state.sleeping_pairs, [&state](const Pair& pair) {
        if (has_awake_body(state, pair)) state.pairs.push_back(pair);
        return has_awake_body(state, pair);
    });
}

void launch_woken(const Step& step) {
    const std::span<const Index> woken{step.scratch.woken};
    for (std::size_t first = 0; first < woken.size(); first += items_at_once)
        launch(step, woken.subspan(first, least<std::size_t>(items_at_once, woken.size() - first)));
}

void retire_sleeping_pairs(State& state) {
    state.remove_pairs([&state](const Pair& pair) {
        if (has_awake_body(state, pair)) return false;
        make_room(state.sleeping_pairs, state.sleeping_pairs.size() + 1);
        state.sleeping_pairs.push_back(pair);
        state.sleeping_pairs.back().leeway = 0.0f;
        return true;
    });
}

}  // namespace carom::detail
