#include "games/balance/rules/pair_rules.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>

namespace carom::balance {
namespace {

/// A key lifts an end, and lets it sink, at the rates at which it turns and levels a rod that is held alone.
float lifted(float lift, const Input& input, const Controls& controls, float angle_limit) {
    const float wanted = std::min(static_cast<float>(std::abs(input.tilt)) / Input::full_tilt, 1.0f);
    if (input.steering != Steering::keys) return wanted;
    return std::clamp(wanted, lift - controls.key_return * tick_seconds / angle_limit,
                      lift + controls.key_turn * tick_seconds / angle_limit);
}

}  // namespace

Game PairRules::shared_board(const Setup& setup) {
    Game board(setup);
    board.edit_state().view.lifts.emplace();
    return board;
}

void PairRules::step_shared(Game& board, const Input& first, const Input& second, Events& events) {
    View& view = board.edit_state().view;
    auto& [left, right] = *view.lifts;
    left = lifted(left, first, board.setup().pack->controls, view.rod.angle_limit);
    right = lifted(right, second, board.setup().pack->controls, view.rod.angle_limit);
    board.step({.tilt = static_cast<std::int16_t>(std::lround((left - right) * Input::full_tilt))}, events);
}

Input PairRules::for_seat(Input input, int seat) {
    if ((input.tilt > 0) != (seat == 0)) input.tilt = 0;
    return input;
}

/// Any stage gets gusts, and rings that wait.
Game PairRules::own_board(const Setup& setup, int round) {
    constexpr float an_hour = 3600;
    Pack pack{.controls = setup.pack->controls, .endless = setup.rules(), .themes = setup.pack->themes};
    Stage& stage = pack.endless;
    if (!stage.rings) stage.rings = RingDef{.seconds = an_hour};
    if (stage.gusts.strength == 0) stage.gusts = {};
    if (setup.stage) pack.stages.assign(*setup.stage + 1, stage);
    return Game({.pack = std::make_shared<const Pack>(std::move(pack)),
                 .stage = setup.stage,
                 .tuning = setup.tuning,
                 .seed = setup.seed + static_cast<std::uint64_t>(round)});
}

int PairRules::parcels_sent(const Events& events) {
    return static_cast<int>(std::ranges::count_if(
        events, [](const Event& event) { return std::holds_alternative<RingTaken>(event); }));
}

/// The next gust comes at once, and it and all after it are stronger.
void PairRules::land_parcel(Game& board, Events& /*events*/) {
    constexpr float growth = 0.12f;
    State& state = board.edit_state();
    state.calm_ticks_left = std::min(state.calm_ticks_left, 1);
    state.gust_factor += growth;
}

}  // namespace carom::balance
