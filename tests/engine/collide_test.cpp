// The narrow phase's vector kernels against the plain geometry that impacts and large polygons use.

#include "support/property.hpp"

#include "collision/pair_rules.hpp"
#include "state/step.hpp"
#include "world/edit.hpp"
#include "world/widths.hpp"

namespace carom::testing {
namespace {

/// Often upright and on a grid, so that faces and corners meet exactly.
BodyDef any_small_hull(bool may_be_round) {
    const std::vector<Geometry> hulls{Box{{1, 0.5f}},
                                      Polygon{{{0, 0}, {1, 0}, {0.2f, 0.7f}}},
                                      Polygon{{{0, 0}, {1, 0}, {0.8f, 0.7f}, {0.1f, 0.4f}}},
                                      Capsule{{-0.5f, 0}, {0.5f, 0}, 0.2f},
                                      Segment{{-1, 0}, {1, 0}},
                                      Polygon{{{0, 0}, {0.75f, 0}, {1, 0.5f}, {0.5f, 1}, {-0.25f, 0.5f}}},
                                      Polygon{{{-0.25f, -0.5f},
                                               {0.25f, -0.5f},
                                               {0.5f, -0.25f},
                                               {0.5f, 0.25f},
                                               {0.25f, 0.5f},
                                               {-0.25f, 0.5f},
                                               {-0.5f, 0.25f},
                                               {-0.5f, -0.25f}}},
                                      Circle{0.5f}};
    const bool tidy = any_whole(0, 2) == 0;
    const auto coordinate = [tidy] {
        return tidy ? 0.25f * static_cast<float>(any_whole(-3, 3)) : any_between(-0.8f, 0.8f);
    };
    BodyDef body{.shapes = {{hulls[any_whole(0, may_be_round ? 7 : 6)]}}, .mass = 1};
    body.position.x = coordinate();
    body.position.y = coordinate();
    body.angle = tidy ? 0 : any_between(-pi, pi);
    return body;
}

void assert_kernel_agrees(const detail::Kernels& kernels, detail::State& state) {
    constexpr float seconds = 1.0f / 60;
    detail::Pair pair{.shape_a = 0, .shape_b = 1, .body_a = 1, .body_b = 2};
    const detail::PairView view{state, pair};
    detail::Manifold plain;
    collide({state.hull(view.shape_a), view.a.turn}, {state.hull(view.shape_b), view.b.turn},
            offset_between(view.a, view.b), view.reach(seconds), plain);

    route_pair(state, pair);
    const detail::Index item = 0;
    detail::Edge edge;
    detail::Verdicts verdicts;
    const detail::ListKernel kernel =
        pair.route > detail::Route::one_by_one ? kernels.collide_octagons : kernels.classify;
    if (kernel == nullptr) return;
    kernel({.state = &state,
            .seconds = seconds,
            .bodies = state.bodies.data(),
            .shapes = state.shapes.data(),
            .groups = state.groups.data(),
            .pairs = &pair,
            .edges = &edge,
            .route = pair.route},
           &item, 1, verdicts.data());
    const detail::Manifold& wide = pair.manifold;
    RC_ASSERT(wide.count == plain.count && wide.normal == plain.normal && wide.gap[0] == plain.gap[0]);
    if (plain.count == 0 && kernel == kernels.classify) return;
    RC_ASSERT(wide.feature == plain.feature && wide.span == plain.span && wide.gap[1] == plain.gap[1]);
    RC_ASSERT(wide.arm_a == plain.arm_a && wide.arm_b == plain.arm_b);
}

RC_GTEST_PROP(Collide, VectorsOfPairsGiveWhatOnePairDoes, ()) {
    for (int pair = 0; pair < 20; ++pair) {
        detail::State state;
        for (const int side : {0, 1}) {
            const BodyDef body = any_small_hull(side == pair % 2);
            define_body(state, add_body(state), body, detail::measure(body));
        }
        for (const detail::Kernels* kernels : detail::usable_kernels()) assert_kernel_agrees(*kernels, state);
    }
}

}  // namespace
}  // namespace carom::testing
