#include "state/restraints.hpp"

#include <cmath>

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

/// The angular deceleration. A uniform disc of radius R that spins on a floor has 4/3 of the linear one over
/// R, and any other body is taken for the disc with its radius of gyration, R / sqrt(2).
float spin_friction_of(const Body& body, const BodyRecord& record) {
    constexpr float disc_factor = 0.942809042f;
    return disc_factor * record.floor_friction * std::sqrt(body.inverse_inertia / body.inverse_mass);
}

void add_friction(const Step& step, Index index, const Motion& change) {
    Body& body = step.state.bodies[index];
    Restraint& restraint = step.scratch.restraints[index];
    restraint.friction += change.linear;
    restraint.spin_friction += change.angular;
    body.acceleration += change.linear;
    if (body.inverse_inertia > 0.0f)
        step.state.records[index].torque += change.angular / body.inverse_inertia;
}

/// The friction, of at most `limit`, that comes nearest to stopping a velocity within the step against
/// `pull`.
///
/// A path is one parabola, so it cannot stop early and then stand. If the body would, `velocity` is lowered
/// to that which stops in the same distance as the step ends.
Vec2 stopping_friction(Vec2& velocity, Vec2 pull, float limit, float seconds) {
    const float speed = length(velocity);
    const float spare = limit - length(velocity / seconds + pull);
    if (speed > 0.0f && spare > 0.0f && length(pull) <= limit) velocity *= speed / (speed + spare * seconds);
    return -held_to(velocity / seconds + pull, limit);
}

/// The change in `friction` that brings `end`, the velocity after so many seconds, nearest to rest.
Vec2 friction_change(Vec2& end, Vec2 friction, float limit, float seconds) {
    const Vec2 unopposed = end - friction * seconds;
    const bool stops = length(unopposed) <= limit * seconds;
    const Vec2 change = stops ? -end / seconds : normalized(unopposed) * -limit - friction;
    end = stops ? Vec2{} : end + change * seconds;
    return change;
}

}  // namespace

Vec2 held_to(Vec2 velocity, float speed) {
    if (length(velocity) <= speed) return velocity;
    const Vec2 held = narrowed(widened(velocity) * (speed / length(widened(velocity))));
    return length(held) <= speed ? held : held * (1.0f - tolerance::float_rounding);
}

void launch_restraints(const Step& step, Index index) {
    Body& body = step.state.bodies[index];
    const BodyRecord& record = step.state.records[index];
    step.scratch.restraints[index] = {};
    if (record.floor_friction == 0.0f) return;
    const Vec2 friction = stopping_friction(body.velocity, body.acceleration + record.constraint_acceleration,
                                            record.floor_friction, step.seconds);
    // Spin goes the same way, as a vector with one component.
    Vec2 spin{body.spin, 0.0f};
    const float turning =
        spin_change_of(body, record, step.seconds) / step.seconds + record.constraint_turning;
    const Vec2 spin_friction =
        stopping_friction(spin, {turning, 0.0f}, spin_friction_of(body, record), step.seconds);
    body.spin = spin.x;
    add_friction(step, index, {friction, spin_friction.x});
    const float spin_change = spin_change_of(body, record, step.seconds);
    step.scratch.paths[index].set_course(
        body.velocity, body.acceleration, body.spin + 0.5f * spin_change,
        {body.velocity + body.acceleration * step.seconds, body.spin + spin_change});
}

void note_constraints(const Step& step, Index index, bool solved) {
    const Body& body = step.state.bodies[index];
    BodyRecord& record = step.state.records[index];
    record.constraint_acceleration = {};
    record.constraint_turning = 0.0f;
    if (!solved || record.floor_friction == 0.0f) return;
    // Any more than could balance the body's own forces was a blow, which will not come again.
    const Path& path = step.path(index);
    const Restraint& restraint = step.scratch.restraints[index];
    record.constraint_acceleration =
        held_to((path.velocity - body.velocity) / step.seconds - body.acceleration,
                length(body.acceleration - restraint.friction) + record.floor_friction);
    const float turning = spin_change_of(body, record, step.seconds) / step.seconds;
    record.constraint_turning =
        within((path.spin - body.spin) / step.seconds - turning,
               std::abs(turning - restraint.spin_friction) + spin_friction_of(body, record));
}

Motion redirect_friction(const Step& step, Index index, float now) {
    const BodyRecord& record = step.state.records[index];
    const Restraint& restraint = step.scratch.restraints[index];
    Path& path = step.scratch.paths[index];
    const float left = step.seconds - now;
    if (record.floor_friction == 0.0f || left < tolerance::instant * step.seconds) return {};
    Vec2 spin{path.spin, 0.0f};
    const Motion change{friction_change(path.velocity, restraint.friction, record.floor_friction, left),
                        friction_change(spin, {restraint.spin_friction, 0.0f},
                                        spin_friction_of(step.state.bodies[index], record), left)
                            .x};
    path.spin = spin.x;
    path.curve(change.linear, now);
    path.bend({{}, 0.5f * change.angular * left}, now);
    add_friction(step, index, change);
    return change;
}

void withhold_acceleration(const Step& step, Index index, float now) {
    const float cap = step.state.records[index].max_speed;
    Path& path = step.scratch.paths[index];
    const float left = step.seconds - now;
    const float speed = length(path.velocity);
    if (cap == 0.0f || speed <= cap || left < tolerance::instant * step.seconds) return;
    const float gained = dot(step.state.bodies[index].acceleration, path.velocity / speed) * left;
    const float coasting = most(length(path.velocity_before_end(left).linear), speed - most(gained, 0.0f));
    const Vec2 held = held_to(path.velocity, most(cap, coasting));
    const Vec2 change = (held - path.velocity) / left;
    step.scratch.restraints[index].withheld = change;
    path.curve(change, now);
    path.velocity = held;
}

void restore_acceleration(const Step& step, Index index, float now) {
    Vec2& withheld = step.scratch.restraints[index].withheld;
    Path& path = step.scratch.paths[index];
    path.curve(-withheld, now);
    path.velocity -= withheld * (step.seconds - now);
    withheld = {};
}

bool slow_path(const Step& step, Index index) {
    const float cap = step.state.records[index].max_speed;
    Path& path = step.scratch.paths[index];
    const Vec2 mean = path.move_at(step.seconds).linear / step.seconds;
    if (cap == 0.0f || length(mean) <= cap * (1.0f + tolerance::speed_excess)) return false;
    path.set_course(held_to(mean, cap), {}, path.turn_rate, {held_to(path.velocity, cap), path.spin});
    step.scratch.restraints[index].withheld = {};
    return true;
}

}  // namespace carom::detail
