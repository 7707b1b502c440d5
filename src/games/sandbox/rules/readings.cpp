#include "games/sandbox/rules/readings.hpp"

#include <bit>

#include "games/sandbox/rules/timeline.hpp"

namespace carom::sandbox {
namespace {

double spring_energy(const View& view) {
    double energy = 0.0;
    for (const Link& link : view.links) {
        const JointDef joint = *view.world.definition(link.id);
        const auto* spring = std::get_if<Spring>(&joint.kind);
        const auto* wheel = std::get_if<Wheel>(&joint.kind);
        if (spring == nullptr && wheel == nullptr) continue;
        const BodyState a = view.frame_of(joint.a);
        const Vec2 span = view.frame_of(joint.b).to_world(joint.anchor_b) - a.to_world(joint.anchor_a);
        const double stretch = spring != nullptr ? length(span) - spring->length
                                                 : dot(span, rotated(normalized(wheel->axis), a.turn));
        energy += 0.5 * (spring != nullptr ? spring->stiffness : wheel->stiffness) * stretch * stretch;
    }
    return energy;
}

}  // namespace

Reading take_reading(const View& view, BodyId watched, int moment) {
    const Vec2 gravity = view.world.definition().gravity;
    const std::size_t spacing =
        std::bit_ceil(view.pieces.size() * Timeline::span_ticks / max_body_readings + 1);
    const bool with_bodies = static_cast<std::size_t>(moment) % spacing == 0;
    Reading reading{.moment = moment};
    reading.bodies.reserve(with_bodies ? view.pieces.size() : 0);
    double kinetic = 0.0;
    double potential = spring_energy(view);
    double momentum_x = 0.0;
    double momentum_y = 0.0;
    for (const Piece& piece : view.pieces) {
        const BodyState body = *view.world.state(piece.id);
        const double mass = body.mass;
        kinetic += 0.5 * mass * dot(body.velocity, body.velocity) +
                   0.5 * body.inertia * body.angular_velocity * body.angular_velocity;
        potential -= mass * piece.gravity_scale * dot(gravity, body.centre);
        momentum_x += mass * body.velocity.x;
        momentum_y += mass * body.velocity.y;

        const BodyReading own{piece.id,   body.centre,           body.velocity,
                              body.angle, body.angular_velocity, piece.serial};
        if (with_bodies && body.type != BodyType::fixed) reading.bodies.push_back(own);
        if (piece.id == watched) reading.watched = own;
        if (piece.look.tracer && reading.traced.size() < max_tracers) reading.traced.push_back(own);
    }
    if (!reading.watched && !reading.traced.empty()) reading.watched = reading.traced.front();
    reading.kinetic = static_cast<float>(kinetic);
    reading.potential = static_cast<float>(potential);
    reading.momentum = {static_cast<float>(momentum_x), static_cast<float>(momentum_y)};
    return reading;
}

}  // namespace carom::sandbox
