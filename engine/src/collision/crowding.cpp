#include "collision/crowding.hpp"

#include <algorithm>
#include <cmath>

#include <carom/hasher.hpp>

#include "collision/pair_rules.hpp"
#include "collision/phases.hpp"

namespace carom::detail {
namespace {

/// Of the dynamic shapes that a shape may meet.
struct Cover {
    Index depth = 0;       ///< How many hold its centre.
    Index coincident = 0;  ///< How many have the same centre.
    Index older = 0;       ///< How many of those were made before it.
};

Cover cover_of(const State& state, const Shape& shape) {
    const Body& body = state.bodies[shape.body];
    const Vec2 arm = rotated(shape.centre, body.turn);
    Cover cover;
    state.tree.query({body.centre + arm, body.centre + arm}, [&](Index index) {
        const Shape& other = state.shapes[index];
        const Body& other_body = state.bodies[other.body];
        if (other.sensor || !other_body.dynamic() || !may_meet(state, other, shape)) return;
        const Vec2 centre = unrotated(offset_between(other_body, body) + arm, other_body.turn);
        const Vec2 apart = centre - other.centre;
        const float same = tolerance::slop * shape.size;
        if (dot(apart, apart) <= same * same) {
            ++cover.coincident;
            cover.older += other.serial < shape.serial ? 1 : 0;
        } else if (dot(apart, apart) > other.size * other.size &&
                   distance_to(state.hull(other), centre) > 0.0f) {
            return;
        }
        ++cover.depth;
    });
    return cover;
}

/// Coincident shapes have no direction in which to part, and would all choose the same. This sets them out
/// as the seeds of a sunflower are, a golden angle apart.
Vec2 nudge_for(const Shape& shape, const Cover& cover) {
    constexpr float golden_angle = 2.39996323f;
    const auto rank = static_cast<float>(cover.older);
    return direction(golden_angle * rank) * (tolerance::coincident_spread * shape.size *
                                             std::sqrt(rank / static_cast<float>(cover.coincident)));
}

}  // namespace

void find_crowds(const Step& step) {
    State& state = step.state;
    Scratch& scratch = step.scratch;
    scratch.crowded.clear();
    std::vector<std::pair<Index, Vec2>> nudges;
    for (const Index body : state.edited) {
        if (!state.bodies[body].dynamic()) continue;
        state.for_each_shape_of(body, [&](Index index) {
            const Shape& shape = state.shapes[index];
            if (shape.sensor || state.meets_nothing(index)) return;
            const Cover cover = cover_of(state, shape);
            if (cover.older > 0 && (nudges.empty() || nudges.back().first != body))
                nudges.emplace_back(body, nudge_for(shape, cover));
            if (cover.depth <= tolerance::crowded_depth) return;
            if (scratch.crowded.empty()) scratch.pile_depth.assign(state.shapes.size(), 0);
            scratch.crowded.push_back(index);
            scratch.pile_depth[index] = cover.depth;
        });
    }
    for (const auto& [body, nudge] : nudges)
        state.bodies[body].set_centre(state.bodies[body].precise_centre() + widened(nudge));
}

bool is_in_sample(const Step& step, Index shape_a, Index shape_b) {
    const Index depth = std::min(step.scratch.pile_depth[shape_a], step.scratch.pile_depth[shape_b]);
    if (depth == 0) return true;
    // The lot is drawn from the two bodies alone, and is the same either way round and in a mirror.
    const State& state = step.state;
    const Vec2 offset =
        offset_between(state.bodies[state.shapes[shape_a].body], state.bodies[state.shapes[shape_b].body]);
    const std::uint64_t lot = Hasher{}.add(std::abs(offset.x), std::abs(offset.y)).value() >> 32U;
    return lot * depth < std::uint64_t{tolerance::crowded_depth} << 32U;
}

void resample_crowds(const Step& step) {
    for (const Index shape : step.scratch.crowded) unpair(step.state, shape);
}

}  // namespace carom::detail
