#include "islands/islands.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "simd/sort.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

void link_contacts(const Step& step, Member* members) {
    for (Edge& edge : step.scratch.edges) {
        if (!edge.is(Edge::held)) continue;
        Member& b = members[edge.b];
        ++b.contacts;
        b.strain = most(b.strain, edge.strain);
        b.mark(Member::landing, edge.is(Edge::landing));
        give_colour(members, edge, edge.b, edge.a);
        if (edge.is(Edge::anchored)) {
            ++b.anchors;
            if (step.state.bodies[edge.a].awake) b.traits |= Member::restless | Member::pressed;
        } else {
            unite(members, edge.a, edge.b);
        }
    }
}

/// Points every member straight at its root, and sums the island there.
void total_islands(const Step& step, std::vector<Member>& members) {
    for (const Index body : step.state.awake) {
        Member& member = members[body];
        if (member.colours != 0 || member.is(Member::jointed)) member.row = 0;
        if (member.row != no_index)
            recall(step.state.bodies[body], step.state.records[body], step.seconds, member);
        if (member.parent == body) continue;
        member.parent = members[member.parent].parent;
        Member& root = members[member.parent];
        ++root.bodies;
        root.bouncing += member.bouncing;
        root.contacts += member.contacts;
        root.anchors += member.anchors;
        root.strain = most(root.strain, member.strain);
        root.lasting_strain = most(root.lasting_strain, member.lasting_strain);
        root.recent_strain = most(root.recent_strain, member.recent_strain);
        root.traits |= member.traits;
    }
}

/// Returns whether any island is direct.
bool choose_solvers(const Step& step, std::vector<Member>& members) {
    bool any = false;
    for (const Index body : step.state.awake) {
        Member& member = members[body];
        if (member.row == no_index) continue;
        if (member.parent == body) choose_solver(member);
        member.direct = members[member.parent].direct;
        member.tied = members[member.parent].tied;
        member.tier = members[member.parent].tier;
        if (member.direct) member.row = no_index;
        any = any || member.direct;
    }
    return any;
}

void list_direct_constraints(const Step& step, Islands& islands) {
    const std::vector<Member>& members = islands.members;
    const Index joints = count_of(islands.joints);
    for (Index i = 0; i < joints; ++i) {
        const Member& member = members[islands.joints[i].body];
        if (member.direct) islands.direct.push_back(key_of(member.parent, i));
    }
    for (Index i = 0; i < step.scratch.edges.size(); ++i) {
        Edge& edge = step.scratch.edges[i];
        if (!edge.is(Edge::held) || !members[edge.b].direct) continue;
        edge.flags |= Edge::direct;
        islands.direct.push_back(key_of(members[edge.b].parent, joints + i));
    }
    sort_all(islands.direct);
}

}  // namespace

void give_colour(Member* members, Edge& edge, Index dynamic, Index other) {
    std::uint32_t& own = members[dynamic].colours;
    int colour = 0;
    if (edge.is(Edge::anchored)) {
        colour =
            std::countr_zero(~own >> first_anchored_colour | 1U << (colours - 1 - first_anchored_colour)) +
            first_anchored_colour;
    } else {
        colour = std::countr_zero(~(members[other].colours | own) | 1U << (first_anchored_colour - 1));
        members[other].colours |= 1U << colour;
    }
    own |= 1U << colour;
    edge.group = group_of(colour, edge.is(Edge::general));
}

void form_islands(const Step& step, Islands& islands) {
    resize_tightly(islands.members, step.state.bodies.size());
    for (const Index body : step.state.awake) std::construct_at(&islands.members[body], body);
    islands.seeding.run(step);
    link_joints(step, islands);
    link_contacts(step, islands.members.data());
    total_islands(step, islands.members);
    islands.direct.clear();
    if (choose_solvers(step, islands.members)) list_direct_constraints(step, islands);
}

void put_islands_to_sleep(const Step& step, Islands& islands) {
    State& state = step.state;
    std::vector<Member>& members = islands.members;
    for (const Index body : state.awake) {
        if (!state.definition.sleep || !state.bodies[body].dynamic() ||
            state.records[body].seconds_at_rest < tolerance::sleep_seconds)
            members[members[body].parent].mark(Member::restless);
    }
    const std::size_t fell_asleep = std::erase_if(state.awake, [&](Index index) {
        if (islands.of(index).is(Member::restless)) return false;
        Body& body = state.bodies[index];
        body.awake = false;
        body.velocity = {};
        body.spin = body.travel = 0.0f;
        state.records[index].island = members[index].parent;
        return true;
    });
    if (fell_asleep > 0) retire_sleeping_pairs(state);
}

}  // namespace carom::detail
