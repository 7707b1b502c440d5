// How fluids, conveyors and one-way shapes look.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour water = Colour::of(0x2f9df4);

/// Marks on a shape that is far larger than the screen would cost more than the whole scene.
constexpr float most_marks = 400.0f;

void add_half_circle(std::vector<Vec2>& corners, Vec2 centre, Vec2 start) {
    constexpr int pieces = 16;
    for (int i = 0; i <= pieces; ++i)
        corners.push_back(centre + rotated(start, direction(pi * static_cast<float>(i) / pieces)));
}

std::vector<Vec2> corners_of(const Geometry& geometry) {
    const auto rounded = [](const Capsule& capsule) {
        const Vec2 along = capsule.to == capsule.from ? Vec2{1, 0} : normalized(capsule.to - capsule.from);
        std::vector<Vec2> corners;
        add_half_circle(corners, capsule.from, perpendicular(along) * capsule.radius);
        add_half_circle(corners, capsule.to, perpendicular(along) * -capsule.radius);
        return corners;
    };
    return std::visit(
        scene::Overloaded{rounded, [&](const Circle& circle) { return rounded({{}, {}, circle.radius}); },
                          [](const Box& box) {
                              const Vec2 half = box.size * 0.5f;
                              return std::vector<Vec2>{half, {-half.x, half.y}, -half, {half.x, -half.y}};
                          },
                          [](const Segment& segment) { return std::vector{segment.from, segment.to}; },
                          [](const Polygon& polygon) { return polygon.corners; },
                          [](const Outline& outline) { return outline.corners; }},
        geometry);
}

/// A straight piece of a shape's boundary on the screen. It runs clockwise.
struct Side {
    Vec2 from;
    Vec2 to;

    Vec2 outward() const { return -perpendicular(normalized(to - from)); }
};

std::vector<Side> sides_of(const std::vector<Vec2>& corners) {
    std::vector<Side> sides;
    float twice_area = 0.0f;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Side side{corners[i], corners[(i + 1) % corners.size()]};
        twice_area += cross(side.from - corners[0], side.to - corners[0]);
        if (side.from != side.to) sides.push_back(side);
    }
    if (twice_area >= 0.0f) return sides;
    std::ranges::reverse(sides);
    for (Side& side : sides) std::swap(side.from, side.to);
    return sides;
}

/// How far the corners reach along a direction, at least and at most.
std::pair<float, float> extent_along(const std::vector<Vec2>& corners, Vec2 way) {
    const auto [low, high] = std::ranges::minmax(corners, {}, [&](Vec2 corner) { return dot(corner, way); });
    return {dot(low, way), dot(high, way)};
}

}  // namespace

/// The marks go round a whole number of times, so that none is cut where the boundary closes.
void Painter::conveyor(const ShapeDef& shape, const BodyState& place) const {
    const std::vector<Side> sides = sides_of(on_screen(corners_of(shape.geometry), place));
    float perimeter = 0.0f;
    for (const Side& side : sides) {
        perimeter += length(side.to - side.from);
        list_.line(side.from, side.to, 2.0f * pen_, {theme::amber.toward(theme::night, 0.75f)});
    }
    const float period = perimeter / std::clamp(std::round(perimeter / (13.0f * pen_)), 1.0f, most_marks);
    const float travelled = shape.surface_speed * seconds_ * camera_.zoom;
    float phase = travelled;
    for (const Side& side : sides) {
        list_.dashed_line(side.from, side.to, 1.4f * pen_, 0.5f * period, phase, {theme::amber});
        phase -= length(side.to - side.from);
    }
    const auto* capsule = std::get_if<Capsule>(&shape.geometry);
    if (capsule == nullptr) return;
    const float radius = capsule->radius * camera_.zoom;
    if (radius < 5.0f * pen_) return;
    for (const Vec2 roller : on_screen({capsule->from, capsule->to}, place))
        spoked_wheel(roller, radius - 2.0f * pen_, -travelled / radius, cord);
}

/// The solid side is lit, and chevrons behind it point the way in which things may pass.
void Painter::one_way(const ShapeDef& shape, const BodyState& place, Vec2 way, Colour colour) const {
    const std::vector<Vec2> corners = on_screen(corners_of(shape.geometry), place);
    const auto [low, high] = extent_along(corners, way);
    const float depth = std::clamp(high - low, 6.0f * pen_, 10.0f * pen_);
    const Vec2 half = way * (0.17f * depth);
    for (const Side& side : sides_of(corners)) {
        if (dot(side.outward(), way) < 0.3f) continue;
        list_.line(side.from, side.to, 1.3f * pen_, {colour.lighter(0.45f)});
        const float count = std::min(std::floor(length(side.to - side.from) / (1.6f * depth)), most_marks);
        for (int i = 0; i < static_cast<int>(count); ++i) {
            const Vec2 middle =
                mix(side.from, side.to, (static_cast<float>(i) + 0.5f) / count) - way * (0.55f * depth);
            for (const float wing : {-2.0f, 2.0f})
                list_.line(middle + half, middle - half + perpendicular(half) * wing, 0.9f * pen_,
                           {colour.lighter(0.3f)});
        }
    }
}

/// A bright line, with glints that drift beneath it.
void Painter::fluid_surface(Vec2 from, Vec2 to, float depth, Colour colour) const {
    list_.line(from, to, pen_, {.colour = colour.faded(0.4f), .glow = 9.0f * pen_});
    list_.line(from, to, pen_, {colour.lighter(0.6f)});
    const float count = std::min(std::floor(length(to - from) / (26.0f * pen_)), most_marks);
    for (int i = 0; i < static_cast<int>(count); ++i) {
        const auto place = static_cast<float>(i);
        // Steps of the golden angle scatter the glints with no pattern to see.
        const Vec2 swing = direction(2.4f * place + 0.9f * seconds_);
        const float below = std::min((6.0f + 3.5f * direction(4.1f * place).x) * pen_, 0.5f * depth);
        const Vec2 middle = mix(from, to, (place + 0.5f + 0.2f * swing.x) / count) + Vec2{0.0f, below};
        const Vec2 half = normalized(to - from) * (5.0f * pen_);
        list_.line(middle - half, middle + half, 0.8f * pen_,
                   {colour.lighter(0.6f).faded(0.22f + 0.2f * swing.y)});
    }
}

void Painter::fluid(const ShapeDef& shape, const BodyState& place, Colour colour) const {
    const std::vector<Vec2> corners = on_screen(corners_of(shape.geometry), place);
    const auto [top, bottom] = extent_along(corners, {0.0f, 1.0f});
    if (std::holds_alternative<Box>(shape.geometry) && place.turn.y == 0.0f) {
        list_.fill(Camera::spanning(corners[0], corners[2]), colour.faded(0.36f),
                   colour.darker(0.5f).faded(0.42f));
    } else {
        fill(corners, colour.faded(0.32f));
    }
    for (const Side& side : sides_of(corners)) {
        const bool on_top = side.outward().y < -0.9f && std::min(side.from.y, side.to.y) < top + 2.0f * pen_;
        if (on_top) {
            fluid_surface(side.from, side.to, bottom - top, colour);
        } else {
            list_.line(side.from, side.to, 0.6f * pen_, {colour.faded(0.3f)});
        }
    }
}

/// The colour of a tank is that of its walls, so only a body that is all fluid gives its own.
void Painter::fluids(const BodyDef& body, const BodyState& pose, const scene::BodyLook& look) const {
    const bool tinted = look.colour && std::ranges::all_of(body.shapes, scene::is_fluid);
    for (const ShapeDef& shape : body.shapes) {
        if (shape.fluid) fluid(shape, place_of(shape, pose), tinted ? Colour::of(*look.colour) : water);
    }
}

}  // namespace carom::ui::scene_editor
