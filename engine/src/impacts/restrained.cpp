// A cap and a bat that is faster than it cannot both have their way. A loose body that strikes is slowed to
// the cap, as if by impact after impact. Anything else carries the capped body along, since nothing may
// tunnel, and its velocity is held only as the step ends.

#include "impacts/restrained.hpp"

#include <cmath>
#include <optional>

#include "impacts/single_impact.hpp"
#include "state/restraints.hpp"

namespace carom::detail {
namespace {

/// A surface that follows a body after their impact.
struct Pursuer {
    Index body = 0;
    Vec2 normal{};       ///< Toward the body that it follows.
    float speed = 0.0f;  ///< The least with which that body's centre keeps ahead, along the normal.
};

class SpeedHolder {
public:
    SpeedHolder(const Step& step, const Cluster& cluster, Checkpoints& checkpoints, float now)
        : step_(step), cluster_(cluster), checkpoints_(checkpoints), now_(now) {}

    void hold(Index body) const {
        const float cap = step_.state.records[body].max_speed;
        const Vec2 velocity = velocity_of(body).linear;
        const Pair& struck = step_.state.pairs[cluster_.contacts()[0].patch.pair];
        // What carries it is still close behind, so it keeps its speed until it meets a wall.
        const bool driven = carried(body) != Vec2{} && step_.state.bodies[struck.body_a].dynamic();
        if (length(velocity) <= cap || driven || !may_slow(body)) return;
        const bool alone = cluster_.bodies().size() <= 2 && !step_.state.bodies[body].jointed();
        const Vec2 held = held_to(velocity, cap);
        const Vec2 escape = alone ? escape_one(body, velocity, held) : escape_all(body, velocity, held);
        step_.scratch.restraints[body].carried =
            length(escape) > cap * (1.0f + tolerance::speed_excess) ? escape : Vec2{};
        change_velocity(body, escape - velocity);
        for (const Cluster::Contact& contact : cluster_.contacts()) {
            const Pair& pair = step_.state.pairs[contact.patch.pair];
            if (pursuer_in(contact, body) && !checkpoints_.is_tied(pair.body_a) &&
                !checkpoints_.is_tied(pair.body_b))
                part_paths(step_, {pair, contact.patch.manifold, now_, contact.bounces}, contact.patch.points,
                           0.0f);
        }
    }

private:
    Motion velocity_of(Index body) const { return narrowed(checkpoints_.velocity_at(body, now_)); }

    Vec2 carried(Index body) const {
        const Body& own = step_.state.bodies[body];
        return own.dynamic() && step_.state.records[body].max_speed > 0.0f
                   ? step_.scratch.restraints[body].carried
                   : Vec2{};
    }

    void change_velocity(Index body, Vec2 change) const {
        checkpoints_.set_velocity(body, now_, checkpoints_.velocity_at(body, now_) + Twist{widened(change)});
    }

    /// Slowing one body of a mechanism would open its joints, unless they are about to be solved again. They
    /// may then speed it up once more, so it is not tried without end.
    bool may_slow(Index body) const {
        return !step_.state.bodies[body].jointed() ||
               (checkpoints_.is_tied(body) && step_.path(body).replays < tolerance::max_slowings);
    }

    std::optional<Pursuer> pursuer_in(const Cluster::Contact& contact, Index body) const {
        const Pair& pair = step_.state.pairs[contact.patch.pair];
        if (body != pair.body_a && body != pair.body_b) return {};
        const bool second = body == pair.body_b;
        const Manifold& manifold = contact.patch.manifold;
        const Motion a = velocity_of(pair.body_a);
        const Motion b = velocity_of(pair.body_b);
        float parting = never;
        float advance = 0.0f;
        for (int i = 0; i < 2; ++i) {
            if ((contact.patch.points >> i & 1) == 0) continue;
            const Jacobian row = normal_row(manifold, i);
            parting = least(parting, row.rate(a, b));
            advance = most(advance, second ? -row.rate(a, {}) : -row.rate({}, b));
        }
        if (advance <= tolerance::min_bounce_speed) return {};
        const Vec2 normal = second ? manifold.normal : -manifold.normal;
        return Pursuer{second ? pair.body_a : pair.body_b, normal,
                       dot((second ? b : a).linear, normal) - most(parting, 0.0f)};
    }

    /// Scales the velocity as far toward `held` as every pursuer allows.
    Vec2 escape_all(Index body, Vec2 velocity, Vec2 held) const {
        float scale = 0.0f;
        for (const Cluster::Contact& contact : cluster_.contacts()) {
            const std::optional<Pursuer> pursuer = pursuer_in(contact, body);
            if (pursuer && pursuer->speed > most(dot(held, pursuer->normal), 0.0f))
                scale = most(scale, (1.0f + tolerance::carried_lead) * pursuer->speed /
                                        dot(velocity, pursuer->normal));
        }
        return scale > 0.0f ? velocity * least(scale, 1.0f) : held;
    }

    /// With one pursuer there are two more ways out: to turn away from it, and to slow it.
    Vec2 escape_one(Index body, Vec2 velocity, Vec2 held) const {
        const std::optional<Pursuer> pursuer = pursuer_in(cluster_.contacts()[0], body);
        if (!pursuer) return escape_all(body, velocity, held);
        const Vec2 normal = pursuer->normal;
        const float cap = step_.state.records[body].max_speed;
        if (const float driven = dot(carried(pursuer->body), normal); driven > most(cap, pursuer->speed)) {
            // A row that is driven on would otherwise take impacts without end to get up to speed.
            change_velocity(pursuer->body, normal * (driven - pursuer->speed));
            return normal * ((1.0f + tolerance::carried_lead) * driven) +
                   perpendicular(normal) * cross(normal, held);
        }
        if (pursuer->speed <= most(dot(held, normal), 0.0f)) return escape_all(body, velocity, held);
        if (pursuer->speed <= cap) {
            const float ahead =
                least((1.0f + tolerance::carried_lead) * pursuer->speed, least(cap, dot(velocity, normal)));
            const float across = within(cross(normal, velocity), std::sqrt(cap * cap - ahead * ahead));
            return normal * ahead + perpendicular(normal) * across;
        }
        const Body& striker = step_.state.bodies[pursuer->body];
        const Path& path = step_.path(body);
        if (!striker.dynamic() || striker.jointed() || carried(pursuer->body) != Vec2{} ||
            path.bounces + path.inelastic_impacts > tolerance::max_slowings)
            return escape_all(body, velocity, held);
        change_velocity(pursuer->body, normal * (dot(held, normal) - pursuer->speed));
        return held;
    }

    const Step& step_;
    const Cluster& cluster_;
    Checkpoints& checkpoints_;
    float now_;
};

}  // namespace

void hold_speeds(const Step& step, const Cluster& cluster, Checkpoints& checkpoints, float now) {
    const SpeedHolder holder{step, cluster, checkpoints, now};
    for (const Index body : cluster.bodies()) {
        if (step.state.records[body].max_speed > 0.0f) holder.hold(body);
    }
}

void restrain_path(const Step& step, Checkpoints& checkpoints, Index body, float now, bool replayed) {
    if (!is_restrained(step.state.records[body]) || step.path(body).halted) return;
    if (replayed) step.scratch.restraints[body].withheld = {};
    restore_acceleration(step, body, now);
    checkpoints.accelerate(body, widened(redirect_friction(step, body, now)));
    withhold_acceleration(step, body, now);
}

}  // namespace carom::detail
