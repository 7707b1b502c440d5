#include "geometry/hull.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "geometry/outline.hpp"

namespace carom::detail {
namespace {

Core core_of(const Circle& circle) {
    return {.corners = {{}}, .radius = circle.radius};
}

Core core_of(const Box& box) {
    const Vec2 half = box.size * 0.5f;
    return {.corners = {-half, {half.x, -half.y}, half, {-half.x, half.y}}};
}

Core anticlockwise_core(const std::vector<Vec2>& corners) {
    Core outline{.corners = corners};
    if (signed_area(corners) < 0.0) std::reverse(outline.corners.begin(), outline.corners.end());
    return outline;
}

Core core_of(const Polygon& polygon) {
    return anticlockwise_core(polygon.corners);
}

Core core_of(const Outline& outline) {
    return anticlockwise_core(outline.corners);
}

Core core_of(const Capsule& capsule) {
    return {.corners = {capsule.from, capsule.to}, .radius = capsule.radius};
}

Core core_of(const Segment& segment) {
    return {.corners = {segment.from, segment.to}};
}

/// A rectangle between two half discs. A circle and a segment are its limits.
void measure_capsule(Core& outline) {
    const float radius = outline.radius;
    const float span = length(outline.corners.back() - outline.corners.front());
    const float disc = pi * radius * radius;
    const float rectangle = 2.0f * radius * span;
    const float half_disc_centroid = 4.0f * radius / (3.0f * pi);
    outline.centroid = mix(outline.corners.front(), outline.corners.back(), 0.5f);
    outline.area = disc + rectangle;
    outline.second_moment = disc * (0.5f * radius * radius + span * (0.25f * span + half_disc_centroid)) +
                            rectangle * (4.0f * radius * radius + span * span) / 12.0f;
    outline.inner_radius = radius;
}

/// Sums triangles about the mean corner, which keeps the digits of a small polygon far from its origin.
/// In doubles, so that the order of the corners does not show in the result.
void measure_polygon(Core& outline) {
    const std::size_t count = outline.corners.size();
    const auto corner = [&](std::size_t i) {
        return Vec2d{outline.corners[i % count].x, outline.corners[i % count].y};
    };
    Vec2d mean{};
    for (std::size_t i = 0; i < count; ++i) mean = mean + corner(i);
    mean = mean / static_cast<double>(count);
    Vec2d moment{};
    double area = 0.0;
    double second_moment = 0.0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2d p = corner(i) - mean;
        const Vec2d q = corner(i + 1) - mean;
        area += 0.5 * cross(p, q);
        moment = moment + (p + q) * (cross(p, q) / 6.0);
        second_moment += cross(p, q) * (dot(p, p) + dot(p, q) + dot(q, q)) / 12.0;
    }
    const Vec2d shift = moment / area;
    const Vec2d centroid = mean + shift;
    outline.area = static_cast<float>(area);
    outline.centroid = {static_cast<float>(centroid.x), static_cast<float>(centroid.y)};
    outline.second_moment = static_cast<float>(second_moment - area * dot(shift, shift));
    outline.inner_radius = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2d along = corner(i + 1) - corner(i);
        outline.inner_radius = least(outline.inner_radius,
                                     static_cast<float>(cross(along, centroid - corner(i)) / length(along)));
    }
}

Nearest nearest_corner(Vec2 from_corner, Vec2 fallback_normal) {
    const float distance = length(from_corner);
    return {distance > 0.0f ? from_corner / distance : fallback_normal, distance, true};
}

std::optional<Entry> disc_entry(Vec2 from_centre, Vec2 along, float radius) {
    // Measured from the point of closest approach, which is accurate however long the ray is.
    const float closest = -dot(from_centre, along) / dot(along, along);
    const Vec2 miss = from_centre + along * closest;
    const float half_chord_squared = radius * radius - dot(miss, miss);
    if (!(half_chord_squared > 0.0f)) return {};
    const float fraction = closest - std::sqrt(half_chord_squared / dot(along, along));
    return Entry{fraction, normalized(from_centre + along * fraction)};
}

std::optional<Entry> edge_entry(const Hull& hull, int edge, Vec2 from, Vec2 along) {
    const Vec2 normal = hull.normal(edge);
    const float closing = -dot(along, normal);
    if (closing <= 0.0f) return {};
    const Vec2 start = hull.corner(edge) + normal * hull.radius - from;
    const Vec2 end = hull.corner(hull.after(edge)) + normal * hull.radius - from;
    // Two edges test their shared corner alike, so no ray slips between them.
    if (cross(along, start) < 0.0f || cross(along, end) > 0.0f) return {};
    return Entry{-dot(start, normal) / closing, normal};
}

}  // namespace

Core core_of(const ShapeDef& shape) {
    Core outline = std::visit([](const auto& geometry) { return core_of(geometry); }, shape.geometry);
    if (outline.corners.size() <= 2) {
        measure_capsule(outline);
    } else {
        measure_polygon(outline);
    }
    const Vec2 turn = direction(shape.angle);
    for (Vec2& corner : outline.corners) corner = shape.offset + rotated(corner, turn);
    outline.centroid = shape.offset + rotated(outline.centroid, turn);
    return outline;
}

void append_groups(const Core& outline, Vec2 origin, std::vector<CornerGroup>& groups) {
    const std::size_t count = outline.corners.size();
    for (std::size_t first = 0; first < count; first += 4) {
        CornerGroup& group = groups.emplace_back();
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const std::size_t i = std::min(first + lane, count - 1);
            const Vec2 corner = outline.corners[i];
            const Vec2 next = outline.corners[(i + 1) % count];
            const Vec2 normal = -perpendicular(normalized(next - corner));
            group.x[lane] = corner.x - origin.x;
            group.y[lane] = corner.y - origin.y;
            group.normal_x[lane] = normal.x;
            group.normal_y[lane] = normal.y;
            group.height[lane] = 0.5f * (dot(normal, corner - origin) + dot(normal, next - origin));
        }
    }
}

Bounds bounds_of_corners(const Hull& hull, Vec2 turn) {
    Float4 low = Float4{} + std::numeric_limits<float>::max();
    Float4 high = -low;
    for (int i = 0; i < groups_for(hull.count); ++i) {
        const Float4 x = turn.x * hull.groups[i].x - turn.y * hull.groups[i].y;
        const Float4 y = turn.y * hull.groups[i].x + turn.x * hull.groups[i].y;
        const Float4 first = CAROM_PICK_LANES(x, y, 0, 4, 1, 5);
        const Float4 second = CAROM_PICK_LANES(x, y, 2, 6, 3, 7);
        low = least(low, least(first, second));
        high = most(high, most(first, second));
    }
    return {least(CAROM_PICK_LANES(low, -high, 0, 1, 4, 5), CAROM_PICK_LANES(low, -high, 2, 3, 6, 7))};
}

Nearest nearest_on_core(const Hull& hull, Vec2 point) {
    if (hull.count == 1) return nearest_corner(point - hull.centre, {0.0f, 1.0f});
    int edge = 0;
    float height = -std::numeric_limits<float>::max();
    for (int i = 0; i < groups_for(hull.count); ++i) {
        const CornerGroup& group = hull.groups[i];
        const Float4 heights = group.normal_x * point.x + group.normal_y * point.y - group.height;
        const float highest = most(most(heights[0], heights[1]), most(heights[2], heights[3]));
        if (i == 0 || highest > height) edge = 4 * i + __builtin_ctz(bits_of(heights == highest) | 8U);
        height = most(highest, height);
    }
    const Vec2 normal = hull.normal(edge);
    // A line has no inside, so a point in line with it may still lie beyond an end.
    if (height > 0.0f || hull.count == 2) {
        const Vec2 from_start = point - hull.corner(edge);
        const Vec2 from_end = point - hull.corner(hull.after(edge));
        if (cross(normal, from_start) < 0.0f) return nearest_corner(from_start, normal);
        if (cross(normal, from_end) > 0.0f) return nearest_corner(from_end, normal);
    }
    return {normal, height, false};
}

std::optional<Entry> ray_entry(const Hull& hull, Vec2 from, Vec2 along) {
    if (distance_to(hull, from) < 0.0f) return {};
    std::optional<Entry> first;
    const auto consider = [&first](const std::optional<Entry>& entry) {
        if (!entry || entry->fraction < 0.0f || entry->fraction > 1.0f) return;
        if (!first || entry->fraction < first->fraction) first = entry;
    };
    if (hull.count == 1) {
        consider(disc_entry(from - hull.centre, along, hull.radius));
        return first;
    }
    for (int i = 0; i < hull.count; ++i) {
        consider(edge_entry(hull, i, from, along));
        if (hull.radius > 0.0f) consider(disc_entry(from - hull.corner(i), along, hull.radius));
    }
    return first;
}

}  // namespace carom::detail
