// A component is a set of bodies that joints alone hold together. It is solved exactly, unless it is a net:
// so large and closely meshed that this would take many times as long as iterating.

#include <algorithm>
#include <span>
#include <utility>

#include "islands/islands.hpp"
#include "joints/forces.hpp"
#include "simd/sort.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

/// The hinge kernel knows no limit, motor or breaking load.
bool is_plain_hinge(const Joint& joint) {
    const auto* revolute = std::get_if<Revolute>(&joint.definition.kind);
    return revolute != nullptr && !revolute->limit && !revolute->motor && !is_breakable(joint.definition);
}

void list_awake_joints(const Step& step, std::vector<AwakeJoint>& joints) {
    State& state = step.state;
    joints.clear();
    for (Index index = 0; index < state.joints.size(); ++index) {
        Joint& joint = state.joints[index];
        if (!joint.alive) continue;
        const Index body = state.bodies[joint.b()].dynamic() ? joint.b() : joint.a();
        if (!state.bodies[body].dynamic() || !state.bodies[body].awake) continue;
        clear_reaction(joint);
        joints.push_back({joint.serial, index, body, body});
    }
    const auto older = [](const AwakeJoint& p, const AwakeJoint& q) { return p.serial < q.serial; };
    if (!std::is_sorted(joints.begin(), joints.end(), older)) sort_all(joints, older);
}

/// Calls `visit` with the joints of each component in turn, of those that `wanted` picks.
template <class Wanted, class Visit>
void for_each_component(const Step& step, const Islands& islands, const Wanted& wanted, const Visit& visit) {
    std::vector<std::uint64_t>& keys = step.scratch.keys;
    keys.clear();
    for (Index i = 0; i < islands.joints.size(); ++i) {
        if (wanted(islands.joints[i])) keys.push_back(key_of(islands.joints[i].component, i));
    }
    sort_all(keys);
    for_each_run(keys, [&](std::span<const std::uint64_t> run) {
        step.scratch.indices.clear();
        for (const std::uint64_t key : run) step.scratch.indices.push_back(islands.joints[low_of(key)].joint);
        visit(high_of(run[0]), std::span<const Index>{step.scratch.indices});
    });
}

void judge_component(const Step& step, Islands& islands, std::span<const Index> joints) {
    Multibody& bodies = islands.multibody;
    bodies.begin(step);
    for (const Index joint : joints) {
        bodies.add_body(step, step.state.joints[joint].a());
        bodies.add_body(step, step.state.joints[joint].b());
    }
    islands.graph.reset(count_of(bodies.nodes));
    for (const Index joint : joints) {
        const Index a = bodies.add_body(step, step.state.joints[joint].a());
        const Index b = bodies.add_body(step, step.state.joints[joint].b());
        if (bodies.nodes[a].dynamic() && bodies.nodes[b].dynamic()) islands.graph.connect(a, b);
    }
    bodies.end(step);
    const auto welds =
        static_cast<std::size_t>(std::count_if(joints.begin(), joints.end(), [&step](Index joint) {
            return std::holds_alternative<Weld>(step.state.joints[joint].definition.kind);
        }));
    const std::uint64_t limit = 2 * welds > joints.size() ? tolerance::welded_net_work : tolerance::net_work;
    const bool net = !islands.graph.run(most(limit, tolerance::net_work_for_each_joint * joints.size()));
    for (const Node& node : bodies.nodes) step.state.records[node.body].in_net = net && node.dynamic();
}

void add_hinge(const State& state, Islands& islands, const AwakeJoint& awake) {
    const Joint& joint = state.joints[awake.joint];
    const Index other = joint.other(awake.body);
    Edge edge{.a = joint.a(), .b = joint.b()};
    edge.flags = Edge::held | (state.bodies[other].dynamic() ? 0 : Edge::anchored);
    give_colour(islands.members.data(), edge, awake.body, other);
    islands.hinges.push_back({state.arm_to(edge.a, joint.definition.anchor_a),
                              state.arm_to(edge.b, joint.definition.anchor_b),
                              offset_between(state.bodies[edge.a], state.bodies[edge.b]),
                              {joint.forces[Joint::first], joint.forces[Joint::second]}});
    islands.hinge_edges.push_back(edge);
    islands.hinge_joints.push_back(awake.joint);
}

}  // namespace

void link_joints(const Step& step, Islands& islands) {
    State& state = step.state;
    Member* members = islands.members.data();
    islands.hinges.clear();
    islands.hinge_edges.clear();
    islands.hinge_joints.clear();
    list_awake_joints(step, islands.joints);
    if (islands.joints.empty()) return;

    for (const AwakeJoint& awake : islands.joints) {
        const Index other = state.joints[awake.joint].other(awake.body);
        members[awake.body].mark(Member::jointed);
        if (state.bodies[other].dynamic()) {
            members[other].mark(Member::jointed);
            unite(members, awake.body, other);
            if (std::holds_alternative<Pulley>(state.joints[awake.joint].definition.kind))
                ++members[awake.body].anchors;
        } else {
            ++members[awake.body].anchors;
            if (state.bodies[other].awake) members[awake.body].mark(Member::restless);
        }
    }
    for (const Index body : state.awake) {
        if (std::exchange(state.records[body].joints_changed, false))
            members[root_of(members, body)].mark(Member::joints_changed);
    }
    for (AwakeJoint& awake : islands.joints) awake.component = root_of(members, awake.body);
    for_each_component(
        step, islands,
        [members](const AwakeJoint& awake) { return members[awake.component].is(Member::joints_changed); },
        [&](Index /*root*/, std::span<const Index> joints) { judge_component(step, islands, joints); });

    for (const AwakeJoint& awake : islands.joints) {
        if (!state.records[awake.body].in_net) continue;
        members[awake.body].mark(Member::in_net);
        if (is_plain_hinge(state.joints[awake.joint])) add_hinge(state, islands, awake);
    }
    // Hinges and contacts are solved in separate passes, so they may share colours.
    for (const Index body : state.awake) members[body].colours = 0;
}

void build_joint_blocks(const Step& step, Islands& islands) {
    const State& state = step.state;
    const std::vector<Member>& members = islands.members;
    Index count = 0;
    const auto wanted = [&](const AwakeJoint& awake) {
        return !members[awake.body].direct &&
               !(state.records[awake.body].in_net && is_plain_hinge(state.joints[awake.joint]));
    };
    for_each_component(step, islands, wanted, [&](Index root, std::span<const Index> joints) {
        if (count == islands.blocks.size()) islands.blocks.emplace_back();
        islands.blocks[count].build(step, joints, state.records[root].in_net,
                                    [&members](Index body) { return members[body].row; });
        islands.schedule.tiers[members[root].tier].joint_blocks.push_back(count++);
    });
}

}  // namespace carom::detail
