#pragma once

// geometry/manifold.cpp for hulls of up to four corners or eight, a vector of pairs at a time. Where that
// branches this works out both ways and picks one, so that the two agree bit for bit. The reasoning is given
// there.

#include "collision/wide_pairs.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

/// What a hull's pose and outline come to, whichever side of its pair it is on.
struct Hulls {
    Wide2 centre, turn;
    Wide radius, first_group;
    WideMask count;
};

CAROM_INLINE Hulls hulls_of(const PairViews& m, WideMask of_a) {
    return {pick(of_a, m.shape_a.centre, m.shape_b.centre), pick(of_a, m.a.turn, m.b.turn),
            of_a ? m.shape_a.radius : m.shape_b.radius, of_a ? m.shape_a.first_group : m.shape_b.first_group,
            of_a ? m.shape_a.corners : m.shape_b.corners};
}

struct HullEdges {
    Wide2 start, end, normal;
    Wide height;
};

/// The best so far of a core's edges, and by how much.
struct Choice {
    WideMask edge{};
    Wide value{};

    CAROM_INLINE void offer(int index, Wide candidate) {
        edge = candidate > value ? WideMask{} + index : edge;
        value = index > 0 ? most(value, candidate) : candidate;
    }
};

template <int Corners>
struct Cores {
    Wide2 corner[Corners], normal[Corners];
    Wide height[Corners];
    WideMask count;

    /// One of a single group has it twice.
    CAROM_INLINE_FOR_SPEED Cores(const Arrays& arrays, Wide first_group, WideMask corners) : count(corners) {
        read<0>(arrays, first_group);
        if constexpr (Corners > 4) read<4>(arrays, as_bits(as_whole(first_group) - (corners > 4)));
    }

    template <int First>
    CAROM_INLINE void read(const Arrays& arrays, Wide group) {
        const RowSet<5> rows = gather_rows<5>(arrays.groups, Indices(group));
        const auto& [corner_x, corner_y, normal_x, normal_y, heights] = rows.row;
        const auto zip = [](Wide2* points, const Columns& x, const Columns& y)
                             __attribute__((always_inline)) {
                                 points[0] = {x.x, y.x};
                                 points[1] = {x.y, y.y};
                                 points[2] = {x.z, y.z};
                                 points[3] = {x.w, y.w};
                             };
        zip(corner + First, corner_x, corner_y);
        zip(normal + First, normal_x, normal_y);
        height[First] = heights.x;
        height[First + 1] = heights.y;
        height[First + 2] = heights.z;
        height[First + 3] = heights.w;
    }

    /// The first of two in the given lanes, and elsewhere the second.
    CAROM_INLINE Cores(WideMask first, const Cores& p, const Cores& q) : count(first ? p.count : q.count) {
#pragma GCC unroll 8
        for (int i = 0; i < Corners; ++i) {
            corner[i] = pick(first, p.corner[i], q.corner[i]);
            normal[i] = pick(first, p.normal[i], q.normal[i]);
            height[i] = pick(first, p.height[i], q.height[i]);
        }
    }

    template <int Count = Corners, class Item>
    CAROM_INLINE static Item at(const Item* items, WideMask index) {
        if constexpr (Count == 1) {
            return items[0];
        } else {
            return pick((index & Count / 2) != 0, at<Count / 2>(items + Count / 2, index),
                        at<Count / 2>(items, index));
        }
    }

    CAROM_INLINE HullEdges edge(WideMask index) const {
        return {at(corner, index), at(corner, index + 1 == count ? WideMask{} : index + 1), at(normal, index),
                at(height, index)};
    }
};

template <int Corners>
CAROM_INLINE Choice widest_axis(const Cores<Corners>& own, const Cores<Corners>& other, Wide2 origin,
                                Wide2 turn) {
    Choice widest;
#pragma GCC unroll 4
    for (int i = 0; i < Corners; ++i) {
        const Wide2 normal = unrotated(own.normal[i], turn);
        const auto lowest_of = [normal](const Wide2* four) __attribute__((always_inline)) {
            return least(least(dot(normal, four[0]), dot(normal, four[1])),
                         least(dot(normal, four[2]), dot(normal, four[3])));
        };
        Wide lowest = lowest_of(other.corner);
        if constexpr (Corners > 4) lowest = least(lowest, lowest_of(other.corner + 4));
        widest.offer(i, lowest + (dot(own.normal[i], origin) - own.height[i]));
    }
    return widest;
}

CAROM_INLINE void set_point(const Hulls& a, const Hulls& b, Wide2 offset, Wide2 normal, Wide2 place,
                            Wide height, Manifolds& manifold) {
    const Wide2 from_a = rotated(place, a.turn);
    manifold.normal = rotated(normal, a.turn);
    manifold.arm_a = from_a - manifold.normal * (height - a.radius);
    manifold.arm_b = from_a - offset - manifold.normal * b.radius;
    manifold.gap[0] = height - (a.radius + b.radius);
}

/// Takes a manifold that was found from the side of `a` where `from_a`, and elsewhere from that of `b`.
CAROM_INLINE void adopt(Pairs& pair, const Manifolds& found, WideMask from_a, WideMask corners) {
    const WideMask face = from_a ? WideMask{} + static_cast<int>(Feature::face_of_a)
                                 : WideMask{} + static_cast<int>(Feature::face_of_b);
    const Wide span = from_a ? found.span : -found.span;
    const WideMask reversed = pair.manifold.span * span < 0.0f;
    pair.manifold = {pick(from_a, found.normal, -found.normal),
                     pick(from_a, found.arm_a, found.arm_b),
                     pick(from_a, found.arm_b, found.arm_a),
                     {found.gap[0], found.gap[1]},
                     span,
                     found.count,
                     corners ? WideMask{} + static_cast<int>(Feature::corners) : face};
    const Wide first_force = pair.normal_force[0];
    pair.normal_force[0] = reversed ? pair.normal_force[1] : first_force;
    pair.normal_force[1] = reversed ? first_force : pair.normal_force[1];
}

template <int Corners>
CAROM_INLINE void collide_core_and_ball(const Arrays& arrays, Pairs& pair, const PairViews& m) {
    const WideMask from_a = m.shape_b.corners == 1;
    const Hulls own = hulls_of(m, from_a);
    const Hulls ball = hulls_of(m, !from_a);
    const Wide2 offset = pick(from_a, offset_between(m.a, m.b), -offset_between(m.a, m.b));
    const Wide2 arm = rotated(ball.centre, ball.turn);
    const Wide2 centre = unrotated(offset + arm, own.turn);

    const Cores<Corners> core(arrays, own.first_group, own.count);
    Choice highest;
#pragma GCC unroll 8
    for (int i = 0; i < Corners; ++i) highest.offer(i, dot(core.normal[i], centre) - core.height[i]);
    const HullEdges edge = core.edge(highest.edge);
    const WideMask before = cross(edge.normal, centre - edge.start) < 0.0f;
    const WideMask corner =
        (highest.value > 0.0f || own.count == 2) && (before || cross(edge.normal, centre - edge.end) > 0.0f);
    const Wide2 from_corner = centre - pick(before, edge.start, edge.end);
    const Wide distance = length(from_corner);

    Manifolds found{.count = WideMask{} + 1};
    set_point(own, ball, offset, pick(corner && distance > 0.0f, from_corner / distance, edge.normal), centre,
              corner ? distance : highest.value, found);
    found.arm_b = arm - found.normal * ball.radius;
    adopt(pair, found, from_a, corner);
}

/// The lowest corner of the edge of `other` that faces `edge`, and then its other corner. Each is measured
/// along `edge`, and above it.
template <int Corners>
CAROM_INLINE HullEdges facing_edge(const Cores<Corners>& other, const HullEdges& edge, Wide2 origin,
                                   Wide2 turn) {
    const Wide2 against = unrotated(edge.normal, turn);
    Choice facing;
#pragma GCC unroll 8
    for (int i = 0; i < Corners; ++i) facing.offer(i, -dot(other.normal[i], against));
    const HullEdges ends = other.edge(facing.edge);
    const auto over_edge = [&](Wide2 corner) __attribute__((always_inline)) {
        const Wide2 point = origin + rotated(corner, turn);
        return Wide2{dot(point, perpendicular(edge.normal)), dot(point, edge.normal) - edge.height};
    };
    const Wide2 first = over_edge(ends.start);
    const Wide2 second = over_edge(ends.end);
    const WideMask swap =
        second.y < first.y || (second.y == first.y && magnitude(second.x) < magnitude(first.x));
    return {pick(swap, second, first), pick(swap, first, second), Wide2{}, zero};
}

template <int Corners>
CAROM_INLINE void collide_cores(const Arrays& arrays, Pairs& pair, const PairViews& m) {
    const Wide2 a_to_b = offset_between(m.a, m.b);
    const Wide2 b_in_a = unrotated(a_to_b, m.a.turn);
    const Wide2 a_in_b = unrotated(-a_to_b, m.b.turn);
    const Wide2 turn_in_a = unrotated(m.b.turn, m.a.turn);
    const Wide2 turn_in_b{turn_in_a.x, -turn_in_a.y};
    const Cores<Corners> core_a(arrays, m.shape_a.first_group, m.shape_a.corners);
    const Cores<Corners> core_b(arrays, m.shape_b.first_group, m.shape_b.corners);
    const Choice of_a = widest_axis(core_a, core_b, b_in_a, turn_in_a);
    const Choice of_b = widest_axis(core_b, core_a, a_in_b, turn_in_b);

    const WideMask from_a = of_a.value >= of_b.value;
    const Hulls own = hulls_of(m, from_a);
    const Hulls other = hulls_of(m, !from_a);
    const HullEdges edge = Cores<Corners>(from_a, core_a, core_b).edge(from_a ? of_a.edge : of_b.edge);
    const Wide2 along = perpendicular(edge.normal);
    const Wide start = dot(edge.start, along);
    const Wide stop = dot(edge.end, along);
    const HullEdges facing = facing_edge(Cores<Corners>(from_a, core_b, core_a), edge,
                                         pick(from_a, b_in_a, a_in_b), pick(from_a, turn_in_a, turn_in_b));
    const Wide2 low = facing.start;
    const Wide2 high = facing.end;
    const Wide2 run = high - low;
    const Wide2 end{least(most(low.x, start), stop), zero};
    const Wide high_x = least(most(high.x, start), stop);

    const Wide reached = dot(end - low, run);
    const WideMask corners = end.x != low.x && (high_x == end.x || (reached <= 0.0f && low.y > 0.0f));
    const Wide2 corner = low + run * least(most(reached / dot(run, run), zero), zero + 1.0f);
    const Wide distance = length(corner - end);
    const Wide2 way = pick(distance > tolerance::coincident_corners * (stop - start),
                           (corner - end) / distance, {zero, zero + 1.0f});

    const Wide slope = run.x != 0.0f ? run.y / run.x : zero;
    const Wide2 first = pick(corners, corner, {end.x, low.y + slope * (end.x - low.x)});
    Manifolds found;
    set_point(own, other, pick(from_a, a_to_b, -a_to_b),
              pick(corners, along * way.x + edge.normal * way.y, edge.normal),
              along * first.x + edge.normal * (edge.height + first.y), corners ? distance : first.y, found);
    const Wide radii = own.radius + other.radius;
    found.gap[1] = corners ? zero : most(high.y + slope * (high_x - high.x) - radii, found.gap[0]);

    const Wide gap = most(of_a.value, of_b.value) - radii;
    const WideMask far = gap > m.reach(arrays.seconds);
    found.normal = pick(far, rotated(edge.normal, own.turn), found.normal);
    found.gap[0] = far ? gap : found.gap[0];
    found.span = far || corners ? zero : high_x - end.x;
    found.count = far ? WideMask{} : found.span != 0.0f ? WideMask{} + 2 : WideMask{} + 1;
    adopt(pair, found, from_a, corners);
}

CAROM_INLINE void collide_balls(Manifolds& manifold, const PairViews& m) {
    const Wide2 centre_a = rotated(m.shape_a.centre, m.a.turn);
    const Wide2 centre_b = rotated(m.shape_b.centre, m.b.turn);
    const Wide2 between = offset_between(m.a, m.b) + centre_b - centre_a;
    const Wide distance = length(between);
    const Wide2 normal = pick(distance > 0.0f, between / distance, {zero, zero + 1.0f});
    manifold = {normal,
                centre_a + normal * m.shape_a.radius,
                centre_b - normal * m.shape_b.radius,
                {distance - (m.shape_a.radius + m.shape_b.radius), zero},
                zero,
                WideMask{} + 1,
                WideMask{} + static_cast<int>(Feature::corners)};
}

/// Finds only the manifolds, of pairs that share `Arrays::route`. They are then classified as if they had
/// gone one by one.
CAROM_INLINE WideMask collide_octagons(const Arrays& arrays, const Index* chosen) {
    LoadedPairs loaded(arrays, chosen);
    Pairs& pair = loaded.pair;
    const Manifolds old = pair.manifold;
    if (arrays.route == Route::octagons) {
        collide_cores<8>(arrays, pair, loaded.view());
    } else {
        collide_core_and_ball<8>(arrays, pair, loaded.view());
    }
    // Even what nothing reads is left as going one by one would leave it, since snapshots hold it.
    Manifolds& found = pair.manifold;
    const WideMask far = found.count == 0;
    found.arm_a = pick(far, old.arm_a, found.arm_a);
    found.arm_b = pick(far, old.arm_b, found.arm_b);
    found.gap[1] = pick(far, old.gap[1], found.gap[1]);
    found.feature = far ? old.feature : found.feature;
    scatter_rows(arrays.pairs, chosen, pair.normal_row(), pair.gap_row(), pair.count_row(), pair.held_row());
    return WideMask{};
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
