#include "io/field.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <limits>
#include <set>

#include <fmt/format.h>

namespace carom::io {
namespace {

/// As much of a wrong text as a message has room for.
std::string excerpt_of(std::string_view text) {
    return fmt::format("{:.40}", text);
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(a, b, {}, lower, lower);
}

Field::Field(Node* node, std::string path, int line) : node_(node), path_(std::move(path)), line_(line) {
    if (node_ != nullptr) node_->was_read = true;
}

Field Field::child(Node& node, std::size_t index) const {
    if (node_->kind == Node::Kind::list) return {&node, fmt::format("{}[{}]", path_, index), node.line};
    return {&node, path_.empty() ? node.key : path_ + "." + node.key, node.line};
}

void Field::refuse(const Message& cause, int lines_down) const {
    throw Problem{.line = line_ + lines_down,
                  .cause = path_.empty() ? cause : message("value.at", path_, cause)};
}

const Field& Field::required() const {
    if (node_ == nullptr) refuse(message("value.missing"));
    return *this;
}

const Node& Field::expect(Node::Kind kind) const {
    static constexpr std::array<std::string_view, 5> names{"value.flag", "value.number", "value.text",
                                                           "value.list", "value.table"};
    const auto name = [](Node::Kind of) { return message(names.at(static_cast<std::size_t>(of))); };
    if (!required().is(kind)) refuse(message("value.wrong_kind", name(kind), name(node_->kind)));
    return *node_;
}

Field Field::operator[](std::string_view name) const {
    Field found(nullptr, path_.empty() ? std::string(name) : fmt::format("{}.{}", path_, name), line_);
    if (node_ == nullptr) return found;
    expect(Node::Kind::table);
    for (Node& member : node_->children) {
        if (!same_word(member.key, name)) continue;
        if (found) child(member, 0).refuse(message("value.twice"));
        found = child(member, 0);
    }
    return found;
}

std::vector<Field> Field::children(Node::Kind kind, std::size_t most) const {
    std::vector<Field> fields;
    if (node_ == nullptr) return fields;
    const std::size_t size = expect(kind).children.size();
    if (size > most) refuse(message("value.too_many", size, most));
    fields.reserve(size);
    for (Node& node : node_->children) fields.push_back(child(node, fields.size()));
    return fields;
}

std::vector<Field> Field::items(std::size_t most) const {
    return children(Node::Kind::list, most);
}

std::vector<Field> Field::members(std::size_t most) const {
    return children(Node::Kind::table, most);
}

bool Field::flag(std::optional<bool> fallback) const {
    return node_ == nullptr && fallback ? *fallback : expect(Node::Kind::flag).number != 0.0;
}

double Field::ranged(double low, double high, bool whole) const {
    const double value = expect(Node::Kind::number).number;
    // A limit such as 0.3f is not exactly the 0.3 in the file, so a number may be what rounds to it.
    const double slack = whole ? 0.0 : 0x1p-24;
    const bool within = low - std::abs(low) * slack <= value && value <= high + std::abs(high) * slack;
    if (!within || (whole && std::trunc(value) != value)) {
        const std::string least = fmt::format("{:.7g}", low);
        const std::string most = fmt::format("{:.7g}", high);
        refuse(whole ? message("value.no_whole_number", least, most, value)
                     : message("value.out_of_range", least, most, value));
    }
    return value;
}

float Field::number(float low, float high, std::optional<float> fallback) const {
    if (node_ == nullptr && fallback) return *fallback;
    return std::clamp(static_cast<float>(ranged(low, high, false)), low, high);
}

int Field::integer(int low, int high, std::optional<int> fallback) const {
    return node_ == nullptr && fallback ? *fallback : static_cast<int>(ranged(low, high, true));
}

std::int64_t Field::count(std::optional<std::int64_t> fallback) const {
    return node_ == nullptr && fallback ? *fallback : static_cast<std::int64_t>(ranged(0, 0x1p53, true));
}

std::string Field::text(std::optional<std::string_view> fallback) const {
    return node_ == nullptr && fallback ? std::string(*fallback) : expect(Node::Kind::text).text;
}

Vec2 Field::pair(float low, float high, std::optional<Vec2> fallback) const {
    if (node_ == nullptr && fallback) return *fallback;
    if (expect(Node::Kind::list).children.size() != 2) refuse(message("value.no_pair"));
    const std::vector<Field> both = items(2);
    return {both[0].number(low, high), both[1].number(low, high)};
}

Rgb Field::colour(std::optional<Rgb> fallback) const {
    if (node_ == nullptr && fallback) return *fallback;
    const std::string word = text();
    for (const auto& [name, rgb] : named_colours) {
        if (same_word(word, name)) return rgb;
    }
    Rgb rgb = 0;
    const char* end = word.data() + word.size();
    if (word.size() == 7 && word[0] == '#' && std::from_chars(word.data() + 1, end, rgb, 16).ptr == end)
        return rgb;
    refuse(message("value.no_colour", excerpt_of(word)));
}

std::string Field::short_text(std::size_t most_bytes) const {
    std::string read = text("");
    if (read.size() > most_bytes) refuse(message("value.too_long", most_bytes));
    return read;
}

Label Field::label() const {
    if (!is(Node::Kind::table)) return {short_text(Label::most_bytes)};
    Label read;
    std::set<Language> seen;
    for (const Field& entry : members(Label::most_languages)) {
        const std::optional<Language> code = language_code(entry.key());
        if (!code) entry.refuse(message("value.no_language_key"));
        if (!seen.insert(*code).second) entry.refuse(message("value.twice"));
        (*code == default_language ? read.text : read.translations[*code]) =
            entry.short_text(Label::most_bytes);
    }
    std::erase_if(read.translations, [](const auto& each) { return each.second.empty(); });
    if (read.translations.size() == Label::most_languages)
        refuse(message("value.too_many", read.translations.size() + 1, Label::most_languages));
    return read;
}

std::size_t Field::index_among(std::span<const std::string_view> names) const {
    const std::string word = text();
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return same_word(word, name); });
    if (found == names.end())
        refuse(message("value.no_choice", joined("list.words", names), excerpt_of(word)));
    return static_cast<std::size_t>(found - names.begin());
}

int Field::version_of(std::string_view format, int newest) const {
    const Field name = (*this)["format"];
    if (!name) name.refuse(message("value.no_format", format));
    if (!same_word(name.text(), format))
        name.refuse(message("value.other_format", format, excerpt_of(name.text())));
    const Field field = (*this)["version"];
    const int version = field.integer(1, std::numeric_limits<int>::max());
    if (version > newest) {
        throw Problem{
            .line = field.line(), .cause = message("value.too_new", version, newest), .too_new = true};
    }
    return version;
}

void Field::refuse_unknown_keys() const {
    if (node_ == nullptr) return;
    std::size_t index = 0;
    for (Node& node : node_->children) {
        if (!node.was_read && node_->kind == Node::Kind::table)
            child(node, index).refuse(message("value.unknown"));
        if (!node.children.empty()) child(node, index).refuse_unknown_keys();
        ++index;
    }
}

}  // namespace carom::io
