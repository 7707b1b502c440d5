#pragma once

// What bodies remember of their islands from one step to the next, a vector of bodies at a time.

#include "geometry/tolerances.hpp"
#include "islands/member.hpp"
#include "state/wide_bodies.hpp"

namespace carom::detail::CAROM_KERNEL_NAMESPACE {

struct Members {
    WideMask parent, row, contacts, anchors, direct;
    Wide traits, strain, recent_strain;

    template <class Chosen>
    CAROM_INLINE Members(const Member* members, const Chosen& chosen) {
        const RowSet<3> rows = gather_rows<3>(members, chosen);
        const auto& [links, counts, strains] = rows.row;
        parent = as_whole(links.x);
        row = as_whole(links.z);
        traits = links.w;
        contacts = as_whole(counts.z);
        anchors = as_whole(counts.w);
        strain = strains.x;
        recent_strain = strains.z;
        direct = has_any(strains.w, 0xff00);
    }

    CAROM_INLINE WideMask is(Member::Trait trait) const { return has_any(traits, trait); }
};

/// Makes each body an island of its own, with what it remembers of earlier steps.
CAROM_INLINE WideMask recall(const Arrays& arrays, const Index* chosen) {
    const Bodies body(arrays.bodies, chosen);
    const Records record = Records::of(arrays.records, chosen);
    const Columns& sizes = record.size;
    const Wide countdowns = record.rest.w;
    const auto lately = [countdowns](Memory memory) __attribute__((always_inline)) {
        return has_any(countdowns, countdown_mask(memory));
    };
    const Wide gravity = magnitude(body.acceleration.x) + magnitude(body.acceleration.y);
    // The load counts both what a body bears and what bears it.
    const Wide slender_load = 2.0f * tolerance::slender_depth * gravity;
    const Wide depth =
        body.load > slender_load && slender_load > 0.0f ? body.load / slender_load : zero + 1.0f;
    // Squared, this is the fall times the root of the slenderness, against the size.
    const Wide fall = gravity * (arrays.seconds * arrays.seconds / (2.0f * tolerance::thin_fall));
    const WideMask thin = fall * fall * sizes.z > sizes.x * sizes.x * sizes.x;
    const WideMask bouncing = body.collapse > 0;
    const WideMask traits =
        (thin & int{Member::thin}) | ((body.collapse >= tolerance::collapsed) & int{Member::collapsing}) |
        ((bouncing | lately(Memory::shaken)) & int{Member::shaken}) |
        (lately(Memory::crushing) & int{Member::crushing}) | (lately(Memory::debris) & int{Member::debris}) |
        (lately(Memory::was_direct) & int{Member::was_direct}) |
        (lately(Memory::barred) & int{Member::barred});
    Wide self;
    __builtin_memcpy(&self, chosen, sizeof self);
    scatter_rows(
        arrays.members, chosen,
        Placed{offsetof(Member, parent), {self, zero, as_bits(~WideMask{}), as_bits(traits)}},
        Placed{offsetof(Member, bodies), {as_bits(WideMask{} + 1), as_bits(bouncing & 1), zero, zero}},
        Placed{offsetof(Member, strain), {zero, depth * depth, sizes.w * tolerance::strain_memory, zero}});
    return WideMask{};
}

/// `BodyRecord::countdowns`, after this step.
CAROM_INLINE Wide remember(const Members& island, WideMask crushing, Wide countdowns) {
    WideMask counts = as_whole(countdowns);
    const auto count_down = [&](Memory memory, WideMask renewed, int full) __attribute__((always_inline)) {
        const auto mask = static_cast<int>(countdown_mask(memory));
        const int one = mask & -mask;
        counts = renewed ? (counts & ~mask) | (full * one) : counts - (has_any(countdowns, mask) & one);
    };
    constexpr int long_while = tolerance::steps_to_change_solver;
    count_down(Memory::shaken, island.is(Member::landing), tolerance::steps_to_calm);
    count_down(Memory::debris, island.is(Member::shaken) & (island.contacts > int{tolerance::max_supports}),
               long_while);
    count_down(Memory::crushing, crushing, long_while);
    count_down(Memory::was_direct, island.is(Member::needs_direct), long_while);
    count_down(Memory::barred, island.is(Member::troublesome), long_while);
    return as_bits(counts);
}

}  // namespace carom::detail::CAROM_KERNEL_NAMESPACE
