#include <cmath>

#include "collision/pair_rules.hpp"

namespace carom::detail {

bool hides(const Surface& cover, const Surface& surface, int points, float size) {
    const Manifold& own = *surface.manifold;
    const Manifold& other = *cover.manifold;
    if (other.count == 0 || other.passes) return false;
    // The pieces of an outline have no false faces left, and those of a sharp notch would hide each other.
    if (own.feature != Feature::corners && *cover.id == *surface.id) return false;

    const float margin = 2.0f * tolerance::slop * size;
    // A face is false where the space in front of it is taken. A corner is false if it lies on a shape
    // that the body is at least as near to, since that shape already keeps the body off it.
    const bool face = own.feature == Feature::face_of_a;
    const bool parallel = dot(own.normal, other.normal) > 0.0f &&
                          std::abs(cross(own.normal, other.normal)) < tolerance::parallel;
    // In a tie, two contacts that agree both stand, and otherwise a face wins, or the longer of two.
    const bool wins =
        other.feature == Feature::face_of_a || std::abs(other.span) > std::abs(own.span) + margin;
    const float allowance = parallel ? -margin : wins ? 0.5f * margin : 0.0f;
    if (!face && other.gap[0] >= own.gap[0] + allowance) return false;
    const Vec2 first = surface.centre + own.arm_a + own.normal * (face ? 4.0f * margin : 0.0f);
    for (int i = 0; i < own.count; ++i) {
        if ((points >> i & 1) == 0) continue;
        const Vec2 probe = first + perpendicular(own.normal) * (i == 0 ? 0.0f : own.span);
        if (distance_to(cover.shape.hull, unrotated(probe - cover.centre, cover.shape.turn)) > margin)
            return false;
    }
    return true;
}

}  // namespace carom::detail
