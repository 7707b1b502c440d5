#include "games/breakout/screens/editor/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "games/breakout/format/lbreakout.hpp"

namespace carom::ui::editor {
namespace {

using breakout::BrickDef;
using breakout::LooseBonus;

/// Bricks may touch, give or take rounding.
constexpr float touching = 0.01f;

struct ReadingOrder {
    bool operator()(Cell a, Cell b) const { return std::pair(a.row, a.column) < std::pair(b.row, b.column); }
    bool operator()(Vec2 a, Vec2 b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

template <class Value>
using ByCell = std::map<Cell, Value, ReadingOrder>;

bool fits(const Aabb& box, const Rules& rules) {
    return box.min.x >= 0 && box.min.y >= 0 && box.max.x <= rules.field.x + touching &&
           box.max.y <= rules.lowest_brick_edge();
}

std::vector<Cell> cells_under(const breakout::Grid& grid, const Aabb& box) {
    const Aabb inside = box.grown(-touching);
    const Patch patch{grid.cell_at(inside.min), grid.cell_at(inside.max)};
    std::vector<Cell> cells;
    for (int row = patch.first.row; row <= patch.last.row; ++row) {
        for (int column = patch.first.column; column <= patch.last.column; ++column) {
            if (grid.box_of({column, row}).overlaps(inside)) cells.push_back({column, row});
        }
    }
    return cells;
}

/// Hands each loose bonus to the brick that now covers it, and puts everything in a file's order.
Level tidied(Level level) {
    std::erase_if(level.loose_bonuses, [&](const LooseBonus& loose) {
        const auto cover = std::ranges::find_if(
            level.bricks, [&](const BrickDef& brick) { return brick.box.contains(loose.position); });
        if (cover != level.bricks.end() && !cover->bonus) cover->bonus = loose.power;
        return cover != level.bricks.end();
    });
    std::ranges::stable_sort(level.bricks, ReadingOrder{},
                             [](const BrickDef& brick) { return brick.box.min; });
    std::ranges::stable_sort(level.loose_bonuses, ReadingOrder{}, &LooseBonus::position);
    return level;
}

}  // namespace

Patch Patch::between(Cell one, Cell other) {
    return {{std::min(one.column, other.column), std::min(one.row, other.row)},
            {std::max(one.column, other.column), std::max(one.row, other.row)}};
}

Cell Patch::nearest(Cell cell) const {
    return {std::max(first.column, std::min(cell.column, last.column)),
            std::max(first.row, std::min(cell.row, last.row))};
}

Patch Patch::moved_to(Cell corner, const Patch& bounds) const {
    const Cell span{last.column - first.column, last.row - first.row};
    corner =
        Patch{bounds.first, {bounds.last.column - span.column, bounds.last.row - span.row}}.nearest(corner);
    return {corner, {corner.column + span.column, corner.row + span.row}};
}

Patch drawable_cells(const Level& level, const Rules& rules) {
    constexpr int most_cells_a_side = 500;
    const breakout::Grid& grid = level.grid;
    int rows = most_cells_a_side;
    if (grid == breakout::lbreakout_grid && rules.field == breakout::lbreakout_rules().field) {
        // The field has room for more rows than a community set can hold.
        rows = breakout::lbreakout_rows;
        for (const BrickDef& brick : level.bricks)
            rows = std::max(rows, grid.cell_at(brick.box.centre()).row + 1);
    }
    Cell last;
    while (last.column + 1 < most_cells_a_side && fits(grid.box_of({last.column + 1, 0}), rules))
        ++last.column;
    while (last.row + 1 < rows && fits(grid.box_of({0, last.row + 1}), rules)) ++last.row;
    return {{}, last};
}

std::vector<Cell> cells_of_line(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return start + static_cast<int>(std::lround(static_cast<double>(end - start) * step / steps));
        };
        cells.push_back({along(from.column, to.column), along(from.row, to.row)});
    }
    return cells;
}

std::vector<Cell> cells_of_fill(const Level& level, const Rules& rules, Cell start, const Brush& brush) {
    struct Content {
        std::optional<breakout::BrickStyle> style;
        std::optional<breakout::Power> bonus;
        bool reached = false;

        bool operator==(const Content&) const = default;
    };
    const bool bonuses_count = brush.kind == Brush::Kind::bonus || brush.kind == Brush::Kind::no_bonus;
    ByCell<Content> contents;
    for (const LooseBonus& loose : level.loose_bonuses) {
        if (bonuses_count) contents[level.grid.cell_at(loose.position)].bonus = loose.power;
    }
    for (const BrickDef& brick : level.bricks) {
        for (const Cell cell : cells_under(level.grid, brick.box))
            contents[cell] = {brick.style, bonuses_count ? brick.bonus : std::nullopt};
    }

    const Patch bounds = drawable_cells(level, rules);
    const Content sought = contents[start];
    std::vector<Cell> cells;
    std::vector<Cell> waiting{start};
    while (!waiting.empty()) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (!bounds.contains(cell) || contents[cell] != sought) continue;
        contents[cell].reached = true;
        cells.push_back(cell);
        for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            waiting.push_back({cell.column + way.column, cell.row + way.row});
    }
    return cells;
}

Level painted(Level level, const Rules& rules, std::span<const Cell> cells, const Brush& brush) {
    using enum Brush::Kind;
    struct Spot {
        std::optional<breakout::Power> bonus;
        bool has_brick = false;
    };
    const breakout::Grid grid = level.grid;
    ByCell<Spot> spots;
    for (const Cell cell : cells) {
        if (cell.column >= 0 && cell.row >= 0 && fits(grid.box_of(cell), rules)) spots[cell];
    }
    std::erase_if(level.loose_bonuses, [&](const LooseBonus& loose) {
        const auto spot = spots.find(grid.cell_at(loose.position));
        if (spot != spots.end()) spot->second.bonus = loose.power;
        return spot != spots.end();
    });
    for (BrickDef old : std::exchange(level.bricks, {})) {
        bool touched = false;
        for (const Cell cell : cells_under(grid, old.box)) {
            const auto spot = spots.find(cell);
            if (spot == spots.end()) continue;
            spot->second = {old.bonus, true};
            touched = true;
        }
        if (touched && (brush.kind == brick || brush.kind == eraser)) continue;
        if (touched) old.bonus = brush.kind == bonus ? std::optional(brush.power) : std::nullopt;
        level.bricks.push_back(old);
    }
    for (const auto& [cell, spot] : spots) {
        if (brush.kind == brick) level.bricks.push_back({grid.box_of(cell), brush.style, spot.bonus});
        if (brush.kind == bonus && !spot.has_brick)
            level.loose_bonuses.push_back({grid.box_of(cell).centre(), brush.power});
    }
    return tidied(std::move(level));
}

std::optional<Brush> brush_at(const Level& level, Cell cell, const Brush& current) {
    const Aabb box = level.grid.box_of(cell).grown(-touching);
    for (const BrickDef& brick : level.bricks) {
        if (!brick.box.overlaps(box)) continue;
        const bool has_that_bonus = current.kind == Brush::Kind::bonus && current.power == brick.bonus;
        if (brick.bonus && !has_that_bonus) return Brush{.kind = Brush::Kind::bonus, .power = *brick.bonus};
        return Brush{.style = brick.style};
    }
    for (const LooseBonus& loose : level.loose_bonuses) {
        if (box.contains(loose.position)) return Brush{.kind = Brush::Kind::bonus, .power = loose.power};
    }
    return std::nullopt;
}

Clip lift(Level& level, const Rules& rules, const Patch& patch) {
    const Patch bounds = drawable_cells(level, rules);
    Clip clip{patch};
    const auto take = [&](const Aabb& box, Clip::Piece piece) {
        const Cell cell = bounds.nearest(level.grid.cell_at(box.centre()));
        if (!patch.contains(cell)) return false;
        const Aabb home = level.grid.box_of(cell);
        piece.cell = {cell.column - patch.first.column, cell.row - patch.first.row};
        if (piece.style ? box != home : box.centre() != home.centre())
            piece.off_grid = Aabb{box.min - home.centre(), box.max - home.centre()};
        clip.pieces.push_back(piece);
        return true;
    };
    std::erase_if(level.bricks, [&](const BrickDef& brick) {
        return take(brick.box, {.style = brick.style, .bonus = brick.bonus});
    });
    std::erase_if(level.loose_bonuses, [&](const LooseBonus& loose) {
        return take({loose.position, loose.position}, {.bonus = loose.power});
    });
    return clip;
}

Clip flipped(Clip clip, Flip flip) {
    int Cell::* const index = flip == Flip::left_right ? &Cell::column : &Cell::row;
    float Vec2::* const axis = flip == Flip::left_right ? &Vec2::x : &Vec2::y;
    for (Clip::Piece& piece : clip.pieces) {
        piece.cell.*index = clip.source.size().*index - 1 - piece.cell.*index;
        if (!piece.off_grid) continue;
        const Aabb was = *piece.off_grid;
        piece.off_grid->min.*axis = -(was.max.*axis);
        piece.off_grid->max.*axis = -(was.min.*axis);
    }
    return clip;
}

Level stamped(Level level, const Rules& rules, const Clip& clip, Cell corner) {
    for (const Clip::Piece& piece : clip.pieces) {
        Aabb box = level.grid.box_of({corner.column + piece.cell.column, corner.row + piece.cell.row});
        if (piece.off_grid) box = {box.centre() + piece.off_grid->min, box.centre() + piece.off_grid->max};
        if (!fits(box, rules)) continue;
        if (piece.style) {
            const Aabb inside = box.grown(-touching);
            std::erase_if(level.bricks, [&](const BrickDef& old) { return old.box.overlaps(inside); });
            level.bricks.push_back({box, *piece.style, piece.bonus});
        } else if (piece.bonus) {
            std::erase_if(level.loose_bonuses,
                          [&](const LooseBonus& old) { return box.contains(old.position); });
            level.loose_bonuses.push_back({box.centre(), *piece.bonus});
        }
    }
    return tidied(std::move(level));
}

Level fitted(Level level, const Rules& rules) {
    std::erase_if(level.bricks, [&](const BrickDef& brick) { return !fits(brick.box, rules); });
    return level;
}

}  // namespace carom::ui::editor
