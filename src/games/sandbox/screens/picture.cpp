#include "games/sandbox/screens/picture.hpp"

#include <vector>

#include "games/sandbox/rules/new_bodies.hpp"
#include "games/sandbox/screens/trapezoids.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour slate = Colour::of(0x565fa8);
constexpr Colour wall = Colour::of(0x262a54);

}  // namespace

Colour colour_of(const scene::BodyLook& look, BodyType type, std::size_t number) {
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
    bool spins;  ///< A disc then has a spoke to show it.

    Colour fill() const { return loose ? colour.toward(theme::night, 0.62f) : colour; }
    Colour rim() const { return loose ? colour.lighter(0.15f) : colour; }
};

void Painter::arena(const Aabb& area, float snap) const {
    const Aabb box = camera_.to_screen(area);
    list_.fill(box, Colour::of(0x0d0e26), Colour::of(0x141538));
    // Lines are a power of ten apart, or half of one, so that distances can be read off them.
    float pitch = std::pow(10.0f, std::ceil(std::log10(22.0f / camera_.zoom)));
    if (pitch * camera_.zoom > 70.0f) pitch *= 0.5f;
    const bool snaps = snap * camera_.zoom > 6.0f;
    if (snaps) pitch = snap;
    const Aabb seen = camera_.to_world(list_.space().from_pixels(Aabb{{}, list_.size()}));
    const Colour line = theme::blue.lighter(0.2f).faded(snaps ? 0.17f : 0.07f);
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

BodyState Painter::place_of(const ShapeDef& shape, const BodyState& pose) {
    return {.position = pose.to_world(shape.offset),
            .turn = shape.angle == 0.0f ? pose.turn : rotated(pose.turn, direction(shape.angle))};
}

std::vector<Vec2> Painter::on_screen(std::vector<Vec2> points, const BodyState& place) const {
    for (Vec2& point : points) point = camera_.to_screen(place.to_world(point));
    return points;
}

void Painter::fill(const std::vector<Vec2>& corners, Colour colour) const {
    for (const Trapezoid& piece : trapezoids_of(corners)) list_.polygon(piece, colour);
}

void Painter::rim(const std::vector<Vec2>& corners, const Inks& inks) const {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        draw::Paint edge{inks.pass == Pass::highlight ? inks.colour : inks.rim()};
        if (inks.pass == Pass::glow) {
            // Light adds up, so a curve of short edges would outshine a straight one.
            const float share = std::min(length(to - from) / (8 * pen_), 1.0f);
            edge = {.colour = inks.colour.faded(0.22f * share), .glow = 8 * pen_};
        }
        list_.line(from, to, pen_, edge);
    }
}

void Painter::shape(const ShapeDef& shape, const BodyState& pose, const Inks& inks) const {
    const BodyState place = place_of(shape, pose);
    const Vec2 centre = camera_.to_screen(place.position);
    const Vec2 turn = Camera::mirrored(place.turn);
    const auto bar = [&](Vec2 from, Vec2 to, float radius) {
        from = camera_.to_screen(place.to_world(from));
        to = camera_.to_screen(place.to_world(to));
        rounded(mix(from, to, 0.5f), {length(to - from) * 0.5f + radius, radius}, normalized(to - from),
                radius, inks);
    };
    const auto cornered = [&](const std::vector<Vec2>& local, bool convex) {
        const std::vector<Vec2> corners = on_screen(local, place);
        if (inks.pass == Pass::solid && !inks.hollow) {
            if (convex) {
                list_.polygon(corners, inks.fill());
            } else {
                fill(corners, inks.fill());
            }
        }
        rim(corners, inks);
    };
    const auto disc = [&](const Circle& circle) {
        const float radius = circle.radius * camera_.zoom;
        rounded(centre, {radius, radius}, {1.0f, 0.0f}, radius, inks);
        if (inks.pass == Pass::solid && inks.spins && radius >= 3.6f * pen_)
            list_.line(centre, centre + turn * (radius - pen_), pen_, {inks.rim()});
    };
    std::visit(scene::Overloaded{disc,
                                 [&](const Box& box) {
                                     rounded(centre, box.size * (0.5f * camera_.zoom), turn,
                                             inks.loose ? 1.5f * pen_ : 0.0f, inks);
                                 },
                                 [&](const Polygon& polygon) { cornered(polygon.corners, true); },
                                 [&](const Outline& outline) { cornered(outline.corners, false); },
                                 [&](const Capsule& capsule) {
                                     bar(capsule.from, capsule.to, capsule.radius * camera_.zoom);
                                 },
                                 [&](const Segment& segment) { bar(segment.from, segment.to, 0.6f * pen_); }},
               shape.geometry);
}

void Painter::body(const BodyDef& body, const BodyState& pose, Colour colour, Pass pass) const {
    const bool loose = body.type != BodyType::fixed;
    for (const ShapeDef& each : body.shapes) {
        if (each.fluid && pass != Pass::highlight) continue;
        const bool solid = pass == Pass::solid;
        const bool dimmed = solid && each.one_way && !loose;
        shape(each, pose,
              {pass, dimmed ? colour.toward(theme::night, 0.6f) : colour, loose, each.sensor,
               loose && !body.fixed_rotation});
        if (solid && each.one_way)
            one_way(each, place_of(each, pose),
                    Camera::mirrored(rotated(normalized(*each.one_way), pose.turn)), colour);
        if (solid && each.surface_speed != 0.0f) conveyor(each, place_of(each, pose));
    }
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

}  // namespace carom::ui::scene_editor
