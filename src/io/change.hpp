#pragma once

/// One change to one of the user's files, and how it is made without costing anyone else's.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/storage.hpp"

namespace carom::io {

struct Change {
    std::string name;
    std::optional<std::string> bytes;  ///< Empty to remove the file.
    /// The `base_of` what the file held when the change was decided. If it holds something else by the time
    /// that the change is made, that is another copy's work.
    std::string base;
    /// The change waits until these files are stored, since they are to hold what it takes away.
    std::vector<std::string> after;
    bool keeps_replaced = false;  ///< What the file held goes to Recently deleted.
};

/// Stands for a file's content: empty for no file, the text itself where changes are merged, or else a hash.
std::string base_of(const std::string& name, std::string_view bytes);
/// The same for what a read gave, even if it failed.
std::string base_of(const std::string& name, const Result<std::optional<Source>>& read);

/// A damaged file that was moved out of the way.
struct SetAside {
    Problem fault;
    std::string place;
};

/// Makes a change, within a transaction. Where another copy of Carom has changed the file meanwhile,
/// settings, scores and progress are merged, a record keeps the better replay, and any other file is first
/// copied to a free name; a removal then does nothing. A file that cannot be read is never written over.
Result<std::optional<SetAside>> commit(Storage& storage, const Change& change, std::int64_t now);

}  // namespace carom::io
