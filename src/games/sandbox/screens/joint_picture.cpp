// How joints look, all but gears.

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/sandbox/screens/picture.hpp"
#include "scene/building.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour hemp = theme::amber.lighter(0.45f);

/// Where a line from `point` touches a circle, on the side toward which `side` points.
Vec2 tangent_point(Vec2 point, Vec2 centre, float radius, Vec2 side) {
    const Vec2 out = normalized(point - centre);
    const float cosine = radius / std::max({length(point - centre), radius, 1.0e-6f});
    const Vec2 across = dot(perpendicular(out), side) > 0.0f ? perpendicular(out) : -perpendicular(out);
    return centre + (out * cosine + across * std::sqrt(1.0f - cosine * cosine)) * radius;
}

}  // namespace

void Painter::spring(Vec2 from, Vec2 to, float rest, Colour colour) const {
    const int bends = 2 * std::clamp(static_cast<int>(rest / (10.0f * pen_)), 4, 12);
    const Vec2 aside = perpendicular(normalized(to - from)) * (3.5f * pen_);
    Vec2 last = from;
    for (int i = 0; i <= bends + 1; ++i) {
        const bool end = i == 0 || i > bends;
        const float share =
            std::clamp((static_cast<float>(i) - 0.5f) / static_cast<float>(bends), 0.0f, 1.0f);
        const Vec2 next = mix(from, to, mix(0.08f, 0.92f, share)) + (end          ? Vec2{}
                                                                     : i % 2 == 0 ? aside
                                                                                  : -aside);
        list_.line(last, next, pen_, {colour});
        last = next;
    }
    list_.line(last, to, pen_, {colour});
}

/// A slack rope is drawn as the parabola that has about its length.
void Painter::rope(Vec2 from, Vec2 to, float full, Colour colour) const {
    constexpr int pieces = 16;
    const float span = length(to - from);
    const float sag = 0.45f * std::sqrt(std::max(0.0f, full * full - (span + 1.0f) * (span + 1.0f)));
    Vec2 last = from;
    for (int i = 1; i <= pieces; ++i) {
        const float share = static_cast<float>(i) / pieces;
        const Vec2 next = mix(from, to, share) + Vec2{0.0f, 4.0f * sag * share * (1.0f - share)};
        list_.line(last, next, 1.2f * pen_, {i % 2 == 0 ? colour : colour.darker(0.25f)});
        last = next;
    }
}

void Painter::pin(Vec2 at, float radius, Colour colour) const {
    list_.circle(at, radius, {colour});
    list_.circle(at, radius - pen_, {theme::night});
}

void Painter::spoked_wheel(Vec2 centre, float radius, float angle, Colour colour) const {
    pin(centre, radius, colour);
    for (const float third : {0.0f, 1.0f, 2.0f})
        list_.line(centre, centre + direction(third * 2.0f * pi / 3.0f - angle) * (radius - pen_), pen_,
                   {colour});
}

/// The joint's own spring has no length at rest, so the coil is shown from a mount level with the chassis's
/// origin.
void Painter::suspension(const JointDef& joint, const BodyState& a, Vec2 axle, Colour colour) const {
    const Vec2 axis = normalized(std::get<Wheel>(joint.kind).axis);
    const float to_origin = a.position == Vec2{} ? 0.0f : -dot(joint.anchor_a, axis);
    const float rest = std::max(std::abs(to_origin) * camera_.zoom, 12.0f * pen_);
    const Vec2 up = Camera::mirrored(rotated(to_origin < 0.0f ? -axis : axis, a.turn));
    const Vec2 mount = camera_.to_screen(a.to_world(joint.anchor_a)) + up * rest;
    const Vec2 seat = perpendicular(up) * (4.0f * pen_);
    list_.line(mount, axle, 2.0f * pen_, {colour.toward(theme::night, 0.6f)});
    spring(mount, axle + up * (3.0f * pen_), rest, colour);
    list_.line(mount - seat, mount + seat, 1.6f * pen_, {colour});
}

/// It has a stop at each limit, and without any it runs on out of sight.
void Painter::rail(const carom::Slider& slider, Vec2 anchor, const BodyState& a, Colour colour) const {
    const float far = 2000.0f / camera_.zoom;
    const Limit ends = slider.limit.value_or(Limit{-far, far});
    const auto point = [&](float travel) {
        return camera_.to_screen(a.to_world(anchor + normalized(slider.axis) * travel));
    };
    const Vec2 aside = Camera::mirrored(rotated(perpendicular(normalized(slider.axis)), a.turn)) * pen_;
    for (const float side : {-1.6f, 1.6f})
        list_.line(point(ends.lower) + aside * side, point(ends.upper) + aside * side, 0.7f * pen_,
                   {colour.faded(0.6f)});
    for (const float end : {ends.lower, ends.upper})
        list_.line(point(end) - aside * 4.0f, point(end) + aside * 4.0f, 1.4f * pen_, {colour});
}

/// The arc through which the second body's centre may swing.
void Painter::swing_limit(const Revolute& hinge, Vec2 pivot, const BodyState& a, const BodyState& b,
                          Colour colour) const {
    constexpr int pieces = 24;
    const Vec2 arm = b.centre - pivot;
    const float zero = (length(arm) * camera_.zoom > pen_ ? angle_of(arm) - b.angle : 0.0f) + a.angle +
                       hinge.reference_angle;
    const Vec2 centre = camera_.to_screen(pivot);
    Vec2 last = centre;
    for (int i = 0; i <= pieces + 1; ++i) {
        const float angle = mix(hinge.limit->lower, hinge.limit->upper, static_cast<float>(i) / pieces);
        const Vec2 next =
            i > pieces ? centre : centre + Camera::mirrored(direction(zero + angle)) * (11.0f * pen_);
        list_.line(last, next, 0.7f * pen_, {colour.faded(0.55f)});
        last = next;
    }
}

/// Each wheel is set in from its point by its radius, so that a rope that hangs from the point leaves its
/// rim. Points that are close share one wheel.
void Painter::pulley(const Pulley& pulley, Vec2 from, Vec2 to, Colour colour) const {
    const Vec2 over_a = camera_.to_screen(pulley.pulley_a);
    const Vec2 over_b = camera_.to_screen(pulley.pulley_b);
    const float half_span = 0.5f * length(over_b - over_a);
    const Vec2 along = half_span > 0.0f ? normalized(over_b - over_a) : Vec2{1.0f, 0.0f};
    const float radius = half_span < 24.0f * pen_ ? std::max(half_span, 3.0f * pen_) : 10.0f * pen_;
    const Vec2 hub_a = over_a + along * std::min(radius, half_span);
    const Vec2 hub_b = over_b - along * std::min(radius, half_span);
    const float side = dot(perpendicular(along), over_a - from + over_b - to) > 0.0f ? 1.0f : -1.0f;
    const Vec2 top = perpendicular(along) * (side * radius);

    // A ratio is shown as a tackle: the slower end hangs from that many strands.
    const auto fall = [&](Vec2 end, Vec2 hub, Vec2 outward, float share) {
        const int strands = static_cast<int>(std::lround(std::clamp(share, 1.0f, 4.0f)));
        const Vec2 outer = tangent_point(end, hub, radius, outward);
        const Vec2 inner = tangent_point(end, hub, radius, -outward);
        for (int i = 0; i < strands; ++i)
            rope(end, mix(outer, inner, static_cast<float>(i) / static_cast<float>(std::max(strands - 1, 1))),
                 0.0f, colour);
    };
    fall(from, hub_a, -along, 1.0f / pulley.ratio);
    fall(to, hub_b, along, pulley.ratio);
    const float paid_out = length(from - over_a);
    const float taut = paid_out + pulley.ratio * length(to - over_b);
    const float slack = pulley.length ? std::max(*pulley.length * camera_.zoom - taut, 0.0f) : 0.0f;
    if (half_span > radius) rope(hub_a + top, hub_b + top, length(hub_b - hub_a) + slack, colour);
    for (const Vec2 hub : {hub_a, hub_b}) {
        list_.circle(hub, radius + 0.6f * pen_, {colour});
        spoked_wheel(hub, radius - 0.6f * pen_, -side * paid_out / radius, cord);
        pin(hub, 2.4f * pen_, cord);
    }
}

void Painter::joint(const JointDef& joint, const scene::JointLook& look, const BodyState& a,
                    const BodyState& b, float strain) const {
    const Vec2 from = camera_.to_screen(a.to_world(joint.anchor_a));
    const Vec2 to = camera_.to_screen(b.to_world(joint.anchor_b));
    const auto tint = [&](Colour usual) {
        return (look.colour ? Colour::of(*look.colour) : usual).toward(theme::red, strain);
    };
    const auto axle = [&](const std::optional<Motor>& motor) {
        if (motor) return spoked_wheel(to, 4.4f * pen_, b.angle, tint(theme::amber));
        pin(to, 2.4f * pen_, tint(theme::ink));
    };
    const auto weld = [&](const Weld&) {
        for (const Vec2 arm : {Vec2{2, 2}, Vec2{2, -2}}) {
            const Vec2 reach = Camera::mirrored(rotated(arm, b.turn)) * pen_;
            list_.line(to - reach, to + reach, 1.3f * pen_, {tint(theme::ink)});
        }
    };
    const auto pin_ends = [&] {
        for (const Vec2 end : {from, to}) pin(end, 2.0f * pen_, tint(cord));
    };
    std::visit(scene::Overloaded{[&](const Revolute& hinge) {
                                     if (hinge.limit)
                                         swing_limit(hinge, b.to_world(joint.anchor_b), a, b, tint(cord));
                                     axle(hinge.motor);
                                 },
                                 weld,
                                 [&](const Wheel& wheel) {
                                     suspension(joint, a, to, tint(theme::ink));
                                     axle(wheel.motor);
                                 },
                                 [](const Gear&) {},
                                 [&](const carom::Slider& slider) {
                                     rail(slider, joint.anchor_a, a, tint(cord));
                                     axle(slider.motor);
                                 },
                                 [&](const Rod&) {
                                     list_.line(from, to, pen_, {tint(cord)});
                                     pin_ends();
                                 },
                                 [&](const Rope& held) {
                                     rope(from, to, held.length * camera_.zoom, tint(hemp));
                                     pin_ends();
                                 },
                                 [&](const Spring& coil) {
                                     spring(from, to, coil.length * camera_.zoom, tint(cord));
                                     pin_ends();
                                 },
                                 [&](const Pulley& tackle) {
                                     pulley(tackle, from, to, tint(hemp));
                                     pin_ends();
                                 },
                                 [&](const auto&) {
                                     list_.dashed_line(from, to, pen_, 5.0f, 0.0f, {tint(cord)});
                                     pin_ends();
                                 }},
               joint.kind);
}

void Painter::joint_highlight(const JointDef& joint, const BodyState& a, const BodyState& b) const {
    const std::vector<Vec2> path = scene::path_of(joint, a, b);
    for (std::size_t i = 1; i < path.size(); ++i)
        list_.line(camera_.to_screen(path[i - 1]), camera_.to_screen(path[i]), 8.0f,
                   {.colour = theme::ink.faded(0.25f), .glow = 16.0f});
}

}  // namespace carom::ui::scene_editor
