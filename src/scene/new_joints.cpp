#include "scene/new_joints.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "scene/building.hpp"
#include "scene/grid.hpp"

namespace carom::scene {
namespace {

float radius_at(const Model& model, BodyId body) {
    return body == BodyId{} ? 0.0f : radius_of(*model.world.definition(body));
}

/// Of two bodies on one pin, the one that a person would say turns: it is loose, then round, then small.
/// The order in which they were drawn plays no part, so a motor runs the same way whichever came first.
auto likeness_to_rotor(const Model& model, BodyId id, Vec2 pin) {
    const BodyState body = model.frame_of(id);
    if (body.mass == 0.0f) return std::tuple(false, false, 0.0f, 0.0f);
    return std::tuple(true, radius_at(model, id) > 0.0f,
                      -length(bounds_of(*model.world.definition(id)).size()), -length(body.centre - pin));
}

/// A wheel pinned nearly at its centre would wobble, which nobody means.
Vec2 anchor_near(Vec2 point, const BodyState& body, float reach, float pitch) {
    return body.mass > 0.0f && length(point - body.centre) < reach ? body.centre : rounded_to(point, pitch);
}

// Strengths follow from the load, so that a joint behaves alike on a marble and on a boulder.

Motor motor_for(const BodyState& a, const BodyState& b) {
    constexpr float clockwise = -4.0f;
    constexpr float strength = 60.0f;  // Six times the weight of both, at their radius of gyration.
    const float mass = a.mass + b.mass;
    return {clockwise, strength * mass * std::sqrt((a.inertia + b.inertia) / mass)};
}

Spring spring_for(float mass, float span, float hertz, float damping_ratio) {
    const float pulsatance = 2.0f * pi * hertz;
    return {span, mass * pulsatance * pulsatance, 2.0f * damping_ratio * mass * pulsatance};
}

JointKind pin_kind(JointPreset kind, const BodyState& a, const BodyState& b, const Stroke& stroke) {
    const float angle = b.angle - a.angle;
    if (kind == JointPreset::weld) return Weld{angle};
    if (kind == JointPreset::motor) return Revolute{angle, std::nullopt, motor_for(a, b)};
    if (kind == JointPreset::wheel) {
        const Spring spring = spring_for(std::max(a.mass, b.mass), 0.0f, 2.0f, 0.5f);
        return Wheel{unrotated({0, 1}, a.turn), spring.stiffness, spring.damping};
    }
    if (kind != JointPreset::slider) return Revolute{angle};
    const Vec2 span = stroke.to - stroke.from;
    const Vec2 way = direction(rounded_to(angle_of(span), pi / 36.0f));
    return Slider{unrotated(way, a.turn), angle, Limit{0.0f, length(span)}};
}

std::optional<Join> new_pin(const Model& model, JointPreset kind, const Stroke& stroke) {
    const Vec2 point = kind == JointPreset::slider ? stroke.from : stroke.to;
    std::vector<BodyId> under = bodies_near(model, point, stroke.reach);
    if (stroke.pitch > 0.0f && under.size() == 1) {
        for (const BodyId body : bodies_in(model, Aabb::around(point, Vec2{0.5f, 0.5f} * stroke.pitch))) {
            if (body != under[0]) under.push_back(body);
        }
    }
    under.resize(2);
    JointDef joint{.a = under[1], .b = under[0]};
    const bool swapped = kind == JointPreset::weld ? model.frame_of(joint.b).mass == 0.0f
                                                   : likeness_to_rotor(model, joint.a, point) >
                                                         likeness_to_rotor(model, joint.b, point);
    if (swapped) std::swap(joint.a, joint.b);
    const BodyState a = model.frame_of(joint.a);
    const BodyState b = model.frame_of(joint.b);
    if (b.mass == 0.0f) return std::nullopt;

    // A finger's reach would draw a joint off a seam and into the middle of a small body.
    const float reach = stroke.pitch > 0.0f ? std::min(stroke.reach, stroke.pitch) : stroke.reach;
    const Vec2 pin = anchor_near(point, b, std::max(reach, 0.4f * radius_at(model, joint.b)), stroke.pitch);
    joint.kind = pin_kind(kind, a, b, stroke);
    joint.anchor_a = a.to_local(pin);
    joint.anchor_b = b.to_local(pin);
    return Join{joint};
}

/// Discs mesh by their radii. Any other pair turns together, as if by a belt.
Gear gear_between(const Model& model, const JointDef& joint) {
    const float a = radius_at(model, joint.a);
    const float b = radius_at(model, joint.b);
    return {a > 0.0f && b > 0.0f ? -a / b : 1.0f};
}

/// Each end hangs straight from a point as high as the stroke went, or else well above both.
Pulley pulley_over(Vec2 from, Vec2 to, const Stroke& stroke) {
    const float higher = std::max(from.y, to.y);
    const float height = stroke.top > higher + 4 * stroke.reach
                             ? rounded_to(stroke.top, stroke.pitch)
                             : higher + std::max(length(to - from), 10 * stroke.reach);
    return {{from.x, height}, {to.x, height}};
}

std::optional<Join> new_line(const Model& model, JointPreset kind, const Stroke& stroke) {
    Vec2 from = stroke.from;
    Vec2 to = stroke.to;
    JointDef joint{.a = body_at(model, from, stroke.reach).value_or(BodyId{}),
                   .b = body_at(model, to, stroke.reach).value_or(BodyId{}),
                   .bodies_collide = kind != JointPreset::gear};
    if (model.frame_of(joint.b).mass == 0.0f) {
        std::swap(joint.a, joint.b);
        std::swap(from, to);
    }
    const BodyState a = model.frame_of(joint.a);
    const BodyState b = model.frame_of(joint.b);
    if (b.mass == 0.0f || joint.a == joint.b) return std::nullopt;
    if (kind >= JointPreset::gear && joint.a == BodyId{}) return std::nullopt;

    to = kind == JointPreset::gear ? b.centre : anchor_near(to, b, stroke.reach, stroke.pitch);
    from = kind == JointPreset::gear ? a.centre : anchor_near(from, a, stroke.reach, stroke.pitch);
    // What hangs nearly straight is meant to hang still.
    if (stroke.pitch > 0.0f && joint.a == BodyId{} && std::abs(from.x - to.x) < stroke.reach &&
        std::abs(from.y - to.y) > stroke.reach)
        from.x = to.x;
    const float span = length(to - from);
    switch (kind) {
        case JointPreset::spring: joint.kind = spring_for(std::max(a.mass, b.mass), span, 1.2f, 0.04f); break;
        case JointPreset::rope: joint.kind = Rope{span}; break;
        case JointPreset::gear: joint.kind = gear_between(model, joint); break;
        case JointPreset::pulley: joint.kind = pulley_over(from, to, stroke); break;
        default: joint.kind = Rod{span};
    }
    joint.anchor_a = a.to_local(from);
    joint.anchor_b = b.to_local(to);
    return Join{joint};
}

}  // namespace

std::optional<Join> new_joint(const Model& model, JointPreset kind, const Stroke& stroke) {
    return is_drawn_out(kind) && kind != JointPreset::slider ? new_line(model, kind, stroke)
                                                             : new_pin(model, kind, stroke);
}

}  // namespace carom::scene
