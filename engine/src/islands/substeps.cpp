// Steps the bodies that have constraints, by leapfrog: half a kick, then a drift and a kick for each
// substep, the last kick being a half again. Constant gravity comes out exact.
//
// Each kick starts from the last one's impulses and improves them by one pass. That warm start needs no
// pass of its own: what all the impulses on a body came to is just the change in its velocity.
// Substeps in place of passes, and a coloured graph solved in vector lanes, follow Erin Catto's Box2D 3.

#include <utility>

#include "islands/islands.hpp"
#include "joints/forces.hpp"

namespace carom::detail {
namespace {

constexpr Index rows_at_once = 256;
constexpr Index blocks_at_once = 16;  ///< An even number.

/// What gravity and applied forces add to a velocity in a substep.
Float4 free_change(const Body& body, const BodyRecord& record, float seconds, float substep) {
    const float turning = within(record.torque * body.inverse_inertia, max_magnitude / seconds);
    return Float4{body.acceleration.x, body.acceleration.y, turning, 0.0f} * substep;
}

class TierSolver {
public:
    TierSolver(const Step& step, Islands& islands, int tier)
        : step_(step),
          islands_(islands),
          schedule_(islands.schedule),
          tier_(schedule_.tiers[tier]),
          substeps_(tolerance::substeps << tier),
          pass_{.step_seconds = step.seconds,
                .substep = step.seconds / static_cast<float>(substeps_),
                .sink_per_speed =
                    step.seconds / static_cast<float>(substeps_) / tolerance::contact_stiffness[tier],
                .max_recovery = tolerance::max_recovery / static_cast<float>(1 << tier),
                .velocities = islands.rows.velocities.data(),
                .previous = islands.rows.previous.data(),
                .changes = islands.rows.changes.data(),
                .moves = islands.rows.moves.data(),
                .inverse_masses = islands.rows.inverse_masses.data(),
                .pairs = step.state.pairs.data(),
                .hinges = islands.hinges.data(),
                .links = islands.links.data(),
                .conveyors = (step.state.traits_in_use & ShapeTraits::conveyor) != 0
                                 ? step.state.shape_traits.data()
                                 : nullptr} {}

    void run() {
        list_jobs(tier_.hinges, schedule_.hinge_jobs);
        list_jobs(tier_.contacts, schedule_.contact_jobs);
        plant_groves(step_, islands_, tier_);
        Motion* inverse_masses = islands_.rows.inverse_masses.data();
        for_each_row([pass = pass_, inverse_masses, row_bodies = schedule_.row_bodies.data(),
                      bodies = step_.state.bodies.data(), records = step_.state.records.data(),
                      seconds = step_.seconds](Index row) {
            const Body& body = bodies[row_bodies[row]];
            BodyRecord& record = records[row_bodies[row]];
            const float warm = body.dynamic()
                                   ? least(std::exchange(record.substep, pass.substep), pass.substep)
                                   : pass.substep;
            store4(pass.velocities + row, Mask4{-1, -1, -1, 0} ? load4(&body.velocity) : Float4{});
            store4(pass.moves + row, Float4{});
            store4(inverse_masses + row,
                   Float4{body.inverse_mass, body.inverse_mass, body.inverse_inertia, warm});
            store4(pass.changes + row, free_change(body, record, seconds, pass.substep));
        });
        warm_start(Phase::prepare, 0.5f);
        solve(Phase::first);
        for (int substep = 1; substep < substeps_; ++substep) {
            pass_.new_round = substep % tolerance::substeps == 0;
            if (pass_.new_round) {
                begin_round();
            } else {
                drift_and_kick(Phase::middle, substep == 1);
            }
            pass_.correct = (substep + 1) % tolerance::substeps == 0;
            solve(Phase::middle);
        }
        drift_and_kick(Phase::last, false);
        pass_.correct = false;
        solve(Phase::last);
    }

private:
    /// The work is copied, so that the compiler knows that writing a row cannot change what it captured.
    template <class Work>
    void for_each_row(const Work& work) const {
        step_.workers.share(tier_.rows, rows_at_once, [this, &work](Index begin, Index end) {
            const Work own = work;
            for (Index row = tier_.first_row + begin, stop = tier_.first_row + end; row < stop; ++row)
                own(row);
        });
    }

    /// Summing the impulses afresh in each round keeps rounding from building up in the changes.
    void begin_round() {
        for_each_row([this](Index row) {
            store4(pass_.moves + row,
                   load4(pass_.moves + row) + load4(pass_.velocities + row) * pass_.substep);
            const Index body = schedule_.row_bodies[row];
            store4(pass_.changes + row, free_change(step_.state.bodies[body], step_.state.records[body],
                                                    step_.seconds, pass_.substep));
        });
        warm_start(Phase::renew, 1.0f);
    }

    void warm_start(Phase phase, float share) {
        pass_.phase = phase;
        run_jobs(schedule_.hinge_jobs);
        run_jobs(schedule_.contact_jobs);
        run_joint_blocks();
        for_each_row([share, velocities = pass_.velocities, changes = pass_.changes,
                      previous = pass_.previous](Index row) {
            previous[row] = velocities[row];
            store4(velocities + row, load4(velocities + row) + load4(changes + row) * share);
        });
    }

    void drift_and_kick(Phase phase, bool second) {
        pass_.phase = phase;
        pass_.second = second;
        step_.workers.share(tier_.rows, rows_at_once, [this](Index begin, Index end) {
            step_.scratch.kernels->drift_and_kick(pass_, tier_.first_row + begin, tier_.first_row + end);
        });
    }

    void solve(Phase phase) {
        pass_.phase = phase;
        pass_.repeat = false;
        run_jobs(schedule_.hinge_jobs);
        pass_.repeat = true;
        if (phase != Phase::middle) run_jobs(schedule_.hinge_jobs);
        run_jobs(schedule_.contact_jobs);
        run_joint_blocks();
    }

    /// No two blocks or trees share a dynamic body.
    void run_joint_blocks() const {
        if (tier_.joint_blocks.empty() && tier_.trees.empty()) return;
        const Index blocks = count_of(tier_.joint_blocks);
        step_.workers.share(blocks + count_of(schedule_.groves), 1, [this, blocks](Index i, Index /*end*/) {
            if (i < blocks) return islands_.blocks[tier_.joint_blocks[i]].run(pass_);
            const Grove& grove = schedule_.groves[i - blocks];
            grove.run(pass_, grove, schedule_.grove_memory.data() + grove.first_memory);
        });
    }

    /// A kernel that spans two blocks leaves an odd one to the narrower, and any that must go in order.
    void list_jobs(const std::vector<Group>& groups, std::vector<Job>& jobs) const {
        const Kernels& kernels = *step_.scratch.kernels;
        jobs.clear();
        for (const Group& group : groups) {
            const auto add = [&](const Kernel& kernel, Index first, Index count) {
                jobs.push_back({kernel.run, schedule_.blocks.data() + group.first_block + first,
                                schedule_.memory.data() + group.first_memory + first / 2 * kernel.floats,
                                count, group.serial || count <= blocks_at_once ? 0 : kernel.floats});
            };
            const Index left = kernels.narrower == nullptr ? 0
                               : group.serial              ? group.blocks
                                                           : group.blocks % 2;
            if (group.blocks > left) add(group.kernel(kernels), 0, group.blocks - left);
            if (left > 0) add(group.kernel(*kernels.narrower), group.blocks - left, left);
        }
    }

    void run_jobs(const std::vector<Job>& jobs) const {
        for (const Job& job : jobs) {
            if (job.floats == 0 || step_.workers.count() == 1) {
                job.run(pass_, job.blocks, job.memory, job.count);
                continue;
            }
            step_.workers.share(job.count, blocks_at_once, [this, &job](Index begin, Index end) {
                job.run(pass_, job.blocks + begin, job.memory + begin / 2 * job.floats, end - begin);
            });
        }
    }

    const Step& step_;
    Islands& islands_;
    Schedule& schedule_;
    const Tier& tier_;
    int substeps_;
    Pass pass_;
};

}  // namespace

void solve_iteratively(const Step& step, Islands& islands) {
    const Schedule& schedule = islands.schedule;
    Rows& rows = islands.rows;
    for (auto* column :
         {&rows.velocities, &rows.previous, &rows.changes, &rows.moves, &rows.inverse_masses}) {
        make_room(*column, schedule.row_bodies.size());
        column->resize(schedule.row_bodies.size());
    }
    for (int tier = 0; tier < tolerance::tiers; ++tier) {
        if (schedule.tiers[tier].rows > 0) TierSolver{step, islands, tier}.run();
        for (const Index block : schedule.tiers[tier].joint_blocks) {
            store_forces(step.state, islands.blocks[block].multibody());
            add_reactions(step.state, islands.blocks[block].multibody(), true);
        }
        for (const Index tree : schedule.tiers[tier].trees)
            report_tree(step.state, islands.links_of(islands.components[tree].tree), step.seconds);
    }
    for (Index i = 0; i < islands.hinges.size(); ++i) {
        Joint& joint = step.state.joints[islands.hinge_joints[i]];
        const Vec2 force = joint.reaction.linear =
            islands.hinge_edges[i].b == joint.b() ? islands.hinges[i].force : -islands.hinges[i].force;
        joint.forces = {force.x, force.y};
    }
}

}  // namespace carom::detail
