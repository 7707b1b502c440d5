// The event-driven half of a step. Once the solvers have given every body a path, the pairs that they did not
// hold are met in order of time. An impact changes some paths, and the pairs of those bodies are forecast
// again, so it passes along a row of touching balls, and a fast body bounces as often in one step as it has
// to.

#include "impacts/event_loop.hpp"

#include <cmath>
#include <utility>

#include "collision/phases.hpp"
#include "impacts/contact_points.hpp"
#include "impacts/reports.hpp"
#include "impacts/restrained.hpp"
#include "impacts/single_impact.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

class EventLoop {
public:
    EventLoop(const Step& step, Islands& islands, Impacts& impacts)
        : step_(step),
          state_(step.state),
          islands_(islands),
          agenda_(impacts.agenda),
          checkpoints_(impacts.checkpoints),
          cluster_(impacts.cluster) {}

    void run() {
        while (true) {
            const float lapse = checkpoints_.next_lapse();
            if (const std::optional<Appointment> next = agenda_.next(lapse)) {
                look(next->pair, next->time);
            } else if (lapse == never) {
                return;
            } else {
                checkpoints_.take_lapse();
                agenda_.review(step_, checkpoints_.resume(lapse, false), lapse);
            }
        }
    }

private:
    void look(Index index, float now) {
        const Sighting& sighting = agenda_.take_sighting(step_, index, now);
        const Pair& pair = state_.pairs[index];
        const Forecast next = forecast(step_, pair, sighting.manifold, sighting.moment, now);
        const bool passes = sighting.manifold.passes;
        if (passes && is_going_through(pair, sighting)) return pass_through(index, now, next.time);
        if (next.time == never) return;
        if (sighting.looks > tolerance::max_looks) {
            if (!pair.sensor) halt(index, now);
            return;
        }
        Manifold touching = sighting.manifold;
        const float margin = arrival_tolerance(pair, touching);
        const float instant = tolerance::instant * step_.seconds;
        const bool soon = next.time <= now + instant;
        if (next.hit && keep_closing_points(step_, pair, now, soon ? never : margin, margin, touching))
            return passes || (PairView{state_, pair}.grazes(sighting.manifold) && !pair.sensor)
                       ? pass_seam(index, now)
                       : meet(index, touching, now, margin);
        agenda_.book(step_, index, most(next.time, now + instant));
    }

    void meet(Index index, Manifold& manifold, float now, float margin) {
        if (state_.pairs[index].sensor) return report_touch(state_, state_.pairs[index], true);
        const bool wall = !state_.bodies[state_.pairs[index].body_a].dynamic();
        if (wall && !join_tiles(step_, agenda_, index, now, margin, manifold)) return pass_seam(index, now);
        wake_both(index, now);
        agenda_.forget_looks(index);
        const bool several = cluster_.gather(index, manifold, now);
        for (const Cluster::Contact& contact : cluster_.contacts()) report(contact, now);
        const Pair& pair = state_.pairs[index];
        const bool bounces = cluster_.contacts()[0].bounces;
        if (!spend_impact(pair, bounces)) return halt(index, now);
        if (several) return meet_several(now);
        const Impact impact{pair, manifold, now, bounces};
        report_impact(step_, impact, cluster_.contacts()[0].approach, strike(step_, impact));
        hold_speeds(step_, cluster_, checkpoints_, now);
        for (const Index body : cluster_.bodies()) restrain_path(step_, checkpoints_, body, now, false);
        add_to_collapse(pair);
        agenda_.review(step_, cluster_.bodies(), now);
    }

    void meet_several(float now) {
        cluster_.resolve();
        for (const Cluster::Contact& contact : cluster_.contacts()) {
            Manifold touching = contact.patch.manifold;
            if (contact.patch.points == 2) touching.arm_b += perpendicular(touching.normal) * touching.span;
            if (contact.patch.points != 3) touching.count = 1;
            report_impact(step_, {state_.pairs[contact.patch.pair], touching, now, contact.bounces},
                          contact.approach, contact.impulse);
        }
        hold_speeds(step_, cluster_, checkpoints_, now);
        for (const Index body : cluster_.bodies()) {
            if (!checkpoints_.is_tied(body)) restrain_path(step_, checkpoints_, body, now, false);
        }
        const std::span<const Index> resumed = checkpoints_.resume(now, false);
        for (const Index body : resumed) restrain_path(step_, checkpoints_, body, now, true);
        for (const Cluster::Contact& contact : cluster_.contacts()) {
            if (contact.bounces || &contact == cluster_.contacts().data())
                add_to_collapse(state_.pairs[contact.patch.pair]);
            give_respite(contact, now);
        }
        agenda_.review(step_, resumed, now);
        for (const Index body : cluster_.bodies()) {
            if (!checkpoints_.is_tied(body)) agenda_.review(step_, {&body, 1}, now);
        }
    }

    /// A tied body's path is only near to the way it goes, and may close a gap that the body does not.
    void give_respite(const Cluster::Contact& contact, float now) {
        const PairView view{state_, state_.pairs[contact.patch.pair]};
        if (step_.path(view.pair.body_a).replays == 0 && step_.path(view.pair.body_b).replays == 0) return;
        Watch& watch = agenda_.watches[contact.patch.pair];
        const Motion a = step_.path(view.pair.body_a).rate_at(now);
        const Motion b = step_.path(view.pair.body_b).rate_at(now);
        float closing = 0.0f;
        for (int i = 0; i < contact.patch.manifold.count; ++i)
            closing = most(closing, -normal_row(contact.patch.manifold, i).rate(a, b));
        if (closing == 0.0f && watch.patch == no_index) return;
        // Sliding brings other faces forward too, though more slowly.
        closing += tolerance::pile_margin * length(b.linear - a.linear);
        const float respite = least(tolerance::respite * step_.seconds,
                                    view.trusted_seconds(b.linear - a.linear, a.angular, b.angular));
        const float sink = tolerance::touch_margin * view.pair.size;
        watch.not_before = now + (closing * respite > sink ? sink / closing : respite);
    }

    void report(const Cluster::Contact& contact, float now) {
        Pair& pair = state_.pairs[contact.patch.pair];
        const Manifold& manifold = contact.patch.manifold;
        const Vec2 point =
            state_.bodies[pair.body_b].centre + step_.path(pair.body_b).move_at(now).linear + manifold.arm_b;
        report_touch(state_, pair, true, point, manifold.normal, contact.approach);
    }

    /// Looks again once the body has gone a little way over the seam.
    void pass_seam(Index index, float now) {
        const Pair& pair = state_.pairs[index];
        const Motion a = step_.path(pair.body_a).rate_at(now);
        const Motion b = step_.path(pair.body_b).rate_at(now);
        const Shape& shape = state_.shapes[pair.shape_b];
        const float speed = length(b.linear - a.linear) + std::abs(b.angular) * shape.turn_radius +
                            std::abs(a.angular) * state_.shapes[pair.shape_a].turn_radius;
        if (speed > 0.0f)
            agenda_.book(step_, index,
                         now + most(tolerance::trusted_tipping * pair.size / speed,
                                    tolerance::instant * step_.seconds));
    }

    /// Whether a pair that passes is within a one-way shape or skims it, and is not merely at one of its
    /// seams.
    bool is_going_through(const Pair& pair, const Sighting& sighting) const {
        const float gap = sighting.manifold.gap[0];
        return state_.has(pair, ShapeTraits::one_way) &&
               (gap < -tolerance::one_way_ledge * pair.size ||
                (gap < tolerance::touch_margin * pair.size && sighting.looks > tolerance::looks_at_seam));
    }

    /// It can only land once it has come out and turned back, and whatever turns it quickly brings a new
    /// look. So a few looks a step will do, however long the way through is.
    void pass_through(Index index, float now, float foreseen) {
        agenda_.forget_looks(index);
        agenda_.book(step_, index, most(foreseen, now + tolerance::respite * step_.seconds));
    }

    /// Also wakes what the same bodies hit at this very moment, so that it takes its part.
    void wake_both(Index index, float now) {
        const Pair& pair = state_.pairs[index];
        const auto ask = [this](const Pair& hit) {
            ask_to_wake(state_, hit.body_a);
            ask_to_wake(state_, hit.body_b);
        };
        ask(pair);
        for (const Index body : {pair.body_a, pair.body_b}) {
            if (!state_.bodies[body].dynamic() || !state_.bodies[body].awake) continue;
            agenda_.for_each_pair_of(body, [&](Index other) {
                if (agenda_.watches[other].due <= now + tolerance::instant * step_.seconds &&
                    !state_.pairs[other].sensor)
                    ask(state_.pairs[other]);
            });
        }
        if (state_.islands_to_wake.empty()) return;
        wake_islands(step_);
        // They were at rest, and stay so for this step unless they are struck.
        launch_woken(step_);
        for (const Index body : step_.scratch.woken) {
            step_.scratch.paths[body] = {};
            islands_.members[body] = {.parent = body};
        }
        agenda_.relist(step_);
    }

    /// A body far heavier than the other hardly feels the impact, and so it hardly counts.
    void add_to_collapse(const Pair& pair) {
        const PairView view{state_, pair};
        const float loss =
            least(100.0f * (1.0f - view.restitution()), float{tolerance::max_collapse_of_impact});
        const float lightest = most(view.a.inverse_mass, view.b.inverse_mass);
        for (const Index index : {pair.body_a, pair.body_b}) {
            Body& body = state_.bodies[index];
            const float felt = least(tolerance::heavy_ratio * body.inverse_mass / lightest, 1.0f);
            const float sum = body.collapse + loss * felt + 0.5f;
            // Twice the limit takes two steps to fade, in which the solver can take up the load.
            body.collapse =
                static_cast<std::uint8_t>(sum < tolerance::collapsed ? sum : 2 * tolerance::collapsed);
        }
    }

    bool spend_impact(const Pair& pair, bool bounces) {
        // A wall may be moving, so it gets its say even with a body that has halted.
        const bool wall = !state_.bodies[pair.body_a].dynamic();
        for (const Index body : {pair.body_a, pair.body_b}) {
            if (!state_.bodies[body].dynamic()) continue;
            Path& path = step_.scratch.paths[body];
            if (path.halted && !wall) return false;
            if (bounces) {
                if (path.bounces == tolerance::max_bounces) return false;
                ++path.bounces;
            } else {
                if (path.inelastic_impacts >=
                    (wall ? tolerance::max_inelastic_impacts_on_walls : tolerance::max_inelastic_impacts))
                    return false;
                ++path.inelastic_impacts;
            }
            path.halted = false;
        }
        return true;
    }

    /// Stops the pair's dynamic bodies where they are, with all that is tied to them.
    void halt(Index index, float now) {
        state_.pairs[index].exhausted = true;

        for (const Index body : {state_.pairs[index].body_a, state_.pairs[index].body_b}) {
            Path& path = step_.scratch.paths[body];
            if (!state_.bodies[body].dynamic() || !state_.bodies[body].awake) continue;
            if (checkpoints_.is_tied(body)) {
                checkpoints_.bring_to(body, now);

            } else if (!std::exchange(path.halted, true)) {
                const Motion move = path.move_at(now);
                path.velocity = narrowed(checkpoints_.velocity_at(body, now).linear);
                path.shift = move.linear;
                path.angle = move.angular;
                path.rate = path.acceleration = {};
                path.turn_rate = 0.0f;
                agenda_.review(step_, {&body, 1}, now);
            }
        }
        agenda_.review(step_, checkpoints_.resume(now, true), now);
    }

    const Step& step_;
    State& state_;
    Islands& islands_;
    Agenda& agenda_;
    Checkpoints& checkpoints_;
    Cluster& cluster_;
};

}  // namespace

void run_impacts(const Step& step, Islands& islands, Impacts& impacts) {
    measure_landings(step);
    if (impacts.agenda.open(step, !islands.winding.empty())) {
        impacts.checkpoints.open(step, islands, impacts.agenda);
        impacts.cluster.open(step, islands, impacts.agenda, impacts.checkpoints);
        EventLoop{step, islands, impacts}.run();
    }
    report_landings(step);
}

}  // namespace carom::detail
