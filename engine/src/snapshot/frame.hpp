#pragma once

// A snapshot is a head, a run of named columns and a checksum. docs/formats.md gives the bytes.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <carom/result.hpp>

#include "snapshot/packing.hpp"

namespace carom::detail::snapshot {

/// Makes the last eight bytes the checksum of the rest, if there are so many.
void seal(std::span<std::uint8_t> bytes);

class Writer {
public:
    static constexpr bool loads = false;

    explicit Writer(std::size_t expected_bytes);

    /// A column of whatever `fill(output)` writes.
    template <class Fill>
    void write(std::string_view name, const Fill& fill) {
        const std::size_t start = begin_column(name);
        fill(output_);
        end_column(start);
    }

    template <class Row>
    void column(std::string_view name, std::size_t count, const Row& row) {
        if (count > 0) write(name, [&](Output& output) { output.rows(count, row); });
    }

    std::vector<std::uint8_t> finish();

private:
    [[gnu::noinline]] std::size_t begin_column(std::string_view name);
    void end_column(std::size_t start);

    Output output_;
};

/// Keeps the first error, and finds no column after it.
class Reader {
public:
    static constexpr bool loads = true;

    /// Checks the frame. The bytes must outlive the reader.
    explicit Reader(Bytes bytes);

    [[gnu::noinline]] std::optional<Bytes> find(std::string_view name);

    /// Fills `row(i)` for each i below `count`. If there is no such column, they keep their values.
    template <class Row>
    void column(std::string_view name, std::size_t count, const Row& row) {
        const std::optional<Bytes> bytes = find(name);
        if (!bytes) return;
        Input input{*bytes};
        input.rows(count, row);
        require(input.sound() && input.at_end(), name, "must hold one valid value for each of its rows");
    }

    /// Whether a snapshot of this size could describe so many bytes of definitions. Columns may be missing,
    /// so their sizes put no bound on a count.
    bool could_describe(std::uint64_t memory) const { return memory <= std::uint64_t{16} * size_; }

    /// Returns `sound`.
    bool require(bool holds, std::string_view field, const char* cause) {
        if (!holds) refuse(field, cause);
        return sound();
    }
    /// Takes over an error about the given row of a table.
    bool require(const Status& status, const char* table, std::size_t row);

    bool sound() const { return !error_; }
    const Error& error() const { return *error_; }

private:
    struct Column {
        std::string_view name;
        Bytes bytes;
    };

    [[gnu::cold]] void refuse(std::string_view field, const char* cause);

    std::vector<Column> columns_;
    std::size_t next_ = 0;  ///< Columns are mostly asked for in their order, so a search starts here.
    std::size_t size_;
    std::optional<Error> error_;
};

}  // namespace carom::detail::snapshot
