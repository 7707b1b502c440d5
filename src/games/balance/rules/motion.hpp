#pragma once

/// The equations of one tick. They read and change the view alone, so an autopilot may use them too.

#include "games/balance/rules/events.hpp"
#include "games/balance/rules/view.hpp"

namespace carom::balance {

/// How far a ball's centre is from the rod's axis.
inline constexpr float ball_height = ball_radius + rod_half_thickness;

/// The angle one tick later, when it closes on `target` at `response` per second.
float turned_toward(float angle, float target, float response);

/// The acceleration of a ball along the rod from all but the tilt, gusts and damping.
float standing_push(const View& view, const Ball& ball);
/// The damping that a ball feels where it is, per second.
float damping_on(const View& view, const Ball& ball);

/// Moves a ball along the rod for one tick, by the exact solution of dv/dt = push - damping * v.
void roll(Ball& ball, float push, float damping);
/// Moves a ball that has left the rod.
void fly(Ball& ball, float gravity, float seconds);
/// If the ball passed an end of the rod in this tick, sends it flying from there and returns true.
bool leave_rod(Ball& ball, const Rod& rod, float gravity);

/// Resolves a meeting of two neighbours in this tick, keeping momentum and energy.
void collide(Ball& left, Ball& right, const Pose& pose, Events& events);
/// Whether a ball touched an obstacle at any time in this tick.
bool touches(const Ball& ball, const Obstacle& obstacle);
/// Sends a ball that touches a bumper back, no slower than `kick`. False if it is already leaving that fast.
bool bounce(Ball& ball, const Obstacle& bumper, float kick);

/// Moves the weight for one tick on a string of the given length.
void swing(Pendulum& pendulum, float string_length, const View& view);

/// (cos, sin) of a wave of `period` seconds at a tick, starting the share `phase` into its turn.
Vec2 wave(int tick, float period, float phase = 0.0f);

}  // namespace carom::balance
