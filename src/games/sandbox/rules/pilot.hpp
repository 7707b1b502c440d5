#pragma once

#include <cstdint>

#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {

/// Keeps a scene lively for a demonstration: it picks up one body after another and throws it.
class Pilot {
public:
    Pilot(PilotKind kind, std::uint64_t seed) : kind_(kind), random_(seed) {}

    Input steer(const View& view);

private:
    Input pick_up(const View& view);

    PilotKind kind_;
    Random random_;
    int ticks_ = 0;
    Vec2 from_;
    Vec2 to_;
};

static_assert(PilotOf<Pilot, Game>);

}  // namespace carom::sandbox
