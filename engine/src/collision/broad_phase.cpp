// Finds the pairs of shapes whose boxes have come to overlap. A box has room for some steps of motion, so
// most steps move few of them.

#include <cmath>
#include <cstring>

#include "collision/crowding.hpp"
#include "collision/phases.hpp"
#include "geometry/tolerances.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

constexpr Index leaves_in_block = 16;

/// Boxes are floats, which place an edge no finer than this.
float rounding_at(Vec2 point) {
    return tolerance::float_rounding * most(std::abs(point.x), std::abs(point.y));
}

/// Gives each shape of a body a new box in the tree if the one that it has will not do for the coming step,
/// and adds the slots of those to `moved`.
void fit_boxes(const Step& step, Index index, bool always, std::vector<Index>& moved) {
    State& state = step.state;
    const Body& body = state.bodies[index];
    const Way way = step.path(index).way(body, 0.0f, step.seconds);
    const Bounds centre = Bounds::of(body.centre);
    const Bounds ahead =
        joined(Bounds::of(body.velocity * (tolerance::box_lead_steps * step.seconds)), Bounds{});
    const float rounding = rounding_at(body.centre);
    Bounds clearance = Bounds{}.grown(max_magnitude);
    state.for_each_shape_of(index, [&](Index s) {
        const Shape& shape = state.shapes[s];
        const Bounds own = turned_bounds(state.hull(shape), body.turn)
                               .grown(0.5f * tolerance::pile_margin * shape.size + rounding);
        const Bounds needed = joined(way.sweep(shape, own), centre + own);
        const float spare =
            least(tolerance::box_spare_room * shape.size + (tolerance::box_lead_steps + 1.0f) * body.travel,
                  tolerance::box_lead_steps * shape.size);
        Bounds box = Bounds::of(state.boxes[s]);
        if (always || !box.encloses(needed) || box.half_perimeter() > needed.half_perimeter() + spare) {
            box = needed + shared_by(ahead, Bounds{}.grown(shape.size));
            if (body.type != BodyType::fixed) box = box.grown(tolerance::box_margin * shape.size);
            state.tree.place(s, box.box());
            moved.push_back(state.tree.slot_of(s));
        }
        clearance = shared_by(clearance, {box.low - (centre + own).low});
    });
    state.records[index].clearance = clearance.box();
}

/// Leaves are looked through so many at a time.
constexpr std::size_t leaves_in_word = sizeof(std::uint64_t);

void size_scratch(const Step& step) {
    resize_tightly(step.scratch.paths, step.state.bodies.size());
    resize_tightly(step.scratch.moved,
                   (step.state.tree.size() / BoxTree::width / leaves_in_word + 1) * leaves_in_word);
    if (step.state.has_had_restraint) resize_tightly(step.scratch.restraints, step.state.bodies.size());
}

/// Launches the bodies, and marks the slots whose boxes had to move.
void fit_all_boxes(const Step& step) {
    State& state = step.state;
    Scratch& scratch = step.scratch;
    scratch.findings.begin(count_of(state.awake));
    step.share_awake([&](std::span<const Index> bodies, Index first) {
        const Queue outgrowing = launch(step, bodies);
        for (const Index body : outgrowing.items())
            fit_boxes(step, body, false, scratch.findings.of_block(first));
    });
    scratch.indices.clear();
    for (const Index index : state.edited) {
        state.identities[index].edited = false;
        fit_boxes(step, index, true, scratch.indices);
    }
    scratch.placed = state.edited;
    state.edited.clear();

    const auto mark = [moved = scratch.moved.data()](Index slot) {
        moved[slot / BoxTree::width] |= 1U << slot % BoxTree::width;
    };
    scratch.findings.for_each(mark);
    for (const Index slot : scratch.indices) mark(slot);
}

void list_moved_leaves(Scratch& scratch) {
    scratch.moved_leaves.clear();
    for (Index first = 0; first < scratch.moved.size(); first += leaves_in_word) {
        std::uint64_t any = 0;
        std::memcpy(&any, &scratch.moved[first], sizeof any);
        if (any == 0) continue;
        for (Index leaf = first; leaf < first + leaves_in_word; ++leaf) {
            if (scratch.moved[leaf] != 0) scratch.moved_leaves.push_back(leaf);
        }
    }
}

/// The moved boxes of a leaf go down the tree together, which spreads the cost of the descent.
void search_from_leaf(const Step& step, Index leaf, std::vector<std::uint64_t>& found) {
    const State& state = step.state;
    const BoxTree& tree = state.tree;
    const BoxTree::Node& own = tree.leaf(leaf);
    unsigned seekers = 0;
    Aabb reach = empty_box;
    BoxTree::Node before = own;  // The shapes that overlapped then have their pairs.
    for_each_bit(step.scratch.moved[leaf], [&](Index i) {
        const Index shape = tree.item_at(leaf * BoxTree::width + i);
        if (state.meets_nothing(shape)) return;
        seekers |= 1U << i;
        reach = joined(reach, own.box(i));
        before.set(i, state.boxes[shape]);
    });
    if (seekers == 0) return;

    const auto search = [&](Index other_leaf) {
        const BoxTree::Node& other = tree.leaf(other_leaf);
        const unsigned also_moved = step.scratch.moved[other_leaf];
        // Of two boxes that both moved, the one in the lower slot reports the pair.
        const unsigned candidates = other.overlapping(reach) & (other_leaf < leaf ? ~also_moved : ~0U);
        const unsigned shared = other_leaf == leaf ? also_moved : 0U;
        for_each_bit(candidates, [&](Index j) {
            const Index b = tree.item_at(other_leaf * BoxTree::width + j);
            const unsigned reporters = seekers & ((shared & 1U << j) - 1);
            for_each_bit(own.overlapping(other.box(j)) & ~before.overlapping(state.boxes[b]) & reporters,
                         [&](Index i) {
                             const Index a = tree.item_at(leaf * BoxTree::width + i);
                             if (is_sampled(step, a, b)) found.push_back(pair_key(a, b));
                         });
        });
    };
    tree.descend([&reach](const BoxTree::Node& node) { return node.overlapping(reach); }, search);
}

void search_from_moved(const Step& step) {
    Scratch& scratch = step.scratch;
    scratch.found.begin(count_of(scratch.moved_leaves), leaves_in_block);
    step.workers.share(count_of(scratch.moved_leaves), leaves_in_block, [&](Index begin, Index end) {
        std::vector<std::uint64_t>& found = scratch.found.of_block(begin);
        for (Index i = begin; i < end; ++i) search_from_leaf(step, scratch.moved_leaves[i], found);
    });
    scratch.keys.clear();
    scratch.found.for_each([&scratch](std::uint64_t key) { scratch.keys.push_back(key); });
}

void adopt_moved_boxes(const Step& step) {
    State& state = step.state;
    for (const Index leaf : step.scratch.moved_leaves) {
        for_each_bit(step.scratch.moved[leaf], [&](Index i) {
            const Index slot = leaf * BoxTree::width + i;
            state.boxes[state.tree.item_at(slot)] = state.tree.leaf(leaf).box(i);
            ++state.tree_wear;
        });
        step.scratch.moved[leaf] = 0;
    }
}

}  // namespace

void find_pairs(const Step& step) {
    State& state = step.state;
    Scratch& scratch = step.scratch;
    size_scratch(step);
    // A box that moves goes a few times its size, and one that is new may be anywhere.
    state.tree_wear += 256 * state.edited.size();
    if (state.tree_wear > 8 * std::size_t{state.tree.size()}) {
        state.tree.rebuild(scratch.tree_workspace);
        state.tree_wear = 0;
    }

    find_crowds(step);
    fit_all_boxes(step);
    list_moved_leaves(scratch);
    state.tree.refit(scratch.moved_leaves);
    search_from_moved(step);
    adopt_moved_boxes(step);
    add_pairs(step);
    // Only a world that has just been filled finds so many at once, so the room for them is given back.
    if (scratch.keys.size() > 1024 + state.pairs.size() / 2) {
        scratch.found = decltype(scratch.found){};
        scratch.keys = decltype(scratch.keys){};
        scratch.new_pairs = decltype(scratch.new_pairs){};
    }
}

void cover_path(const Step& step, Index index, float from) {
    State& state = step.state;
    const Body& body = state.bodies[index];
    const Way way = step.path(index).way(body, from, step.seconds);
    for (Index s = state.records[index].first_shape; s != no_index; s = state.shapes[s].next) {
        const Shape& shape = state.shapes[s];
        const Bounds needed = way.sweep(shape, turned_bounds(state.hull(shape), body.turn));
        const Aabb old = state.boxes[s];
        if (Bounds::of(old).encloses(needed)) continue;
        state.boxes[s] = joined(Bounds::of(old),
                                needed.grown(tolerance::box_margin * shape.size + rounding_at(body.centre)))
                             .box();
        state.tree.move(s, state.boxes[s]);
        if (state.meets_nothing(s)) continue;
        step.scratch.keys.clear();
        state.tree.query(state.boxes[s], [&](Index other) {
            if (!old.overlaps(state.boxes[other]) && is_sampled(step, s, other))
                step.scratch.keys.push_back(pair_key(s, other));
        });
        add_pairs(step);
    }
}

}  // namespace carom::detail
