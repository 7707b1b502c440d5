#pragma once

/// The numbers that set the game's pace and difficulty. A perk's own are beside its effect.

#include <array>
#include <cstdint>

#include "games/topple/rules/field.hpp"

namespace carom::topple::tuning {

inline constexpr float ball_radius = 0.4f;
/// Two wooden bricks: it ploughs through a few, and stone turns it.
inline constexpr float ball_mass = 3;
inline constexpr float ball_speed = 15;
inline constexpr float speed_per_tier = 1.25f;
/// A hit may slow the ball to this share of its speed, which it regains at `ball_acceleration`.
inline constexpr float slowest_share = 0.6f;
inline constexpr float ball_acceleration = 24;
/// Of a heading. A flatter ball would cross the field for ever.
inline constexpr float least_rise = 0.3f;
/// From straight up, for a return from the tray's end.
inline constexpr float widest_rebound = 1.05f;
inline constexpr float widest_aim = 0.7f;
inline constexpr float aim_swing_seconds = 3.2f;

inline constexpr float tray_width = 3.4f;
/// By tier, as a share of that. It makes up for the perks that a run gathers.
inline constexpr std::array<float, 3> tray_shares{1, 0.88f, 0.79f};
/// Of each of two players' trays, and of one that a rival's rubble has hit.
inline constexpr float partners_share = 0.7f;
inline constexpr float dented_share = 0.7f;
inline constexpr int dent_ticks = ticks_in(6);
inline constexpr float tray_speed = 21;
/// A ball that has sunk this far past the tray's top is still returned.
inline constexpr float tray_grace = 0.5f;

inline constexpr int lives = 3;
inline constexpr int first_price_of_life = 50;
inline constexpr int price_rise = 50;

/// Above any ball's speed, so that a piece gets clear of the ball that struck it.
inline constexpr float piece_max_speed = 22;
inline constexpr float piece_drag = 0.3f;
/// Of the engine, so that no tick of a collapse makes a phone drop a frame.
inline constexpr std::uint32_t work_limit = 2500;
inline constexpr float motor_effort = 4000;
inline constexpr int safe_ticks = ticks_in(0.2f);
inline constexpr float blast_radius = 2.8f;
inline constexpr float blast_impulse = 14;

inline constexpr int chain_ticks = ticks_in(1);
inline constexpr int piece_points = 10;
inline constexpr int core_points = 100;
/// A piece's points are multiplied by its place in the chain, up to this.
inline constexpr int top_multiplier = 20;
inline constexpr int cargo_points = 20;
inline constexpr int medal_points = 500;

/// After this long with nothing worn or brought down, the ball steers toward a core. If walls of steel still
/// keep it off, it arcs to it. So no level can be left unwinnable.
inline constexpr int homing_ticks = ticks_in(5);
inline constexpr int spark_ticks = ticks_in(9);

}  // namespace carom::topple::tuning
