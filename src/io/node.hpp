#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "io/problem.hpp"

namespace carom::io {

/// The tree of values that a TOML or JSON file holds, so that one checking reader (`Field`) serves both.
struct Node {
    enum class Kind : std::uint8_t { flag, number, text, list, table };

    Kind kind = Kind::table;
    bool was_read = false;  ///< Set by `Field`; what is left unread is an unknown key.
    int line = 0;           ///< From 1; 0 in JSON, whose messages give the path alone.
    double number = 0.0;    ///< A flag is 0 or 1.
    std::string text;
    std::string key;  ///< The name of a table's member.
    std::vector<Node> children;

    static Node of_flag(bool value) { return {.kind = Kind::flag, .number = value ? 1.0 : 0.0}; }
    static Node of_number(double value) { return {.kind = Kind::number, .number = value}; }
    /// Holds the shortest decimal that reads back as `value`, so that 0.6f is written as 0.6.
    static Node of_float(float value);
    static Node of_text(std::string_view value) { return {.kind = Kind::text, .text = std::string(value)}; }
    static Node of_list(std::vector<Node> items = {}) {
        return {.kind = Kind::list, .children = std::move(items)};
    }
    /// Whichever of those suits a value of a list of fields (core/fields.hpp).
    template <class T>
    static Node of(const T& value) {
        if constexpr (std::is_same_v<T, bool>)
            return of_flag(value);
        else if constexpr (std::is_same_v<T, float>)
            return of_float(value);
        else if constexpr (std::is_arithmetic_v<T>)
            return of_number(static_cast<double>(value));
        else
            return of_text(value);
    }
    /// A table that starts with the `format` and `version` keys of every Carom file.
    static Node of_format(std::string_view format, int version);

    /// Adds a member to a table.
    Node& set(std::string_view name, Node value) {
        value.key = name;
        children.push_back(std::move(value));
        return *this;
    }
};

/// Lists and tables may lie this deep within each other. No format of ours needs more than 8.
inline constexpr int max_nesting = 32;

/// Each parser accepts a UTF-8 byte-order mark and CRLF. `file` only names the text in a problem.
Result<Node> parse_toml(std::string_view text, const std::string& file);
Result<Node> parse_json(std::string_view text, const std::string& file);

/// For files that people read: a number that is not whole keeps six digits.
std::string write_toml(const Node& table);
/// One line, keys in the order given, and numbers with enough digits to read back the same.
std::string write_json(const Node& node);

}  // namespace carom::io
