#include "io/archive.hpp"

#include <bit>
#include <cmath>

#include <utf8cpp/utf8.h>

#include "io/problem.hpp"

namespace carom::io {
namespace {

constexpr std::size_t most_archive_columns = 1024;
constexpr std::size_t most_archive_items = 4'000'000;

/// Unlike `require`, it makes no message until one is needed, which matters once a value.
void require_well_formed(bool holds) {
    if (!holds) throw Problem{.cause = message("stored.malformed")};
}

/// Seven bits to a byte, the lowest first; the top bit says that more follow.
void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 128; number >>= 7U) bytes += static_cast<char>(number | 128U);
    bytes += static_cast<char>(number);
}

}  // namespace

Archive::Archive(Detail detail) : detail_(detail) {}

Archive::Archive(std::string bytes, Detail detail)
    : detail_(detail),
      reading_(true),
      bytes_(std::move(bytes)),
      items_left_(std::min(bytes_.size(), most_archive_items)) {
    Lane rest{.end = bytes_.size()};
    const auto take_part = [&] {
        const std::uint64_t size = take_number(rest);
        require_well_formed(size <= rest.end - rest.next);
        const std::size_t start = std::exchange(rest.next, rest.next + static_cast<std::size_t>(size));
        return Lane{.next = start, .end = rest.next};
    };
    Lane directory = take_part();
    while (directory.next < directory.end) {
        const std::size_t name_end = bytes_.find('\0', directory.next);
        require_well_formed(name_end < directory.end && unclaimed_.size() < most_archive_columns);
        std::vector<Lane>& lanes = unclaimed_[bytes_.substr(directory.next, name_end - directory.next)];
        directory.next = name_end + 1;
        const std::uint64_t lane_count = take_number(directory);
        require_well_formed(lanes.empty() && lane_count <= most_lanes);
        while (lanes.size() < lane_count) lanes.push_back(take_part());
    }
}

std::string Archive::bytes() const {
    std::string directory;
    std::string data;
    for (const Column& column : columns_) {
        const auto is_zero = [](const Lane& each) {
            return each.written.find_first_not_of('\0') == std::string::npos;
        };
        if (column.lanes.empty() || (column.left_out_if_zero && std::ranges::all_of(column.lanes, is_zero)))
            continue;
        directory += column.path + '\0';
        put_number(directory, column.lanes.size());
        for (const Lane& each : column.lanes) {
            put_number(data, each.written.size());
            data += each.written;
        }
    }
    std::string all;
    put_number(all, directory.size());
    return all + directory + data;
}

std::size_t Archive::enter(std::string_view name) {
    Column& outer = columns_[at_];
    for (std::size_t tries = outer.children.size(); tries > 0; --tries) {
        if (outer.likely_child >= outer.children.size()) outer.likely_child = 0;
        const std::size_t child = outer.children[outer.likely_child++];
        if (columns_[child].name == name) return std::exchange(at_, child);
    }
    Column column{.name = name, .path = (at_ == 0 ? "" : outer.path + '.') + std::string(name)};
    if (auto found = unclaimed_.extract(column.path)) column.lanes = std::move(found.mapped());
    outer.children.push_back(columns_.size());
    columns_.push_back(std::move(column));
    return std::exchange(at_, columns_.size() - 1);
}

Archive::Lane* Archive::lane() {
    std::vector<Lane>& lanes = columns_[at_].lanes;
    if (lane_ >= lanes.size()) {
        if (reading_) return nullptr;
        lanes.resize(lane_ + 1);
    }
    return &lanes[lane_];
}

std::uint64_t Archive::take_number(Lane& from) const {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && from.next < from.end; shift += 7) {
        const std::uint64_t byte = static_cast<std::uint8_t>(bytes_[from.next++]);
        number |= (byte & 127U) << shift;
        if (byte < 128) return number;
    }
    throw Problem{.cause = message("stored.malformed")};
}

std::uint64_t Archive::difference(Lane& in, std::uint64_t value, std::uint64_t guess) {
    ++values_passed_;
    // The sign goes into the lowest bit, so that small differences of either sign take one byte.
    if (reading_) {
        const std::uint64_t number = take_number(in);
        return guess + (number >> 1U ^ (0 - (number & 1U)));
    }
    const std::uint64_t miss = value - guess;
    put_number(in.written, miss << 1U ^ (0 - (miss >> 63U)));
    return value;
}

std::uint64_t Archive::whole(std::uint64_t value) {
    Lane* in = lane();
    return in == nullptr ? value : in->last = difference(*in, value, in->last);
}

std::size_t Archive::count(std::string_view name, std::size_t value, std::size_t most) {
    const std::size_t outer = enter(name);
    const std::uint64_t stored = whole(value);
    check(stored <= most);
    at_ = outer;
    return static_cast<std::size_t>(stored);
}

void Archive::spend(std::size_t items) {
    if (!reading_) return;
    require_well_formed(items <= items_left_);
    items_left_ -= items;
}

void Archive::assign_lanes(std::vector<std::size_t> gone, std::size_t size) {
    const std::size_t earlier = columns_[at_].item_lanes.size();
    spend(size);
    gone.resize(count("gone", gone.size(), earlier));
    for (std::size_t& place : gone) place = count("gone_from", place, earlier - 1);

    Column& list = columns_[at_];
    for (const std::size_t place : gone) list.item_lanes[place] = most_lanes;
    std::erase(list.item_lanes, most_lanes);
    // Two items that come to share a lane only cost more bytes.
    while (list.item_lanes.size() < size) list.item_lanes.push_back(list.items_seen++ % most_lanes);
    list.item_lanes.resize(size);
}

void Archive::check(bool holds) const {
    if (!holds && reading_)
        throw Problem{.cause = message("stored.out_of_range"), .column = columns_[at_].path};
}

std::uint64_t Archive::encoded(float value, const Bounds& bounds) const {
    if (exact() || bounds.steps == 0) return std::bit_cast<std::uint32_t>(value);
    const double held = std::clamp<double>(value, bounds.low, bounds.high);
    return static_cast<std::uint64_t>(std::llround(held * bounds.steps));
}

void Archive::decode(std::uint64_t code, float& value, const Bounds& bounds) const {
    if (!reading_) return;
    const auto low = static_cast<float>(bounds.low);
    const auto high = static_cast<float>(bounds.high);
    if (exact() || bounds.steps == 0) {
        value = std::bit_cast<float>(static_cast<std::uint32_t>(code));
        check(low <= value && value <= high);
    } else {
        value = std::clamp(static_cast<float>(static_cast<std::int64_t>(code)) / bounds.steps, low, high);
    }
}

void Archive::pass(bool& flag) {
    const std::uint64_t stored = whole(flag ? 1 : 0);
    if (reading_) flag = stored != 0;
}

void Archive::pass(std::uint64_t& bits) {
    const std::uint64_t stored = whole(bits);
    if (reading_) bits = stored;
}

void Archive::pass(std::string& text) {
    Lane* in = lane();
    if (in == nullptr) return;
    const std::uint64_t size = difference(*in, text.size(), 0);
    if (!reading_) {
        in->written += text;
        return;
    }
    require_well_formed(size <= in->end - in->next);
    text = bytes_.substr(in->next, static_cast<std::size_t>(size));
    in->next += text.size();
    // A pack's name comes from a file's, which may be in any encoding.
    for (auto bad = text.begin(); (bad = utf8::find_invalid(bad, text.end())) != text.end();) *bad = '?';
}

/// The first version of the format had a column for each of two languages, and they stay as they were.
void Archive::pass(Label& label) {
    constexpr const char* second_language = "zh";
    std::string second;
    std::vector<std::pair<Language, std::string>> others;
    if (reading_) label.translations.clear();
    for (const auto& [language, text] : label.translations)
        language == second_language ? void(second = text) : void(others.emplace_back(language, text));

    (*this)("en", label.text);
    (*this)(second_language, second);
    const std::size_t outer = enter("others");
    columns_[at_].left_out_if_zero = true;
    const std::uint64_t size = whole(others.size());
    check(size < Label::most_languages);
    others.resize(static_cast<std::size_t>(size));
    spend(others.size());
    for (auto& [language, text] : others) {
        (*this)("language", language);
        (*this)("text", text);
        check(language_code(language) == language && language != default_language);
    }
    at_ = outer;

    if (!reading_) return;
    others.emplace_back(second_language, std::move(second));
    for (auto& [language, text] : others) {
        if (!text.empty()) label.translations[language] = std::move(text);
    }
}

void Archive::pass(float& value, const Bounds& bounds) {
    decode(whole(encoded(value, bounds)), value, bounds);
}

void Archive::pass(Vec2& point, const Bounds& bounds) {
    (*this)("x", point.x, bounds);
    (*this)("y", point.y, bounds);
}

void Archive::pass(Aabb& box, const Bounds& bounds) {
    (*this)("min", box.min, bounds);
    (*this)("max", box.max, bounds);
    check(box.min.x <= box.max.x && box.min.y <= box.max.y);
}

void Archive::moving(std::string_view name, float& now, float& previous, const Bounds& bounds) {
    const std::size_t outer = enter(name);
    const std::size_t own = enter("previous");
    Lane* starts = lane();
    at_ = own;
    if (Lane* steps = lane(); starts != nullptr && steps != nullptr) {
        const std::uint64_t start = difference(*starts, encoded(previous, bounds), steps->last);
        steps->last = difference(*steps, encoded(now, bounds), start + steps->speed);
        steps->speed = steps->last - start;
        decode(steps->last, now, bounds);
        decode(start, previous, bounds);
    } else {
        pass(now, bounds);
        previous = now;
    }
    at_ = outer;
}

void Archive::moving(std::string_view name, Vec2& now, Vec2& previous, const Bounds& bounds) {
    const std::size_t outer = enter(name);
    moving("x", now.x, previous.x, bounds);
    moving("y", now.y, previous.y, bounds);
    at_ = outer;
}

}  // namespace carom::io
