#include "games/sandbox/rules/displacement.hpp"

#include <algorithm>
#include <cmath>

#include "games/sandbox/rules/scene.hpp"

namespace carom::sandbox {
namespace {

struct Patch {
    float area = 0.0f;  ///< Negative if its corners run clockwise.
    Vec2 moment;
};

Patch patch_of(const std::vector<Vec2>& corners) {
    Patch patch;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const float area = 0.5f * cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        patch.area += area;
        patch.moment += (corners[0] + corners[i - 1] + corners[i]) * (area / 3);
    }
    return patch;
}

Polygon stadium(Vec2 from, Vec2 to, float radius) {
    constexpr int corners = 48;
    constexpr float step = 2 * pi / corners;
    const float widened = radius * std::sqrt(step / direction(step).y);
    const Vec2 along = from == to ? Vec2{1, 0} : normalized(to - from);
    Polygon round;
    for (int i = 0; i < corners; ++i) {
        const Vec2 out = direction((static_cast<float>(i) + 0.5f) * step);
        round.corners.push_back((out.x > 0 ? to : from) + rotated(out, along) * widened);
    }
    return round;
}

/// Convex, anticlockwise and in the world.
std::vector<Polygon> pieces_of(const BodyDef& body, const ShapeDef& shape) {
    using Pieces = std::vector<Polygon>;
    Pieces pieces = std::visit(
        Overloaded{
            [](const Circle& circle) { return Pieces{stadium({}, {}, circle.radius)}; },
            [](const Capsule& capsule) { return Pieces{stadium(capsule.from, capsule.to, capsule.radius)}; },
            [](const Box& box) {
                const Vec2 half = box.size * 0.5f;
                return Pieces{Polygon{{-half, {half.x, -half.y}, half, {-half.x, half.y}}}};
            },
            [](const Polygon& polygon) { return Pieces{polygon}; },
            [](const Outline& outline) { return convex_pieces(outline); },
            [](const Segment&) { return Pieces{}; }},
        shape.geometry);
    const BodyState place =
        frame_at(frame_at(body.position, body.angle).to_world(shape.offset), body.angle + shape.angle);
    for (Polygon& piece : pieces) {
        if (patch_of(piece.corners).area < 0.0f) std::ranges::reverse(piece.corners);
        for (Vec2& corner : piece.corners) corner = place.to_world(corner);
    }
    return pieces;
}

/// Sutherland and Hodgman's clipping.
std::vector<Vec2> part_within(std::vector<Vec2> corners, const std::vector<Vec2>& window) {
    for (std::size_t edge = 0; edge < window.size(); ++edge) {
        const Vec2 along = window[(edge + 1) % window.size()] - window[edge];
        std::vector<Vec2> kept;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 next = corners[(i + 1) % corners.size()];
            const float here = cross(along, corners[i] - window[edge]);
            const float there = cross(along, next - window[edge]);
            if (here >= 0.0f) kept.push_back(corners[i]);
            if ((here < 0.0f) != (there < 0.0f)) kept.push_back(mix(corners[i], next, here / (here - there)));
        }
        corners = std::move(kept);
    }
    return corners;
}

}  // namespace

Displacement displacement_of(const BodyDef& body, const std::vector<BodyDef>& pools) {
    Displacement wet;
    std::vector<Polygon> hull;
    float area = 0.0f;
    for (const ShapeDef& shape : body.shapes) {
        if (pools.empty() || shape.sensor || shape.fluid || !shape.collides) continue;
        for (Polygon& piece : pieces_of(body, shape)) {
            area += patch_of(piece.corners).area;
            hull.push_back(std::move(piece));
        }
    }
    for (const BodyDef& pool : pools) {
        if (!scene::bounds_of(pool).overlaps(scene::bounds_of(body))) continue;
        for (const ShapeDef& shape : pool.shapes) {
            if (!shape.fluid) continue;
            for (const Polygon& window : pieces_of(pool, shape)) {
                for (const Polygon& piece : hull) {
                    const Patch inside = patch_of(part_within(piece.corners, window.corners));
                    wet.mass += inside.area * shape.fluid->density;
                    wet.centre += inside.moment * shape.fluid->density;
                    wet.drag += shape.fluid->drag * inside.area / area;
                    wet.flow += pool.velocity * (shape.fluid->drag * inside.area / area);
                }
            }
        }
    }
    if (wet.mass > 0.0f) wet.centre = wet.centre / wet.mass;
    return wet;
}

}  // namespace carom::sandbox
