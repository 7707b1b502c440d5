#pragma once

// The fields of a `State` and of all that it holds, bar definitions.

#include <cstdint>

#include "snapshot/definition_fields.hpp"
#include "state/state.hpp"

namespace carom::detail::snapshot {

/// Raise this with any change to which fields are cached, to their order or meaning, to caches.cpp, or to the
/// shapes that a definition comes to. The caches of any other revision are dropped.
inline constexpr std::uint32_t cache_revision = 3;

CAROM_INLINE void fields(Of<Body> /*type*/, auto&& visit) {
    visit(named, "centre", &Body::centre);
    visit(named, "remainder", &Body::remainder);
    visit(named, "turn", &Body::turn);
    visit(named, "velocity", &Body::velocity);
    visit(named, "angular_velocity", &Body::spin);
    visit(cached, "acceleration", &Body::acceleration);
    visit(cached, "travel", &Body::travel);
    visit(cached, "load", &Body::load);
    visit(cached, "awake", &Body::awake);
    visit(cached, "collapse", &Body::collapse);
    visit(cached, "jointing", &Body::jointing);
    visit(defined, "type", &Body::type);
    visit(derived, "inverse_mass", &Body::inverse_mass);
    visit(derived, "inverse_inertia", &Body::inverse_inertia);
}

CAROM_INLINE void fields(Of<BodyRecord> /*type*/, auto&& visit) {
    visit(named, "position", &BodyRecord::origin);
    visit(named, "angle", &BodyRecord::angle);
    visit(named, "force", &BodyRecord::force);
    visit(named, "torque", &BodyRecord::torque);
    visit(cached, "constraint_acceleration", &BodyRecord::constraint_acceleration);
    visit(cached, "constraint_turning", &BodyRecord::constraint_turning);
    visit(cached, "cargo_weight", &BodyRecord::cargo_weight);
    visit(cached, "clearance", &BodyRecord::clearance);
    visit(cached, "seconds_at_rest", &BodyRecord::seconds_at_rest);
    visit(cached, "speed_at_rest", &BodyRecord::speed_at_rest);
    visit(cached, "strain", &BodyRecord::strain);
    visit(cached, "substep", &BodyRecord::substep);
    visit(cached, "island", &BodyRecord::island);
    visit(cached, "countdowns", &BodyRecord::countdowns);
    visit(cached, "joints_changed", &BodyRecord::joints_changed);
    visit(cached, "in_net", &BodyRecord::in_net);
    visit(defined, "linear_drag", &BodyRecord::linear_drag);
    visit(defined, "angular_drag", &BodyRecord::angular_drag);
    visit(defined, "gravity_scale", &BodyRecord::gravity_scale);
    visit(defined, "max_speed", &BodyRecord::max_speed);
    visit(defined, "floor_friction", &BodyRecord::floor_friction);
    visit(derived, "local_centre", &BodyRecord::local_centre);
    visit(derived, "size", &BodyRecord::size);
    visit(derived, "turn_radius", &BodyRecord::turn_radius);
    visit(derived, "reach", &BodyRecord::reach);
    visit(derived, "first_shape", &BodyRecord::first_shape);
    visit(derived, "first_joint", &BodyRecord::first_joint);
    visit(derived, "joint_count", &BodyRecord::joint_count);
}

CAROM_INLINE void fields(Of<BodyIdentity> /*type*/, auto&& visit) {
    visit(named, "user_data", &BodyIdentity::user_data);
    visit(by_hand, "generation", &BodyIdentity::generation);
    visit(by_hand, "alive", &BodyIdentity::alive);
    visit(by_hand, "edited", &BodyIdentity::edited);
    visit(defined, "fixed_rotation", &BodyIdentity::fixed_rotation);
    visit(defined, "given_mass", &BodyIdentity::given_mass);
    visit(defined, "given_inertia", &BodyIdentity::given_inertia);
    visit(derived, "mass", &BodyIdentity::mass);
    visit(derived, "inertia", &BodyIdentity::inertia);
}

CAROM_INLINE void fields(Of<Shape> /*type*/, auto&& visit) {
    visit(cached, "serial", &Shape::serial);
    visit(by_hand, "alive", &Shape::alive);
    visit(by_hand, "unpaired", &Shape::unpaired);
    visit(derived, "centre", &Shape::centre);
    visit(derived, "radius", &Shape::radius);
    visit(derived, "first_group", &Shape::first_group);
    visit(derived, "size", &Shape::size);
    visit(derived, "turn_radius", &Shape::turn_radius);
    visit(derived, "root_friction", &Shape::root_friction);
    visit(derived, "root_static_friction", &Shape::root_static_friction);
    visit(derived, "restitution", &Shape::restitution);
    visit(derived, "rolling_resistance", &Shape::rolling_resistance);
    visit(derived, "body", &Shape::body);
    visit(derived, "corners", &Shape::corners);
    visit(derived, "sensor", &Shape::sensor);
    visit(derived, "filter", &Shape::filter);
    visit(derived, "next", &Shape::next);
}

CAROM_INLINE void fields(Of<ShapeRecord> /*type*/, auto&& visit) {
    visit(defined, "definition", &ShapeRecord::definition);
    visit(derived, "id", &ShapeRecord::id);
    visit(derived, "exposed", &ShapeRecord::exposed);
}

/// Only those of a destroyed shape are written. The others follow from its definition.
CAROM_INLINE void fields(Of<ShapeTraits> /*type*/, auto&& visit) {
    visit(cached, "flags", &ShapeTraits::flags);
    visit(derived, "surface_speed", &ShapeTraits::surface_speed);
}

CAROM_INLINE void fields(Of<PieceTouch> /*type*/, auto&& visit) {
    visit(cached, "a", &PieceTouch::a);
    visit(cached, "b", &PieceTouch::b);
    visit(cached, "pairs", &PieceTouch::pairs);
    visit(cached, "sensor", &PieceTouch::sensor);
}

CAROM_INLINE void fields(Of<Joint> /*type*/, auto&& visit) {
    visit(named, "definition", &Joint::definition);
    visit(named, "gear_phase", &Joint::gear_phase);
    visit(cached, "forces", &Joint::forces);
    visit(cached, "reaction", &Joint::reaction);
    visit(cached, "forecast", &Joint::forecast);
    visit(cached, "motor_impulse", &Joint::motor_impulse);
    visit(cached, "serial", &Joint::serial);
    visit(by_hand, "generation", &Joint::generation);
    visit(by_hand, "alive", &Joint::alive);
    visit(by_hand, "on_a", &Joint::on_a);
    visit(by_hand, "on_b", &Joint::on_b);
    visit(derived, "broken", &Joint::broken);
}

CAROM_INLINE void fields(Of<Motion> /*type*/, auto&& visit) {
    visit(cached, "linear", &Motion::linear);
    visit(cached, "angular", &Motion::angular);
    visit(derived, "spare", &Motion::spare);
}

CAROM_INLINE void fields(Of<Aabb> /*type*/, auto&& visit) {
    visit(cached, "min", &Aabb::min);
    visit(cached, "max", &Aabb::max);
}

CAROM_INLINE void fields(Of<Manifold> /*type*/, auto&& visit) {
    visit(cached, "normal", &Manifold::normal);
    visit(cached, "arm_a", &Manifold::arm_a);
    visit(cached, "arm_b", &Manifold::arm_b);
    visit(cached, "gap", &Manifold::gap);
    visit(cached, "span", &Manifold::span);
    visit(cached, "count", &Manifold::count);
    visit(cached, "feature", &Manifold::feature);
    visit(cached, "passes", &Manifold::passes);
}

CAROM_INLINE void fields(Of<Pair> /*type*/, auto&& visit) {
    visit(cached, "manifold", &Pair::manifold);
    visit(cached, "size", &Pair::size);
    visit(cached, "friction", &Pair::friction);
    visit(cached, "rolling", &Pair::rolling);
    visit(cached, "held", &Pair::held);
    visit(cached, "normal_force", &Pair::normal_force);
    visit(cached, "friction_force", &Pair::friction_force);
    visit(cached, "rolling_torque", &Pair::rolling_torque);
    visit(cached, "preload", &Pair::preload);
    visit(cached, "leeway", &Pair::leeway);
    visit(cached, "inverse_mass", &Pair::inverse_mass);
    visit(cached, "margin", &Pair::margin);
    visit(cached, "sensor", &Pair::sensor);
    visit(cached, "touching", &Pair::touching);
    visit(cached, "exhausted", &Pair::exhausted);
    visit(by_hand, "shape_a", &Pair::shape_a);
    visit(by_hand, "shape_b", &Pair::shape_b);
    visit(by_hand, "vacant", &Pair::vacant);
    visit(derived, "body_a", &Pair::body_a);
    visit(derived, "body_b", &Pair::body_b);
    visit(derived, "route", &Pair::route);
    visit(derived, "anchored", &Pair::anchored);
}

CAROM_INLINE void fields(Of<ShapeId> /*type*/, auto&& visit) {
    visit(cached, "body", &ShapeId::body);
    visit(cached, "index", &ShapeId::index);
}

CAROM_INLINE void fields(Of<JointId> /*type*/, auto&& visit) {
    visit(cached, "index", &JointId::index);
    visit(cached, "generation", &JointId::generation);
}

CAROM_INLINE void fields(Of<TouchEvent> /*type*/, auto&& visit) {
    visit(cached, "kind", &TouchEvent::kind);
    visit(cached, "a", &TouchEvent::a);
    visit(cached, "b", &TouchEvent::b);
    visit(cached, "point", &TouchEvent::point);
    visit(cached, "normal", &TouchEvent::normal);
    visit(cached, "speed", &TouchEvent::speed);
}

CAROM_INLINE void fields(Of<ImpactEvent> /*type*/, auto&& visit) {
    visit(cached, "a", &ImpactEvent::a);
    visit(cached, "b", &ImpactEvent::b);
    visit(cached, "point", &ImpactEvent::point);
    visit(cached, "normal", &ImpactEvent::normal);
    visit(cached, "impulse", &ImpactEvent::impulse);
    visit(cached, "speed", &ImpactEvent::speed);
    visit(cached, "seconds", &ImpactEvent::seconds);
}

CAROM_INLINE void fields(Of<BreakEvent> /*type*/, auto&& visit) {
    visit(cached, "joint", &BreakEvent::joint);
    visit(cached, "a", &BreakEvent::a);
    visit(cached, "b", &BreakEvent::b);
    visit(cached, "point", &BreakEvent::point);
    visit(cached, "force", &BreakEvent::force);
    visit(cached, "torque", &BreakEvent::torque);
}

CAROM_INLINE void fields(Of<State> /*type*/, auto&& visit) {
    visit(by_hand, "definition", &State::definition);
    visit(by_hand, "bodies", &State::bodies);
    visit(by_hand, "records", &State::records);
    visit(by_hand, "identities", &State::identities);
    visit(by_hand, "strides", &State::strides);
    visit(by_hand, "shapes", &State::shapes);
    visit(by_hand, "shape_records", &State::shape_records);
    visit(by_hand, "shape_traits", &State::shape_traits);
    visit(by_hand, "piece_touches", &State::piece_touches);
    visit(by_hand, "boxes", &State::boxes);
    visit(by_hand, "joints", &State::joints);
    visit(by_hand, "pairs", &State::pairs);
    visit(by_hand, "sleeping_pairs", &State::sleeping_pairs);
    visit(by_hand, "sorted_pairs", &State::sorted_pairs);
    visit(by_hand, "events", &State::events);
    visit(by_hand, "impacts", &State::impacts);
    visit(by_hand, "broken_joints", &State::broken_joints);
    visit(by_hand, "edited", &State::edited);
    visit(by_hand, "unpaired_shapes", &State::unpaired_shapes);
    visit(by_hand, "islands_to_wake", &State::islands_to_wake);
    visit(by_hand, "free_bodies", &State::free_bodies);
    visit(by_hand, "free_joints", &State::free_joints);
    visit(cached, "steps", &State::steps);
    visit(cached, "next_serial", &State::next_serial);
    visit(cached, "traits_in_use", &State::traits_in_use);
    visit(cached, "awake_is_stale", &State::awake_is_stale);
    visit(cached, "pairs_recalled", &State::pairs_recalled);
    visit(derived, "has_had_fluid", &State::has_had_fluid);
    visit(derived, "has_had_restraint", &State::has_had_restraint);
    visit(derived, "groups", &State::groups);
    visit(derived, "unused_groups", &State::unused_groups);
    visit(derived, "tree", &State::tree);
    visit(derived, "tree_wear", &State::tree_wear);
    visit(derived, "vacant_pairs", &State::vacant_pairs);
    visit(derived, "awake", &State::awake);
    visit(derived, "free_shapes", &State::free_shapes);
}

}  // namespace carom::detail::snapshot
