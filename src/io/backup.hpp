#pragma once

/// Several files as one. docs/formats.md gives the layout.

#include <string>
#include <string_view>
#include <vector>

#include "io/source.hpp"

namespace carom::io {

struct Backup {
    std::vector<Source> files;  ///< Under the names that it gives them, which are not yet checked.
    bool whole = true;          ///< If not, it is cut off or damaged after these.
};

bool starts_as_backup(std::string_view bytes);
Result<Backup> read_backup(const Source& source);
/// Refuses to make one that would be too large to read.
Result<std::string> write_backup(const std::vector<Source>& files);

}  // namespace carom::io
