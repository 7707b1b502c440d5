#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

/// Only so many bodies draw their paths, the oldest first.
inline constexpr std::size_t max_tracers = 32;

/// A minute's readings hold about so many of single bodies at most, which a spreadsheet can still open.
inline constexpr std::size_t max_body_readings = 500'000;

/// What acted on a body during a tick. Each force is the size of the sum of its kind.
struct Loads {
    Vec2 acceleration;
    float normal = 0.0f;
    float friction = 0.0f;
    float tension = 0.0f;  ///< Of ropes, rods and springs.
    float buoyancy = 0.0f;
};

struct BodyReading {
    BodyId body;
    Vec2 centre;
    Vec2 velocity;
    float angle = 0.0f;
    float angular_velocity = 0.0f;
    int serial = 0;
    float mass = 0.0f;
    float kinetic = 0.0f;    ///< Joules, of travel and of spin.
    float potential = 0.0f;  ///< Of gravity, from the world's origin.
    std::optional<Loads> loads;
};

/// What the graphs, instruments and tracers show of one moment. Sums are over the dynamic bodies.
struct Reading {
    int moment = 0;
    bool cut = false;        ///< It does not follow from the moment before.
    bool disturbed = false;  ///< The player has edited the scene since the moment before.
    float kinetic = 0.0f;
    float potential = 0.0f;  ///< Of gravity, and `elastic`.
    float elastic = 0.0f;    ///< Of springs and wheels.
    Vec2 momentum;
    /// All that can move, oldest first. In a large scene, only every few moments have them.
    std::vector<BodyReading> bodies;
    /// Where `bodies` is empty: those that have a tracer or are watched.
    std::vector<BodyReading> followed;

    float energy() const { return kinetic + potential; }
    float seconds() const;
    /// Null if it has none of that serial number.
    const BodyReading* find(int serial) const;
};

/// One for each moment, in order.
using Readings = std::deque<Reading>;

/// `watched` are the serial numbers of bodies that it must have, however large the scene is.
Reading take_reading(const View& view, const std::vector<int>& watched, int moment);

/// Of the body with this serial number or, for 0, of the whole scene. Nothing if it was not read, or does not
/// add up over a scene. Angles are in degrees.
std::optional<float> value_of(Quantity quantity, const Reading& reading, int body);
std::string_view unit_of(Quantity quantity);
bool adds_up(Quantity quantity);

}  // namespace carom::sandbox
