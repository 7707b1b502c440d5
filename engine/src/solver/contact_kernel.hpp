#pragma once

// Contacts, a vector of them at a time. The geometry is fixed for the step, so a gap is linear in the
// bodies' moves. Each pass is projected Gauss-Seidel on velocities: a point may close at its `allowed`
// speed and no faster, and friction is bounded by the push.

#include <cstddef>

#include "geometry/tolerances.hpp"
#include "solver/batch.hpp"
#include "solver/two_points.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// What only a contact of two points, or one with rolling resistance or a conveyor, needs.
template <int Points>
struct FaceTerms {};

template <>
struct FaceTerms<2> {
    Wide coupling;  ///< The speed at one point from a unit impulse at the other.
    Wide second_mass, cross_mass;
    Wide rolling, rolling_mass, rolling_impulse;
    Wide aimed_slip;  ///< Of the bodies, at which a conveyor's surface does not slip.
};

template <int Points>
struct Contact : FaceTerms<Points> {
    static constexpr bool reads_pairs = true;
    static constexpr Phase code_for(Phase half) {
        return built_for_size && half == Phase::first ? Phase::middle : half;
    }
    static constexpr bool face = Points == 2;
    /// An allowed speed that nothing reaches, and that still leaves room to multiply.
    static constexpr float unhindered = 1.0e9f;

    Wide normal_x, normal_y;
    InverseMasses inverse;
    Wide lever_a[Points], lever_b[Points], mass[Points], allowed[Points], impulse[Points];
    // Both points lie on one tangent, so one row of friction serves them.
    Wide depth_a, depth_b, friction, friction_mass, friction_impulse;
    Wide start_gap[Points], size;
    Wide relief;  ///< The sink that the preload takes away.

    template <Phase Which>
    CAROM_INLINE void run(const Pass& pass, const Batch& batch) {
        if constexpr (Which == Phase::prepare) {
            prepare(pass, batch);
            for (int i = 0; i < Points; ++i) allowed[i] = allowance(pass, start_gap[i], steady_sink(pass, i));
            warm_start(pass, batch);
        } else if constexpr (Which == Phase::renew) {
            remove_overlap<false>(pass, batch);
            warm_start(pass, batch);
        } else {
            if constexpr (Which == Phase::last) remove_overlap<true>(pass, batch);
            Sides velocities = gather(pass.velocities, batch);
            solve(pass, velocities, Which != Phase::middle ? 0.5f : built_for_size ? pass.share() : 1.0f);
            if constexpr (Which == Phase::last) report(pass, batch, velocities);
            scatter(pass.velocities, batch, velocities);
        }
    }

    /// The speed at point `i` from a unit impulse at point `j`.
    CAROM_INLINE Wide response(int i, int j) const {
        return inverse.linear_a + inverse.linear_b + inverse.angular_a * lever_a[i] * lever_a[j] +
               inverse.angular_b * lever_b[i] * lever_b[j];
    }

    CAROM_INLINE Wide parting(const Sides& s, int i) const {
        return normal_x * (s.b.x - s.a.x) + normal_y * (s.b.y - s.a.y) +
               (lever_b[i] * s.b.z - lever_a[i] * s.a.z);
    }

    CAROM_INLINE void prepare(const Pass& pass, const Batch& batch) {
        const RowSet<2> points = gather_rows<2>(pass.pairs, batch.item);
        const auto& [near, far] = points.row;
        const RowSet<2> held_by = gather_rows<2>(pass.pairs, batch.item, offsetof(Pair, size));
        const auto& [terms, forces] = held_by.row;
        const Wide seconds = inverse.read(pass, batch);
        normal_x = near.x;
        normal_y = near.y;
        lever_a[0] = near.z * normal_y - near.w * normal_x;
        lever_b[0] = far.x * normal_y - far.y * normal_x;
        depth_a = near.z * normal_x + near.w * normal_y;
        depth_b = far.x * normal_x + far.y * normal_y;
        start_gap[0] = far.z;
        size = terms.x;
        friction = terms.y;
        impulse[0] = forces.x * seconds;
        friction_impulse = forces.z * seconds;
        mass[0] = reciprocal_or_zero(response(0, 0));
        friction_mass =
            reciprocal_or_zero(inverse.linear_a + inverse.linear_b + inverse.angular_a * depth_a * depth_a +
                               inverse.angular_b * depth_b * depth_b);
        relief = gather(pass.pairs, batch.item, offsetof(Pair, body_a)).w * (seconds * pass.sink_per_speed);
        if constexpr (!face) relief *= response(0, 0);
        if constexpr (face) {
            const Wide span = gather(pass.pairs, batch.item, offsetof(Pair, manifold.span)).x;
            const auto held = __builtin_bit_cast(WideMask, terms.w);
            lever_a[1] = lever_a[0] - span;
            lever_b[1] = lever_b[0] - span;
            start_gap[0] = (held & 1) != 0 ? far.z : zero + unhindered;
            start_gap[1] = (held & 2) != 0 ? far.w : zero + unhindered;
            impulse[1] = forces.y * seconds;
            mass[1] = reciprocal_or_zero(response(1, 1));
            const TwoPoints<Wide> two = two_points(mass[0], mass[1], response(0, 1));
            this->coupling = two.coupling;
            this->second_mass = two.second_mass;
            this->cross_mass = two.cross_mass;
            // Both points get the same, which leaves the stiffness against tipping as it is.
            const Wide shared = 0.25f * (response(0, 0) + response(1, 1)) + 0.5f * two.coupling;
            relief *= held == 3 ? shared : held == 1 ? response(0, 0) : response(1, 1);
            this->rolling = terms.z;
            this->rolling_mass = reciprocal_or_zero(inverse.angular_a + inverse.angular_b);
            this->rolling_impulse = forces.w * seconds;
            if (pass.conveyors != nullptr) this->aimed_slip = conveyed_slip(pass, batch);
        }
    }

    CAROM_INLINE static Wide conveyed_slip(const Pass& pass, const Batch& batch) {
        Wide slip{};
        for (Index lane = 0; lane < lanes; ++lane) {
            const Pair& pair = pass.pairs[batch.item[lane]];
            slip[lane] = 0.0f - (pass.conveyors[pair.shape_a].surface_speed +
                                 pass.conveyors[pair.shape_b].surface_speed);
        }
        return slip;
    }

    /// The overlap at which point `i` would hold its present load for good.
    CAROM_INLINE Wide steady_sink(const Pass& pass, int i) const {
        Wide speed = response(i, i) * impulse[i];
        if constexpr (face) speed += this->coupling * impulse[1 - i];
        return most(speed, zero) * pass.sink_per_speed;
    }

    /// A gap may close within the round. A loaded point also yields toward its steady sink less the
    /// relief, or slowly recovers toward that if it is near. An overlap far beyond its load never turns into
    /// force or motion.
    CAROM_INLINE Wide allowance(const Pass& pass, Wide gap, Wide sink) const {
        const Wide overlap = most(-gap, zero);
        const Wide toward = most(most(sink - relief, zero) - overlap, least(overlap - 3.0f * sink, zero));
        const Wide yield = most(tolerance::yield_per_round * toward, -pass.max_recovery * size);
        const Wide room = most(tolerance::max_sink * size - overlap, zero);
        return least((most(gap, zero) + least(yield, room)) * (1.0f / (tolerance::substeps * pass.substep)),
                     zero + unhindered);
    }

    CAROM_INLINE Wide total(const Wide (&each)[Points]) const {
        if constexpr (face) return each[0] + each[1];
        return each[0];
    }

    CAROM_INLINE void push(Sides& sides, const Wide (&by)[Points]) const {
        Wide torque_a = lever_a[0] * by[0];
        Wide torque_b = lever_b[0] * by[0];
        if constexpr (face) {
            torque_a += lever_a[1] * by[1];
            torque_b += lever_b[1] * by[1];
        }
        inverse.apply(sides, normal_x * total(by), normal_y * total(by), torque_a, torque_b);
    }

    CAROM_INLINE void apply_friction(Sides& sides, Wide by) const {
        inverse.apply(sides, -(normal_y * by), normal_x * by, depth_a * by, depth_b * by);
    }

    /// Not even the sign of a zero changes where there is no resistance, so a vector with none can skip this.
    CAROM_INLINE void apply_rolling(Sides& sides, Wide by) const {
        const WideMask resists = this->rolling > 0.0f;
        sides.a.z = resists ? sides.a.z - inverse.angular_a * by : sides.a.z;
        sides.b.z = resists ? sides.b.z + inverse.angular_b * by : sides.b.z;
    }

    CAROM_INLINE void warm_start(const Pass& pass, const Batch& batch) const {
        Sides changes = gather(pass.changes, batch);
        push(changes, impulse);
        apply_friction(changes, friction_impulse);
        if constexpr (face) apply_rolling(changes, this->rolling_impulse);
        scatter(pass.changes, batch, changes);
    }

    /// Finds what to add to `given` so as to cancel `excess` without pulling.
    CAROM_INLINE void cancel(const Wide (&excess)[Points], const Wide (&given)[Points],
                             Wide (&added)[Points]) const {
        if constexpr (face) {
            const TwoPoints<Wide> two{mass[0], mass[1], this->coupling, this->second_mass, this->cross_mass};
            const Wide2 both = solve_two_points(two, {excess[0], excess[1]}, {given[0], given[1]});
            added[0] = both.x;
            added[1] = both.y;
        } else {
            added[0] = most(mass[0] * excess[0], -given[0]);
        }
    }

    /// In a half substep only half of each impulse has been given, and only that half can be taken back.
    CAROM_INLINE void solve(const Pass& pass, Sides& v, float share) {
        const auto given_of = [share](Wide whole) __attribute__((always_inline)) { return share * whole; };
        Wide excess[Points], given[Points], added[Points];
        for (int i = 0; i < Points; ++i) {
            excess[i] = -(parting(v, i) + allowed[i]);
            given[i] = given_of(impulse[i]);
        }
        cancel(excess, given, added);
        push(v, added);
        for (int i = 0; i < Points; ++i) {
            impulse[i] += added[i];
            given[i] += added[i];
        }

        if constexpr (face) {
            if (any_of(this->rolling > 0.0f)) {
                const Wide before = given_of(this->rolling_impulse);
                const Wide wanted = before - this->rolling_mass * (v.b.z - v.a.z);
                const Wide turning = within(wanted, this->rolling * total(given)) - before;
                apply_rolling(v, turning);
                this->rolling_impulse += turning;
            }
        }

        Wide slip =
            normal_x * (v.b.y - v.a.y) - normal_y * (v.b.x - v.a.x) + (depth_b * v.b.z - depth_a * v.a.z);
        if constexpr (face) slip = pass.conveyors == nullptr ? slip : slip - this->aimed_slip;
        const Wide before = given_of(friction_impulse);
        const Wide sliding = within(before - friction_mass * slip, friction * total(given)) - before;
        apply_friction(v, sliding);
        friction_impulse += sliding;
    }

    /// Moves bodies out of any overlap that their load does not explain, leaving their velocities alone.
    /// Also aims the coming passes. In the last, a point that is still open holds nothing back.
    template <bool Last>
    CAROM_INLINE void remove_overlap(const Pass& pass, const Batch& batch) {
        Sides moves = gather(pass.moves, batch);
        const Wide slop = tolerance::slop * size;
        Wide excess[Points], none[Points], added[Points];
        for (int i = 0; i < Points; ++i) {
            const Wide gap = start_gap[i] + parting(moves, i);
            const Wide sink = steady_sink(pass, i);
            allowed[i] = allowance(pass, gap, sink);
            if constexpr (Last) allowed[i] = gap > slop ? zero + unhindered : allowed[i];
            const Wide explained = least(2.0f * sink, tolerance::max_sink * size) + slop;
            excess[i] = tolerance::overlap_correction * least(-gap - explained, size);
            // A wall gives no ground past the limit, whatever the other contacts have just done.
            const Wide past_limit =
                inverse.linear_a > zero ? excess[i] : -gap - (tolerance::max_sink * size + slop);
            excess[i] = most(excess[i], past_limit);
            none[i] = zero;
        }
        cancel(excess, none, added);
        push(moves, added);
        scatter(pass.moves, batch, moves);
    }

    CAROM_INLINE void report(const Pass& pass, const Batch& batch, Sides& velocities) const {
        const float per_second = 1.0f / pass.substep;
        // The half substep lets go of only half an impulse, but a point that is open keeps none.
        const auto force = [&](int i) __attribute__((always_inline)) {
            return allowed[i] < unhindered ? impulse[i] * per_second : zero;
        };
        Columns forces{force(0), zero, zero, zero};
        if constexpr (face) forces.y = force(1);
        const Wide load = forces.x + forces.y;
        forces.z = within(friction_impulse * per_second, friction * load);
        if constexpr (face)
            forces.w = this->rolling > 0.0f ? within(this->rolling_impulse * per_second, this->rolling * load)
                                            : zero;
        scatter_used(pass.pairs, batch, forces, offsetof(Pair, normal_force));
        velocities.a.w += load * inverse.linear_a;
        velocities.b.w += load * inverse.linear_b;
    }
};

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
