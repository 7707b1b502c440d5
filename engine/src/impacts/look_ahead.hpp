#pragma once

// Conservative advancement (an idea of Brian Mirtich's), for one pair or a vector of them.
// Along a manifold's normal a gap is a quadratic in time. That is exact for a ball and a face, and
// otherwise names a time at which to look again.

#include "collision/pair_rules.hpp"

namespace carom::detail {

/// When a manifold was found, and where its bodies then were. By default, at the start of the step.
struct Moment {
    float time = 0.0f;
    float parted = 0.0f;  ///< The move of b less that of a, along the normal.
    float angle_a = 0.0f;
    float angle_b = 0.0f;
};

/// When a pair next needs a look.
template <class Real, class Truth>
struct Outlook {
    Real time = Real{} + never;
    Truth hit{};  ///< A point closes then, in a way that matters. Otherwise the sighting only grows old.
};

/// A gap as time goes on from now.
template <class Real>
struct Gap {
    Real value;
    Real rate;
    Real acceleration;

    CAROM_INLINE Real after(float t) const { return value + (rate + 0.5f * acceleration * t) * t; }

    /// False if it surely stays open for so long. That is quicker to tell than when it closes.
    CAROM_INLINE auto may_close_in(float t) const {
        return value + (least(rate, Real{}) + 0.5f * least(acceleration, Real{}) * t) * t <= 0.0f;
    }

    /// When it is first closed and still closing.
    CAROM_INLINE Real closes() const {
        const Real none{};
        const Real discriminant = rate * rate - 2.0f * acceleration * value;
        const Real speed = root(most(discriminant, none));
        const auto nears = rate < 0.0f;
        const Real time =
            (nears ? 2.0f * most(value, none) : rate + speed) / (nears ? speed - rate : -acceleration);
        return (nears ? discriminant >= 0.0f || value <= 0.0f : acceleration < 0.0f) ? time : none + never;
    }
};

template <class View, class Count>
CAROM_INLINE auto unmet_sink(const View& view, Count inelastic_impacts) {
    const typename View::Real none{};
    const auto in_flight = view.a.load == 0.0f && view.b.load == 0.0f && view.restitution() == 0.0f;
    return view.has_limb()
               ? (view.a.dynamic() ? none + tolerance::unmet_sink_in_pile_up : none + tolerance::max_sink)
           : !view.a.dynamic()                               ? none + tolerance::touch_margin
           : inelastic_impacts >= tolerance::pile_up_impacts ? none + tolerance::unmet_sink_in_pile_up
           : in_flight && inelastic_impacts == 0             ? none + tolerance::slop
                                                             : none + tolerance::unmet_sink_in_pile;
}

/// How fast a point of the manifold opens.
template <class Points, class Rates>
CAROM_INLINE auto parting_at(const Points& manifold, int point, const Rates& a, const Rates& b) {
    return dot(manifold.normal, b.linear - a.linear) +
           (manifold.lever_b(point) * b.angular - manifold.lever_a(point) * a.angular);
}

/// Looks ahead from `now` to the end of the step, along the bodies' present paths.
template <class View, class Paths, class Points>
CAROM_INLINE auto look_ahead(const View& view, const Paths& path_a, const Paths& path_b,
                             const Points& manifold, const Moment& seen, float now, float seconds) {
    using Real = typename View::Real;
    using Truth = decltype(Real{} < Real{});
    using Result = Outlook<Real, Truth>;
    const Real none{};
    const auto& pair = view.pair;
    const float left = seconds - now;
    const auto move_a = path_a.move_at(now), move_b = path_b.move_at(now);
    const auto rate_a = path_a.rate_at(now), rate_b = path_b.rate_at(now);
    const Real turned_a = move_a.angular - seen.angle_a;
    const Real turned_b = move_b.angular - seen.angle_b;
    const Gap<Real> shifted{dot(manifold.normal, move_b.linear - move_a.linear) - seen.parted,
                            dot(manifold.normal, rate_b.linear - rate_a.linear),
                            dot(manifold.normal, path_b.acceleration - path_a.acceleration)};

    // No part of either shape can come on faster than this, however it turns.
    const Real radius_a = view.shape_a.turn_radius, radius_b = view.shape_b.turn_radius;
    const Gap<Real> worst{
        manifold.gap[0] + shifted.value - magnitude(turned_a) * radius_a - magnitude(turned_b) * radius_b,
        shifted.rate - magnitude(rate_a.angular) * radius_a - magnitude(rate_b.angular) * radius_b,
        shifted.acceleration};
    Truth matters =
        !(pair.sensor && pair.touching) &&
        !(least(worst.value, worst.after(left)) > 0.125f * most(worst.acceleration, none) * left * left);
    if (!any_of(matters)) return Result{};
    if constexpr (View::single) {
        // A shape that has gone through a one-way shape may be on any side of it by now.
        if (view.state->has(pair, ShapeTraits::one_way) && worst.value <= 0.0f && seen.time < now &&
            pair.held == 0 && !pair.sensor)
            return Result{now};
    }
    // With no bounce to make, a pair that cannot sink far is of no concern either.
    const Real bounce_speed = pair.sensor ? none - never : view.bounce_speed(manifold.normal, seconds);
    const Real tolerated =
        view.size() * unmet_sink(view, most(path_a.inelastic_impacts, path_b.inelastic_impacts));
    matters = matters && !(bounce_speed == never && worst.after(left) > -tolerated);
    if (!any_of(matters)) return Result{};
    const Real safe = worst.value > 0.0f ? worst.closes() : none;
    matters = matters && !(safe >= left);
    if (!any_of(matters && manifold.count != 0)) return Result{matters ? now + safe : none + never};

    const Real trusted =
        seen.time + view.trusted_seconds(rate_b.linear - rate_a.linear, rate_a.angular, rate_b.angular);
    Result next{manifold.count == 0 ? now + safe : most(now + safe, trusted)};
    for (int i = 0; i < 2 && any_of(manifold.count > i); ++i) {
        const Gap<Real> gap{manifold.gap[i] + shifted.value +
                                (manifold.lever_b(i) * turned_b - manifold.lever_a(i) * turned_a),
                            parting_at(manifold, i, rate_a, rate_b), shifted.acceleration};
        const Truth closed =
            gap.rate < 0.0f && gap.value <= tolerance::closed_gap * pair.size && pair.touching;
        const Truth may_close = manifold.count > i && (closed || gap.may_close_in(left));
        if (!any_of(may_close)) continue;
        const Real wait = closed ? none : gap.closes();
        const Truth sooner = may_close && wait < left && now + wait < next.time;
        if (!any_of(sooner)) continue;
        const Truth hit = sooner && (gap.after(left) < least(gap.value, none) - tolerated ||
                                     -parting_at(manifold, i, path_a.velocity_before_end(left - wait),
                                                 path_b.velocity_before_end(left - wait)) > bounce_speed);
        next = {hit ? now + wait : next.time, hit || next.hit};
    }
    const Truth due = matters && next.time < seconds;
    return Result{due ? next.time : none + never, due && next.hit};
}

}  // namespace carom::detail
