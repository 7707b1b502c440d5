#pragma once

// Joints and contacts as the direct solver sees them: each is a few constraints, and a constraint is one
// coordinate of a pair of bodies together with the law that it obeys.

#include <cstdint>

#include "geometry/tolerances.hpp"
#include "solver/system.hpp"

namespace carom::detail {

struct Pose {
    Vec2d centre{};
    Vec2d turn{1.0, 0.0};
    double angle = 0.0;
};

enum class Coordinate : std::uint8_t {
    along_world,  ///< From anchor to anchor, along `axis`.
    along_a,      ///< The same, with the axis in the frame of `a`.
    distance,
    angle,            ///< That of `b`, less `ratio` times that of `a`.
    across_a,         ///< The slip of two surfaces that `along_a` keeps apart.
    across_distance,  ///< The same for `distance`.
    pulley,           ///< From `pulley_a` to its anchor, plus `ratio` times the same for `b`.
};

enum class Law : std::uint8_t {
    equality,    ///< The value stays 0.
    inequality,  ///< The value stays 0 or more.
    motor,
    spring,
    friction,
    /// Not a force: a line under tension resists turning, and this tells Newton's method so. It follows its
    /// line.
    tension,
    /// A taut chain can zigzag faster than any substep could follow. This damps that, and follows its hinge's
    /// two rows.
    zigzag,
};

struct Constraint {
    Coordinate coordinate = Coordinate::angle;
    Law law = Law::equality;
    bool closes_loop = false;  ///< It may be redundant.
    bool struck = false;       ///< It is closed in an impact, whatever its value.
    bool reported = true;      ///< Its `b` is its joint's, so it counts toward the joint's load.
    std::uint8_t line = 1;     ///< Of a tension: how many rows before it its line is.
    std::uint8_t slot = 0;     ///< In `Joint::forces`, or among the four forces of a `Pair`.
    Index joint = no_index;    ///< It belongs to a joint or to a pair.
    Index pair = no_index;
    Index a = 0;  ///< Nodes.
    Index b = 0;

    Vec2d anchor_a{};  ///< From the centre of mass, in the body's frame.
    Vec2d anchor_b{};
    Vec2d axis{};
    double sign = 1.0;  ///< The value is the coordinate less `rest`, times this.
    double rest = 0.0;
    double arm = 0.0;   ///< Of a joint: how far its bodies reach from it, roughly.
    double size = 1.0;  ///< Tolerances of the value are shares of this.
    /// Both bodies are pushed at one point, which keeps their angular momentum and lets a loop turn freely
    /// though its
    /// joints are not quite closed. For a pin that is this share of the way from the anchor of `b` to that of
    /// `a`.
    double gap_share = 0.0;
    /// For friction it is that share of the gap behind the surface of `b`, which lies this far from its
    /// anchor.
    double depth = 0.0;
    double ratio = 1.0;  ///< Of a gear or a pulley. A tension is this many times its line's force.
    Vec2d pulley_a{};    ///< In the world.
    Vec2d pulley_b{};

    double effort = unbounded;  ///< The greatest force of a motor or spring.
    double speed = 0.0;         ///< The rate that a motor aims at, or friction on a conveyor.
    double stiffness = 0.0;
    double damping = 0.0;
    double restitution = 0.0;

    double force = 0.0;    ///< In the last substep.
    double impulse = 0.0;  ///< The sum so far, whatever its direction.
    Twist reaction{};      ///< The same as a vector, on `b` at its anchor.

    bool is_aid() const { return law == Law::tension || law == Law::zigzag; }
    /// The spring of a wheel.
    bool is_suspension() const { return law == Law::spring && coordinate == Coordinate::along_a; }
    bool rigid() const { return law == Law::equality || law == Law::inequality; }

    /// Makes it hold nothing, as a motor of no effort. The rows stay, so the solver needs no new analysis.
    void release() {
        if (is_aid()) return;
        law = Law::motor;
        effort = force = 0.0;
    }
};

/// A constraint at some pose.
struct Measurement {
    double value = 0.0;
    Gradient gradient;
    /// How far each anchor lies from its centre along the row, toward the other body. A pull along it makes
    /// the body resist turning, as a pendulum does.
    double reach_a = 0.0;
    double reach_b = 0.0;
    double span = 0.0;  ///< Of a distance.
    double skew = 0.0;  ///< How far the anchors lie apart across the row, if not far.
};

Measurement measure_pulley(const Constraint& of, const Pose& pose_a, const Pose& pose_b);

inline Measurement measure(const Constraint& of, const Pose& a, const Pose& b) {
    if (of.coordinate == Coordinate::angle)
        return {of.sign * (b.angle - of.ratio * a.angle - of.rest), {{}, of.sign * of.ratio, of.sign}};
    if (of.coordinate == Coordinate::pulley) return measure_pulley(of, a, b);
    const Vec2d arm_a = rotated(of.anchor_a, a.turn);
    const Vec2d arm_b = rotated(of.anchor_b, b.turn);
    const Vec2d apart = (b.centre - a.centre) + (arm_b - arm_a);
    Vec2d way = of.axis;
    double span = 0.0;
    if (of.coordinate == Coordinate::along_a || of.coordinate == Coordinate::across_a) {
        way = rotated(of.axis, a.turn);
    } else if (of.coordinate != Coordinate::along_world) {
        span = length(apart);
        if (span > 0.0) way = apart * (1.0 / span);
    }
    const double value = dot(way, apart) - of.rest;
    if (of.law == Law::tension)
        return {0.0, {perpendicular(way), dot(arm_a, way), dot(arm_b, way)}, 0.0, 0.0, span};
    if (of.law == Law::friction) {
        const double lever_b = dot(arm_b, way) - (of.depth + of.gap_share * value);
        return {0.0, {perpendicular(way), dot(b.centre - a.centre, way) + lever_b, lever_b}};
    }
    way = way * of.sign;
    const bool turns_with_a = of.coordinate == Coordinate::along_a;
    const double skew = of.coordinate == Coordinate::along_world && of.law == Law::equality
                            ? within(cross(apart, way), tolerance::pile_margin * of.size)
                            : 0.0;
    return {of.sign * value,
            {way, cross(turns_with_a ? arm_a + apart : arm_a, way) + (1.0 - of.gap_share) * skew,
             cross(arm_b, way) - of.gap_share * skew},
            turns_with_a ? 0.0 : -dot(arm_a, way),
            dot(arm_b, way),
            span,
            skew};
}

/// The gradient if a pin were open by the given skew. With none, it is the true slope of the value.
inline Gradient with_skew(const Constraint& of, const Measurement& now, double skew) {
    const double change = skew - now.skew;
    return {now.gradient.linear, now.gradient.lever_a + (1.0 - of.gap_share) * change,
            now.gradient.lever_b - of.gap_share * change, now.gradient.external};
}

}  // namespace carom::detail
