#include "games/sandbox/rules/readings.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "games/sandbox/rules/forces.hpp"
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

BodyReading read_body(const Piece& piece, const BodyState& body, Vec2 gravity) {
    return {.body = piece.id,
            .centre = body.centre,
            .velocity = body.velocity,
            .angle = body.angle,
            .angular_velocity = body.angular_velocity,
            .serial = piece.serial,
            .mass = body.mass,
            .kinetic = 0.5f * (body.mass * dot(body.velocity, body.velocity) +
                               body.inertia * body.angular_velocity * body.angular_velocity),
            .potential = 0.0f - body.mass * piece.gravity_scale * dot(gravity, body.centre)};
}

void add_loads(const View& view, const std::vector<BodyId>& loaded, std::vector<BodyReading>& bodies) {
    const std::vector<Force> forces = forces_on(view, loaded);
    const BodySet wanted(loaded);
    for (BodyReading& body : bodies) {
        if (!wanted.contains(body.body)) continue;
        std::array<Vec2, Force::names.size()> sums;
        for (const Force& force : std::ranges::equal_range(forces, body.body, {}, &Force::body))
            sums.at(static_cast<std::size_t>(force.kind)) += force.newtons;
        const auto sum = [&](Force::Kind kind) { return sums.at(static_cast<std::size_t>(kind)); };
        using enum Force::Kind;
        body.loads = {(body.velocity - view.velocity_before(body.body)) * Game::ticks_per_second,
                      length(sum(normal)), length(sum(friction)), length(sum(tension) + sum(spring)),
                      length(sum(buoyancy))};
    }
}

std::optional<float> total_of(Quantity quantity, const Reading& reading) {
    switch (quantity) {
        case Quantity::momentum_x: return reading.momentum.x;
        case Quantity::momentum_y: return reading.momentum.y;
        case Quantity::kinetic: return reading.kinetic;
        case Quantity::potential: return reading.potential;
        case Quantity::energy: return reading.energy();
        default: return std::nullopt;
    }
}

std::optional<float> load_of(Quantity quantity, const Loads& loads) {
    switch (quantity) {
        case Quantity::acceleration_x: return loads.acceleration.x;
        case Quantity::acceleration_y: return loads.acceleration.y;
        case Quantity::acceleration: return length(loads.acceleration);
        case Quantity::normal: return loads.normal;
        case Quantity::friction: return loads.friction;
        case Quantity::tension: return loads.tension;
        default: return loads.buoyancy;
    }
}

}  // namespace

float Reading::seconds() const {
    return static_cast<float>(moment) / Game::ticks_per_second;
}

const BodyReading* Reading::find(int serial) const {
    const std::vector<BodyReading>& held = bodies.empty() ? followed : bodies;
    const auto found = std::ranges::lower_bound(held, serial, {}, &BodyReading::serial);
    return found != held.end() && found->serial == serial ? &*found : nullptr;
}

Reading take_reading(const View& view, const std::vector<int>& watched, int moment) {
    const Vec2 gravity = view.world.definition().gravity;
    const std::size_t spacing =
        std::bit_ceil(view.pieces.size() * Timeline::span_ticks / max_body_readings + 1);
    const bool with_bodies = static_cast<std::size_t>(moment) % spacing == 0;
    Reading reading{.moment = moment, .elastic = static_cast<float>(spring_energy(view))};
    std::vector<BodyReading>& kept = with_bodies ? reading.bodies : reading.followed;
    kept.reserve(with_bodies ? view.pieces.size() : 0);
    std::vector<BodyId> loaded;
    std::size_t tracers = 0;
    double kinetic = 0.0;
    double potential = reading.elastic;
    double momentum_x = 0.0;
    double momentum_y = 0.0;
    for (const Piece& piece : view.pieces) {
        const BodyState body = *view.world.state(piece.id);
        if (body.type == BodyType::fixed) continue;
        const BodyReading own = read_body(piece, body, gravity);
        kinetic += own.kinetic;
        potential += own.potential;
        momentum_x += double{body.mass} * body.velocity.x;
        momentum_y += double{body.mass} * body.velocity.y;
        const bool is_watched = std::ranges::count(watched, piece.serial) > 0;
        const bool is_traced = piece.look.tracer && ++tracers <= max_tracers;
        if (with_bodies || is_watched || is_traced) kept.push_back(own);
        if (spacing == 1 || is_watched) loaded.push_back(piece.id);
    }
    add_loads(view, loaded, kept);
    reading.kinetic = static_cast<float>(kinetic);
    reading.potential = static_cast<float>(potential);
    reading.momentum = {static_cast<float>(momentum_x), static_cast<float>(momentum_y)};
    return reading;
}

std::optional<float> value_of(Quantity quantity, const Reading& reading, int body) {
    if (quantity == Quantity::time) return reading.seconds();
    if (body == 0) return total_of(quantity, reading);
    const BodyReading* own = reading.find(body);
    if (own == nullptr) return std::nullopt;
    switch (quantity) {
        case Quantity::x: return own->centre.x;
        case Quantity::y: return own->centre.y;
        case Quantity::velocity_x: return own->velocity.x;
        case Quantity::velocity_y: return own->velocity.y;
        case Quantity::speed: return length(own->velocity);
        case Quantity::angle: return own->angle * (180 / pi);
        case Quantity::spin: return own->angular_velocity;
        case Quantity::momentum_x: return own->mass * own->velocity.x;
        case Quantity::momentum_y: return own->mass * own->velocity.y;
        case Quantity::kinetic: return own->kinetic;
        case Quantity::potential: return own->potential;
        case Quantity::energy: return own->kinetic + own->potential;
        // No tick led to a cut, so nothing is known to have acted.
        default: return own->loads && !reading.cut ? load_of(quantity, *own->loads) : std::nullopt;
    }
}

std::string_view unit_of(Quantity quantity) {
    constexpr std::array<std::string_view, quantity_names.size()> units{
        "s",     "m",      "m",      "m/s", "m/s", "m/s", "m/s²", "m/s²", "m/s²", "°",
        "rad/s", "kg·m/s", "kg·m/s", "J",   "J",   "J",   "N",    "N",    "N",    "N"};
    return units.at(static_cast<std::size_t>(quantity));
}

bool adds_up(Quantity quantity) {
    return total_of(quantity, {}).has_value();
}

}  // namespace carom::sandbox
