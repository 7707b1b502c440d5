#include "games/balance/rules/motion.hpp"

#include <algorithm>
#include <cmath>

namespace carom::balance {
namespace {

/// (exp(-z) - 1 + z) / z^2 by its series, which needs no library and holds at z = 0. A tick keeps z under
/// 0.5, where the first term left out is below a float's precision.
float second_decay(float z) {
    float sum = 1.0f;
    for (int n = 9; n >= 3; --n) sum = 1.0f - z * sum / static_cast<float>(n);
    return sum * 0.5f;
}

/// (1 - exp(-z)) / z.
float first_decay(float z) {
    return 1.0f - z * second_decay(z);
}

const Patch* patch_under(const View& view, const Ball& ball) {
    for (const Patch& patch : view.patches) {
        if (patch.from <= ball.at && ball.at < patch.to) return &patch;
    }
    return nullptr;
}

}  // namespace

float turned_toward(float angle, float target, float response) {
    // A decay never arrives. This close, the rod's end is within a fifth of a pixel of its goal.
    constexpr float snap = 0.0005f;
    const float z = response * tick_seconds;
    const float next = mix(angle, target, z * first_decay(z));
    return std::abs(target - next) <= snap ? target : next;
}

float standing_push(const View& view, const Ball& ball) {
    const Patch* patch = patch_under(view, ball);
    const float inertia = -dot(view.rod.pivot_acceleration, direction(view.rod.pose.angle));
    return view.wind / ball.mass + inertia + view.magnet * ball.at / 100.0f + (patch ? patch->push : 0.0f);
}

float damping_on(const View& view, const Ball& ball) {
    const Patch* patch = patch_under(view, ball);
    return view.tuning.damping * (patch ? patch->grip : 1.0f) / ball.mass;
}

void roll(Ball& ball, float push, float damping) {
    const float z = damping * tick_seconds;
    const float acceleration = push - damping * ball.speed;
    ball.at += (ball.speed + acceleration * tick_seconds * second_decay(z)) * tick_seconds;
    ball.speed += acceleration * tick_seconds * first_decay(z);
    // Stop a coasting ball before its speed decays into the denormal numbers, which are slow.
    if (push == 0.0f && std::abs(ball.speed) < 1e-4f) ball.speed = 0.0f;
}

void fly(Ball& ball, float gravity, float seconds) {
    if (ball.position.y > 2.0f * field_size.y) return;
    const Vec2 gain{0.0f, gravity * seconds};
    ball.position += (ball.velocity + gain * 0.5f) * seconds;
    ball.velocity += gain;
}

bool leave_rod(Ball& ball, const Rod& rod, float gravity) {
    const float beyond = std::abs(ball.at) - rod.pose.half_length;
    if (beyond <= 0.0f) return false;
    const float side = std::copysign(1.0f, ball.at);
    const float room = std::max(rod.previous.half_length - side * ball.previous_at, 0.0f);
    const float share = room / (room + beyond);

    ball.at = side * mix(rod.previous.half_length, rod.pose.half_length, share);
    const Vec2 before = rod.previous.point(ball.at, ball_height);
    const Vec2 after = rod.pose.point(ball.at, ball_height);
    ball.state = BallState::flying;
    ball.position = mix(before, after, share);
    ball.velocity = direction(rod.pose.angle) * ball.speed + (after - before) * tick_rate;
    fly(ball, gravity, (1.0f - share) * tick_seconds);
    return true;
}

void collide(Ball& left, Ball& right, const Pose& pose, Events& events) {
    const float overlap = 2.0f * ball_radius - (right.at - left.at);
    if (overlap <= 0.0f) return;
    // Seen from their centre of mass, both the speeds and the travel past the contact are mirrored.
    const float closing = std::max(left.speed - right.speed, 0.0f);
    const float left_share = 2.0f * right.mass / (left.mass + right.mass);
    const float right_share = 2.0f - left_share;
    left.at -= left_share * overlap;
    right.at += right_share * overlap;
    left.speed -= left_share * closing;
    right.speed += right_share * closing;
    // Balls that lean on each other meet in every tick, which is no news.
    constexpr float audible_speed = 12.0f;
    if (closing > audible_speed)
        events.emplace_back(BallsMet{pose.point((left.at + right.at) * 0.5f, ball_height), closing});
}

bool touches(const Ball& ball, const Obstacle& obstacle) {
    const float before = ball.previous_at - obstacle.previous_at;
    const float after = ball.at - obstacle.at;
    return std::abs(after) < ball_radius + obstacle.radius || before * after < 0.0f;
}

bool bounce(Ball& ball, const Obstacle& bumper, float kick) {
    const float reach = ball_radius + bumper.radius;
    const float before = ball.previous_at - bumper.previous_at;
    const float side = std::copysign(1.0f, before);
    // A ball on which the bumper has landed rolls out from under it, and does not jump.
    ball.at = bumper.at + side * std::max(std::min(side * before, reach), side * (ball.at - bumper.at));
    const float leaving = side * (ball.speed - bumper.speed());
    if (leaving > 0.5f * kick) return false;
    ball.speed = bumper.speed() + side * std::max(kick, -leaving);
    return true;
}

void swing(Pendulum& pendulum, float string_length, const View& view) {
    // A Verlet step pulled back onto the string, which takes in every motion of the point it hangs from.
    // The pull also takes the share g dt^2 / length of the speed, which serves as the drag of the air.
    constexpr float share_of_air = 0.5f;
    const Vec2 acceleration{(view.wind + view.gust.push) * share_of_air, view.tuning.gravity};
    const Vec2 hook = view.rod.pose.point(pendulum.at);
    const Vec2 travel = pendulum.position - pendulum.previous + acceleration * (tick_seconds * tick_seconds);
    pendulum.previous = pendulum.position;
    pendulum.position = hook + normalized(pendulum.position + travel - hook) * string_length;
}

Vec2 wave(int tick, float period, float phase) {
    const int ticks = ticks_in(period);
    return direction(2.0f * pi * (static_cast<float>(tick % ticks) / static_cast<float>(ticks) + phase));
}

}  // namespace carom::balance
