#pragma once

// Every field of every struct that a world holds is listed once, with the part that it plays in a snapshot. A
// list calls `visit(role, name, member)` for each field. tests/engine/snapshot_fields_test.cpp fails if one
// is missing.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include <carom/body.hpp>
#include <carom/math.hpp>

#include "simd/lanes.hpp"

namespace carom::detail::snapshot {

enum class Role : std::uint8_t {
    named,    ///< It has a column of its own, whose name and meaning no release may change.
    cached,   ///< Only the same `cache_revision` reads it. A world must be sound with its default.
    defined,  ///< A copy of part of a `BodyDef`. Bodies share a definition only if these agree.
    derived,  ///< It is not written: loading works it out again.
    by_hand,  ///< named_part.cpp or caches.cpp has code for it.
};

template <Role role>
using Playing = std::integral_constant<Role, role>;

inline constexpr Playing<Role::named> named;
inline constexpr Playing<Role::cached> cached;
inline constexpr Playing<Role::defined> defined;
inline constexpr Playing<Role::derived> derived;
inline constexpr Playing<Role::by_hand> by_hand;

/// Chooses a list.
template <class Type>
struct Of {};

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Type>
concept Number = std::is_arithmetic_v<Type> || std::is_enum_v<Type>;

/// What one column holds whole. Anything larger has a column for each of its parts.
template <class Type>
concept Plain = Number<Type> || std::is_same_v<Type, Vec2> || std::is_same_v<Type, BodyId>;

/// Calls `visit` with each number of a plain value, of an array, or of a struct's cached fields.
template <class Value, class Visit>
CAROM_INLINE void for_each_number(Value& value, Visit& visit) {
    using Type = std::remove_const_t<Value>;
    static_assert(!is_a<Type, std::vector>, "a cached field must have a fixed size");
    if constexpr (Number<Type>) {
        visit(value);
    } else if constexpr (std::is_same_v<Type, Vec2>) {
        visit(value.x);
        visit(value.y);
    } else if constexpr (std::is_same_v<Type, BodyId>) {
        visit(value.index);
        visit(value.generation);
    } else if constexpr (requires { std::begin(value); }) {
        for (auto& item : value) for_each_number(item, visit);
    } else {
        fields(Of<Type>{}, [&](auto role, const char* /*name*/, [[maybe_unused]] auto member) {
            if constexpr (decltype(role)::value == Role::cached) for_each_number(value.*member, visit);
        });
    }
}

template <class Type>
bool is_identical(const Type& a, const Type& b);

/// Whether two structs agree in every field that has the given role.
template <Role wanted, class Type>
bool agree_in(const Type& a, const Type& b) {
    bool same = true;
    fields(Of<Type>{}, [&](auto role, const char* /*name*/, [[maybe_unused]] auto member) {
        if constexpr (decltype(role)::value == wanted) same = same && is_identical(a.*member, b.*member);
    });
    return same;
}

/// Equality of definitions, bit for bit. `==` would not do, since it takes -0 for 0.
template <class Type>
bool is_identical(const Type& a, const Type& b) {
    if constexpr (std::is_same_v<Type, float>) {
        return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
    } else if constexpr (std::is_same_v<Type, Vec2>) {
        return is_identical(a.x, b.x) && is_identical(a.y, b.y);
    } else if constexpr (Plain<Type>) {
        return a == b;
    } else if constexpr (is_a<Type, std::optional>) {
        return a && b ? is_identical(*a, *b) : !a && !b;
    } else if constexpr (is_a<Type, std::variant>) {
        const auto matches = [&b]<class Kind>(const Kind& kind) {
            const Kind* other = std::get_if<Kind>(&b);
            return other != nullptr && is_identical(kind, *other);
        };
        return std::visit(matches, a);
    } else if constexpr (is_a<Type, std::vector>) {
        bool same = a.size() == b.size();
        for (std::size_t i = 0; same && i < a.size(); ++i) same = is_identical(a[i], b[i]);
        return same;
    } else {
        return agree_in<Role::named>(a, b);
    }
}

}  // namespace carom::detail::snapshot
