#include "scenes/speed.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/game_worlds.hpp"

namespace carom::bench {
namespace {

Scene tall_pyramid() {
    Scene scene;
    scene.pyramid(100);
    return scene;
}

/// 100 small pyramids that may fall asleep, and a ball that keeps bouncing beside them.
Scene small_piles(bool sleep) {
    Scene scene;
    scene.world.sleep = sleep;
    scene.wall(0, -1, 610, 1);
    scene.ball(-605, 5, 0.5).shapes[0].material.restitution = 1;
    for (int pile = 0; pile < 100; ++pile) {
        for (int row = 0; row < 10; ++row) {
            for (int column = 0; column < 10 - row; ++column)
                scene.box(12 * pile - 598 + column + row / 2.0, 0.5 + row, 0.5, 0.5);
        }
    }
    return scene;
}

/// 2,000 small balls at up to 70 m/s, far apart in a closed room.
Scene sparse_and_fast() {
    Scene scene;
    scene.world.gravity = {};
    scene.material = {.friction = 0, .restitution = 1};
    scene.pit(200, 160);
    scene.wall(0, 161, 102, 1);
    for (int row = 0; row < 40; ++row) {
        for (int column = 0; column < 50; ++column) {
            const auto x = static_cast<float>(100 * scene.random() - 50);
            const auto y = static_cast<float>(100 * scene.random() - 50);
            scene.ball(4 * column - 98, 2 + 4 * row, 0.1).velocity = {x, y};
        }
    }
    return scene;
}

template <class Test>
bool all_dynamic(const Scene& scene, const Frame& end, Test test) {
    for (std::size_t i = 0; i < end.size(); ++i) {
        if (scene.bodies[i].type == BodyType::dynamic && !test(scene.bodies[i].position, end[i].position))
            return false;
    }
    return true;
}

bool stays_in_pit(const Scene& scene, const Frame& end) {
    const Vec2 right_wall = scene.bodies[2].position;
    const Aabb inside{{1 - right_wall.x, 0}, {right_wall.x - 1, 2 * right_wall.y}};
    return all_dynamic(scene, end, [&](Vec2 /*start*/, Vec2 now) { return inside.contains(now); });
}

bool stands(const Scene& scene, const Frame& end) {
    return all_dynamic(scene, end,
                       [](Vec2 start, Vec2 now) { return start.x < -600 || length(now - start) < 2; });
}

bool stays_in_drum(const Scene& scene, const Frame& end) {
    const Vec2 turn = direction(end[0].angle);
    return all_dynamic(scene, end, [&](Vec2 /*start*/, Vec2 now) {
        return Aabb::around({}, {10, 10}).contains(unrotated(now, turn));
    });
}

bool holds_together(const Scene& scene, const Frame& end) {
    return std::all_of(scene.hinges.begin(), scene.hinges.end(),
                       [&](const Hinge& hinge) { return opening_of(scene, hinge, end) < 0.5f; });
}

bool stays_above_ground(const Scene& scene, const Frame& end) {
    return holds_together(scene, end) &&
           all_dynamic(scene, end, [](Vec2 /*start*/, Vec2 now) { return now.y > 0; });
}

bool drives_on(const Scene& scene, const Frame& end) {
    const std::size_t chassis = scene.axles[0].a;
    return stays_above_ground(scene, end) && direction(end[chassis].angle).x > 0.5f &&
           end[chassis].position.x > scene.bodies[chassis].position.x + 50;
}

std::function<Scene()> rehearsed(Scene (*make)(), int rehearsals) {
    return [make, rehearsals] {
        Scene scene = make();
        scene.rehearsals = rehearsals;
        return scene;
    };
}

}  // namespace

Scene ballpit(int columns, int rows) {
    Scene scene;
    scene.material.friction = 0.3f;
    scene.pit(0.55 * columns + 0.5, 40);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            scene.ball((column - (columns - 1) / 2.0) * 0.55 + (scene.random() - 0.5) * 0.04,
                       0.5 + 0.55 * row, 0.25);
        }
    }
    return scene;
}

Scene mixed_shower(int rows) {
    Scene scene;
    scene.material = {.friction = 0.3f, .restitution = 0.6f};
    scene.pit(82, 60);
    for (int tier = 0; tier < 3; ++tier) {
        for (int shelf = 0; shelf < 8; ++shelf)
            scene.wall(-37.5 + 10 * shelf + 5 * (tier % 2), 4 + 4 * tier, 2.5, 0.15);
    }
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < 80; ++column) {
            const double x = column - 39.5 + (scene.random() - 0.5) * 0.3;
            const double a = 0.125 + 0.125 * scene.random();
            const double b = 0.125 + 0.125 * scene.random();
            if ((row + column) % 2 == 1) {
                scene.ball(x, 15 + row, a);
            } else {
                scene.box(x, 15 + row, a, b);
            }
        }
    }
    return scene;
}

Scene tumbler(int rows) {
    Scene scene;
    scene.bodies.push_back({.type = BodyType::kinematic,
                            .angular_velocity = 0.4f,
                            .shapes = {{Box{{1, 22}}, {10.5f, 0}},
                                       {Box{{1, 22}}, {-10.5f, 0}},
                                       {Box{{22, 1}}, {0, 10.5f}},
                                       {Box{{22, 1}}, {0, -10.5f}}}});
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < 50; ++column)
            scene.box((column - 24.5) * 0.35, -9.5 + 0.35 * row, 0.125, 0.125);
    }
    return scene;
}

Scene hanging_grid(int side) {
    Scene scene;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            BodyDef& ball = scene.ball(column - (side - 1) / 2.0, -row, 0.4);
            ball.shapes[0].collides = false;
            if (row == 0 && column % 7 == 0) ball.type = BodyType::fixed;
            const std::size_t self = scene.bodies.size() - 1;
            if (column > 0) scene.hinges.push_back({self - 1, self, ball.position - Vec2{0.5f, 0}});
            if (row > 0) scene.hinges.push_back({self - side, self, ball.position + Vec2{0, 0.5f}});
        }
    }
    return scene;
}

Scene uneven_pile(int rows) {
    Scene scene;
    scene.pit(60, 120);
    double floor = 0.5;
    for (int row = 0; row < rows; ++row) {
        const double largest = row % 5 == 0 ? 1.5 : 0.3;
        for (double x = -29.5; x < 29.5 - 2 * largest;) {
            const double share = scene.random();
            const double half = largest * (1 + 5 * share * share) / 6;
            if (scene.random() < 0.5) {
                scene.ball(x + half, floor + largest, half);
            } else {
                scene.box(x + half, floor + largest, half, half);
            }
            x += 2 * half + 0.2;
        }
        floor += 2 * largest + 0.05;
    }
    return scene;
}

std::vector<SpeedScene> speed_scenes() {
    return {
        {"pyramid", 300, tall_pyramid, stands, sag},
        {"ballpit-1k", 300, [] { return ballpit(20); }, stays_in_pit, overlap},
        {"ballpit-10k", 300, [] { return ballpit(200); }, stays_in_pit, overlap},
        {"mixed", 600, [] { return mixed_shower(); }, stays_in_pit, overlap},
        {"tumbler", 600, [] { return tumbler(); }, stays_in_drum, overlap},
        {"grid", 300, [] { return hanging_grid(); }, holds_together, sag},
        {"uneven", 400, [] { return uneven_pile(); }, stays_in_pit, overlap},
        {"sleeping", 600, [] { return small_piles(true); }, stands, sag},
        {"sparse", 300, sparse_and_fast, stays_in_pit, energy_error},
        {"compounds", 400, compound_pile, stays_in_pit, overlap},
        {"smash", 400, wall_and_wrecker, stays_above_ground, overlap},
        {"churn", 600, fountain, stays_in_pit, overlap},
        {"chain", 600, rehearsed(swinging_chain, 20), holds_together, opening},
        {"tower", 600, rehearsed(tower, 20), stands, sag},
        {"car", 900, rehearsed(car_on_hills, 20), drives_on, opening},
        {"ragdolls", 300, rehearsed(ragdolls, 3), stays_above_ground, opening},
        {"topple", 400, rehearsed(collapsing_building, 10), stays_in_pit, overlap},
        {"level", 600, rehearsed(tiled_level, 5), stays_above_ground, overlap},
        {"casts", 20, shooting_range, stands, cast_error},
        {"sleepless", 300, [] { return small_piles(false); }, stands, sag},
        {"ballpit-10k-short", 80, [] { return ballpit(200); }, stays_in_pit, overlap},
        {"ballpit-100k", 80, [] { return ballpit(2000); }, stays_in_pit, overlap},
    };
}

}  // namespace carom::bench
