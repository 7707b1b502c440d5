#pragma once

// Spreads values over columns, one for each plain field that is named, and gathers them again. The same code
// does both: `Io` is a `Writer`, whose values are const, or a `Reader`.
//
// A column has a row for each value that has its field, so what is absent takes no room.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "snapshot/fields.hpp"
#include "snapshot/frame.hpp"

namespace carom::detail::snapshot {

[[gnu::noinline]] inline std::string nested(const std::string& name, const char* field) {
    return name + '.' + field;
}

template <class Io, class Value>
void transfer(Io& io, const std::string& name, const std::vector<Value*>& values);

/// The part of each value that `part` points to, of those that have one.
template <class Value, class Part>
auto parts_of(const std::vector<Value*>& values, const Part& part) {
    std::vector<decltype(part(*values[0]))> parts(values.size());
    std::size_t count = 0;
    for (Value* value : values) {
        if (auto* found = part(*value)) parts[count++] = found;
    }
    parts.resize(count);
    return parts;
}

template <class Items>
auto pointers_to(Items& items) {
    std::vector<decltype(items.data())> pointers(items.size());
    std::iota(pointers.begin(), pointers.end(), items.data());
    return pointers;
}

/// A column of what `tag` tells of each value. Returns the tags as they were read, or else as they were.
template <class Io, class Value, class Tag>
auto transfer_tags(Io& io, const std::string& name, const std::vector<Value*>& values, const Tag& tag) {
    std::vector<decltype(tag(*values[0]))> tags(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) tags[i] = tag(*values[i]);
    io.column(name, tags.size(), [rows = tags.data()](std::size_t i) -> auto& { return rows[i]; });
    return tags;
}

inline bool occurs_in(const std::vector<std::uint8_t>& tags, int tag) {
    return std::memchr(tags.data(), tag, tags.size()) != nullptr;
}

template <class Io, class Value, class Type, class Field>
void transfer_field(Io& io, const std::string& name, const std::vector<Value*>& values,
                    Field Type::* member) {
    if constexpr (Plain<Field>) {
        io.column(name, values.size(),
                  [rows = values.data(), member](std::size_t i) -> auto& { return rows[i]->*member; });
    } else {
        transfer(io, name, parts_of(values, [member](Value& value) { return &(value.*member); }));
    }
}

template <class Io, class Value>
void transfer_optionals(Io& io, const std::string& name, const std::vector<Value*>& values) {
    const auto given = transfer_tags(io, nested(name, "given"), values, [](Value& value) {
        return static_cast<std::uint8_t>(value.has_value());
    });
    if constexpr (Io::loads) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            io.require(given[i] <= 1, name, "must be given or not");
            if (values[i]->has_value() != (given[i] != 0))
                *values[i] = given[i] == 0 ? Value{} : Value{std::in_place};
        }
    }
    if (occurs_in(given, 1))
        transfer(io, name, parts_of(values, [](Value& value) { return value ? &*value : nullptr; }));
}

template <class Io, class Value, std::size_t... kind>
void transfer_variants(Io& io, const std::string& name, const std::vector<Value*>& values,
                       std::index_sequence<kind...> /*kinds*/) {
    const auto kinds = transfer_tags(io, name, values,
                                     [](Value& value) { return static_cast<std::uint8_t>(value.index()); });
    if constexpr (Io::loads) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            io.require(kinds[i] < sizeof...(kind), name, "must be a kind that this release knows");
            if (kinds[i] != values[i]->index())
                ((kinds[i] == kind ? void(values[i]->template emplace<kind>()) : void()), ...);
        }
    }
    const auto transfer_kind = [&]<std::size_t wanted>(std::index_sequence<wanted> /*kind*/) {
        if (occurs_in(kinds, wanted))
            transfer(io, name, parts_of(values, [](Value& value) { return std::get_if<wanted>(&value); }));
    };
    (transfer_kind(std::index_sequence<kind>{}), ...);
}

template <class Io, class Value>
void transfer_lists(Io& io, const std::string& name, const std::vector<Value*>& values) {
    const auto counts =
        transfer_tags(io, nested(name, "count"), values, [](Value& list) { return count_of(list); });
    const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    if constexpr (Io::loads) {
        const bool fits = total < no_index && io.could_describe(total * sizeof(typename Value::value_type));
        if (!io.require(fits, name, "must not number more than the bytes could hold")) return;
        for (std::size_t i = 0; i < values.size(); ++i) values[i]->resize(counts[i]);
    }
    std::vector<decltype(values[0]->data())> items;
    items.reserve(static_cast<std::size_t>(total));
    for (Value* list : values) {
        for (auto& item : *list) items.push_back(&item);
    }
    transfer(io, name, items);
}

template <class Io, class Value>
void transfer(Io& io, const std::string& name, const std::vector<Value*>& values) {
    using Type = std::remove_const_t<Value>;
    if (values.empty()) return;
    if constexpr (Plain<Type>) {
        io.column(name, values.size(), [rows = values.data()](std::size_t i) -> Value& { return *rows[i]; });
    } else if constexpr (is_a<Type, std::optional>) {
        transfer_optionals(io, name, values);
    } else if constexpr (is_a<Type, std::variant>) {
        transfer_variants(io, name, values, std::make_index_sequence<std::variant_size_v<Type>>{});
    } else if constexpr (is_a<Type, std::vector>) {
        transfer_lists(io, name, values);
    } else {
        fields(Of<Type>{}, [&](auto role, [[maybe_unused]] const char* field, [[maybe_unused]] auto member) {
            if constexpr (decltype(role)::value == Role::named)
                transfer_field(io, nested(name, field), values, member);
        });
    }
}

}  // namespace carom::detail::snapshot
