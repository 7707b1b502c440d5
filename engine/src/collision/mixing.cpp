#include "collision/mixing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace carom::detail {
namespace {

float mixed(Mixing rule, float a, float b) {
    switch (rule) {
        case Mixing::geometric_mean: return std::sqrt(a) * std::sqrt(b);
        case Mixing::average: return 0.5f * (a + b);
        case Mixing::minimum: return least(a, b);
        case Mixing::product: return a * b;
        case Mixing::maximum: break;
    }
    return most(a, b);
}

float friction_at_rest(const Material& material) {
    return most(material.friction, material.static_friction.value_or(0.0f));
}

}  // namespace

PairTerms terms_of(const State& state, const Pair& pair) {
    const Shape& shape_a = state.shapes[pair.shape_a];
    const Shape& shape_b = state.shapes[pair.shape_b];
    PairTerms terms{most(shape_a.restitution, shape_b.restitution),
                    shape_a.root_friction * shape_b.root_friction,
                    shape_a.root_static_friction * shape_b.root_static_friction, state.surface_speed(pair)};
    if (!state.has(pair, ShapeTraits::mixes)) return terms;
    const Material& a = state.shape_records[pair.shape_a].definition.material;
    const Material& b = state.shape_records[pair.shape_b].definition.material;
    // An empty optional is less than any rule.
    if (const std::optional<Mixing> rule = std::max(a.restitution_mixing, b.restitution_mixing))
        terms.restitution = mixed(*rule, a.restitution, b.restitution);
    if (const std::optional<Mixing> rule = std::max(a.friction_mixing, b.friction_mixing)) {
        terms.sliding_friction = mixed(*rule, a.friction, b.friction);
        terms.static_friction = mixed(*rule, friction_at_rest(a), friction_at_rest(b));
    }
    return terms;
}

}  // namespace carom::detail
