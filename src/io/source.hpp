#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/problem.hpp"

namespace carom::io {

/// A file's bytes, with the name that messages give it.
struct Source {
    std::string name;
    std::string bytes;
};

/// No file that Carom opens may be larger. A format may set a lower limit of its own.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

/// Refuses a source of more than `most_bytes`.
Result<void> check_size(const Source& source, std::size_t most_bytes);

/// What the system means by an error number.
Problem system_problem(const std::string& path, int error);

/// Reads a whole file, refusing it past `max_file_bytes`.
Result<Source> read_file(const std::string& path);

/// Replaces a file whole or not at all, even if the process is killed or the disk is full or failing. The
/// file keeps its permissions.
Result<void> write_file(const std::string& path, std::string_view bytes);

/// The embedded file of `folder` whose stem is `name_or_path`, or else the file at that path.
Result<Source> built_in_or_file(std::string_view folder, const std::string& name_or_path);

}  // namespace carom::io
