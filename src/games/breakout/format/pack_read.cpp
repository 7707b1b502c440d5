#include <algorithm>
#include <limits>
#include <optional>
#include <type_traits>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/brick_index.hpp"
#include "games/breakout/rules/rule_table.hpp"
#include "io/field.hpp"
#include "io/text.hpp"

namespace carom::breakout {
namespace {

constexpr float least_brick_side = 4;

/// The first of `fields` that the file has, to blame for a clash between them.
io::Field first_given(std::initializer_list<io::Field> fields) {
    const auto* given = std::ranges::find_if(fields, [](const io::Field& field) { return bool{field}; });
    return given != fields.end() ? *given : *fields.begin();
}

void check_pack_rules(const io::Field& table, const Rules& rules) {
    const io::Field paddle = table["paddle"];
    const io::Field ball = table["ball"];
    if (rules.paddle.top + rules.paddle.size.y > rules.field.y) {
        first_given({paddle["top"], paddle["size"], table["field"]})
            .refuse(
                message("breakout_file.low_paddle", rules.paddle.top + rules.paddle.size.y, rules.field.y));
    }
    if (rules.paddle.size.x > rules.field.x) paddle["size"].refuse(message("breakout_file.wide_paddle"));
    if (rules.ball.launch_min_degrees > rules.ball.launch_max_degrees) {
        first_given({ball["launch_min_degrees"], ball["launch_max_degrees"]})
            .refuse(message("breakout_file.launch_angles"));
    }
}

Rules read_pack_rules(const io::Field& table, Rules rules) {
    const float paddle_above_bottom = rules.field.y - rules.paddle.top;
    for_each_rule(
        [&]<class Value>(const RuleKey& key, Value& value) {
            const io::Field field = key.section.empty() ? table[key.name] : table[key.section][key.name];
            if constexpr (std::is_same_v<Value, bool>) value = field.flag(value);
            if constexpr (std::is_same_v<Value, Rgb>) value = field.colour(value);
            if constexpr (std::is_same_v<Value, Vec2>) value = field.pair(key.low, key.high, value);
            if constexpr (std::is_same_v<Value, float>) value = field.number(key.low, key.high, value);
            if constexpr (std::is_same_v<Value, int>)
                value = field.integer(static_cast<int>(key.low), static_cast<int>(key.high), value);
        },
        rules);
    if (!table["paddle"]["top"]) rules.paddle.top = rules.field.y - paddle_above_bottom;
    check_pack_rules(table, rules);
    return rules;
}

Grid read_level_grid(const io::Field& table, const Grid& fallback) {
    return {.origin = table["origin"].pair(0, max_field_side, fallback.origin),
            .brick = table["brick"].pair(least_brick_side, max_field_side, fallback.brick),
            .gap = table["gap"].pair(0, 200, fallback.gap)};
}

/// What is not given is as in the standard brick of that kind.
BrickStyle read_brick_style(const io::Field& table) {
    const auto kind = table["kind"].choice<BrickKind>(brick_kind_names, BrickKind::plain);
    const BrickStyle usual = usual_style(kind);
    if (!must_clear(kind) && table["hits"])
        table["hits"].refuse(message("breakout_file.idle_hits", name_of(kind)));
    return {.kind = kind,
            .colour = table["colour"].colour(usual.colour),
            .hits = table["hits"].integer(1, max_hits, usual.hits),
            .grown = table["grown"].flag(false)};
}

/// The entries of `table` in front of those of `outer`, which they override.
std::vector<BrickLetter> read_brick_legend(const io::Field& table, std::span<const BrickLetter> outer) {
    std::vector<BrickLetter> legend;
    for (const io::Field& entry : table.members(128)) {
        const std::string& key = entry.key();
        if (key.size() != 1 || key[0] <= ' ' || key[0] > '~' || key[0] == empty_cell)
            entry.refuse(message("breakout_file.legend_key"));
        legend.push_back({key[0], read_brick_style(entry)});
    }
    legend.insert(legend.end(), outer.begin(), outer.end());
    return legend;
}

bool reads_before(Vec2 a, Vec2 b) {
    return std::pair(a.y, a.x) < std::pair(b.y, b.x);
}

/// What all the levels of a pack share.
struct PackDefaults {
    std::vector<std::string_view> source_lines;
    Rules rules;
    Grid grid;
    std::vector<BrickLetter> legend;
};

class PackLevelReader {
public:
    /// Paths start within the level, since they count list items from 0 and people count levels from 1.
    PackLevelReader(const io::Field& table, const PackDefaults& defaults)
        : table_(table.as_root()), defaults_(defaults) {}

    Level read() {
        level_ = {.title = table_["title"].label(),
                  .author = table_["author"].text(""),
                  .grid = read_level_grid(table_["grid"], defaults_.grid),
                  .hard_chance = table_["hard_chance"].number(0, 1, 0.0f),
                  .explosive_chance = table_["explosive_chance"].number(0, 1, 0.0f)};
        read_rows();
        read_bonus_rows();
        read_free_bricks();
        for (const io::Field& item : table_["loose_bonuses"].items(max_level_bricks))
            level_.loose_bonuses.push_back({item["at"].pair(0, max_field_side), read_power(item["power"])});
        table_.refuse_unknown_keys();
        if (!table_["rows"] && !table_["bricks"]) table_.refuse(message("breakout_file.no_bricks"));

        std::ranges::stable_sort(level_.bricks, reads_before,
                                 [](const BrickDef& brick) { return brick.box.min; });
        std::ranges::stable_sort(level_.loose_bonuses, reads_before, &LooseBonus::position);
        return std::move(level_);
    }

private:
    using Fault = std::optional<Message>;

    static Power read_power(const io::Field& field) { return field.choice<Power>(power_names); }

    /// TOML drops a line break that follows the opening quotes, so the first row is usually a line down.
    int lines_before_first_row(const io::Field& text) const {
        const auto line = static_cast<std::size_t>(text.line() - 1);
        if (line >= defaults_.source_lines.size()) return 0;
        const std::string_view opening = defaults_.source_lines[line];
        const bool only_opens =
            opening.find("'''") + 3 == opening.size() || opening.find(R"(""")") + 3 == opening.size();
        return only_opens ? 1 : 0;
    }

    /// Calls `visit(cell, letter)` for each cell that is not empty. It returns what is wrong, if anything.
    template <class Visit>
    void for_each_drawn_cell(const io::Field& text, const Visit& visit) const {
        if (!text) return;
        const std::string drawing = text.text();
        int lines_down = lines_before_first_row(text) - 1;
        int row = 0;
        std::ptrdiff_t indent = 0;
        for (const std::string_view line : io::lines_of(drawing)) {
            ++lines_down;
            const std::string_view cells = io::without_margins(line);
            if (cells.empty()) continue;
            if (row == 0) indent = cells.data() - line.data();
            if (cells.data() - line.data() != indent)
                text.refuse(message("breakout_file.indented"), lines_down);
            for (int column = 0; column < std::ssize(cells); ++column) {
                if (cells[column] == empty_cell) continue;
                const Cell cell{column, row};
                const Fault fault =
                    cells[column] == ' ' ? message("breakout_file.space") : visit(cell, cells[column]);
                if (fault) text.refuse(message("value.at", describe_cell(cell), *fault), lines_down);
            }
            ++row;
        }
    }

    /// Why a brick cannot be added at `box`, if it cannot.
    Fault fault_of_place(const Aabb& box) const {
        const Rules& rules = defaults_.rules;
        if (box.max.x > rules.field.x + 0.01f)
            return message("breakout_file.past_width", box.max.x, rules.field.x);
        if (box.max.y > rules.lowest_brick_edge()) {
            return message("breakout_file.too_low", box.max.y, rules.lowest_brick_edge());
        }
        if (level_.bricks.size() + level_.loose_bonuses.size() >= max_level_bricks)
            return message("breakout_file.full_level", max_level_bricks);
        return std::nullopt;
    }

    void read_rows() {
        const std::vector<BrickLetter> legend = read_brick_legend(table_["legend"], defaults_.legend);
        for_each_drawn_cell(table_["rows"], [&](Cell cell, char letter) -> Fault {
            const auto style = style_in(legend, letter);
            if (!style) return message("breakout_file.no_brick_letter", describe_letter(letter));
            const Aabb box = level_.grid.box_of(cell);
            Fault fault = fault_of_place(box);
            level_.bricks.push_back({box, *style});
            return fault;
        });
    }

    void read_bonus_rows() {
        // So far the bricks are those of the rows, in reading order.
        const auto corner_of = [](const BrickDef& brick) { return brick.box.min; };
        for_each_drawn_cell(table_["bonuses"], [&](Cell cell, char letter) -> Fault {
            const auto power = power_of(letter);
            if (!power) return message("breakout_file.no_bonus_letter", describe_letter(letter));
            const Aabb box = level_.grid.box_of(cell);
            const auto brick = std::ranges::lower_bound(level_.bricks, box.min, reads_before, corner_of);
            if (brick != level_.bricks.end() && brick->box == box) {
                brick->bonus = power;
                return std::nullopt;
            }
            level_.loose_bonuses.push_back({box.centre(), *power});
            return fault_of_place(box);
        });
    }

    void read_free_bricks() {
        const std::vector<io::Field> items = table_["bricks"].items(max_level_bricks);
        const std::size_t drawn = level_.bricks.size();
        for (const io::Field& item : items) {
            const Vec2 corner = item["at"].pair(0, max_field_side);
            const Aabb box{corner,
                           corner + item["size"].pair(least_brick_side, max_field_side, level_.grid.brick)};
            if (const Fault fault = fault_of_place(box)) item.refuse(*fault);
            const io::Field bonus = item["bonus"];
            level_.bricks.push_back(
                {box, read_brick_style(item), bonus ? std::optional(read_power(bonus)) : std::nullopt});
        }
        if (!items.empty()) refuse_overlaps(items, drawn);
    }

    void refuse_overlaps(const std::vector<io::Field>& items, std::size_t drawn) const {
        BrickIndex index(defaults_.rules.field, level_.bricks);
        for (std::size_t id = 0; id < level_.bricks.size(); ++id) {
            const Aabb& box = level_.bricks[id].box;
            if (id >= drawn) {
                // Bricks may touch, give or take rounding.
                index.for_each_in(box.grown(-0.01f), [&](int other) {
                    const Vec2 corner = level_.bricks[other].box.min;
                    items[id - drawn].refuse(message("breakout_file.overlap", corner.x, corner.y));
                });
            }
            index.insert(static_cast<int>(id), box);
        }
    }

    io::Field table_;
    const PackDefaults& defaults_;
    Level level_;
};

/// Keeps what a broken level has left unread from being refused a second time, as unknown keys.
void pass_over(const io::Field& field) {
    constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
    if (field.is(io::Node::Kind::table)) std::ranges::for_each(field.members(all), pass_over);
    if (field.is(io::Node::Kind::list)) std::ranges::for_each(field.items(all), pass_over);
}

void read_pack_levels(const io::Field& list, const PackDefaults& defaults, const std::string& file,
                      LoadedPack& loaded) {
    int number = 0;
    std::size_t bricks = 0;
    for (const io::Field& table : list.required().items(max_pack_levels)) {
        ++number;
        try {
            const Level& level = loaded.pack.levels.emplace_back(PackLevelReader(table, defaults).read());
            loaded.places.push_back({number, table.line()});
            bricks += level.bricks.size() + level.loose_bonuses.size();
        } catch (const io::Problem& problem) {
            loaded.problems.push_back(
                level_problem(number, Severity::error, {file, problem.line, problem.cause}));
            pass_over(table);
        }
        if (bricks > max_pack_bricks) table.refuse(message("breakout_file.full_pack", max_pack_bricks));
    }
    if (number == 0) list.refuse(message("breakout_file.no_levels"));
}

}  // namespace

io::Result<LoadedPack> load_carom_pack(const io::Source& source) {
    if (const auto size = io::check_size(source, max_pack_bytes); !size) return tl::unexpected(size.error());
    return io::read_document(
        io::parse_toml(source.bytes, source.name), source.name, [&](const io::Field& root) {
            if (root.version_of(breakout_pack_format, breakout_pack_version) < 2 && root["first_number"])
                root["first_number"].refuse(message("breakout_file.needs_version"));
            static constexpr std::array<std::string_view, 2> bases{"classic", "lbreakout"};
            const bool is_lbreakout = root["base"].choice<int>(bases, 0) == 1;
            const PackDefaults defaults{
                .source_lines = io::lines_of(source.bytes),
                .rules = read_pack_rules(root["rules"], is_lbreakout ? lbreakout_rules() : Rules{}),
                .grid = read_level_grid(root["grid"], is_lbreakout ? lbreakout_grid : Grid{}),
                .legend = read_brick_legend(root["legend"], standard_bricks())};
            LoadedPack loaded{.pack = {.title = root["title"].label(),
                                       .description = root["description"].label(),
                                       .author = root["author"].text(""),
                                       .edition = root["edition"].text(""),
                                       .rules = defaults.rules,
                                       .first_number = root["first_number"].integer(1, max_pack_levels, 1)}};
            read_pack_levels(root["levels"], defaults, source.name, loaded);
            return loaded;
        });
}

io::Result<Pack> read_pack(const io::Source& source) {
    io::Result<LoadedPack> loaded = load_carom_pack(source);
    if (!loaded) return tl::unexpected(loaded.error());
    if (const LevelProblem* error = loaded->first_error()) return tl::unexpected(error->problem);
    return std::move(loaded->pack);
}

}  // namespace carom::breakout
