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

class TierSolver {
public:
    TierSolver(const Step& step, Islands& islands, int tier)
        : step_(step),
          islands_(islands),
          schedule_(islands.schedule),
          tier_(schedule_.tiers[tier]),
          previous_(islands.rows.previous.data()),
          substeps_(tolerance::substeps << tier),
          pass_{.substep = step.seconds / static_cast<float>(substeps_),
                .sink_per_speed =
                    step.seconds / static_cast<float>(substeps_) / tolerance::contact_stiffness[tier],
                .max_recovery = tolerance::max_recovery / static_cast<float>(1 << tier),
                .velocities = islands.rows.velocities.data(),
                .changes = islands.rows.changes.data(),
                .moves = islands.rows.moves.data(),
                .inverse_masses = islands.rows.inverse_masses.data(),
                .pairs = step.state.pairs.data(),
                .hinges = islands.hinges.data(),
                .conveyors = (step.state.traits_in_use & ShapeTraits::conveyor) != 0
                                 ? step.state.shape_traits.data()
                                 : nullptr} {}

    void run() {
        Motion* inverse_masses = islands_.rows.inverse_masses.data();
        for_each_row([this, inverse_masses](Index row) {
            const Index index = schedule_.row_bodies[row];
            const Body& body = step_.state.bodies[index];
            pass_.velocities[row] = {body.velocity, body.spin};
            pass_.moves[row] = {};
            inverse_masses[row] = body.inverse_masses();
            inverse_masses[row].spare =
                body.dynamic()
                    ? least(std::exchange(step_.state.records[index].substep, pass_.substep), pass_.substep)
                    : pass_.substep;
            reset_change(row);
        });
        warm_start(Phase::prepare, 0.5f);
        solve(Phase::first);
        for (int substep = 1; substep < substeps_; ++substep) {
            pass_.new_round = substep % tolerance::substeps == 0;
            if (pass_.new_round) {
                begin_round();
            } else {
                drift_and_kick(substep == 1 ? 0.5f : 0.0f, 1.0f);
            }
            pass_.correct = (substep + 1) % tolerance::substeps == 0;
            solve(Phase::middle);
        }
        drift_and_kick(0.0f, 0.5f);
        pass_.correct = false;
        solve(Phase::last);
    }

private:
    /// The work is copied, so that the compiler knows that writing a row cannot change what it captured.
    template <class Work>
    void for_each_row(const Work& work) const {
        step_.workers.share(tier_.rows, 1024, [this, &work](Index begin, Index end) {
            const Work own = work;
            for (Index row = tier_.first_row + begin, stop = tier_.first_row + end; row < stop; ++row)
                own(row);
        });
    }

    void reset_change(Index row) const {
        const Index index = schedule_.row_bodies[row];
        const Body& body = step_.state.bodies[index];
        const float spin_rate =
            body.dynamic() ? (step_.scratch.paths[index].spin - body.spin) / step_.seconds : 0.0f;
        pass_.changes[row] = {body.acceleration * pass_.substep, spin_rate * pass_.substep};
    }

    /// Summing the impulses afresh in each round keeps rounding from building up in the changes.
    void begin_round() {
        for_each_row([this](Index row) {
            store4(pass_.moves + row,
                   load4(pass_.moves + row) + load4(pass_.velocities + row) * pass_.substep);
            reset_change(row);
        });
        warm_start(Phase::renew, 1.0f);
    }

    void warm_start(Phase phase, float share) {
        pass_.phase = phase;
        run_groups(tier_.hinges);
        run_groups(tier_.contacts);
        run_joint_blocks();
        for_each_row(
            [share, velocities = pass_.velocities, changes = pass_.changes, previous = previous_](Index row) {
                previous[row] = velocities[row];
                store4(velocities + row, load4(velocities + row) + load4(changes + row) * share);
            });
    }

    /// `withheld` is the share of the warm start that the last kick left out, and `share` is this kick's.
    void drift_and_kick(float withheld, float share) const {
        for_each_row([withheld, share, pass = pass_, previous = previous_](Index row) {
            const Float4 velocity = load4(pass.velocities + row);
            Float4 change = velocity - load4(previous + row);
            if (withheld > 0.0f) change += load4(pass.changes + row) * withheld;
            store4(pass.moves + row, load4(pass.moves + row) + velocity * pass.substep);
            store4(previous + row, velocity);
            store4(pass.velocities + row, velocity + change * share);
        });
    }

    void solve(Phase phase) {
        pass_.phase = phase;
        for (const bool repeat : {false, true}) {
            pass_.repeat = repeat;
            run_groups(tier_.hinges);
        }
        run_groups(tier_.contacts);
        run_joint_blocks();
    }

    /// No two blocks share a dynamic body.
    void run_joint_blocks() const {
        if (tier_.joint_blocks.empty()) return;
        step_.workers.share(count_of(tier_.joint_blocks), 4, [this](Index begin, Index end) {
            for (Index i = begin; i < end; ++i) islands_.blocks[tier_.joint_blocks[i]].run(pass_);
        });
    }

    void run_groups(const std::vector<Group>& groups) const {
        for (const Group& group : groups) {
            const auto work = [this, &group](Index begin, Index end) { run_blocks(group, begin, end); };
            constexpr Index blocks_at_once = 32;
            if (group.serial || group.blocks <= blocks_at_once) {
                work(0, group.blocks);
            } else {
                step_.workers.share(group.blocks, blocks_at_once, work);
            }
        }
    }

    void run_blocks(const Group& group, Index begin, Index end) const {
        const Block* blocks = schedule_.blocks.data() + group.first_block;
        const Kernel& kernel = group.kernel(*step_.scratch.kernels);
        kernel.run(pass_, blocks + begin,
                   schedule_.memory.data() + group.first_memory + begin * kernel.floats, end - begin);
    }

    const Step& step_;
    Islands& islands_;
    Schedule& schedule_;
    const Tier& tier_;
    Motion* previous_;  ///< The velocities before the last kick.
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
    }
    for (Index i = 0; i < islands.hinges.size(); ++i) {
        Joint& joint = step.state.joints[islands.hinge_joints[i]];
        const Vec2 force = joint.reaction.linear = islands.hinges[i].force;
        joint.forces = {force.x, force.y};
    }
}

}  // namespace carom::detail
