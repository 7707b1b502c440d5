#include "games/breakout/rules/forecast.hpp"

#include <algorithm>
#include <cmath>

namespace carom::breakout {
namespace {

/// Where a point that went straight to `x` would be, had it been mirrored at `low` and `high`.
float folded(float x, float low, float high) {
    if (low <= x && x <= high) return x;
    const float period = 2 * (high - low);
    const float phase = x - low - period * std::floor((x - low) / period);
    return low + std::min(phase, period - phase);
}

/// How far to look in one query: a short way among bricks, and all the way across the space below them.
float stride_from(const View& view, Vec2 position, Vec2 heading) {
    // A query costs by the bricks in its box, and those of one level are mostly alike in size.
    const Vec2 size = view.bricks.empty() ? Vec2{} : view.bricks.front().box.size();
    const float among_bricks = std::clamp(2 * std::max(size.x, size.y), 12.0f, 48.0f);
    const float below_bricks = position.y - view.standing_bricks.lowest_edge() - view.rules.ball.radius;
    if (below_bricks <= 0) return among_bricks;
    const float room = heading.y < 0 ? below_bricks : view.rules.paddle.top - position.y;
    return std::max(room / std::abs(heading.y), among_bricks);
}

}  // namespace

std::optional<Landing> next_landing(const View& view) {
    constexpr float near_seconds = 0.3f;
    const float radius = view.rules.ball.radius;
    const float landing_y = view.rules.paddle.top - radius;
    std::optional<Landing> first;
    for (const Ball& ball : view.balls) {
        if (ball.waiting || ball.heading.y <= 0 || ball.position.y > view.paddle.position.y) continue;
        const float distance = std::max(landing_y - ball.position.y, 0.0f) / ball.heading.y;
        const float seconds = distance / view.ball_speed;
        if (first && first->seconds <= seconds) continue;
        const float x =
            folded(ball.position.x + ball.heading.x * distance, radius, view.rules.field.x - radius);
        const bool is_low = ball.position.y - radius > view.standing_bricks.lowest_edge();
        first = Landing{&ball, {x, landing_y}, seconds, is_low || seconds < near_seconds};
    }
    return first;
}

std::optional<ShotEnd> follow_shot(const View& view, Vec2 position, Vec2 heading, int most_rebounds,
                                   Sight sight, std::vector<Vec2>* path) {
    const bool has_energy = view.has(Power::energy);
    if (path != nullptr) path->push_back(position);
    float distance = 0;
    // Each round rebounds or moves a stride at a legal slope, so the top or the paddle ends the loop.
    for (int rebounds = 0; rebounds <= most_rebounds;) {
        const float stride = stride_from(view, position, heading);
        const Contact contact = first_contact(view, position, heading * stride, sight);
        position += heading * (stride * contact.fraction);
        distance += stride * contact.fraction;
        if (heading.y > 0 && position.y >= view.rules.paddle.top - view.rules.ball.radius) break;
        if (contact.empty()) continue;
        if (path != nullptr) path->push_back(position);
        for (const Touch& touch : contact.touches()) {
            if (touch.brick == Touch::field_wall) continue;
            const BrickKind kind = view.bricks[touch.brick].kind;
            if (must_clear(kind) || (has_energy && kind != BrickKind::wall))
                return ShotEnd{touch.brick, distance};
            if (kind == BrickKind::scatter) return std::nullopt;
        }
        heading = legal_heading(view.rules.ball, contact.mirrored(heading), contact.normal());
        ++rebounds;
    }
    return std::nullopt;
}

}  // namespace carom::breakout
