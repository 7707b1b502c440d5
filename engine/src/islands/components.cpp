// A component is a set of bodies that joints alone hold together. It is solved exactly, unless it is a net:
// so large and closely meshed that this would take many times as long as iterating. A tree of hinges has a
// quicker way.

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

using Method = AwakeJoint::Method;

/// Trees are found later.
Method method_for(const State& state, const Joint& joint, Index body) {
    return !state.records[body].in_net ? Method::block
           : is_plain_hinge(joint)     ? Method::net_hinge
                                       : Method::net_block;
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
        const JointDef& definition = joint.definition;
        joints.push_back({.serial = joint.serial,
                          .joint = index,
                          .body = body,
                          .other = joint.other(body),
                          .component = body,
                          .sprung = has_spring(definition.kind),
                          .breakable = is_breakable(definition),
                          .pulley = std::holds_alternative<Pulley>(definition.kind),
                          .method = method_for(state, joint, body)});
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
    Multibody& bodies = islands.multibody();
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
    const JointDef& definition = joint.definition;
    const bool reversed = awake.body != joint.b();
    Edge edge{.a = awake.other, .b = awake.body};
    edge.flags = Edge::held | (state.bodies[edge.a].dynamic() ? 0 : Edge::anchored);
    if (!edge.is(Edge::anchored)) give_colour(islands.members.data(), edge);
    const Vec2 force{joint.forces[Joint::first], joint.forces[Joint::second]};
    islands.hinges.push_back({state.arm_to(edge.a, reversed ? definition.anchor_b : definition.anchor_a),
                              state.arm_to(edge.b, reversed ? definition.anchor_a : definition.anchor_b),
                              offset_between(state.bodies[edge.a], state.bodies[edge.b]),
                              reversed ? -force : force});
    islands.hinge_edges.push_back(edge);
    islands.hinge_joints.push_back(awake.joint);
}

/// Unites the bodies, and marks those where joints close a loop. Returns whether any joints have changed.
bool unite_jointed(State& state, Islands& islands) {
    Member* members = islands.members.data();
    bool changed = false;
    const auto join = [&](Index body) {
        members[body].mark(Member::jointed);
        if (!state.records[body].joints_changed) return;
        state.records[body].joints_changed = false;
        members[body].mark(Member::joints_changed);
        changed = true;
    };
    for (const AwakeJoint& awake : islands.joints) {
        join(awake.body);
        if (state.bodies[awake.other].dynamic()) {
            join(awake.other);
            members[awake.body].mark(Member::mechanism, !unite(members, awake.body, awake.other));
            if (awake.pulley) ++members[awake.body].anchors;
        } else {
            ++members[awake.body].anchors;
            if (state.bodies[awake.other].awake) members[awake.body].mark(Member::restless);
        }
    }
    for (AwakeJoint& awake : islands.joints) awake.component = root_of(members, awake.body);
    return changed;
}

void judge_changed_components(const Step& step, Islands& islands) {
    Member* members = islands.members.data();
    for (const Index body : step.state.awake) {
        if (members[body].is(Member::joints_changed))
            members[root_of(members, body)].mark(Member::joints_changed);
    }
    for_each_component(
        step, islands,
        [members](const AwakeJoint& awake) { return members[awake.component].is(Member::joints_changed); },
        [&](Index /*root*/, std::span<const Index> joints) { judge_component(step, islands, joints); });
    for (AwakeJoint& awake : islands.joints)
        awake.method = method_for(step.state, step.state.joints[awake.joint], awake.body);
}

}  // namespace

void link_joints(const Step& step, Islands& islands) {
    State& state = step.state;
    Member* members = islands.members.data();
    islands.hinges.clear();
    islands.hinge_edges.clear();
    islands.hinge_joints.clear();
    islands.components.clear();
    list_awake_joints(step, islands.joints);
    if (islands.joints.empty()) return;
    if (unite_jointed(state, islands)) judge_changed_components(step, islands);

    for (AwakeJoint& awake : islands.joints) {
        if (!awake.in_net()) continue;
        members[awake.body].traits |= Member::in_net | Member::mechanism;
        if (awake.method == Method::net_hinge) add_hinge(state, islands, awake);
    }
    for (Edge& edge : islands.hinge_edges) {
        if (edge.is(Edge::anchored)) give_last_colour(members, edge);
    }
    // Hinges and contacts are solved in separate passes, so they may share colours.
    for (const Edge& edge : islands.hinge_edges) members[edge.a].colours = members[edge.b].colours = 0;
    find_trees(step, islands);
}

void build_joint_blocks(const Step& step, Islands& islands) {
    const std::vector<Member>& members = islands.members;
    const auto row_of = [&members](Index body) { return members[body].row; };
    for (const AwakeJoint& awake : islands.joints) {
        const Member& island = islands.of(awake.body);
        const Jointing jointing = island.direct || awake.method != Method::tree ? Jointing::jointed
                                  : is_tangle(island)                           ? Jointing::tangled
                                  : is_articulated(island)                      ? Jointing::limb
                                                                                : Jointing::jointed;
        step.state.bodies[awake.body].jointing = jointing;
        if (step.state.bodies[awake.other].dynamic()) step.state.bodies[awake.other].jointing = jointing;
    }
    Index count = 0;
    const auto wanted = [&](const AwakeJoint& awake) {
        return (awake.method == Method::block || awake.method == Method::net_block) &&
               !members[awake.body].direct;
    };
    for_each_component(step, islands, wanted, [&](Index root, std::span<const Index> joints) {
        if (count == islands.blocks.size()) islands.blocks.emplace_back();
        islands.blocks[count].build(step, joints, step.state.records[root].in_net, row_of);
        islands.schedule.tiers[members[root].tier].joint_blocks.push_back(count++);
    });
}

}  // namespace carom::detail
