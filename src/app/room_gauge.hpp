#pragma once

#include <optional>

#include "io/room.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// How much room the player's files take, and how much is left.
class RoomGauge {
public:
    /// Draws at the foot of `area`, and takes its room out of it.
    void frame(Context& context, Aabb& area);

private:
    io::RoomUsed used_;
    std::optional<int> revision_;  ///< Of the store, when that was counted.
};

}  // namespace carom::ui
