#include "scenes/scene.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <memory>
#include <stdexcept>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif
#if defined(__GLIBC__) || defined(__EMSCRIPTEN__)
#include <malloc.h>
#endif

namespace carom::bench {
namespace {

Vec2 rounded(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

template <class Value>
Value accepted(const Result<Value>& result) {
    if (!result) throw std::invalid_argument{result.error().message()};
    return *result;
}

double milliseconds_on(Clock clock) {
    if (clock == Clock::processor) {
#ifdef __EMSCRIPTEN__
        // Emscripten's clock() is the wall's.
        return EM_ASM_DOUBLE({
            const used = process.cpuUsage();
            return (used.user + used.system) / 1000;
        });
#else
        return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double heap_in_use() {
#if defined(__GLIBC__)
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#elif defined(__EMSCRIPTEN__)
    return static_cast<double>(mallinfo().uordblks);
#else
    return 0.0;
#endif
}

Stepper load_into_carom(const Scene& scene, int threads) {
    const auto world = std::make_shared<World>(build(scene));
    accepted(world->set_threads(threads));
    return {[world] { world->step(); },
            [world, ids = world->bodies()](std::size_t i) {
                const BodyState body = *world->state(ids[i]);
                return Sample{body.position, body.angle, body.velocity};
            }};
}

}  // namespace

BodyDef& Scene::ball(double x, double y, double radius) {
    const ShapeDef shape{.geometry = Circle{static_cast<float>(radius)}, .material = material};
    return bodies.emplace_back(BodyDef{.position = rounded(x, y), .shapes = {shape}});
}

BodyDef& Scene::box(double x, double y, double half_width, double half_height) {
    BodyDef& body = ball(x, y, 0);
    body.shapes[0].geometry = Box{rounded(2 * half_width, 2 * half_height)};
    return body;
}

BodyDef& Scene::wall(double x, double y, double half_width, double half_height) {
    BodyDef& body = box(x, y, half_width, half_height);
    body.type = BodyType::fixed;
    return body;
}

void Scene::pit(double width, double height) {
    wall(0, -1, width / 2 + 2, 1);
    wall(-width / 2 - 1, height / 2, 1, height / 2);
    wall(width / 2 + 1, height / 2, 1, height / 2);
}

void Scene::room() {
    world.gravity = {};
    material = {.friction = 0, .restitution = 1};
    wall(0, -6, 7, 1);
    wall(0, 6, 7, 1);
    wall(-6, 0, 1, 7);
    wall(6, 0, 1, 7);
}

void Scene::pyramid(int rows) {
    ground();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows - row; ++column)
            box(column - (rows - row - 1) / 2.0, 0.5 + row, 0.5, 0.5);
    }
}

double Scene::random() {
    seed_ = seed_ * 1664525U + 1013904223U;
    return (seed_ >> 8U) / 16777216.0;
}

World build(const Scene& scene) {
    World world;
    accepted(world.redefine(scene.world));
    std::vector<BodyId> ids;
    ids.reserve(scene.bodies.size());
    for (const BodyDef& body : scene.bodies) ids.push_back(accepted(world.create(body)));
    for (const Hinge& hinge : scene.hinges) {
        const BodyId a = ids[hinge.a];
        const BodyId b = ids[hinge.b];
        accepted(world.create(JointDef{Revolute{}, a, b, world.state(a)->to_local(hinge.anchor),
                                       world.state(b)->to_local(hinge.anchor)}));
    }
    return world;
}

Run record(const Scene& scene, int steps, int every, const std::function<Stepper()>& load, Clock clock) {
    Run run;
    run.frames.assign(steps / every, Frame(scene.bodies.size()));
    const int final_steps = (steps + 9) / 10;
    const double heap_before = heap_in_use();
    const Stepper stepper = load();
    for (int step = 1; step <= steps; ++step) {
        const double start = milliseconds_on(clock);
        stepper.step();
        const double spent = milliseconds_on(clock) - start;
        run.mean_ms += spent / steps;
        if (step > steps - final_steps) run.final_ms += spent / final_steps;
        run.worst_ms = std::max(run.worst_ms, spent);
        if (step % every != 0) continue;
        Frame& frame = run.frames[step / every - 1];
        for (std::size_t i = 0; i < frame.size(); ++i) frame[i] = stepper.sample(i);
    }
    run.heap_bytes = heap_in_use() - heap_before;
    return run;
}

Run run_on_carom(const Scene& scene, int steps, int every) {
    return record(scene, steps, every, [&] { return load_into_carom(scene, 1); });
}

Run run_on_carom_threads(const Scene& scene, int steps, int every, int threads) {
    return record(scene, steps, every, [&] { return load_into_carom(scene, threads); }, Clock::wall);
}

}  // namespace carom::bench
