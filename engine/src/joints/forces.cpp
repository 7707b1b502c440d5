#include "joints/forces.hpp"

#include <array>

#include "joints/breaking.hpp"
#include "joints/coordinates.hpp"

namespace carom::detail {

void store_forces(State& state, const Multibody& multibody) {
    for (const Constraint& of : multibody.constraints) {
        const auto force = static_cast<float>(of.force);
        if (of.joint != no_index) {
            state.joints[of.joint].forces[of.slot] = force;
            continue;
        }
        Pair& pair = state.pairs[of.pair];
        *std::array{&pair.normal_force[0], &pair.normal_force[1], &pair.friction_force,
                    &pair.rolling_torque}[of.slot] = force;
        if (of.law != Law::inequality) continue;
        for (const Index body : {pair.body_a, pair.body_b}) {
            if (state.bodies[body].dynamic())
                state.bodies[body].load += force * state.bodies[body].inverse_mass;
        }
    }
}

void add_reactions(State& state, const Multibody& multibody, bool final) {
    for (const Constraint& of : multibody.constraints) {
        if (of.joint == no_index) continue;
        Joint& joint = state.joints[of.joint];
        if (of.slot == Joint::first) joint.forecast = {};
        Motion& sum = final ? joint.reaction : joint.forecast;
        sum = narrowed(widened(sum) + of.reaction * (1.0 / multibody.step_seconds()));
        if (final && of.law == Law::motor && of.slot == Joint::drive)
            joint.motor_impulse += static_cast<float>(of.impulse);
    }
    for (const Breakable& breakable : multibody.breakables) report_break(state, breakable);
}

JointState report(const State& state, const Joint& joint) {
    const auto anchor = [&state](Index body, Vec2 local) {
        return state.bodies[body].centre + state.arm_to(body, local);
    };
    const JointCoordinate angle = joint_angle(state, joint.definition);
    const JointCoordinate travel = joint_travel(state, joint.definition);
    return {.anchor_a = anchor(joint.a(), joint.definition.anchor_a),
            .anchor_b = anchor(joint.b(), joint.definition.anchor_b),
            .force = joint.reaction.linear + joint.forecast.linear,
            .torque = joint.reaction.angular + joint.forecast.angular,
            .angle = static_cast<float>(angle.value),
            .angular_speed = static_cast<float>(angle.rate),
            .travel = static_cast<float>(travel.value),
            .travel_speed = static_cast<float>(travel.rate)};
}

}  // namespace carom::detail
