#pragma once

// Shares each pair's points out between the solver and the impacts, a vector of pairs at a time.
//
// The solver holds the points that rest, or will arrive without a bounce. It may let a gap close but takes
// the surfaces for flat, so it is given no point that would in truth slip past. Everything else is watched,
// and is met at its exact time once the solver is done.

#include "collision/collide_kernel.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct Classification {
    WideMask held{};                 ///< A bit for each point.
    WideMask arriving{};             ///< A held point will close its gap in this step.
    Wide approach{};                 ///< The fastest of the held points.
    WideMask trusted = ~WideMask{};  ///< The manifold holds good for the whole step.
};

/// What the traits of a pair's shapes come to, apart from its materials.
struct PairTraits {
    Wide surface_speed{};
    WideMask in_pieces{};
};

/// Gives the shapes materials for which the usual rules of mixing yield what the chosen rules do.
CAROM_INLINE PairTraits apply_traits(const PairArrays& arrays, const Index* chosen, Shapes& a, Shapes& b) {
    PairTerms terms[lanes];
    Index order[lanes];
    PairTraits traits;
    for (Index lane = 0; lane < lanes; ++lane) {
        const Pair& pair = arrays.pairs[chosen[lane]];
        terms[lane] = terms_of(*arrays.state, pair);
        order[lane] = lane;
        const unsigned flags = arrays.traits[pair.shape_a].flags | arrays.traits[pair.shape_b].flags;
        traits.in_pieces[lane] = (flags & ShapeTraits::piece) != 0 ? -1 : 0;
    }
    const Columns columns = gather(terms, order);
    a.restitution = b.restitution = columns.x;
    a.root_friction = columns.y;
    a.root_static_friction = columns.z;
    b.root_friction = b.root_static_friction = zero + 1.0f;
    traits.surface_speed = columns.w;
    return traits;
}

CAROM_INLINE WideMask every_point(const Manifolds& manifold) {
    return manifold.count | manifold.count >> 1;
}

/// Of the lanes in `doubtful`, those whose point slips past. It is seldom asked, so it goes pair by pair.
CAROM_INLINE WideMask slips_past(const PairArrays& arrays, const Index* chosen, WideMask doubtful, int point,
                                 Wide time) {
    for (Index lane = 0; lane < lanes; ++lane) {
        if (doubtful[lane] != 0 && truly_meets(*arrays.state, arrays.pairs[chosen[lane]], point, time[lane]))
            doubtful[lane] = 0;
    }
    return doubtful;
}

CAROM_INLINE Classification classify_points(const PairArrays& arrays, const Index* chosen, const PairViews& m,
                                            WideMask near, Wide bounce_speed) {
    const Pairs& pair = m.pair;
    const Manifolds& manifold = pair.manifold;
    const float seconds = arrays.seconds;
    const Wide2 passing = m.b.velocity - m.a.velocity;
    const Wide pressing = m.pressing(manifold.normal);
    const WideMask bouncy = bounce_speed < never;
    const Wide touch = tolerance::touch_margin * pair.size;
    // A joint may do anything to a body's velocity, so its near contacts are held in any case.
    const Wide margin = m.jointed() && !bouncy               ? pair.size
                        : m.a.load > 0.0f || m.b.load > 0.0f ? tolerance::pile_margin * pair.size
                                                             : touch;
    // Bodies that fall together do not approach, until the first of them lands.
    const Wide if_one_stops =
        bouncy ? zero : most(dot(m.a.velocity, manifold.normal), -dot(m.b.velocity, manifold.normal));
    const Wide deep =
        m.restitution() < 1.0f ? -tolerance::pile_margin * pair.size : -tolerance::max_sink * pair.size;

    const Wide fall = bouncy ? zero : m.thin_fall(seconds);

    Classification found;
    found.trusted = !near || m.a.travel + m.b.travel < tolerance::trusted_travel * pair.size;
    if (!all_of(found.trusted))
        found.trusted |=
            m.trusted_seconds(passing, m.a.spin, m.b.spin) * (pair.size + tolerance::thin_trust * fall) >
            seconds * pair.size;
    for (int i = 0; i < 2; ++i) {
        WideMask held = near && manifold.count > i;
        if (all_of(!held)) break;
        const Wide gap = manifold.gap[i];
        const Wide along = i == 0 ? zero : manifold.span;
        const Wide approach =
            -(dot(manifold.normal, passing) + ((cross(manifold.arm_b, manifold.normal) - along) * m.b.spin -
                                               (cross(manifold.arm_a, manifold.normal) - along) * m.a.spin));
        // A point that is parting stays with the solver if it was there, or has an overlap to be corrected.
        const WideMask stays = approach < 0.0f ? pair.held != 0 || gap < -touch : gap < deep;
        const Wide arrival_squared = approach * approach + 2.0f * pressing * most(gap, zero);
        held &= !(bouncy && !stays && arrival_squared > bounce_speed * bounce_speed);

        const Wide closing = (approach + pressing * seconds) * seconds;
        const Wide within_reach = least(margin + most(most(closing, if_one_stops * seconds), zero),
                                        tolerance::max_held_gap * (pair.size + fall)) +
                                  fall;
        held &= !(gap > touch && (!found.trusted || gap > within_reach));
        const Wide time = seconds * gap / closing;
        const WideMask doubtful = held && gap > touch && closing > gap &&
                                  !(magnitude(cross(manifold.normal, passing)) * time < touch);
        if (!all_of(!doubtful)) {
            pair.store_terms(arrays.pairs, chosen);
            held &= !slips_past(arrays, chosen, doubtful, i, time);
        }

        found.held |= held & 1 << i;
        found.arriving |=
            held && (approach + 0.5f * pressing * seconds) * seconds > gap - tolerance::slop * pair.size;
        found.approach = held ? most(found.approach, approach) : found.approach;
    }
    return found;
}

/// Hands the last step's forces to the points that now stand where theirs did.
CAROM_INLINE void carry_forces(Pairs& pair, WideMask held) {
    pair.normal_force[0] = (held & 1) == 0            ? zero
                           : pair.manifold.count == 1 ? pair.load()
                                                      : pair.normal_force[0];
    pair.normal_force[1] = (held & 2) == 0 ? zero : pair.normal_force[1];
    pair.friction_force = held == 0 ? zero : pair.friction_force;
    pair.rolling_torque = held == 0 ? zero : pair.rolling_torque;
    pair.held = held;
}

CAROM_INLINE void set_resistance(Pairs& pair, const PairViews& m, Wide surface_speed) {
    const Shapes& a = m.shape_a;
    const Shapes& b = m.shape_b;
    const Manifolds& manifold = pair.manifold;
    const Wide gripping = a.root_static_friction * b.root_static_friction;
    const Wide slip =
        dot(perpendicular(manifold.normal), m.b.velocity - m.a.velocity) +
        (dot(manifold.arm_b, manifold.normal) * m.b.spin - dot(manifold.arm_a, manifold.normal) * m.a.spin);
    pair.friction = magnitude(slip + surface_speed) < tolerance::sticking_speed
                        ? most(gripping, m.sliding_friction())
                        : m.sliding_friction();
    const Wide resistance = most(a.rolling_resistance, b.rolling_resistance);
    pair.rolling = resistance * (a.radius > 0.0f && b.radius > 0.0f ? least(a.radius, b.radius)
                                                                    : most(a.radius, b.radius));
    pair.rolling_torque = resistance > 0.0f ? pair.rolling_torque : zero;
}

/// Draws the preload after the load, to within what sinks the pair by `resting_sink`. Inside that band it
/// stays as it is, so a pile at rest is a plain damped spring, which nothing can pump up.
CAROM_INLINE void follow_load(Pairs& pair, const PairViews& m, float seconds) {
    const WideMask point = pair.manifold.count == 1;
    const Wide band = tolerance::resting_sink * pair.size / m.compliance(seconds) +
                      (point ? tolerance::unborne_at_point * pair.load() : zero);
    const Wide change = least(most(pair.preload, pair.load() - band), pair.load()) - pair.preload;
    const Wide rate = !point          ? zero + tolerance::preload_rate
                      : change > 0.0f ? zero + tolerance::preload_rate_at_point
                                      : zero + tolerance::unload_rate_at_point;
    const Wide moved = pair.preload + rate * change;
    pair.preload = pair.held == 0 ? zero : moved;
}

/// How far a load, or a heavy body landing on a light one, would sink the pair in the fewest substeps.
CAROM_INLINE Wide strain_of(const PairViews& m, Wide approach, float seconds) {
    const Wide light = most(m.a.inverse_mass, m.b.inverse_mass);
    const Wide heavy = least(m.a.inverse_mass, m.b.inverse_mass);
    const Wide per_size = 1.0f / m.pair.size;

    // A body that has no load yet is about to bear its own weight.
    const Wide load =
        most(m.pair.load(),
             m.pair.load() > 0.0f ? zero : magnitude(dot(m.b.acceleration, m.pair.manifold.normal)) / light);
    const Wide strain = load * m.compliance(seconds) * per_size;
    const WideMask steady = approach == 0.0f || heavy == 0.0f || light < tolerance::heavy_ratio * heavy;
    if (all_of(steady)) return strain;
    // A landing's sink falls only in proportion to the substep, hence the square; and it is brief, so a
    // sink of the pile margin is as acceptable as the target is for a steady one.
    const Wide sink = approach * (seconds / tolerance::substeps) * per_size / tolerance::pile_margin;
    return steady ? strain : most(strain, sink * sink * (light / heavy) * tolerance::target_strain);
}

CAROM_INLINE WideMask is_touching(const Pairs& pair, WideMask arriving) {
    const Wide gap = pair.manifold.gap[0];
    // Parting takes a wider gap than meeting, so that a resting pair does not chatter.
    const Wide margin = pair.touching ? tolerance::touch_margin * pair.size : tolerance::slop * pair.size;
    return pair.manifold.count != 0 && !pair.passes &&
           (pair.sensor ? gap < 0.0f : arriving || pair.load() > 0.0f || gap < margin);
}

/// Most pairs in a pile simply rest: they were held, still touch, and move too slowly to bounce.
CAROM_INLINE WideMask simply_rests(const PairViews& m, Wide bounce_speed, float seconds) {
    const Pairs& pair = m.pair;
    const Wide travel = m.a.travel + m.b.travel;
    const Wide widest_gap = pair.manifold.count == 2 ? pair.manifold.gap[1] : pair.manifold.gap[0];
    return pair.touching && !pair.passes && pair.held != 0 && pair.held == every_point(pair.manifold) &&
           widest_gap <= tolerance::touch_margin * pair.size &&
           travel <= tolerance::trusted_travel * pair.size && travel < seconds * bounce_speed;
}

CAROM_INLINE WideMask boxes_overlap(const PairArrays& arrays, const Pairs& pair) {
    const Columns a = gather(arrays.boxes, Indices(pair.shape_a).lane);
    const Columns b = gather(arrays.boxes, Indices(pair.shape_b).lane);
    return a.x <= b.z && b.x <= a.z && a.y <= b.w && b.y <= a.w;
}

/// The held pairs that may have an impact to report. One that fell just short in the last step seems to rest.
CAROM_INLINE WideMask may_strike(const PairViews& m, const Classification& found, WideMask rests,
                                 WideMask landing, float seconds) {
    const Wide approach = rests ? dot(m.pair.manifold.normal, m.a.velocity - m.b.velocity) : found.approach;
    return (landing || ((rests || found.arriving) && m.pair.load() == 0.0f)) &&
           approach > m.settling_speed(seconds);
}

CAROM_INLINE void classify(const PairArrays& arrays, const Index* chosen, Pairs& pair,
                           const PairViews& loaded) {
    Shapes shape_a = loaded.shape_a;
    Shapes shape_b = loaded.shape_b;
    PairTraits traits;
    if (arrays.traits != nullptr) [[unlikely]]
        traits = apply_traits(arrays, chosen, shape_a, shape_b);
    const PairViews m{pair, shape_a, shape_b, loaded.a, loaded.b};
    pair.size = m.size();
    const WideMask balls = m.shape_a.corners + m.shape_b.corners <= 2;
    if (!all_of(!balls)) {
        collide_balls(pair.manifold, m, balls);
        pair.store_points(arrays.pairs, chosen);
    }
    const Wide bounce_speed = m.bounce_speed(pair.manifold.normal, arrays.seconds);
    const WideMask rests = simply_rests(m, bounce_speed, arrays.seconds);
    WideMask gone{};
    WideMask near{};
    Classification found;
    if (!all_of(rests)) {
        gone = !rests && !pair.vacant && !boxes_overlap(arrays, pair);
        pair.vacant |= gone;
        near = !rests && !pair.vacant && !pair.sensor && !pair.passes &&
               pair.manifold.gap[0] <= m.reach(arrays.seconds) &&
               (traits.in_pieces || !m.grazes(pair.manifold));
        if (!all_of(!near)) found = classify_points(arrays, chosen, m, near, bounce_speed);
    }
    carry_forces(pair, rests ? pair.held : found.held);
    set_resistance(pair, m, traits.surface_speed);
    follow_load(pair, m, arrays.seconds);
    pair.exhausted = WideMask{};
    pair.store_terms(arrays.pairs, chosen);
    pair.store_forces(arrays.pairs, chosen);
    pair.store_rest(arrays.pairs, chosen);

    const WideMask held = pair.held != 0;
    const WideMask judged = !rests && !pair.vacant;
    const WideMask driven = held && traits.surface_speed != 0.0f && pair.friction > 0.0f;
    const WideMask landing =
        found.arriving && found.approach * arrays.seconds > tolerance::touch_margin * pair.size;
    const WideMask flags = (held & int{Edge::held}) |
                           ((held && (pair.held != 1 || pair.rolling > 0.0f)) & int{Edge::general}) |
                           (driven & (Edge::general | Edge::driven)) |
                           (((rests || near) && !m.a.dynamic()) & (Edge::anchored | Edge::near_seam)) |
                           ((judged && (!held || pair.held != every_point(pair.manifold) || !found.trusted)) &
                            int{Edge::watched}) |
                           ((gone || (judged && is_touching(pair, found.arriving) != pair.touching)) &
                            int{Edge::touch_changed}) |
                           ((held && (!m.b.awake || (m.a.dynamic() && !m.a.awake))) & int{Edge::wakes}) |
                           (landing & int{Edge::landing}) |
                           (may_strike(m, found, rests, landing, arrays.seconds) & int{Edge::strikes});
    const Wide strain = held ? strain_of(m, found.approach, arrays.seconds) : pair.manifold.gap[0];
    scatter(arrays.edges, chosen, {pair.body_a, pair.body_b, strain, as_bits(flags)});
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
