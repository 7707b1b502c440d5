#include "games/topple/screens/look/pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "core/random.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {

Vec2 Pen::shown(Vec2 point) const {
    return flipped(origin_ + rotated(point, turn_) * scale_);
}

draw::Paint Pen::scaled(draw::Paint paint) const {
    paint.corner *= scale_;
    paint.outline *= scale_;
    paint.glow *= scale_;
    return paint;
}

Pen Pen::at(Vec2 origin, float angle, float scale) const {
    Pen moved = *this;
    moved.origin_ = flipped(shown(origin));
    if (angle != 0) moved.turn_ = rotated(turn_, direction(angle));
    moved.scale_ *= scale;
    return moved;
}

void Pen::box(Vec2 centre, Vec2 half_size, const draw::Paint& paint) const {
    if (half_size.x > 0 && half_size.y > 0)
        list_->box(shown(centre), half_size * scale_, flipped(turn_), scaled(paint));
}

void Pen::circle(Vec2 centre, float radius, const draw::Paint& paint) const {
    if (radius > 0) list_->circle(shown(centre), radius * scale_, scaled(paint));
}

void Pen::disc(Vec2 centre, float radius, Colour colour) const {
    circle(centre, radius, {colour});
}

void Pen::ring(Vec2 centre, float radius, float width, Colour colour) const {
    if (width > 0) circle(centre, radius + width / 2, {.colour = colour, .outline = width});
}

void Pen::line(Vec2 from, Vec2 to, float width, Colour colour) const {
    list_->line(shown(from), shown(to), width * scale_, {colour});
}

void Pen::path(std::span<const Vec2> points, float width, Colour colour) const {
    for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], width, colour);
}

void Pen::loop(std::span<const Vec2> corners, float width, Colour colour) const {
    path(corners, width, colour);
    line(corners.back(), corners.front(), width, colour);
}

void Pen::arc(Vec2 centre, float radius, float from, float to, float width, Colour colour) const {
    const int steps = 1 + static_cast<int>(std::abs(to - from) * 4);
    Vec2 last = centre + direction(from) * radius;
    for (int i = 1; i <= steps; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(steps);
        const Vec2 next = centre + direction(mix(from, to, share)) * radius;
        line(last, next, width, colour);
        last = next;
    }
}

void Pen::facet(std::span<const Vec2> corners, Colour colour) const {
    for (std::size_t i = 2; i < corners.size(); ++i)
        list_->polygon(std::array{shown(corners[0]), shown(corners[i - 1]), shown(corners[i])}, colour);
}

void Pen::polygon(std::initializer_list<Vec2> corners, Colour colour) const {
    facet(corners, colour);
    loop(corners, 1.2f * pixel(), colour);
}

void Pen::glow(Vec2 centre, float reach, Colour colour) const {
    if (reach > 0) circle(centre, 0.02f * reach, {.colour = colour, .glow = reach});
}

void Pen::beam(Vec2 from, Vec2 to, float reach, Colour colour) const {
    if (reach > 0)
        list_->line(shown(from), shown(to), 0.1f * reach * scale_,
                    {.colour = colour, .glow = reach * scale_});
}

void Pen::twinkle(Vec2 centre, float reach, Colour colour) const {
    if (reach < pixel()) return;
    for (const Vec2 way : {Vec2{reach, 0}, Vec2{0, reach}}) {
        line(centre - way, centre + way, 0.12f * reach, colour);
        line(centre - way * 0.4f, centre + way * 0.4f, 0.3f * reach, colour);
    }
}

float scatter(int seed, int which) {
    return Random(static_cast<std::uint64_t>(seed) * 7919 + static_cast<std::uint64_t>(which)).unit();
}

float fraction(float number) {
    return number - std::floor(number);
}

Aabb in_sight(const draw::DrawList& list) {
    return flipped(list.space().from_pixels(list.clip()));
}

void draw_pips(const Pen& pen, int left, int whole, float room, Colour lit) {
    constexpr float radius = 0.095f;
    const auto count = static_cast<float>(whole);
    const float pitch = std::min(0.29f, room / count);
    const float reach = pitch * (count - 1) / 2;
    pen.line({-reach, 0}, {reach, 0}, 2 * radius + 0.12f, outline.faded(0.9f));
    if (pitch < 2 * radius && whole > 1) {
        // Too many to count at a glance: a gauge.
        const float end = mix(-reach, reach, static_cast<float>(left) / count);
        return pen.line({-reach, 0}, {end, 0}, 1.6f * radius, lit);
    }
    for (int i = 0; i < whole; ++i) {
        pen.disc({pitch * static_cast<float>(i) - reach, 0}, i < left ? radius : 0.6f * radius,
                 i < left ? lit : white.faded(0.2f));
    }
}

void draw_flame(const Pen& pen, float seconds) {
    constexpr int tongues = 5;
    pen.glow({0, 0.3f}, 1.5f, Colour::of(0xff7a1f, 0.55f));
    for (const bool inner : {false, true}) {
        for (int i = 0; i < tongues; ++i) {
            const float age = fraction(seconds * 1.9f + static_cast<float>(i) / tongues);
            const Vec2 centre{0.16f * age * std::sin(seconds * 7 + 2.4f * static_cast<float>(i)), age};
            const float radius = (inner ? 0.19f - 0.27f * age : 0.3f - 0.3f * age) * ease_out(0.4f + 4 * age);
            pen.disc(centre, radius,
                     inner ? Colour::of(0xffee9c) : Colour::of(0xff9526).toward(Colour::of(0xf0431f), age));
        }
    }
}

}  // namespace carom::ui::topple_look
