#include "islands/islands.hpp"

#include <algorithm>

#include "simd/sort.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

void link_contacts(const Step& step, Member* members) {
    Edge* edges = step.scratch.edges.data();
    std::vector<Index>& anchored = step.scratch.indices;
    anchored.clear();
    for (const Index index : step.scratch.held) {
        Edge& edge = edges[index];
        if (!edge.is(Edge::held)) continue;
        Member& b = members[edge.b];
        ++b.contacts;
        b.strain = most(b.strain, edge.strain);
        b.traits |= edge.is(Edge::landing) ? Member::landing | Member::shaken : 0;
        if (edge.is(Edge::anchored)) {
            ++b.anchors;
            anchored.push_back(index);
            if (edge.is(Edge::pressed)) b.traits |= Member::restless | Member::pressed;
        } else {
            give_colour(members, edge);
            unite(members, edge.a, edge.b);
        }
    }
    for (const Index index : anchored) give_last_colour(members, edges[index]);
}

bool is_constrained(const Member& member) {
    return (member.colours | (member.traits & Member::jointed)) != 0;
}

/// Points every member straight at its root, and sums the island there.
void total_islands(const Step& step, Member* members) {
    for (const Index body : step.state.awake) {
        Member& member = members[body];
        if (member.links > 0) member.strain *= tolerance::link_strain;
        member.lasting_strain *= member.strain;
        if (member.parent == body) continue;
        member.parent = members[member.parent].parent;
        Member& root = members[member.parent];
        root.bodies += member.bodies;
        root.bouncing += member.bouncing;
        root.contacts += member.contacts;
        root.anchors += member.anchors;
        root.strain = most(root.strain, member.strain);
        root.lasting_strain = most(root.lasting_strain, member.lasting_strain);
        root.recent_strain = most(root.recent_strain, member.recent_strain);
        root.traits |= member.traits;
        if (member.links > 0 && root.links < tolerance::tangled_links) ++root.links;
    }
}

/// Also numbers the rows of each tier. Returns whether any island is direct.
bool choose_solvers(const Step& step, Islands& islands) {
    Member* members = islands.members.data();
    for (Tier& tier : islands.schedule.tiers) tier.rows = 0;
    bool any = false;
    for (const Index body : step.state.awake) {
        Member& member = members[body];
        if (!is_constrained(member)) continue;
        if (member.parent == body) choose_solver(member);
        const Member& root = members[member.parent];
        member.tier = root.tier;
        if (root.direct) {
            member.direct = any = true;
            member.tied = root.tied;
        } else {
            member.row = islands.schedule.tiers[root.tier].rows++;
        }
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
    for (const Index i : step.scratch.held) {
        Edge& edge = step.scratch.edges[i];
        if (!edge.is(Edge::held) || !members[edge.b].direct) continue;
        edge.flags |= Edge::direct;
        islands.direct.push_back(key_of(members[edge.b].parent, joints + i));
    }
    sort_all(islands.direct);
}

}  // namespace

void form_islands(const Step& step, Islands& islands) {
    resize_tightly(islands.members, step.state.bodies.size());
    islands.seeding.run(step);
    Arrays arrays = step.arrays();
    arrays.members = islands.members.data();
    step.share_awake([&](std::span<const Index> bodies, Index /*first*/) {
        Verdicts none;
        step.run(&Kernels::recall, arrays, bodies, none);
    });
    link_joints(step, islands);
    link_contacts(step, islands.members.data());
    total_islands(step, islands.members.data());
    islands.direct.clear();
    if (choose_solvers(step, islands)) list_direct_constraints(step, islands);
}

void put_islands_to_sleep(const Step& step, Islands& islands) {
    State& state = step.state;
    std::vector<Member>& members = islands.members;
    for (const Index body : state.awake) {
        if (state.records[body].seconds_at_rest < tolerance::sleep_seconds)
            members[members[body].parent].mark(Member::restless);
    }
    const std::size_t fell_asleep = std::erase_if(state.awake, [&](Index index) {
        if (islands.of(index).is(Member::restless)) return false;
        Body& body = state.bodies[index];
        body.awake = false;
        body.velocity = {};
        body.spin = body.travel = 0.0f;
        state.strides[index] = {};
        state.records[index].island = members[index].parent;
        return true;
    });
    if (fell_asleep > 0) retire_sleeping_pairs(state);
}

}  // namespace carom::detail
