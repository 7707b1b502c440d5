#pragma once

/// Definitions of joints. A joint's angle is that of body `b` less that of `a`, less its reference angle.

#include <compare>
#include <cstdint>
#include <optional>
#include <variant>

#include <carom/body.hpp>
#include <carom/math.hpp>

namespace carom {

/// Names a joint as `BodyId` names a body.
struct JointId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    friend constexpr auto operator<=>(JointId, JointId) = default;
};

/// The range of a revolute joint's angle or of a slider's travel.
struct Limit {
    float lower = 0.0f;
    float upper = 0.0f;

    friend bool operator==(const Limit&, const Limit&) = default;
};

/// Drives `b` relative to `a`. With a speed of 0 it is a brake.
struct Motor {
    float speed = 0.0f;       ///< Radians or metres per second.
    float max_effort = 0.0f;  ///< Newton metres or newtons.

    friend bool operator==(const Motor&, const Motor&) = default;
};

/// A hinge: the anchors stay together.
struct Revolute {
    float reference_angle = 0.0f;
    std::optional<Limit> limit;
    std::optional<Motor> motor;

    friend bool operator==(const Revolute&, const Revolute&) = default;
};

/// The anchors stay `length` apart.
struct Rod {
    float length = 1.0f;

    friend bool operator==(const Rod&, const Rod&) = default;
};

/// The anchors stay at most `length` apart.
struct Rope {
    float length = 1.0f;

    friend bool operator==(const Rope&, const Rope&) = default;
};

/// Hooke's law between the anchors.
struct Spring {
    float length = 1.0f;       ///< At rest.
    float stiffness = 100.0f;  ///< Newtons per metre.
    float damping = 0.0f;      ///< Newton seconds per metre.

    friend bool operator==(const Spring&, const Spring&) = default;
};

/// The anchors stay together and the joint's angle stays 0.
struct Weld {
    float reference_angle = 0.0f;

    friend bool operator==(const Weld&, const Weld&) = default;
};

/// The anchor of `b` stays on the line through that of `a`, and the joint's angle stays 0.
struct Slider {
    Vec2 axis{1.0f, 0.0f};  ///< The line's direction in the frame of `a`, of any length but 0.
    float reference_angle = 0.0f;
    std::optional<Limit> limit;
    std::optional<Motor> motor;

    friend bool operator==(const Slider&, const Slider&) = default;
};

/// A pointer's grip: a damped spring of bounded force that pulls the anchor of `b` toward that of `a`.
/// Leave `a` unset, so that `anchor_a` is the target in the world.
struct Drag {
    float frequency = 5.0f;           ///< Hertz.
    float damping_ratio = 0.7f;       ///< 1 is critical damping.
    float max_acceleration = 500.0f;  ///< The largest force, over the mass of `b`.

    friend bool operator==(const Drag&, const Drag&) = default;
};

/// A sprung axle: the anchor of `b` stays on the line through that of `a`, and `b` turns freely.
struct Wheel {
    Vec2 axis{0.0f, 1.0f};       ///< The line's direction in the frame of `a`, of any length but 0.
    float stiffness = 100.0f;    ///< Newtons per metre of travel.
    float damping = 0.0f;        ///< Newton seconds per metre.
    std::optional<Limit> limit;  ///< Of the travel.
    std::optional<Motor> motor;  ///< It turns `b`.

    friend bool operator==(const Wheel&, const Wheel&) = default;
};

/// `b` turns `ratio` times as fast as `a`; wheels that mesh have a negative ratio. It needs no anchors.
/// It keeps the angles that the bodies had when it was made, its ratio last changed, or one was last placed.
struct Gear {
    float ratio = 1.0f;

    friend bool operator==(const Gear&, const Gear&) = default;
};

/// A rope from each anchor over a fixed point: the length from `pulley_a` plus `ratio` times that from
/// `pulley_b` stays at most `length`. The rope stops running just before an anchor reaches its pulley.
struct Pulley {
    Vec2 pulley_a{};  ///< In the world.
    Vec2 pulley_b{};
    float ratio = 1.0f;
    std::optional<float> length;  ///< If unset, what it is when the joint is made. It reads back set.

    friend bool operator==(const Pulley&, const Pulley&) = default;
};

using JointKind = std::variant<Revolute, Rod, Rope, Spring, Weld, Slider, Drag, Wheel, Gear, Pulley>;

struct JointDef {
    JointKind kind;
    BodyId a{};  ///< Unset means the world itself, whose frame is the world's.
    BodyId b{};
    Vec2 anchor_a{};  ///< In the frame of `a`: see `BodyState::to_local`.
    Vec2 anchor_b{};
    bool bodies_collide = false;  ///< Whether `a` and `b` still collide with each other.
    float restitution =
        0.0f;  ///< From 0 to 1: how a rope rebounds when it snaps taut, or a joint from its limit.

    /// It breaks beyond these loads, as `JointState` reports them, and is then destroyed. It takes
    /// nothing from the blow that breaks it. Of several that are overloaded the worst breaks first, which may
    /// spare the rest.
    std::optional<float> break_force;
    std::optional<float> break_torque;

    friend bool operator==(const JointDef&, const JointDef&) = default;
};

/// A joint as the last step left it.
struct JointState {
    Vec2 anchor_a{};  ///< In the world.
    Vec2 anchor_b{};
    Vec2 force{};         ///< On `b`, at its anchor: the mean over the step, impacts included.
    float torque = 0.0f;  ///< On `b`.
    float angle = 0.0f;   ///< Counts whole turns too.
    float angular_speed = 0.0f;
    /// Along the axis of a slider or a wheel; a pulley's whole length; otherwise the distance between the
    /// anchors.
    float travel = 0.0f;
    float travel_speed = 0.0f;
};

/// A joint gave way. Its handle is stale.
struct BreakEvent {
    JointId joint{};
    BodyId a{};
    BodyId b{};
    Vec2 point{};  ///< The anchor of `b`, in the world.
    Vec2 force{};  ///< The load that broke it.
    float torque = 0.0f;
};

}  // namespace carom
