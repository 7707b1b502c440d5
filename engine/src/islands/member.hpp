#pragma once

#include <cstdint>

#include "simd/index.hpp"

namespace carom::detail {

/// A body that is awake, as a member of an island. The totals count only in the island's root. The kernels
/// load it four fields at a time.
struct alignas(16) Member {
    /// What is true of an island if it is true of any of its bodies.
    enum Trait : std::uint32_t {
        restless = 1,
        jointed = 2,
        in_net = 4,
        joints_changed = 8,
        landing = 16,     ///< Something lands on it in this step.
        shaken = 32,      ///< Something has lately.
        collapsing = 64,  ///< Its bounces have died out.
        pressed = 128,    ///< It touches a kinematic body that moves.
        thin = 256,
        debris = 512,  ///< It was lately part of a large heap that was being shaken.
        needs_direct = 1024,
        was_direct = 2048,   ///< It lately needed the direct solver.
        troublesome = 4096,  ///< To that solver.
        barred = 8192,       ///< It lately was.
        crushing = 16384,    ///< Its joints lately drove into a heap harder than impacts could make up for.
        mechanism = 32768,   ///< It has joints that no `HingeTree` takes.
        gaping = 65536       ///< A tree of it that is anchored is visibly open.
    };

    Index parent = 0;
    std::uint32_t colours = 0;  ///< A bit for each colour that one of its constraints has.
    Index row = no_index;       ///< In the iterative solver, if it is there.
    std::uint32_t traits = 0;

    Index bodies = 1;
    Index bouncing = 0;  ///< How many of them have lately lost energy in an impact.
    Index contacts = 0;
    Index anchors = 0;  ///< Its contacts and joints with bodies that are not dynamic.

    float strain = 0.0f;
    /// The same, but counting for more in a slender column. Until the totals are taken, by what factor.
    float lasting_strain = 0.0f;
    float recent_strain = 0.0f;  ///< What its tier goes by, which is remembered for a while.
    std::uint8_t tier = 0;
    bool direct = false;
    bool tied =
        false;  ///< It is direct, and an impact is to step it again from the start: see `Checkpoints`.
    std::uint8_t links = 0;  ///< How many of its bodies are in a `HingeTree`, up to `tangled_links`.

    bool is(Trait trait) const { return (traits & trait) != 0; }
    void mark(Trait trait, bool applies = true) { traits |= applies ? std::uint32_t{trait} : 0U; }
};

}  // namespace carom::detail
