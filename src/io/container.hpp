#pragma once

/// The frame of our binary files: a head, then records that are each tagged, packed and checksummed.
/// docs/formats.md gives the layout.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "io/source.hpp"

namespace carom::io {

enum class FileKind : char { replay = 'R', brief = 'B', save = 'S', backup = 'U' };

enum class Tag : char {
    info = 'I',
    setup = 'S',
    choices = 'C',
    ghost = 'H',
    trace = 'T',
    state = 'G',
    inputs = 'K',
    views = 'V',
    file = 'F',
    end = 'E'
};

struct Container {
    FileKind kind = FileKind::replay;
    /// Those before the first that is cut off or damaged. They point into the source.
    std::vector<std::string_view> records;
    bool whole = true;  ///< They reach the end of the file.
};

std::string container_head(FileKind kind);
/// Judges by the first bytes alone.
std::optional<FileKind> file_kind_of(std::string_view bytes);
/// Unpacks nothing, and stops after `most_records`.
Result<Container> read_container(const Source& source, std::size_t most_records = max_file_bytes);

std::string pack_record(Tag tag, std::string_view content);
Tag tag_of(std::string_view record);
/// Throws a `Problem` if the record has another tag, is malformed or holds more than `most_bytes`.
std::string unpack_record(std::string_view record, Tag tag, std::size_t most_bytes);

/// Throws a `Problem` unless `holds`.
void require(bool holds, const Message& cause);

/// What `read` returns, or the `Problem` that it throws, laid at the door of `source`.
template <class Read>
Result<std::invoke_result_t<Read>> catch_problem(const Source& source, const Read& read) {
    try {
        return read();
    } catch (Problem& problem) {
        problem.file = source.name;
        return tl::unexpected(problem);
    }
}

template <class T>
T or_throw(Result<T> result) {
    if (!result) throw Problem(result.error());
    return std::move(*result);
}

}  // namespace carom::io
