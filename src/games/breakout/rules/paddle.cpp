#include "games/breakout/rules/paddle.hpp"

#include <algorithm>
#include <cmath>

namespace carom::breakout {
namespace {

float eased_width(const State& state, float width) {
    const View& view = state.view;
    float goal = state.paddle_base_width;
    if (view.has(Power::wide)) goal *= view.rules.powers.wide;
    if (view.has(Power::narrow)) goal *= view.rules.powers.narrow;
    goal = std::min(goal, view.rules.field.x);
    constexpr float unseen_pixels = 0.05f;
    if (std::abs(goal - width) < unseen_pixels) return goal;
    return mix(width, goal, view.rules.paddle.ease_rate * tick_seconds);
}

float wanted_x(const View& view, float x, const Input& input) {
    if (view.has(Power::freeze)) return x;
    if (input.target) return static_cast<float>(*input.target) / Input::target_steps_per_pixel;
    const float push = std::max(static_cast<float>(input.axis) / Input::full_axis, -1.0f);
    return x + push * view.rules.paddle.speed * tick_seconds;
}

}  // namespace

void move_paddle(const State& state, Paddle& paddle, int& still_ticks, const Input& input) {
    const View& view = state.view;
    paddle.previous = paddle.position;
    paddle.previous_width = paddle.size.x;
    paddle.size.x = eased_width(state, paddle.size.x);
    const float half = paddle.size.x / 2;
    paddle.position.x =
        std::min(std::max(wanted_x(view, paddle.position.x, input), half), view.rules.field.x - half);

    const int ghost_ticks = ticks_in(view.rules.powers.ghost_still_seconds);
    const bool is_still = paddle.position == paddle.previous;
    still_ticks = is_still ? std::min(still_ticks + 1, ghost_ticks) : 0;
    paddle.solid = still_ticks < ghost_ticks || !view.has(Power::ghost);
}

Aabb paddle_box_at(const Paddle& paddle, float moment) {
    return Aabb::around(mix(paddle.previous, paddle.position, moment), paddle.size * 0.5f);
}

}  // namespace carom::breakout
