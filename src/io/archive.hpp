#pragma once

#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <carom/math.hpp>

#include "core/fields.hpp"
#include "core/label.hpp"

namespace carom::io {

/// Named fields, stored as columns of differences, which pack well. A struct's `fields`
/// (core/fields.hpp) serves to write it, to read it and to check it. A struct may pass many times,
/// once a tick.
///
/// Reading leaves a field that the archive lacks as it is, and ignores columns that nothing asks for. It
/// throws a `Problem` that names any field out of bounds. Writing changes no field. Names must outlive the
/// archive.
class Archive {
public:
    enum class Detail : std::uint8_t { exact, rough };

    /// For writing.
    explicit Archive(Detail detail = Detail::exact);
    /// For reading.
    explicit Archive(std::string bytes, Detail detail = Detail::exact);

    bool reading() const { return reading_; }
    bool exact() const { return detail_ == Detail::exact; }
    std::size_t values_passed() const { return values_passed_; }
    /// All that was written.
    std::string bytes() const;

    template <class T, class... More>
    void write(std::string_view name, const T& value, const More&... more) {
        (*this)(name, const_cast<T&>(value), more...);
    }

    /// Passes one field: a number, point or box with its `Bounds`, an enum with its last enumerator, a flag,
    /// 64 bits, a text, a struct that has `fields`, or an optional one of those.
    template <class T, class... More>
    void operator()(std::string_view name, T& value, const More&... more) {
        const std::size_t outer = enter(name);
        pass(value, more...);
        at_ = outer;
    }

    /// Refuses a value that is being read unless `holds`, for what bounds cannot say.
    void check(bool holds) const;

    /// A field with its value of one tick earlier, stored as it departs from a steady speed.
    void moving(std::string_view name, float& now, float& previous, const Bounds& bounds);
    void moving(std::string_view name, Vec2& now, Vec2& previous, const Bounds& bounds);

    /// Each item is stored as it differs from the one before it.
    template <class List, class... More>
    void list(std::string_view name, List& items, std::size_t most, const More&... more) {
        const std::size_t outer = enter(name);
        items.resize(count("count", items.size(), most));
        spend(items.size());
        for (auto& item : items) pass(item, more...);
        at_ = outer;
    }

    /// Each item is stored as it differs from itself a tick before. That is cheapest if items keep their
    /// order and new ones come last.
    template <class T>
    void movers(std::string_view name, std::vector<T>& items, std::size_t most) {
        const std::size_t outer = enter(name);
        items.resize(count("count", items.size(), most));
        assign_lanes(reading_ ? std::vector<std::size_t>() : note_departures(items), items.size());
        for (std::size_t i = 0; i < items.size(); ++i) {
            lane_ = columns_[at_].item_lanes[i];
            pass(items[i]);
        }
        lane_ = 0;
        at_ = outer;
    }

    /// For a long list that seldom changes: only the items that did are stored. It must be read into the
    /// same list each time.
    template <class T, class... More>
    void changes(std::string_view name, std::vector<T>& items, std::size_t most, const More&... more) {
        const std::size_t outer = enter(name);
        std::vector<std::size_t> changed = reading_ ? std::vector<std::size_t>() : note_changes(items);
        const std::size_t size = count("count", items.size(), most);
        spend(size - std::min(size, items.size()));
        items.resize(size);
        changed.resize(count("changed", changed.size(), size));
        spend(changed.size());
        for (const std::size_t index : changed) pass(items[count("index", index, size - 1)], more...);
        at_ = outer;
    }

private:
    static constexpr std::size_t most_lanes = 256;

    /// The part of a column that belongs to one of a list of movers.
    struct Lane {
        std::string written;
        std::size_t next = 0;  ///< What is still to be read, as places in `bytes_`.
        std::size_t end = 0;
        // Unsigned, so that differences wrap.
        std::uint64_t last = 0;
        std::uint64_t speed = 0;
    };

    struct Column {
        std::string_view name;
        std::string path;
        std::vector<std::size_t> children;
        std::size_t likely_child = 0;  ///< Fields come in the same order each time.
        std::vector<Lane> lanes;
        bool left_out_if_zero = false;  ///< So that a file which makes no use of it is as it was without it.
        // Of a list.
        std::any earlier_items;
        std::vector<std::size_t> item_lanes;
        std::size_t items_seen = 0;
    };

    /// Goes to a column within the present one, which it returns.
    std::size_t enter(std::string_view name);
    /// Null when reading a column that the archive lacks.
    Lane* lane();
    std::uint64_t take_number(Lane& from) const;
    /// Stores `value` as its difference from `guess`, or returns the value stored so.
    std::uint64_t difference(Lane& in, std::uint64_t value, std::uint64_t guess);
    std::uint64_t whole(std::uint64_t value);
    std::size_t count(std::string_view name, std::size_t value, std::size_t most);
    /// Keeps a few bytes from asking for lists of millions.
    void spend(std::size_t items);
    /// Passes the places of the movers that are `gone`, and gives a lane to each that is new.
    void assign_lanes(std::vector<std::size_t> gone, std::size_t size);
    std::uint64_t encoded(float value, const Bounds& bounds) const;
    void decode(std::uint64_t code, float& value, const Bounds& bounds) const;

    void pass(bool& flag);
    void pass(std::uint64_t& bits);
    void pass(std::string& text);
    void pass(Label& label);
    void pass(float& value, const Bounds& bounds);
    void pass(Vec2& point, const Bounds& bounds);
    void pass(Aabb& box, const Bounds& bounds);

    template <std::integral Whole>
    void pass(Whole& value, const Bounds& bounds) {
        const auto stored = static_cast<std::int64_t>(whole(static_cast<std::uint64_t>(value)));
        if (!reading_) return;
        check(bounds.low <= static_cast<double>(stored) && static_cast<double>(stored) <= bounds.high);
        value = static_cast<Whole>(stored);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void pass(Enum& value, const Enum& last) {
        const std::uint64_t stored = whole(static_cast<std::uint64_t>(value));
        check(stored <= static_cast<std::uint64_t>(last));
        if (reading_) value = static_cast<Enum>(stored);
    }

    template <class T, class... More>
    void pass(std::optional<T>& value, const More&... more) {
        const bool present = count("present", value ? 1 : 0, 1) == 1;
        if (present != value.has_value()) value = present ? std::optional(T{}) : std::nullopt;
        if (present) pass(*value, more...);
    }

    /// `names` has one for each alternative.
    template <class... Kinds, class Names>
    void pass(std::variant<Kinds...>& value, const Names& names) {
        static_assert(std::tuple_size_v<Names> == sizeof...(Kinds));
        const std::size_t kind = count("kind", value.index(), sizeof...(Kinds) - 1);
        std::size_t index = 0;
        if (reading_) ((index++ == kind ? void(value = Kinds{}) : void()), ...);
        std::visit([&](auto& held) { (*this)(names[kind], held); }, value);
    }

    template <class Struct>
        requires requires(Archive& archive, Struct& value) { fields(archive, value); }
    void pass(Struct& value) {
        fields(*this, value);
    }

    template <class T>
    std::vector<T>& earlier_items() {
        std::any& memory = columns_[at_].earlier_items;
        if (!memory.has_value()) memory = std::vector<T>();
        return std::any_cast<std::vector<T>&>(memory);
    }

    /// The places of the earlier items from which none of these has come.
    template <class T>
    std::vector<std::size_t> note_departures(const std::vector<T>& items) {
        std::vector<std::size_t> gone;
        if constexpr (requires(T item) { item.previous == item.position; }) {
            std::vector<T>& earlier = earlier_items<T>();
            for (std::size_t i = 0; i < earlier.size(); ++i) {
                const std::size_t place = i - gone.size();
                if (place >= items.size() || items[place].previous != earlier[i].position) gone.push_back(i);
            }
            earlier = items;
        }
        return gone;
    }

    template <class T>
    std::vector<std::size_t> note_changes(const std::vector<T>& items) {
        std::vector<T>& earlier = earlier_items<T>();
        std::vector<std::size_t> changed;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (i >= earlier.size() || items[i] != earlier[i]) changed.push_back(i);
        }
        if (!changed.empty() || earlier.size() != items.size()) earlier = items;
        return changed;
    }

    Detail detail_;
    bool reading_ = false;
    std::string bytes_;
    std::map<std::string, std::vector<Lane>> unclaimed_;  ///< Read, and not yet asked for.
    std::vector<Column> columns_ = std::vector<Column>(1);
    std::size_t at_ = 0;
    std::size_t lane_ = 0;
    std::size_t values_passed_ = 0;
    std::size_t items_left_ = 0;
};

}  // namespace carom::io
