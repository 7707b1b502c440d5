#include "games/sandbox/screens/picture.hpp"

#include <vector>

#include "games/sandbox/rules/building.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour slate = Colour::of(0x565fa8);
constexpr Colour wall = Colour::of(0x262a54);
constexpr Colour cord = Colour::of(0xb9bde6);

}  // namespace

Colour colour_of(const sandbox::BodyLook& look, BodyType type, std::size_t number) {
    if (look.colour) return Colour::of(*look.colour);
    if (look.locked) return wall;
    return type == BodyType::fixed ? slate
                                   : Colour::of(sandbox::palette.at(number % sandbox::palette.size()));
}

struct Painter::Inks {
    Pass pass;
    Colour colour;
    bool loose;  ///< What moves is a bright rim round a dark body; what is fixed is one flat colour.
    bool hollow;

    Colour fill() const { return loose ? colour.toward(theme::night, 0.62f) : colour; }
    Colour rim() const { return loose ? colour.lighter(0.15f) : colour; }
};

void Painter::arena(const Aabb& area) const {
    const Aabb box = camera_.to_screen(area);
    list_.fill(box, Colour::of(0x0d0e26), Colour::of(0x141538));
    // Lines are a power of ten apart, or half of one, so that distances can be read off them.
    float pitch = std::pow(10.0f, std::ceil(std::log10(22.0f / camera_.zoom)));
    if (pitch * camera_.zoom > 70.0f) pitch *= 0.5f;
    const Aabb seen = camera_.to_world(list_.space().from_pixels(Aabb{{}, list_.size()}));
    const Colour line = theme::blue.lighter(0.2f).faded(0.07f);
    const auto rule = [&](float low, float high, const auto& draw_at) {
        constexpr int most_lines = 400;
        const float first = std::floor(low / pitch) + 1.0f;
        for (int i = 0; i < most_lines && (first + static_cast<float>(i)) * pitch < high; ++i)
            draw_at((first + static_cast<float>(i)) * pitch);
    };
    rule(std::max(area.min.x, seen.min.x), std::min(area.max.x, seen.max.x),
         [&](float x) { list_.fill(camera_.to_screen(Aabb{{x, area.min.y}, {x, area.max.y}}), line); });
    rule(std::max(area.min.y, seen.min.y), std::min(area.max.y, seen.max.y),
         [&](float y) { list_.fill(camera_.to_screen(Aabb{{area.min.x, y}, {area.max.x, y}}), line); });
}

void Painter::rounded(Vec2 centre, Vec2 half, Vec2 turn, float corner, const Inks& inks) const {
    const float thinnest = std::min(half.x, half.y);
    if (inks.pass == Pass::glow) {
        return list_.box(centre, half, turn,
                         {.colour = inks.colour.faded(0.3f), .corner = corner, .glow = 8 * pen_});
    }
    if (inks.pass == Pass::highlight) {
        return list_.box(centre, half + Vec2{4, 4}, turn,
                         {.colour = inks.colour, .corner = corner + 4, .outline = 1.5f});
    }
    // Nothing may shrink out of sight, and a crowd of small bodies costs one quad each.
    half = {std::max(half.x, 0.6f), std::max(half.y, 0.6f)};
    if (inks.loose && !inks.hollow && thinnest < 3.6f * pen_)
        return list_.box(centre, half, turn, {.colour = inks.colour, .corner = corner});
    if (!inks.hollow) list_.box(centre, half, turn, {.colour = inks.fill(), .corner = corner});
    if (inks.loose || inks.hollow)
        list_.box(centre, half, turn, {.colour = inks.rim(), .corner = corner, .outline = pen_});
}

void Painter::polygon(const Polygon& polygon, const BodyState& place, const Inks& inks) const {
    std::vector<Vec2> corners;
    corners.reserve(polygon.corners.size());
    for (const Vec2 corner : polygon.corners) corners.push_back(camera_.to_screen(place.to_world(corner)));
    draw::Paint edge{inks.rim()};
    if (inks.pass == Pass::glow) edge = {.colour = inks.colour.faded(0.22f), .glow = 8 * pen_};
    if (inks.pass == Pass::highlight) edge = {inks.colour};
    if (inks.pass == Pass::solid && !inks.hollow) list_.polygon(corners, inks.fill());
    for (std::size_t i = 0; i < corners.size(); ++i)
        list_.line(corners[i], corners[(i + 1) % corners.size()], pen_, edge);
}

void Painter::shape(const ShapeDef& shape, const BodyState& pose, const Inks& inks) const {
    const BodyState place{
        .position = pose.to_world(shape.offset),
        .turn = shape.angle == 0.0f ? pose.turn : rotated(pose.turn, direction(shape.angle))};
    const Vec2 centre = camera_.to_screen(place.position);
    const Vec2 turn = Camera::mirrored(place.turn);
    const auto bar = [&](Vec2 from, Vec2 to, float radius) {
        from = camera_.to_screen(place.to_world(from));
        to = camera_.to_screen(place.to_world(to));
        rounded(mix(from, to, 0.5f), {length(to - from) * 0.5f + radius, radius}, normalized(to - from),
                radius, inks);
    };
    const auto disc = [&](const Circle& circle) {
        const float radius = circle.radius * camera_.zoom;
        rounded(centre, {radius, radius}, {1.0f, 0.0f}, radius, inks);
        if (inks.pass == Pass::solid && inks.loose && radius >= 3.6f * pen_)
            list_.line(centre, centre + turn * (radius - pen_), pen_, {inks.rim()});
    };
    std::visit(
        sandbox::Overloaded{
            disc,
            [&](const Box& box) {
                rounded(centre, box.size * (0.5f * camera_.zoom), turn, inks.loose ? 1.5f * pen_ : 0.0f,
                        inks);
            },
            [&](const Polygon& corners) { polygon(corners, place, inks); },
            [&](const Outline& outline) {
                polygon({outline.corners}, place, {inks.pass, inks.colour, inks.loose, true});
            },
            [&](const Capsule& capsule) { bar(capsule.from, capsule.to, capsule.radius * camera_.zoom); },
            [&](const Segment& segment) { bar(segment.from, segment.to, 0.6f * pen_); }},
        shape.geometry);
}

void Painter::body(const BodyDef& body, const BodyState& pose, Colour colour, Pass pass) const {
    for (const ShapeDef& each : body.shapes)
        shape(each, pose, {pass, colour, body.type != BodyType::fixed, each.sensor});
}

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

void Painter::joint(const JointDef& joint, const sandbox::JointLook& look, const BodyState& a,
                    const BodyState& b, bool selected) const {
    const Vec2 from = camera_.to_screen(a.to_world(joint.anchor_a));
    const Vec2 to = camera_.to_screen(b.to_world(joint.anchor_b));
    const auto tint = [&](Colour usual) { return look.colour ? Colour::of(*look.colour) : usual; };
    const auto pin = [&](Vec2 at, float radius, Colour colour) {
        list_.circle(at, radius * pen_, {colour});
        list_.circle(at, (radius - 1.0f) * pen_, {theme::night});
    };
    const auto hinge = [&](const Revolute& revolute) {
        if (!revolute.motor) return pin(to, 2.4f, tint(theme::ink));
        pin(to, 4.4f, tint(theme::amber));
        for (const float third : {0.0f, 1.0f, 2.0f}) {
            const Vec2 spoke = direction(third * 2.0f * pi / 3.0f - b.angle) * (3.4f * pen_);
            list_.line(to, to + spoke, pen_, {tint(theme::amber)});
        }
    };
    const auto weld = [&](const Weld&) {
        for (const Vec2 arm : {Vec2{2, 2}, Vec2{2, -2}}) {
            const Vec2 reach = Camera::mirrored(rotated(arm, b.turn)) * pen_;
            list_.line(to - reach, to + reach, 1.3f * pen_, {tint(theme::ink)});
        }
    };
    if (selected) list_.line(from, to, 8.0f, {.colour = theme::ink.faded(0.25f), .glow = 16.0f});
    std::visit(sandbox::Overloaded{
                   hinge, weld, [&](const Rod&) { list_.line(from, to, pen_, {tint(cord)}); },
                   [&](const Rope& held) {
                       rope(from, to, held.length * camera_.zoom, tint(theme::amber.lighter(0.45f)));
                   },
                   [&](const Spring& coil) { spring(from, to, coil.length * camera_.zoom, tint(cord)); },
                   [&](const auto&) { list_.dashed_line(from, to, pen_, 5.0f, 0.0f, {tint(cord)}); }},
               joint.kind);
    if (std::holds_alternative<Revolute>(joint.kind) || std::holds_alternative<Weld>(joint.kind)) return;
    for (const Vec2 end : {from, to}) pin(end, 2.0f, tint(cord));
}

void Painter::arrow(Vec2 from, Vec2 span, Colour colour) const {
    const float size = length(span);
    if (size < 4.0f) return;
    const Vec2 tail = camera_.to_screen(from);
    const Vec2 tip = tail + Camera::mirrored(span);
    const Vec2 back = (tail - tip) * (std::min(7.0f, 0.4f * size) / size);
    list_.line(tail, tip, pen_, {colour});
    for (const float side : {-0.6f, 0.6f})
        list_.line(tip, tip + back + perpendicular(back) * side, pen_, {colour});
}

void draw_thumbnail(draw::DrawList& list, const sandbox::Scene& scene, const Aabb& box) {
    const std::vector<sandbox::SceneBody>& bodies = scene.parts.bodies;
    const Aabb area = arena_of(scene);
    const Painter painter(list, Camera::fitting(area, box), 1.0f);
    const auto pose = [&](std::size_t i) {
        return sandbox::frame_at(bodies[i].definition.position, bodies[i].definition.angle);
    };
    list.fill(box, Colour::of(0x0d0e26), Colour::of(0x141538));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyDef& body = bodies[i].definition;
        const Colour colour = colour_of(bodies[i].look, body.type, i + 1);
        if (bodies.size() < 40 && body.type != BodyType::fixed)
            painter.body(body, pose(i), colour, Pass::glow);
        painter.body(body, pose(i), colour, Pass::solid);
    }
    for (const sandbox::SceneJoint& joint : scene.parts.joints)
        painter.joint(joint.definition, joint.look, joint.a ? pose(*joint.a) : sandbox::frame_at(),
                      pose(joint.b));
}

}  // namespace carom::ui::scene_editor
