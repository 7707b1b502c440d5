#pragma once

#include <algorithm>
#include <vector>

#include <carom/math.hpp>

#include "games/breakout/rules/pack.hpp"

namespace carom::breakout {

/// Finds the bricks in an area at a cost that does not grow with the number of bricks elsewhere.
class BrickIndex {
public:
    BrickIndex() = default;
    /// An empty index over a field, with cells that suit the size of `bricks`.
    BrickIndex(Vec2 field, const std::vector<BrickDef>& bricks);

    void insert(int id, const Aabb& box);
    /// `box` must be the one that `id` was inserted with.
    void erase(int id, const Aabb& box);

    /// No brick reaches below this y.
    float lowest_edge() const { return lowest_edge_; }

    /// Calls `visit(id)` once for each brick that touches `area`, in a repeatable order.
    /// `visit` must not change the index.
    template <class Visit>
    void for_each_in(const Aabb& area, const Visit& visit) const {
        if (area.min.y > lowest_edge_) return;
        const Cell first = cell_at(area.min);
        const Cell last = cell_at(area.max);
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) {
                for (int at = heads_[row * columns_ + column]; at != none; at = entries_[at].next) {
                    const Entry& entry = entries_[at];
                    // A brick in several cells is reported from the first that it shares with the area.
                    const bool is_first = (entry.starts_row || column == first.column) &&
                                          (entry.starts_column || row == first.row);
                    if (is_first && entry.box.overlaps(area)) visit(entry.id);
                }
            }
        }
    }

private:
    static constexpr int none = -1;

    struct Entry {
        Aabb box;
        int id = 0;
        int next = none;
        bool starts_row = false;     ///< This cell is in the brick's leftmost column.
        bool starts_column = false;  ///< This cell is in the brick's top row.
    };

    Cell cell_at(Vec2 point) const {
        return {std::clamp(static_cast<int>(point.x * cells_per_pixel_.x), 0, columns_ - 1),
                std::clamp(static_cast<int>(point.y * cells_per_pixel_.y), 0, rows_ - 1)};
    }

    Vec2 cells_per_pixel_;
    int columns_ = 1;
    int rows_ = 1;
    float lowest_edge_ = 0;
    std::vector<int> heads_{none};  ///< For each cell, the start of its list in `entries_`.
    std::vector<Entry> entries_;
};

}  // namespace carom::breakout
