#pragma once

#include <variant>
#include <vector>

#include <carom/math.hpp>

#include "games/balance/rules/view.hpp"

namespace carom::balance {

/// The outermost ball has rolled past another multiple of `beep_spacing`.
struct Strayed {
    int step;  ///< Which multiple, from 1.
    Vec2 position;
};
struct GustWarned {
    float strength;  ///< Positive blows to the right.
};
struct GustStruck {
    float strength;
};
struct ObstacleWarned {
    Vec2 position;
};
struct ObstacleLanded {
    Vec2 position;
};
struct Bumped {
    Vec2 position;
};
struct BallsMet {
    Vec2 position;
    float speed;  ///< At which they closed.
};
struct RingTaken {
    Vec2 position;
    int count;
};
struct Ramped {
    int steps;
};
struct Ended {
    Ending ending;
    Vec2 position;  ///< Of the ball or ring that ended the run.
};

using Event = std::variant<Strayed, GustWarned, GustStruck, ObstacleWarned, ObstacleLanded, Bumped, BallsMet,
                           RingTaken, Ramped, Ended>;
using Events = std::vector<Event>;

}  // namespace carom::balance
