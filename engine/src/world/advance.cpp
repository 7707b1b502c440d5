#include "world/advance.hpp"

#include <utility>

#include "collision/crowding.hpp"
#include "collision/fluids.hpp"
#include "collision/phases.hpp"
#include "state/wake.hpp"
#include "world/edit.hpp"
#include "world/motion.hpp"
#include "world/room.hpp"

namespace carom::detail {
namespace {

void destroy_broken_joints(State& state) {
    for (BreakEvent& event : state.broken_joints) {
        const Joint& joint = state.joints[event.joint.index];
        event.point = state.bodies[joint.b()].centre + state.arm_to(joint.b(), joint.definition.anchor_b);
        remove_joint(state, event.joint.index);
    }
}

}  // namespace

void advance(State& state, Workspace& workspace, float seconds) {
    const Step step{state, workspace.scratch, workspace.workers, seconds};
    Islands& islands = workspace.islands;
    give_back_room(state, workspace);
    state.events.clear();
    state.impacts.clear();
    state.broken_joints.clear();
    ++state.steps;
    if (state.awake.empty() && !state.awake_is_stale && state.edited.empty() && state.unpaired_shapes.empty())
        return;

    islands.multibody().solver.begin_step(state.definition.work_limit);
    stir_fluids(state);
    apply_edits(step);
    immerse_bodies(step);
    find_pairs(step);
    tidy_pairs(step);
    classify_pairs(step);
    form_islands(step, islands);
    solve_directly(step, islands);
    schedule_constraints(step, islands);
    build_joint_blocks(step, islands);
    solve_iteratively(step, islands);
    trace_paths(step, islands);
    run_impacts(step, islands, workspace.impacts);
    end_piece_touches(state);
    const bool drowsy = arrive(step, islands);
    step.workers.rest();
    if (drowsy && state.definition.sleep) put_islands_to_sleep(step, islands);
    if (std::exchange(state.pairs_recalled, false)) retire_sleeping_pairs(state);
    resample_crowds(step);
    destroy_broken_joints(state);
}

}  // namespace carom::detail
