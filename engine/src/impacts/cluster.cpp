#include "impacts/cluster.hpp"

#include <algorithm>
#include <utility>

#include "impacts/contact_points.hpp"
#include "impacts/single_impact.hpp"
#include "joints/breaking.hpp"
#include "joints/forces.hpp"
#include "joints/restitution.hpp"

namespace carom::detail {
namespace {

/// Whether a wheel, if it went on as it now moves for so many seconds, would pass where its spring stops it.
bool outruns_spring(const Multibody& multibody, const Constraint& of, double seconds) {
    const Gradient gradient = multibody.measure(of).gradient;
    return of.stiffness * multibody.response(of, gradient) * seconds * seconds >
               tolerance::max_explicit_spring &&
           magnitude(multibody.rate(of, gradient)) * seconds > tolerance::joint_error * of.size;
}

}  // namespace

void Cluster::open(const Step& step, Islands& islands, Agenda& agenda, Checkpoints& checkpoints) {
    step_ = &step;
    islands_ = &islands;
    agenda_ = &agenda;
    checkpoints_ = &checkpoints;
}

/// With every point of the manifold. The turns are left for `resolve`, which most clusters never reach.
Patch Cluster::patch_of(Index index, const Manifold& manifold) const {
    const PairView view{step_->state, step_->state.pairs[index]};
    return {.pair = index,
            .points = (1 << manifold.count) - 1,
            .manifold = manifold,
            .friction = view.sliding_friction()};
}

Patch Cluster::touching_patch(Index index) const {
    const Pair& pair = step_->state.pairs[index];
    Patch patch = patch_of(index, sight(*step_, pair, now_).manifold);
    const float margin = 2.0f * arrival_tolerance(pair, patch.manifold);
    patch.points &= (patch.manifold.gap[0] <= margin ? 1 : 0) | (patch.manifold.gap[1] <= margin ? 2 : 0);
    return patch;
}

float Cluster::approach_of(const Patch& patch) const {
    const Pair& pair = step_->state.pairs[patch.pair];
    const Motion a = narrowed(checkpoints_->velocity_at(pair.body_a, now_));
    const Motion b = narrowed(checkpoints_->velocity_at(pair.body_b, now_));
    float approach = 0.0f;
    for (int i = 0; i < 2; ++i) {
        if ((patch.points >> i & 1) != 0)
            approach = most(approach, -normal_row(patch.manifold, i).rate(a, b));
    }
    return approach;
}

void Cluster::add_body(Index body) {
    if (!step_->state.bodies[body].dynamic() || std::exchange(step_->scratch.paths[body].in_cluster, true))
        return;
    bodies_.push_back(body);
    checkpoints_->bring_to(body, now_);
}

void Cluster::add_contact(const Patch& patch) {
    const Pair& pair = step_->state.pairs[patch.pair];
    add_body(pair.body_a);
    add_body(pair.body_b);
    const float approach = approach_of(patch);
    const float bounce_speed =
        PairView{step_->state, pair}.bounce_speed(patch.manifold.normal, step_->seconds);
    contacts_.push_back({patch, approach, approach > bounce_speed});
}

void Cluster::consider(Index index) {
    const State& state = step_->state;
    const Pair& pair = state.pairs[index];
    const Watch& watch = agenda_->watches[index];
    const bool tied = watch.patch != no_index;
    const bool due = watch.due <= latest_;
    if ((!tied && !due && pair.held == 0) || pair.sensor) return;
    const PairView view{state, pair};
    const bool dead = view.is_inelastic();
    // In a large pile a dead contact passes an impact on no better than the solver does in the next step.
    const auto supports = [&] {
        return !in_debris_ && view.restitution() == 0.0f &&
               islands_->of(pair.body_b).contacts <= tolerance::max_supports &&
               !state.records[pair.body_b].remembers(Memory::debris) &&
               !islands_->multibody().solver.is_hurried();
    };
    if (dead ? supports_ >= tolerance::max_supports || !(tied || supports()) : !due) return;
    const auto is_this = [index](const Contact& contact) { return contact.patch.pair == index; };
    if (contacts_.size() >= tolerance::max_simultaneous) return;
    if (step_->path(pair.body_a).halted || step_->path(pair.body_b).halted) return;
    if (!view.b.awake || (view.a.dynamic() && !view.a.awake) ||
        std::any_of(contacts_.begin(), contacts_.end(), is_this))
        return;

    const Patch patch = touching_patch(index);
    if (patch.points == 0 || patch.manifold.passes || view.grazes(patch.manifold)) return;
    if (!tied && !view.a.dynamic()) {
        Manifold widened = patch.manifold;
        widened.count = patch.points == 3 ? 2 : 1;
        if (!join_tiles(*step_, *agenda_, index, now_, arrival_tolerance(pair, widened), widened)) return;
    }
    if (!dead) {
        checkpoints_->bring_to(pair.body_a, now_);
        checkpoints_->bring_to(pair.body_b, now_);
        if (approach_of(patch) <= view.bounce_speed(patch.manifold.normal, step_->seconds)) return;
    }
    if (dead) ++supports_;
    add_contact(patch);
}

/// An impact on a net is felt by the nearest of it, and the solver spreads it from there.
void Cluster::add_joints_of(Index body) {
    const State& state = step_->state;
    state.for_each_joint_of(body, [&](Index index) {
        const Joint& joint = state.joints[index];
        const Index other = joint.other(body);
        if (is_soft(joint.definition.kind)) return;
        if (!state.records[body].in_net || bodies_.size() < tolerance::max_net_bodies) add_body(other);
        if (!state.bodies[other].dynamic() || (body == joint.b() && step_->scratch.paths[other].in_cluster))
            joints_.push_back(index);
    });
}

bool Cluster::gather(Index pair, const Manifold& touching, float now) {
    now_ = now;
    supports_ = 0;
    bodies_.clear();
    joints_.clear();
    contacts_.clear();
    add_contact(patch_of(pair, touching));
    std::vector<BodyRecord>& records = step_->state.records;
    const auto is_debris = [&records](Index body) { return records[body].remembers(Memory::debris); };
    in_debris_ = std::any_of(bodies_.begin(), bodies_.end(), is_debris);
    const float travel = tolerance::closed_gap * step_->state.pairs[pair].size;
    const float approach = contacts_[0].approach;
    latest_ = now + most(approach * step_->seconds > travel ? travel / approach : step_->seconds,
                         0.5f * tolerance::instant * step_->seconds);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Index body = bodies_[i];
        if (step_->state.bodies[body].jointed()) add_joints_of(body);
        agenda_->for_each_pair_of(body, [&](Index other) {
            if (other != pair) consider(other);
        });
    }
    bool tied = false;
    for (const Index body : bodies_) {
        step_->scratch.paths[body].in_cluster = false;
        // An impact runs on through a large heap of bodies that touch, and each would gather as many again.
        if ((in_debris_ || supports_ >= tolerance::max_supports) && !is_debris(body))
            records[body].remember(Memory::debris, 1);
        tied = tied || checkpoints_->is_tied(body);
    }
    return tied || contacts_.size() > 1 || !joints_.empty() || checkpoints_->has_pending();
}

/// Whether tying the body would tie no large group that has been let loose.
bool Cluster::is_free(Index body) const {
    const Body& own = step_->state.bodies[body];
    return !own.dynamic() || checkpoints_->is_tied(body) ||
           (!own.jointed() && step_->path(body).replays == 0);
}

/// A contact that does not part is held from here on, at any point that may come to touch.
void Cluster::settle(const Contact& contact, bool violent) {
    const State& state = step_->state;
    const Index index = contact.patch.pair;
    const Pair& pair = state.pairs[index];
    Watch& watch = agenda_->watches[index];
    if (contact.bounces) {
        watch.patch = no_index;
    } else if (!state.records[pair.body_a].in_net && !state.records[pair.body_b].in_net &&
               (violent || (is_free(pair.body_a) && is_free(pair.body_b)))) {
        Patch patch = patch_of(index, sight(*step_, pair, now_).manifold);
        patch.turn_a = contact.patch.turn_a;
        patch.turn_b = contact.patch.turn_b;
        patch.rolling = pair.rolling;
        checkpoints_->tie(patch, now_);
    }
    if (!checkpoints_->is_tied(pair.body_a) && !checkpoints_->is_tied(pair.body_b))
        part_paths(*step_, {pair, contact.patch.manifold, now_, contact.bounces}, contact.patch.points, 0.0f);
}

/// A resting contact that this impact has set approaching is next to have one.
void Cluster::release_if_bouncing(Index index) {
    Watch& watch = agenda_->watches[index];
    if (watch.patch == no_index) return;
    const PairView view{step_->state, step_->state.pairs[index]};
    if (view.is_inelastic()) return;
    const Patch patch = patch_of(index, sight(*step_, view.pair, now_).manifold);
    if (approach_of(patch) <= view.bounce_speed(patch.manifold.normal, step_->seconds)) return;
    watch.patch = no_index;
    watch.not_before = 0.0f;
}

/// The constraints of the contacts are in the order of the contacts.
void Cluster::note_impulses() {
    const Multibody& multibody = islands_->multibody();
    auto contact = contacts_.begin();
    for (const Constraint& of : multibody.constraints) {
        if (of.pair == no_index) continue;
        while (contact->patch.pair != of.pair) ++contact;
        contact->impulse += multibody.contact_impulse(step_->state, of);
    }
}

void Cluster::resolve() {
    const Step& step = *step_;
    Multibody& multibody = islands_->multibody();
    multibody.begin(step);
    for (const Index joint : joints_) multibody.add_joint(step, joint);
    for (Contact& contact : contacts_) {
        const Pair& pair = step.state.pairs[contact.patch.pair];
        contact.patch.turn_a = turned_at(step, pair.shape_a, now_).turn;
        contact.patch.turn_b = turned_at(step, pair.shape_b, now_).turn;
        for (Index i = multibody.add_contact(step, contact.patch); i < multibody.constraints.size(); ++i) {
            multibody.constraints[i].struck = true;
            multibody.constraints[i].restitution =
                contact.bounces ? PairView{step.state, pair}.restitution() : 0.0f;
        }
    }

    for (Node& node : multibody.nodes) {
        const Checkpoint at = checkpoints_->state_at(node.body, now_);
        node.pose = at.pose;
        node.velocity = at.velocity;
    }
    for (Constraint& of : multibody.constraints) {
        if (of.law == Law::motor) of.effort = motor_impulse_left(step, of) / step.seconds;
    }
    checkpoints_->adapt_springs(multibody, Law::motor);
    multibody.end(step);
    multibody.solver.analyse();
    const PairView first{step.state, step.state.pairs[contacts_[0].patch.pair]};
    if (first.a.is_tangled() || first.b.is_tangled() ||
        (!contacts_[0].bounces && joints_.empty() && contacts_.size() > tolerance::landing_contacts))
        multibody.solver.hurry();
    solve_with_breaking(multibody, [&] { resolve_impact(multibody, step.seconds); });
    add_reactions(step.state, multibody, true);
    note_impulses();
    const double left = double{step.seconds} - now_;
    const auto passes_limit = [&](const Constraint& of) {
        if (of.is_suspension()) return outruns_spring(multibody, of, left);
        if (of.law != Law::inequality || of.joint == no_index) return false;
        const Measurement at = multibody.measure(of);
        return at.value + multibody.rate(of, at.gradient) * left < -tolerance::slop * of.size;
    };
    const bool overshoots =
        std::any_of(multibody.constraints.begin(), multibody.constraints.end(), passes_limit);
    bool violent = false;
    for (const Node& node : multibody.nodes) {
        if (!node.dynamic()) continue;
        const Twist change = node.velocity - checkpoints_->velocity_at(node.body, now_);
        const BodyRecord& record = step.state.records[node.body];
        const double turning = most(node.swings ? magnitude(change.angular) : 0.0,
                                    length(change.linear) / (tolerance::max_held_gap * record.reach));
        checkpoints_->set_velocity(node.body, now_, node.velocity);
        const bool gentle = step.state.bodies[node.body].is_tangled()
                                ? turning * left <= tolerance::gentle_turn_in_tangle
                                : turning * left <= tolerance::gentle_turn && !overshoots;
        if (record.joint_count == 0 || record.in_net ||
            step.path(node.body).replays == tolerance::max_replays || gentle)
            continue;
        violent = true;
        checkpoints_->tie(node.body, now_);
    }

    for (const Index body : bodies_)
        agenda_->for_each_pair_of(body, [this](Index pair) { release_if_bouncing(pair); });
    for (const Contact& contact : contacts_) settle(contact, violent);
}

}  // namespace carom::detail
