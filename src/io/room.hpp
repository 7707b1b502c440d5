#pragma once

#include <cstdint>

#include "io/file_names.hpp"
#include "io/storage.hpp"

namespace carom::io {

/// How many bytes a user's files take, by what would free them.
struct RoomUsed {
    std::uint64_t own = 0;  ///< What they made or earned.
    std::uint64_t automatic = 0;
    std::uint64_t deleted = 0;

    std::uint64_t total() const { return own + automatic + deleted; }
};

RoomUsed room_used(Storage& storage, const WorkFolders& works);

}  // namespace carom::io
