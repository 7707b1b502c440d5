#pragma once

// The fields of the public definitions. The alternatives of a variant are stored by their place in it, so a
// new one goes last.

#include <carom/world.hpp>

#include "snapshot/fields.hpp"

namespace carom::detail::snapshot {

CAROM_INLINE void fields(Of<WorldDef> /*type*/, auto&& visit) {
    visit(named, "gravity", &WorldDef::gravity);
    visit(named, "sleep", &WorldDef::sleep);
    visit(named, "work_limit", &WorldDef::work_limit);
}

CAROM_INLINE void fields(Of<Circle> /*type*/, auto&& visit) {
    visit(named, "circle.radius", &Circle::radius);
}

CAROM_INLINE void fields(Of<Box> /*type*/, auto&& visit) {
    visit(named, "box.size", &Box::size);
}

CAROM_INLINE void fields(Of<Polygon> /*type*/, auto&& visit) {
    visit(named, "polygon.corners", &Polygon::corners);
}

CAROM_INLINE void fields(Of<Capsule> /*type*/, auto&& visit) {
    visit(named, "capsule.from", &Capsule::from);
    visit(named, "capsule.to", &Capsule::to);
    visit(named, "capsule.radius", &Capsule::radius);
}

CAROM_INLINE void fields(Of<Segment> /*type*/, auto&& visit) {
    visit(named, "segment.from", &Segment::from);
    visit(named, "segment.to", &Segment::to);
}

CAROM_INLINE void fields(Of<Outline> /*type*/, auto&& visit) {
    visit(named, "outline.corners", &Outline::corners);
}

CAROM_INLINE void fields(Of<Material> /*type*/, auto&& visit) {
    visit(named, "density", &Material::density);
    visit(named, "friction", &Material::friction);
    visit(named, "restitution", &Material::restitution);
    visit(named, "rolling_resistance", &Material::rolling_resistance);
    visit(named, "static_friction", &Material::static_friction);
    visit(named, "friction_mixing", &Material::friction_mixing);
    visit(named, "restitution_mixing", &Material::restitution_mixing);
}

CAROM_INLINE void fields(Of<Filter> /*type*/, auto&& visit) {
    visit(named, "category", &Filter::category);
    visit(named, "mask", &Filter::mask);
}

CAROM_INLINE void fields(Of<Fluid> /*type*/, auto&& visit) {
    visit(named, "density", &Fluid::density);
    visit(named, "drag", &Fluid::drag);
}

CAROM_INLINE void fields(Of<ShapeDef> /*type*/, auto&& visit) {
    visit(named, "geometry", &ShapeDef::geometry);
    visit(named, "offset", &ShapeDef::offset);
    visit(named, "angle", &ShapeDef::angle);
    visit(named, "material", &ShapeDef::material);
    visit(named, "filter", &ShapeDef::filter);
    visit(named, "collides", &ShapeDef::collides);
    visit(named, "sensor", &ShapeDef::sensor);
    visit(named, "group", &ShapeDef::group);
    visit(named, "one_way", &ShapeDef::one_way);
    visit(named, "surface_speed", &ShapeDef::surface_speed);
    visit(named, "fluid", &ShapeDef::fluid);
}

/// Bodies may share a definition, so what tells them apart is in their own columns.
CAROM_INLINE void fields(Of<BodyDef> /*type*/, auto&& visit) {
    visit(named, "type", &BodyDef::type);
    visit(named, "shapes", &BodyDef::shapes);
    visit(named, "mass", &BodyDef::mass);
    visit(named, "inertia", &BodyDef::inertia);
    visit(named, "linear_drag", &BodyDef::linear_drag);
    visit(named, "angular_drag", &BodyDef::angular_drag);
    visit(named, "gravity_scale", &BodyDef::gravity_scale);
    visit(named, "fixed_rotation", &BodyDef::fixed_rotation);
    visit(named, "max_speed", &BodyDef::max_speed);
    visit(named, "floor_friction", &BodyDef::floor_friction);
    visit(derived, "position", &BodyDef::position);
    visit(derived, "angle", &BodyDef::angle);
    visit(derived, "velocity", &BodyDef::velocity);
    visit(derived, "angular_velocity", &BodyDef::angular_velocity);
    visit(derived, "user_data", &BodyDef::user_data);
}

CAROM_INLINE void fields(Of<Limit> /*type*/, auto&& visit) {
    visit(named, "lower", &Limit::lower);
    visit(named, "upper", &Limit::upper);
}

CAROM_INLINE void fields(Of<Motor> /*type*/, auto&& visit) {
    visit(named, "speed", &Motor::speed);
    visit(named, "max_effort", &Motor::max_effort);
}

CAROM_INLINE void fields(Of<Revolute> /*type*/, auto&& visit) {
    visit(named, "revolute.reference_angle", &Revolute::reference_angle);
    visit(named, "revolute.limit", &Revolute::limit);
    visit(named, "revolute.motor", &Revolute::motor);
}

CAROM_INLINE void fields(Of<Rod> /*type*/, auto&& visit) {
    visit(named, "rod.length", &Rod::length);
}

CAROM_INLINE void fields(Of<Rope> /*type*/, auto&& visit) {
    visit(named, "rope.length", &Rope::length);
}

CAROM_INLINE void fields(Of<Spring> /*type*/, auto&& visit) {
    visit(named, "spring.length", &Spring::length);
    visit(named, "spring.stiffness", &Spring::stiffness);
    visit(named, "spring.damping", &Spring::damping);
}

CAROM_INLINE void fields(Of<Weld> /*type*/, auto&& visit) {
    visit(named, "weld.reference_angle", &Weld::reference_angle);
}

CAROM_INLINE void fields(Of<Slider> /*type*/, auto&& visit) {
    visit(named, "slider.axis", &Slider::axis);
    visit(named, "slider.reference_angle", &Slider::reference_angle);
    visit(named, "slider.limit", &Slider::limit);
    visit(named, "slider.motor", &Slider::motor);
}

CAROM_INLINE void fields(Of<Drag> /*type*/, auto&& visit) {
    visit(named, "drag.frequency", &Drag::frequency);
    visit(named, "drag.damping_ratio", &Drag::damping_ratio);
    visit(named, "drag.max_acceleration", &Drag::max_acceleration);
}

CAROM_INLINE void fields(Of<Wheel> /*type*/, auto&& visit) {
    visit(named, "wheel.axis", &Wheel::axis);
    visit(named, "wheel.stiffness", &Wheel::stiffness);
    visit(named, "wheel.damping", &Wheel::damping);
    visit(named, "wheel.limit", &Wheel::limit);
    visit(named, "wheel.motor", &Wheel::motor);
}

CAROM_INLINE void fields(Of<Gear> /*type*/, auto&& visit) {
    visit(named, "gear.ratio", &Gear::ratio);
}

CAROM_INLINE void fields(Of<Pulley> /*type*/, auto&& visit) {
    visit(named, "pulley.pulley_a", &Pulley::pulley_a);
    visit(named, "pulley.pulley_b", &Pulley::pulley_b);
    visit(named, "pulley.ratio", &Pulley::ratio);
    visit(named, "pulley.length", &Pulley::length);
}

CAROM_INLINE void fields(Of<JointDef> /*type*/, auto&& visit) {
    visit(named, "kind", &JointDef::kind);
    visit(named, "a", &JointDef::a);
    visit(named, "b", &JointDef::b);
    visit(named, "anchor_a", &JointDef::anchor_a);
    visit(named, "anchor_b", &JointDef::anchor_b);
    visit(named, "bodies_collide", &JointDef::bodies_collide);
    visit(named, "restitution", &JointDef::restitution);
    visit(named, "break_force", &JointDef::break_force);
    visit(named, "break_torque", &JointDef::break_torque);
}

}  // namespace carom::detail::snapshot
