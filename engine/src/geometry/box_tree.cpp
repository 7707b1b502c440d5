#include "geometry/box_tree.hpp"

#include "geometry/tolerances.hpp"

namespace carom::detail {

BoxTree::Node::Node() {
    for (std::uint32_t i = 0; i < width; ++i) set(i, empty_box);
}

Aabb BoxTree::Node::bounds() const {
    const auto fold = [](const float* lanes, auto pick) {
        const Float4 v = pick(load4(lanes), load4(lanes + 4));
        return pick(pick(v[0], v[1]), pick(v[2], v[3]));
    };
    const auto low = [](auto a, auto b) { return least(a, b); };
    const auto high = [](auto a, auto b) { return most(a, b); };
    return {{fold(min_x, low), fold(min_y, low)}, {fold(max_x, high), fold(max_y, high)}};
}

BoxTree::BoxTree(const std::vector<Aabb>& boxes) {
    if (boxes.empty()) return;
    admit(static_cast<std::uint32_t>(boxes.size() - 1));
    BoxOrder order;
    order.boxes = boxes;
    fill(order);
}

void BoxTree::admit(std::uint32_t item) {
    while (item >= size()) {
        slots_.push_back(size());
        items_.push_back(size());
    }
    std::size_t nodes = size();
    for (int level = 0; level == 0 || nodes > 1; ++level) {
        nodes = (nodes + width - 1) / width;
        levels_[level].resize(nodes);
        if (level < depth_) continue;
        depth_ = level + 1;
        if (level > 0) refit_parent(level - 1, 0);
    }
}

void BoxTree::refit_parent(int level, std::uint32_t index) {
    levels_[level + 1][index / width].set(index % width, levels_[level][index].bounds());
}

void BoxTree::move(std::uint32_t item, const Aabb& box) {
    place(item, box);
    std::uint32_t index = slots_[item] / width;
    for (int level = 0; level + 1 < depth_; ++level, index /= width) refit_parent(level, index);
}

void BoxTree::refit(const std::vector<std::uint32_t>& leaves) {
    for (int level = 0; level + 1 < depth_; ++level) {
        std::uint32_t last = std::numeric_limits<std::uint32_t>::max();
        for (const std::uint32_t leaf : leaves) {
            const std::uint32_t index = leaf >> (3 * level);
            if (index != last) refit_parent(level, index);
            last = index;
        }
    }
}

void BoxTree::rebuild(BoxOrder& workspace) {
    resize_tightly(workspace.boxes, size());
    for (std::uint32_t item = 0; item < size(); ++item) workspace.boxes[item] = box_of(item);
    fill(workspace);
}

void BoxTree::fill(BoxOrder& order) {
    items_ = order.find(width);
    for (std::uint32_t slot = 0; slot < size(); ++slot) {
        slots_[items_[slot]] = slot;
        place(items_[slot], order.boxes[items_[slot]]);
    }
    for (int level = 0; level + 1 < depth_; ++level) {
        for (std::uint32_t index = 0; index < levels_[level].size(); ++index) refit_parent(level, index);
    }
}

BoxTree::Sweep::Sweep(const Aabb& start, Vec2 travel) {
    const float largest = most(most(magnitude(start.min.x), magnitude(start.max.x)),
                               most(magnitude(start.min.y), magnitude(start.max.y)));
    box = start.grown(tolerance::query_rounding * (largest + magnitude(travel.x) + magnitude(travel.y)));
    // A finite number for no travel at all, so that no product is 0 times infinity.
    constexpr float slowest = 1.0e30f;
    const auto slowness_of = [](float way) { return magnitude(way) * slowest > 1.0f ? 1.0f / way : slowest; };
    slowness = {slowness_of(travel.x), slowness_of(travel.y)};
}

BoxTree::Waiting* BoxTree::push_children(const Sweep& sweep, const Waiting& parent, Waiting* top) const {
    const Node& node = levels_[parent.level][parent.index];
    float entries[width];
    unsigned entered = 0;
    for (std::uint32_t i = 0; i < width; i += 4) {
        const Float4 left = (load4(node.min_x + i) - sweep.box.max.x) * sweep.slowness.x;
        const Float4 right = (load4(node.max_x + i) - sweep.box.min.x) * sweep.slowness.x;
        const Float4 below = (load4(node.min_y + i) - sweep.box.max.y) * sweep.slowness.y;
        const Float4 above = (load4(node.max_y + i) - sweep.box.min.y) * sweep.slowness.y;
        const Float4 entry = most(most(least(left, right), least(below, above)), Float4{});
        const Float4 exit = least(least(most(left, right), most(below, above)), Float4{} + sweep.limit);
        store4(entries + i, entry);
        entered |= bits_of((entry <= exit) & (load4(node.min_x + i) <= load4(node.max_x + i))) << i;
    }
    Waiting* const first = top;
    for_each_bit(entered, [&](std::uint32_t i) {
        Waiting* place = top++;
        for (; place != first && place[-1].entry < entries[i]; --place) *place = place[-1];
        *place = {entries[i], parent.index * width + i, parent.level - 1};
    });
    return top;
}

std::size_t BoxTree::bytes() const {
    std::size_t total = (slots_.size() + items_.size()) * sizeof(std::uint32_t);
    for (const std::vector<Node>& level : levels_) total += level.size() * sizeof(Node);
    return total;
}

}  // namespace carom::detail
