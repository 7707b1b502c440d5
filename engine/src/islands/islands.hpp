#pragma once

// Islands are the sets of dynamic bodies that constraints join. They are found afresh in each step. How an
// island is solved, and whether it sleeps, follows from that island alone.

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "islands/member.hpp"
#include "islands/schedule.hpp"
#include "joints/hinge_tree.hpp"
#include "joints/integrator.hpp"
#include "joints/joint_block.hpp"
#include "solver/seeding.hpp"

namespace carom::detail {

/// A joint with a body that is awake.
struct AwakeJoint {
    /// What takes it if its island is left to the iterative solver.
    enum class Method : std::uint8_t { block, tree, net_block, net_hinge };

    Index serial;
    Index joint;
    Index body;  ///< One that is dynamic.
    Index other;
    Index component;  ///< The root of the bodies that joints alone join it to.
    bool sprung;
    bool breakable;
    bool pulley;
    Method method;

    bool in_net() const { return method >= Method::net_block; }
};

/// Bodies that joints alone hold together, if they are not a net.
struct Component {
    Index root = 0;
    bool is_tree = true;
    HingeTree tree;
};

/// What the direct solver needs to take one island after another.
struct Workbench {
    Multibody multibody;
    Integrator integrator;
    std::vector<Index> places;
};

struct Islands {
    std::vector<Member> members;     ///< By body.
    std::vector<AwakeJoint> joints;  ///< In the order that they were made.
    std::vector<Component> components;
    Elimination graph;
    Seeding seeding;

    // For the direct solver.
    std::vector<std::uint64_t> direct;  ///< An island's root with a place in `joints`, or past those, a pair.
    std::vector<Index> winding;         ///< A body of each island whose way no one curve describes.
    Findings<Index> windings;           ///< The same, by share of the islands.
    Workbench workbench;
    std::vector<std::unique_ptr<Workbench>> more_workbenches;  ///< For the shares after the first.

    // For the iterative solver.
    std::vector<Hinge> hinges;  ///< The plain ones of nets.
    std::vector<Edge> hinge_edges;
    std::vector<Index> hinge_joints;
    std::vector<JointBlock> blocks;  ///< Those that no tier lists are spare.
    std::vector<Link> links;
    Schedule schedule;
    Rows rows;

    Multibody& multibody() { return workbench.multibody; }
    Integrator& integrator() { return workbench.integrator; }
    std::span<Link> links_of(const HingeTree& tree) {
        return {links.data() + tree.first_link, tree.shape.links};
    }
    const Member& of(Index body) const { return members[members[body].parent]; }
};

inline Index root_of(Member* members, Index body) {
    while (members[body].parent != body) {
        members[body].parent = members[members[body].parent].parent;
        body = members[body].parent;
    }
    return body;
}

/// The lower index leads, so that a parent always comes before its children. Returns whether they were apart.
inline bool unite(Member* members, Index a, Index b) {
    if (members[a].parent == members[b].parent) return false;
    a = root_of(members, a);
    b = root_of(members, b);
    members[most(a, b)].parent = least(a, b);
    return a != b;
}

/// Gives an edge between dynamic bodies the lowest colour that neither has yet.
inline void give_colour(Member* members, Edge& edge) {
    std::uint32_t& a = members[edge.a].colours;
    std::uint32_t& b = members[edge.b].colours;
    const int colour = std::countr_zero(~(a | b) | 1U << last_loose_colour);
    a |= 1U << colour;
    b |= 1U << colour;
    edge.group = group_of(colour, edge.is(Edge::general));
}

/// Gives an anchored edge the colour after all that its body has, once the other edges have theirs.
inline void give_last_colour(Member* members, Edge& edge) {
    std::uint32_t& own = members[edge.b].colours;
    const int colour = least(colours - std::countl_zero(own), colours - 1);
    own |= 1U << colour;
    edge.group = group_of(colour, edge.is(Edge::general));
}

// solver_choice.cpp
/// Each of these is given the island's totals.
bool is_articulated(const Member& island);
/// See `tolerance::tangled_links`.
bool is_tangle(const Member& island);
void choose_solver(Member& island);
/// Whether it is loose bodies that the direct solver may take only because they are landing.
bool is_rubble(const Member& island);
/// Whether the direct solver should leave the island alone for a while, after solving it as it did.
bool gave_trouble(const Member& island, const DirectSolver& solver);

// islands.cpp
/// Finds the islands and chooses a solver for each.
void form_islands(const Step& step, Islands& islands);
/// For after `arrive`, if that found a body ripe for it.
void put_islands_to_sleep(const Step& step, Islands& islands);

// components.cpp
/// Lists the joints that are awake, unites their bodies, and tells the nets from the rest.
void link_joints(const Step& step, Islands& islands);
/// Gives each tier the joints that are in its islands and that the hinge kernel does not take.
void build_joint_blocks(const Step& step, Islands& islands);

// trees.cpp
/// Tells which components are trees, and builds their links.
void find_trees(const Step& step, Islands& islands);
/// Sets `Schedule::groves` for a tier.
void plant_groves(const Step& step, Islands& islands, const Tier& tier);

// direct.cpp
/// Steps the islands that the direct solver takes, and gives their bodies paths.
void solve_directly(const Step& step, Islands& islands);
/// Gives a body a path through where it was at time `from` and where its node now is, at time `to`. Returns
/// how far the body may have strayed from that path, as a share of what is allowed.
double follow_node(const Step& step, const Node& node, const Pose& pose, const Twist& velocity, float from,
                   float to);

// schedule.cpp
void schedule_constraints(const Step& step, Islands& islands);

// substeps.cpp
/// Steps the other islands that have constraints, leaving the results in `rows`.
void solve_iteratively(const Step& step, Islands& islands);

}  // namespace carom::detail
