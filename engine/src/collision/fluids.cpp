// Buoyancy is found where the body will be halfway through the step, and then acts throughout the step. That
// is the position form of Verlet's method, which is symplectic: a bobbing body keeps its amplitude.
//
// A body so light that it would bob faster than steps can follow is given added mass, just enough to slow it
// to what they can, and is damped by looking further ahead. Neither changes where it floats.

#include "collision/fluids.hpp"

#include <algorithm>
#include <cmath>

#include "collision/pair_rules.hpp"
#include "geometry/overlap.hpp"
#include "simd/sort.hpp"
#include "state/keys.hpp"
#include "state/wake.hpp"

namespace carom::detail {
namespace {

const Fluid* fluid_in(const State& state, Index shape) {
    if (!state.shapes[shape].sensor) return nullptr;
    const std::optional<Fluid>& fluid = state.shape_records[shape].definition.fluid;
    return fluid ? &*fluid : nullptr;
}

bool displaces_fluid(const Shape& shape) {
    return !shape.sensor && shape.filter.mask != 0;
}

/// (1 - exp(-x)) / x: the share of a steady push that outlasts a drag of x over the time that it acts.
double share_after_drag(double x) {
    // As in `Bodies::apply_half_drag`, the reciprocal of the series for exp(x) never overshoots.
    const double series = 1.0 + x * (1.0 / 2.0 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * (1.0 / 120.0))));
    return series / (1.0 + x * series);
}

/// What the fluids about a body come to.
struct Immersion {
    double share = 0.0;      ///< Of the body's area.
    double displaced = 0.0;  ///< The mass of fluid.
    Vec2d moment{};          ///< Of that mass, about the body's centre.
    double drag = 0.0;       ///< Per second.
    Vec2d flow{};            ///< The fluids' velocity, times the drag.
    double swirl = 0.0;      ///< Their spin, times the drag.
};

/// By what factors a body's mass and inertia are raised. Mostly both are 1.
struct AddedMass {
    double heave = 1.0;
    double roll = 1.0;
};

class Floater {
public:
    Floater(const Step& step, Index index)
        : step_(step),
          state_(step.state),
          index_(index),
          body_(state_.bodies[index]),
          record_(state_.records[index]),
          seconds_(step.seconds),
          gravity_(widened(state_.definition.gravity) * double{record_.gravity_scale}),
          applied_(gravity_ + widened(record_.force) * double{body_.inverse_mass}),
          applied_turning_(double{record_.torque} * body_.inverse_inertia) {}

    /// Returns whether any fluid acts on the body.
    bool run() {
        if (!find_fluids()) return false;
        measure_shapes();
        if (area_ == 0.0) return false;
        const AddedMass added = added_mass();
        const double heave_time = (1.0 - 0.5 / added.heave) * seconds_;
        const Immersion wet = immersion(heave_time, (1.0 - 0.5 / added.roll) * seconds_, {});
        // With its own mass, a light body would hop on the surface by as far as it falls in a step.
        if (wet.share == 0.0 && (added.heave == 1.0 || immersion(heave_time, 0.0, fall()).share == 0.0))
            return false;

        Vec2d acceleration = applied_ - gravity_ * (wet.displaced * body_.inverse_mass);
        if (added.heave > 1.0 && !stays_under(wet, acceleration)) {
            const Vec2d down = gravity_ / length(gravity_);
            const double unbalanced = dot(acceleration, down) + record_.cargo_weight;
            // Above the surface its whole weight ends a rise, or it would coast out of reach and drop back
            // faster.
            const double rising = wet.share == 0.0 ? -dot(widened(body_.velocity), down) / seconds_ : 0.0;
            const double slowed = unbalanced / added.heave;
            const double kept = rising > 0.0 ? most(slowed, least(unbalanced, rising)) : slowed;
            acceleration = acceleration - down * (unbalanced - kept);
        }
        const double turning =
            (applied_turning_ - cross(wet.moment, gravity_) * body_.inverse_inertia) / added.roll;
        apply(wet, acceleration, turning);
        return true;
    }

private:
    /// How far the body falls in two steps from rest.
    Vec2d fall() const { return gravity_ * (2.0 * seconds_ * seconds_); }

    /// Lists them in the order that they were made, since sums depend on their order.
    bool find_fluids() {
        std::vector<std::uint64_t>& fluids = step_.scratch.fluids;
        fluids.clear();
        const float reach = record_.reach + length(body_.velocity) * step_.seconds +
                            length(narrowed(fall())) + tolerance::float_rounding * length(body_.centre);
        state_.tree.query(Aabb::around(body_.centre, {reach, reach}), [&](Index shape) {
            if (fluid_in(state_, shape) != nullptr)
                fluids.push_back(key_of(state_.shapes[shape].serial, shape));
        });
        sort_all(fluids);
        return !fluids.empty();
    }

    void measure_shapes() {
        state_.for_each_shape_of(index_, [this](Index s) {
            const Shape& shape = state_.shapes[s];
            if (!displaces_fluid(shape)) return;
            const double area = area_of(state_.hull(shape));
            area_ += area;
            area_moment_ = area_moment_ + widened(shape.centre) * area;
            for (const std::uint64_t key : step_.scratch.fluids) {
                if (may_meet(state_, state_.shapes[low_of(key)], shape))
                    densest_ = most(densest_, double{fluid_in(state_, low_of(key))->density});
            }
        });
    }

    /// From the most stiffness that buoyancy can have, which is with a waterline as long as the body.
    AddedMass added_mass() const {
        const double gravity = length(gravity_);
        if (gravity == 0.0) return {};
        const double width = 2.0 * record_.reach;
        const double scale = densest_ * gravity * seconds_ * seconds_ /
                             (tolerance::max_bobbing_phase * tolerance::max_bobbing_phase);
        const double laden = 1.0 + record_.cargo_weight / gravity;
        return {
            most(scale * width * body_.inverse_mass / laden, 1.0),
            most(scale * (width * width * width / 12.0 + length(area_moment_)) * body_.inverse_inertia, 1.0)};
    }

    /// Buoyancy is constant, and needs no added mass, for a body that cannot reach the surface in this step.
    bool stays_under(const Immersion& wet, Vec2d acceleration) const {
        const auto whole = [](const Immersion& of) { return of.share >= 1.0 - tolerance::dry_share; };
        if (!whole(wet)) return false;
        const Vec2d rise = acceleration * (seconds_ * seconds_ * share_after_drag(wet.drag * seconds_));
        return whole(immersion(seconds_, seconds_, rise));
    }

    static Vec2d turn_after(const Body& body, double seconds) {
        const float angle = within(body.spin * static_cast<float>(seconds), max_magnitude);
        return angle == 0.0f ? widened(body.turn) : rotated(widened(body.turn), widened(direction(angle)));
    }

    /// After the body has moved for one time and turned for the other, and been shifted too.
    Immersion immersion(double move_time, double turn_time, Vec2d shift) const {
        const Vec2d centre = body_.precise_centre() + widened(body_.velocity) * move_time + shift;
        const Vec2d turn = turn_after(body_, turn_time);
        Immersion wet;
        for (const std::uint64_t key : step_.scratch.fluids) {
            const Shape& region = state_.shapes[low_of(key)];
            const Body& holder = state_.bodies[region.body];
            const PosedHull posed{state_.hull(region), turn_after(holder, move_time),
                                  holder.precise_centre() + widened(holder.velocity) * move_time - centre};
            AreaMoments inside;
            state_.for_each_shape_of(index_, [&](Index s) {
                const Shape& shape = state_.shapes[s];
                if (displaces_fluid(shape) && may_meet(state_, region, shape))
                    inside += overlap_of({state_.hull(shape), turn}, posed);
            });
            const Fluid& fluid = *fluid_in(state_, low_of(key));
            const double drag = fluid.drag * inside.area / area_;
            wet.share += inside.area / area_;
            wet.displaced += fluid.density * inside.area;
            wet.moment = wet.moment + inside.moment * double{fluid.density};
            wet.drag += drag;
            wet.flow = wet.flow +
                       (widened(holder.velocity) - perpendicular(posed.origin) * double{holder.spin}) * drag;
            wet.swirl += holder.spin * drag;
        }
        return wet;
    }

    /// Adds drag to the given accelerations, and makes the result the body's force and torque.
    ///
    /// A free body gets the exact solution over the step. That scales the forces on it, which would upset
    /// their balance with those of contacts and joints; so a body that has any gets the drag of its present
    /// velocity, up to what would stop it.
    void apply(const Immersion& wet, Vec2d acceleration, double turning) {
        const double decay = wet.drag * seconds_;
        const bool free = body_.load == 0.0f && !body_.jointed();
        const double kept = free ? share_after_drag(decay) : 1.0 / most(decay, 1.0);
        const Vec2d total = (acceleration + wet.flow - widened(body_.velocity) * wet.drag) * kept;
        const double total_turning = (turning + wet.swirl - body_.spin * wet.drag) * kept;
        const double bound = max_magnitude / seconds_;
        const Vec2d own = total - gravity_;
        record_.force =
            narrowed(Vec2d{within(own.x, bound), within(own.y, bound)} / double{body_.inverse_mass});
        if (body_.inverse_inertia > 0.0f)
            record_.torque = static_cast<float>(within(total_turning, bound) / body_.inverse_inertia);
    }

    const Step& step_;
    State& state_;
    Index index_;
    const Body& body_;
    BodyRecord& record_;
    double seconds_;
    Vec2d gravity_;
    Vec2d applied_;  ///< The acceleration from gravity and applied forces.
    double applied_turning_;
    double area_ = 0.0;
    Vec2d area_moment_{};
    double densest_ = 0.0;
};

template <class Visit>
void for_each_body_near_fluids_of(const State& state, Index holder, const Visit& visit) {
    const Body& body = state.bodies[holder];
    state.for_each_shape_of(holder, [&](Index s) {
        if (fluid_in(state, s) == nullptr) return;
        const Aabb bounds = bounds_of(state.hull(state.shapes[s]), body.turn);
        state.tree.query({bounds.min + body.centre, bounds.max + body.centre}, [&](Index other) {
            if (may_meet(state, state.shapes[s], state.shapes[other])) visit(state.shapes[other].body);
        });
    });
}

}  // namespace

void wake_immersed(State& state, Index holder) {
    if (!state.has_had_fluid) return;
    for_each_body_near_fluids_of(state, holder, [&state](Index body) { wake_body(state, body); });
}

void stir_fluids(State& state) {
    if (!state.has_had_fluid) return;
    for (const Index holder : state.edited) wake_immersed(state, holder);
    for (const Index holder : state.awake) {
        if (!state.bodies[holder].dynamic()) {
            wake_immersed(state, holder);
        } else if (state.records[holder].seconds_at_rest == 0.0f) {
            // Only sleepers, or two bodies that each hold a fluid would keep each other awake for ever.
            for_each_body_near_fluids_of(state, holder, [&state](Index body) {
                if (!state.bodies[body].awake) wake_body(state, body);
            });
        }
    }
}

void immerse(const Step& step, Index body) {
    if (!step.state.has_had_fluid || !step.state.bodies[body].dynamic()) return;
    if (Floater{step, body}.run()) {
        step.scratch.immersed.push_back(body);
    } else {
        step.state.records[body].cargo_weight = 0.0f;
    }
}

void immerse_bodies(const Step& step) {
    step.scratch.immersed.clear();
    if (!step.state.has_had_fluid) return;
    for (const Index body : step.state.awake) immerse(step, body);
}

void weigh_cargo(const Step& step, Index index, bool solved) {
    const Body& body = step.state.bodies[index];
    BodyRecord& record = step.state.records[index];
    const Vec2 gravity = step.state.definition.gravity * record.gravity_scale;
    float& cargo = record.cargo_weight;
    if (!solved || gravity == Vec2{}) {
        cargo = 0.0f;
        return;
    }
    const Vec2 down = normalized(gravity);
    const float sinking = dot(step.path(index).velocity - body.velocity, down) / step.seconds;
    // Cargo presses less while it sinks. To take that for a change of weight, a step late, would pump the
    // bobbing up.
    const float felt = 1.0f - sinking / length(gravity);
    if (felt < tolerance::least_felt_weight) return;
    const float weight = most(sinking - dot(body.acceleration, down), 0.0f) / felt;
    // A blow must not pass for cargo, while cargo that has gone must be forgotten at once.
    cargo += tolerance::cargo_rate * least(weight - cargo, 2.0f * (cargo + length(gravity)));
    cargo = least(cargo, 2.0f * weight);
}

}  // namespace carom::detail
