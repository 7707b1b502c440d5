#pragma once

// Shares each pair's points out between the solver and the impacts, a vector of pairs at a time.
//
// The solver holds the points that rest, or will arrive without a bounce. It may let a gap close but takes
// the surfaces for flat, so it is given no point that would in truth slip past. Everything else is watched,
// and is met at its exact time once the solver is done.

#include "collision/collide_kernel.hpp"
#include "collision/triage_kernel.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct Classification {
    WideMask held{};                 ///< A bit for each point.
    WideMask arriving{};             ///< A held point will close its gap in this step.
    Wide approach{};                 ///< The fastest of the held points.
    WideMask trusted = ~WideMask{};  ///< The manifold holds good for the whole step.
};

CAROM_INLINE WideMask every_point(const Manifolds& manifold) {
    return manifold.count | manifold.count >> 1;
}

/// Of the lanes in `doubtful`, those whose point slips past. It is seldom asked, so it goes pair by pair.
CAROM_INLINE WideMask slips_past(const Arrays& arrays, const Index* chosen, WideMask doubtful, int point,
                                 Wide time) {
    for (Index lane = 0; lane < lanes; ++lane) {
        if (doubtful[lane] != 0 && truly_meets(*arrays.state, arrays.pairs[chosen[lane]], point, time[lane]))
            doubtful[lane] = 0;
    }
    return doubtful;
}

CAROM_INLINE Classification classify_points(const Arrays& arrays, const Index* chosen, const PairViews& m,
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

    const WideMask limb = m.has_limb();
    const Wide widest = limb ? zero + never : tolerance::max_held_gap * (pair.size + fall);

    Classification found;
    found.trusted = !near || m.a.travel + m.b.travel < tolerance::trusted_travel * pair.size;
    if (!all_of(found.trusted))
        found.trusted |=
            m.trusted_seconds(passing, m.a.spin, m.b.spin) * (pair.size + tolerance::thin_trust * fall) >
            seconds * pair.size;
    for (int i = 0; i < 2; ++i) {
        WideMask held = near && manifold.count > i;
        if (!any_of(held)) break;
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
        const Wide within_reach =
            least(margin + most(most(closing, if_one_stops * seconds), zero), widest) + fall;
        held &= !(gap > touch && (!(found.trusted || limb) || gap > within_reach));
        const Wide time = seconds * gap / closing;
        const WideMask doubtful = held && gap > touch && closing > gap &&
                                  !(magnitude(cross(manifold.normal, passing)) * time < touch);
        if (any_of(doubtful)) {
            scatter_rows(arrays.pairs, chosen, pair.count_row());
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

/// The held pairs that may have an impact to report. One that fell just short in the last step seems to rest.
CAROM_INLINE WideMask may_strike(const PairViews& m, const Classification& found, WideMask rests,
                                 WideMask landing, float seconds) {
    const Wide approach = rests ? dot(m.pair.manifold.normal, m.a.velocity - m.b.velocity) : found.approach;
    return (landing || ((rests || found.arriving) && m.pair.load() == 0.0f)) &&
           approach > m.settling_speed(seconds);
}

/// For how much travel a pair that simply rests surely goes on doing so, with the same friction.
CAROM_INLINE Wide leeway_of(const PairViews& m, const PairTraits& traits, Wide bounce_speed, float seconds) {
    const WideMask plain =
        (m.shape_a.root_static_friction * m.shape_b.root_static_friction <= m.sliding_friction()) &
        (traits.surface_speed == 0.0f) & ~traits.one_way;
    const Wide travel =
        least(tolerance::kept_travel * m.pair.size, seconds * least(bounce_speed, m.settling_speed(seconds)));
    return plain ? travel : zero;
}

/// Finds the manifolds of pairs that share `Arrays::route`, unless they have them already.
/// Decides what the solver holds, and fills in the edges.
CAROM_INLINE WideMask classify(const Arrays& arrays, const Index* chosen) {
    const float seconds = arrays.seconds;
    LoadedPairs loaded(arrays, chosen);
    Pairs& pair = loaded.pair;
    const PairViews m = loaded.view();
    pair.size = m.size();
    pair.margin = m.margin(seconds);
    pair.inverse_mass = m.a.inverse_mass + m.b.inverse_mass;
    if (arrays.route == Route::balls) collide_balls(pair.manifold, m);
    if (arrays.route == Route::quad_and_ball) collide_core_and_ball<4>(arrays, pair, m);
    if (arrays.route == Route::quads) collide_cores<4>(arrays, pair, m);
    scatter_rows(arrays.pairs, chosen, pair.normal_row(), pair.gap_row());

    const Wide bounce_speed = m.bounce_speed(pair.manifold.normal, seconds);
    const WideMask rests = simply_rests(m, bounce_speed, seconds);
    WideMask near{};
    Classification found;
    if (!all_of(rests)) {
        near = !rests && !pair.sensor && !pair.passes && pair.manifold.gap[0] <= m.reach(seconds) &&
               (loaded.traits.in_pieces || !m.grazes(pair.manifold));
        if (any_of(near)) found = classify_points(arrays, chosen, m, near, bounce_speed);
    }
    carry_forces(pair, rests ? pair.held : found.held);
    set_resistance(pair, m, loaded.traits.surface_speed);
    pair.preload = followed_load(pair, seconds);
    pair.exhausted = WideMask{};
    const WideMask held = pair.held != 0;
    const WideMask pressed = held & pair.anchored & m.a.awake;
    pair.leeway = rests & ~pressed ? leeway_of(m, loaded.traits, bounce_speed, seconds) : zero;
    scatter_rows(arrays.pairs, chosen, pair.count_row(), pair.held_row(), pair.friction_force_row(),
                 pair.preload_row(), pair.leeway_row());

    const WideMask driven = held && loaded.traits.surface_speed != 0.0f && pair.friction > 0.0f;
    const WideMask landing = found.arriving && found.approach * seconds > tolerance::touch_margin * pair.size;
    const WideMask flags =
        (held & flags_of_held(pair)) | (driven & (Edge::general | Edge::driven)) |
        (near & pair.anchored & (Edge::anchored | Edge::near_seam)) | (pressed & int{Edge::pressed}) |
        ((!rests && (!held || pair.held != every_point(pair.manifold) || !found.trusted)) &
         int{Edge::watched}) |
        ((!rests && is_touching(pair, found.arriving) != pair.touching) & int{Edge::touch_changed}) |
        ((held && (!m.b.awake || (!pair.anchored && !m.a.awake))) & int{Edge::wakes}) |
        (landing & int{Edge::landing}) | (may_strike(m, found, rests, landing, seconds) & int{Edge::strikes});
    const Wide strain = held ? strain_of(m, found.approach, seconds) : pair.manifold.gap[0];
    scatter(arrays.edges, chosen, {pair.body_a, pair.body_b, strain, as_bits(flags)});
    return WideMask{};
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
