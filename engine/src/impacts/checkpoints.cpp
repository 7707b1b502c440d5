#include "impacts/checkpoints.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "joints/forces.hpp"
#include "state/keys.hpp"

namespace carom::detail {
namespace {

/// A path that curves by more than gravity could make it is turned by joints, which a replay has of its own.
Vec2d outside_acceleration(const Step& step, Index body) {
    const Vec2 free = step.state.bodies[body].acceleration;
    return widened(shortened(step.path(body).acceleration, dot(free, free)));
}

}  // namespace

void Checkpoints::open(const Step& step, Islands& islands, Agenda& agenda) {
    step_ = &step;
    islands_ = &islands;
    agenda_ = &agenda;
    checkpoints_.clear();
    patches_.clear();
    const Index joints = count_of(islands.joints);
    for (const std::uint64_t key : islands.direct) {
        if (low_of(key) < joints || !islands.members[high_of(key)].tied) continue;
        agenda.watches[low_of(key) - joints].patch = count_of(patches_);
        patches_.push_back(held_patch(step.state, low_of(key) - joints));
    }
    for (const Index body : islands.winding) {
        keep(body, 0.0f).until = 0.0f;
        keep(body, 0.0f).slice = 0.25f * step.seconds;
        add_lapse(body, 0.0f);
    }
}

void Checkpoints::add_lapse(Index body, float time) {
    lapses_.push_back({time, step_->state.serial_of(body), body});
    std::push_heap(lapses_.begin(), lapses_.end(), std::greater{});
}

void Checkpoints::take_lapse() {
    std::pop_heap(lapses_.begin(), lapses_.end(), std::greater{});
    const Lapse lapse = lapses_.back();
    lapses_.pop_back();
    if (is_tied(lapse.body) && keep(lapse.body, lapse.time).until == lapse.time)
        bring_to(lapse.body, lapse.time);
}

bool Checkpoints::is_tied(Index index) const {
    const Body& body = step_->state.bodies[index];
    return body.dynamic() &&
           (step_->scratch.paths[index].checkpoint != no_index || islands_->members[index].tied);
}

Twist Checkpoints::velocity_at(Index body, float now) const {
    const Path& path = step_->path(body);
    return path.checkpoint != no_index ? checkpoints_[path.checkpoint].velocity
                                       : Twist{widened(path.velocity) - outside_acceleration(*step_, body) *
                                                                            (double{step_->seconds} - now),
                                               path.spin};
}

Checkpoint Checkpoints::state_at(Index body, float now) const {
    const Path& path = step_->path(body);
    if (path.checkpoint != no_index) return checkpoints_[path.checkpoint];
    return {now,
            never,
            moved(pose_of(step_->state, body), widened(path.move_at(now))),
            velocity_at(body, now),
            {outside_acceleration(*step_, body)}};
}

Checkpoint& Checkpoints::keep(Index index, float now) {
    Index& place = step_->scratch.paths[index].checkpoint;
    if (place == no_index) {
        checkpoints_.push_back(!islands_->members[index].tied
                                   ? state_at(index, now)
                                   : Checkpoint{0.0f, never, pose_of(step_->state, index),
                                                twist_of(step_->state.bodies[index]),
                                                acceleration_of(*step_, index)});
        place = count_of(checkpoints_) - 1;
    }
    return checkpoints_[place];
}

/// Fills the multibody with all that is tied to a body, at their checkpoint.
void Checkpoints::gather(Index first, float now) {
    const Step& step = *step_;
    const State& state = step.state;
    Multibody& multibody = islands_->multibody();
    const float time = keep(first, now).time;
    multibody.begin(step);
    multibody.add_body(step, first);
    for (std::size_t i = 0; i < multibody.nodes.size(); ++i) {
        const Index body = multibody.nodes[i].body;
        const Checkpoint at = state.bodies[body].dynamic() ? keep(body, now) : state_at(body, time);
        multibody.nodes[i].pose = at.pose;
        multibody.nodes[i].velocity = at.velocity;
        multibody.nodes[i].acceleration = at.acceleration;
        if (!state.bodies[body].dynamic()) continue;
        state.for_each_joint_of(body, [&](Index index) {
            const Joint& joint = state.joints[index];
            if (is_soft(joint.definition.kind) && !islands_->members[body].tied) return;
            const Index other = multibody.add_body(step, joint.other(body));
            if (other > i || !multibody.nodes[other].dynamic()) multibody.add_joint(step, index);
        });
        agenda_->for_each_pair_of(body, [&](Index index) {
            const Index patch = agenda_->watches[index].patch;
            if (patch == no_index) return;
            const Pair& pair = state.pairs[index];
            const Index other = multibody.add_body(step, pair.body_a == body ? pair.body_b : pair.body_a);
            if (other > i || !multibody.nodes[other].dynamic()) multibody.add_contact(step, patches_[patch]);
        });
    }
    multibody.end(step);
    multibody.solver.analyse();
    const bool rubble = std::all_of(multibody.nodes.begin(), multibody.nodes.end(), [&](const Node& node) {
        const Body& body = state.bodies[node.body];
        return node.dynamic() ? !body.jointed() && is_rubble(islands_->of(node.body)) : !body.awake;
    });
    const bool tangle =
        std::any_of(multibody.nodes.begin(), multibody.nodes.end(),
                    [&state](const Node& node) { return state.bodies[node.body].is_tangled(); });
    if (tangle || (rubble && multibody.contacts() > tolerance::landing_contacts)) multibody.solver.hurry();
    rough_ = rubble || tangle;
    if (rough_) multibody.solver.set_budget(tangle ? tolerance::tangle_budget : tolerance::rubble_budget);
    for (Constraint& of : multibody.constraints) {
        if (of.law == Law::motor && time < step.seconds)
            of.effort = least(of.effort, motor_impulse_left(step, of) / (step.seconds - time));
    }
    adapt_springs(multibody, Law::equality);
}

void Checkpoints::adapt_springs(Multibody& multibody, Law lock) const {
    for (Constraint& of : multibody.constraints) {
        if (!of.is_suspension() || of.stiffness == 0.0) continue;
        const Member& member =
            islands_->members[multibody.nodes[multibody.nodes[of.b].dynamic() ? of.b : of.a].body];
        if (member.tied) continue;
        const Measurement now = multibody.measure(of);
        const double phase = root(of.stiffness * multibody.response(of, now.gradient)) * step_->seconds;
        // A body that was woken within this step is not marked, and its path is exact.
        if (member.is(Member::jointed) && phase > tolerance::max_traced_spring_phase) {
            of.law = lock;
            if (lock == Law::motor) of.speed = multibody.rate(of, now.gradient);
            of.closes_loop = true;
            of.rest += now.value;
        } else {
            of.rest -= of.force / of.stiffness;
        }
    }
}

void Checkpoints::bring_to(Index body, float now) {
    if (!is_tied(body) || keep(body, now).pending) return;
    Multibody& multibody = islands_->multibody();
    const double seconds = double{now} - keep(body, now).time;
    gather(body, now);
    if (seconds > 0.0) islands_->integrator().run(multibody, seconds);
    add_reactions(step_->state, multibody, true);
    for (const Node& node : multibody.nodes) {
        if (!node.dynamic()) continue;
        Checkpoint& at = keep(node.body, now);
        at.time = now;
        // The integrator does not turn a wheel's pose, only its angle.
        at.pose = node.swings ? node.pose : moved(at.pose, move_between(at.pose, node.pose));
        at.velocity = node.velocity;
        at.pending = true;
        pending_.push_back(node.body);
    }
}

void Checkpoints::set_velocity(Index body, float now, const Twist& velocity) {
    if (is_tied(body)) {
        keep(body, now).velocity = velocity;
        return;
    }
    step_->scratch.paths[body].kick(narrowed(velocity - velocity_at(body, now)), now);
}

void Checkpoints::accelerate(Index body, const Twist& change) {
    const Index place = step_->path(body).checkpoint;
    if (place != no_index) checkpoints_[place].acceleration += change;
}

void Checkpoints::tie(Index body, float now) {
    if (step_->state.bodies[body].dynamic() && !std::exchange(keep(body, now).pending, true))
        pending_.push_back(body);
}

void Checkpoints::tie(const Patch& patch, float now) {
    tie(step_->state.pairs[patch.pair].body_a, now);
    tie(step_->state.pairs[patch.pair].body_b, now);
    agenda_->watches[patch.pair].patch = count_of(patches_);
    patches_.push_back(patch);
}

/// Steps the multibody as far as one curve can describe, and returns the time that it got to.
float Checkpoints::run_slice(float now, float longest, bool may_shorten) {
    const Step& step = *step_;
    Multibody& multibody = islands_->multibody();
    starts_ = multibody.nodes;
    unspent_ = multibody.constraints;
    const float thinnest = tolerance::thinnest_slice * step.seconds;
    for (float until = now + 1.25f * longest < step.seconds ? now + longest : step.seconds;;) {
        islands_->integrator().run(multibody, double{until} - now);
        double straying = 0.0;
        for (std::size_t i = 0; i < starts_.size(); ++i) {
            if (starts_[i].dynamic())
                straying = most(straying, follow_node(step, multibody.nodes[i], starts_[i].pose,
                                                      starts_[i].velocity, now, until));
        }
        if (!(straying > 1.0) || !may_shorten || until - now < 1.5f * thinnest ||
            multibody.contacts() > tolerance::max_sliced_contacts ||
            (rough_ && multibody.solver.is_over_budget()))
            return until;
        until = now + most((until - now) * static_cast<float>(0.6 / std::sqrt(straying)), thinnest);
        multibody.nodes = starts_;
        multibody.constraints = unspent_;
    }
}

void Checkpoints::resume_group(Index body, float now, bool halt) {
    const Step& step = *step_;
    Multibody& multibody = islands_->multibody();
    const bool lapsed = keep(body, now).until == now;
    gather(body, now);
    std::size_t replays = 0;
    for (const Node& node : multibody.nodes)
        replays = most<std::size_t>(replays, step.path(node.body).replays);
    replays = least<std::size_t>(replays + (lapsed && replays > 0 ? 0 : 1), tolerance::max_replays);
    if (multibody.solver.is_hurried()) replays = tolerance::max_replays;
    const bool sliced = replays < tolerance::max_replays;
    const float longest =
        most(1.5f * least(keep(body, now).slice, step.seconds), tolerance::thinnest_slice * step.seconds);
    const float until = halt ? step.seconds : run_slice(now, sliced ? longest : step.seconds, sliced);
    replays = least<std::size_t>(replays + multibody.solver.interior_work() / tolerance::work_of_replay,
                                 tolerance::max_replays);
    if (rough_ && multibody.solver.is_over_budget()) replays = tolerance::max_replays;
    const bool loosen = !halt && until == step.seconds &&
                        (replays == tolerance::max_replays ||
                         replays * multibody.constraints.size() > tolerance::replayed_constraints);
    add_reactions(step.state, multibody, loosen);
    if (until < step.seconds) add_lapse(body, until);
    for (const Node& node : multibody.nodes) {
        if (!node.dynamic()) continue;
        Checkpoint& at = keep(node.body, now);
        if (halt) follow_node(step, node, at.pose, at.velocity, now, until);
        at.time = halt ? step.seconds : now;
        at.until = until;
        at.slice = until < step.seconds ? until - now : never;
        at.pending = false;
        Path& path = step.scratch.paths[node.body];
        path.halted = halt;
        path.replays = static_cast<std::uint8_t>(replays);
        if (loosen) {
            path.checkpoint = no_index;
            islands_->members[node.body].tied = false;
        }
        resumed_.push_back(node.body);
    }
}

std::span<const Index> Checkpoints::resume(float now, bool halt) {
    resumed_.clear();
    for (const Index body : pending_) {
        if (is_tied(body) && keep(body, now).pending) resume_group(body, now, halt);
    }
    pending_.clear();
    return resumed_;
}

}  // namespace carom::detail
