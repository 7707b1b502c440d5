#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <carom/math.hpp>

#include "core/label.hpp"
#include "core/rgb.hpp"
#include "games/breakout/rules/kinds.hpp"
#include "games/breakout/rules/rules.hpp"

namespace carom::breakout {

/// What a brick is, apart from where it is.
struct BrickStyle {
    BrickKind kind = BrickKind::plain;
    Rgb colour = rgb::blue;
    int hits = 1;
    bool grown = false;  ///< As if a growing brick had left it: it does not count toward a skip.

    friend bool operator==(const BrickStyle&, const BrickStyle&) = default;
};

struct BrickDef {
    Aabb box;
    BrickStyle style;
    std::optional<Power> bonus;  ///< Drops when the brick breaks.

    friend bool operator==(const BrickDef&, const BrickDef&) = default;
};

/// A bonus in an empty place. It drops only if a brick grows over it and is broken.
struct LooseBonus {
    Vec2 position;
    Power power = Power::wide;

    friend bool operator==(const LooseBonus&, const LooseBonus&) = default;
};

struct Cell {
    int column = 0;
    int row = 0;

    friend bool operator==(Cell, Cell) = default;
};

/// The lattice that a level is drawn on. Bricks need not keep to it.
struct Grid {
    Vec2 origin{32, 60};  ///< The top-left corner of the first cell.
    Vec2 brick{70, 22};
    Vec2 gap{4, 4};

    Vec2 pitch() const { return brick + gap; }
    Aabb box_of(Cell cell) const;
    /// The cell nearest to a point; its column or row is negative before the origin.
    Cell cell_at(Vec2 point) const;
    /// The cell that a box fills exactly, if there is one.
    std::optional<Cell> cell_of(const Aabb& box) const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

struct Level {
    Label title;
    std::string author;
    Grid grid;
    std::vector<BrickDef> bricks;  ///< They lie within the field and do not overlap.
    std::vector<LooseBonus> loose_bonuses;
    /// Rolled for each plain brick when the level starts.
    float hard_chance = 0;
    float explosive_chance = 0;

    int must_clear_count() const;

    friend bool operator==(const Level&, const Level&) = default;
};

struct Pack {
    Label title;
    Label description;
    std::string author;
    std::string edition;  ///< The author's own version number, as "1.02"; may be empty.
    Rules rules;
    std::vector<Level> levels;
    /// The number of the first of `levels`. Speed and score may grow with a level's number, so one that is
    /// taken out of its pack needs it to play as it did there.
    int first_number = 1;

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// A hash of all that decides how a pack plays, for keying records. Titles, colours and the stretch of a
/// drop are left out.
std::uint64_t fingerprint(const Pack& pack);

/// The same for one level, counted from 0, played alone. Changing the other levels leaves it as it is.
std::uint64_t fingerprint(const Pack& pack, int level);

}  // namespace carom::breakout
