#include "games/topple/screens/look/face.hpp"

#include <algorithm>
#include <cmath>

namespace carom::ui::topple_look {

Face::Face(const Pen& placed, const topple::Shape& shape) : pen(placed), kind(shape.kind) {
    const Aabb bounds = bounds_of(shape);
    half = bounds.size() * 0.5f;
    corners_ = corners_of(shape);
    if (kind == topple::ShapeKind::box && half.y > half.x) {
        pen = placed.at({}, pi / 2);
        half = {half.y, half.x};
        corners_ = corners_of(topple::Shape{.size = half * 2});
    }
    for (const Vec2 each : corners_) middle += each / static_cast<float>(corners_.size());
}

Vec2 Face::normal(std::size_t edge) const {
    return normalized(perpendicular(corners_[edge] - corners_[(edge + 1) % corners_.size()]));
}

float Face::depth(Vec2 point) const {
    float least = is_round() ? half.x - length(point) : half.x + half.y;
    for (std::size_t i = 0; i < corners_.size(); ++i)
        least = std::min(least, dot(corners_[i] - point, normal(i)));
    return least;
}

std::vector<Vec2> Face::corners(float inset) const {
    std::vector<Vec2> moved = corners_;
    for (std::size_t i = 0; i < moved.size(); ++i) {
        const Vec2 before = normal((i + moved.size() - 1) % moved.size());
        // The floor keeps the tip of a sliver from running out at its other end.
        moved[i] -= (before + normal(i)) * (inset / std::max(1 + dot(before, normal(i)), 0.08f));
    }
    return moved;
}

void Face::fill(float inset, Colour top, Colour bottom) const {
    if (is_round()) return pen.circle({}, half.x - inset, {top, bottom});
    if (kind == topple::ShapeKind::box)
        return pen.box({}, half - Vec2{inset, inset}, {top, bottom, std::max(corner - inset, 0.02f)});
    const std::vector<Vec2> inner = corners(inset + 0.6f * pen.pixel());
    const Colour flat = top.toward(bottom, 0.5f);
    pen.facet(inner, flat);
    pen.loop(inner, 1.2f * pen.pixel(), flat);
}

void Face::rim(float inset, float width, Colour colour) const {
    if (is_round()) return pen.ring({}, half.x - inset - width / 2, width, colour);
    if (kind == topple::ShapeKind::polygon) return pen.loop(corners(inset + width / 2), width, colour);
    pen.box({}, half - Vec2{inset, inset},
            {.colour = colour, .corner = std::max(corner - inset, 0.02f), .outline = width});
}

void Face::bevel(float inset, float width, float strength) const {
    if (is_round()) {
        return pen.circle(
            {}, half.x - inset,
            {.colour = white.faded(strength), .bottom = black.faded(0.7f * strength), .outline = width});
    }
    const std::vector<Vec2> inner = corners(inset + width / 2);
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const Vec2 end = inner[(i + 1) % inner.size()];
        const Vec2 trim = normalized(end - inner[i]) * std::max(corner - inset, width / 2) * 0.6f;
        const float lit = dot(normal(i), pen.local(to_light)) * strength;
        pen.line(inner[i] + trim, end - trim, width, lit > 0 ? white.faded(lit) : black.faded(-0.6f * lit));
    }
}

void Face::stroke(Vec2 from, Vec2 to, float width, Colour colour, float margin) const {
    const Vec2 travel = to - from;
    const float keep = margin + width / 2;
    float first = 0;
    float last = 1;
    if (is_round()) {
        const float square = dot(travel, travel);
        if (square == 0 || half.x <= keep) return;
        const float nearest = -dot(from, travel) / square;
        const Vec2 closest = from + travel * nearest;
        const float spread = ((half.x - keep) * (half.x - keep) - dot(closest, closest)) / square;
        if (spread <= 0) return;
        first = std::max(first, nearest - std::sqrt(spread));
        last = std::min(last, nearest + std::sqrt(spread));
    }
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const float room = dot(corners_[i] - from, normal(i)) - keep;
        const float outward = dot(travel, normal(i));
        if (outward == 0 && room < 0) return;
        if (outward > 0) last = std::min(last, room / outward);
        if (outward < 0) first = std::max(first, room / outward);
    }
    if (first < last) pen.line(from + travel * first, from + travel * last, width, colour);
}

void Face::spot(Vec2 centre, float radius, Colour colour) const {
    if (depth(centre) >= radius + 0.07f) pen.disc(centre, radius, colour);
}

}  // namespace carom::ui::topple_look
