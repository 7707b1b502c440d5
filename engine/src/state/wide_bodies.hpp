#pragma once

// A vector of bodies, and of their paths. The fields have the names that they have in one.

#include <cstddef>

#include "simd/wide.hpp"
#include "state/kernels.hpp"
#include "state/path.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct Bodies {
    Wide2 centre, remainder, turn, velocity, acceleration;
    Wide spin, inverse_mass, inverse_inertia, travel, load;
    Wide bytes;  ///< The four fields below, as they are stored.
    WideMask type, awake, collapse, jointing;

    CAROM_INLINE_FOR_SPEED Bodies(const Body* bodies, const Index* chosen) {
        const RowSet<4> rows = gather_rows<4>(bodies, chosen);
        const auto& [pose, motion, forces, rest] = rows.row;
        centre = {pose.x, pose.y};
        turn = {pose.z, pose.w};
        velocity = {motion.x, motion.y};
        spin = motion.z;
        inverse_mass = motion.w;
        inverse_inertia = forces.x;
        acceleration = {forces.y, forces.z};
        travel = forces.w;
        load = rest.x;
        remainder = {rest.y, rest.z};
        bytes = rest.w;
        type = byte_of(bytes, 0);
        awake = has_any(bytes, 0xff00);
        collapse = byte_of(bytes, 2);
        jointing = byte_of(bytes, 3);
    }

    CAROM_INLINE WideMask jointed() const { return jointing != static_cast<int>(Jointing::none); }
    CAROM_INLINE WideMask is_limb() const { return jointing >= static_cast<int>(Jointing::limb); }
    CAROM_INLINE WideMask dynamic() const { return type == static_cast<int>(BodyType::dynamic); }

    /// Half a step of drag, before the step and again after it, is accurate to second order. `drags` is the
    /// row of a record that starts with them. Returns whether any body has one.
    CAROM_INLINE bool apply_half_drag(const Columns& drags, float seconds) {
        if (!any_of(drags.x + drags.y > 0.0f)) return false;
        // The reciprocal of the series for exp(x) is repeatable, and never overshoots however large x is.
        const auto decay = [&](Wide drag) __attribute__((always_inline)) {
            const Wide x = dynamic() ? 0.5f * seconds * drag : zero;
            return 1.0f / (1.0f + x * (1.0f + x * (0.5f + x * (1.0f / 6.0f))));
        };
        velocity = velocity * decay(drags.x);
        spin *= decay(drags.y);
        return true;
    }

    // Its rows, each named for a field that it has.
    CAROM_INLINE Placed pose_row() const {
        return {offsetof(Body, centre), {centre.x, centre.y, turn.x, turn.y}};
    }
    CAROM_INLINE Placed velocity_row() const {
        return {offsetof(Body, velocity), {velocity.x, velocity.y, spin, inverse_mass}};
    }
    CAROM_INLINE Placed travel_row() const {
        return {offsetof(Body, inverse_inertia), {inverse_inertia, acceleration.x, acceleration.y, travel}};
    }
    CAROM_INLINE Placed load_row() const {
        return {offsetof(Body, load), {load, remainder.x, remainder.y, bytes}};
    }
};

/// The rows of a `BodyRecord`, each named for the field that it starts with.
struct Records {
    Columns force, drag, size, clearance, rest, local_centre;

    CAROM_INLINE_FOR_SPEED static Records of(const BodyRecord* records, const Index* chosen) {
        static_assert(offsetof(BodyRecord, local_centre) == offsetof(BodyRecord, force) + 5 * sizeof(Float4));
        const RowSet<6> rows = gather_rows<6>(records, chosen, offsetof(BodyRecord, force));
        return {rows.row[0], rows.row[1], rows.row[2], rows.row[3], rows.row[4], rows.row[5]};
    }
};

struct Motions {
    Wide2 linear;
    Wide angular;
};

struct Paths {
    Wide2 shift{};
    Wide angle{}, turn_rate{};
    Wide2 rate{}, acceleration{}, velocity{};
    Wide spin{};
    WideMask inelastic_impacts{}, replays{};

    template <class Chosen>
    CAROM_INLINE_FOR_SPEED static Paths of(const Path* paths, const Chosen& chosen) {
        const RowSet<3> rows = gather_rows<3>(paths, chosen);
        const auto& [start, course, end] = rows.row;
        return {{start.x, start.y}, start.z, start.w,           {course.x, course.y}, {course.z, course.w},
                {end.x, end.y},     end.z,   byte_of(end.w, 2), byte_of(end.w, 3)};
    }

    /// As paths that have had no impact.
    CAROM_INLINE_FOR_SPEED void store(Path* paths, const Index* chosen) const {
        scatter_rows(paths, chosen, Placed{offsetof(Path, shift), {shift.x, shift.y, angle, turn_rate}},
                     Placed{offsetof(Path, rate), {rate.x, rate.y, acceleration.x, acceleration.y}},
                     Placed{offsetof(Path, velocity), {velocity.x, velocity.y, spin, zero}});
    }

    CAROM_INLINE Motions move_at(float t) const {
        return {shift + (rate + acceleration * (zero + 0.5f * t)) * (zero + t), angle + turn_rate * t};
    }
    CAROM_INLINE Motions rate_at(float t) const { return {rate + acceleration * (zero + t), turn_rate}; }
    CAROM_INLINE Motions velocity_before_end(Wide seconds) const {
        return {velocity - acceleration * seconds, spin};
    }

    /// Whether a body may leave its `BodyRecord::clearance` in the step. It is bounded as in `Path::way`.
    CAROM_INLINE WideMask leaves(const Columns& clearance, Wide turn_radius, float seconds) const {
        const Motions last = move_at(seconds);
        const Wide2 apex = shift + rate * (zero + 0.5f * seconds);
        const Wide turned = turn_radius * magnitude(last.angular);
        const Wide x = least(least(least(apex.x, zero), last.linear.x) - clearance.x,
                             clearance.z - most(most(apex.x, zero), last.linear.x));
        const Wide y = least(least(least(apex.y, zero), last.linear.y) - clearance.y,
                             clearance.w - most(most(apex.y, zero), last.linear.y));
        return !(least(x, y) >= turned);
    }
};

/// A `ListKernel` that hands `Work` a vector of the items at a time. The last is filled up with its last
/// item, so `Work` must read all that it needs of an item before it writes.
template <WideMask (*Work)(const Arrays&, const Index*)>
void for_each_batch(const Arrays& shared_arrays, const Index* items, Index count, Index* verdicts) {
    const Arrays arrays = shared_arrays;  // A copy cannot alias what is written.
    for (Index first = 0; first < count; first += lanes) {
        Index chosen[lanes];
        if (count - first >= lanes) {
            __builtin_memcpy(chosen, items + first, sizeof chosen);
        } else {
            for (Index lane = 0; lane < lanes; ++lane) chosen[lane] = items[least(first + lane, count - 1)];
        }
        const WideMask found = Work(arrays, chosen);
        __builtin_memcpy(verdicts + first, &found, sizeof found);
    }
}

/// A `RangeKernel` that hands `Work` a vector of pairs at a time, with their edges. The last works on copies,
/// which are filled up with zeros.
template <WideMask (*Work)(const Arrays&, Pair*, Edge*), bool ChangesPairs>
void for_each_pair(const Arrays& shared_arrays, Index begin, Index end, Index* verdicts) {
    const Arrays arrays = shared_arrays;
    alignas(Pair) char spare_pairs[lanes * sizeof(Pair)];
    alignas(Edge) char spare_edges[lanes * sizeof(Edge)];
    for (Index first = begin; first < end; first += lanes) {
        const Index left = end - first;
        Pair* pairs = arrays.pairs + first;
        Edge* edges = arrays.edges + first;
        if (left < lanes) {
            if (ChangesPairs) {
                __builtin_memset(spare_pairs + left * sizeof(Pair), 0, (lanes - left) * sizeof(Pair));
                pairs = static_cast<Pair*>(__builtin_memcpy(spare_pairs, pairs, left * sizeof(Pair)));
            }
            __builtin_memset(spare_edges, 0, sizeof spare_edges);
            edges = static_cast<Edge*>(__builtin_memcpy(spare_edges, edges, left * sizeof(Edge)));
        }
        const WideMask found = Work(arrays, pairs, edges);
        __builtin_memcpy(verdicts + (first - begin), &found, sizeof found);
        if (left >= lanes || !ChangesPairs) continue;
        __builtin_memcpy(arrays.pairs + first, pairs, left * sizeof(Pair));
        __builtin_memcpy(arrays.edges + first, edges, left * sizeof(Edge));
    }
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
