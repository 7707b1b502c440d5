// Conservative advancement (an idea of Brian Mirtich's).
// Along a manifold's normal a gap is a quadratic in time. That is exact for a ball and a face, and
// otherwise names a time at which to look again.

#include "impacts/time_of_impact.hpp"

#include <cmath>

#include "collision/solidity.hpp"

namespace carom::detail {
namespace {

/// A gap as time goes on from now.
struct Gap {
    float value;
    float rate;
    float acceleration;

    float after(float t) const { return value + (rate + 0.5f * acceleration * t) * t; }

    /// When it is first closed and still closing.
    float closes() const {
        if (value <= 0.0f && rate < 0.0f) return 0.0f;
        const float discriminant = rate * rate - 2.0f * acceleration * value;
        if (rate < 0.0f) return discriminant < 0.0f ? never : 2.0f * value / (std::sqrt(discriminant) - rate);
        return acceleration < 0.0f ? (rate + std::sqrt(most(discriminant, 0.0f))) / -acceleration : never;
    }
};

float unmet_sink(const PairView& view, int inelastic_impacts) {
    if (!view.a.dynamic()) return tolerance::touch_margin;
    if (inelastic_impacts >= tolerance::pile_up_impacts) return tolerance::unmet_sink_in_pile_up;
    const bool in_flight = view.a.load == 0.0f && view.b.load == 0.0f && view.restitution() == 0.0f;
    return in_flight && inelastic_impacts == 0 ? tolerance::slop : tolerance::unmet_sink_in_pile;
}

Vec2 turned_by(Vec2 turn, float angle) {
    const Vector2<float> by = turn_by(within(angle, max_magnitude));
    return angle == 0.0f ? turn : rotated(turn, {by.x, by.y});
}

}  // namespace

Forecast forecast(const Step& step, const Pair& pair, const Manifold& manifold, const Moment& seen,
                  float now) {
    if (pair.sensor && pair.touching) return {};

    const Path& path_a = step.path(pair.body_a);
    const Path& path_b = step.path(pair.body_b);
    const PairView view{step.state, pair};
    const float left = step.seconds - now;
    const Motion move_a = path_a.move_at(now), move_b = path_b.move_at(now);
    const Motion rate_a = path_a.rate_at(now), rate_b = path_b.rate_at(now);
    const float turned_a = move_a.angular - seen.angle_a;
    const float turned_b = move_b.angular - seen.angle_b;
    const Gap shifted{dot(manifold.normal, move_b.linear - move_a.linear) - seen.parted,
                      dot(manifold.normal, rate_b.linear - rate_a.linear),
                      dot(manifold.normal, path_b.acceleration - path_a.acceleration)};

    // No part of either shape can come on faster than this, however it turns.
    const float radius_a = view.shape_a.turn_radius, radius_b = view.shape_b.turn_radius;
    const Gap worst{
        manifold.gap[0] + shifted.value - std::abs(turned_a) * radius_a - std::abs(turned_b) * radius_b,
        shifted.rate - std::abs(rate_a.angular) * radius_a - std::abs(rate_b.angular) * radius_b,
        shifted.acceleration};
    if (least(worst.value, worst.after(left)) > 0.125f * most(worst.acceleration, 0.0f) * left * left)
        return {};
    // A shape that has gone through a one-way shape may be on any side of it by now.
    if (step.state.has(pair, ShapeTraits::one_way) && worst.value <= 0.0f && seen.time < now &&
        pair.held == 0 && !pair.sensor)
        return {now};
    // With no bounce to make, a pair that cannot sink far is of no concern either.
    const float bounce_speed = pair.sensor ? -never : view.bounce_speed(manifold.normal, step.seconds);
    const float tolerated =
        view.size() * unmet_sink(view, most(path_a.inelastic_impacts, path_b.inelastic_impacts));
    if (bounce_speed == never && worst.after(left) > -tolerated) return {};
    const float safe = worst.value > 0.0f ? worst.closes() : 0.0f;
    if (safe >= left) return {};
    if (manifold.count == 0) return {now + safe};

    Forecast next{most(now + safe, seen.time + view.trusted_seconds(rate_b.linear - rate_a.linear,
                                                                    rate_a.angular, rate_b.angular))};
    for (int i = 0; i < manifold.count; ++i) {
        const Jacobian row = normal_row(manifold, i);
        const Gap gap{manifold.gap[i] + shifted.value + (row.lever_b * turned_b - row.lever_a * turned_a),
                      row.rate(rate_a, rate_b), shifted.acceleration};
        const float wait = gap.rate < 0.0f && gap.value <= tolerance::closed_gap * pair.size && pair.touching
                               ? 0.0f
                               : gap.closes();
        if (wait >= left || now + wait >= next.time) continue;
        const bool sinks = gap.after(left) < least(gap.value, 0.0f) - tolerated;
        if (sinks || -row.rate(path_a.velocity_before_end(left - wait),
                               path_b.velocity_before_end(left - wait)) > bounce_speed) {
            next = {now + wait, true};
        }
    }
    return next.time < step.seconds ? next : Forecast{};
}

Turned turned_at(const Step& step, Index index, float time) {
    const Shape& shape = step.state.shapes[index];
    Turned turned{step.state.hull(shape), step.state.bodies[shape.body].turn};
    const float angle = step.path(shape.body).move_at(time).angular;
    if (shape.turn_radius > 0.0f && angle != 0.0f) turned.turn = turned_by(turned.turn, angle);
    return turned;
}

Vec2 offset_at(const Step& step, Index a, Index b, float time) {
    return offset_between(step.state.bodies[a], step.state.bodies[b]) +
           (step.path(b).move_at(time).linear - step.path(a).move_at(time).linear);
}

Sighting sight(const Step& step, const Pair& pair, float time) {
    const Motion move_a = step.path(pair.body_a).move_at(time);
    const Motion move_b = step.path(pair.body_b).move_at(time);
    Sighting sighting{.moment = {.time = time, .angle_a = move_a.angular, .angle_b = move_b.angular}};
    collide(turned_at(step, pair.shape_a, time), turned_at(step, pair.shape_b, time),
            offset_at(step, pair.body_a, pair.body_b, time), never, sighting.manifold);
    if (may_pass(step.state, pair)) {
        judge_solidity(step.state, pair,
                       {turned_by(step.state.bodies[pair.body_a].turn, move_a.angular),
                        turned_by(step.state.bodies[pair.body_b].turn, move_b.angular),
                        offset_at(step, pair.body_a, pair.body_b, time), step.path(pair.body_a).rate_at(time),
                        step.path(pair.body_b).rate_at(time)},
                       sighting.manifold);
    }
    sighting.moment.parted = dot(sighting.manifold.normal, move_b.linear - move_a.linear);
    return sighting;
}

}  // namespace carom::detail
