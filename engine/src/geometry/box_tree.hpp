#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include <carom/math.hpp>

#include "geometry/box_order.hpp"
#include "simd/lanes.hpp"

namespace carom::detail {

/// Overlaps nothing, and adds nothing to a union.
inline constexpr Aabb empty_box{{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()},
                                {-std::numeric_limits<float>::max(), -std::numeric_limits<float>::max()}};

inline Aabb joined(const Aabb& a, const Aabb& b) {
    return {{least(a.min.x, b.min.x), least(a.min.y, b.min.y)},
            {most(a.max.x, b.max.x), most(a.max.y, b.max.y)}};
}

/// Calls `visit` with the number of each set bit, from the lowest.
template <class Visit>
CAROM_INLINE void for_each_bit(unsigned bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(__builtin_ctz(bits)));
}

/// A packed hierarchy of boxes, eight to a node, with no pointers: node i of a level bounds nodes 8i to
/// 8i + 7 of the level below. Moving a box only refits its ancestors; `rebuild` sorts the boxes again.
/// Items are small numbers. What a query finds never depends on their order in the tree.
class BoxTree {
public:
    static constexpr std::uint32_t width = 8;

    struct Node {
        // Plain arrays of floats, which vectors are loaded from.
        alignas(16) float min_x[width];
        float min_y[width], max_x[width], max_y[width];

        Node();
        Aabb box(std::uint32_t i) const { return {{min_x[i], min_y[i]}, {max_x[i], max_y[i]}}; }
        void set(std::uint32_t i, const Aabb& box) {
            min_x[i] = box.min.x;
            min_y[i] = box.min.y;
            max_x[i] = box.max.x;
            max_y[i] = box.max.y;
        }
        Aabb bounds() const;

        /// A bit for each box that overlaps the given one.
        CAROM_INLINE unsigned overlapping(const Aabb& box) const {
            const auto half = [&](int i) __attribute__((always_inline)) {
                return bits_of((load4(min_x + i) <= box.max.x) & (load4(max_x + i) >= box.min.x) &
                               (load4(min_y + i) <= box.max.y) & (load4(max_y + i) >= box.min.y));
            };
            return half(0) | half(4) << 4U;
        }
    };

    /// A box that moves in a straight line, and how far along that it is still of interest.
    struct Sweep {
        Sweep(const Aabb& start, Vec2 travel);

        Aabb box;  ///< A little larger than it was given, for rounding.
        Vec2 slowness;
        float limit = 1.0f;
    };

    BoxTree() = default;
    /// Item i has box i.
    explicit BoxTree(const std::vector<Aabb>& boxes);

    /// Gives an item a place, with an empty box.
    void admit(std::uint32_t item);
    /// Sets an item's box and refits its ancestors.
    void move(std::uint32_t item, const Aabb& box);
    /// Sets an item's box alone. `refit` must follow before any query.
    void place(std::uint32_t item, const Aabb& box) {
        levels_[0][slots_[item] / width].set(slots_[item] % width, box);
    }
    /// Refits the ancestors of the given leaves, which are in rising order.
    void refit(const std::vector<std::uint32_t>& leaves);

    void rebuild(BoxOrder& workspace);

    std::uint32_t size() const { return static_cast<std::uint32_t>(items_.size()); }
    std::uint32_t slot_of(std::uint32_t item) const { return slots_[item]; }
    std::uint32_t item_at(std::uint32_t slot) const { return items_[slot]; }
    Aabb box_of(std::uint32_t item) const { return leaf(slots_[item] / width).box(slots_[item] % width); }
    const Node& leaf(std::uint32_t index) const { return levels_[0][index]; }
    std::size_t bytes() const;

    /// Calls `visit(leaf)` for each leaf reached through the boxes whose bits `select(node)` returns.
    template <class Select, class Visit>
    void descend(Select&& select, Visit&& visit) const {
        if (depth_ <= 1) return depth_ == 1 ? visit(0U) : void();
        std::array<Waiting, width * max_depth> stack;
        stack[0] = {0.0f, 0, depth_ - 1};
        for (Waiting* top = stack.data() + 1; top != stack.data();) {
            const Waiting next = *--top;
            const unsigned chosen = select(levels_[next.level][next.index]);
            if (next.level == 1) {
                for_each_bit(chosen, [&](std::uint32_t i) { visit(next.index * width + i); });
            } else {
                for_each_bit(chosen, [&](std::uint32_t i) {
                    *top++ = {0.0f, next.index * width + i, next.level - 1};
                });
            }
        }
    }

    /// Calls `visit(item)` for each item whose box overlaps the given one.
    template <class Visit>
    void query(const Aabb& box, Visit&& visit) const {
        const auto select = [&box](const Node& node) { return node.overlapping(box); };
        descend(select, [&](std::uint32_t index) {
            for_each_bit(select(leaf(index)), [&](std::uint32_t i) { visit(items_[index * width + i]); });
        });
    }

    /// Calls `visit(item)` for each item whose box the sweep enters within its limit, roughly from the
    /// nearest. `visit` may lower the limit.
    template <class Visit>
    void cast(const Sweep& sweep, const Visit& visit) const {
        std::array<Waiting, width * max_depth> stack;
        stack[0] = {0.0f, 0, depth_ - 1};
        for (Waiting* top = stack.data() + (depth_ > 0 ? 1 : 0); top != stack.data();) {
            const Waiting next = *--top;
            if (next.entry > sweep.limit) continue;
            if (next.level < 0) {
                visit(items_[next.index]);
            } else {
                top = push_children(sweep, next, top);
            }
        }
    }

private:
    static constexpr std::size_t max_depth = 11;  ///< Enough for 2^32 items.

    /// A node, or below the leaves a slot, and the fraction at which a sweep enters it.
    struct Waiting {
        float entry;
        std::uint32_t index;
        int level;
    };

    /// Those that the sweep enters, the nearest last. Returns the new top.
    Waiting* push_children(const Sweep& sweep, const Waiting& parent, Waiting* top) const;

    void refit_parent(int level, std::uint32_t index);
    void fill(BoxOrder& order);

    std::array<std::vector<Node>, max_depth> levels_;  ///< Leaves first.
    int depth_ = 0;
    std::vector<std::uint32_t> slots_;  ///< By item.
    std::vector<std::uint32_t> items_;  ///< By slot.
};

}  // namespace carom::detail
