#pragma once

#include "impacts/look_ahead.hpp"
#include "state/step.hpp"

namespace carom::detail {

/// A pair's manifold from partway through the step.
struct Sighting {
    Manifold manifold;
    Moment moment;
    Index looks = 0;
};

using Forecast = Outlook<float, bool>;

/// Looks ahead from `now` to the end of the step, along the bodies' present paths.
Forecast forecast(const Step& step, const Pair& pair, const Manifold& manifold, const Moment& seen,
                  float now);

/// The pair's manifold at some time in the step.
Sighting sight(const Step& step, const Pair& pair, float time);

/// A shape's hull and turn at some time in the step.
Turned turned_at(const Step& step, Index shape, float time);

/// From the centre of body `a` to that of `b`, at some time in the step.
Vec2 offset_at(const Step& step, Index a, Index b, float time);

}  // namespace carom::detail
