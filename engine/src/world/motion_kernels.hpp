#pragma once

// What a step does to each body on its own, a vector of bodies at a time.

#include <numbers>

#include "islands/memory_kernel.hpp"
#include "state/restraints.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

CAROM_INLINE Wide2 bounded(Wide2 v, float bound) {
    return {within(v.x, zero + bound), within(v.y, zero + bound)};
}

/// `drags` is the row of a record that starts with them.
CAROM_INLINE WideMask is_restrained(const Bodies& body, const Columns& drags) {
    return body.dynamic() & (drags.z + drags.w > 0.0f);
}

/// Applies forces and the first half of drag, and sets the path of free flight. The verdict is of `Launched`.
CAROM_INLINE WideMask launch(const Arrays& arrays, const Index* chosen) {
    const float seconds = arrays.seconds;
    Bodies body(arrays.bodies, chosen);
    const Records record = Records::of(arrays.records, chosen);
    const Columns& forces = record.force;
    const Wide turn_radius = record.size.y;
    Columns stride = gather(arrays.strides, chosen);

    if (body.apply_half_drag(record.drag, seconds)) scatter_rows(arrays.bodies, chosen, body.velocity_row());
    const Wide2 pull{arrays.gravity.x * forces.w + forces.x * body.inverse_mass,
                     arrays.gravity.y * forces.w + forces.y * body.inverse_mass};
    body.acceleration = pick(body.dynamic(), bounded(pull, max_magnitude / seconds), Wide2{});
    const Wide spin_change = within(forces.z * body.inverse_inertia * seconds, zero + max_magnitude);
    const Paths path{.turn_rate = body.spin + 0.5f * spin_change,
                     .rate = body.velocity,
                     .acceleration = body.acceleration,
                     .velocity = body.velocity + body.acceleration * (zero + seconds),
                     .spin = body.spin + spin_change};
    const Wide unborne =
        body.load > 0.0f ? zero : magnitude(body.acceleration.x) + magnitude(body.acceleration.y);
    const Wide speed = length(body.velocity) + unborne * seconds;
    stride.w = body.travel = most(body.travel, (speed + magnitude(path.turn_rate) * turn_radius) * seconds);

    scatter_rows(arrays.bodies, chosen, body.travel_row());
    scatter(arrays.strides, chosen, stride);
    path.store(arrays.paths, chosen);
    for (Index lane = 0; lane < lanes; ++lane) {
        Path& own = arrays.paths[chosen[lane]];
        own.checkpoint = no_index;
        own.halted = own.in_cluster = false;
    }
    return (path.leaves(record.clearance, turn_radius, seconds) & int{outgrows_boxes}) |
           (is_restrained(body, record.drag) & int{has_restraints});
}

/// The path of a body that the iterative solver moved. The spare lane of its move is the most that springs
/// and drags may be adding to its acceleration.
CAROM_INLINE Paths follow_rows(const Bodies& body, const Columns& velocity, const Columns& move,
                               float seconds) {
    const Wide per_second = zero + 1.0f / seconds;
    // A support can only take away from the acceleration of a body. Any more than that was an impact, not a
    // curve.
    Wide bound = dot(body.acceleration, body.acceleration);
    if (any_of(move.w > 0.0f)) bound = move.w > 0.0f ? bound + move.w * (move.w + 2.0f * root(bound)) : bound;
    Wide2 curve = (Wide2{velocity.x, velocity.y} - body.velocity) * per_second;
    const Wide squared = dot(curve, curve);
    if (any_of(squared > bound)) curve = pick(squared > bound, curve * root(bound / squared), curve);
    return {.turn_rate = move.z * per_second,
            .rate = Wide2{move.x, move.y} * per_second - curve * (zero + 0.5f * seconds),
            .acceleration = curve,
            .velocity = {velocity.x, velocity.y},
            .spin = velocity.z};
}

/// Gives the iterative solver's bodies their paths and loads, and every body its stride. The verdict is
/// whether it has restraints or may have strayed.
CAROM_INLINE WideMask trace(const Arrays& arrays, const Index* chosen) {
    const float seconds = arrays.seconds;
    Bodies body(arrays.bodies, chosen);
    const Members member(arrays.members, chosen);
    const Records record = Records::of(arrays.records, chosen);
    const Columns& sizes = record.size;
    const WideMask solved = member.row >= 0;
    Paths path;
    if (!all_of(solved)) path = Paths::of(arrays.paths, chosen);
    body.load = member.direct ? body.load : zero;
    if (any_of(solved)) {
        const Indices rows(as_bits(member.row & solved));
        const Columns velocity = gather(arrays.row_velocities, rows);
        const Paths own = follow_rows(body, velocity, gather(arrays.row_moves, rows), seconds);
        path = {pick(solved, own.shift, path.shift),
                solved ? own.angle : path.angle,
                solved ? own.turn_rate : path.turn_rate,
                pick(solved, own.rate, path.rate),
                pick(solved, own.acceleration, path.acceleration),
                pick(solved, own.velocity, path.velocity),
                solved ? own.spin : path.spin};
        path.store(arrays.paths, chosen);
        body.load = solved ? velocity.w : body.load;
    }
    scatter_rows(arrays.bodies, chosen, body.load_row());
    const Motions move = path.move_at(seconds);
    scatter(arrays.strides, chosen,
            {move.linear.x, move.linear.y, move.angular, wander_of(path, sizes.y, seconds)});
    return is_restrained(body, record.drag) | path.leaves(record.clearance, sizes.y, seconds) |
           (magnitude(path.turn_rate - body.spin) * seconds * sizes.y > tolerance::trusted_tipping * sizes.x);
}

/// Adds to a float and to what rounding has dropped from it, and drops nothing more: Knuth's two-sum.
CAROM_INLINE void add_exactly(Wide& sum, Wide& remainder, Wide addend) {
    const Wide before = sum;
    const Wide added = remainder + addend;
    sum = before + added;
    const Wide taken = sum - before;
    remainder = (before - (sum - taken)) + (added - taken);
}

using Doubles = double __attribute__((vector_size(8 * CAROM_LANES)));

/// Moves the bodies, and their angles with them.
CAROM_INLINE void move_bodies(Bodies& body, Doubles& angles, const Motions& move) {
    constexpr double whole_turn = 2.0 * std::numbers::pi;
    constexpr double rounder = 0x1.8p52;  // Adding and taking this away rounds to a whole number.
    const Wide turned = within(move.angular, zero + max_magnitude);
    angles += __builtin_convertvector(turned, Doubles);
    const Wide2 turn = turn_by(__builtin_convertvector(
        angles - whole_turn * ((angles * (1.0 / whole_turn) + rounder) - rounder), Wide));
    // One step of Newton's method brings the length to 1.
    body.turn = pick(turned != 0.0f, turn * (1.5f - 0.5f * dot(turn, turn)), body.turn);
    const Wide2 shift = bounded(move.linear, max_magnitude);
    add_exactly(body.centre.x, body.remainder.x, shift.x);
    add_exactly(body.centre.y, body.remainder.y, shift.y);
}

/// Few bodies have a cap, so this goes body by body.
CAROM_INLINE void hold_to_caps(Bodies& body, Wide cap) {
    for (Index lane = 0; lane < lanes; ++lane) {
        if (cap[lane] == 0.0f) continue;
        const Vec2 held = held_to({body.velocity.x[lane], body.velocity.y[lane]}, cap[lane]);
        body.velocity.x[lane] = held.x;
        body.velocity.y[lane] = held.y;
    }
}

/// A body is at rest if it barely moves. In a pile it may tremble too, so long as it is not gathering speed.
/// `rest` is the row of its record that starts with `seconds_at_rest`.
CAROM_INLINE void time_rest(const Members& island, const Bodies& body, const Columns& sizes,
                            Wide floor_friction, Wide2 move, float seconds, Columns& rest) {
    const Wide squared = dot(body.velocity, body.velocity);
    const WideMask slow = body.dynamic() & (squared <= tolerance::max_tremble * tolerance::max_tremble);
    if (!any_of(slow)) {
        rest.x = zero;
        return;
    }
    const Wide most_tremble = zero + tolerance::max_tremble;
    const WideMask anchored = island.anchors > 0;
    const Wide strict = anchored || floor_friction > 0.0f
                            ? least(tolerance::sleep_rate * sizes.x, most_tremble)
                            : zero + tolerance::adrift_sleep_speed;
    const Wide tremble = island.is(Member::in_net) ? most_tremble
                         : island.direct           ? zero
                                                   : island.strain * sizes.x * to_float(island.contacts - 1);
    const Wide limit = most(strict, anchored ? least(tremble, most_tremble) : zero);
    // A body that is being moved out of an overlap has no velocity to show for it.
    const Wide speed = most(magnitude(body.spin) * sizes.z,
                            root(most(squared, dot(move, move) * (1.0f / (seconds * seconds)))));
    rest.y = slow && rest.x == 0.0f ? speed : rest.y;
    const WideMask ripens =
        (rest.x < tolerance::sleep_seconds) & (rest.x + seconds >= tolerance::sleep_seconds);
    rest.x = slow && speed <= limit && !(ripens && speed > rest.y + strict) ? rest.x + seconds : zero;
}

/// Moves each body to the end of its path. The verdict is whether it has been at rest long enough to sleep.
CAROM_INLINE WideMask arrive(const Arrays& arrays, const Index* chosen) {
    const float seconds = arrays.seconds;
    Bodies body(arrays.bodies, chosen);
    Records record = Records::of(arrays.records, chosen);
    const Paths path = Paths::of(arrays.paths, chosen);
    const Members island(arrays.members, Indices(gather(arrays.members, chosen).x));
    // The two halves of each angle, which are laid side by side again.
    using Words = std::uint64_t __attribute__((vector_size(8 * CAROM_LANES)));
    using Halves = std::uint32_t __attribute__((vector_size(4 * CAROM_LANES)));
    const Columns place = gather(arrays.records, chosen, offsetof(BodyRecord, angle));
    Doubles angles = __builtin_bit_cast(
        Doubles, __builtin_convertvector(__builtin_bit_cast(Halves, place.x), Words) |
                     __builtin_convertvector(__builtin_bit_cast(Halves, place.y), Words) << 32U);

    const Motions move = path.move_at(seconds);
    move_bodies(body, angles, move);
    const Wide swept = magnitude(move.angular) * record.size.y;
    body.travel = length(move.linear) + swept;
    body.velocity = pick(body.dynamic(), bounded(path.velocity, max_magnitude), body.velocity);
    body.spin = body.dynamic() ? within(path.spin, zero + max_magnitude) : body.spin;
    if (any_of(record.drag.z > 0.0f)) hold_to_caps(body, body.dynamic() ? record.drag.z : zero);
    body.apply_half_drag(record.drag, seconds);
    const WideMask faded =
        __builtin_convertvector(to_float(body.collapse) * tolerance::collapse_memory, WideMask);
    body.bytes = as_bits(as_whole(body.bytes) - ((body.collapse - faded) << 16));
    scatter_rows(arrays.bodies, chosen, body.pose_row(), body.velocity_row(), body.travel_row(),
                 body.load_row());
    scatter(arrays.strides, chosen, {move.linear.x, move.linear.y, move.angular, zero});

    time_rest(island, body, record.size, record.drag.w, move.linear, seconds, record.rest);
    record.rest.w = remember(
        island, body.jointed() & ~body.is_limb() & (path.replays == tolerance::max_replays), record.rest.w);
    record.size.w = island.contacts > 0 ? island.recent_strain : zero;
    const Wide2 origin =
        body.centre +
        (body.remainder - rotated(Wide2{record.local_centre.x, record.local_centre.y}, body.turn));
    const auto words = __builtin_bit_cast(Words, angles);
    const Columns& room = record.clearance;
    const Wide lost = swept + tolerance::box_creep * record.size.x;
    scatter_rows(
        arrays.records, chosen,
        Placed{offsetof(BodyRecord, angle),
               {__builtin_bit_cast(Wide, __builtin_convertvector(words, Halves)),
                __builtin_bit_cast(Wide, __builtin_convertvector(words >> 32U, Halves)), origin.x, origin.y}},
        Placed{offsetof(BodyRecord, size), record.size},
        Placed{offsetof(BodyRecord, clearance),
               {room.x - move.linear.x + lost, room.y - move.linear.y + lost, room.z - move.linear.x - lost,
                room.w - move.linear.y - lost}},
        Placed{offsetof(BodyRecord, seconds_at_rest), record.rest});
    if (any_of((as_whole(record.force.x) | as_whole(record.force.y) | as_whole(record.force.z)) != 0))
        scatter(arrays.records, chosen, {zero, zero, zero, record.force.w}, offsetof(BodyRecord, force));
    return record.rest.x >= tolerance::sleep_seconds;
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
