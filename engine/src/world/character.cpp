#include <carom/character.hpp>

#include <cmath>

#include <tuple>
#include "geometry/tolerances.hpp"
#include "world/parts.hpp"
#include "world/probe.hpp"
#include "world/validate.hpp"

namespace carom {
namespace detail {
namespace {

/// Moves one character for one step.
class Mover {
public:
    Mover(World& world, const State& state, Character& character, float seconds)
        : world_(world),
          state_(state),
          self_(character),
          definition_(character.definition),
          seconds_(seconds),
          skin_(tolerance::character_skin * least(definition_.size.x, definition_.size.y)),
          least_rise_(direction(definition_.max_slope).x) {
        const float half = 0.5f * definition_.size.x;
        const float top = definition_.size.y;
        corners_ = {Float4{-half, half, half, -half}, Float4{0, 0, top, top}, Float4{0, 1, 0, -1},
                    Float4{-1, 0, 1, 0}, Float4{0, half, top, half}};
    }

    Status move() {
        ride();
        leave_overlaps();
        const bool walking = self_.ground && self_.velocity.y <= 0.0f;
        const float gravity = walking ? 0.0f : state_.definition.gravity.y * definition_.gravity_scale;
        // On the ground, and as it leaves it, riding has carried it already.
        const Vec2 carried = self_.ground ? Vec2{} : self_.carried;
        Vec2 travel = (self_.velocity + carried + Vec2{0.0f, 0.5f * gravity * seconds_}) * seconds_;
        if (walking) travel = along(self_.ground->normal) * travel.x;
        self_.velocity.y += gravity * seconds_;
        slide(travel, walking);
        // Walking downhill, it keeps to the ground.
        const Vec2 slope = direction(definition_.max_slope);
        settle(skin_ + (walking ? definition_.step_height + std::abs(travel.x) * slope.y / slope.x : 0.0f),
               walking);
        if (!status_) return status_;
        // The box goes with its ground during the step, or it would hold a rising one down.
        if (Status status = world_.set_velocity(self_.body, self_.ground ? self_.carried : Vec2{}, 0.0f);
            !status)
            return status;
        return world_.state(self_.body)->position == self_.position
                   ? Status{}
                   : world_.set_transform(self_.body, self_.position, 0.0f);
    }

private:
    struct Obstacle {
        Index shape = 0;
        CastHit hit;

        Vec2 normal() const { return hit.closest.normal; }
    };

    /// Its box with the skin round it, which keeps the box clear of seams and of rounding.
    PlacedHull hull_at(Vec2 position) const { return {{{&corners_, 4, skin_}, {1.0f, 0.0f}}, position}; }
    bool walkable(Vec2 normal) const { return normal.y >= least_rise_; }
    /// To the right along a surface.
    static Vec2 along(Vec2 normal) { return {normal.y, -normal.x}; }
    const Body& body_of(Index shape) const { return state_.bodies[state_.shapes[shape].body]; }
    const ShapeDef& definition_of(Index shape) const { return state_.shape_records[shape].definition; }

    Vec2 velocity_at(Index shape, Vec2 point) const {
        const Body& body = body_of(shape);
        return body.velocity + perpendicular(point - body.centre) * body.spin;
    }

    bool meets(Index shape) const {
        const Shape& other = state_.shapes[shape];
        return other.body != self_.body.index && other.body != ridden_ && is_solid(state_, shape) &&
               definition_of(shape).collides && (other.filter.mask & definition_.filter.category) != 0;
    }

    /// A one-way shape is solid only from its side, to a character that is no deeper in it than `depth`.
    bool is_let_through(Index shape, const ClosestPoints& closest, float depth) const {
        const std::optional<Vec2>& side = definition_of(shape).one_way;
        return side && (self_.drops_through || closest.distance < -depth ||
                        dot(closest.normal, normalized(rotated(*side, body_of(shape).turn))) <
                            tolerance::character_one_way);
    }

    std::optional<Obstacle> first_in_way(Vec2 from, Vec2 travel) const {
        const PlacedHull hull = hull_at(from);
        std::optional<Obstacle> first;
        hull.for_each_near(state_, travel, 0.0f, definition_.filter.mask, [&](Index shape) {
            const auto hit = meets(shape) ? hull.cast_at(state_, shape, travel) : std::nullopt;
            if (!hit || is_let_through(shape, hit->closest, skin_)) return;
            // Of two that are met at once the flatter counts, so that a wall never hides the floor.
            const auto rank = [&](const CastHit& each, Index of) {
                return std::tuple{each.fraction, -each.closest.normal.y, state_.shapes[of].serial};
            };
            if (!first || rank(*hit, shape) < rank(first->hit, first->shape)) first = {shape, *hit};
        });
        return first;
    }

    /// As far along `travel` as it gets.
    Vec2 reach(Vec2 from, Vec2 travel) const {
        const auto obstacle = first_in_way(from, travel);
        return from + travel * (obstacle ? obstacle->hit.fraction : 1.0f);
    }

    /// Goes where the last step has taken the ground.
    void ride() {
        const auto body = self_.ground ? world_.state(self_.ground->shape.body) : std::nullopt;
        if (!body) return self_.ground.reset();
        const Vec2 shift = body->to_world(self_.ground->local_point) - self_.ground->point;
        if (body->type == BodyType::fixed && length(shift) <= skin_) return;
        ridden_ = self_.ground->shape.body.index;
        self_.position = reach(self_.position, {0.0f, shift.y});
        self_.position = reach(self_.position, {shift.x, 0.0f});
        ridden_ = no_index;
    }

    /// What has moved into the character pushes it. In a crush the deepest overlap wins.
    void leave_overlaps() {
        for (int round = 0; round < tolerance::character_rounds; ++round) {
            const PlacedHull hull = hull_at(self_.position);
            ClosestPoints deepest{.distance = -0.1f * skin_};
            Index serial = 0;
            hull.for_each_near(state_, {}, 0.0f, definition_.filter.mask, [&](Index shape) {
                if (!meets(shape)) return;
                const ClosestPoints closest = hull.closest_to(state_, shape);
                // A one-way platform that has risen into its feet catches it.
                const float rising = dot(velocity_at(shape, closest.point_a), closest.normal);
                const bool outrun =
                    definition_of(shape).one_way && dot(self_.velocity, closest.normal) > most(rising, 0.0f);
                if (outrun || is_let_through(shape, closest, skin_ + most(rising, 0.0f) * seconds_)) return;
                if (std::pair{closest.distance, state_.shapes[shape].serial} >=
                    std::pair{deepest.distance, serial})
                    return;
                deepest = closest;
                serial = state_.shapes[shape].serial;
            });
            if (deepest.normal == Vec2{}) return;
            self_.position -= deepest.normal * deepest.distance;
        }
    }

    /// Up, across and down again, if that ends on ground.
    bool step_up(float across) {
        // Less than this would end on the rounded corner of the skin.
        across = std::copysign(most(std::abs(across), 2.0f * skin_), across);
        const Vec2 raised = reach(self_.position, {0.0f, definition_.step_height + 0.5f * skin_});
        const Vec2 over = reach(raised, {across, 0.0f});
        const Vec2 down{0.0f, self_.position.y - raised.y};
        const auto landing = first_in_way(over, down);
        if (std::abs(over.x - raised.x) < skin_ || !landing || !walkable(landing->normal())) return false;
        self_.position = over + down * landing->hit.fraction;
        return true;
    }

    void exert(Index shape, Vec2 force, std::optional<Vec2> point) {
        const Status status = world_.apply_force(state_.shape_records[shape].id.body, force, point);
        if (!status) status_ = status;
    }

    /// Gives a dynamic body the character's speed into it, as far as its strength goes.
    void push(const Obstacle& obstacle) {
        const Body& body = body_of(obstacle.shape);
        const Vec2 into = -obstacle.normal();
        const float closing = dot(self_.velocity + self_.carried - body.velocity, into);
        if (!body.dynamic() || closing <= 0.0f) return;
        const float force = least(closing / (body.inverse_mass * seconds_), strength_);
        strength_ -= force;
        exert(obstacle.shape, into * force, {});
    }

    void slide(Vec2 travel, bool walking) {
        for (int round = 0; round < tolerance::character_rounds && travel != Vec2{}; ++round) {
            const auto obstacle = first_in_way(self_.position, travel);
            self_.position += travel * (obstacle ? obstacle->hit.fraction : 1.0f);
            if (!obstacle) return;
            travel *= 1.0f - obstacle->hit.fraction;
            const Vec2 normal = obstacle->normal();
            if (walkable(normal)) {
                // Only the walk goes on along it, so that a fall never turns into a slide.
                const float walk = walking ? std::copysign(length(travel), travel.x) : travel.x;
                travel = along(normal) * walk;
                landed_ = true;
                continue;
            }
            if (walking && step_up(travel.x)) return;
            push(*obstacle);
            if (walking) {
                self_.velocity.x = 0.0f;
                return;
            }
            // Pressing into a slope that is too steep gives no lift, and a ceiling ends a jump.
            if (normal.y >= 0.0f) {
                if (travel.x * normal.x < 0.0f) travel.x = 0.0f;
                if (self_.velocity.x * normal.x < 0.0f) self_.velocity.x = 0.0f;
            } else {
                self_.velocity -= normal * least(dot(self_.velocity, normal), 0.0f);
            }
            travel -= normal * least(dot(travel, normal), 0.0f);
            if (self_.carried.x * normal.x < 0.0f) self_.carried.x = 0.0f;
        }
    }

    /// Looks for ground within `depth`, and stands on it.
    void settle(float depth, bool walking) {
        self_.ground.reset();
        auto floor = first_in_way(self_.position, {0.0f, -depth});
        if (!floor) return;
        if (!walkable(floor->normal())) {
            // A cleft between two steep sides holds it as a floor would.
            const Vec2 downhill = along(floor->normal()) * std::copysign(skin_, floor->normal().x);
            const auto other =
                first_in_way(self_.position - Vec2{0.0f, depth * floor->hit.fraction}, downhill);
            if (!other || (other->normal().x * floor->normal().x >= 0.0f && !walkable(other->normal())))
                return;
            floor->hit.closest.normal = {0.0f, 1.0f};
        }
        // Under its middle, where the ground reaches that far.
        const Shape& shape = state_.shapes[floor->shape];
        const Body& body = body_of(floor->shape);
        Vec2 point = floor->hit.closest.point_a;
        const Vec2 middle =
            point + along(floor->normal()) * ((self_.position.x - point.x) / floor->normal().y);
        if (distance_to(state_.hull(shape), unrotated(middle - body.centre, body.turn)) < skin_)
            point = middle;
        const Vec2 moving = velocity_at(floor->shape, point);
        if (!walking && !landed_ && dot(self_.velocity + self_.carried - moving, floor->normal()) > 0.0f)
            return;

        self_.position.y -= depth * floor->hit.fraction;
        self_.velocity.y = 0.0f;
        const ShapeId id = state_.shape_records[floor->shape].id;
        const Vec2 belt = along(floor->normal()) * definition_of(floor->shape).surface_speed;
        self_.carried = moving + belt;
        // A conveyor's surface will have moved on by the next step, though its body has not.
        self_.ground = {id, floor->normal(), point, world_.state(id.body)->to_local(point + belt * seconds_)};
        const Vec2 weight{0.0f, state_.definition.gravity.y * definition_.gravity_scale * definition_.mass};
        exert(floor->shape, weight, point);
    }

    World& world_;
    const State& state_;
    Character& self_;
    const CharacterDef& definition_;
    float seconds_;
    float skin_;
    float least_rise_;  ///< The y of the normal of the steepest ground.
    CornerGroup corners_{};
    float strength_ = definition_.push_force;  ///< What is left of it in this step.
    Index ridden_ = no_index;                  ///< The body that it is being carried by, and so cannot meet.
    bool landed_ = false;
    Status status_;
};

Checker check_character(const CharacterDef& definition, Vec2 position) {
    return Checker{}
        .length("size", definition.size.x)
        .length("size", definition.size.y)
        .that(definition.max_slope >= 0.0f && definition.max_slope <= 1.5f, "max_slope",
              "must be from 0 to 1.5")
        .not_negative("step_height", definition.step_height)
        .not_negative("mass", definition.mass)
        .not_negative("push_force", definition.push_force, max_amount)
        .number("gravity_scale", definition.gravity_scale)
        .vector("position", position);
}

}  // namespace
}  // namespace detail

Result<Character> create_character(World& world, const CharacterDef& definition, Vec2 position) {
    if (const Status status = detail::check_character(definition, position).status(); !status)
        return status.error();
    const Result<BodyId> body = world.create(BodyDef{.type = BodyType::kinematic,
                                                     .position = position,
                                                     .shapes = {{.geometry = Box{definition.size},
                                                                 .offset = {0.0f, 0.5f * definition.size.y},
                                                                 .filter = definition.filter}}});
    if (!body) return body.error();
    return Character{definition, *body, position};
}

Status move_character(World& world, Character& character, float seconds) {
    Status status =
        detail::check_character(character.definition, character.position)
            .vector("velocity", character.velocity)
            .vector("carried", character.carried)
            .that(seconds >= 1.0e-6f && seconds <= 0.1f, "seconds", "must be from 0.000001 to 0.1")
            .that(world.state(character.body).has_value(), "body",
                  "is not a body of this world: it was destroyed, or never created")
            .status();
    return status ? detail::Mover(world, world.parts_->state, character, seconds).move() : status;
}

}  // namespace carom
