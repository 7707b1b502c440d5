// Newton's law of restitution with Coulomb friction. It acts on the bodies as they are at that moment, so
// with restitution 1 and no friction it keeps their energy exactly, gravity or not.

#include "impacts/single_impact.hpp"

#include <array>
#include <cmath>

#include "impacts/reports.hpp"
#include "solver/two_points.hpp"

namespace carom::detail {
namespace {

/// Something for each row of an impact: the first point, the second, and friction.
using Triple = std::array<float, 3>;
constexpr int friction_row = 2;

class ImpactSolver {
public:
    ImpactSolver(const Manifold& manifold, const PairView& view)
        : rows_{normal_row(manifold, 0), normal_row(manifold, manifold.count - 1), tangent_row(manifold)},
          used_{true, manifold.count == 2, view.sliding_friction() > 0.0f},
          friction_(view.sliding_friction()) {
        // Both bodies are pushed at one point, which keeps their angular momentum.
        Jacobian& tangent = rows_[friction_row];
        const float gap = manifold.gap[0];
        tangent.lever_a += view.a.dynamic() ? 0.5f * gap : gap;
        tangent.lever_b -= view.a.dynamic() ? 0.5f * gap : 0.0f;
        for (int j = 0; j < 3; ++j) {
            if (!used_[j]) continue;
            for (int i = 0; i < 3; ++i)
                coupling_[i][j] =
                    rows_[i].response(rows_[j], view.a.inverse_masses(), view.b.inverse_masses());
            mass_[j] = 1.0f / coupling_[j][j];
        }
    }

    Triple rates(const Motion& a, const Motion& b) const {
        Triple rates{};
        for (int j = 0; j < 3; ++j) {
            if (used_[j]) rates[j] = rows_[j].rate(a, b);
        }
        return rates;
    }

    /// The impulses that raise each point's rate by `rise`, if it is positive, and that resist the slip.
    Triple solve(const Triple& before, const Triple& rise) const {
        Triple impulses{};
        push(rise, impulses);
        if (!used_[friction_row]) return impulses;
        apply_friction(before[friction_row], impulses);
        // Friction off centre changes the approach, so the two are settled in turn. That can create energy
        // (Kane's example), which one round never does.
        Triple settled = impulses;
        for (int round = 0; round < (coupled() ? 4 : 0); ++round) {
            push(rise, settled);
            apply_friction(before[friction_row], settled);
        }
        return energy_gain(before, settled) <= most(energy_gain(before, impulses), 0.0f) ? settled : impulses;
    }

    Jacobian sum(const Triple& impulses) const {
        return rows_[0] * impulses[0] + rows_[1] * impulses[1] + rows_[2] * impulses[2];
    }

private:
    /// Whether friction changes the approach. Between two balls it does not.
    bool coupled() const {
        const float coupling =
            most(std::abs(coupling_[0][friction_row]), std::abs(coupling_[1][friction_row]));
        return coupling > tolerance::parallel * coupling_[0][0];
    }

    float effect(int row, const Triple& impulses) const {
        return coupling_[row][0] * impulses[0] + coupling_[row][1] * impulses[1] +
               coupling_[row][2] * impulses[2];
    }

    void push(const Triple& rise, Triple& impulses) const {
        const Vector2<float> added = solve_two_points(
            two_points(mass_[0], mass_[1], coupling_[0][1]),
            {rise[0] - effect(0, impulses), rise[1] - effect(1, impulses)}, {impulses[0], impulses[1]});
        impulses[0] += added.x;
        impulses[1] += added.y;
    }

    void apply_friction(float slip, Triple& impulses) const {
        const float wanted =
            impulses[friction_row] - mass_[friction_row] * (slip + effect(friction_row, impulses));
        impulses[friction_row] = within(wanted, friction_ * (impulses[0] + impulses[1]));
    }

    float energy_gain(const Triple& before, const Triple& impulses) const {
        float gain = 0.0f;
        for (int i = 0; i < 3; ++i) gain += impulses[i] * (before[i] + 0.5f * effect(i, impulses));
        return gain;
    }

    std::array<Jacobian, 3> rows_;
    std::array<bool, 3> used_;
    float friction_;
    std::array<Triple, 3> coupling_{};
    Triple mass_{};
};

}  // namespace

void part_paths(const Step& step, const Impact& impact, int points, float least_rate) {
    const Index a = impact.pair.body_a;
    const Index b = impact.pair.body_b;
    const Jacobian first = normal_row(impact.manifold, points == 2 ? 1 : 0);
    const Jacobian second = normal_row(impact.manifold, points == 1 ? 0 : 1);
    const Motion rate_a = step.path(a).rate_at(impact.time);
    const Motion rate_b = step.path(b).rate_at(impact.time);
    const Vector2<float> excess{least_rate - first.rate(rate_a, rate_b),
                                least_rate - second.rate(rate_a, rate_b)};
    if (most(excess.x, excess.y) <= 0.0f) return;
    const Motion inverse_a = step.state.bodies[a].inverse_masses();
    const Motion inverse_b = step.state.bodies[b].inverse_masses();
    const auto response = [&](const Jacobian& p, const Jacobian& q) {
        return p.response(q, inverse_a, inverse_b);
    };
    const float second_mass = points == 3 ? 1.0f / response(second, second) : 0.0f;
    const Vector2<float> impulses = solve_two_points(
        two_points(1.0f / response(first, first), second_mass, response(first, second)), excess, {});
    Motion change_a, change_b;
    (first * impulses.x + second * impulses.y).push(inverse_a, inverse_b, change_a, change_b);
    if (step.state.bodies[a].dynamic()) step.scratch.paths[a].bend(change_a, impact.time);
    step.scratch.paths[b].bend(change_b, impact.time);
}

Vec2 strike(const Step& step, const Impact& impact) {
    const PairView view{step.state, impact.pair};
    const Path& a = step.path(impact.pair.body_a);
    const Path& b = step.path(impact.pair.body_b);
    const ImpactSolver solver{impact.manifold, view};
    const float left = step.seconds - impact.time;
    // With no rebound, the impact also stands in for the support that the rest of the step would give.
    const float sag =
        impact.bounces
            ? 0.0f
            : 0.5f * left * most(dot(a.acceleration - b.acceleration, impact.manifold.normal), 0.0f);
    const float gain = impact.bounces ? 1.0f + view.restitution() : 1.0f;
    Triple before = solver.rates(a.velocity_before_end(left), b.velocity_before_end(left));
    if (step.state.has(impact.pair, ShapeTraits::conveyor))
        before[friction_row] += step.state.surface_speed(impact.pair);
    const auto rise = [&](float rate) { return rate < 0.0f ? least(sag, -rate) - gain * rate : -rate; };
    const Triple impulses = solver.solve(before, {rise(before[0]), rise(before[1])});
    Motion change_a, change_b;
    solver.sum(impulses).push(view.a.inverse_masses(), view.b.inverse_masses(), change_a, change_b);
    if (view.a.dynamic()) step.scratch.paths[impact.pair.body_a].kick(change_a, impact.time);
    step.scratch.paths[impact.pair.body_b].kick(change_b, impact.time);
    part_paths(step, impact, (1 << impact.manifold.count) - 1, sag);
    const Vec2 impulse = solver.sum(impulses).linear;
    const float approach = -least(before[0], before[1]);
    if (sag == 0.0f || approach <= 0.0f) return impulse;
    return without_support(impulse, impact.manifold.normal, approach / (approach + least(sag, approach)),
                           view.sliding_friction());
}

}  // namespace carom::detail
