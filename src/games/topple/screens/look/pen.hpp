#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>

#include "draw/draw_list.hpp"
#include "ui/theme.hpp"

namespace carom::ui::topple_look {

/// Draws with y up, about an origin of its own that may be turned and scaled.
class Pen {
public:
    explicit Pen(draw::DrawList& list) : list_(&list) {}

    /// A pen whose origin is this one's `origin`.
    Pen at(Vec2 origin, float angle = 0, float scale = 1) const;

    void box(Vec2 centre, Vec2 half_size, const draw::Paint& paint) const;
    /// Its gradient stays upright however the pen is turned.
    void circle(Vec2 centre, float radius, const draw::Paint& paint) const;
    void disc(Vec2 centre, float radius, Colour colour) const;
    void ring(Vec2 centre, float radius, float width, Colour colour) const;
    void line(Vec2 from, Vec2 to, float width, Colour colour) const;
    void path(std::span<const Vec2> points, float width, Colour colour) const;
    /// Anticlockwise, between two angles.
    void arc(Vec2 centre, float radius, float from, float to, float width, Colour colour) const;
    /// A convex polygon with hard edges, for where something else covers them.
    void facet(std::span<const Vec2> corners, Colour colour) const;
    /// A convex polygon in an opaque colour, with smooth edges.
    void polygon(std::initializer_list<Vec2> corners, Colour colour) const;
    /// The closed line through some corners.
    void loop(std::span<const Vec2> corners, float width, Colour colour) const;
    /// Light that fades to nothing at `reach`.
    void glow(Vec2 centre, float reach, Colour colour) const;
    /// A line of light.
    void beam(Vec2 from, Vec2 to, float reach, Colour colour) const;
    /// A glint of four points.
    void twinkle(Vec2 centre, float reach, Colour colour) const;

    /// The length of one pixel.
    float pixel() const { return 1 / (list_->space().scale * scale_); }
    /// A direction of the field, as this pen sees it.
    Vec2 local(Vec2 way) const { return unrotated(way, turn_); }
    draw::DrawList& list() const { return *list_; }

private:
    Vec2 shown(Vec2 point) const;
    draw::Paint scaled(draw::Paint paint) const;

    draw::DrawList* list_;
    Vec2 origin_;
    Vec2 turn_{1, 0};
    float scale_ = 1;
};

inline constexpr Colour white{};
inline constexpr Colour black{0, 0, 0, 1};

/// From 0 to 1, with no pattern, and the same for the same two numbers.
float scatter(int seed, int which = 0);
/// What a number has beyond the whole one below it.
float fraction(float number);
/// The part of the field's plane that the list's clip shows.
Aabb in_sight(const draw::DrawList& list);

/// A row of lamps for the hits that something can still take, at most `room` long.
void draw_pips(const Pen& pen, int left, int whole, float room, Colour lit);
/// A tongue of fire that stands on the pen's origin, about one unit tall.
void draw_flame(const Pen& pen, float seconds);

}  // namespace carom::ui::topple_look
