#pragma once

// Forecasts from the manifolds that the step began with, a vector of pairs at a time.

#include "collision/wide_pairs.hpp"
#include "impacts/look_ahead.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// The verdict is whether a pair needs a forecast. Its edge and two strides tell that most cannot meet.
CAROM_INLINE WideMask screen(const Arrays& arrays, Pair* /*pairs*/, Edge* edges) {
    const Columns edge = gather(edges, InOrder{});
    const WideMask watched = has_any(edge.w, Edge::watched);
    if (!any_of(watched)) return watched;
    const Columns a = gather(arrays.strides, Indices(edge.x));
    const Columns b = gather(arrays.strides, Indices(edge.y));
    const Wide2 move{b.x - a.x, b.y - a.y};
    const Wide gap = edge.z - (a.w + b.w);
    return watched & (has_any(edge.w, Edge::held) | (gap <= 0.0f) | (gap * gap <= dot(move, move)));
}

/// The verdict is the bits of the time at which the pair needs a look.
CAROM_INLINE WideMask forecast(const Arrays& arrays, const Index* chosen) {
    const LoadedPairs loaded(arrays, chosen);
    const Paths a = Paths::of(arrays.paths, Indices(loaded.a.awake ? loaded.pair.body_a : zero));
    const Paths b = Paths::of(arrays.paths, Indices(loaded.b.awake ? loaded.pair.body_b : zero));
    return as_whole(
        look_ahead(loaded.view(), a, b, loaded.pair.manifold, Moment{}, arrays.now, arrays.seconds).time);
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
