#pragma once

/// Where a ball will go if nothing changes.

#include <optional>
#include <vector>

#include "games/breakout/rules/contact.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

struct Landing {
    const Ball* ball = nullptr;  ///< Within the view that was asked.
    Vec2 position;               ///< Of the ball's centre as it reaches the paddle's top.
    float seconds = 0;
    bool is_certain = false;  ///< Too low, or too near, for a brick to be likely to turn it.
};

/// The falling ball that will reach the paddle first, by way of the side walls and through any bricks.
std::optional<Landing> next_landing(const View& view);

struct ShotEnd {
    int brick = 0;
    float distance = 0;
};

/// Follows a ball to the first brick that must be cleared. There is none if it first comes back to the
/// paddle, meets a scatter brick or has rebounded `most_rebounds` times. Appends its corners to `path`.
std::optional<ShotEnd> follow_shot(const View& view, Vec2 position, Vec2 heading, int most_rebounds,
                                   Sight sight, std::vector<Vec2>* path = nullptr);

}  // namespace carom::breakout
