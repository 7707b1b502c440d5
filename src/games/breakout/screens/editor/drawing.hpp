#pragma once

/// What can be done to one level. Each function leaves a level that a file can hold: its bricks lie within
/// the field, in reading order, and do not overlap.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/breakout/rules/pack.hpp"

namespace carom::ui::editor {

using breakout::Cell;
using breakout::Level;
using breakout::Pack;
using breakout::Rules;

struct Brush {
    enum class Kind : std::uint8_t { brick, bonus, no_bonus, eraser };

    Kind kind = Kind::brick;
    breakout::BrickStyle style;
    breakout::Power power = breakout::Power::wide;

    friend bool operator==(const Brush&, const Brush&) = default;
};

/// A rectangle of cells, both corners included.
struct Patch {
    Cell first;
    Cell last;

    static Patch between(Cell one, Cell other);
    Cell size() const { return {last.column - first.column + 1, last.row - first.row + 1}; }
    bool contains(Cell cell) const { return nearest(cell) == cell; }
    Cell nearest(Cell cell) const;
    /// The patch of this size that starts at `corner`, or as near to it as keeps it within `bounds`.
    Patch moved_to(Cell corner, const Patch& bounds) const;
    Aabb box(const breakout::Grid& grid) const { return {grid.box_of(first).min, grid.box_of(last).max}; }

    friend bool operator==(const Patch&, const Patch&) = default;
};

/// The cells that can be drawn on. A brick off the grid belongs to the one nearest to its centre.
Patch drawable_cells(const Level& level, const Rules& rules);

std::vector<Cell> cells_of_line(Cell from, Cell to);
/// The cells that are joined to `start` side by side and hold what it holds, as far as `brush` cares.
std::vector<Cell> cells_of_fill(const Level& level, const Rules& rules, Cell start, const Brush& brush);

/// A new brick keeps the bonus of its cell. A bonus in an empty cell lies loose.
Level painted(Level level, const Rules& rules, std::span<const Cell> cells, const Brush& brush);
/// The brush that paints the bonus of a cell, or else its brick. The brick comes first if `current` is that
/// bonus already.
std::optional<Brush> brush_at(const Level& level, Cell cell, const Brush& current);

/// Bricks and bonuses taken from a level.
struct Clip {
    struct Piece {
        Cell cell;                                  ///< From the first of `source`.
        std::optional<Aabb> off_grid;               ///< From the centre of its cell.
        std::optional<breakout::BrickStyle> style;  ///< Empty for a loose bonus.
        std::optional<breakout::Power> bonus;
    };

    Patch source;
    std::vector<Piece> pieces;
};

enum class Flip : std::uint8_t { left_right, top_bottom };

/// Takes what is in `patch` out of the level.
Clip lift(Level& level, const Rules& rules, const Patch& patch);
Clip flipped(Clip clip, Flip flip);
/// Lays a clip down from `corner`. Its bricks replace those under them, and its empty cells change nothing.
Level stamped(Level level, const Rules& rules, const Clip& clip, Cell corner);

/// Without the bricks that `rules` leave no room for.
Level fitted(Level level, const Rules& rules);

}  // namespace carom::ui::editor
