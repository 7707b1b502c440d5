#include "impacts/reports.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "state/keys.hpp"

namespace carom::detail {
namespace {

/// Landing flat across the seams of an outline is one impact.
bool join_earlier(std::vector<ImpactEvent>& events, const ImpactEvent& event, float step_seconds) {
    const std::size_t first = events.size() - least<std::size_t>(events.size(), tolerance::max_simultaneous);
    for (std::size_t i = events.size(); i > first; --i) {
        ImpactEvent& earlier = events[i - 1];
        if (event.seconds - earlier.seconds > tolerance::same_impact * step_seconds) break;
        if (earlier.a != event.a || earlier.b != event.b ||
            dot(earlier.normal, event.normal) < tolerance::along_edge)
            continue;
        const float push = dot(event.impulse, event.normal);
        earlier.point = mix(earlier.point, event.point, push / (push + dot(earlier.impulse, earlier.normal)));
        earlier.impulse += event.impulse;
        earlier.speed = most(earlier.speed, event.speed);
        return true;
    }
    return false;
}

/// `arm` leads from the centre of `b` to the point.
void list_impact(const Step& step, std::vector<ImpactEvent>& events, const Impact& impact, Vec2 arm,
                 float speed, Vec2 impulse) {
    const State& state = step.state;
    const Pair& pair = impact.pair;
    if (!(dot(impulse, impact.manifold.normal) > 0.0f)) return;
    const ImpactEvent event{state.shape_records[pair.shape_a].id,
                            state.shape_records[pair.shape_b].id,
                            state.bodies[pair.body_b].centre + arm,
                            impact.manifold.normal,
                            impulse,
                            speed,
                            impact.time};
    if (!state.has(pair, ShapeTraits::piece) || !join_earlier(events, event, step.seconds))
        events.push_back(event);
}

/// The iterative solver keeps no sums, since those would slow every contact. So the momentum that a striker
/// lost is shared among its landings, by how far each one's normal lies along the others'.
void share_lost_momentum(const Step& step, std::span<const std::uint64_t> keys) {
    std::vector<Landing>& landings = step.scratch.landings;
    const Index index = high_of(keys[0]);
    const Body& body = step.state.bodies[index];
    const Vec2 fall = landings[low_of(keys[0])].in_flight ? body.acceleration * step.seconds : Vec2{};
    const Vec2 change = (step.path(index).velocity - body.velocity - fall) / body.inverse_mass;
    // The rows of the sum of each normal's outer product with itself.
    Vec2 along_x, along_y;
    for (const std::uint64_t key : keys) {
        const Vec2 normal = step.state.pairs[landings[low_of(key)].pair].manifold.normal;
        along_x += normal * normal.x;
        along_y += normal * normal.y;
    }
    for (const std::uint64_t key : keys) {
        Landing& landing = landings[low_of(key)];
        const Pair& pair = step.state.pairs[landing.pair];
        const Vec2 normal = pair.manifold.normal;
        const Vec2 on_b = index == pair.body_b ? change : -change;
        landing.impulse =
            normal * (dot(on_b, normal) / dot(normal, along_x * normal.x + along_y * normal.y)) +
            perpendicular(normal) * (cross(normal, on_b) / static_cast<float>(keys.size()));
    }
}

void list_landing(const Step& step, const Landing& landing) {
    const Pair& pair = step.state.pairs[landing.pair];
    const Manifold& manifold = pair.manifold;
    const Path& a = step.path(pair.body_a);
    const Path& b = step.path(pair.body_b);
    const float remaining =
        -normal_row(manifold, landing.point).rate({a.velocity, a.spin}, {b.velocity, b.spin});
    if (remaining >= 0.5f * landing.speed) return;  // It fell just short, and lands in the next step.
    // The step's impulse is to that of the landing as the speed that it took away is to the speed of landing.
    const float share = landing.speed / (landing.unchecked - most(remaining, 0.0f));
    const bool flat = manifold.count == 2 && manifold.gap[1] - manifold.gap[0] < tolerance::slop * pair.size;
    const float along = manifold.span * (flat ? 0.5f : static_cast<float>(landing.point));
    // The path of a body that was stopped is only a curve to the right end, so the point is that of free
    // flight.
    const Body& body = step.state.bodies[pair.body_b];
    const Vec2 mean_velocity =
        body.velocity + (landing.in_flight ? body.acceleration * (0.5f * landing.seconds) : Vec2{});
    list_impact(step, step.scratch.landed, {pair, manifold, landing.seconds, false},
                mean_velocity * landing.seconds + manifold.arm_b + perpendicular(manifold.normal) * along,
                landing.speed, without_support(landing.impulse, manifold.normal, share, pair.friction));
}

}  // namespace

Vec2 without_support(Vec2 impulse, Vec2 normal, float share, float friction) {
    const float push = most(dot(impulse, normal) * share, 0.0f);
    return normal * push + perpendicular(normal) * within(cross(normal, impulse), friction * push);
}

void report_impact(const Step& step, const Impact& impact, float speed, Vec2 impulse) {
    if (!impact.bounces && speed <= PairView{step.state, impact.pair}.settling_speed(step.seconds)) return;
    const Manifold& manifold = impact.manifold;
    const Vec2 middle =
        manifold.arm_b + perpendicular(manifold.normal) * (manifold.count == 2 ? 0.5f * manifold.span : 0.0f);
    list_impact(step, step.state.impacts, impact,
                step.path(impact.pair.body_b).move_at(impact.time).linear + middle, speed, impulse);
}

void measure_landings(const Step& step) {
    const std::vector<Landing>& landings = step.scratch.landings;
    std::vector<std::uint64_t>& keys = step.scratch.keys;
    step.scratch.landed.clear();
    // A landing in a seam has been let go of since it was noted.
    const auto stands = [&step](const Landing& landing) { return step.state.pairs[landing.pair].held != 0; };
    keys.clear();
    for (Index i = 0; i < landings.size(); ++i) {
        if (stands(landings[i]) && !landings[i].measured) keys.push_back(key_of(landings[i].striker, i));
    }
    sort_by_high(keys, step.scratch.spare_keys);
    for_each_run(keys, [&step](std::span<const std::uint64_t> run) { share_lost_momentum(step, run); });
    keys.clear();
    for (Index i = 0; i < landings.size(); ++i) {
        // Floats that are not negative sort as their bits do.
        if (stands(landings[i])) keys.push_back(key_of(std::bit_cast<Index>(landings[i].seconds), i));
    }
    sort_by_high(keys, step.scratch.spare_keys);
    for (const std::uint64_t key : keys) list_landing(step, landings[low_of(key)]);
}

void report_landings(const Step& step) {
    const std::vector<ImpactEvent>& landed = step.scratch.landed;
    std::vector<ImpactEvent>& all = step.state.impacts;
    std::size_t struck = all.size();
    all.resize(struck + landed.size());
    for (std::size_t left = landed.size(); left > 0;) {
        ImpactEvent& place = all[struck + left - 1];
        place = struck > 0 && all[struck - 1].seconds >= landed[left - 1].seconds ? all[--struck]
                                                                                  : landed[--left];
    }
}

}  // namespace carom::detail
