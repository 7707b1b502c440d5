// The same bits under every compiler, at every vector width and on any number of threads.

#include "engine/lab.hpp"
#include "scenes/game_worlds.hpp"
#include "scenes/speed.hpp"
#include "world/advance.hpp"
#include "world/edit.hpp"

namespace carom::testing {
namespace {

/// Bouncy boxes and balls that fall on a net of hinges and on shelves: all the kernels, and impacts.
bench::Scene medley() {
    bench::Scene scene = bench::mixed_shower(3);
    const std::size_t first = scene.bodies.size();
    for (int i = 0; i < 40; ++i) {
        BodyDef& link = scene.box(0.5 * i - 10, 14, 0.25, 0.1);
        if (i % 39 == 0) link.type = BodyType::fixed;
        if (i > 0) scene.hinges.push_back({first + i - 1, first + i, link.position - Vec2{0.25f, 0}});
    }
    scene.bodies[first + 20].shapes[0].material.rolling_resistance = 0.1f;
    return scene;
}

std::uint64_t hash_after(const bench::Scene& scene, int steps, int threads) {
    World world = bench::build(scene);
    must(world.set_threads(threads));
    for (int i = 0; i < steps; ++i) must(world.step());
    return world.hash();
}

// A change to the engine's arithmetic changes this number, and with it every recorded Sandbox run.
TEST(Determinism, HashIsTheSameUnderEveryCompiler) {
    EXPECT_EQ(hash_after(medley(), 120, 1), 4539168374580067645U);
}

// Large enough that every loop of a step is shared.
TEST(Determinism, ThreadsChangeNothing) {
    for (const bench::Scene& scene : {bench::ballpit(400, 8), bench::hanging_grid(60)}) {
        const int steps = scene.hinges.empty() ? 24 : 4;
        EXPECT_EQ(hash_after(scene, steps, 3), hash_after(scene, steps, 1));
    }
}

TEST(Determinism, ThreadsThatShareIslandsChangeNothing) {
    bench::Scene pendulums;
    pendulums.ground();
    for (std::size_t i = 0; i < 40; ++i) {
        const Vec2 pin{2 * static_cast<float>(i), 1};
        pendulums.capsule(pin, pin + Vec2{1 + 0.01f * static_cast<float>(i), 0}, 0.1f);
        pendulums.hinges.push_back({0, i + 1, pin});
    }
    for (const bench::Scene& scene : {pendulums, bench::ragdolls()})
        EXPECT_EQ(hash_after(scene, 60, 3), hash_after(scene, 60, 1));
}

/// The same with outlines, conveyors, one-way shapes and rules of mixing among its shapes.
bench::Scene medley_with_traits() {
    bench::Scene scene = medley();
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        ShapeDef& shape = scene.bodies[i].shapes[0];
        if (i % 3 == 0) shape.surface_speed = 1;
        if (i % 4 == 0) shape.material.friction_mixing = shape.material.restitution_mixing = Mixing::average;
        if (scene.bodies[i].type != BodyType::dynamic) continue;
        if (i % 5 == 0) shape.geometry = Outline{{{-0.2f, -0.2f}, {0, -0.1f}, {0.2f, -0.2f}, {0, 0.2f}}};
        if (i % 7 == 0) shape.one_way = Vec2{0, 1};
    }
    return scene;
}

bench::Scene medley_of_pentagons() {
    bench::Scene scene = bench::mixed_shower(2);
    for (BodyDef& body : scene.bodies) {
        if (body.type == BodyType::dynamic && std::holds_alternative<Box>(body.shapes[0].geometry))
            body.shapes[0].geometry =
                Polygon{{{-0.3f, -0.3f}, {0.3f, -0.3f}, {0.4f, 0.1f}, {0, 0.4f}, {-0.4f, 0.1f}}};
    }
    return scene;
}

std::vector<Vec2> centres_with(const detail::Kernels& kernels, const bench::Scene& scene) {
    const World world = bench::build(scene);
    detail::State state;
    for (const BodyDef& body : scene.bodies) define_body(state, add_body(state), body, detail::measure(body));
    for (const JointId joint : world.joints()) add_joint(state, world.definition(joint).value());
    detail::Workspace workspace;
    workspace.scratch.kernels = &kernels;
    for (int i = 0; i < 120; ++i) detail::advance(state, workspace, 1.0f / 60);
    std::vector<Vec2> centres;
    centres.reserve(state.bodies.size());
    for (const detail::Body& body : state.bodies) centres.push_back(body.centre);
    return centres;
}

TEST(Determinism, VectorWidthChangesNothing) {
    const std::vector<const detail::Kernels*> widths = detail::usable_kernels();
    if (widths.size() == 1) GTEST_SKIP() << "this processor has one width";
    for (const bench::Scene& scene : {medley(), medley_with_traits(), medley_of_pentagons(),
                                      bench::collapsing_building(), bench::ragdolls()}) {
        const std::vector<Vec2> narrowest = centres_with(*widths[0], scene);
        for (std::size_t i = 1; i < widths.size(); ++i)
            EXPECT_TRUE(centres_with(*widths[i], scene) == narrowest) << widths[i]->lanes << " lanes";
    }
}

// A copy starts with no working memory, and so gives none back when the original does.
TEST(SlowDeterminism, GivingBackSpareRoomChangesNothing) {
    World world = bench::build(bench::ballpit(260, 4));
    for (int i = 0; i < 60; ++i) must(world.step());
    World copy = world;
    for (int i = 0; i < 10; ++i) {
        must(world.step());
        must(copy.step());
    }
    EXPECT_EQ(world.hash(), copy.hash());
}

TEST(Snapshot, HoldsLessThanAKilobyteABodyInAPile) {
    World world = bench::build(bench::ballpit(20, 10));
    for (int i = 0; i < 60; ++i) must(world.step());
    EXPECT_GT(world.snapshot_bytes(), 200U * 400);
    EXPECT_LT(world.snapshot_bytes(), 200U * 1000);
}

}  // namespace
}  // namespace carom::testing
