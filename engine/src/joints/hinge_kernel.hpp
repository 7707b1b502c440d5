#pragma once

// The plain hinges of a net, a vector of them at a time. The arms turn with the bodies in every substep.

#include <cstddef>

#include "joints/joint_target.hpp"
#include "solver/batch.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct HingeKernel {
    static constexpr bool reads_pairs = false;
    /// A half substep differs too little to have code of its own.
    static constexpr Phase code_for(Phase /*half*/) { return Phase::middle; }

    InverseMasses inverse;
    Wide2 arm_a, arm_b;
    Wide2 impulse;
    Wide2 start_arm_a, start_arm_b, start_offset;

    struct Aim {
        Wide mass_xx, mass_xy, mass_yy;
        Wide2 target;

        CAROM_INLINE Wide2 impulse_for(Wide x, Wide y) const {
            return {mass_xx * x + mass_xy * y, mass_xy * x + mass_yy * y};
        }
    };
    Aim kept;  ///< For the repeat of a half substep.

    template <Phase Which>
    CAROM_INLINE void run(const Pass& pass, const Batch& batch) {
        if constexpr (Which == Phase::prepare) prepare(pass, batch);
        if constexpr (Which == Phase::prepare || Which == Phase::renew) {
            Sides changes = gather(pass.changes, batch);
            apply(changes, impulse);
            scatter(pass.changes, batch, changes);
        } else {
            Sides velocities = gather(pass.velocities, batch);
            const Aim aim = pass.repeat ? kept : follow(pass, batch, velocities, pass.share());
            if (pass.phase != Phase::middle) kept = aim;
            solve(aim, velocities);
            scatter(pass.velocities, batch, velocities);
            if (pass.phase != Phase::last || !pass.repeat) return;
            const float per_second = 1.0f / pass.substep;
            const Columns end{start_offset.x, start_offset.y, impulse.x * per_second, impulse.y * per_second};
            scatter_used(pass.hinges, batch, end, offsetof(Hinge, offset));
        }
    }

    CAROM_INLINE void prepare(const Pass& pass, const Batch& batch) {
        const Columns arms = gather(pass.hinges, batch.item, offsetof(Hinge, arm_a));
        const Columns rest = gather(pass.hinges, batch.item, offsetof(Hinge, offset));
        const Wide seconds = inverse.read(pass, batch);
        arm_a = start_arm_a = {arms.x, arms.y};
        arm_b = start_arm_b = {arms.z, arms.w};
        start_offset = {rest.x, rest.y};
        impulse = {rest.z * seconds, rest.w * seconds};
    }

    CAROM_INLINE static Wide torque(const Wide2& arm, const Wide2& force) {
        return arm.x * force.y - arm.y * force.x;
    }

    CAROM_INLINE void apply(Sides& sides, const Wide2& by) const {
        inverse.apply(sides, by.x, by.y, torque(arm_a, by), torque(arm_b, by));
    }

    /// Turns the arms to where the bodies now are, and aims the substep.
    CAROM_INLINE Aim follow(const Pass& pass, const Batch& batch, Sides& v, float share) {
        Sides moves = gather(pass.moves, batch);
        const Wide2 a = rotated(start_arm_a, slight_turn_by(moves.a.z));
        const Wide2 b = rotated(start_arm_b, slight_turn_by(moves.b.z));
        // The warm start came through the old arms.
        v.a.z -= share * inverse.angular_a * torque({a.x - arm_a.x, a.y - arm_a.y}, impulse);
        v.b.z += share * inverse.angular_b * torque({b.x - arm_b.x, b.y - arm_b.y}, impulse);
        arm_a = a;
        arm_b = b;

        const Wide linear = inverse.linear_a + inverse.linear_b;
        const Wide across = inverse.angular_a * a.y * a.y + inverse.angular_b * b.y * b.y;
        const Wide along = inverse.angular_a * a.x * a.x + inverse.angular_b * b.x * b.x;
        const Wide xy = -(inverse.angular_a * a.x * a.y + inverse.angular_b * b.x * b.y);
        // The determinant as a sum of terms that are never negative, which long arms cannot cancel.
        const Wide skew = torque(a, b);
        const Wide scale = reciprocal_or_zero(linear * (linear + across + along) +
                                              (inverse.angular_a * skew) * (inverse.angular_b * skew));
        const Wide spin_a = tamed(v.a.z * v.a.z, pass.substep);
        const Wide spin_b = tamed(v.b.z * v.b.z, pass.substep);
        const Wide2 error{(start_offset.x + (b.x - a.x)) + (moves.b.x - moves.a.x),
                          (start_offset.y + (b.y - a.y)) + (moves.b.y - moves.a.y)};
        const Wide2 response{(linear + across) * impulse.x + xy * impulse.y,
                             xy * impulse.x + (linear + along) * impulse.y};
        const Aim aim{scale * (linear + along),
                      -(scale * xy),
                      scale * (linear + across),
                      {joint_target(pass, error.x, response.x, spin_a * a.x - spin_b * b.x),
                       joint_target(pass, error.y, response.y, spin_a * a.y - spin_b * b.y)}};
        if (!pass.correct) return aim;
        apply(moves, aim.impulse_for(joint_correction(pass, error.x, response.x),
                                     joint_correction(pass, error.y, response.y)));
        scatter(pass.moves, batch, moves);
        return aim;
    }

    CAROM_INLINE void solve(const Aim& aim, Sides& v) {
        const Wide x = aim.target.x - ((v.b.x - v.b.z * arm_b.y) - (v.a.x - v.a.z * arm_a.y));
        const Wide y = aim.target.y - ((v.b.y + v.b.z * arm_b.x) - (v.a.y + v.a.z * arm_a.x));
        const Wide2 added = aim.impulse_for(x, y);
        apply(v, added);
        impulse = {impulse.x + added.x, impulse.y + added.y};
    }
};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
