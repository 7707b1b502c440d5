#pragma once

// Rows of numbers to bytes and back: little-endian, with no padding, and a byte for a bool.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "simd/index.hpp"
#include "snapshot/fields.hpp"

// Inlining all of a row makes it quick to pack, and the code several times as large.
#ifdef __OPTIMIZE_SIZE__
#define CAROM_FLATTEN
#else
#define CAROM_FLATTEN [[gnu::flatten]]
#endif

namespace carom::detail::snapshot {

static_assert(std::endian::native == std::endian::little && sizeof(bool) == 1,
              "numbers are copied as they lie in memory");

using Bytes = std::span<const std::uint8_t>;

/// The same for every value of a type.
template <class Value>
CAROM_INLINE std::size_t packed_size(const Value& value) {
    std::size_t size = 0;
    const auto add = [&size](auto number) { size += sizeof number; };
    for_each_number(value, add);
    return size;
}

/// Writes into room that has been made.
struct Packer {
    std::uint8_t* at;

    template <Number Type>
    CAROM_INLINE void operator()(Type number) {
        std::memcpy(at, &number, sizeof number);
        at += sizeof number;
    }
};

/// Reads bytes that are known to be there.
struct Unpacker {
    const std::uint8_t* at;
    std::uint32_t faults = 0;  ///< A fault sets the top bit.

    /// Whether every float was finite, and every bool 0 or 1.
    bool sound() const { return faults >> 31U == 0; }

    template <Number Type>
    CAROM_INLINE void operator()(Type& number) {
        if constexpr (std::is_same_v<Type, bool>) {
            faults |= 1U - *at;
            number = *at != 0;
        } else if constexpr (std::is_floating_point_v<Type>) {
            // Only an exponent of all ones carries into the sign, and adding costs less than comparing.
            constexpr std::uint32_t exponent = sizeof number == 4 ? 0x7f800000U : 0x7ff00000U;
            std::uint32_t top = 0;
            std::memcpy(&top, at + (sizeof number - sizeof top), sizeof top);
            faults |= (top & exponent) + (exponent & (0U - exponent));
        }
        if constexpr (!std::is_same_v<Type, bool>) std::memcpy(&number, at, sizeof number);
        at += sizeof number;
    }
};

class Output {
public:
    explicit Output(std::size_t expected) { bytes_.reserve(expected); }

    /// Appends `row(i)` for each i below `count`.
    template <class Row>
    CAROM_FLATTEN void rows(std::size_t count, const Row& row) {
        if (count == 0) return;
        Packer packer{extend(count * packed_size(row(0)))};
        for (std::size_t i = 0; i < count; ++i) {
            const auto& value = row(i);
            for_each_number(value, packer);
        }
    }

    template <class Value>
    void one(const Value& value) {
        rows(1, [first = &value](std::size_t i) -> const Value& { return first[i]; });
    }

    /// The items after their count.
    template <class Item>
    void list(const std::vector<Item>& items) {
        one(count_of(items));
        rows(items.size(), [&items](std::size_t i) -> const Item& { return items[i]; });
    }

    /// Adds so many bytes, and returns the first. Inlined, it would be most of the code of every column.
    [[gnu::noinline]] std::uint8_t* extend(std::size_t size) {
        bytes_.resize(bytes_.size() + size);
        return bytes_.data() + (bytes_.size() - size);
    }

    std::vector<std::uint8_t>& bytes() { return bytes_; }

private:
    std::vector<std::uint8_t> bytes_;
};

/// The reverse of `Output`. After a fault it reads nothing more and leaves values as they are, so a caller
/// may ask `sound` once, before it relies on them.
class Input {
public:
    explicit Input(Bytes bytes) : rest_(bytes) {}

    template <class Row>
    CAROM_FLATTEN void rows(std::size_t count, const Row& row) {
        if (count == 0) return;
        const Bytes bytes = take(std::uint64_t{count} * packed_size(row(0)));
        if (!sound_) return;
        Unpacker unpacker{bytes.data()};
        for (std::size_t i = 0; i < count; ++i) for_each_number(row(i), unpacker);
        sound_ = unpacker.sound();
    }

    template <class Value>
    void one(Value& value) {
        rows(1, [&value](std::size_t /*i*/) -> Value& { return value; });
    }

    template <class Item>
    void list(std::vector<Item>& items) {
        items.resize(count(packed_size(Item{})));
        rows(items.size(), [&items](std::size_t i) -> Item& { return items[i]; });
    }

    /// A count of rows of the given size, if so many are left. Nothing is allocated on the word of a count
    /// alone.
    Index count(std::size_t row_size) {
        Index rows = 0;
        one(rows);
        return require(rows <= rest_.size() / row_size) ? rows : 0;
    }

    Bytes take(std::uint64_t size) {
        if (!require(size <= rest_.size())) return {};
        const auto taken = static_cast<std::size_t>(size);
        return std::exchange(rest_, rest_.subspan(taken)).first(taken);
    }

    /// Returns `sound`.
    bool require(bool holds) { return sound_ = sound_ && holds; }
    bool sound() const { return sound_; }
    bool at_end() const { return rest_.empty(); }

private:
    Bytes rest_;
    bool sound_ = true;
};

}  // namespace carom::detail::snapshot
