#include "scenes/game_worlds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::bench {
namespace {

/// Evenly spread from `-reach` to `reach`.
float spread(Scene& scene, double reach) {
    return static_cast<float>(reach * (2 * scene.random() - 1));
}

/// A bone runs from the joint with its parent to its tip.
struct Bone {
    std::size_t parent;
    Vec2 joint, tip;
    float radius;
    Limit limit;
};

/// Seen from the front, with the pelvis first. No two bones overlap unless they are jointed.
constexpr std::array<Bone, 11> skeleton{{
    {0, {-0.1f, 0.95f}, {0.1f, 0.95f}, 0.09f, {}},
    {0, {0, 1.05f}, {0, 1.4f}, 0.11f, {-0.5f, 0.5f}},
    {1, {0, 1.55f}, {0, 1.68f}, 0.1f, {-0.6f, 0.6f}},
    {1, {-0.17f, 1.4f}, {-0.45f, 1.35f}, 0.045f, {-1.2f, 1.2f}},
    {3, {-0.45f, 1.35f}, {-0.72f, 1.3f}, 0.04f, {-2.0f, 0.1f}},
    {1, {0.17f, 1.4f}, {0.45f, 1.35f}, 0.045f, {-1.2f, 1.2f}},
    {5, {0.45f, 1.35f}, {0.72f, 1.3f}, 0.04f, {-0.1f, 2.0f}},
    {0, {-0.11f, 0.88f}, {-0.14f, 0.48f}, 0.07f, {-1.2f, 0.3f}},
    {7, {-0.14f, 0.48f}, {-0.16f, 0.06f}, 0.055f, {-0.1f, 2.0f}},
    {0, {0.11f, 0.88f}, {0.14f, 0.48f}, 0.07f, {-0.3f, 1.2f}},
    {9, {0.14f, 0.48f}, {0.16f, 0.06f}, 0.055f, {-2.0f, 0.1f}},
}};

void add_ragdoll(Scene& scene, Vec2 feet, Vec2 velocity) {
    const std::size_t pelvis = scene.bodies.size();
    for (const Bone& bone : skeleton) {
        const std::size_t self = scene.bodies.size();
        scene.capsule(feet + bone.joint, feet + bone.tip, bone.radius).velocity = velocity;
        // The motor is the friction of the joint.
        if (self != pelvis)
            scene.hinges.push_back(
                {pelvis + bone.parent, self, feet + bone.joint, bone.limit, Motor{0, 0.02f}});
    }
}

/// Two posts and the beam across them.
void add_bay(Scene& scene, double x, double floor) {
    scene.box(x - 1.1, floor + 0.9, 0.25, 0.9);
    scene.box(x + 1.1, floor + 0.9, 0.25, 0.9);
    scene.box(x, floor + 2.05, 1.5, 0.25);
}

}  // namespace

Scene swinging_chain() {
    Scene scene;
    scene.wall(-0.25, 20, 0.25, 0.25);
    constexpr std::size_t links = 20;
    for (std::size_t link = 0; link <= links; ++link) {
        const Vec2 pin{0.5f * static_cast<float>(link), 20};
        if (link < links) {
            scene.capsule(pin, pin + Vec2{0.5f, 0}, 0.1f);
        } else {
            scene.ball(pin.x + 0.5, 20, 0.5);
        }
        scene.hinges.push_back({link, link + 1, pin});
    }
    return scene;
}

Scene tower() {
    Scene scene;
    scene.ground();
    for (int storey = 0; storey < 20; ++storey) scene.box(spread(scene, 0.02), 0.5 + storey, 0.5, 0.5);
    return scene;
}

Scene car_on_hills() {
    Scene scene;
    scene.material.friction = 0.9f;
    const auto ground_at = [](float x) {
        return Vec2{x, 4 + std::clamp(x / 20, 0.0f, 1.0f) *
                               (1.5f * direction(0.15f * x).y + 0.25f * direction(0.7f * x).y)};
    };
    for (int slab = -5; slab < 195; ++slab) {
        const Vec2 from = ground_at(static_cast<float>(slab));
        const Vec2 run = ground_at(static_cast<float>(slab + 1)) - from;
        const Vec2 centre = from + run / 2 - perpendicular(normalized(run)) / 4;
        scene.wall(centre.x, centre.y, length(run) / 2, 0.25).angle = angle_of(run);
    }
    const std::size_t chassis = scene.bodies.size();
    scene.box(0, 5.05, 1.5, 0.25).shapes.push_back({.geometry = Box{{1.4f, 0.5f}}, .offset = {-0.2f, 0.5f}});
    for (const double x : {-1.1, 1.1}) {
        scene.axles.push_back({chassis, scene.bodies.size(), 5, Motor{-15, 3}});
        scene.ball(x, 4.45, 0.45);
    }
    return scene;
}

Scene ragdolls() {
    Scene scene;
    scene.ground();
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < 10; ++column) {
            const Vec2 feet{static_cast<float>(3 * column + row), static_cast<float>(1 + 2.5 * row)};
            add_ragdoll(scene, feet, {spread(scene, 1.5), 0});
        }
    }
    return scene;
}

Scene collapsing_building() {
    Scene scene;
    scene.world = {.gravity = {0, -6}};
    scene.pit(18, 60);
    for (int storey = 0; storey < 6; ++storey) {
        scene.material = {.density = storey < 5 ? 1.5f : 5.0f, .friction = 0.7f};
        const int bays = storey < 3 ? 3 : 2;
        for (int bay = 0; bay < bays; ++bay) add_bay(scene, 3.02 * (bay - (bays - 1) / 2.0), 2.3 * storey);
    }
    scene.material = {.density = 30, .friction = 0.2f, .restitution = 0.8f};
    scene.ball(-8, 3, 0.4).velocity = {15, 1};
    return scene;
}

Scene tiled_level() {
    Scene scene;
    scene.world.sleep = true;
    for (int floor = 0; floor < 10; ++floor) {
        for (int tile = 0; tile < 1000; ++tile) scene.wall(tile - 499.5, 8 * floor - 0.5, 0.5, 0.5);
    }
    for (int mover = 0; mover < 30; ++mover) {
        const double x = spread(scene, 300);
        const double y = 8 * (mover % 10) + 2;
        scene.material = {.friction = mover % 3 == 0 ? 0.6f : 0, .restitution = mover % 3 == 1 ? 0.8f : 0};
        const auto standing = [&] {
            const Vec2 feet{static_cast<float>(x), static_cast<float>(y)};
            return &scene.capsule(feet, feet + Vec2{1, 0}, 0.4f);
        };
        BodyDef& body = mover % 3 == 2 ? *standing() : scene.ball(x, y, 0.4);
        body.velocity = {(mover % 2 == 0 ? 8.0f : -8.0f) + spread(scene, 3), 0};
    }
    return scene;
}

Scene shooting_range() {
    Scene scene;
    constexpr int side = 50;
    constexpr double spacing = 4;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double x = spacing * column + spread(scene, 0.4);
            const double y = spacing * row + spread(scene, 0.4);
            const double half = 0.3 + 0.6 * scene.random();
            BodyDef& target = (row + column) % 2 == 0 ? scene.ball(x, y, half) : scene.box(x, y, half, 0.5);
            target.type = BodyType::fixed;
            target.angle = spread(scene, pi);
        }
    }
    // Each starts in the clear, between four targets.
    const auto crossing = [&] {
        return static_cast<float>(spacing * (std::floor(side * scene.random()) + 0.5));
    };
    for (int i = 0; i < 10'000; ++i) {
        const Vec2 from{crossing(), crossing()};
        scene.casts.push_back({from, direction(spread(scene, pi)) * 40, i % 2 == 0 ? 0 : 0.3f});
    }
    return scene;
}

Scene compound_pile() {
    const ShapeDef bar{.geometry = Box{{1.2f, 0.3f}}};
    const std::array<std::vector<ShapeDef>, 3> kinds{{
        {bar, {Box{{0.3f, 0.6f}}, {-0.45f, 0.45f}}, {Box{{0.3f, 0.6f}}, {0.45f, 0.45f}}},
        {bar, {Box{{0.3f, 0.6f}}, {0, 0.45f}}},
        {bar, {Circle{0.3f}, {-0.5f, 0}}, {Circle{0.3f}, {0.5f, 0}}},
    }};
    Scene scene;
    scene.pit(82, 80);
    for (int row = 0; row < 25; ++row) {
        for (int column = 0; column < 40; ++column) {
            scene.bodies.push_back(
                {.position = {static_cast<float>(2 * column - 39), static_cast<float>(1 + 2 * row)},
                 .angle = spread(scene, pi),
                 .shapes = kinds[(row + column) % 3]});
        }
    }
    return scene;
}

Scene wall_and_wrecker() {
    Scene scene;
    scene.world.sleep = true;
    scene.wall(0, -1, 1000, 1);
    for (int course = 0; course < 40; ++course) {
        for (int brick = 0; brick < 50 - course % 2; ++brick)
            scene.box(0.51 * (brick + 0.5 * (course % 2)), 0.125 + 0.25 * course, 0.25, 0.125);
    }
    // It arrives after a second and a half, when the wall is asleep.
    scene.material.density = 20;
    scene.ball(-47, 2, 2).velocity = {30, 9};
    return scene;
}

Scene fountain() {
    Scene scene;
    scene.material.friction = 0.3f;
    scene.pit(60, 60);
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 100; ++column) {
            const double x = 0.58 * (column - 49.5) + spread(scene, 0.03);
            const double y = 8 + 0.6 * row;
            (column % 2 == 0 ? scene.ball(x, y, 0.2) : scene.box(x, y, 0.18, 0.18)).velocity = {0, -2};
        }
    }
    scene.renewals = 10;
    return scene;
}

}  // namespace carom::bench
