#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "io/text.hpp"

namespace carom::breakout {
namespace {

/// Gathers each kind of loss once, with the levels that suffer it.
class LossList {
public:
    /// `level` counts from 1; 0 is the pack itself.
    void add(const std::string& what, int level = 0) {
        auto entry = std::ranges::find(entries_, what, &Entry::what);
        if (entry == entries_.end()) entry = entries_.insert(entry, {what, {}});
        if (level > 0 && (entry->levels.empty() || entry->levels.back() != level))
            entry->levels.push_back(level);
    }

    std::vector<std::string> sentences() const {
        constexpr std::size_t most_named = 8;
        std::vector<std::string> all;
        for (const auto& [what, levels] : entries_) {
            const std::span named = std::span(levels).first(std::min(levels.size(), most_named));
            const std::string more =
                levels.size() > most_named ? fmt::format(" and {} more", levels.size() - most_named) : "";
            all.push_back(levels.empty()
                              ? what
                              : fmt::format("{} (level{} {}{})", what, levels.size() == 1 ? "" : "s",
                                            fmt::join(named, ", "), more));
        }
        return all;
    }

private:
    struct Entry {
        std::string what;
        std::vector<int> levels;
    };

    std::vector<Entry> entries_;
};

int colour_distance(Rgb a, Rgb b) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int difference =
            static_cast<int>((a >> shift) & 0xffU) - static_cast<int>((b >> shift) & 0xffU);
        sum += difference * difference;
    }
    return sum;
}

/// The standard brick that plays most like `style`, and of those the one that looks most like it.
BrickLetter nearest_standard_brick(const BrickStyle& style) {
    using enum BrickKind;
    const BrickKind kind = style.kind == explosive                 ? bomb
                           : style.kind == plain && style.hits > 1 ? hard
                                                                   : style.kind;
    return *std::ranges::min_element(standard_bricks(), {}, [&](const BrickLetter& entry) {
        return std::tuple(entry.style.kind != kind, std::abs(entry.style.hits - style.hits),
                          entry.style.grown != style.grown,
                          colour_distance(entry.style.colour, style.colour));
    });
}

class SetLevelWriter {
public:
    SetLevelWriter(const Pack& pack, int number, LossList& losses)
        : pack_(pack), level_(pack.levels[number - 1]), number_(number), losses_(losses) {}

    std::string text() {
        choose_layout();
        for (const BrickDef& brick : level_.bricks) draw(brick);
        for (const LooseBonus& bonus : level_.loose_bonuses)
            draw_bonus(cell_for(bonus.position), bonus.power);
        if (level_.hard_chance > 0 || level_.explosive_chance > 0)
            lose("bricks are no longer made hard or explosive by chance");
        if (!level_.title.text.empty() && !level_.title.translations.empty())
            lose("Chinese titles are left out");
        const std::string author = name_line(level_.author.empty() ? pack_.author : level_.author);
        const std::string title = name_line(level_.title.in(default_language));
        return fmt::format("Level:\n{}\n{}\nBricks:\n{}\nBonus:\n{}\n", author, title,
                           fmt::join(bricks_, "\n"), fmt::join(bonuses_, "\n"));
    }

private:
    void lose(const std::string& what) { losses_.add(what, number_); }

    /// A line break in a name, or a line longer than the other games read at once, would break the set.
    std::string name_line(std::string name) {
        constexpr std::size_t most_bytes = 200;
        const std::string whole = name;
        std::ranges::replace_if(
            name, [](char letter) { return static_cast<unsigned char>(letter) < 0x20; }, ' ');
        if (name.size() > most_bytes + 3) name.resize(io::first_letters(name, most_bytes).size());
        if (name != whole) lose("names are cut to one line of 200 bytes");
        return name;
    }

    /// A level that is drawn on a small enough grid keeps its cells. Any other is scaled to fit.
    void choose_layout() {
        const Grid& grid = level_.grid;
        int columns = static_cast<int>(
            std::lround((pack_.rules.field.x - 2 * grid.origin.x + grid.gap.x) / grid.pitch().x));
        keeps_cells_ = true;
        for (const BrickDef& brick : level_.bricks) {
            const auto cell = grid.cell_of(brick.box);
            keeps_cells_ =
                keeps_cells_ && cell && cell->column < lbreakout_columns && cell->row < lbreakout_rows;
            if (cell) columns = std::max(columns, cell->column + 1);
        }
        left_margin_ = std::max(lbreakout_columns - columns, 0) / 2;
        if (!keeps_cells_) {
            lose("bricks are moved to the nearest cell of a grid of 14 by 18");
        } else if (grid != lbreakout_grid) {
            lose("bricks keep their rows and columns, but become 40 by 20 with no gaps");
        }
    }

    Cell cell_for(Vec2 point) const {
        Cell cell = level_.grid.cell_at(point);
        cell.column += left_margin_;
        if (!keeps_cells_) {
            cell = {static_cast<int>(point.x / pack_.rules.field.x * lbreakout_columns),
                    static_cast<int>(point.y / pack_.rules.lowest_brick_edge() * lbreakout_rows)};
        }
        return cell;
    }

    static char* free_place(std::vector<std::string>& rows, Cell cell) {
        if (cell.row < 0 || cell.row >= lbreakout_rows || cell.column < 0 || cell.column >= lbreakout_columns)
            return nullptr;
        char& place = rows[cell.row][cell.column];
        return place == empty_cell ? &place : nullptr;
    }

    void draw(const BrickDef& brick) {
        const Cell cell = cell_for(brick.box.centre());
        char* place = free_place(bricks_, cell);
        if (place == nullptr) return lose("bricks that fall in a cell already taken are left out");
        const BrickLetter nearest = nearest_standard_brick(brick.style);
        *place = nearest.letter;
        const BrickStyle& from = brick.style;
        const BrickStyle& to = nearest.style;
        if (to.kind != from.kind)
            lose(fmt::format("some {} bricks become {} bricks", name_of(from.kind), name_of(to.kind)));
        if (to.hits != from.hits)
            lose(fmt::format("{} bricks take {} hits, not {}", name_of(from.kind), to.hits, from.hits));
        if (to.colour != from.colour) lose("colours become the nearest standard ones");
        if (to.grown != from.grown) lose("some grown bricks count as original ones");
        if (brick.bonus) draw_bonus(cell, *brick.bonus);
    }

    void draw_bonus(Cell cell, Power power) {
        using enum Power;
        char* place = free_place(bonuses_, cell);
        if (place == nullptr) return lose("bonuses with no free cell are left out");
        const Power nearest = power == wide     ? grow
                              : power == narrow ? shrink
                              : power == multi  ? extra_ball
                                                : power;
        if (nearest != power) lose(fmt::format("the bonus {} becomes {}", name_of(power), name_of(nearest)));
        *place = letter_of(nearest);
    }

    const Pack& pack_;
    const Level& level_;
    int number_;
    LossList& losses_;
    bool keeps_cells_ = true;
    int left_margin_ = 0;
    std::vector<std::string> bricks_{lbreakout_rows, std::string(lbreakout_columns, empty_cell)};
    std::vector<std::string> bonuses_ = bricks_;
};

}  // namespace

LbreakoutText write_lbreakout_set(const Pack& pack) {
    LossList losses;
    if (pack.rules != lbreakout_rules())
        losses.add(
            "the pack's rules (field, paddle, speeds, scoring, random drops) give way to LBreakout2's");
    if (!pack.title.translations.empty() || pack.description != Label{})
        losses.add("the pack's title and description are left out; a set is known by its file's name");
    if (pack.first_number != 1) losses.add("the levels are numbered from 1 again");
    const std::string edition = lbreakout_edition(pack.edition);
    if (edition.empty() && !pack.edition.empty())
        losses.add("the edition is no number such as 1.02, and becomes 1.00");

    std::string text = fmt::format("Version: {}\n", edition.empty() ? "1.00" : edition);
    for (int number = 1; number <= std::ssize(pack.levels); ++number)
        text += SetLevelWriter(pack, number, losses).text();
    return {text, losses.sentences()};
}

}  // namespace carom::breakout
