#include "games/breakout/rules/brick_index.hpp"

namespace carom::breakout {

BrickIndex::BrickIndex(Vec2 field, const std::vector<BrickDef>& bricks) {
    Vec2 brick_size;
    for (const BrickDef& brick : bricks) brick_size += brick.box.size() / static_cast<float>(bricks.size());
    // Smaller cells than a ball's surroundings would only add to the cells that each query visits.
    constexpr float least_side = 16;
    cells_per_pixel_ = {1 / std::max(brick_size.x, least_side), 1 / std::max(brick_size.y, least_side)};
    columns_ = static_cast<int>(field.x * cells_per_pixel_.x) + 1;
    rows_ = static_cast<int>(field.y * cells_per_pixel_.y) + 1;
    heads_.assign(static_cast<std::size_t>(columns_) * rows_, none);
}

void BrickIndex::insert(int id, const Aabb& box) {
    lowest_edge_ = std::max(lowest_edge_, box.max.y);
    const Cell first = cell_at(box.min);
    const Cell last = cell_at(box.max);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            int& head = heads_[row * columns_ + column];
            entries_.push_back({box, id, head, column == first.column, row == first.row});
            head = static_cast<int>(entries_.size()) - 1;
        }
    }
}

void BrickIndex::erase(int id, const Aabb& box) {
    const Cell first = cell_at(box.min);
    const Cell last = cell_at(box.max);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            int* link = &heads_[row * columns_ + column];
            while (entries_[*link].id != id) link = &entries_[*link].next;
            *link = entries_[*link].next;
        }
    }
}

}  // namespace carom::breakout
