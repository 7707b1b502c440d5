#pragma once

// How values cross between JavaScript and the engine: as a row of doubles. One `transfer` for each type
// serves both ways, and js/src/codec.ts is its twin. On the way in, a NaN leaves a value as it is, so the
// engine's defaults are the only ones, and a change to a definition names only what differs.

#include <cmath>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <carom/math.hpp>

namespace carom::js {

class Stream {
public:
    /// Begins a call. JavaScript puts so many numbers at the address returned.
    double* begin_request(std::size_t count);
    void begin_reply();
    const double* reply() const { return numbers_.data(); }
    bool reading() const { return reading_; }

    /// Writes the number, or reads it. Returns whether one was read that is not a NaN.
    bool pass(double& number);

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(*this, values), ...);
    }

private:
    std::vector<double> numbers_;
    std::size_t next_ = 0;
    bool reading_ = false;
};

/// JavaScript has checked that a whole number or a choice is in its range.
template <class Value>
    requires std::is_arithmetic_v<Value> || std::is_enum_v<Value>
void transfer(Stream& stream, Value& value) {
    auto number = static_cast<double>(value);
    if (stream.pass(number)) value = static_cast<Value>(number);
}

inline void transfer(Stream& stream, Vec2& vector) {
    stream(vector.x, vector.y);
}

inline void transfer(Stream& /*stream*/, std::monostate& /*nothing*/) {}

/// Whether it is set, and then the value.
template <class Value>
void transfer(Stream& stream, std::optional<Value>& optional) {
    double is_set = optional ? 1.0 : 0.0;
    if (stream.pass(is_set)) {
        optional = is_set == 0.0 ? std::nullopt : std::optional{Value{}};
    } else if (stream.reading()) {
        return;
    }
    if (optional) stream(*optional);
}

/// The count, and then the items.
template <class Item>
void transfer(Stream& stream, std::vector<Item>& items) {
    auto count = static_cast<double>(items.size());
    if (stream.pass(count)) {
        items = std::vector<Item>(static_cast<std::size_t>(count));
    } else if (stream.reading()) {
        return;
    }
    for (Item& item : items) stream(item);
}

/// The place of the alternative, and then its value. One that is already held keeps what is left out.
template <class... Kinds>
void transfer(Stream& stream, std::variant<Kinds...>& variant) {
    auto place = static_cast<double>(variant.index());
    if (!stream.pass(place) && stream.reading()) return;
    const auto transfer_if_named = [&]<class Kind>(std::type_identity<Kind> /*kind*/) {
        if (place-- != 0.0) return;
        if (!std::holds_alternative<Kind>(variant)) variant = Kind{};
        stream(*std::get_if<Kind>(&variant));
    };
    (transfer_if_named(std::type_identity<Kinds>{}), ...);
}

}  // namespace carom::js
