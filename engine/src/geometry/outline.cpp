// Each concave corner is cut along its bisector, or to a corner near that. So there is at most one piece more
// than there are such corners, and a seam leaves the surface steeply. Merging triangles would give long fans
// of slivers under a landscape, whose bottom has only two corners.

#include "geometry/outline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "geometry/tolerances.hpp"

namespace carom::detail {
namespace {

Vec2d in_doubles(Vec2 v) {
    return {v.x, v.y};
}

Vec2 in_floats(Vec2d v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

Vec2d heading(Vec2d from, Vec2d to) {
    return (to - from) / length(to - from);
}

/// Positive if the point lies to the left of the line.
double side_of(Vec2d from, Vec2d to, Vec2d point) {
    return cross(to - from, point - from);
}

bool lies_on(Vec2d from, Vec2d to, Vec2d point) {
    return side_of(from, to, point) == 0.0 && dot(point - from, point - to) <= 0.0;
}

bool straddles(Vec2d from, Vec2d to, Vec2d p, Vec2d q) {
    return side_of(from, to, p) * side_of(from, to, q) < 0.0;
}

/// How far rounding may have moved a corner off a straight side.
double rounding_of(std::span<const Vec2> corners) {
    float largest = 0.0f;
    for (const Vec2 corner : corners) largest = most(largest, most(std::abs(corner.x), std::abs(corner.y)));
    return tolerance::straight_side * largest;
}

/// Leaves out the corners in the middle of straight sides. Each is measured against the whole side, so that a
/// gentle curve is not lost a corner at a time.
std::vector<Vec2> without_straight_corners(std::vector<Vec2> corners) {
    const auto is_before = [](Vec2 p, Vec2 q) { return p.x != q.x ? p.x < q.x : p.y < q.y; };
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end(), is_before), corners.end());
    const double rounding = rounding_of(corners);
    const auto at = [&corners](std::size_t i) { return in_doubles(corners[i % corners.size()]); };
    const auto is_straight = [&](std::size_t first, std::size_t last) {
        const double allowed = rounding * length(at(last) - at(first));
        for (std::size_t i = first + 1; i < last; ++i) {
            if (std::abs(side_of(at(first), at(last), at(i))) > allowed ||
                dot(at(i) - at(first), at(i) - at(last)) > 0.0)
                return false;
        }
        return true;
    };
    std::vector<Vec2> kept;
    for (std::size_t first = 0, last = 1; first < corners.size(); first = last++) {
        kept.push_back(corners[first]);
        while (last < corners.size() && is_straight(first, last + 1)) ++last;
    }
    return kept.size() >= 3 && is_simple(kept) ? kept : corners;
}

struct RingCorner {
    Vec2d place{};
    bool outer_edge = false;     ///< The edge that starts here is part of the outline.
    std::optional<Arc> normals;  ///< If this is a convex corner of the outline.
};

/// A simple polygon, anticlockwise.
struct Ring {
    std::vector<RingCorner> corners;

    std::size_t size() const { return corners.size(); }
    Vec2d at(std::size_t i) const { return corners[i % size()].place; }
    Vec2d before(std::size_t i) const { return at(i + size() - 1); }
    Vec2d after(std::size_t i) const { return at(i + 1); }
    /// How far the corner stands out from the line between its neighbours. Negative if it is concave.
    double bulge(std::size_t i) const {
        return side_of(before(i), at(i), after(i)) / length(after(i) - before(i));
    }

    /// The part from one corner on to another, closed by a seam.
    Ring part(std::size_t first, std::size_t last) const {
        Ring ring;
        for (std::size_t i = first; i != last; i = (i + 1) % size()) ring.corners.push_back(corners[i]);
        ring.corners.push_back({corners[last].place, false, corners[last].normals});
        return ring;
    }
};

Ring ring_of(const Outline& outline) {
    std::vector<Vec2> corners = outline.corners;
    if (signed_area(corners) < 0.0) std::reverse(corners.begin(), corners.end());
    Ring ring;
    for (const Vec2 corner : without_straight_corners(std::move(corners)))
        ring.corners.push_back({in_doubles(corner), true, {}});
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (ring.bulge(i) <= 0.0) continue;
        ring.corners[i].normals = Arc{in_floats(-perpendicular(heading(ring.before(i), ring.at(i)))),
                                      in_floats(-perpendicular(heading(ring.at(i), ring.after(i))))};
    }
    return ring;
}

struct RingExit {
    std::size_t edge = 0;
    double distance = std::numeric_limits<double>::infinity();
};

/// Where a ray from a corner, along a unit vector, first leaves the ring.
RingExit exit_from(const Ring& ring, std::size_t corner, Vec2d way) {
    RingExit first;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (i == corner || (i + 1) % ring.size() == corner) continue;
        const Vec2d start = ring.at(i) - ring.at(corner);
        const Vec2d end = ring.after(i) - ring.at(corner);
        // Two edges test their shared corner alike, so no ray slips between them.
        const double right = cross(way, start);
        const double left = cross(way, end);
        if (right > 0.0 || left < 0.0 || right == left) continue;
        const double distance = dot(way, start + (end - start) * (right / (right - left)));
        if (distance > 0.0 && distance < first.distance) first = {i, distance};
    }
    return first;
}

/// The corner at which a cut from a concave one is to end. It is added to the ring if none will do.
std::optional<std::size_t> end_of_cut(Ring& ring, std::size_t& corner) {
    const Vec2d from = ring.at(corner);
    const Vec2d in = heading(ring.before(corner), from);
    const Vec2d out = heading(from, ring.after(corner));
    // Both terms lie along the bisector. The first vanishes at a deep notch, and the second at a shallow one.
    const Vec2d bisector = heading({}, perpendicular(in + out) + (in - out));
    const RingExit exit = exit_from(ring, corner, bisector);
    if (std::isinf(exit.distance)) return {};

    // The nearest corner within a narrow cone also keeps the cut from grazing one on its way.
    std::optional<std::size_t> nearest;
    double reach = (1.0 + tolerance::cut_deviation) * exit.distance;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2d way = ring.at(i) - from;
        const double ahead = dot(way, bisector);
        if (ahead >= reach || std::abs(cross(bisector, way)) >= tolerance::cut_deviation * ahead ||
            cross(in, way) <= 0.0 || cross(out, way) <= 0.0 ||
            side_of(ring.at(exit.edge), ring.after(exit.edge), ring.at(i)) <
                -tolerance::cut_rounding * ahead * ahead)
            continue;
        nearest = i;
        reach = ahead;
    }
    if (nearest) {
        const Vec2d to = ring.at(*nearest);
        if (exit_from(ring, corner, heading(from, to)).distance >=
            (1.0 - tolerance::cut_rounding) * length(to - from))
            return nearest;
    }
    const std::size_t added = exit.edge + 1;
    ring.corners.insert(ring.corners.begin() + static_cast<std::ptrdiff_t>(added),
                        {from + bisector * exit.distance, ring.corners[exit.edge].outer_edge, {}});
    if (corner >= added) ++corner;
    return added;
}

/// Two corners to cut between, or nothing if the ring will do as a piece.
std::optional<std::pair<std::size_t, std::size_t>> choose_cut(Ring& ring) {
    // Starting halfway round tends to halve the ring, which keeps the pieces of a long outline alike.
    for (std::size_t i = 0; i < ring.size(); ++i) {
        std::size_t corner = (i + ring.size() / 2) % ring.size();
        if (ring.size() == 3 || !(ring.bulge(corner) < 0.0)) continue;
        if (const std::optional<std::size_t> end = end_of_cut(ring, corner)) return std::pair{corner, *end};
    }
    if (ring.size() > max_polygon_corners) return std::pair{std::size_t{0}, ring.size() / 2};
    return {};
}

/// Rounds the corners to floats, and leaves out any that then fails to stand out.
void round_corners(Ring& ring, double rounding) {
    for (RingCorner& corner : ring.corners) corner.place = in_doubles(in_floats(corner.place));
    for (std::size_t i = 0; i < ring.size() && ring.size() > 3;) {
        if (ring.bulge(i) > rounding) {
            ++i;
            continue;
        }
        ring.corners[(i + ring.size() - 1) % ring.size()].outer_edge |= ring.corners[i].outer_edge;
        ring.corners.erase(ring.corners.begin() + static_cast<std::ptrdiff_t>(i));
        i = 0;
    }
}

std::vector<Ring> cut_into_convex_rings(const Outline& outline) {
    std::vector<Ring> convex;
    std::vector<Ring> uncut{ring_of(outline)};
    // Each cut ends a concave corner or halves a convex ring, so the limit is only a guard against rounding.
    std::size_t cuts_left = 4 * outline.corners.size();
    while (!uncut.empty()) {
        Ring ring = std::move(uncut.back());
        uncut.pop_back();
        if (const auto cut = cuts_left > 0 ? choose_cut(ring) : std::nullopt) {
            --cuts_left;
            uncut.push_back(ring.part(cut->first, cut->second));
            uncut.push_back(ring.part(cut->second, cut->first));
        } else if (ring.size() >= 3 && ring.size() <= max_polygon_corners) {
            convex.push_back(std::move(ring));
        }
    }
    return convex;
}

}  // namespace

bool is_simple(std::span<const Vec2> corners) {
    const std::size_t count = corners.size();
    const auto at = [&](std::size_t i) { return in_doubles(corners[i < count ? i : 0]); };
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2d p = at(i), q = at(i + 1);
        for (std::size_t j = 0; j < count; ++j) {
            const Vec2d r = at(j), s = at(j + 1);
            if (j == i || j == (i + 1 < count ? i + 1 : 0)) continue;
            if (lies_on(p, q, r) || (straddles(p, q, r, s) && straddles(r, s, p, q))) return false;
        }
    }
    return true;
}

double signed_area(std::span<const Vec2> corners) {
    double twice = 0.0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        twice += side_of(in_doubles(corners[0]), in_doubles(corners[i - 1]), in_doubles(corners[i]));
    return 0.5 * twice;
}

float mean_inner_radius(std::span<const Vec2> corners) {
    double perimeter = 0.0;
    for (std::size_t i = 0; i < corners.size(); ++i)
        perimeter += length(in_doubles(corners[(i + 1) % corners.size()]) - in_doubles(corners[i]));
    return static_cast<float>(std::abs(signed_area(corners)) / perimeter);
}

std::vector<Piece> pieces_of(const Outline& outline, Vec2 offset, float angle) {
    const double rounding = 0.25 * rounding_of(outline.corners);
    const float thickness = mean_inner_radius(outline.corners);
    const Vec2 turn = direction(angle);
    std::vector<Piece> pieces;
    for (Ring& ring : cut_into_convex_rings(outline)) {
        Piece piece;
        for (const RingCorner& corner : ring.corners) {
            if (corner.normals)
                piece.exposed.push_back(
                    {rotated(corner.normals->first, turn), rotated(corner.normals->last, turn)});
        }
        round_corners(ring, rounding);
        Polygon polygon;
        for (const RingCorner& corner : ring.corners) polygon.corners.push_back(in_floats(corner.place));
        if (!(signed_area(polygon.corners) > 0.0)) continue;
        piece.core = core_of({.geometry = std::move(polygon), .offset = offset, .angle = angle});
        // Tolerances are shares of this, and a sliver has the rest of the outline behind it.
        piece.core.inner_radius = most(piece.core.inner_radius, thickness);
        const std::vector<Vec2>& placed = piece.core.corners;
        for (std::size_t i = 0; i < placed.size(); ++i) {
            const Vec2 normal = -perpendicular(normalized(placed[(i + 1) % placed.size()] - placed[i]));
            if (ring.corners[i].outer_edge) piece.exposed.push_back({normal, normal});
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

}  // namespace carom::detail

namespace carom {

std::vector<Polygon> convex_pieces(const Outline& outline) {
    const std::vector<Vec2>& corners = outline.corners;
    const auto is_finite = [](Vec2 corner) { return std::isfinite(dot(corner, corner)); };
    if (corners.size() < 3 || corners.size() > max_outline_corners ||
        !std::all_of(corners.begin(), corners.end(), is_finite) || !detail::is_simple(corners))
        return {};
    std::vector<Polygon> polygons;
    for (detail::Piece& piece : detail::pieces_of(outline, {}, 0.0f))
        polygons.push_back({std::move(piece.core.corners)});
    return polygons;
}

}  // namespace carom
