#pragma once

// Deals with the pairs that need no new manifold, a vector of them at a time: those that were far apart and
// cannot have come near, and those that rest and have hardly moved. It reads nothing of their shapes or
// bodies but strides.

#include "collision/wide_pairs.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// Draws the preload after the load, to within what sinks the pair by `resting_sink`. Inside that band it
/// stays as it is, so a pile at rest is a plain damped spring, which nothing can pump up.
CAROM_INLINE Wide followed_load(const Pairs& pair, float seconds) {
    const WideMask point = pair.manifold.count == 1;
    const Wide band = tolerance::resting_sink * pair.size / compliance_of(pair.inverse_mass, seconds) +
                      (point ? tolerance::unborne_at_point * pair.load() : zero);
    const Wide change = least(most(pair.preload, pair.load() - band), pair.load()) - pair.preload;
    const Wide rate = !point          ? zero + tolerance::preload_rate
                      : change > 0.0f ? zero + tolerance::preload_rate_at_point
                                      : zero + tolerance::unload_rate_at_point;
    const Wide moved = pair.preload + rate * change;
    return pair.held == 0 || moved < tolerance::least_preload ? zero : moved;
}

CAROM_INLINE WideMask flags_of_held(const Pairs& pair) {
    return int{Edge::held} | (((pair.held != 1) | (pair.rolling > 0.0f)) & int{Edge::general}) |
           (pair.anchored & (Edge::anchored | Edge::near_seam));
}

CAROM_INLINE WideMask boxes_overlap(const Arrays& arrays, const Pairs& pair) {
    const Columns a = gather(arrays.boxes, Indices(pair.shape_a));
    const Columns b = gather(arrays.boxes, Indices(pair.shape_b));
    return (a.x <= b.z) & (b.x <= a.z) & (a.y <= b.w) & (b.y <= a.w);
}

/// The verdict is the pair's route, or else of `Triaged`.
CAROM_INLINE WideMask triage(const Arrays& arrays, Pair* pairs, Edge* edges) {
    Pairs pair(pairs, InOrder{});
    Manifolds& manifold = pair.manifold;
    const Columns a = gather(arrays.strides, Indices(pair.body_a));
    const Columns b = gather(arrays.strides, Indices(pair.body_b));
    const Wide travel = a.w + b.w;
    const WideMask kept = (pair.leeway > travel) & (pair.held != 0) & ~pair.exhausted;
    WideMask gone{};
    WideMask far{};
    if (!all_of(kept)) {
        gone = ~(kept | pair.vacant | boxes_overlap(arrays, pair));
        // Shapes can have come no nearer than they have moved.
        far = (manifold.gap[0] - travel > pair.margin + travel) & (pair.held == 0) &
              ~(pair.touching | pair.passes | pair.exhausted | pair.vacant | gone);
    }
    if (!any_of(kept | far | gone | pair.vacant)) return pair.route;

    manifold.gap[0] = far ? manifold.gap[0] - travel : manifold.gap[0];
    Wide strain = manifold.gap[0];
    WideMask flags = (far & int{Edge::watched}) | (gone & int{Edge::touch_changed});
    if (any_of(kept)) {
        const Wide parted = dot(manifold.normal, Wide2{b.x - a.x, b.y - a.y});
        for (int i = 0; i < 2; ++i) {
            const Wide gap =
                manifold.gap[i] + (parted + (manifold.lever_b(i) * b.z - manifold.lever_a(i) * a.z));
            manifold.gap[i] = kept && manifold.count > i ? gap : manifold.gap[i];
        }
        pair.leeway = kept ? pair.leeway - travel : pair.leeway;
        pair.preload = kept ? followed_load(pair, arrays.seconds) : pair.preload;
        scatter_rows(pairs, InOrder{}, pair.preload_row(), pair.leeway_row());
        strain = kept ? pair.load() * compliance_of(pair.inverse_mass, arrays.seconds) / pair.size : strain;
        flags |= kept & flags_of_held(pair);
    }
    scatter_rows(pairs, InOrder{}, pair.gap_row());
    if (any_of(far & (manifold.count != 0))) {
        manifold.count &= ~far;
        scatter_rows(pairs, InOrder{}, pair.count_row());
    }
    const WideMask empty = gone | pair.vacant;
    scatter(edges, InOrder{},
            {empty ? zero : pair.body_a, empty ? zero : pair.body_b, strain, as_bits(flags)});
    return gone                         ? WideMask{} + int{pair_gone}
           : (kept | far | pair.vacant) ? WideMask{} + int{dealt_with}
                                        : pair.route;
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
