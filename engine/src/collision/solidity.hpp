#pragma once

// Where two shapes that overlap are yet not solid to each other: at the seams of an outline, and on the way
// through a one-way shape.

#include "state/state.hpp"

namespace carom::detail {

/// The two bodies of a pair at some moment.
struct Encounter {
    Vec2 turn_a{};
    Vec2 turn_b{};
    Vec2 offset{};  ///< From the centre of `a` to that of `b`.
    Motion velocity_a;
    Motion velocity_b;
};

inline bool may_pass(const State& state, const Pair& pair) {
    return state.has(pair, ShapeTraits::piece | ShapeTraits::one_way) && !pair.sensor;
}

/// Sets `passes` in a manifold of a pair that `may_pass`, and may replace one that lies in a seam by that of
/// the surface beside it. The pair's own manifold must still tell whether it passed when it was last seen.
void judge_solidity(const State& state, const Pair& pair, const Encounter& now, Manifold& manifold);

/// Has a one-way pair be judged afresh once a body has been put elsewhere or reshaped.
void forget_solidity(const State& state, Pair& pair);

}  // namespace carom::detail
