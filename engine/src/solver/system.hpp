#pragma once

// A set of constraints on velocities, as the direct solver takes it. A row's impulse is
// `centre - stiffness * (rate - target)`, kept within its bounds, so redundant rows need no special care.

#include <limits>
#include <vector>

#include "geometry/tolerances.hpp"
#include "solver/cholesky.hpp"

namespace carom::detail {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// `Jacobian` in doubles.
struct Gradient {
    Vec2d linear{};
    double lever_a = 0.0;
    double lever_b = 0.0;
    /// The sum of the pushes on the two bodies. Only a pulley has one, since the world holds it up.
    Vec2d external{};

    CAROM_INLINE Twist on_a() const { return {-(linear - external), -lever_a}; }
    CAROM_INLINE Twist on_b() const { return {linear, lever_b}; }
    CAROM_INLINE double rate(const Twist& a, const Twist& b) const {
        return dot(linear, b.linear - a.linear) + (lever_b * b.angular - lever_a * a.angular) +
               dot(external, a.linear);
    }
    /// The rate from a unit impulse, given the inverse masses.
    double response(const Inertia& a, const Inertia& b) const {
        return dot(linear, linear) * (a.linear + b.linear) + lever_a * lever_a * a.angular +
               lever_b * lever_b * b.angular + dot(external, external - linear * 2.0) * a.linear;
    }
};

struct Row {
    Index a = 0;
    Index b = 0;
    Index edge = no_index;  ///< In the matrix, if both bodies move.
    /// Of a row of friction: it is bounded by `friction` times the impulses of so many rows from
    /// `first_normal`.
    Index first_normal = 0;
    Index normals = 0;
    double friction = 0.0;
    double least_bound = 0.0;  ///< And by no less than this.

    Gradient gradient;
    double target = 0.0;
    double stiffness = 0.0;
    double centre = 0.0;
    double lower = 0.0;
    double upper = 0.0;
    bool rigid = false;  ///< It is to give no ground, and its centre is for the solver to choose.
    double max_centre =
        0.0;  ///< If rigid. Past this impulse it gives way, so rows that disagree cannot build up force.
    double given = 0.0;    ///< The part of the impulse that the velocities already have.
    double impulse = 0.0;  ///< A guess, and then the answer.

    double clamped(double wanted) const { return least(most(wanted, lower), upper); }
    bool is_on() const { return stiffness > 0.0 && lower < upper; }

    /// Makes a row that is off draw its rate toward `rate`, if the strength is positive. `mass` is the row's
    /// own.
    void damp(double strength, double mass, double rate) {
        target = rate;
        if (strength <= 0.0) return;
        stiffness = least(strength, tolerance::max_stiffness * mass);
        lower = -unbounded;
        upper = unbounded;
    }

    /// Leaves the row with the impulse that it has been given.
    void switch_off() {
        lower = upper = impulse = centre = given;
        stiffness = 0.0;
        rigid = false;
    }
};

struct System {
    std::vector<Inertia> masses;
    std::vector<Twist> velocities;
    std::vector<Row> rows;

    Cholesky matrix;
    std::vector<Twist> changes;  ///< Of velocity, so far in a solve.
    std::vector<Twist> step;

    double rate_of(const Row& row) const { return row.gradient.rate(velocities[row.a], velocities[row.b]); }
    double rate_of(const Row& row, const std::vector<Twist>& of) const {
        return row.gradient.rate(of[row.a], of[row.b]);
    }

    double response(const Row& row) const {
        return row.gradient.response(masses[row.a].inverse(), masses[row.b].inverse());
    }

    CAROM_INLINE void push(const Row& row, double impulse) {
        step[row.a] += row.gradient.on_a() * impulse;
        step[row.b] += row.gradient.on_b() * impulse;
    }

    /// The coefficient times the sum of `impulse_of(i)` over a row's normals.
    template <class ImpulseOf>
    static double coulomb(const Row& row, const ImpulseOf& impulse_of) {
        double load = 0.0;
        for (Index i = row.first_normal; i < row.first_normal + row.normals; ++i) load += impulse_of(i);
        return row.friction * load;
    }

    double friction_bound(const Row& row) const {
        return most(coulomb(row, [this](Index i) { return most(rows[i].impulse, 0.0); }), row.least_bound);
    }

    /// Factors the masses with each row as a damper of the strength `weight_of(i)`.
    template <class WeightOf>
    void factor(const WeightOf& weight_of) {
        matrix.clear(masses);
        for (Index i = 0; i < rows.size(); ++i) {
            const Row& row = rows[i];
            const double weight = weight_of(i);
            if (weight == 0.0) continue;
            const Twist on_a = row.gradient.on_a();
            const Twist on_b = row.gradient.on_b();
            matrix.add(row.a, on_a, weight);
            matrix.add(row.b, on_b, weight);
            if (row.edge != no_index) matrix.couple(row.edge, row.a, on_a, row.b, on_b, weight);
        }
        matrix.factor(masses);
    }

    /// Finds the step that balances the momentum, if row i has `impulse_of(i)` less what its damper then
    /// gives.
    template <class ImpulseOf>
    void find_step(const ImpulseOf& impulse_of) {
        step.resize(masses.size());
        for (std::size_t i = 0; i < masses.size(); ++i) step[i] = masses[i] * changes[i] * -1.0;
        for (Index i = 0; i < rows.size(); ++i) push(rows[i], impulse_of(i) - rows[i].given);
        matrix.solve(step);
    }
};

}  // namespace carom::detail
