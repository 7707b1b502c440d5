#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

/// Only so many bodies draw their paths, the oldest first.
inline constexpr std::size_t max_tracers = 32;

/// A minute's readings hold about so many of single bodies at most, which a spreadsheet can still open.
inline constexpr std::size_t max_body_readings = 500'000;

struct BodyReading {
    BodyId body;
    Vec2 centre;
    Vec2 velocity;
    float angle = 0.0f;
    float angular_velocity = 0.0f;
    int serial = 0;
};

/// What the plots and tracers show of one moment. Sums are over the dynamic bodies.
struct Reading {
    int moment = 0;
    bool cut = false;        ///< It does not follow from the moment before.
    float kinetic = 0.0f;    ///< Joules, of travel and of spin.
    float potential = 0.0f;  ///< Of gravity, from the world's origin, and of springs and wheels.
    Vec2 momentum;
    std::optional<BodyReading> watched;
    std::vector<BodyReading> traced;
    std::vector<BodyReading>
        bodies;  ///< All that can move. In a large scene, only every few moments have them.

    float energy() const { return kinetic + potential; }
};

/// If `watched` is stale or unset, the first body with a tracer is watched.
Reading take_reading(const View& view, BodyId watched, int moment);

}  // namespace carom::sandbox
