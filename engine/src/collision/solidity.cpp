#include "collision/solidity.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "collision/pair_rules.hpp"

namespace carom::detail {
namespace {

/// One shape of a pair, and where the other is from there.
struct Viewpoint {
    Index shape;
    Index other_shape;
    Turned own;
    Turned other;
    Vec2 offset;
    float sign;  ///< Turns the pair's normal into the one that points out of this shape.
};

bool is_exposed(const State& state, Index shape, Vec2 local_normal) {
    if (!state.has(shape, ShapeTraits::piece)) return true;
    const std::vector<Arc>& exposed = state.shape_records[shape].exposed;
    return std::any_of(exposed.begin(), exposed.end(), [local_normal](const Arc& arc) {
        // A narrow arc would pass the first two tests for the opposite direction too.
        return cross(arc.first, local_normal) >= -tolerance::exposed_angle &&
               cross(local_normal, arc.last) >= -tolerance::exposed_angle &&
               (dot(arc.first, arc.last) < 0.0f || dot(arc.first + arc.last, local_normal) > 0.0f);
    });
}

/// Whether the other shape is sunk in this edge of the piece, however deep, and not in some other part of it.
bool is_sunk_in(const Viewpoint& view, int edge, bool overlap_is_deep) {
    const Hull& hull = view.own.hull;
    const Vec2 centre =
        unrotated(view.offset + rotated(view.other.hull.centre, view.other.turn), view.own.turn);
    const Vec2 normal = hull.normal(edge);
    const float height = dot(normal, centre) - hull.height(edge);
    if (height <= 0.0f) return overlap_is_deep && distance_to(hull, centre) <= 0.0f;
    if (cross(normal, centre - hull.corner(edge)) < 0.0f ||
        cross(normal, centre - hull.corner(hull.after(edge))) > 0.0f)
        return false;
    const Vec2 foot = rotated(centre - normal * height, view.own.turn) - view.offset;
    return distance_to(view.other.hull, unrotated(foot, view.other.turn)) <= 0.0f;
}

/// Keeps in `best` the shallowest contact on an outer edge of a piece that can stand in for one in a seam. An
/// edge on the far side of the piece must not, or it would draw the other shape through.
void offer_outer_edges(const State& state, const Viewpoint& view, float seam_gap, float margin,
                       std::optional<Manifold>& best) {
    if (!state.has(view.shape, ShapeTraits::piece)) return;
    for (int edge = 0; edge < view.own.hull.count; ++edge) {
        if (!is_exposed(state, view.shape, view.own.hull.normal(edge))) continue;
        Manifold manifold;
        collide_on_face(view.own, view.other, view.offset, edge, manifold);
        if (best && manifold.gap[0] <= best->gap[0]) continue;
        const bool beside_seam =
            manifold.feature != Feature::corners && std::abs(manifold.gap[0] - seam_gap) <= margin;
        const bool sunk = manifold.gap[0] < 0.0f && is_sunk_in(view, edge, seam_gap < -margin);
        if (!(beside_seam || sunk) ||
            !is_exposed(state, view.other_shape, unrotated(-manifold.normal, view.other.turn)))
            continue;
        if (view.sign < 0.0f) swap_sides(manifold);
        best = manifold;
    }
}

/// Returns false if the manifold lies in a seam and no outer edge can take its place. A neighbour of the
/// piece is then at least as near to the other shape.
bool leave_seam(const State& state, std::span<const Viewpoint> views, float size, Manifold& manifold) {
    const auto faces_out = [&](const Viewpoint& view) {
        return is_exposed(state, view.shape, unrotated(manifold.normal * view.sign, view.own.turn));
    };
    if (manifold.count == 0 || std::all_of(views.begin(), views.end(), faces_out)) return true;
    // Further off, only the true manifold tells how soon the shapes can meet.
    const float margin = tolerance::pile_margin * size;
    if (manifold.gap[0] > margin) return false;
    std::optional<Manifold> best;
    for (const Viewpoint& view : views) offer_outer_edges(state, view, manifold.gap[0], margin, best);
    if (best) manifold = *best;
    return best.has_value();
}

/// Whether a contact with this normal is on the solid side. All of an edge that looks that way is, but only
/// the top of a corner, so that what comes from beside a platform passes. What already touches may roll off
/// it.
bool is_on_solid_side(const Hull& hull, Vec2 side, Vec2 normal, bool touches) {
    const float facing = dot(normal, side);
    if (facing < tolerance::one_way_edge) return false;
    if (facing >= tolerance::one_way_corner || touches || hull.count == 1) return true;
    for (int edge = 0; edge < hull.count; ++edge) {
        if (dot(hull.normal(edge), side) >= tolerance::one_way_edge &&
            dot(hull.normal(edge), normal) >= tolerance::along_edge)
            return true;
    }
    return false;
}

/// Whether another shape of the same body is on its way through. The body would otherwise hang by its head.
bool has_part_within(const State& state, const Viewpoint& view, Vec2 side) {
    const Shape& platform = state.shapes[view.shape];
    const Aabb bounds = bounds_of(view.own.hull, view.own.turn);
    for (Index s = state.records[state.shapes[view.other_shape].body].first_shape; s != no_index;
         s = state.shapes[s].next) {
        const Shape& shape = state.shapes[s];
        if (s == view.other_shape || shape.sensor) continue;
        const float margin = tolerance::touch_margin * shape.size;
        const Aabb box = bounds_of(state.hull(shape), view.other.turn).grown(margin);
        if (!bounds.overlaps({box.min + view.offset, box.max + view.offset}) ||
            !filters_agree(state, platform, shape))
            continue;
        Manifold manifold;
        collide(view.own, {state.hull(shape), view.other.turn}, view.offset, margin, manifold);
        // A part that bears the body may have sunk a long way, but from the solid side.
        const float facing = dot(unrotated(manifold.normal, view.own.turn), side);
        const float limit = facing >= tolerance::one_way_edge     ? -tolerance::max_sink * shape.size
                            : facing > -tolerance::one_way_corner ? -margin
                                                                  : margin;
        if (manifold.gap[0] < limit) return true;
    }
    return false;
}

bool goes_through(const State& state, const Pair& pair, const Viewpoint& view, const Encounter& now,
                  const Manifold& manifold, float size) {
    if (!state.has(view.shape, ShapeTraits::one_way)) return false;
    const Vec2 side = normalized(*state.shape_records[view.shape].definition.one_way);
    const bool touches = !pair.manifold.passes && (pair.touching || pair.held != 0);
    if (!is_on_solid_side(view.own.hull, side, unrotated(manifold.normal * view.sign, view.own.turn),
                          touches))
        return true;
    if (touches || manifold.count == 0) return false;
    if (pair.manifold.passes) {
        if (manifold.gap[0] < -tolerance::one_way_ledge * size) return true;
        // One that is just coming out has not touched it.
        const float parting =
            least(normal_row(manifold, 0).rate(now.velocity_a, now.velocity_b),
                  normal_row(manifold, manifold.count - 1).rate(now.velocity_a, now.velocity_b));
        if (manifold.gap[0] < tolerance::touch_margin * size && parting > tolerance::sticking_speed)
            return true;
    }
    return has_part_within(state, view, side);
}

}  // namespace

void judge_solidity(const State& state, const Pair& pair, const Encounter& now, Manifold& manifold) {
    const PairView view{state, pair};
    const Turned a{state.hull(view.shape_a), now.turn_a};
    const Turned b{state.hull(view.shape_b), now.turn_b};
    const Viewpoint views[] = {{pair.shape_a, pair.shape_b, a, b, now.offset, 1.0f},
                               {pair.shape_b, pair.shape_a, b, a, -now.offset, -1.0f}};
    Manifold judged = manifold;
    judged.passes = !leave_seam(state, views, view.size(), judged) ||
                    goes_through(state, pair, views[0], now, judged, view.size()) ||
                    goes_through(state, pair, views[1], now, judged, view.size());
    manifold = judged;
}

void forget_solidity(const State& state, Pair& pair) {
    // One that a load has pressed in further would fall through if its platform were only given a new speed.
    if (may_pass(state, pair) && pair.manifold.gap[0] >= -tolerance::touch_margin * pair.size)
        pair.manifold.passes = true;
}

}  // namespace carom::detail
