#include "impacts/time_of_impact.hpp"

#include "collision/solidity.hpp"

namespace carom::detail {
namespace {

Vec2 turned_by(Vec2 turn, float angle) {
    const Vector2<float> by = turn_by(within(angle, max_magnitude));
    return angle == 0.0f ? turn : rotated(turn, {by.x, by.y});
}

}  // namespace

Forecast forecast(const Step& step, const Pair& pair, const Manifold& manifold, const Moment& seen,
                  float now) {
    return look_ahead(PairView{step.state, pair}, step.path(pair.body_a), step.path(pair.body_b), manifold,
                      seen, now, step.seconds);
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
