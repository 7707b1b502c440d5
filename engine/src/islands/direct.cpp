#include <algorithm>
#include <cmath>
#include <span>

#include "islands/islands.hpp"
#include "joints/forces.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

/// Returns one of its bodies if it is winding, and otherwise none.
Index solve_island(const Step& step, Islands& islands, std::span<const std::uint64_t> keys,
                   Workbench& bench) {
    State& state = step.state;
    Multibody& multibody = bench.multibody;
    const Index joints = count_of(islands.joints);
    multibody.begin(step, bench.places);
    for (const std::uint64_t key : keys) {
        if (low_of(key) < joints) {
            multibody.add_joint(step, islands.joints[low_of(key)].joint);
        } else {
            multibody.add_contact(step, held_patch(state, low_of(key) - joints));
        }
    }
    multibody.end(step);
    multibody.solver.analyse();
    Member& island = islands.members[high_of(keys[0])];
    if (is_rubble(island)) {
        multibody.solver.set_budget(tolerance::rubble_budget);
        if (island.contacts > tolerance::landing_contacts) multibody.solver.hurry();
    }
    bench.integrator.run(multibody, step.seconds);

    for (const Node& node : multibody.nodes) {
        if (node.dynamic()) state.bodies[node.body].load = 0.0f;
    }
    store_forces(state, multibody);
    multibody.measure_landings(step);
    add_reactions(state, multibody, !island.tied);
    island.mark(Member::troublesome, gave_trouble(island, multibody.solver));
    // The forces of an impact or a jam are no start for the iterative solver, which would release them like
    // springs.
    const bool jarred = island.is(Member::shaken) || island.is(Member::troublesome);
    double straying = 0.0;
    Index first = no_index;
    for (const Node& node : multibody.nodes) {
        if (!node.dynamic()) continue;
        if (first == no_index) first = node.body;
        state.records[node.body].substep = jarred ? 0.0f : step.seconds / tolerance::substeps;

        straying = most(straying, follow_node(step, node, pose_of(state, node.body),
                                              twist_of(state.bodies[node.body]), 0.0f, step.seconds));
    }
    return straying > 1.0 && multibody.contacts() <= tolerance::max_sliced_contacts ? first : no_index;
}

/// A limit on work is spent, and breaks are listed, in the order of the islands.
bool may_share(const Step& step, const Islands& islands) {
    return step.workers.count() > 1 && !step.state.definition.work_limit &&
           std::none_of(islands.joints.begin(), islands.joints.end(),
                        [](const AwakeJoint& awake) { return awake.breakable; });
}

}  // namespace

double follow_node(const Step& step, const Node& node, const Pose& pose, const Twist& velocity, float from,
                   float to) {
    const double time = from;
    const double left = double{to} - from;
    const Twist before = move_between(pose_of(step.state, node.body), pose);
    const Twist rate = move_between(pose, node.pose) * (1.0 / left);
    // A support can only take away from the acceleration of a body, and a joint can only turn its way by so
    // much. Any more than that was an impact, not a curve.
    Vec2d acceleration = (node.velocity.linear - velocity.linear) * (1.0 / left);
    const double bound =
        length(node.acceleration.linear) + (node.touches ? 0.0 : 2.0 * length(rate.linear) / step.seconds);
    if (length(acceleration) > bound) acceleration = acceleration * (bound / length(acceleration));
    const Vec2d first_rate = rate.linear - acceleration * (0.5 * left + time);

    Path& path = step.scratch.paths[node.body];
    path.shift = narrowed(before.linear - (first_rate + acceleration * (0.5 * time)) * time);
    path.rate = narrowed(first_rate);
    path.acceleration = narrowed(acceleration);
    path.angle = static_cast<float>(before.angular - rate.angular * time);
    path.turn_rate = static_cast<float>(rate.angular);
    path.velocity = narrowed(node.velocity.linear + acceleration * (double{step.seconds} - to));
    path.spin = static_cast<float>(node.velocity.angular);
    path.halted = false;

    const BodyRecord& record = step.state.records[node.body];
    const auto mismatch = [&](const Twist& actual, double half) {
        return length(actual.linear - (rate.linear + acceleration * (half * left))) +
               magnitude(actual.angular - rate.angular) * record.turn_radius;
    };
    const double allowed =
        record.size * (record.joint_count > 0 ? tolerance::jointed_straying : tolerance::straying) +
        length(node.acceleration.linear) * step.seconds * step.seconds;
    return 0.25 * left * most(mismatch(velocity, -0.5), mismatch(node.velocity, 0.5)) / allowed;
}

void solve_directly(const Step& step, Islands& islands) {
    islands.winding.clear();
    if (islands.direct.empty()) return;
    // Each share takes every so many islands. There are several to a thread, as islands differ greatly in
    // their cost.
    const Index shares = may_share(step, islands) ? 4 * step.workers.count() : 1;
    while (shares > 1 && islands.more_workbenches.size() + 1 < shares)
        islands.more_workbenches.push_back(std::make_unique<Workbench>());
    islands.windings.begin(shares, 1);
    step.workers.share(shares, 1, [&](Index share, Index /*end*/) {
        Workbench& bench =
            shares == 1 || share == 0 ? islands.workbench : *islands.more_workbenches[share - 1];
        Index turn = 0;
        for_each_run(islands.direct, [&](std::span<const std::uint64_t> keys) {
            if (turn++ % shares != share) return;
            const Index winding = solve_island(step, islands, keys, bench);
            if (winding != no_index) islands.windings.of_block(share).push_back(winding);
        });
    });
    islands.windings.for_each([&islands](Index body) { islands.winding.push_back(body); });
}

}  // namespace carom::detail
