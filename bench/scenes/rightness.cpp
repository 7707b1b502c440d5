#include "scenes/rightness.hpp"

#include <algorithm>
#include <cmath>

#include <carom/sweep.hpp>

namespace carom::bench {
namespace {

constexpr double millimetres = 1000;

double mean_sag(const Scene& scene, const Run& run) {
    double sum = 0;
    double count = 0;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const BodyDef& body = scene.bodies[i];
        if (body.type != BodyType::dynamic || body.shapes[0].material.restitution > 0) continue;
        sum += body.position.y - run.frames.back()[i].position.y;
        ++count;
    }
    return millimetres * std::abs(sum) / count;
}

double mean_overlap(const Scene& scene, const Run& run) {
    Scene end = scene;
    for (std::size_t i = 0; i < end.bodies.size(); ++i) {
        end.bodies[i].position = run.frames.back()[i].position;
        end.bodies[i].angle = run.frames.back()[i].angle;
    }
    const World world = build(end);
    const std::vector<BodyId> ids = world.bodies();
    double sum = 0;
    double count = 0;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const BodyDef& body = end.bodies[i];
        if (body.type != BodyType::dynamic) continue;
        float deepest = 0;
        for (const ShapeDef& shape : body.shapes) {
            const Probe probe{shape.geometry, body.position + rotated(shape.offset, direction(body.angle)),
                              body.angle + shape.angle};
            const auto neighbours = world.shapes_near(probe, 0);
            for (const NearShape& other : *neighbours) {
                if (other.shape.body != ids[i]) deepest = std::max(deepest, -other.closest.distance);
            }
        }
        sum += deepest;
        ++count;
    }
    return millimetres * sum / count;
}

/// Where a point that was on a body at the start has gone.
Vec2 carried(const Scene& scene, const Frame& frame, std::size_t body, Vec2 point) {
    return frame[body].position + rotated(point - scene.bodies[body].position, direction(frame[body].angle));
}

double widest_opening(const Scene& scene, const Run& run) {
    const Frame& end = run.frames.back();
    float widest = 0;
    for (const Hinge& hinge : scene.hinges) widest = std::max(widest, opening_of(scene, hinge, end));
    for (const Axle& axle : scene.axles) {
        const Vec2 off = end[axle.b].position - carried(scene, end, axle.a, scene.bodies[axle.b].position);
        widest = std::max(widest, std::abs(dot(off, direction(end[axle.a].angle))));
    }
    return millimetres * widest;
}

double percent_energy_change(const Scene& scene, const Run& run) {
    double before = 0;
    double after = 0;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        before += dot(scene.bodies[i].velocity, scene.bodies[i].velocity);
        after += dot(run.frames.back()[i].velocity, run.frames.back()[i].velocity);
    }
    return 100 * std::abs(after / before - 1);
}

/// Tries every body, by a closed form that no engine's casts use.
float true_fraction(const Scene& scene, const Cast& cast) {
    float first = 1;
    for (const BodyDef& body : scene.bodies) {
        const auto* circle = std::get_if<Circle>(&body.shapes[0].geometry);
        const Vec2 half =
            circle ? Vec2{circle->radius, circle->radius} : std::get<Box>(body.shapes[0].geometry).size / 2;
        const Vec2 from = cast.from - body.position;
        if (std::abs(cross(from, cast.travel)) > (length(half) + cast.radius) * length(cast.travel)) continue;
        const Vec2 turn = direction(body.angle);
        const auto hit = sweep_circle(unrotated(from, turn), cast.radius, unrotated(cast.travel, turn),
                                      Aabb::around({}, half), circle ? circle->radius : 0);
        if (hit) first = std::min(first, hit->fraction);
    }
    return first;
}

double mean_cast_error(const Scene& scene, const Run& run) {
    double sum = 0;
    for (std::size_t i = 0; i < scene.casts.size(); ++i)
        sum +=
            std::abs(run.fractions[i] - true_fraction(scene, scene.casts[i])) * length(scene.casts[i].travel);
    return millimetres * sum / static_cast<double>(scene.casts.size());
}

}  // namespace

const Flaw sag{"sag, mm", mean_sag};
const Flaw overlap{"overlap, mm", mean_overlap};
const Flaw opening{"joint open, mm", widest_opening};
const Flaw energy_error{"energy change, %", percent_energy_change};
const Flaw cast_error{"cast error, mm", mean_cast_error};

float opening_of(const Scene& scene, const Hinge& hinge, const Frame& frame) {
    return length(carried(scene, frame, hinge.a, hinge.anchor) -
                  carried(scene, frame, hinge.b, hinge.anchor));
}

}  // namespace carom::bench
