#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/balance/rules/game.hpp"

namespace carom::balance {

/// Plays with a mouse, from the view alone: it acts on what it saw a moment ago, and its hand has a top
/// speed.
class Pilot {
public:
    Pilot(PilotKind kind, std::uint64_t seed);

    /// Call once a tick.
    Input steer(const View& view);

private:
    PilotKind kind_;
    Random random_;
    std::array<float, 31> intents_{};  ///< Shares of full tilt on their way from eye to hand, as a ring.
    std::size_t ticks_ = 0;
    std::size_t absent_until_ = 0;
    float intent_ = 0.0f;
    float goal_ = 0.0f;        ///< Where on the rod it wants the balls.
    float gust_guess_ = 1.0f;  ///< The share of the present gust that it expects.
    float error_ = 0.0f;
    float input_ = 0.0f;
};

static_assert(PilotOf<Pilot, Game>);

}  // namespace carom::balance
