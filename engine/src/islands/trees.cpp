// Finds the components that are trees of hinges, and gathers those of one shape into groves for the kernel.

#include <algorithm>

#include "islands/islands.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

constexpr Index trees_at_once = 8;

/// Counts the links of each component that is not a net, and notes what rules a tree out.
void list_components(const Step& step, Islands& islands) {
    const State& state = step.state;
    const Member* members = islands.members.data();
    std::vector<Index>& places = step.scratch.nodes;
    for (const AwakeJoint& awake : islands.joints) {
        if (awake.in_net()) continue;
        if (places[awake.component] == no_index) {
            places[awake.component] = count_of(islands.components);
            islands.components.push_back({.root = awake.component, .tree = {.body = awake.body}});
        }
        Component& component = islands.components[places[awake.component]];
        const bool anchors = !state.bodies[awake.other].dynamic();
        component.is_tree = component.is_tree && suits_hinge_tree(state, state.joints[awake.joint]) &&
                            !members[awake.body].is(Member::mechanism) &&
                            !(anchors && component.tree.anchor != no_index);
        ++component.tree.shape.links;
        if (!anchors) continue;
        component.tree.body = awake.body;
        component.tree.anchor = awake.joint;
    }
}

void build_trees(const Step& step, Islands& islands) {
    Index links = 0;
    for (Component& component : islands.components) {
        component.tree.first_link = links;
        if (component.is_tree) links += component.tree.shape.links;
    }
    resize_tightly(islands.links, links);
    step.workers.share(count_of(islands.components), trees_at_once, [&](Index begin, Index end) {
        for (Component& component : std::span{islands.components}.subspan(begin, end - begin)) {
            component.is_tree =
                component.is_tree && build_tree(step.state, component.tree, islands.links_of(component.tree),
                                                step.seconds / tolerance::substeps);
        }
    });
}

bool are_alike(Islands& islands, const HingeTree& p, const HingeTree& q) {
    const auto same_parent = [](const Link& a, const Link& b) { return a.parent == b.parent; };
    return p.shape == q.shape && std::ranges::equal(islands.links_of(p), islands.links_of(q), same_parent);
}

}  // namespace

void find_trees(const Step& step, Islands& islands) {
    std::vector<Index>& places = step.scratch.nodes;
    places.resize(step.state.bodies.size(), no_index);
    list_components(step, islands);
    if (islands.components.empty()) return;
    build_trees(step, islands);
    Member* members = islands.members.data();
    for (AwakeJoint& awake : islands.joints) {
        if (places[awake.component] == no_index) continue;
        if (islands.components[places[awake.component]].is_tree) {
            awake.method = AwakeJoint::Method::tree;
            members[awake.body].links = 1;
            if (step.state.bodies[awake.other].dynamic()) members[awake.other].links = 1;
        } else {
            members[awake.body].mark(Member::mechanism);
        }
    }
    for (const Component& component : islands.components) {
        places[component.root] = no_index;
        members[component.root].mark(Member::gaping, component.tree.gapes && component.tree.shape.anchored);
    }
}

void plant_groves(const Step& step, Islands& islands, const Tier& tier) {
    Schedule& schedule = islands.schedule;
    schedule.groves.clear();
    if (tier.trees.empty()) return;
    std::vector<std::uint64_t>& keys = step.scratch.keys;
    keys.clear();
    for (const Index i : tier.trees) keys.push_back(key_of(islands.components[i].tree.branching, i));
    if (!built_for_size) sort_by_high(keys, step.scratch.spare_keys);
    const auto tree_at = [&](Index i) -> const HingeTree& {
        return islands.components[low_of(keys[i])].tree;
    };
    const Index most_trees = built_for_size ? 1 : step.scratch.kernels->lanes;
    Index memory = 0;
    for (Index first = 0, count = 0; first < keys.size(); first += count) {
        for (count = 1; count < most_trees && first + count < keys.size() &&
                        are_alike(islands, tree_at(first), tree_at(first + count));)
            ++count;
        const Kernels& kernels = step.kernels_for(count);
        const TreeKernel& kernel = count == 1 ? kernels.lone_tree : kernels.trees;
        Grove grove{.run = kernel.run, .first_memory = memory, .shape = tree_at(first).shape};
        // Lanes to spare repeat the last tree.
        for (Index lane = 0; lane < most_trees; ++lane)
            grove.first_links[lane] = tree_at(first + least(lane, count - 1)).first_link;
        schedule.groves.push_back(grove);
        memory += grove.shape.links * kernel.link_bytes / Index{sizeof(BlockFloats)} + 1;
    }
    if (memory > schedule.grove_memory.size()) resize_tightly(schedule.grove_memory, memory);
}

}  // namespace carom::detail
