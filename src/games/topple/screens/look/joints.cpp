// What the ball can break is hemp or brass, and shows its hits. What it cannot is iron.

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/topple/screens/look/pen.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

using topple::JointType;

constexpr Colour hemp = Colour::of(0xf0d9a4);
constexpr Colour iron = Colour::of(0x9aa8c4);
constexpr Colour dark_iron = Colour::of(0x3d4763);

bool can_break(const topple::Joint& joint) {
    return joint.hits > 0 || joint.strength > 0;
}

/// Points about `pitch` apart on a line that is `slack` longer than the way between its ends.
std::vector<Vec2> hanging(Vec2 from, Vec2 to, float slack, float pitch) {
    const float span = length(to - from);
    // A shallow parabola is longer than its chord by 8 sag² / 3 span.
    const float sag = slack > 0.03f ? std::sqrt(3 * slack * (span + slack * 0.66f) / 8) : 0;
    const Vec2 across = perpendicular(normalized(to - from));
    const Vec2 belly = normalized(Vec2{0, -1} + across * std::copysign(0.8f, -across.y)) * sag;
    const int steps = std::clamp(static_cast<int>((span + slack) / pitch), 1, 120);
    std::vector<Vec2> points;
    for (int i = 0; i <= steps; ++i) {
        const float t = static_cast<float>(i) / static_cast<float>(steps);
        points.push_back(mix(from, to, t) + belly * (4 * t * (1 - t)));
    }
    return points;
}

float slack_of(const topple::Joint& joint, const JointLook& look) {
    if (joint.type != JointType::rope) return 0;
    return std::max(length(joint.to - joint.from) - length(look.path[1] - look.path[0]), 0.0f);
}

void draw_rope(const Pen& pen, const std::vector<Vec2>& points) {
    pen.path(points, 0.19f, outline);
    pen.path(points, 0.115f, hemp);
    for (std::size_t i = 1; i < points.size() && pen.pixel() < 0.12f; ++i) {
        const Vec2 twist = rotated(normalized(points[i] - points[i - 1]), {0.05f, 0.045f});
        pen.line(points[i] - twist, points[i] + twist, 0.04f, Colour::of(0x9a7238));
    }
}

void draw_chain(const Pen& pen, const std::vector<Vec2>& points) {
    pen.path(points, 0.13f, outline);
    for (std::size_t i = 1; i < points.size(); i += 2) {
        pen.line(points[i - 1], points[i], 0.25f, outline);
        pen.line(points[i - 1], points[i], 0.18f, iron);
        pen.line(points[i - 1], points[i], 0.07f, outline);
    }
    for (std::size_t i = 2; i < points.size(); i += 2) pen.line(points[i - 1], points[i], 0.07f, iron);
}

void draw_coil(const Pen& pen, Vec2 from, Vec2 to, float rest, Colour colour) {
    const int turns = std::clamp(static_cast<int>(rest * 3.5f), 5, 40);
    const Vec2 across = perpendicular(normalized(to - from)) * 0.24f;
    std::vector<Vec2> points{from, mix(from, to, 0.1f)};
    for (int i = 0; i < turns; ++i) {
        const float t = mix(0.1f, 0.9f, (static_cast<float>(i) + 0.5f) / static_cast<float>(turns));
        points.push_back(mix(from, to, t) + (i % 2 == 0 ? across : -across));
    }
    points.insert(points.end(), {mix(from, to, 0.9f), to});
    pen.path(points, 0.16f, outline);
    pen.path(points, 0.08f, colour);
}

void draw_stud(const Pen& pen, Vec2 centre, float radius, Colour colour) {
    pen.disc(centre, radius + 0.05f, outline);
    pen.circle(centre, radius, {colour.lighter(0.35f), colour.darker(0.25f)});
}

void draw_cog(const Pen& pen, float radius, int teeth, Colour colour) {
    for (const float edge : {0.05f, 0.0f}) {
        const Colour shade = edge > 0 ? outline : colour;
        for (int i = 0; i < teeth / 2; ++i) {
            pen.at({}, 2 * pi * static_cast<float>(i) / static_cast<float>(teeth))
                .box({}, {radius + edge, 0.2f * radius + edge}, {.colour = shade, .corner = 0.04f});
        }
        pen.disc({}, 0.76f * radius + edge, shade);
    }
}

void draw_rail(const Pen& pen, const topple::Joint& joint, const JointLook& look) {
    const Vec2 axis = rotated(normalized(joint.axis), direction(look.turn_a));
    const Limit travel = joint.limit.value_or(Limit{-3, 3});
    const Vec2 from = look.path[0] + axis * travel.lower;
    const Vec2 to = look.path[0] + axis * travel.upper;
    pen.line(from, to, 0.34f, outline.faded(0.55f));
    for (const float side : {-0.1f, 0.1f}) {
        const Vec2 shift = perpendicular(axis) * side;
        pen.line(from + shift, to + shift, 0.05f, iron.darker(0.25f));
    }
    for (const Vec2 end : {from, to}) draw_stud(pen, end, 0.15f, dark_iron);
}

/// A bolt's hits are the parts of a ring round it.
void draw_bolt(const Pen& pen, const topple::Joint& joint, const JointLook& look) {
    const Colour lit = look.guards ? shield_blue : gold;
    if (look.guards) pen.glow({}, 1.25f, lit.faded(0.5f + 0.2f * std::sin(5 * look.seconds)));
    pen.disc({}, 0.44f, outline);
    const float share = 2 * pi / static_cast<float>(joint.hits);
    const float gap = joint.hits > 1 ? std::min(0.26f, 0.4f * share) : 0;
    for (int i = 0; i < joint.hits; ++i) {
        const float from = pi / 2 + share * static_cast<float>(i);
        pen.arc({}, 0.33f, from + gap, from + share - gap, 0.11f,
                i < joint.hits - look.damage ? lit : dark_iron);
    }
    const Pen head = pen.at({}, look.turn_b + 0.5f * static_cast<float>(look.damage));
    for (const float angle : {0.0f, pi / 3, -pi / 3})
        head.at({}, angle).box({}, {0.175f, 0.1f}, {lit.lighter(0.5f)});
    head.line({-0.08f, 0}, {0.08f, 0}, 0.05f, outline);
}

}  // namespace

void draw_behind_joint(draw::DrawList& list, const topple::Joint& joint, const JointLook& look) {
    const Pen pen(list);
    const Vec2 from = look.path.front();
    const Vec2 to = look.path.back();
    if (joint.type == JointType::slider) draw_rail(pen, joint, look);
    if (!is_line(joint.type)) return;
    if (!joint.a) draw_stud(pen, from, 0.26f, dark_iron);
    const Colour metal = can_break(joint) ? gold : iron;
    for (std::size_t i = 1; i < look.path.size(); ++i) {
        if (look.guards) {
            pen.beam(look.path[i - 1], look.path[i], 0.6f,
                     shield_blue.faded(0.45f + 0.15f * std::sin(5 * look.seconds)));
        }
        if (joint.type == JointType::spring) {
            draw_coil(pen, from, to, length(joint.to - joint.from), metal);
        } else if (joint.type == JointType::rod) {
            pen.line(from, to, 0.23f, outline);
            pen.line(from, to, 0.14f, metal.darker(0.2f));
            pen.line(from, to, 0.04f, metal.lighter(0.4f));
        } else {
            const std::vector<Vec2> points =
                hanging(look.path[i - 1], look.path[i], slack_of(joint, look), 0.24f);
            (can_break(joint) ? draw_rope : draw_chain)(pen, points);
        }
    }
    if (joint.type != JointType::pulley) return;
    for (const Vec2 axle : {joint.pulley_a, joint.pulley_b}) {
        const Pen wheel = pen.at(axle, length(from - joint.pulley_a) / 0.4f);
        draw_stud(wheel, {}, 0.4f, iron);
        wheel.disc({}, 0.29f, dark_iron);
        for (const Vec2 spoke : {Vec2{0.28f, 0}, Vec2{0, 0.28f}}) wheel.line(-spoke, spoke, 0.08f, iron);
        draw_stud(wheel, {}, 0.07f, cream);
    }
}

void draw_joint(draw::DrawList& list, const topple::Joint& joint, const JointLook& look) {
    const Pen pen(list);
    if (is_line(joint.type)) {
        for (const Vec2 end : {look.path.front(), look.path.back()}) draw_stud(pen, end, 0.09f, iron);
        if (joint.hits == 0 || pen.pixel() > 0.12f) return;
        const std::vector<Vec2> points = hanging(look.path[0], look.path[1], slack_of(joint, look), 0.1f);
        const std::size_t middle = points.size() / 2;
        const float angle = angle_of(points[middle] - points[middle - 1]);
        return draw_pips(pen.at(points[middle], angle), joint.hits - look.damage, joint.hits, 1.5f,
                         look.guards ? shield_blue : gold);
    }
    const Pen pin = pen.at(look.path.back());
    if (joint.motor != 0) {
        const float turn =
            joint.type == JointType::hinge ? look.turn_b : length(look.path[1] - look.path[0]) * 2;
        draw_cog(pin.at({}, turn), joint.hits > 0 ? 0.56f : 0.42f, 8,
                 joint.hits > 0 ? iron.darker(0.3f) : Colour::of(0xe08a3c));
    }
    if (joint.hits > 0) return draw_bolt(pin, joint, look);
    const Colour metal = can_break(joint) ? gold : iron;
    if (joint.type == JointType::weld) {
        const Pen plate = pin.at({}, look.turn_b);
        plate.box({}, {0.16f, 0.16f}, {.colour = outline, .corner = 0.06f});
        return plate.box({}, {0.11f, 0.11f}, {metal.lighter(0.3f), metal.darker(0.2f), 0.03f});
    }
    draw_stud(pin, {}, 0.19f, metal);
    pin.disc({}, 0.07f, outline);
}

void draw_joint(draw::DrawList& list, const topple::Joint& joint) {
    JointLook look{{joint.from, joint.to}};
    if (joint.type == JointType::pulley) look.path = {joint.from, joint.pulley_a, joint.pulley_b, joint.to};
    draw_behind_joint(list, joint, look);
    draw_joint(list, joint, look);
}

}  // namespace carom::ui::topple_look
