// The text is laid out here rather than by the TOML library, which would sort the keys and could not keep
// a level's rows as a drawing.

#include <algorithm>
#include <cctype>
#include <type_traits>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/rule_table.hpp"
#include "io/toml_text.hpp"

namespace carom::breakout {
namespace {

using io::toml_of;

std::string toml_of(Vec2 pair) {
    return fmt::format("[{}, {}]", pair.x, pair.y);
}

std::string toml_of(Rgb colour) {
    const auto named =
        std::ranges::find(named_colours, colour, [](const auto& entry) { return entry.second; });
    return named != named_colours.end() ? toml_of(named->first) : fmt::format("\"#{:06x}\"", colour);
}

template <class Value>
    requires std::is_same_v<Value, float> || std::is_same_v<Value, int> || std::is_same_v<Value, bool>
std::string toml_of(Value value) {
    return fmt::format("{}", value);
}

/// Keys with their values, leaving out each that is at its default.
class TomlKeys {
public:
    template <class Value>
    TomlKeys& put(std::string_view key, const Value& value, const Value& usual = {}) {
        return value == usual ? *this : put_text(key, toml_of(value));
    }

    TomlKeys& put_text(std::string_view key, std::string_view value) {
        entries_.push_back(fmt::format("{} = {}", key, value));
        return *this;
    }

    bool empty() const { return entries_.empty(); }
    std::string as_lines() const {
        return fmt::format("{}{}", fmt::join(entries_, "\n"), empty() ? "" : "\n");
    }
    std::string as_inline() const {
        return empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(entries_, ", "));
    }
    std::string as_table(std::string_view name) const {
        return empty() ? "" : fmt::format("\n[{}]\n{}", name, as_lines());
    }

private:
    std::vector<std::string> entries_;
};

TomlKeys& put_style(TomlKeys& keys, const BrickStyle& style) {
    const BrickStyle usual = usual_style(style.kind);
    keys.put("kind", name_of(style.kind), name_of(BrickKind::plain))
        .put("colour", style.colour, usual.colour);
    if (must_clear(style.kind)) keys.put("hits", style.hits, usual.hits);
    return keys.put("grown", style.grown);
}

TomlKeys keys_of_grid(const Grid& grid, const Grid& usual) {
    return TomlKeys()
        .put("origin", grid.origin, usual.origin)
        .put("brick", grid.brick, usual.brick)
        .put("gap", grid.gap, usual.gap);
}

std::string tables_of_rules(const Rules& rules, Rules base) {
    // Unless a file says where the paddle is, it keeps its distance from the field's bottom.
    base.paddle.top = rules.field.y - (base.field.y - base.paddle.top);
    std::string text;
    std::string_view section;
    TomlKeys keys;
    const auto close_section = [&] {
        text +=
            std::exchange(keys, {}).as_table(section.empty() ? "rules" : fmt::format("rules.{}", section));
    };
    for_each_rule(
        [&](const RuleKey& key, const auto& value, const auto& usual) {
            if (key.section != section) close_section();
            section = key.section;
            keys.put(key.name, value, usual);
        },
        rules, base);
    close_section();
    return text;
}

/// The standard letters, then one for each other style that is drawn, for as long as there are letters.
std::vector<BrickLetter> legend_for(const Pack& pack) {
    std::string_view spare = "ABCDLMNOPQRSTUVWXYZlmnopqrstuw0123456789$%&+-/:;<=>?^_|~()[]{}";
    std::vector<BrickLetter> legend(standard_bricks().begin(), standard_bricks().end());
    for (const Level& level : pack.levels) {
        for (const BrickDef& brick : level.bricks) {
            if (spare.empty() || letter_in(legend, brick.style) || !level.grid.cell_of(brick.box)) continue;
            legend.push_back({spare[0], brick.style});
            spare.remove_prefix(1);
        }
    }
    return legend;
}

std::string table_of_legend(std::span<const BrickLetter> legend) {
    TomlKeys entries;
    for (const BrickLetter& entry : legend.subspan(standard_bricks().size())) {
        const std::string letter(1, entry.letter);
        TomlKeys style;
        entries.put_text(std::isalnum(entry.letter) != 0 ? letter : toml_of(letter),
                         put_style(style, entry.style).as_inline());
    }
    return entries.as_table("legend");
}

/// Rows of characters that grow to hold what is drawn on them.
class RowDrawing {
public:
    /// The TOML reader refuses lines with very many dots, so what lies further right is written out singly.
    static constexpr int most_columns = 500;

    void draw(Cell cell, char letter) {
        rows_.resize(std::max<std::size_t>(rows_.size(), cell.row + 1));
        std::string& row = rows_[cell.row];
        row.resize(std::max<std::size_t>(row.size(), cell.column + 1), empty_cell);
        row[cell.column] = letter;
        columns_ = std::max(columns_, row.size());
    }

    bool is_free(Cell cell) const {
        return cell.row >= std::ssize(rows_) || cell.column >= std::ssize(rows_[cell.row]) ||
               rows_[cell.row][cell.column] == empty_cell;
    }

    bool empty() const { return rows_.empty(); }
    std::size_t columns() const { return columns_; }

    std::string as_toml(std::size_t columns) const {
        std::string text = "'''\n";
        for (const std::string& row : rows_)
            text += row + std::string(columns - row.size(), empty_cell) + '\n';
        return text + "'''";
    }

private:
    std::vector<std::string> rows_;
    std::size_t columns_ = 0;
};

class PackLevelWriter {
public:
    PackLevelWriter(const Level& level, const Rules& rules, std::span<const BrickLetter> legend)
        : level_(level), rules_(rules) {
        for (const BrickDef& brick : level.bricks) add(brick, letter_in(legend, brick.style));
        for (const LooseBonus& bonus : level.loose_bonuses) add(bonus);
    }

    std::string text(const Grid& pack_grid) const {
        TomlKeys keys;
        keys.put("title", level_.title).put("author", level_.author);
        if (level_.grid != pack_grid) keys.put_text("grid", keys_of_grid(level_.grid, pack_grid).as_inline());
        keys.put("hard_chance", level_.hard_chance).put("explosive_chance", level_.explosive_chance);
        const std::size_t columns = std::max(rows_.columns(), bonuses_.columns());
        if (!rows_.empty() || free_bricks_.empty()) keys.put_text("rows", rows_.as_toml(columns));
        if (!bonuses_.empty()) keys.put_text("bonuses", bonuses_.as_toml(columns));
        if (!free_bricks_.empty()) keys.put_text("bricks", "[\n" + free_bricks_ + "]");
        if (!free_bonuses_.empty()) keys.put_text("loose_bonuses", "[\n" + free_bonuses_ + "]");
        return "\n[[levels]]\n" + keys.as_lines();
    }

private:
    std::optional<Cell> drawable_cell(const Aabb& box) const {
        const auto cell = level_.grid.cell_of(box);
        const bool fits = box.max.x <= rules_.field.x && box.max.y <= rules_.lowest_brick_edge();
        return cell && fits && cell->column < RowDrawing::most_columns ? cell : std::nullopt;
    }

    void add(const BrickDef& brick, std::optional<char> letter) {
        if (const auto cell = drawable_cell(brick.box); cell && letter) {
            rows_.draw(*cell, *letter);
            if (brick.bonus) bonuses_.draw(*cell, letter_of(*brick.bonus));
            return;
        }
        TomlKeys keys;
        keys.put_text("at", toml_of(brick.box.min));
        // Compared as the reader will add them, since a difference of corners may be off by a rounding.
        if (brick.box.min + level_.grid.brick != brick.box.max) keys.put("size", brick.box.size());
        put_style(keys, brick.style);
        if (brick.bonus) keys.put("bonus", name_of(*brick.bonus));
        free_bricks_ += "  " + keys.as_inline() + ",\n";
    }

    void add(const LooseBonus& bonus) {
        const Aabb box = level_.grid.box_of(level_.grid.cell_at(bonus.position));
        const auto cell = drawable_cell(box);
        if (cell && box.centre() == bonus.position && rows_.is_free(*cell) && bonuses_.is_free(*cell))
            return bonuses_.draw(*cell, letter_of(bonus.power));
        TomlKeys keys;
        keys.put_text("at", toml_of(bonus.position)).put("power", name_of(bonus.power));
        free_bonuses_ += "  " + keys.as_inline() + ",\n";
    }

    const Level& level_;
    const Rules& rules_;
    RowDrawing rows_;
    RowDrawing bonuses_;
    std::string free_bricks_;
    std::string free_bonuses_;
};

}  // namespace

std::string write_pack(const Pack& pack) {
    const std::string from_classic = tables_of_rules(pack.rules, {});
    const std::string from_lbreakout = tables_of_rules(pack.rules, lbreakout_rules());
    const bool is_lbreakout = from_lbreakout.size() < from_classic.size();
    const Grid base_grid = is_lbreakout ? lbreakout_grid : Grid{};
    const Grid grid = pack.levels.empty() ? base_grid : pack.levels[0].grid;
    const std::vector<BrickLetter> legend = legend_for(pack);

    TomlKeys head;
    // The lowest version that can hold the pack, so that friends with an earlier release can open it.
    const bool renumbered = pack.first_number != 1;
    const bool stretched =
        pack.rules.drops.stretch != (is_lbreakout ? lbreakout_rules() : Rules{}).drops.stretch;
    head.put("format", breakout_pack_format).put("version", renumbered || stretched ? 2 : 1);
    head.put("title", pack.title).put("description", pack.description);
    head.put("author", pack.author).put("edition", pack.edition);
    if (renumbered) head.put("first_number", pack.first_number);
    if (is_lbreakout) head.put_text("base", toml_of("lbreakout"));
    std::string text = head.as_lines() + (is_lbreakout ? from_lbreakout : from_classic) +
                       keys_of_grid(grid, base_grid).as_table("grid") + table_of_legend(legend);
    for (const Level& level : pack.levels) text += PackLevelWriter(level, pack.rules, legend).text(grid);
    return text;
}

}  // namespace carom::breakout
