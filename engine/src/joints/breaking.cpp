#include "joints/breaking.hpp"

#include <limits>
#include <utility>

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

/// The mean over the whole step of what the joint has borne so far.
Twist load_of(const Multibody& multibody, const Breakable& joint, bool unrecorded) {
    Twist impulse;
    for (Index i = joint.first; i < joint.end; ++i) {
        if (multibody.constraints[i].is_aid()) continue;
        impulse += multibody.constraints[i].reaction;
        if (unrecorded) impulse += multibody.reaction_of(i, multibody.solver.rows[i].impulse);
    }
    return joint.earlier_load + impulse * (1.0 / multibody.step_seconds());
}

/// Above 1, the joint cannot bear its load.
double overload_of(const Breakable& joint) {
    // Joints that bear nothing at all are still ranked by their loads.
    constexpr double weakest = std::numeric_limits<float>::min();
    return most(length(joint.load.linear) / most(joint.max_force, weakest),
                magnitude(joint.load.angular) / most(joint.max_torque, weakest));
}

}  // namespace

Breakable breakable_of(const Joint& joint, Index index) {
    const auto strength = [](std::optional<float> given) { return given ? double{*given} : unbounded; };
    return {.joint = index,
            .max_force = strength(joint.definition.break_force),
            .max_torque = strength(joint.definition.break_torque),
            .earlier_load = widened(joint.reaction),
            .broken = joint.broken};
}

bool break_overloaded(Multibody& multibody, int round, bool unrecorded) {
    Breakable* worst = nullptr;
    double highest = 1.0;
    for (Breakable& joint : multibody.breakables) {
        if (joint.broken) continue;
        joint.load = load_of(multibody, joint, unrecorded);
        const double overload = overload_of(joint);
        if (!(overload > highest)) continue;
        highest = overload;
        worst = &joint;
    }
    if (worst == nullptr) return false;
    worst->broken = true;
    if (round >= tolerance::single_breaks) {
        const double borne = round < 2 * tolerance::single_breaks ? root(highest) : 1.0;
        for (Breakable& joint : multibody.breakables)
            joint.broken = joint.broken || overload_of(joint) > borne;
    }
    release_broken(multibody);
    return round < tolerance::max_breaking_rounds;
}

void release_broken(Multibody& multibody) {
    for (const Breakable& joint : multibody.breakables) {
        if (!joint.broken) continue;
        for (Index i = joint.first; i < joint.end; ++i) multibody.constraints[i].release();
    }
}

void report_break(State& state, const Breakable& breakable) {
    Joint& joint = state.joints[breakable.joint];
    if (!breakable.broken || std::exchange(joint.broken, true)) return;
    const Motion load = narrowed(breakable.load);
    state.broken_joints.push_back({.joint = {breakable.joint, joint.generation},
                                   .a = joint.definition.a,
                                   .b = joint.definition.b,
                                   .force = load.linear,
                                   .torque = load.angular});
}

}  // namespace carom::detail
