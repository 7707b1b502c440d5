// A hull is cut into sections, each a convex polygon or the part of a disc that lies in one. Two sections
// then overlap in a clipped polygon and at most two discs, and the radical axis of two discs parts the plane
// into the sides where each alone decides. Nothing asks where two boundaries cross, so edges that coincide
// are no special case.

#include "geometry/overlap.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "geometry/trigonometry.hpp"

namespace carom::detail {
namespace {

/// A convex polygon, anticlockwise.
class ClipPolygon {
public:
    int size() const { return count_; }
    Vec2d corner(int i) const { return corners_[side_][i == count_ ? 0 : i]; }

    void add(Vec2d point) {
        if (count_ < capacity) corners_[side_][count_++] = point;
    }

    /// Keeps the part where dot(normal, point) is at most `height`.
    void clip(Vec2d normal, double height) {
        const auto& old = corners_[side_];
        const int count = count_;
        side_ = 1 - side_;
        count_ = 0;
        for (int i = 0; i < count; ++i) {
            const Vec2d p = old[i];
            const Vec2d q = old[i + 1 == count ? 0 : i + 1];
            const double above_p = dot(normal, p) - height;
            const double above_q = dot(normal, q) - height;
            if (above_p <= 0.0) add(p);
            if (above_p * above_q < 0.0) add(p + (q - p) * (above_p / (above_p - above_q)));
        }
    }

    void clip(const ClipPolygon& other) {
        for (int i = 0; i < other.size() && count_ > 0; ++i) {
            const Vec2d outward = perpendicular(other.corner(i) - other.corner(i + 1));
            clip(outward, dot(outward, other.corner(i)));
        }
    }

private:
    /// A clip adds at most one corner. The rest is room for corners that rounding has put out of line.
    static constexpr int capacity = 3 * max_polygon_corners;

    std::array<std::array<Vec2d, capacity>, 2> corners_;
    int side_ = 0;
    int count_ = 0;
};

/// What a section's polygon is limited to. A radius of 0 sets no limit.
struct SectionDisc {
    Vec2d centre{};
    double radius = 0.0;
};

/// A capsule is a rectangle and two half discs.
int section_count(const Hull& hull) {
    if (hull.count != 2) return 1;
    return hull.radius > 0.0f ? 3 : 0;
}

/// Fills in the polygon, which must be empty.
SectionDisc cut_section(const PosedHull& posed, int section, ClipPolygon& polygon) {
    const Hull& hull = posed.hull;
    if (hull.count > 2) {
        for (int i = 0; i < hull.count; ++i) polygon.add(posed.place(hull.corner(i)));
        return {};
    }
    const double radius = hull.radius;
    const auto add_rectangle = [&polygon](Vec2d from, Vec2d to, Vec2d left) {
        for (const Vec2d point : {from - left, to - left, to + left, from + left}) polygon.add(point);
    };
    // A disc's rectangle stands well clear of it, so that no side is a tangent.
    if (hull.count == 1) {
        const Vec2d centre = posed.place(hull.centre);
        const Vec2d out{2.0 * radius, 0.0};
        add_rectangle(centre - out, centre + out, perpendicular(out));
        return {centre, radius};
    }
    const Vec2d from = posed.place(hull.corner(section == 2 ? 1 : 0));
    const Vec2d to = posed.place(hull.corner(section == 2 ? 0 : 1));
    const double span = length(to - from);
    const Vec2d along = (span > 0.0 ? (to - from) / span : Vec2d{section == 2 ? -1.0 : 1.0, 0.0}) * radius;
    if (section == 0) {
        add_rectangle(from, to, perpendicular(along));
        return {};
    }
    add_rectangle(to, to + along * 2.0, perpendicular(along) * 2.0);
    return {to, radius};
}

/// This and the next are signed, with their apex at the origin.
AreaMoments triangle_moments(Vec2d p, Vec2d q) {
    const double area = 0.5 * cross(p, q);
    return {area, (p + q) * (area / 3.0)};
}

AreaMoments sector_moments(Vec2d p, Vec2d q, double radius) {
    const Vec2d from = p / length(p);
    const Vec2d to = q / length(q);
    // The tangent of half the angle is the difference of the two directions over their sum.
    const double angle = std::copysign(2.0 * arctangent(length(to - from) / length(to + from)), cross(p, q));
    return {0.5 * radius * radius * angle, perpendicular(from - to) * (radius * radius * radius / 3.0)};
}

AreaMoments polygon_moments(const ClipPolygon& polygon) {
    AreaMoments sum;
    for (int i = 0; i < polygon.size(); ++i)
        sum += triangle_moments(polygon.corner(i), polygon.corner(i + 1));
    return sum;
}

/// Seen from the centre, an edge spans a triangle where it is inside the disc and a sector where it is not.
AreaMoments section_moments(const ClipPolygon& polygon, const SectionDisc& disc) {
    if (polygon.size() < 3) return {};
    if (disc.radius == 0.0) return polygon_moments(polygon);
    AreaMoments sum;
    bool crossed = false;
    for (int i = 0; i < polygon.size(); ++i) {
        const Vec2d p = polygon.corner(i) - disc.centre;
        const Vec2d q = polygon.corner(i + 1) - disc.centre;
        const Vec2d along = q - p;
        if (dot(along, along) == 0.0) continue;
        const double closest = -dot(p, along) / dot(along, along);
        const Vec2d miss = p + along * closest;
        const double half_chord =
            std::sqrt(most(disc.radius * disc.radius - dot(miss, miss), 0.0) / dot(along, along));
        const double enters = most(closest - half_chord, 0.0);
        const double leaves = least(closest + half_chord, 1.0);
        if (half_chord == 0.0 || enters > leaves) {
            sum += sector_moments(p, q, disc.radius);
            continue;
        }
        crossed = true;
        if (enters > 0.0) sum += sector_moments(p, p + along * enters, disc.radius);
        sum += triangle_moments(p + along * enters, p + along * leaves);
        if (leaves < 1.0) sum += sector_moments(p + along * leaves, q, disc.radius);
    }
    // Sectors alone add up to the whole disc or to nothing, but for rounding.
    const double whole = std::numbers::pi * disc.radius * disc.radius;
    if (!crossed) sum = {sum.area > 0.5 * whole ? whole : 0.0, {}};
    return {sum.area, sum.moment + disc.centre * sum.area};
}

/// Of the two sections' overlap, the part that lies on the given side of their discs' radical axis. If they
/// have no such axis, all of it is on side 0.
AreaMoments overlap_on_side(const PosedHull& a, int section_a, const PosedHull& b, int section_b, int side) {
    ClipPolygon polygon, window;
    const SectionDisc first = cut_section(a, section_a, polygon);
    const SectionDisc second = cut_section(b, section_b, window);
    const Vec2d apart = second.centre - first.centre;
    const bool both = first.radius > 0.0 && second.radius > 0.0;
    const bool has_axis = both && dot(apart, apart) > 0.0;
    if (side == 1 && !has_axis) return {};
    polygon.clip(window);
    if (!has_axis) return section_moments(polygon, (first.radius < second.radius) == both ? first : second);
    const double height = dot(apart, first.centre) + 0.5 * (dot(apart, apart) + first.radius * first.radius -
                                                            second.radius * second.radius);
    // On the side toward the second disc, whatever is inside the first is inside both.
    polygon.clip(side == 0 ? -apart : apart, side == 0 ? -height : height);
    return section_moments(polygon, side == 0 ? first : second);
}

}  // namespace

double area_of(const Hull& hull) {
    const PosedHull posed{hull};
    if (hull.count > 2) {
        ClipPolygon polygon;
        cut_section(posed, 0, polygon);
        return polygon_moments(polygon).area;
    }
    const double span =
        hull.count == 2 ? length(posed.place(hull.corner(1)) - posed.place(hull.corner(0))) : 0.0;
    return (std::numbers::pi * hull.radius + 2.0 * span) * hull.radius;
}

AreaMoments overlap_of(const PosedHull& a, const PosedHull& b) {
    const int sides = a.hull.radius > 0.0f && b.hull.radius > 0.0f ? 2 : 1;
    AreaMoments sum;
    for (int i = 0; i < section_count(a.hull); ++i) {
        for (int j = 0; j < section_count(b.hull); ++j) {
            for (int side = 0; side < sides; ++side) sum += overlap_on_side(a, i, b, j, side);
        }
    }
    return sum.area > 0.0 ? sum : AreaMoments{};
}

}  // namespace carom::detail
