#include "games/breakout/rules/powers.hpp"

#include <algorithm>
#include <utility>

#include "games/breakout/rules/balls.hpp"
#include "games/breakout/rules/bricks.hpp"

namespace carom::breakout {
namespace {

int points_of(Power power) {
    switch (power) {
        case Power::points_200: return 200;
        case Power::points_500: return 500;
        case Power::points_1000: return 1000;
        case Power::points_2000: return 2000;
        case Power::points_5000: return 5000;
        case Power::points_10000: return 10000;
        default: return 0;
    }
}

/// Powers of one family replace each other.
Power family_of(Power power) {
    switch (power) {
        case Power::narrow: return Power::wide;
        case Power::slow: return Power::fast;
        case Power::bomb_ball:
        case Power::weak: return Power::energy;
        case Power::bad_magnet: return Power::good_magnet;
        default: return power;
    }
}

template <class Predicate>
void expire_if(View& view, Events& events, const Predicate& should_end) {
    std::erase_if(view.powers, [&](const RunningPower& running) {
        const bool ends = should_end(running);
        if (ends) events.emplace_back(PowerExpired{running.power});
        return ends;
    });
}

void add_time(RunningPower& running, int ticks) {
    // Only so that no pack can overflow the count.
    constexpr int longest = ticks_in(3600);
    running.ticks_left = std::min(running.ticks_left + ticks, longest);
    running.ticks_total = std::max(running.ticks_total, running.ticks_left);
}

void start_timer(View& view, Power power, Events& events) {
    expire_if(view, events, [&](const RunningPower& other) {
        return other.power != power && family_of(other.power) == family_of(power);
    });
    const int ticks = ticks_in(view.rules.powers.seconds[power]);
    const auto running = std::ranges::find(view.powers, power, &RunningPower::power);
    if (running == view.powers.end()) {
        view.powers.push_back({power, ticks, ticks});
    } else if (view.rules.powers.times_add && power != Power::freeze) {
        add_time(*running, ticks);
    } else {
        *running = {power, ticks, ticks};
    }
}

void step_paddle_width(State& state, float steps) {
    const PaddleRules& rules = state.view.rules.paddle;
    state.paddle_base_width =
        std::clamp(state.paddle_base_width + steps * rules.width_step,
                   std::min(rules.min_width, rules.size.x), std::max(rules.max_width, rules.size.x));
}

Power any_but_mystery(Random& random) {
    const auto power = static_cast<Power>(random.below(power_count - 1));
    return power == Power::mystery ? static_cast<Power>(power_count - 1) : power;
}

void play_joker(State& state, Events& events) {
    for (const Drop& drop : std::exchange(state.view.drops, {})) {
        if (!is_good(drop.power) || drop.power == Power::joker) continue;
        apply_power(state, drop.power, drop.position, events);
        apply_power(state, drop.power, drop.position, events);
    }
}

void fire_gun(State& state, Events& events) {
    View& view = state.view;
    state.reload_ticks = std::max(state.reload_ticks - 1, 0);
    if (state.reload_ticks > 0 || view.shots_left == 0 || !view.has(Power::gun)) return;
    state.reload_ticks = ticks_in(view.rules.powers.shot_seconds);
    --view.shots_left;
    const Vec2 muzzle{view.paddle_of(view.shots_left % view.players()).position.x, view.rules.paddle.top};
    view.shots.push_back({muzzle, muzzle});
    events.emplace_back(ShotFired{muzzle});
}

/// Strikes the lowest bricks on the shot's way, which are two if it straddles them. Returns whether it did.
bool shot_strikes(State& state, const Shot& shot, Events& events) {
    const View& view = state.view;
    std::vector<int> struck;
    float lowest = 0;
    const Aabb swept{shot.position - Shot::half_size, shot.previous + Shot::half_size};
    view.standing_bricks.for_each_in(swept, [&](int id) {
        const float edge = view.bricks[id].box.max.y;
        if (edge > lowest) struck.clear();
        lowest = std::max(lowest, edge);
        if (edge == lowest) struck.push_back(id);
    });
    std::ranges::sort(struck);
    for (const int id : struck) strike_with_shot(state, id, {shot.position.x, lowest}, events);
    return !struck.empty();
}

}  // namespace

void apply_power(State& state, Power power, Vec2 position, Events& events) {
    View& view = state.view;
    events.emplace_back(PowerCaught{position, power, award(view, points_of(power))});
    if (view.rules.powers.seconds[power] > 0) start_timer(view, power, events);
    switch (power) {
        case Power::multi: return split_balls(state);
        case Power::grow: return step_paddle_width(state, 1);
        case Power::shrink: return step_paddle_width(state, -1);
        case Power::mystery: return apply_power(state, any_but_mystery(state.random), position, events);
        case Power::joker: return play_joker(state, events);
        case Power::cancel: return expire_if(view, events, [](const RunningPower&) { return true; });
        case Power::life:
            if (view.lives < view.rules.max_lives) ++view.lives;
            return;
        case Power::extra_ball:
            if (std::ssize(view.balls) < view.rules.ball.most)
                launch_ball(state, serve_ball(state, view.doubles ? view.doubles->scorer : 0), events);
            return;
        case Power::extend:
            for (RunningPower& running : view.powers)
                add_time(running, ticks_in(view.rules.powers.extend_seconds));
            return;
        default: return;
    }
}

void run_power_timers(State& state, Events& events) {
    View& view = state.view;
    for (RunningPower& running : view.powers) --running.ticks_left;
    expire_if(view, events, [](const RunningPower& running) { return running.ticks_left <= 0; });

    if (state.floor_fade_ticks == 0 && !view.has(Power::floor)) return;
    const int solid = ticks_in(view.rules.powers.floor_fade_seconds) + 1;
    state.floor_fade_ticks = view.has(Power::floor) ? solid : state.floor_fade_ticks - 1;
    view.floor = static_cast<float>(state.floor_fade_ticks) / static_cast<float>(solid);
}

void reset_powers(State& state) {
    View& view = state.view;
    view.powers.clear();
    view.floor = 0;
    view.shots_left = view.rules.powers.shots_per_life;
    state.floor_fade_ticks = 0;
    state.paddle_base_width = view.rules.paddle.size.x;
}

void move_shots(State& state, Events& events) {
    for (Shot& shot : state.view.shots) {
        shot.previous = shot.position;
        shot.position.y -= state.view.rules.powers.shot_speed * tick_seconds;
    }
    std::erase_if(state.view.shots,
                  [&](const Shot& shot) { return shot_strikes(state, shot, events) || shot.position.y < 0; });
    fire_gun(state, events);
}

}  // namespace carom::breakout
