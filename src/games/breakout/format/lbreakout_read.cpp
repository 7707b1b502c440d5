#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "io/field.hpp"
#include "io/text.hpp"

namespace carom::breakout {
namespace {

constexpr std::string_view version_keyword = "Version:";
constexpr std::string_view level_keyword = "Level:";
constexpr std::string_view bricks_keyword = "Bricks:";
constexpr std::string_view bonus_keyword = "Bonus:";

bool has_keyword(std::string_view line, std::string_view keyword) {
    return io::same_word(io::without_margins(line).substr(0, keyword.size()), keyword);
}

/// The format declares no encoding. Bytes that are not UTF-8 are taken as Latin-1, as in the old sets.
std::string decoded_name(std::string_view line) {
    constexpr std::size_t most_bytes = 200;
    line = io::without_margins(line);
    std::string name;
    for (const char *at = line.data(), *end = at + line.size(); at != end && name.size() < most_bytes;) {
        const bool is_utf8 = utf8::find_invalid(at, at + std::min<std::ptrdiff_t>(end - at, 4)) != at;
        const char32_t letter = is_utf8 ? utf8::unchecked::next(at) : static_cast<unsigned char>(*at++);
        const bool is_control = letter < 0x20 || (0x7f <= letter && letter < 0xa0);
        utf8::unchecked::append(letter == '\t' ? U' '
                                : is_control   ? U'\uFFFD'
                                               : letter,
                                std::back_inserter(name));
    }
    return name;
}

class LevelSetReader {
public:
    explicit LevelSetReader(const io::Source& source)
        : file_(source.name), lines_(io::lines_of(source.bytes)) {}

    io::Result<LoadedPack> read() {
        loaded_.pack.title.text = decoded_name(std::string_view(file_).substr(file_.find_last_of("/\\") + 1));
        loaded_.pack.rules = lbreakout_rules();
        skip_blank_lines();
        if (is_at(version_keyword)) {
            loaded_.pack.edition =
                lbreakout_edition(io::without_margins(lines_[next_++]).substr(version_keyword.size()));
        }
        for (skip_blank_lines(); next_ < lines_.size(); skip_blank_lines()) {
            if (number_ == max_pack_levels)
                return tl::unexpected(fault(message("level_set.too_many", max_pack_levels)));
            if (is_at(level_keyword)) {
                read_or_report_level();
            } else {
                report_stray_text();
            }
        }
        if (number_ == 0) return tl::unexpected(fault(message("level_set.no_levels")));
        return std::move(loaded_);
    }

private:
    struct Row {
        std::string_view cells;
        int line = 0;
    };

    int line() const { return static_cast<int>(std::min(next_ + 1, lines_.size())); }
    bool is_at(std::string_view keyword) const {
        return next_ < lines_.size() && has_keyword(lines_[next_], keyword);
    }
    io::Problem fault(Message cause) const { return {file_, line(), std::move(cause)}; }

    void skip_blank_lines() {
        while (next_ < lines_.size() && io::without_margins(lines_[next_]).empty()) ++next_;
    }

    /// Returns whether what was passed holds a grid, and so was meant as a level.
    bool skip_to_next_level() {
        bool has_grid = false;
        for (; next_ < lines_.size() && !is_at(level_keyword); ++next_)
            has_grid = has_grid || is_at(bricks_keyword);
        return has_grid;
    }

    void note(Severity severity, int line, const Message& cause) {
        loaded_.problems.push_back(level_problem(static_cast<int>(number_), severity, {file_, line, cause}));
    }

    void report_stray_text() {
        const int start = line();
        if (skip_to_next_level()) {
            ++number_;
            return note(Severity::error, start, message("level_set.no_heading"));
        }
        loaded_.problems.push_back({0, Severity::warning, {file_, start, message("level_set.stray_text")}});
    }

    void read_or_report_level() {
        ++number_;
        const LevelPlace place{static_cast<int>(number_), line()};
        const std::size_t body = ++next_;
        try {
            loaded_.pack.levels.push_back(read_level());
            loaded_.places.push_back(place);
        } catch (const io::Problem& problem) {
            note(Severity::error, problem.line, problem.cause);
            // From the top, since a level that is cut short may have been read into the next.
            next_ = body;
            skip_to_next_level();
        }
    }

    /// Either name may be empty, so blank lines around them are told from them only by the count.
    void read_names(Level& level) {
        constexpr std::size_t most_lines = 8;
        std::vector<std::string_view> names;
        const bool is_regular = next_ + 2 < lines_.size() && has_keyword(lines_[next_ + 2], bricks_keyword);
        const int start = line();
        while (next_ < lines_.size() && names.size() < (is_regular ? 2 : most_lines) &&
               (is_regular || !is_at(bricks_keyword))) {
            names.push_back(lines_[next_++]);
        }
        if (!is_regular)
            std::erase_if(names, [](std::string_view name) { return io::without_margins(name).empty(); });
        if (!is_at(bricks_keyword) || (names.size() != 2 && !names.empty()))
            throw io::Problem{file_, start, message("level_set.no_names")};
        names.resize(2);
        level.author = decoded_name(names[0]);
        level.title.text = decoded_name(names[1]);
    }

    std::vector<Row> read_grid(std::string_view keyword) {
        skip_blank_lines();
        if (!is_at(keyword)) throw fault(message("level_set.no_grid", keyword, lbreakout_rows));
        ++next_;
        std::vector<Row> rows;
        for (; std::ssize(rows) < lbreakout_rows; ++next_) {
            if (next_ == lines_.size() || is_at(bonus_keyword) || is_at(level_keyword))
                throw fault(message("level_set.few_rows", keyword, rows.size(), lbreakout_rows));
            const std::string_view cells = lines_[next_];
            if (std::ssize(cells) >= lbreakout_columns) {
                rows.push_back({cells, line()});
            } else if (!io::without_margins(cells).empty()) {
                throw fault(message("level_set.short_row", rows.size() + 1, keyword, cells.size(),
                                    lbreakout_columns));
            }
        }
        remove_indent(rows);
        return rows;
    }

    /// A space is an empty cell, and real sets have rows that run on past the last column. So blanks count as
    /// an indent only where a whole row follows them, or as far as every row has them to spare.
    static void remove_indent(std::vector<Row>& rows) {
        const auto indent_of = [](const Row& row) {
            return std::min(row.cells.find_first_not_of(" \t"), row.cells.size());
        };
        std::size_t shared = std::string_view::npos;
        for (const Row& row : rows)
            shared = std::min({shared, indent_of(row), row.cells.size() - lbreakout_columns});
        for (Row& row : rows) {
            const bool whole_after_own = std::ssize(io::without_margins(row.cells)) >= lbreakout_columns;
            row.cells.remove_prefix(whole_after_own ? indent_of(row) : shared);
        }
    }

    Level read_level() {
        Level level{.grid = lbreakout_grid};
        read_names(level);
        const std::vector<Row> bricks = read_grid(bricks_keyword);
        const std::vector<Row> bonuses = read_grid(bonus_keyword);
        has_warned_ = false;
        for (int row = 0; row < lbreakout_rows; ++row) {
            for (int column = 0; column < lbreakout_columns; ++column) {
                const auto style = style_in(standard_bricks(), bricks[row].cells[column]);
                auto power = power_of(bonuses[row].cells[column]);
                if (power && !is_lbreakout_bonus(*power)) power.reset();
                if (!style) warn_unless_empty(bricks[row], column, "level_set.no_brick");
                if (!power) warn_unless_empty(bonuses[row], column, "level_set.no_bonus");
                const Aabb box = level.grid.box_of({column, row});
                if (style) level.bricks.push_back({box, *style, power});
                if (!style && power) level.loose_bonuses.push_back({box.centre(), *power});
            }
        }
        return level;
    }

    /// Once a level, so that a file of noise does not bury its other problems.
    void warn_unless_empty(const Row& row, int column, std::string_view key) {
        const char letter = row.cells[column];
        if (letter == empty_cell || letter == ' ' || has_warned_) return;
        has_warned_ = true;
        note(Severity::warning, row.line, message(key, column + 1, describe_letter(letter)));
    }

    const std::string& file_;
    std::vector<std::string_view> lines_;
    std::size_t next_ = 0;    ///< The line to read.
    std::size_t number_ = 0;  ///< Of the level being read.
    bool has_warned_ = false;
    LoadedPack loaded_;
};

}  // namespace

std::string lbreakout_edition(std::string_view text) {
    text = io::without_margins(text);
    const std::size_t dot = std::min(text.find('.'), text.size());
    const std::string_view major = text.substr(0, dot);
    const std::string_view minor = text.substr(std::min(dot + 1, text.size()));
    const auto is_number = [](std::string_view digits) {
        return digits.size() <= 4 && digits.find_first_not_of("0123456789") == std::string_view::npos;
    };
    return !major.empty() && is_number(major) && is_number(minor) ? fmt::format("{}.{:0<2}", major, minor)
                                                                  : "";
}

bool starts_as_lbreakout(std::string_view text) {
    constexpr std::size_t opening_bytes = 1024;
    for (const std::string_view line : io::lines_of(text.substr(0, opening_bytes))) {
        if (!io::without_margins(line).empty())
            return has_keyword(line, version_keyword) || has_keyword(line, level_keyword);
    }
    return false;
}

bool mentions_lbreakout_grid(std::string_view text) {
    return text.size() <= max_pack_bytes &&
           std::ranges::any_of(io::lines_of(text), [](std::string_view line) {
               return io::same_word(io::without_margins(line), bricks_keyword);
           });
}

io::Result<LoadedPack> load_lbreakout_set(const io::Source& source) {
    return io::check_size(source, max_pack_bytes).and_then([&] { return LevelSetReader(source).read(); });
}

}  // namespace carom::breakout
