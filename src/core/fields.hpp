#pragma once

/// A type describes itself once, in a function beside it that names each field and gives its bounds:
///
///     template <class Visitor>
///     void fields(Visitor& visit, Ball& ball) {
///         visit("position", ball.position, Bounds{0, 800});
///         visit("stuck", ball.stuck);
///     }
///
/// `io::Archive` walks that list to write, read and check a value, and `hash_of` to hash it. Archive's
/// members say what a list may call. The names are stored, and so are permanent.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <carom/hasher.hpp>

#include "core/label.hpp"
#include "core/random.hpp"

namespace carom {

/// The values that a field may have, and how it is rounded on a rough archive.
struct Bounds {
    double low = 0;
    double high = 0;
    float steps = 0;  ///< To a unit; 0 for never rounded. A field whose steps change needs a new name.
};

namespace bounds {
/// Far enough below the limit of an int that counting on from there cannot overflow.
inline constexpr Bounds count{0, 1e9};
inline constexpr Bounds large{0, 1e18};
inline constexpr Bounds colour{0, 0xffffff};
}  // namespace bounds

template <class Visitor>
void fields(Visitor& visit, Random& random) {
    std::uint64_t state = random.state();
    visit("state", state);
    if (visit.reading()) random = Random(state);
}

/// Hashes the values of a list of fields, in its order. Names and bounds do not count.
class FieldHasher {
public:
    bool reading() const { return false; }
    bool exact() const { return true; }
    void check(bool /*holds*/) const {}
    std::uint64_t value() const { return hasher_.value(); }

    template <class T, class... More>
    void operator()(std::string_view /*name*/, T& value, const More&... /*bounds*/) {
        add(value);
    }
    template <class T>
    void moving(std::string_view /*name*/, T& now, T& previous, const Bounds& /*bounds*/) {
        hasher_.add(now, previous);
    }
    template <class List, class... More>
    void list(std::string_view /*name*/, List& items, std::size_t /*most*/, const More&... /*bounds*/) {
        hasher_.add(items.size());
        for (auto& item : items) add(item);
    }
    template <class List>
    void movers(std::string_view name, List& items, std::size_t most) {
        list(name, items, most);
    }
    template <class List, class... More>
    void changes(std::string_view name, List& items, std::size_t most, const More&... /*bounds*/) {
        list(name, items, most);
    }

private:
    template <class T>
    void add(T& value) {
        if constexpr (requires { fields(*this, value); }) {
            fields(*this, value);
        } else {
            hasher_.add(value);
        }
    }
    template <class T>
    void add(std::optional<T>& value) {
        hasher_.add(value.has_value());
        if (value) add(*value);
    }
    template <class... Kinds>
    void add(std::variant<Kinds...>& value) {
        hasher_.add(value.index());
        std::visit([this](auto& held) { this->add(held); }, value);
    }
    void add(std::string& text) {
        hasher_.add(text.size());
        // Whether a char is signed differs between processors.
        for (const char byte : text) hasher_.add(static_cast<std::uint8_t>(byte));
    }
    /// No rule reads a label, so translating a level leaves its records standing.
    void add(Label& /*label*/) {}

    Hasher hasher_;
};

/// The hash of all that a value's `fields` lists. A game's `hash` is this of its state.
template <class T>
std::uint64_t hash_of(const T& value) {
    FieldHasher hasher;
    // One list serves reading too, so it takes a mutable value. Only a reader changes it.
    hasher("", const_cast<T&>(value));
    return hasher.value();
}

}  // namespace carom
