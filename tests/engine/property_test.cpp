// Laws that every scene must keep, on random scenes.

#include "support/property.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

Vec2 any_vector(float bound) {
    const float x = any_between(-bound, bound);
    return {x, any_between(-bound, bound)};
}

/// From 0 to 1, and often exactly one of them.
float any_share() {
    return std::clamp(any_between(-0.3f, 1.3f), 0.0f, 1.0f);
}

/// A body of one or two shapes that reaches at most 0.48 from its origin.
BodyDef any_body(Vec2 position, float speed) {
    BodyDef body{.position = position};
    body.angle = any_between(-pi, pi);
    body.velocity = any_vector(speed);
    body.angular_velocity = any_between(-speed, speed);
    const Material material{std::exp(any_between(-2, 2)), any_share(), any_share()};
    const bool pair = any_whole(0, 4) == 0;
    for (int i = 0; i < (pair ? 2 : 1); ++i) {
        const std::vector<Geometry> shapes = solid_shapes(any_between(0.08f, pair ? 0.28f : 0.48f));
        body.shapes.push_back(
            {shapes[any_whole(0, 3)], {pair ? 0.4f * static_cast<float>(i) - 0.2f : 0, 0}, 0, material});
    }
    return body;
}

/// Up to 16 bodies that do not overlap, within 2 m of the origin.
std::vector<BodyId> scatter_bodies(Lab& lab, float speed) {
    std::vector<BodyId> bodies(any_whole(2, 16));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const std::size_t row = i / 4;
        bodies[i] = must(lab.world.create(
            any_body({static_cast<float>(i % 4) - 1.5f, static_cast<float>(row) - 1.5f}, speed)));
    }
    return bodies;
}

/// Joins some neighbours, along rows and columns and so in loops too, by joints that start at ease and have
/// no power.
void join_some(Lab& lab, const std::vector<BodyId>& bodies) {
    for (std::size_t i = 1; i < bodies.size(); ++i) {
        for (const std::size_t back : {1U, 4U}) {
            if ((back == 1 ? i % 4 == 0 : i < 4) || any_whole(0, back == 1 ? 1 : 4) != 0) continue;
            const BodyState a = lab.at(bodies[i - back]);
            const BodyState b = lab.at(bodies[i]);
            const float angle = b.angle - a.angle;
            const std::vector<JointKind> kinds{Rod{1},      Rope{1.3f},
                                               Revolute{},  Revolute{angle, Limit{-0.5f, 0.5f}},
                                               Weld{angle}, Slider{{1, 0}, angle, Limit{-0.3f, 0.3f}}};
            const int kind = any_whole(0, 5);
            const Vec2 inset = (b.position - a.position) * (kind < 2 ? 0.0f : 0.5f);
            must(lab.world.create(JointDef{kinds[kind], bodies[i - back], bodies[i],
                                           a.to_local(a.position + inset), b.to_local(b.position - inset),
                                           false, any_share()}));
        }
    }
}

/// What may act on a scene from outside it.
enum class Outside : std::uint8_t { nothing, torques, forces };

/// Adds the joints of machines, and makes some of all the joints breakable. A gear's frame and a body of
/// fixed rotation take torque from the world, and a pulley takes force.
void add_machinery(Lab& lab, const std::vector<BodyId>& bodies, Outside outside) {
    for (std::size_t i = 1; i < bodies.size(); ++i) {
        if (outside != Outside::nothing && any_whole(0, 5) == 0)
            lab.edit(bodies[i], [](BodyDef& body) { body.fixed_rotation = true; });
        if (i % 4 == 0 || any_whole(0, 1) == 0) continue;
        const BodyState a = lab.at(bodies[i - 1]);
        const BodyState b = lab.at(bodies[i]);
        const int kind = any_whole(0, static_cast<int>(outside));
        JointDef joint{.kind = Gear{any_between(0.3f, 3) * (any_whole(0, 1) == 0 ? 1.0f : -1.0f)},
                       .a = bodies[i - 1],
                       .b = bodies[i],
                       .restitution = any_share()};
        if (kind == 0) {
            joint.kind = Wheel{direction(any_between(-pi, pi)), std::exp(any_between(0, 8)), any_share(),
                               Limit{-0.3f, 0.3f}};
            joint.anchor_a = a.to_local(b.position);
        } else if (kind == 2) {
            joint.kind = Pulley{{a.position.x, 2}, {b.position.x, 2}, any_between(0.3f, 3)};
        }
        must(lab.world.create(joint));
    }
    for (const JointId id : lab.world.joints()) {
        JointDef joint = lab.world.definition(id).value();
        if (any_whole(0, 3) == 0) joint.break_force = std::exp(any_between(0, 6));
        if (any_whole(0, 3) == 0) joint.break_torque = std::exp(any_between(-2, 4));
        must(lab.world.redefine(id, joint));
    }
}

std::vector<BodyId> scatter_machine(Lab& lab, float speed, Outside outside) {
    std::vector<BodyId> bodies = scatter_bodies(lab, speed);
    if (any_whole(0, 1) == 0) join_some(lab, bodies);
    add_machinery(lab, bodies, outside);
    return bodies;
}

/// With that of the wheels' springs.
double machine_energy(const Lab& lab) {
    double energy = lab.energy();
    for (const JointId joint : lab.world.joints()) {
        const JointKind kind = lab.world.definition(joint)->kind;
        const double travel = lab.world.state(joint)->travel;
        if (const auto* wheel = std::get_if<Wheel>(&kind)) energy += 0.5 * wheel->stiffness * travel * travel;
    }
    return energy;
}

Vec2 mirrored(Vec2 v) {
    return {-v.x, v.y};
}

BodyDef mirrored(BodyDef body) {
    body.position = mirrored(body.position);
    body.velocity = mirrored(body.velocity);
    body.angle = -body.angle;
    body.angular_velocity = -body.angular_velocity;
    for (ShapeDef& shape : body.shapes) {
        shape.offset = mirrored(shape.offset);
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            for (Vec2& corner : polygon->corners) corner = mirrored(corner);
        } else if (auto* line = std::get_if<Segment>(&shape.geometry)) {
            *line = {mirrored(line->from), mirrored(line->to)};
        }
    }
    return body;
}

/// The limits that `join_some` gives are their own mirror images.
JointDef mirrored(JointDef joint) {
    joint.anchor_a = mirrored(joint.anchor_a);
    joint.anchor_b = mirrored(joint.anchor_b);
    if (auto* hinge = std::get_if<Revolute>(&joint.kind)) hinge->reference_angle *= -1;
    if (auto* weld = std::get_if<Weld>(&joint.kind)) weld->reference_angle *= -1;
    if (auto* slider = std::get_if<Slider>(&joint.kind))
        *slider = {mirrored(slider->axis), -slider->reference_angle, slider->limit};
    return joint;
}

RC_GTEST_PROP(Laws, MomentumIsConserved, ()) {
    Lab lab{0, {}, true};
    join_some(lab, scatter_bodies(lab, any_between(1, 30)));
    const Vec2 before = lab.momentum();
    const double scale = lab.sum([](const BodyState& b) { return b.mass * length(b.velocity); });
    lab.run(40);
    RC_ASSERT(length(lab.momentum() - before) <= 1e-4 * scale);
}

RC_GTEST_PROP(Laws, AngularMomentumIsConserved, ()) {
    Lab lab{0, {}, true};
    join_some(lab, scatter_bodies(lab, any_between(1, 10)));
    const double before = lab.angular_momentum();
    const double scale = lab.sum([](const BodyState& b) { return 2 * b.mass * length(b.velocity); });
    lab.run(40);
    RC_ASSERT(std::abs(lab.angular_momentum() - before) <= 0.002 * scale);
}

RC_GTEST_PROP(Laws, MachinesConserveMomentumAsTheyBreak, ()) {
    Lab lab{0, {}, true};
    scatter_machine(lab, any_between(1, 30), Outside::torques);
    const Vec2 before = lab.momentum();
    const double scale = lab.sum([](const BodyState& b) { return b.mass * length(b.velocity); });
    lab.run(40);
    RC_ASSERT(length(lab.momentum() - before) <= 1e-4 * scale);
}

RC_GTEST_PROP(Laws, WheelsConserveAngularMomentumAsTheyBreak, ()) {
    Lab lab{0, {}, true};
    scatter_machine(lab, any_between(1, 10), Outside::nothing);
    const double before = lab.angular_momentum();
    const double scale = lab.sum([](const BodyState& b) { return 2 * b.mass * length(b.velocity); });
    lab.run(40);
    RC_ASSERT(std::abs(lab.angular_momentum() - before) <= 0.002 * scale);
}

RC_GTEST_PROP(SlowLaws, MachinesMakeNoEnergyAndBearNoMoreThanTheyCan, ()) {
    const float gravity = 10 * any_share();
    Lab lab{gravity, {.friction = any_share()}};
    lab.room(2.2f);
    const std::vector<BodyId> bodies = scatter_machine(lab, any_between(0, 10), Outside::forces);
    const double start = machine_energy(lab);
    const double scale = start + lab.sum([&](const BodyState& b) { return b.mass * gravity * 2.2; });
    for (int step = 0; step < 90; ++step) {
        lab.run(1);
        RC_ASSERT(machine_energy(lab) - start <= 0.0002 * scale + 1e-9);
        RC_ASSERT(lab.extent() < 2.2f);
        for (const JointId joint : lab.world.joints()) {
            const JointDef definition = lab.world.definition(joint).value();
            const JointState state = lab.world.state(joint).value();
            RC_ASSERT(length(state.force) <= 1.0001f * definition.break_force.value_or(1e30f));
            RC_ASSERT(std::abs(state.torque) <= 1.0001f * definition.break_torque.value_or(1e30f));
        }
    }
    for (const BodyId body : bodies)
        RC_ASSERT(!lab.world.definition(body)->fixed_rotation || lab.at(body).angular_velocity == 0);
}

RC_GTEST_PROP(Laws, AMirroredWorldGivesTheMirroredResult, ()) {
    Lab lab{10 * any_share()};
    lab.room(2.2f);
    join_some(lab, scatter_bodies(lab, any_between(0, 5)));
    Lab image{-lab.world.definition().gravity.y};
    for (const BodyId body : lab.world.bodies())
        must(image.world.create(mirrored(lab.world.definition(body).value())));
    for (const JointId joint : lab.world.joints())
        must(image.world.create(mirrored(lab.world.definition(joint).value())));
    lab.run(20);
    image.run(20);
    // Sums are rounded in another order, and the impacts magnify that.
    for (const BodyId body : lab.world.bodies())
        RC_ASSERT(length(image.at(body).centre - mirrored(lab.at(body).centre)) <= 0.005f);
}

RC_GTEST_PROP(SlowLaws, AFarCrowdChangesNoBit, ()) {
    Lab lab{10 * any_share(), {}, true};
    lab.room(2.2f);
    const std::vector<BodyId> bodies = scatter_bodies(lab, any_between(0, 20));
    join_some(lab, bodies);
    Lab crowded = lab;
    const int delay = any_whole(0, 20);
    lab.run(60);
    crowded.run(delay);
    crowded.crowd(500, any_whole(1, 200));
    crowded.run(60 - delay);
    for (const BodyId body : bodies) RC_ASSERT(is_identical(crowded.at(body), lab.at(body)));
}

RC_GTEST_PROP(SlowLaws, EnergyNeverGrowsUnpowered, ()) {
    const float gravity = 10 * any_share();
    Lab lab{gravity, {.friction = any_share()}};
    lab.room(2.2f);
    join_some(lab, scatter_bodies(lab, any_between(0, 10)));
    const double start = lab.energy();
    const double scale = start + lab.sum([&](const BodyState& b) { return b.mass * gravity * 2.2; });
    double lowest = start;
    const double rise = lab.peak(120, [&] {
        const double now = lab.energy();
        lowest = std::min(lowest, now);
        return std::max(100 * (now - start), now - lowest);
    });
    // It never passes where it began. On the way, a contact that has been pressed in gives a little back.
    RC_ASSERT(rise <= 0.02 * scale + 1e-9);
}

/// Hangs a chain across the top of the room, from one end or both, with a weight on it.
void hang_any_chain(Lab& lab, float height) {
    const int links = any_whole(2, 16);
    const Vec2 link{any_between(3, 7) / static_cast<float>(links), 0};
    const std::vector<JointKind> kinds{Revolute{}, Revolute{.limit = Limit{-0.3f, 0.3f}},
                                       Revolute{.motor = Motor{0, 1}}, Weld{}};
    const Vec2 from{-3.8f, height};
    const BodyId last = lab.chain(kinds[any_whole(0, 3)], {}, from, link, any_between(0.03f, 0.2f), links);
    lab.weigh(last, std::exp(any_between(-3, 5)));
    const Vec2 end = from + link * static_cast<float>(links);
    const int hold = any_whole(0, 4);
    if (hold == 0) lab.join(Revolute{}, {}, last, end);
    if (hold == 1) lab.join(Rope{2}, {}, last, end + Vec2{0, 0.5f}, end);
}

// Large enough for the iterative solver, so that it shares bodies with the direct one.
RC_GTEST_PROP(SlowLaws, ChainsThatSwingIntoAHeapMakeNoEnergyAndHoldTogether, ()) {
    Lab lab{10, {.friction = any_share(), .restitution = 0.8f * any_share()}, true};
    lab.room(4);
    const float radius = any_between(0.08f, 0.2f);
    const int count = any_whole(0, 150);
    const int kinds = any_whole(1, 4);
    for (int i = 0; i < count; ++i) {
        const int row = i / 18;
        lab.add(solid_shapes(radius)[i % kinds],
                {.position = {0.42f * static_cast<float>(i % 18) - 3.6f + 0.01f * static_cast<float>(row),
                              0.42f * static_cast<float>(row) - 3.7f}});
    }
    for (int chains = any_whole(1, 3); chains > 0; --chains)
        hang_any_chain(lab, 0.7f * static_cast<float>(chains));
    const double start = lab.energy();
    const double scale = lab.sum([](const BodyState& b) { return b.mass * 10 * (b.centre.y + 4); });
    double openings = 0;
    float extent = 0;
    const double rise = lab.peak(150, [&] {
        float opening = 0;
        for (const JointId joint : lab.world.joints()) {
            if (!std::holds_alternative<Rope>(lab.world.definition(joint)->kind))
                opening = std::fmax(opening, lab.opening(joint));
        }
        openings += opening;
        extent = std::fmax(extent, lab.extent());
        return lab.energy() - start;
    });
    RC_ASSERT(rise <= 0.001 * scale);
    RC_ASSERT(extent < 4);
    // The weight is up to 25,000 times a link. Flung against a heap, it can open a joint for some steps.
    RC_ASSERT(openings / 150 < 0.05);
}

RC_GTEST_PROP(SlowLaws, NothingLeavesAClosedRoomOrBecomesNaN, ()) {
    Lab lab{any_between(0, 30), {.friction = any_share()}};
    lab.room(2.2f);
    const std::vector<BodyId> bodies = scatter_bodies(lab, std::exp(any_between(0, 6)));
    if (any_whole(0, 1) == 0) join_some(lab, bodies);
    RC_ASSERT(lab.peak(40, [&] { return lab.extent(); }) < 2.2);
    RC_ASSERT(std::isfinite(lab.energy()));
}

RC_GTEST_PROP(Laws, ACopyEvolvesIdenticallyAsBodiesComeAndGo, ()) {
    Lab lab{10, {}, true};
    lab.room(2.2f);
    join_some(lab, scatter_bodies(lab, 3));
    lab.run(any_whole(0, 30));
    World copy = lab.world;
    for (int step = 0; step < 15; ++step) {
        const std::vector<BodyId> bodies = lab.world.bodies();
        const BodyId chosen = bodies[any_whole(0, static_cast<int>(bodies.size()) - 1)];
        const BodyDef fresh = any_body(any_vector(1.5f), 3);
        const int action = any_whole(0, 5);
        for (World* world : {&lab.world, &copy}) {
            if (action == 0 && bodies.size() > 1) must(world->destroy(chosen));
            if (action == 1) must(world->create(fresh));
            if (action == 2) must(world->redefine(chosen, fresh));
        }
        // A fresh copy has none of the working memory that the original has filled.
        if (action == 3) copy = World{copy};
        lab.run(1);
        must(copy.step());
        RC_ASSERT(copy.hash() == lab.world.hash());
        RC_ASSERT(copy.events().size() == lab.world.events().size());
    }
}

RC_GTEST_PROP(Laws, QueriesAgreeWithEachOther, ()) {
    Lab lab{0};
    scatter_bodies(lab, 3);
    lab.run(any_whole(0, 5));
    const Vec2 from = direction(any_between(-pi, pi)) * 5;
    const Vec2 to = any_vector(2);
    const std::optional<RayHit> hit = lab.world.cast_ray(from, to);
    for (float share = 0; share < (hit ? hit->fraction - 0.001f : 1); share += 0.02f) {
        RC_ASSERT(lab.world.shapes_at(mix(from, to, share)).empty());
    }
    if (!hit) return;
    const std::vector<ShapeId> there = lab.world.shapes_in(Aabb::around(hit->point, {0.001f, 0.001f}));
    RC_ASSERT(std::count(there.begin(), there.end(), hit->shape) == 1);
}

}  // namespace
}  // namespace carom::testing
