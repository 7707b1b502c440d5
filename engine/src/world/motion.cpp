// What a step does to each body on its own.

#include "world/motion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include "collision/fluids.hpp"
#include "state/keys.hpp"
#include "state/restraints.hpp"

namespace carom::detail {
namespace {

float less_whole_turns(double angle) {
    constexpr double whole_turn = 2.0 * std::numbers::pi;
    if (std::abs(angle) > std::numbers::pi) {
        angle -= whole_turn * static_cast<double>(static_cast<std::int64_t>(angle * (1.0 / whole_turn)));
    }
    return static_cast<float>(angle);
}

/// Turns up to four bodies, whose sines and cosines are found as one vector.
void turn_bodies(const Step& step, std::span<const Index> bodies) {
    std::array<float, 4> turned{};
    Float4 angles{};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        double& angle = step.state.records[bodies[i]].angle;
        turned[i] = step.scratch.paths[bodies[i]].move_at(step.seconds).angular;
        angle += within(turned[i], max_magnitude);
        angles = Mask4{0, 1, 2, 3} == static_cast<int>(i) ? Float4{} + less_whole_turns(angle) : angles;
    }
    Vector2<Float4> turns = turn_by(angles);
    // One step of Newton's method brings the length to 1.
    turns = turns * (1.5f - 0.5f * dot(turns, turns));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (turned[i] != 0.0f) step.state.bodies[bodies[i]].turn = {turns.x[i], turns.y[i]};
    }
}

/// The most that springs and drags may be adding to the acceleration of a body.
float sprung_acceleration(const State& state, Index body) {
    float force = 0.0f;
    state.for_each_joint_of(body, [&](Index j) {
        const Joint& joint = state.joints[j];
        if (has_spring(joint.definition.kind)) force += length(joint.reaction.linear);
    });
    return force * state.bodies[body].inverse_mass;
}

void follow_row(const Step& step, Index index, const Motion& velocity, const Motion& move) {
    Body& body = step.state.bodies[index];
    const float per_second = 1.0f / step.seconds;
    // A support can only take away from the acceleration of a body. Any more than that was an impact, not a
    // curve.

    float bound = dot(body.acceleration, body.acceleration);
    if (body.jointed) {
        const float sprung = sprung_acceleration(step.state, index);
        bound += sprung * (sprung + 2.0f * length(body.acceleration));
    }
    const Vec2 curve = shortened((velocity.linear - body.velocity) * per_second, bound);
    step.scratch.paths[index].set_course(move.linear * per_second - curve * (0.5f * step.seconds), curve,
                                         move.angular * per_second, velocity);
    body.load = velocity.spare;
}

bool has_strayed(const Step& step, Index index, float travel) {
    const State& state = step.state;
    const Body& body = state.bodies[index];
    const BodyRecord& record = state.records[index];
    const Path& path = step.scratch.paths[index];
    // The narrow phase judged how far to trust each manifold by the spin that the body had then.
    if (std::abs(path.turn_rate - body.spin) * step.seconds * record.turn_radius >
        tolerance::trusted_tipping * record.size)
        return true;
    if (travel <= record.clearance) return false;
    for (Index s = record.first_shape; s != no_index; s = state.shapes[s].next) {
        const Shape& shape = state.shapes[s];
        if (!encloses(state.boxes[s],
                      path.sweep(body, shape, bounds_of(state.hull(shape), body.turn), 0.0f, step.seconds)))
            return true;
    }
    return false;
}

/// Fits floor friction and the cap to the path that a body has from its launch or from a solver. Returns
/// whether that may have left it in the way of a body whose contact with it was held.
bool restrain(const Step& step, const Islands& islands, Index index) {
    const Member& member = islands.members[index];
    note_constraints(step, index, member.row != no_index || member.direct);
    redirect_friction(step, index, 0.0f);
    withhold_acceleration(step, index, 0.0f);
    // Joints and kinematic bodies cannot be left behind, so they carry it.
    return member.row != no_index && !step.state.bodies[index].jointed &&
           !islands.of(index).is(Member::pressed) && slow_path(step, index);
}

/// Slows the paths of an island of loose bodies that the direct solver took. Stepping it again would undo
/// that, so it is untied.
void slow_direct_island(const Step& step, Islands& islands, std::span<const std::uint64_t> keys) {
    const Member& island = islands.members[high_of(keys[0])];
    if (island.is(Member::jointed) || island.is(Member::pressed)) return;
    const auto for_each_body = [&](const auto& visit) {
        for (const std::uint64_t key : keys) {
            const Edge& edge = step.scratch.edges[low_of(key) - count_of(islands.joints)];
            if (step.state.bodies[edge.a].dynamic()) visit(edge.a);
            visit(edge.b);
        }
    };
    bool slowed = false;
    for_each_body([&](Index body) {
        if (step.state.records[body].max_speed > 0.0f && slow_path(step, body))
            slowed = step.scratch.paths[body].strayed = true;
    });
    if (slowed) for_each_body([&islands](Index body) { islands.members[body].tied = false; });
}

/// A body is at rest if it barely moves. In a pile it may tremble too, so long as it is not gathering speed.
void time_rest(const Member& island, const Body& body, BodyRecord& record, const Motion& move,
               float seconds) {
    if (dot(body.velocity, body.velocity) > tolerance::max_tremble * tolerance::max_tremble) {
        record.seconds_at_rest = 0.0f;
        return;
    }
    const float strict = island.anchors == 0 && record.floor_friction == 0.0f
                             ? tolerance::adrift_sleep_speed
                             : least(tolerance::sleep_rate * record.size, tolerance::max_tremble);
    float tremble = 0.0f;
    if (island.anchors > 0 && !island.direct && island.contacts > 1)
        tremble = island.strain * record.size * static_cast<float>(island.contacts - 1);
    const float limit =
        most(strict, least(island.is(Member::in_net) && island.anchors > 0 ? tolerance::max_tremble : tremble,
                           tolerance::max_tremble));
    // A body that is being moved out of an overlap has no velocity to show for it.
    const float speed = most(std::abs(body.spin) * record.reach,
                             std::sqrt(most(dot(body.velocity, body.velocity),
                                            dot(move.linear, move.linear) / (seconds * seconds))));
    if (record.seconds_at_rest == 0.0f) record.speed_at_rest = speed;
    const bool ripens = record.seconds_at_rest < tolerance::sleep_seconds &&
                        record.seconds_at_rest + seconds >= tolerance::sleep_seconds;
    const bool still = speed <= limit && !(ripens && speed > record.speed_at_rest + strict);
    record.seconds_at_rest = still ? record.seconds_at_rest + seconds : 0.0f;
}

/// All of arriving but the turn.
void move_body(const Step& step, const Member& island, Index index) {
    Body& body = step.state.bodies[index];
    BodyRecord& record = step.state.records[index];
    const Path& path = step.scratch.paths[index];
    const Motion move = path.move_at(step.seconds);
    body.set_centre(body.precise_centre() + widened(bounded(move.linear, max_magnitude)));
    record.origin = body.centre + (body.remainder - rotated(record.local_centre, body.turn));
    body.travel = length(move.linear) + std::abs(move.angular) * record.turn_radius;
    // A little more, so that a body which has come to rest has its boxes drawn in some time.
    record.clearance -= body.travel + tolerance::slop * record.size;
    record.force = {};
    record.torque = 0.0f;
    if (!body.dynamic()) return;
    body.velocity = bounded(path.velocity, max_magnitude);
    if (record.max_speed > 0.0f) body.velocity = held_to(body.velocity, record.max_speed);
    body.spin = within(path.spin, max_magnitude);
    apply_half_drag(body, record, step.seconds);

    remember(island, path.replays, record);
    body.collapse = static_cast<std::uint8_t>(body.collapse * tolerance::collapse_memory);
    time_rest(island, body, record, move, step.seconds);
}

}  // namespace

void trace_paths(const Step& step, Islands& islands, Agenda& agenda) {
    resize_tightly(agenda.strides, step.state.bodies.size());
    step.for_each_awake([&](Index index) {
        const Member& member = islands.members[index];
        if (member.row != no_index) {
            follow_row(step, index, islands.rows.velocities[member.row], islands.rows.moves[member.row]);
        } else if (!member.direct) {
            step.state.bodies[index].load = 0.0f;
        }
        const bool slowed = is_restrained(step.state.records[index]) && step.state.bodies[index].dynamic() &&
                            restrain(step, islands, index);
        Path& path = step.scratch.paths[index];
        Stride& stride = agenda.strides[index];
        stride.move = path.move_at(step.seconds).linear;
        stride.wander = path.wander(step.state.records[index].turn_radius, step.seconds);
        const float travel = std::abs(stride.move.x) + std::abs(stride.move.y) + stride.wander;
        path.strayed = slowed || has_strayed(step, index, travel);
    });
    for_each_run(islands.direct,
                 [&](std::span<const std::uint64_t> keys) { slow_direct_island(step, islands, keys); });
    for (const Index body : step.scratch.immersed)
        weigh_cargo(step, body, islands.members[body].row != no_index || islands.members[body].direct);
}

void arrive(const Step& step, Islands& islands) {
    // A fluid takes up momentum as a wall does, so what floats in one is not adrift.
    for (const Index body : step.scratch.immersed) ++islands.members[islands.members[body].parent].anchors;
    step.workers.share(count_of(step.state.awake), Step::bodies_at_once, [&](Index begin, Index end) {
        const Index* awake = step.state.awake.data();
        for (Index i = begin; i < end; i += 4) turn_bodies(step, {awake + i, std::min(end - i, 4U)});
        for (Index i = begin; i < end; ++i) move_body(step, islands.of(awake[i]), awake[i]);
    });
}

}  // namespace carom::detail
