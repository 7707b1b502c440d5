#include "world/room.hpp"

#include <utility>

namespace carom::detail {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool memory_can_shrink = false;
#else
constexpr bool memory_can_shrink = true;
#endif

/// A list that is only sometimes long keeps its room for so many steps.
constexpr std::uint32_t steps_between_trims = 64;
/// With fewer awake, copying the arrays of bodies would take many steps' time.
constexpr std::size_t many_bodies = 1024;

template <class... Lists>
void release(Lists&... lists) {
    ((lists = Lists{}), ...);
}

template <class... Lists>
void fit(Lists&... lists) {
    (lists.shrink_to_fit(), ...);
}

}  // namespace

void give_back_room(State& state, Workspace& workspace) {
    if (!memory_can_shrink || state.steps % steps_between_trims != 0) return;
    Scratch& scratch = workspace.scratch;
    trim(state.events);
    trim(state.impacts);
    trim(scratch.landings);
    trim(scratch.landed);
    trim(scratch.placed);
    trim(scratch.keys);
    trim(scratch.spare_keys);
    trim(scratch.new_pairs);
    // A heap has far more pairs while it falls than when it lies.
    if (state.pairs.capacity() > 256 + state.pairs.size() * 11 / 10) {
        std::vector<Pair> fitted;
        fitted.reserve(state.pairs.size() * 33 / 32);
        fitted.assign(state.pairs.begin(), state.pairs.end());
        state.pairs = std::move(fitted);
        release(scratch.edges, scratch.held, scratch.indices, workspace.impacts.agenda.watches);
    }
    // Nothing has been made for a while.
    if (std::exchange(workspace.serial_at_trim, state.next_serial) != state.next_serial ||
        state.awake.size() < many_bodies)
        return;
    fit(state.bodies, state.records, state.identities, state.strides, state.shapes, state.shape_records,
        state.shape_traits, state.boxes, state.awake, state.edited, state.unpaired_shapes, scratch.paths,
        workspace.islands.members);
    release(scratch.tree_workspace, scratch.indices);
}

}  // namespace carom::detail
