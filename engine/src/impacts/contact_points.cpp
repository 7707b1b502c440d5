#include "impacts/contact_points.hpp"

#include <cmath>

namespace carom::detail {

float arrival_tolerance(const Pair& pair, const Manifold& manifold) {
    const float arms = std::abs(manifold.arm_a.x) + std::abs(manifold.arm_a.y) + std::abs(manifold.arm_b.x) +
                       std::abs(manifold.arm_b.y);
    return tolerance::closed_gap * pair.size + tolerance::float_rounding * arms;
}

bool keep_closing_points(const Step& step, const Pair& pair, float now, float reach, float margin,
                         Manifold& manifold) {
    const Motion rate_a = step.path(pair.body_a).rate_at(now);
    const Motion rate_b = step.path(pair.body_b).rate_at(now);
    const auto closing = [&](int i, float limit) {
        return i < manifold.count && manifold.gap[i] <= limit &&
               normal_row(manifold, i).rate(rate_a, rate_b) < 0.0f;
    };
    if (closing(0, reach)) {
        if (!closing(1, most(manifold.gap[0], 0.0f) + margin)) manifold.count = 1;
        return true;
    }
    if (!closing(1, reach)) return false;
    const Vec2 to_second = perpendicular(manifold.normal) * manifold.span;
    manifold.arm_a += to_second;
    manifold.arm_b += to_second;
    manifold.gap[0] = manifold.gap[1];
    manifold.count = 1;
    return true;
}

bool join_tiles(const Step& step, const Agenda& agenda, Index index, float now, float margin,
                Manifold& manifold) {
    const State& state = step.state;
    const Pair& pair = state.pairs[index];
    const float size = state.shapes[pair.shape_b].size;
    const auto surface_of = [&](const Pair& of, const Manifold& seen) {
        return Surface{turned_at(step, of.shape_a, now), offset_at(step, of.body_b, of.body_a, now), &seen,
                       &state.shape_records[of.shape_a].id};
    };
    const Manifold own = manifold;
    const Vec2 along = perpendicular(own.normal);
    float low = own.count == 2 ? least(own.span, 0.0f) : 0.0f;
    float high = own.count == 2 ? most(own.span, 0.0f) : 0.0f;
    // Only a shape near the body at this moment can matter.
    const Vec2 centre = state.bodies[pair.body_b].centre + step.path(pair.body_b).move_at(now).linear;
    const Aabb reach =
        Aabb{centre, centre}.grown(state.records[pair.body_b].reach + tolerance::pile_margin * size);
    bool hidden = false;
    agenda.for_each_pair_of(pair.body_b, [&](Index other_index) {
        const Pair& other = state.pairs[other_index];
        if (hidden || other_index == index || other.sensor || state.bodies[other.body_a].dynamic()) return;
        if (!state.boxes[other.shape_a].overlaps(reach)) return;
        Manifold seen = sight(step, other, now).manifold;
        if (seen.passes) return;
        hidden = other.shape_b == pair.shape_b &&
                 hides(surface_of(other, seen), surface_of(pair, own), (1 << own.count) - 1, size);
        const bool one_floor = other.body_a == pair.body_a ||
                               !(state.bodies[other.body_a].awake || state.bodies[pair.body_a].awake);
        if (!one_floor || length(seen.normal - own.normal) > 10.0f * tolerance::parallel) return;
        if (!keep_closing_points(step, other, now, margin, margin, seen)) return;
        for (int i = 0; i < seen.count; ++i) {
            const float place = dot(seen.arm_b - own.arm_b, along) + (i == 0 ? 0.0f : seen.span);
            low = least(low, place);
            high = most(high, place);
        }
    });
    if (high - low > margin) {
        manifold.arm_a += along * low;
        manifold.arm_b += along * low;
        manifold.span = high - low;
        manifold.count = 2;
    }
    return !hidden;
}

}  // namespace carom::detail
