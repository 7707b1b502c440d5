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
    void add(const Message& what, int level = 0) {
        auto entry = std::ranges::find(entries_, what, &Entry::what);
        if (entry == entries_.end()) entry = entries_.insert(entry, {what, {}});
        if (level > 0 && (entry->levels.empty() || entry->levels.back() != level))
            entry->levels.push_back(level);
    }

    std::vector<Message> sentences() const {
        std::vector<Message> all;
        all.reserve(entries_.size());
        for (const auto& [what, levels] : entries_) all.push_back(sentence(what, levels));
        return all;
    }

private:
    struct Entry {
        Message what;
        std::vector<int> levels;
    };

    static Message sentence(const Message& what, std::span<const int> levels) {
        constexpr std::size_t most_named = 8;
        if (levels.empty()) return what;
        if (levels.size() == 1) return message("loss.in_level", what, levels.front());
        if (levels.size() <= most_named) return message("loss.in_levels", what, joined("list.words", levels));
        return message("loss.in_many_levels", what, joined("list.words", levels.first(most_named)),
                       levels.size() - most_named);
    }

    std::vector<Entry> entries_;
};

Message brick_name(BrickKind kind) {
    return message(fmt::format("loss_brick.{}", name_of(kind)));
}

Message bonus_name(Power power) {
    return message(fmt::format("loss_bonus.{}", name_of(power)));
}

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
        if (level_.hard_chance > 0 || level_.explosive_chance > 0) lose(message("loss.chance"));
        if (level_.title.translations.size() > (level_.title.text.empty() ? 1U : 0U))
            lose(message("loss.translations"));
        const std::string author = name_line(level_.author.empty() ? pack_.author : level_.author);
        const std::string title = name_line(level_.title.in(default_language));
        return fmt::format("Level:\n{}\n{}\nBricks:\n{}\nBonus:\n{}\n", author, title,
                           fmt::join(bricks_, "\n"), fmt::join(bonuses_, "\n"));
    }

private:
    void lose(const Message& what) { losses_.add(what, number_); }

    /// A line break in a name would break the set. Sets hold names of 31 bytes, of which LBreakoutHD shows 30
    /// and would cut a letter that lies across that mark in two.
    std::string name_line(std::string name) {
        constexpr std::size_t shown_bytes = 30;
        const std::string whole = name;
        std::ranges::replace_if(
            name, [](char letter) { return static_cast<unsigned char>(letter) < 0x20; }, ' ');
        const std::size_t shown = io::first_letters(name, shown_bytes).size();
        name.resize(shown < shown_bytes ? shown : io::first_letters(name, shown_bytes + 1).size());
        if (name != whole) lose(message("loss.names"));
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
            lose(message("loss.places"));
        } else if (grid != lbreakout_grid) {
            lose(message("loss.sizes"));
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
        if (place == nullptr) return lose(message("loss.crowded_bricks"));
        const BrickLetter nearest = nearest_standard_brick(brick.style);
        *place = nearest.letter;
        const BrickStyle& from = brick.style;
        const BrickStyle& to = nearest.style;
        if (to.kind != from.kind) lose(message("loss.kind", brick_name(from.kind), brick_name(to.kind)));
        if (to.hits != from.hits) lose(message("loss.hits", brick_name(from.kind), to.hits, from.hits));
        if (to.colour != from.colour) lose(message("loss.colours"));
        if (to.grown != from.grown) lose(message("loss.grown"));
        if (brick.bonus) draw_bonus(cell, *brick.bonus);
    }

    void draw_bonus(Cell cell, Power power) {
        using enum Power;
        char* place = free_place(bonuses_, cell);
        if (place == nullptr) return lose(message("loss.crowded_bonuses"));
        const Power nearest = power == wide     ? grow
                              : power == narrow ? shrink
                              : power == multi  ? extra_ball
                                                : power;
        if (nearest != power) lose(message("loss.bonus", bonus_name(power), bonus_name(nearest)));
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
    if (pack.rules != lbreakout_rules()) losses.add(message("loss.rules"));
    if (!pack.title.translations.empty() || pack.description != Label{}) losses.add(message("loss.title"));
    if (pack.first_number != 1) losses.add(message("loss.numbers"));
    const std::string edition = lbreakout_edition(pack.edition);
    if (edition.empty() && !pack.edition.empty()) losses.add(message("loss.edition"));

    std::string text = fmt::format("Version: {}\n", edition.empty() ? "1.00" : edition);
    for (int number = 1; number <= std::ssize(pack.levels); ++number)
        text += SetLevelWriter(pack, number, losses).text();
    return {text, losses.sentences()};
}

}  // namespace carom::breakout
