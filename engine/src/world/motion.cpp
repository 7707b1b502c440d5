// Runs the kernels that take each body on its own, and does what they leave to be done for a few.

#include "world/motion.hpp"

#include <atomic>
#include <cmath>
#include <span>

#include "collision/fluids.hpp"
#include "state/keys.hpp"
#include "state/restraints.hpp"

namespace carom::detail {
namespace {

Arrays arrays_with(const Step& step, Islands& islands) {
    Arrays arrays = step.arrays();
    arrays.members = islands.members.data();
    arrays.row_velocities = islands.rows.velocities.data();
    arrays.row_moves = islands.rows.moves.data();
    return arrays;
}

/// Sums the most that springs and drags may be adding to each body's acceleration, in the spare lane of its
/// move.
void weigh_springs(const State& state, Islands& islands) {
    for (const AwakeJoint& awake : islands.joints) {
        if (!awake.sprung) continue;
        const Joint& joint = state.joints[awake.joint];
        for (const Index body : {joint.a(), joint.b()}) {
            if (state.bodies[body].dynamic() && islands.members[body].row != no_index)
                islands.rows.moves[islands.members[body].row].spare +=
                    length(joint.reaction.linear) * state.bodies[body].inverse_mass;
        }
    }
}

bool has_strayed(const Step& step, Index index) {
    const State& state = step.state;
    const Body& body = state.bodies[index];
    const BodyRecord& record = state.records[index];
    const Path& path = step.scratch.paths[index];
    // The narrow phase judged how far to trust each manifold by the spin that the body had then.
    if (std::abs(path.turn_rate - body.spin) * step.seconds * record.turn_radius >
        tolerance::trusted_tipping * record.size)
        return true;
    const Way way = path.way(body, 0.0f, step.seconds);
    for (Index s = record.first_shape; s != no_index; s = state.shapes[s].next) {
        const Shape& shape = state.shapes[s];
        if (!Bounds::of(state.boxes[s])
                 .encloses(way.sweep(shape, turned_bounds(state.hull(shape), body.turn))))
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
    return member.row != no_index && !step.state.bodies[index].jointed() &&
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
        if (step.state.records[body].max_speed == 0.0f || !slow_path(step, body)) return;
        slowed = true;
        step.scratch.strayed.push_back(body);
    });
    if (slowed) for_each_body([&islands](Index body) { islands.members[body].tied = false; });
}

/// For a body that the kernel was not sure of. Returns whether its pairs need another look.
bool finish_tracing(const Step& step, const Islands& islands, Index index) {
    const BodyRecord& record = step.state.records[index];
    if (is_restrained(record) && step.state.bodies[index].dynamic()) {
        const bool slowed = restrain(step, islands, index);
        const Path& path = step.scratch.paths[index];
        step.state.strides[index] = path.move_at(step.seconds);
        step.state.strides[index].spare = path.wander(record.turn_radius, step.seconds);
        if (slowed) return true;
    }
    return has_strayed(step, index);
}

}  // namespace

void trace_paths(const Step& step, Islands& islands) {
    Scratch& scratch = step.scratch;
    weigh_springs(step.state, islands);
    const Arrays arrays = arrays_with(step, islands);
    scratch.findings.begin(count_of(step.state.awake));
    step.share_awake([&](std::span<const Index> bodies, Index first) {
        const Queue doubtful = step.sift(&Kernels::trace, arrays, bodies);
        for (const Index body : doubtful.items()) {
            if (finish_tracing(step, islands, body)) scratch.findings.of_block(first).push_back(body);
        }
    });
    scratch.strayed.clear();
    scratch.findings.for_each([&scratch](Index body) { scratch.strayed.push_back(body); });
    for_each_run(islands.direct,
                 [&](std::span<const std::uint64_t> keys) { slow_direct_island(step, islands, keys); });
    for (const Index body : scratch.immersed)
        weigh_cargo(step, body, islands.members[body].row != no_index || islands.members[body].direct);
}

bool arrive(const Step& step, Islands& islands) {
    // A fluid takes up momentum as a wall does, so what floats in one is not adrift.
    for (const Index body : step.scratch.immersed) ++islands.members[islands.members[body].parent].anchors;
    const Arrays arrays = arrays_with(step, islands);
    std::atomic<bool> ripe = false;
    step.share_awake([&](std::span<const Index> bodies, Index /*first*/) {
        if (!step.sift(&Kernels::arrive, arrays, bodies).items().empty())
            ripe.store(true, std::memory_order_relaxed);
    });
    return ripe;
}

}  // namespace carom::detail
