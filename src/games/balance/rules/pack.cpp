#include "games/balance/rules/pack.hpp"

#include <carom/hasher.hpp>

namespace carom::balance {

std::uint64_t fingerprint(const Stage& stage, const Controls& controls) {
    Hasher hasher;
    hasher.add(controls.key_turn, controls.key_return, controls.touch_response);
    hasher.add(stage.seconds, stage.either_side, stage.magnet, stage.drift.reach, stage.drift.period);
    for (const Dial& dial : dials) hasher.add(stage.tuning.*dial.value);
    hasher.add(stage.gusts.strength, stage.gusts.warning, stage.gusts.seconds, stage.gusts.gap);
    hasher.add(stage.wind.steady, stage.wind.swing, stage.wind.period);

    hasher.add(stage.ramp.has_value(), stage.pendulum.has_value(), stage.rings.has_value());
    if (const auto& ramp = stage.ramp)
        hasher.add(ramp->every, ramp->shrink, ramp->floor, ramp->angle_growth, ramp->gust_growth);
    if (const auto& bob = stage.pendulum) hasher.add(bob->at, bob->length, bob->angle, bob->pull);
    if (const auto& rings = stage.rings) hasher.add(rings->seconds, rings->reach);

    hasher.add(stage.balls.size(), stage.obstacles.size(), stage.patches.size());
    for (const BallDef& ball : stage.balls) hasher.add(ball.at, ball.speed, ball.mass);
    for (const ObstacleDef& def : stage.obstacles) {
        hasher.add(def.kind, def.radius, def.kick, def.at, def.swing, def.period, def.phase);
        hasher.add(def.down, def.away, def.warning, def.delay, def.aimed);
    }
    for (const Patch& patch : stage.patches) hasher.add(patch.from, patch.to, patch.grip, patch.push);
    return hasher.value();
}

}  // namespace carom::balance
