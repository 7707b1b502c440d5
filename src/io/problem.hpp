#pragma once

#include <string>

#include <tl/expected.hpp>
#include "core/message.hpp"

namespace carom::io {

/// Why a file was refused.
struct Problem {
    std::string file;
    int line = 0;  ///< From 1; 0 where the cause has no line.
    Message cause;
    bool too_new = false;  ///< The file is of a later version of its format, and so not damaged.
    bool no_room = false;  ///< It could not be written because the storage is full.
    std::string column;    ///< Of an archive, if the fault is in one. Only the commands show it.

    /// "file:line: cause", as compilers and editors write it, in the default language.
    std::string message() const;
    /// The cause alone, likewise.
    std::string reason() const;
};

template <class T>
using Result = tl::expected<T, Problem>;

}  // namespace carom::io
