#include "scenes/scene.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <stdexcept>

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

double milliseconds() {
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
    const auto ids = std::make_shared<std::vector<BodyId>>(world->bodies());
    return {[world] { world->step(); },
            [world, ids](std::size_t i) {
                const BodyState body = *world->state((*ids)[i]);
                return Sample{body.position, body.angle, body.velocity};
            },
            [world, ids, &scene](std::size_t i) {
                accepted(world->destroy((*ids)[i]));
                (*ids)[i] = accepted(world->create(scene.bodies[i]));
            },
            [world](const Cast& cast) {
                const std::optional<RayHit> hit =
                    cast.radius > 0
                        ? accepted(world->cast_shape({Circle{cast.radius}, cast.from}, cast.travel))
                        : world->cast_ray(cast.from, cast.from + cast.travel);
                return hit ? hit->fraction : 1.0f;
            }};
}

/// The spring that gives the axle its frequency, for the mass that it moves.
Wheel wheel_of(const Axle& axle, const BodyState& chassis, const BodyState& wheel) {
    const float lever = wheel.centre.x - chassis.centre.x;
    const float mass = 1 / (1 / chassis.mass + 1 / wheel.mass + lever * lever / chassis.inertia);
    const float omega = 2 * pi * axle.hertz;
    return {.stiffness = mass * omega * omega,
            .damping = 2 * mass * Axle::damping_ratio * omega,
            .motor = axle.motor};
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

BodyDef& Scene::capsule(Vec2 from, Vec2 to, float radius) {
    const Vec2 middle = mix(from, to, 0.5f);
    BodyDef& body = ball(middle.x, middle.y, 0);
    body.shapes[0].geometry = Capsule{from - middle, to - middle, radius};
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
        accepted(world.create(JointDef{Revolute{0, hinge.limit, hinge.motor}, a, b,
                                       world.state(a)->to_local(hinge.anchor),
                                       world.state(b)->to_local(hinge.anchor)}));
    }
    for (const Axle& axle : scene.axles) {
        const BodyState chassis = *world.state(ids[axle.a]);
        const BodyState wheel = *world.state(ids[axle.b]);
        accepted(world.create(JointDef{wheel_of(axle, chassis, wheel), ids[axle.a], ids[axle.b],
                                       chassis.to_local(wheel.position)}));
    }
    return world;
}

Run record(const Scene& scene, int steps, int every, const std::function<Stepper()>& load) {
    for (int i = 0; i < scene.rehearsals; ++i) {
        const Stepper rehearsal = load();
        for (int step = 0; step < steps; ++step) rehearsal.step();
    }
    Run run;
    run.frames.assign(steps / every, Frame(scene.bodies.size()));
    run.fractions.resize(scene.casts.size());
    const int final_steps = (steps + 9) / 10;
    const double heap_before = heap_in_use();
    const Stepper stepper = load();
    std::size_t oldest = 0;
    for (int step = 1; step <= steps; ++step) {
        const double start = milliseconds();
        for (int renewed = 0; renewed < scene.renewals; oldest = (oldest + 1) % scene.bodies.size()) {
            if (scene.bodies[oldest].type != BodyType::dynamic) continue;
            stepper.renew(oldest);
            ++renewed;
        }
        stepper.step();
        for (std::size_t i = 0; i < scene.casts.size(); ++i) run.fractions[i] = stepper.cast(scene.casts[i]);
        const double spent = milliseconds() - start;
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
    return run_on_carom_threads(scene, steps, every, 1);
}

Run run_on_carom_threads(const Scene& scene, int steps, int every, int threads) {
    return record(scene, steps, every, [&] { return load_into_carom(scene, threads); });
}

}  // namespace carom::bench
