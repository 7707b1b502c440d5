#include "games/breakout/rules/drops.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <carom/sweep.hpp>

#include "games/breakout/rules/paddle.hpp"
#include "games/breakout/rules/powers.hpp"

namespace carom::breakout {
namespace {

std::optional<Power> random_drop(const DropRules& rules, Random& random) {
    const auto& weights = rules.weights.values;
    const int total = std::accumulate(weights.begin(), weights.end(), 0);
    if (total == 0 || !random.chance(rules.chance)) return std::nullopt;
    std::size_t power = 0;
    for (int draw = random.below(total); draw >= weights[power]; ++power) draw -= weights[power];
    return static_cast<Power>(power);
}

int nearest_player(const View& view, float x) {
    const auto distance = [&](int player) { return std::abs(view.paddle_of(player).position.x - x); };
    return view.doubles && distance(1) < distance(0) ? 1 : 0;
}

void fall(const View& view, Drop& drop) {
    drop.previous = drop.position;
    drop.position.y += view.rules.drops.speed * tick_seconds;
    if ((is_good(drop.power) && view.has(Power::good_magnet)) ||
        (is_bad(drop.power) && view.has(Power::bad_magnet))) {
        const float pull = view.rules.drops.magnet_speed * tick_seconds;
        const Paddle& paddle = view.paddle_of(nearest_player(view, drop.position.x));
        drop.position.x += std::clamp(paddle.position.x - drop.position.x, -pull, pull);
    }
}

bool meets_paddle(const View& view, const Paddle& paddle, const Drop& drop) {
    const float radius = view.rules.drops.radius;
    if (!paddle.solid || drop.position.y + radius < view.rules.paddle.top) return false;
    const Vec2 relative = (drop.position - drop.previous) - (paddle.position - paddle.previous);
    // To stretch the paddle by the drop's straight part is to stretch the drop.
    const Vec2 stretch{view.rules.drops.stretch / 2, 0};
    const auto stretched = [&](const Aabb& box) { return Aabb{box.min - stretch, box.max + stretch}; };
    return clearance(drop.position, stretched(paddle.box()), paddle.corner_radius()).distance <= radius ||
           sweep_circle(drop.previous, radius, relative, stretched(paddle_box_at(paddle, 0)),
                        paddle.corner_radius());
}

}  // namespace

void release_drop(State& state, Vec2 position, std::optional<Power> own_bonus, bool by_ball) {
    std::optional<Power> power = own_bonus;
    if (!power && state.view.has(Power::gold)) power = Power::points_1000;
    if (!power && by_ball) power = random_drop(state.view.rules.drops, state.random);
    if (power) state.view.drops.push_back({position, position, *power});
}

void move_drops(State& state, Events& events) {
    View& view = state.view;
    for (Drop& drop : view.drops) fall(view, drop);
    // Applied afterwards, since a joker changes the list.
    std::vector<Drop> caught;
    std::erase_if(view.drops, [&](const Drop& drop) {
        const bool is_caught = meets_paddle(view, view.paddle, drop) ||
                               (view.doubles && meets_paddle(view, view.doubles->paddle, drop));
        if (is_caught) caught.push_back(drop);
        return is_caught || drop.position.y - view.rules.drops.radius > view.rules.field.y;
    });
    for (const Drop& drop : caught) {
        view.credit(nearest_player(view, drop.position.x));
        apply_power(state, drop.power, drop.position, events);
    }
}

}  // namespace carom::breakout
