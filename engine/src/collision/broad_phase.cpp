// Finds the pairs of shapes whose boxes have come to overlap. A box has room for some steps of motion, so
// most steps move few of them.

#include <cmath>

#include "collision/crowding.hpp"
#include "collision/phases.hpp"
#include "geometry/tolerances.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

constexpr Index leaves_in_block = 32;

/// Boxes are floats, which place an edge no finer than this.
float rounding_at(Vec2 point) {
    return tolerance::float_rounding * most(std::abs(point.x), std::abs(point.y));
}

float half_perimeter(const Aabb& box) {
    return box.size().x + box.size().y;
}

/// Gives a shape a new box in the tree if the one that it has will not do for the coming step. Returns how
/// far the shape can move before it nears the edge.
float fit_box(const Step& step, Index index, const Path& path, bool always) {
    State& state = step.state;
    const Shape& shape = state.shapes[index];
    const Body& body = state.bodies[shape.body];
    const float skin = 0.5f * tolerance::pile_margin * shape.size + rounding_at(body.centre);
    const Aabb bounds = bounds_of(state.hull(shape), body.turn).grown(skin);
    const Aabb needed = joined(path.sweep(body, shape, bounds, 0.0f, step.seconds),
                               {bounds.min + body.centre, bounds.max + body.centre});
    Aabb box = state.boxes[index];
    if (always || !encloses(box, needed) ||
        half_perimeter(box) >
            half_perimeter(needed) +
                least(tolerance::box_spare_room * shape.size + 4.0f * body.travel, 3.0f * shape.size)) {
        const Vec2 ahead = body.velocity * (3.0f * step.seconds);
        const Vec2 lead{within(ahead.x, shape.size), within(ahead.y, shape.size)};
        box = joined(needed, {needed.min + lead, needed.max + lead});
        if (body.type != BodyType::fixed) box = box.grown(tolerance::box_margin * shape.size);
        state.tree.place(index, box);
        step.scratch.moved[state.tree.slot_of(index)] = 1;
    }
    const Vec2 below = (body.centre + bounds.min) - box.min;
    const Vec2 above = box.max - (body.centre + bounds.max);
    return least(least(below.x, below.y), least(above.x, above.y));
}

void fit_boxes(const Step& step, Index body, bool always) {
    State& state = step.state;
    float clearance = max_magnitude;
    state.for_each_shape_of(
        body, [&](Index s) { clearance = least(clearance, fit_box(step, s, step.path(body), always)); });
    state.records[body].clearance = clearance;
}

void size_scratch(const Step& step) {
    resize_tightly(step.scratch.paths, step.state.bodies.size());
    resize_tightly(step.scratch.restraints, step.state.bodies.size());
    resize_tightly(step.scratch.moved,
                   (step.state.tree.size() + BoxTree::width - 1) / BoxTree::width * BoxTree::width);
}

void fit_edited_bodies(const Step& step) {
    State& state = step.state;
    for (const Index index : state.edited) {
        state.identities[index].edited = false;
        fit_boxes(step, index, true);
    }
    step.scratch.placed = state.edited;
    state.edited.clear();
}

/// A bit for each slot of the leaf whose box has moved.
unsigned moved_in(const Scratch& scratch, Index leaf) {
    std::uint64_t bytes = 0;
    for (Index i = 0; i < BoxTree::width; ++i)
        bytes |= std::uint64_t{scratch.moved[leaf * BoxTree::width + i]} << (8 * i);
    // The product gathers the low bit of every byte into the top byte.
    return static_cast<unsigned>((bytes * 0x0102040810204080U) >> 56U);
}

/// The moved boxes of a leaf go down the tree together, which spreads the cost of the descent.
void search_from_leaf(const Step& step, Index leaf, std::vector<std::uint64_t>& found) {
    const State& state = step.state;
    const BoxTree& tree = state.tree;
    const BoxTree::Node& own = tree.leaf(leaf);
    unsigned seekers = 0;
    Aabb reach = empty_box;
    for_each_bit(moved_in(step.scratch, leaf), [&](Index i) {
        if (state.meets_nothing(tree.item_at(leaf * BoxTree::width + i))) return;
        seekers |= 1U << i;
        reach = joined(reach, own.box(i));
    });
    if (seekers == 0) return;

    const auto search = [&](Index other_leaf) {
        const BoxTree::Node& other = tree.leaf(other_leaf);
        const unsigned also_moved = moved_in(step.scratch, other_leaf);
        // Of two boxes that both moved, the one in the lower slot reports the pair.
        const unsigned candidates = other.overlapping(reach) & (other_leaf < leaf ? ~also_moved : ~0U);
        for_each_bit(candidates, [&](Index j) {
            const Index b = tree.item_at(other_leaf * BoxTree::width + j);
            unsigned hits = own.overlapping(other.box(j)) & seekers;
            if (other_leaf == leaf && (also_moved >> j & 1U) != 0) hits &= (1U << j) - 1;
            for_each_bit(hits, [&](Index i) {
                const Index a = tree.item_at(leaf * BoxTree::width + i);
                if (!state.boxes[a].overlaps(state.boxes[b]) && is_sampled(step, a, b))
                    found.push_back(pair_key(a, b));
            });
        });
    };
    tree.descend([&reach](const BoxTree::Node& node) { return node.overlapping(reach); }, search);
}

void search_from_moved(const Step& step) {
    Scratch& scratch = step.scratch;
    const Index blocks = (count_of(scratch.moved_leaves) + leaves_in_block - 1) / leaves_in_block;
    if (scratch.found.size() < blocks) scratch.found.resize(blocks);
    step.workers.share(count_of(scratch.moved_leaves), leaves_in_block, [&](Index begin, Index end) {
        std::vector<std::uint64_t>& found = scratch.found[begin / leaves_in_block];
        found.clear();
        for (Index i = begin; i < end; ++i) search_from_leaf(step, scratch.moved_leaves[i], found);
    });
    scratch.keys.clear();
    for (Index i = 0; i < blocks; ++i) {
        scratch.keys.insert(scratch.keys.end(), scratch.found[i].begin(), scratch.found[i].end());
    }
}

void adopt_moved_boxes(const Step& step) {
    State& state = step.state;
    for (const Index leaf : step.scratch.moved_leaves) {
        for_each_bit(moved_in(step.scratch, leaf), [&](Index i) {
            const Index slot = leaf * BoxTree::width + i;
            state.boxes[state.tree.item_at(slot)] = state.tree.leaf(leaf).box(i);
            step.scratch.moved[slot] = 0;
            ++state.tree_wear;
        });
    }
}

}  // namespace

void find_pairs(const Step& step) {
    State& state = step.state;
    Scratch& scratch = step.scratch;
    size_scratch(step);
    // A box that moves goes a few times its size, and one that is new may be anywhere.
    state.tree_wear += 64 * state.edited.size();
    if (state.tree_wear > 8 * std::size_t{state.tree.size()}) {
        state.tree.rebuild(scratch.tree_workspace);
        state.tree_wear = 0;
    }

    find_crowds(step);
    step.for_each_awake([&step](Index body) {
        launch(step, body);
        if (step.state.bodies[body].travel > step.state.records[body].clearance) fit_boxes(step, body, false);
    });
    fit_edited_bodies(step);

    scratch.moved_leaves.clear();
    for (Index leaf = 0; leaf < scratch.moved.size() / BoxTree::width; ++leaf) {
        if (moved_in(scratch, leaf) != 0) scratch.moved_leaves.push_back(leaf);
    }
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
    for (Index s = state.records[index].first_shape; s != no_index; s = state.shapes[s].next) {
        const Shape& shape = state.shapes[s];
        const Aabb needed =
            step.path(index).sweep(body, shape, bounds_of(state.hull(shape), body.turn), from, step.seconds);
        const Aabb old = state.boxes[s];
        if (encloses(old, needed)) continue;
        state.boxes[s] =
            joined(old, needed.grown(tolerance::box_margin * shape.size + rounding_at(body.centre)));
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
