#pragma once

// The order in which the fields of each of the engine's types cross. js/src/layouts.ts and js/src/reports.ts
// list the same fields in the same order.

#include <carom/character.hpp>
#include <carom/world.hpp>

#include "stream.hpp"

namespace carom::js {

// clang-format off
inline void transfer(Stream& s, BodyId& v) { s(v.index, v.generation); }
inline void transfer(Stream& s, JointId& v) { s(v.index, v.generation); }
inline void transfer(Stream& s, ShapeId& v) { s(v.body, v.index); }
inline void transfer(Stream& s, Aabb& v) { s(v.min, v.max); }
inline void transfer(Stream& s, WorldDef& v) { s(v.gravity, v.sleep, v.work_limit); }

inline void transfer(Stream& s, Circle& v) { s(v.radius); }
inline void transfer(Stream& s, Box& v) { s(v.size); }
inline void transfer(Stream& s, Polygon& v) { s(v.corners); }
inline void transfer(Stream& s, Capsule& v) { s(v.from, v.to, v.radius); }
inline void transfer(Stream& s, Segment& v) { s(v.from, v.to); }
inline void transfer(Stream& s, Outline& v) { s(v.corners); }
inline void transfer(Stream& s, Filter& v) { s(v.category, v.mask); }
inline void transfer(Stream& s, Fluid& v) { s(v.density, v.drag); }

inline void transfer(Stream& s, Limit& v) { s(v.lower, v.upper); }
inline void transfer(Stream& s, Motor& v) { s(v.speed, v.max_effort); }
inline void transfer(Stream& s, Revolute& v) { s(v.reference_angle, v.limit, v.motor); }
inline void transfer(Stream& s, Rod& v) { s(v.length); }
inline void transfer(Stream& s, Rope& v) { s(v.length); }
inline void transfer(Stream& s, Spring& v) { s(v.length, v.stiffness, v.damping); }
inline void transfer(Stream& s, Weld& v) { s(v.reference_angle); }
inline void transfer(Stream& s, Slider& v) { s(v.axis, v.reference_angle, v.limit, v.motor); }
inline void transfer(Stream& s, Drag& v) { s(v.frequency, v.damping_ratio, v.max_acceleration); }
inline void transfer(Stream& s, Wheel& v) { s(v.axis, v.stiffness, v.damping, v.limit, v.motor); }
inline void transfer(Stream& s, Gear& v) { s(v.ratio); }
inline void transfer(Stream& s, Pulley& v) { s(v.pulley_a, v.pulley_b, v.ratio, v.length); }

inline void transfer(Stream& s, TouchEvent& v) { s(v.kind, v.a, v.b, v.point, v.normal, v.speed); }
inline void transfer(Stream& s, ImpactEvent& v) { s(v.a, v.b, v.point, v.normal, v.impulse, v.speed, v.seconds); }
inline void transfer(Stream& s, BreakEvent& v) { s(v.joint, v.a, v.b, v.point, v.force, v.torque); }
inline void transfer(Stream& s, ContactPoint& v) { s(v.a, v.b, v.point, v.normal, v.force); }
inline void transfer(Stream& s, Explosion& v) { s(v.centre, v.radius, v.falloff, v.impulse_per_metre, v.mask); }
inline void transfer(Stream& s, Probe& v) { s(v.geometry, v.position, v.angle); }
inline void transfer(Stream& s, RayHit& v) { s(v.shape, v.point, v.normal, v.fraction); }
inline void transfer(Stream& s, ClosestPoints& v) { s(v.point_a, v.point_b, v.normal, v.distance); }
inline void transfer(Stream& s, NearShape& v) { s(v.shape, v.closest); }
inline void transfer(Stream& s, Ground& v) { s(v.shape, v.normal, v.point, v.local_point); }
// clang-format on

inline void transfer(Stream& s, Material& v) {
    s(v.density, v.friction, v.restitution, v.rolling_resistance, v.static_friction, v.friction_mixing,
      v.restitution_mixing);
}

inline void transfer(Stream& s, ShapeDef& v) {
    s(v.geometry, v.offset, v.angle, v.material, v.filter, v.collides, v.sensor, v.group, v.one_way,
      v.surface_speed, v.fluid);
}

inline void transfer(Stream& s, BodyDef& v) {
    s(v.type, v.position, v.angle, v.velocity, v.angular_velocity, v.shapes, v.mass, v.inertia, v.linear_drag,
      v.angular_drag, v.gravity_scale, v.fixed_rotation, v.max_speed, v.floor_friction, v.user_data);
}

inline void transfer(Stream& s, BodyState& v) {
    s(v.position, v.angle, v.turn, v.velocity, v.angular_velocity, v.centre, v.mass, v.inertia, v.awake,
      v.type, v.user_data);
}

inline void transfer(Stream& s, JointDef& v) {
    s(v.kind, v.a, v.b, v.anchor_a, v.anchor_b, v.bodies_collide, v.restitution, v.break_force,
      v.break_torque);
}

inline void transfer(Stream& s, JointState& v) {
    s(v.anchor_a, v.anchor_b, v.force, v.torque, v.angle, v.angular_speed, v.travel, v.travel_speed);
}

inline void transfer(Stream& s, CharacterDef& v) {
    s(v.size, v.max_slope, v.step_height, v.mass, v.push_force, v.gravity_scale, v.filter);
}

inline void transfer(Stream& s, Character& v) {
    s(v.definition, v.position, v.velocity, v.drops_through, v.body, v.ground, v.carried);
}

}  // namespace carom::js
