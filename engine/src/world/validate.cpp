#include "world/validate.hpp"

#include <cmath>
#include <cstddef>

#include "geometry/outline.hpp"
#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

using tolerance::min_length;

constexpr std::size_t max_shapes_in_body = 65536;

void check_kind(Checker& check, const Circle& circle) {
    check.length("geometry.radius", circle.radius);
}

void check_kind(Checker& check, const Box& box) {
    check.length("geometry.size", box.size.x).length("geometry.size", box.size.y);
}

void check_kind(Checker& check, const Segment& segment) {
    check.vector("geometry.from", segment.from).vector("geometry.to", segment.to);
    check.that(length(segment.to - segment.from) >= min_length, "geometry.to",
               "must be at least 0.0001 from the other end");
}

void check_kind(Checker& check, const Capsule& capsule) {
    check_kind(check, Segment{capsule.from, capsule.to});
    check.length("geometry.radius", capsule.radius);
}

void check_kind(Checker& check, const Polygon& polygon) {
    const char* const field = "geometry.corners";
    const std::vector<Vec2>& corners = polygon.corners;
    const std::size_t count = corners.size();
    check.that(count >= 3 && count <= max_polygon_corners, field, "must number from 3 to 64");
    if (!check.status()) return;
    for (const Vec2 corner : corners) check.vector(field, corner);

    // Convex means that all corners lie on one side of each edge, and on the same side of every edge.
    bool left = false;
    bool right = false;
    bool flat = false;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 along = normalized(corners[(i + 1) % count] - corners[i]);
        float height = 0.0f;
        for (std::size_t j = 0; j < count; ++j) {
            const Vec2 to_corner = corners[j] - corners[i];
            check.that(i == j || length(to_corner) >= min_length, field, "must be at least 0.0001 apart");
            const float side = cross(along, to_corner);
            // A corner in the middle of a straight side is allowed for, rounding and all.
            const float rounding = 1.0e-5f * length(to_corner);
            left = left || side > rounding;
            right = right || side < -rounding;
            height = std::abs(side) > height ? std::abs(side) : height;
        }
        flat = flat || height < min_length;
    }
    check.that(!flat, field, "must enclose an area, not lie on a line");
    check.that(!(left && right), field, "must go in order round a convex polygon");
}

void check_kind(Checker& check, const Outline& outline) {
    const char* const field = "geometry.corners";
    const std::vector<Vec2>& corners = outline.corners;
    check.that(corners.size() >= 3 && corners.size() <= max_outline_corners, field,
               "must number from 3 to 1024");
    if (!check.status()) return;
    for (const Vec2 corner : corners) check.vector(field, corner);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        check.that(length(corners[(i + 1) % corners.size()] - corners[i]) >= min_length, field,
                   "must be at least 0.0001 apart");
    }
    if (!check.status()) return;
    check.that(is_simple(corners), field, "must go round an outline that does not cross or touch itself");
    // A strip of the least thickness passes. Far from the origin, floats need a thicker one.
    float thinnest = 0.25f * min_length;
    for (const Vec2 corner : corners) thinnest = most(thinnest, tolerance::float_rounding * length(corner));
    check.that(mean_inner_radius(corners) >= thinnest, field, "must enclose an area, not lie on a line");
}

Status validate_shape(const ShapeDef& shape) {
    if (Status status = validate(shape.geometry); !status) return status;
    Checker check;
    const Material& material = shape.material;
    check.vector("offset", shape.offset)
        .number("angle", shape.angle)
        .not_negative("material.density", material.density, max_amount)
        .not_negative("material.friction", material.friction)
        .that(material.restitution >= 0.0f && material.restitution <= 1.0f, "material.restitution",
              "must be from 0 to 1")
        .not_negative("material.rolling_resistance", material.rolling_resistance)
        .not_negative("material.static_friction", material.static_friction.value_or(0.0f))
        .that(material.friction_mixing <= Mixing::maximum, "material.friction_mixing",
              "must be a rule of mixing")
        .that(material.restitution_mixing <= Mixing::maximum, "material.restitution_mixing",
              "must be a rule of mixing")
        .number("surface_speed", shape.surface_speed);
    if (shape.one_way)
        check.vector("one_way", *shape.one_way)
            .that(length(*shape.one_way) > 1.0e-12f, "one_way", "must not be zero");
    if (shape.fluid) {
        check.not_negative("fluid.density", shape.fluid->density, max_amount)
            .not_negative("fluid.drag", shape.fluid->drag)
            .that(!std::holds_alternative<Segment>(shape.geometry), "fluid",
                  "must fill a shape that has an area");
    }
    return check.status();
}

void check_axis(Checker& check, const std::optional<Limit>& limit, const std::optional<Motor>& motor) {
    if (limit) {
        check.number("limit.lower", limit->lower).number("limit.upper", limit->upper);
        check.that(limit->lower <= limit->upper, "limit.upper", "must not be less than the lower limit");
    }
    if (motor) {
        check.number("motor.speed", motor->speed);
        check.not_negative("motor.max_effort", motor->max_effort, max_amount);
    }
}

void check_kind(Checker& check, const Revolute& revolute) {
    check_axis(check.number("reference_angle", revolute.reference_angle), revolute.limit, revolute.motor);
}

void check_kind(Checker& check, const Rod& rod) {
    check.length("length", rod.length);
}

void check_kind(Checker& check, const Rope& rope) {
    check.length("length", rope.length);
}

void check_kind(Checker& check, const Spring& spring) {
    check.not_negative("length", spring.length)
        .not_negative("stiffness", spring.stiffness, max_amount)
        .not_negative("damping", spring.damping, max_amount);
}

void check_kind(Checker& check, const Weld& weld) {
    check.number("reference_angle", weld.reference_angle);
}

void check_kind(Checker& check, const Slider& slider) {
    check.vector("axis", slider.axis).that(length(slider.axis) > 1.0e-12f, "axis", "must not be zero");
    check_axis(check.number("reference_angle", slider.reference_angle), slider.limit, slider.motor);
}

void check_kind(Checker& check, const Drag& drag) {
    check.not_negative("frequency", drag.frequency)
        .not_negative("damping_ratio", drag.damping_ratio)
        .not_negative("max_acceleration", drag.max_acceleration);
}

void check_kind(Checker& check, const Wheel& wheel) {
    check.vector("axis", wheel.axis)
        .that(length(wheel.axis) > 1.0e-12f, "axis", "must not be zero")
        .not_negative("stiffness", wheel.stiffness, max_amount)
        .not_negative("damping", wheel.damping, max_amount);
    check_axis(check, wheel.limit, wheel.motor);
}

void check_kind(Checker& check, const Gear& gear) {
    check.number("ratio", gear.ratio).that(gear.ratio != 0.0f, "ratio", "must not be zero");
}

void check_kind(Checker& check, const Pulley& pulley) {
    check.vector("pulley_a", pulley.pulley_a)
        .vector("pulley_b", pulley.pulley_b)
        .number("ratio", pulley.ratio)
        .that(pulley.ratio > 0.0f, "ratio", "must be positive")
        .length("length", pulley.length.value_or(1.0f));
}

}  // namespace

void Checker::refuse(const char* field, const char* cause) {
    if (!error_) error_ = Error{field, cause};
}

void Checker::refuse_number(const char* field, float value, float bound) {
    that(std::isfinite(value), field, "must be a finite number");
    that(std::abs(value) <= bound, field,
         bound == max_magnitude ? "must be at most 1e6 in size" : "must be at most 1e15 in size");
    that(value >= 0.0f, field, "must not be negative");
}

Checker& Checker::length(const char* field, float value) {
    return number(field, value).that(value >= min_length, field, "must be at least 0.0001");
}

Status validate(const Geometry& geometry) {
    Checker check;
    std::visit([&check](const auto& kind) { check_kind(check, kind); }, geometry);
    return check.status();
}

Status validate(const BodyDef& body) {
    Checker check;
    check.that(body.type <= BodyType::kinematic, "type", "must be dynamic, fixed or kinematic")
        .vector("position", body.position)
        .number("angle", body.angle)
        .vector("velocity", body.velocity)
        .number("angular_velocity", body.angular_velocity)
        .not_negative("mass", body.mass.value_or(0.0f), max_amount)
        .not_negative("inertia", body.inertia.value_or(0.0f), max_amount)
        .not_negative("linear_drag", body.linear_drag)
        .not_negative("angular_drag", body.angular_drag)
        .number("gravity_scale", body.gravity_scale)
        .length("max_speed", body.max_speed.value_or(1.0f))
        .not_negative("floor_friction", body.floor_friction)
        .that(!body.shapes.empty() && body.shapes.size() <= max_shapes_in_body, "shapes",
              "must number from 1 to 65536");
    if (!check.status()) return check.status();
    for (std::size_t i = 0; i < body.shapes.size(); ++i) {
        if (const Status status = validate_shape(body.shapes[i]); !status) {
            return Error{"shapes[" + std::to_string(i) + "]." + status.error().field, status.error().cause};
        }
    }
    return {};
}

Status validate_mass(const BodyDef& body, float mass, float inertia) {
    if (body.type != BodyType::dynamic) return {};
    return Checker{}
        .that(mass > 0.0f, "mass",
              body.mass ? "must be positive for a dynamic body"
                        : "must be positive for a dynamic body, but its shapes have no density or no area")
        .that(mass >= 1.0e-12f && mass <= max_amount, "mass", "must be from 1e-12 to 1e15")
        .that(inertia > 0.0f, "inertia", "must be positive for a dynamic body")
        .that(inertia >= 1.0e-18f && inertia <= 1.0e21f, "inertia", "must be from 1e-18 to 1e21")
        .status();
}

Status validate(const JointDef& joint) {
    Checker check;
    check.vector("anchor_a", joint.anchor_a).vector("anchor_b", joint.anchor_b);
    check.that(joint.restitution >= 0.0f && joint.restitution <= 1.0f, "restitution", "must be from 0 to 1");
    check.not_negative("break_force", joint.break_force.value_or(0.0f), max_amount)
        .not_negative("break_torque", joint.break_torque.value_or(0.0f), max_amount);
    std::visit([&check](const auto& kind) { check_kind(check, kind); }, joint.kind);
    return check.status();
}

}  // namespace carom::detail
