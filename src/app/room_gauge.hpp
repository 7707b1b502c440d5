#pragma once

#include <optional>
#include <utility>

#include "io/room.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// How much room the player's files take, and how much is left.
class RoomGauge {
public:
    explicit RoomGauge(io::WorkFolders works) : works_(std::move(works)) {}

    /// Draws at the foot of `area`, and takes its room out of it.
    void frame(Context& context, Aabb& area);

private:
    io::WorkFolders works_;
    io::RoomUsed used_;
    std::optional<int> revision_;  ///< Of the store, when that was counted.
};

}  // namespace carom::ui
