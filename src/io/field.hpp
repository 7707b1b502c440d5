#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <carom/math.hpp>

#include "core/fields.hpp"
#include "core/label.hpp"
#include "core/rgb.hpp"
#include "io/node.hpp"

namespace carom::io {

/// Whether two words differ in nothing but the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

/// One place in a parsed file, which may be absent. Reading it checks the value's type and range. A
/// failed check throws a `Problem` with the line and the path, which `read_document` turns into a result.
/// Keys and choices match in any letter case.
///
/// Each reader takes an optional fallback for an absent value; without one, the value is required.
class Field {
public:
    explicit Field(Node& root) : node_(&root), line_(root.line) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }
    /// This member's key as it was typed.
    const std::string& key() const { return node_->key; }
    int line() const { return line_; }

    /// A member of this table. Every member of an absent table is absent.
    Field operator[](std::string_view name) const;
    /// The items of this list, at most `most`; none if it is absent.
    std::vector<Field> items(std::size_t most) const;
    /// The members of a table whose keys the author chooses, at most `most`; none if it is absent.
    std::vector<Field> members(std::size_t most) const;
    /// This field, with paths that start from it, for a reader that has a better way to say where it is.
    Field as_root() const { return {node_, "", line_}; }
    /// This field, after checking that it is present.
    const Field& required() const;

    bool flag(std::optional<bool> fallback = {}) const;
    float number(float low, float high, std::optional<float> fallback = {}) const;
    int integer(int low, int high, std::optional<int> fallback = {}) const;
    /// A whole number from 0 to 2^53, such as a score.
    std::int64_t count(std::optional<std::int64_t> fallback = {}) const;
    std::string text(std::optional<std::string_view> fallback = {}) const;
    /// Empty if absent.
    std::string short_text(std::size_t most_bytes) const;
    /// A list of two numbers, each from `low` to `high`.
    Vec2 pair(float low, float high, std::optional<Vec2> fallback = {}) const;
    /// "#rrggbb", or one of red, amber, green, blue, purple, teal and white.
    Rgb colour(std::optional<Rgb> fallback = {}) const;
    /// Text, or a table of texts by language. Empty if absent.
    Label label() const;

    /// Reads a required value of a list of fields (core/fields.hpp).
    void read(bool& value) const { value = flag(); }
    void read(std::string& value) const { value = text(); }
    void read(float& value, const Bounds& bounds) const {
        value = number(static_cast<float>(bounds.low), static_cast<float>(bounds.high));
    }
    template <std::integral Whole>
    void read(Whole& value, const Bounds& bounds) const {
        value = static_cast<Whole>(ranged(bounds.low, bounds.high, true));
    }

    /// The enumerator whose name, listed in the enumerators' order, this text is.
    template <class Enum>
    Enum choice(std::span<const std::string_view> names, std::optional<Enum> fallback = {}) const {
        return node_ == nullptr && fallback ? *fallback : static_cast<Enum>(index_among(names));
    }

    /// Refuses the file because of this field. `lines_down` points into a text of several lines.
    [[noreturn]] void refuse(const Message& cause, int lines_down = 0) const;

    /// Checks the `format` and `version` keys, and returns the version: 1 to `newest`.
    int version_of(std::string_view format, int newest) const;
    /// Refuses the first key at or below this field that nothing has read.
    void refuse_unknown_keys() const;

private:
    Field(Node* node, std::string path, int line);
    Field child(Node& node, std::size_t index) const;
    const Node& expect(Node::Kind kind) const;
    double ranged(double low, double high, bool whole) const;
    std::vector<Field> children(Node::Kind kind, std::size_t most) const;
    std::size_t index_among(std::span<const std::string_view> names) const;

    Node* node_;
    std::string path_;
    int line_;  ///< For an absent field, that of the table it is missing from.
};

/// Calls `read` with the root of a parsed file, then refuses any key that it left unread.
template <class Read>
auto read_document(Result<Node> parsed, const std::string& file, const Read& read)
    -> Result<std::invoke_result_t<Read, Field>> {
    if (!parsed) return tl::unexpected(parsed.error());
    try {
        const Field root(*parsed);
        auto value = read(root);
        root.refuse_unknown_keys();
        return value;
    } catch (Problem& problem) {
        problem.file = file;
        return tl::unexpected(problem);
    }
}

}  // namespace carom::io
