#include "games/breakout/rules/balls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <carom/sweep.hpp>

#include "games/breakout/rules/aiming_aid.hpp"
#include "games/breakout/rules/bricks.hpp"
#include "games/breakout/rules/contact.hpp"
#include "games/breakout/rules/paddle.hpp"

namespace carom::breakout {
namespace {

void sit_on_paddle(const View& view, Ball& ball) {
    const float radius = view.rules.ball.radius;
    const Paddle& paddle = view.paddle_of(ball.player);
    const float x = paddle.position.x + ball.seat * paddle.size.x / 2;
    ball.position = {std::clamp(x, radius, view.rules.field.x - radius), view.rules.paddle.top - radius};
}

void wait_on_paddle(const View& view, Ball& ball) {
    ball = {.id = ball.id, .waiting = true, .player = ball.player};
    sit_on_paddle(view, ball);
    ball.previous = ball.position;
}

/// An angle from `least` to `most` degrees, to either side, in radians.
float random_turn(Random& random, float least, float most) {
    const float angle = radians(random.between(least, most));
    return random.chance(0.5f) ? angle : -angle;
}

/// One ball's motion through one tick.
class Flight {
public:
    Flight(State& state, Ball& ball, Events& events)
        : state_(state), view_(state.view), rules_(view_.rules.ball), ball_(ball), events_(events) {}

    void fly() {
        // A ball that is wedged so tightly as to reach this limit gives up the rest of the tick.
        constexpr int most_contacts = 32;
        for (int contacts = 0; contacts < most_contacts && !ball_.waiting; ++contacts) {
            if (!advance()) break;
        }
        if (ball_.waiting) {
            sit_on_paddle(view_, ball_);
        } else {
            for (int player = 0; player < view_.players() && !ball_.waiting; ++player) clear_paddle(player);
        }
    }

private:
    /// Moves to the next contact and answers it. Returns false if the tick ends before there is one.
    bool advance() {
        const Vec2 travel = ball_.heading * (view_.ball_speed * tick_seconds * (1 - moment_));
        const Contact contact = first_contact(view_, ball_.position, travel);
        // Where two paddles meet it at once, it is the one whose turn it is.
        int player = (ball_.player + 1) % view_.players();
        std::optional<float> at_paddle = paddle_fraction(view_.paddle_of(player), travel);
        if (const auto again =
                view_.doubles ? paddle_fraction(view_.paddle_of(ball_.player), travel) : std::nullopt;
            again && (!at_paddle || *again < *at_paddle)) {
            player = ball_.player;
            at_paddle = again;
        }
        const bool paddle_first = at_paddle && *at_paddle <= contact.fraction;
        const float fraction = paddle_first ? *at_paddle : contact.fraction;
        ball_.position += travel * fraction;
        moment_ = mix(moment_, 1.0f, fraction);
        if (paddle_first) {
            rebound_from_paddle(player);
        } else if (!contact.empty()) {
            rebound_from(contact);
        }
        return paddle_first || !contact.empty();
    }

    /// The paddle returns a ball that its top or its end meets, but not one that is already beneath it.
    bool is_beneath_paddle(float y) const { return y > view_.paddle.box().max.y && view_.floor == 0; }

    std::optional<float> paddle_fraction(const Paddle& paddle, Vec2 travel) const {
        const bool comes_low = ball_.position.y + travel.y + rules_.radius >= view_.rules.paddle.top;
        if (!comes_low || ball_.heading.y <= 0 || !paddle.solid) return std::nullopt;
        const Vec2 relative = travel - (paddle.position - paddle.previous) * (1 - moment_);
        const auto hit = sweep_circle(ball_.position, rules_.radius, relative, paddle_box_at(paddle, moment_),
                                      paddle.corner_radius());
        if (!hit || is_beneath_paddle(ball_.position.y + travel.y * hit->fraction)) return std::nullopt;
        return hit->fraction;
    }

    void rebound_from_paddle(int player) {
        const Paddle& paddle = view_.paddle_of(player);
        const Aabb box = paddle_box_at(paddle, moment_);
        ball_.seat = std::clamp((ball_.position.x - box.centre().x) / (paddle.size.x / 2), -1.0f, 1.0f);
        ball_.waiting = ball_.stuck = view_.has(Power::sticky);
        ball_.heading = rebound_heading(rules_, ball_.seat);
        if (!ball_.stuck) ball_.heading = aided_heading(view_, ball_.position, ball_.heading);
        ball_.idle_ticks = state_.stall_ticks = 0;
        // A pass from one player to the other keeps the combo.
        if (std::exchange(ball_.player, player) == player) view_.combo = 0;
        const Vec2 normal = clearance(ball_.position, box, paddle.corner_radius()).normal;
        events_.emplace_back(PaddleHit{ball_.position - normal * rules_.radius, ball_.stuck});
    }

    /// The paddle can outrun a ball, widen into it or pinch it against a wall. There is always room above
    /// and below, so that is where the ball goes.
    void clear_paddle(int player) {
        const Paddle& paddle = view_.paddle_of(player);
        if (!paddle.solid || ball_.position.y + rules_.radius <= view_.rules.paddle.top) return;
        const float corner = paddle.corner_radius();
        if (clearance(ball_.position, paddle.box(), corner).distance >= rules_.radius) return;

        const bool falls = ball_.heading.y > 0;
        const bool goes_under = falls && is_beneath_paddle(ball_.position.y);
        const Aabb core = paddle.box().grown(-corner);
        const float aside = std::max({core.min.x - ball_.position.x, ball_.position.x - core.max.x, 0.0f});
        const float reach = rules_.radius + corner;
        const float rise = std::sqrt(std::max(reach * reach - aside * aside, 0.0f));
        ball_.position.y = goes_under ? core.max.y + rise : core.min.y - rise;
        if (falls && !goes_under) rebound_from_paddle(player);
        if (ball_.waiting) sit_on_paddle(view_, ball_);
    }

    void rebound_from(const Contact& contact) {
        Contact solid;
        bool scatters = view_.has(Power::chaos);
        for (const Touch& touch : contact.touches()) {
            const Vec2 point = ball_.position - touch.normal * rules_.radius;
            if (touch.brick == Touch::field_wall) {
                events_.emplace_back(WallHit{point, touch.normal});
            } else {
                view_.credit(ball_.player);
                const Strike strike = strike_with_ball(state_, touch.brick, point, events_);
                if (strike != Strike::resisted) ball_.idle_ticks = 0;
                if (strike == Strike::pierced) continue;
                scatters = scatters || view_.bricks[touch.brick].kind == BrickKind::scatter;
            }
            solid.add(touch);
        }
        if (solid.empty()) return;
        const Vec2 normal = solid.normal();
        const Vec2 heading = scatters ? scattered(solid) : solid.mirrored(ball_.heading);
        ball_.heading = legal_heading(rules_, heading, normal);
    }

    /// A random heading that leaves every surface touched, and grazes none.
    Vec2 scattered(const Contact& contact) {
        const Vec2 normal = contact.normal();
        if (normal == Vec2{}) return -ball_.heading;
        const float widest = contact.touches().size() == 1 ? 75 : 35;
        return rotated(normal, direction(random_turn(state_.random, 0, widest)));
    }

    State& state_;
    View& view_;
    const BallRules& rules_;
    Ball& ball_;
    Events& events_;
    float moment_ = 0;  ///< The share of the tick that has passed.
};

/// Enough to break any orbit, yet the ball keeps roughly its course. A flat ball may only be slow in coming
/// down, so it is always made steeper, which mostly spares it the recall.
Vec2 nudged(Vec2 heading, Random& random) {
    float angle = random_turn(random, 20, 40);
    if (std::abs(heading.y) < std::abs(heading.x)) angle = std::copysign(angle, heading.x * heading.y);
    return normalized(rotated(heading, direction(angle)));
}

void free_if_stalled(State& state, Ball& ball, Events& events) {
    const Rules& rules = state.view.rules;
    if (ball.idle_ticks >= ticks_in(rules.help.recall_seconds)) {
        events.emplace_back(BallRecalled{ball.position});
        wait_on_paddle(state.view, ball);
        state.stall_ticks = state.view.combo = 0;
    } else if (ball.idle_ticks == ticks_in(rules.help.nudge_seconds)) {
        ball.heading = legal_heading(rules.ball, nudged(ball.heading, state.random));
        events.emplace_back(BallNudged{ball.position});
    }
}

void count_flight_tick(State& state) {
    ++state.flight_ticks;
    ++state.ticks_without_damage;
    ++state.view.ticks_without_progress;
    state.view.longest_stall_ticks = std::max(state.view.longest_stall_ticks, ++state.stall_ticks);
}

}  // namespace

Ball& serve_ball(State& state, int player) {
    Ball& ball = state.view.balls.emplace_back(Ball{.id = state.next_ball_id++, .player = player});
    wait_on_paddle(state.view, ball);
    return ball;
}

void launch_ball(State& state, Ball& ball, Events& events) {
    const BallRules& rules = state.view.rules.ball;
    if (ball.stuck) {
        ball.heading = aided_heading(state.view, ball.position, ball.heading);
    } else {
        const float angle = random_turn(state.random, rules.launch_min_degrees, rules.launch_max_degrees);
        ball.heading = legal_heading(rules, upward(angle));
    }
    ball.waiting = ball.stuck = false;
    state.stall_ticks = 0;
    events.emplace_back(BallLaunched{ball.position});
}

void split_balls(State& state) {
    const Rules& rules = state.view.rules;
    std::vector<Ball>& balls = state.view.balls;
    const std::size_t parents = balls.size();
    for (std::size_t parent = 0; parent < parents; ++parent) {
        for (const float degrees : {-rules.powers.fan_degrees, rules.powers.fan_degrees}) {
            if (std::ssize(balls) >= rules.ball.most) return;
            Ball child = balls[parent];
            child.id = state.next_ball_id++;
            child.waiting = child.stuck = false;
            child.heading =
                legal_heading(rules.ball, normalized(rotated(child.heading, direction(radians(degrees)))));
            balls.push_back(child);
        }
    }
}

float current_ball_speed(const State& state) {
    const View& view = state.view;
    const BallRules& rules = view.rules.ball;
    const float start = rules.speed + rules.speed_per_level * static_cast<float>(view.counted_level());
    const bool gains = rules.speed_gain > 0;
    if (view.has(Power::fast)) return gains ? start + rules.speed_gain : start * view.rules.powers.fast;
    if (view.has(Power::slow)) return gains ? start : start * view.rules.powers.slow;
    const float flight_seconds = static_cast<float>(state.flight_ticks) * tick_seconds;
    return start + std::min(rules.acceleration * flight_seconds, rules.speed_gain);
}

void move_balls(State& state, std::array<bool, 2> launches, Events& events) {
    View& view = state.view;
    view.ball_speed = current_ball_speed(state);
    for (Ball& ball : view.balls) {
        ball.previous = ball.position;
        if (!ball.waiting) continue;
        sit_on_paddle(view, ball);
        if (launches.at(ball.player) || (ball.stuck && !view.has(Power::sticky)))
            launch_ball(state, ball, events);
    }
    if (!std::ranges::all_of(view.balls, &Ball::waiting)) count_flight_tick(state);
    for (Ball& ball : view.balls) {
        if (ball.waiting) continue;
        ++ball.idle_ticks;
        Flight(state, ball, events).fly();
        free_if_stalled(state, ball, events);
    }
    std::erase_if(view.balls, [&](const Ball& ball) {
        const bool is_lost = ball.position.y > view.rules.field.y + view.rules.ball.lost_below;
        if (is_lost) events.emplace_back(BallLost{ball.position});
        return is_lost;
    });
}

}  // namespace carom::breakout
