#include "scenes/random_world.hpp"

#include <cstddef>
#include <variant>
#include <vector>

#include <carom/hasher.hpp>

namespace carom::bench {
namespace {

/// Each statement draws once, or else within braces, where the order is fixed.
class Dice {
public:
    explicit Dice(std::uint64_t seed) { hash_.add(seed); }

    std::uint64_t bits() { return hash_.add(++draws_).value(); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>((bits() >> 32U) % count); }
    bool one_in(std::size_t count) { return below(count) == 0; }
    float between(float low, float high) { return mix(low, high, static_cast<float>(below(65536)) / 65536); }
    Vec2 within(float reach) { return {between(-reach, reach), between(-reach, reach)}; }

    template <class Value>
    std::optional<Value> maybe(const Value& value) {
        return one_in(2) ? std::optional(value) : std::nullopt;
    }

private:
    Hasher hash_;
    std::uint64_t draws_ = 0;
};

/// Every other corner is drawn in to `inner`.
std::vector<Vec2> star(std::size_t count, float radius, float inner) {
    std::vector<Vec2> corners(count);
    for (std::size_t i = 0; i < count; ++i)
        corners[i] = direction(2 * pi * static_cast<float>(i) / static_cast<float>(count)) *
                     (i % 2 == 0 ? radius : inner);
    return corners;
}

Geometry any_solid(Dice& dice) {
    const float radius = dice.between(0.25f, 0.6f);
    switch (dice.below(5)) {
        case 0: return Circle{radius};
        case 1: return Box{{2 * radius, dice.between(0.3f, 1.0f)}};
        case 2: return Polygon{star(3 + dice.below(6), radius, radius)};
        case 3: return Capsule{{-radius, 0}, {radius, 0}, 0.5f * radius};
        default: return Outline{star(6 + 2 * dice.below(3), 1.3f * radius, 0.5f * radius)};
    }
}

ShapeDef any_shape(Dice& dice) {
    ShapeDef shape{.geometry = any_solid(dice), .offset = dice.within(0.3f), .angle = dice.between(-3, 3)};
    Material& material = shape.material;
    material = {.density = dice.between(0.3f, 3), .friction = dice.between(0, 1)};
    if (dice.one_in(3)) material.restitution = dice.between(0, 0.9f);
    if (dice.one_in(4)) material.rolling_resistance = dice.between(0, 0.2f);
    if (dice.one_in(4)) material.static_friction = dice.between(0.5f, 1.5f);
    if (dice.one_in(4)) material.friction_mixing = static_cast<Mixing>(dice.below(5));
    if (dice.one_in(4)) material.restitution_mixing = static_cast<Mixing>(dice.below(5));
    if (dice.one_in(4)) shape.group = dice.one_in(2) ? -1 : 1;
    if (dice.one_in(6)) shape.filter = {.category = 2, .mask = 1};
    if (dice.one_in(10)) shape.surface_speed = dice.between(-2, 2);
    if (dice.one_in(12)) shape.one_way = direction(dice.between(-3, 3));
    if (dice.one_in(24)) shape.fluid = Fluid{dice.between(0, 2), 0.5f};
    shape.sensor = dice.one_in(16);
    shape.collides = !dice.one_in(24);
    return shape;
}

BodyDef any_body(Dice& dice, Vec2 position) {
    BodyDef body{.position = position,
                 .angle = dice.between(-3, 3),
                 .velocity = dice.within(5),
                 .angular_velocity = dice.between(-4, 4),
                 .shapes = {any_shape(dice)},
                 .user_data = dice.bits()};
    if (dice.one_in(4)) body.shapes.push_back(any_shape(dice));
    if (dice.one_in(6)) body.mass = dice.between(0.5f, 5);
    if (dice.one_in(8)) body.inertia = dice.between(0.1f, 1);
    if (dice.one_in(4)) body.linear_drag = dice.between(0, 1);
    if (dice.one_in(4)) body.angular_drag = dice.between(0, 1);
    if (dice.one_in(6)) body.gravity_scale = dice.between(0, 2);
    if (dice.one_in(5)) body.max_speed = dice.between(1, 6);
    if (dice.one_in(5)) body.floor_friction = dice.between(0.5f, 5);
    body.fixed_rotation = dice.one_in(6);
    return body;
}

constexpr std::size_t joint_kinds = std::variant_size_v<JointKind>;

/// One that holds as the anchors now stand.
JointKind any_kind(Dice& dice, std::size_t kind, Vec2 from, Vec2 to, float angle) {
    static_assert(joint_kinds == 10, "random worlds must have every kind of joint");
    const std::optional<Limit> limit = dice.maybe(Limit{-0.5f, 0.4f});
    const std::optional<Motor> motor = dice.maybe(Motor{dice.between(-2, 2), dice.between(0, 10)});
    const float apart = length(to - from);
    switch (kind) {
        case 0: return Revolute{angle, limit, motor};
        case 1: return Rod{apart};
        case 2: return Rope{1.2f * apart};
        case 3: return Spring{apart, dice.between(10, 200), dice.between(0, 2)};
        case 4: return Weld{angle};
        case 5: return Slider{direction(dice.between(-3, 3)), angle, limit, motor};
        case 6: return Drag{dice.between(1, 5), 0.7f, dice.between(20, 200)};
        case 7: return Wheel{direction(dice.between(-3, 3)), dice.between(20, 200), 1, limit, motor};
        case 8: return Gear{dice.one_in(2) ? -2.0f : 0.5f};
        default: return Pulley{from + Vec2{0, 3}, to + Vec2{0, 3}, dice.between(0.5f, 2), {}};
    }
}

void join_at_random(World& world, Dice& dice, std::size_t kind, BodyId a, BodyId b) {
    const BodyState second = *world.state(b);
    const BodyState first = world.state(a).value_or(BodyState{.turn = {1, 0}});
    const Vec2 from = a == BodyId{} ? second.centre + Vec2{0.5f, 1} : first.centre;
    JointDef joint{any_kind(dice, kind, from, second.centre, second.angle - first.angle), a, b};
    const bool one_anchor =
        std::holds_alternative<Revolute>(joint.kind) || std::holds_alternative<Weld>(joint.kind) ||
        std::holds_alternative<Slider>(joint.kind) || std::holds_alternative<Wheel>(joint.kind);
    joint.anchor_a = first.to_local(one_anchor ? second.centre : from);
    joint.anchor_b = second.to_local(second.centre);
    joint.bodies_collide = !one_anchor && dice.one_in(2);
    if (dice.one_in(3)) joint.restitution = dice.between(0, 0.8f);
    if (dice.one_in(3)) joint.break_force = dice.between(20, 600);
    if (dice.one_in(4)) joint.break_torque = dice.between(5, 200);
    (void)world.create(joint);
}

void add_scenery(World& world, Dice& dice) {
    const auto fix = [&world](Vec2 position, const ShapeDef& shape) {
        (void)world.create(BodyDef{.type = BodyType::fixed, .position = position, .shapes = {shape}});
    };
    fix({0, -1}, {.geometry = Box{{80, 2}}});
    for (const float x : {-14.0f, 14.0f}) fix({x, 0}, {.geometry = Segment{{0, 0}, {0, 20}}});
    fix({-10, 0}, {.geometry = Outline{{{-3, 0}, {3, 0}, {3, 1.5f}, {1, 0.3f}, {-1, 0.3f}, {-3, 1.5f}}}});
    fix({-4, 0.25f}, {.geometry = Box{{4, 0.5f}}, .surface_speed = dice.between(-3, 3)});
    fix({1, 1.5f}, {.geometry = Box{{4, 0.2f}}, .one_way = Vec2{0, 1}});
    fix({10, 1.25f}, {.geometry = Box{{8, 2.5f}}, .fluid = Fluid{dice.between(1, 3), dice.between(0, 2)}});
    fix({8, 1}, {.geometry = Circle{2}, .fluid = Fluid{0.5f, 1}});
    fix({25, 0}, {.geometry = Box{{6, 0.4f}}, .fluid = Fluid{1, 3}});
    fix({4, 1}, {.geometry = Circle{1.5f}, .sensor = true});
    (void)world.create(BodyDef{.type = BodyType::kinematic,
                               .position = {4.5f, 2},
                               .angular_velocity = dice.between(-2, 2),
                               .shapes = {{.geometry = Box{{2, 0.2f}}}}});
}

/// Beyond the walls, equal bodies that soon sleep: a stack, two that a rod joins, and later a ball to wake
/// them.
void add_sleepers(World& world, Dice& dice) {
    const auto box = [&world](Vec2 position) {
        return *world.create(BodyDef{.position = position, .shapes = {{.geometry = Box{}}}});
    };
    for (const float y : {0.5f, 1.5f, 2.5f}) box({20, y});
    (void)world.create(JointDef{Rod{2}, box({24, 0.5f}), box({26, 0.5f})});
    (void)world.create(BodyDef{.position = {38, 0.7f},
                               .velocity = {dice.between(-9, -3), 0},
                               .shapes = {{.geometry = Circle{}, .material = {.restitution = 0.5f}}},
                               .gravity_scale = 0});
}

void redefine_at_random(World& world, Dice& dice, BodyId id) {
    BodyDef body = *world.definition(id);
    switch (dice.below(4)) {
        case 0: body.type = static_cast<BodyType>(dice.below(3)); break;
        case 1: body.shapes.push_back(any_shape(dice)); break;
        case 2: body.shapes = {any_shape(dice)}; break;
        default: body = any_body(dice, body.position); break;
    }
    (void)world.redefine(id, body);
}

void edit_joint_at_random(World& world, Dice& dice) {
    const std::vector<JointId> joints = world.joints();
    if (joints.empty()) return;
    const JointId id = joints[dice.below(joints.size())];
    JointDef joint = *world.definition(id);
    switch (dice.below(4)) {
        case 0: (void)world.destroy(id); return;
        case 1: joint.bodies_collide = !joint.bodies_collide; break;
        case 2: joint.break_force = 1; break;
        default: joint.anchor_b += dice.within(0.1f); break;
    }
    (void)world.redefine(id, joint);
}

}  // namespace

World random_world(std::uint64_t seed) {
    Dice dice{seed};
    World world;
    (void)world.redefine({.gravity = {0, dice.between(-12, -6)}, .sleep = !dice.one_in(8)});
    add_scenery(world, dice);
    add_sleepers(world, dice);
    const std::size_t first_kind = dice.below(joint_kinds);
    for (std::size_t i = 0; i < joint_kinds; ++i) {
        const float x = 2.6f * static_cast<float>(i) - 12;
        const BodyId lower = *world.create(any_body(dice, {x, 3.5f}));
        const BodyId upper = *world.create(any_body(dice, {x + 0.3f, 5.5f}));
        const BodyId other = dice.one_in(4) ? BodyId{} : lower;
        join_at_random(world, dice, (first_kind + i) % joint_kinds, other, upper);
    }
    return world;
}

void edit_at_random(World& world, std::uint64_t seed) {
    Dice dice{seed};
    const Vec2 place = Vec2{0, 8} + dice.within(5);
    const Vec2 push = dice.within(8);
    const std::vector<BodyId> bodies = world.bodies();
    if (bodies.size() < 2) return (void)world.create(any_body(dice, place));
    // The first is spared, since in a random world it is the ground.
    const BodyId body = bodies[1 + dice.below(bodies.size() - 1)];
    const BodyId other = bodies[dice.below(bodies.size())];
    const Vec2 centre = world.state(body)->centre;
    switch (dice.below(15)) {
        case 0: return (void)world.create(any_body(dice, place));
        case 1: return (void)world.create(*world.definition(body));
        case 2: return (void)world.destroy(body);
        case 3:
        case 4: return redefine_at_random(world, dice, body);
        case 5: return (void)world.set_transform(body, place, push.x);
        case 6: return (void)world.set_velocity(body, push, push.x);
        case 7: return (void)world.set_velocity(body, {}, 0);
        case 8: return (void)world.apply_force(body, push * 10, centre + dice.within(0.3f));
        case 9: return (void)world.apply_impulse(body, push);
        case 10: return join_at_random(world, dice, dice.below(joint_kinds), other, body);
        case 11:
        case 12: return edit_joint_at_random(world, dice);
        case 13: return (void)world.explode({centre + push * 0.1f, 2, 2, 3});
        default:
            return (void)world.redefine({.gravity = {0, push.x - 12}, .sleep = world.definition().sleep});
    }
}

void play_at_random(World& world, std::uint64_t seed, int steps) {
    Dice dice{seed};
    for (int step = 0; step < steps; ++step) {
        if (dice.one_in(8)) edit_at_random(world, dice.bits());
        world.step();
    }
}

World random_moment(std::uint64_t seed) {
    Dice dice{seed};
    World world = random_world(dice.bits());
    const auto steps = static_cast<int>(dice.below(151));
    play_at_random(world, dice.bits(), steps);
    for (std::size_t edits = 2 * dice.below(4); edits > 0; --edits) edit_at_random(world, dice.bits());
    return world;
}

}  // namespace carom::bench
