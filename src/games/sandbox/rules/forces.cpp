#include "games/sandbox/rules/forces.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "games/sandbox/rules/displacement.hpp"
#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {
namespace {

constexpr float tick_seconds = 1.0f / Game::ticks_per_second;

/// All that one body does to another by touching it.
struct Press {
    Vec2 force;
    Vec2 normal;  ///< This and the next are sums over its points, each times its load.
    Vec2 point;
    float load = 0.0f;
};

/// By the body that is pressed, and then the other.
using Presses = std::map<std::pair<BodyId, BodyId>, Press>;

Presses presses_on(const World& world, const BodySet& wanted) {
    Presses presses;
    const auto add = [&](const auto& touch, Vec2 force) {
        const float load = dot(force, touch.normal);
        for (const float side : {1.0f, -1.0f}) {
            const auto pair =
                side > 0 ? std::pair(touch.b.body, touch.a.body) : std::pair(touch.a.body, touch.b.body);
            if (!wanted.contains(pair.first) || load <= 0.0f) continue;
            Press& press = presses[pair];
            press.force += force * side;
            press.normal += touch.normal * (side * load);
            press.point += touch.point * load;
            press.load += load;
        }
    };
    for (const ContactPoint& contact : world.contacts()) add(contact, contact.force);
    for (const ImpactEvent& impact : world.impacts()) add(impact, impact.impulse / tick_seconds);
    return presses;
}

/// The engine gives a contact's force at the end of a tick. Where that is not its mean, as when a block comes
/// to a stop, the difference is what the body's change of momentum leaves over from `forces`, which are
/// means.
void add_presses(const View& view, const Presses& presses, std::vector<Force>& forces) {
    std::map<BodyId, Press> totals;
    for (const auto& [pair, press] : presses) {
        totals[pair.first].force += press.force;
        totals[pair.first].load += press.load;
    }
    for (const Force& force : forces) {
        if (const auto total = totals.find(force.body); total != totals.end())
            total->second.force += force.newtons;
    }
    for (const auto& [pair, press] : presses) {
        const BodyId id = pair.first;
        const BodyState body = view.frame_of(id);
        const Press& total = totals.at(id);
        const Vec2 left_over =
            (body.velocity - view.velocity_before(id)) * (body.mass / tick_seconds) - total.force;
        const Vec2 force = press.force + left_over * (press.load / total.load);
        const Vec2 normal = normalized(press.normal) * dot(force, normalized(press.normal));
        forces.push_back({id, Force::Kind::normal, press.point / press.load, normal});
        forces.push_back({id, Force::Kind::friction, press.point / press.load, force - normal});
    }
}

Force::Kind kind_of_pull(const JointKind& kind) {
    if (std::holds_alternative<Spring>(kind)) return Force::Kind::spring;
    if (std::holds_alternative<Drag>(kind)) return Force::Kind::hand;
    return scene::spans(kind) ? Force::Kind::tension : Force::Kind::joint;
}

void add_pulls(const World& world, const BodySet& wanted, std::vector<Force>& forces) {
    for (const JointId id : world.joints()) {
        const JointDef joint = *world.definition(id);
        const JointState state = *world.state(id);
        const Force::Kind kind = kind_of_pull(joint.kind);
        if (wanted.contains(joint.b)) forces.push_back({joint.b, kind, state.anchor_b, state.force});
        if (!wanted.contains(joint.a)) continue;
        const auto* pulley = std::get_if<Pulley>(&joint.kind);
        forces.push_back({joint.a, kind, state.anchor_a,
                          pulley == nullptr ? -state.force
                                            : normalized(pulley->pulley_a - state.anchor_a) *
                                                  (length(state.force) / pulley->ratio)});
    }
}

/// Weight, and what the air, the floor and fluids do, which the engine applies and does not report.
void add_fields(const View& view, BodyId id, const std::vector<BodyDef>& pools, std::vector<Force>& forces) {
    BodyDef body = *view.world.definition(id);
    const BodyState state = view.frame_of(id);
    const Vec2 gravity = view.world.definition().gravity * body.gravity_scale;
    forces.push_back({id, Force::Kind::weight, state.centre, gravity * state.mass});

    const Vec2 before = view.velocity_before(id);
    const Vec2 mean_velocity = mix(before, state.velocity, 0.5f);
    // The engine finds the buoyancy halfway through a tick.
    body.angle -= 0.5f * state.angular_velocity * tick_seconds;
    body.position = state.centre - state.velocity * (0.5f * tick_seconds) -
                    rotated(state.to_local(state.centre), direction(body.angle));
    const Displacement wet = displacement_of(body, pools);
    if (wet.mass > 0.0f) forces.push_back({id, Force::Kind::buoyancy, wet.centre, gravity * -wet.mass});
    const Vec2 slowing = mean_velocity * (body.linear_drag + wet.drag) - wet.flow +
                         normalized(mean_velocity) * body.floor_friction;
    if (slowing != Vec2{}) forces.push_back({id, Force::Kind::drag, state.centre, slowing * -state.mass});
}

}  // namespace

std::vector<Force> forces_on(const View& view, const std::vector<BodyId>& bodies) {
    std::vector<BodyId> loose = bodies;
    std::erase_if(loose, [&](BodyId body) { return view.frame_of(body).mass == 0.0f; });
    if (loose.empty()) return {};
    std::vector<BodyDef> pools;
    for (const Piece& piece : view.pieces) {
        BodyDef body = *view.world.definition(piece.id);
        if (std::ranges::any_of(body.shapes, scene::is_fluid)) pools.push_back(std::move(body));
    }
    std::vector<Force> forces;
    for (const BodyId body : loose) add_fields(view, body, pools, forces);
    const BodySet wanted(loose);
    add_pulls(view.world, wanted, forces);
    add_presses(view, presses_on(view.world, wanted), forces);
    std::ranges::stable_sort(forces, {}, &Force::body);
    return forces;
}

}  // namespace carom::sandbox
