#include <limits>
#include <random>
#include <string>

#include "engine/lab.hpp"
#include "scenes/random_world.hpp"
#include "scenes/speed.hpp"
#include "support/snapshots.hpp"

namespace carom::testing {
namespace {

World must_load(const SnapshotBytes& bytes) {
    return must(World::load(bytes));
}

std::string load_error(const SnapshotBytes& bytes) {
    const Result<World> result = World::load(bytes);
    return result ? "loaded" : result.error().message();
}

void expect_same_parts(const World& copy, const World& world) {
    EXPECT_EQ(copy.hash(), world.hash());
    EXPECT_TRUE(copy.definition() == world.definition());
    ASSERT_TRUE(copy.bodies() == world.bodies());
    ASSERT_TRUE(copy.joints() == world.joints());
    for (const BodyId body : world.bodies()) EXPECT_TRUE(copy.definition(body) == world.definition(body));
    for (const JointId joint : world.joints()) EXPECT_TRUE(copy.definition(joint) == world.definition(joint));
    EXPECT_TRUE(copy.shapes_in({{-5, 0}, {5, 5}}) == world.shapes_in({{-5, 0}, {5, 5}}));
}

/// The ground, a box asleep on it, a ball on a rope and a place that is free.
World box_and_pendulum() {
    Lab lab(10, {}, true);
    lab.ground();
    lab.box({0, 0.5f}, {1, 1});
    lab.join(Rope{2}, {}, lab.ball({5, 5}, 0.5f, {3, 0}), {5, 7}, {5, 5});
    must(lab.world.destroy(lab.ball({9, 9}, 1)));
    lab.run(60);
    return lab.world;
}

TEST(SaveAndLoad, RandomWorldsGoOnBitForBit) {
    std::size_t asleep = 0, breaks = 0, events = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        World world = bench::random_moment(seed);
        World copy = must_load(world.save());
        expect_same_parts(copy, world);
        EXPECT_TRUE(copy.save() == world.save());
        EXPECT_EQ(copy.contacts().size(), world.contacts().size());
        ASSERT_EQ(copy.events().size(), world.events().size());
        events += copy.events().size();
        for (const BodyId body : copy.bodies())
            asleep += copy.state(body)->type == BodyType::dynamic && !copy.state(body)->awake ? 1 : 0;
        for (std::uint64_t step = 0; step < 300; ++step) {
            for (World* each : {&world, &copy}) bench::play_at_random(*each, 1000 * seed + step, 1);
            ASSERT_EQ(copy.events().size(), world.events().size());
            breaks += copy.broken_joints().size();
            // A copy of the copy, now and then, multiplies the moments that are tried.
            if (step % 20 == 10) copy = must_load(copy.save());
        }
        expect_same_parts(copy, world);
        EXPECT_TRUE(copy.save() == world.save());
    }
    EXPECT_TRUE(asleep > 0 && breaks > 0 && events > 0) << asleep << ' ' << breaks << ' ' << events;
}

TEST(SaveAndLoad, HeapsCrowdsAndNetsGoOnBitForBit) {
    bench::Scene crowd;
    for (int i = 0; i < 40; ++i) crowd.ball(0, 0, 0.5);
    for (const bench::Scene& scene :
         {bench::mixed_shower(2), bench::ballpit(12, 12), bench::hanging_grid(37), crowd}) {
        World world = bench::build(scene);
        World copy = world;
        for (int step = 0; step < (scene.hinges.empty() ? 60 : 4); ++step) {
            if (step % 3 != 2) copy = must_load(copy.save());
            world.step();
            copy.step();
        }
        EXPECT_EQ(copy.hash(), world.hash());
    }
}

TEST(SaveAndLoad, WorldsAtTheEdgeOfTheRangesLoad) {
    expect_same_parts(must_load(World{}.save()), World{});
    Lab lab(max_magnitude);
    lab.ground();
    lab.weigh(lab.box({0, 0.5f}, {1, 1}), 1e15f);
    lab.weigh(lab.ball({3, 1e-4f}, 1e-4f), 1e-9f);
    lab.add(Box{}, {.position = {1e6f, 1e6f}, .velocity = {1e6f, 1e6f}, .angular_velocity = 1e6f});
    for (int step = 0; step < 10; ++step) {
        must(lab.world.step(0.1f));
        EXPECT_EQ(must_load(lab.world.save()).hash(), lab.world.hash());
    }
}

TEST(SaveAndLoad, KeepsHandlesAndForcesWithOrWithoutCaches) {
    Lab lab(0);
    const BodyId first = lab.ball({0, 0}, 1), second = lab.ball({5, 0}, 1), kept = lab.ball({10, 0}, 1);
    const JointId joint = lab.join(Rod{5}, first, second, {0, 0}, {5, 0});
    must(lab.world.destroy(second));
    must(lab.world.destroy(first));
    must(lab.world.apply_force(kept, {60 * pi, 0}));
    const SnapshotBytes bytes = lab.world.save();
    const BodyDef ball = *lab.world.definition(kept);
    for (World copy : {must_load(bytes), must_load(SnapshotColumns{bytes}.drop("caches").joined())}) {
        copy.step();
        EXPECT_NEAR(copy.state(kept)->velocity.x, 1, 1e-5);
        EXPECT_TRUE(must(copy.create(ball)) == (BodyId{first.index, 2}));
        EXPECT_TRUE(must(copy.create(ball)) == (BodyId{second.index, 2}));
        EXPECT_TRUE(must(copy.create(JointDef{.b = kept})) == (JointId{joint.index, 2}));
        EXPECT_FALSE(copy.state(first) || copy.state(second) || copy.state(joint));
    }
}

TEST(SaveAndLoad, BodiesShareADefinitionOnlyIfEveryBitAgrees) {
    World world;
    for (const float angle : {0.0f, -0.0f, 0.0f})
        must(world.create(BodyDef{.shapes = {{.geometry = Box{}, .angle = angle}}}));
    EXPECT_EQ(SnapshotColumns{world.save()}["definition.type"].size(), 2U);
    const World copy = must_load(world.save());
    EXPECT_TRUE(std::signbit(copy.definition(copy.bodies()[1])->shapes[0].angle));
    EXPECT_FALSE(std::signbit(copy.definition(copy.bodies()[2])->shapes[0].angle));
}

TEST(SaveAndLoad, CachesOfAnotherRevisionAreDropped) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const World world = bench::random_moment(seed);
        SnapshotColumns columns{world.save()};
        columns["caches"] = {0xff, 0, 0, 0, 1, 2, 3};
        World copy = must_load(columns.joined());
        expect_same_parts(copy, world);
        EXPECT_TRUE(SnapshotColumns{copy.save()}.drop("caches").joined() == columns.drop("caches").joined());
        exercise(copy);
    }
}

TEST(SaveAndLoad, WithoutCachesContactsAndJointsStillHold) {
    World world = box_and_pendulum();
    World copy = must_load(SnapshotColumns{world.save()}.drop("caches").joined());
    for (int step = 0; step < 60; ++step) {
        world.step();
        copy.step();
    }
    for (const BodyId body : world.bodies()) {
        EXPECT_TRUE(is_near(copy.state(body)->position, world.state(body)->position, 1e-3f));
        EXPECT_EQ(copy.state(body)->awake, world.state(body)->awake);
    }
}

TEST(SaveAndLoad, ColumnsAreFoundByName) {
    const World world = box_and_pendulum();
    SnapshotColumns columns{world.save()};
    EXPECT_TRUE(columns.joined() == world.save());
    columns.all.push_back({"body.colour", {1, 2, 3}});
    std::reverse(columns.all.begin(), columns.all.end());
    columns.drop("definition.gravity_scale")
        .drop("definition.shapes.material.friction")
        .drop("world.gravity");
    EXPECT_TRUE(must_load(columns.joined()).save() == world.save());
}

TEST(SaveAndLoad, RefusesBytesThatAreCutOffOrChanged) {
    const SnapshotBytes bytes = box_and_pendulum().save();
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_FALSE(World::load({bytes.data(), size})) << size;
        SnapshotBytes changed = bytes;
        changed[size] ^= 1U << (size % 8);
        ASSERT_FALSE(World::load(changed)) << size;
    }
    EXPECT_EQ(load_error({bytes.begin(), bytes.end() - 1}), "bytes are damaged or cut off");
    EXPECT_EQ(load_error({'{', '}'}), "bytes are not a snapshot of a world");
    SnapshotColumns later{bytes};
    later.head.back() = 2;
    EXPECT_EQ(load_error(later.joined()), "version is not one that this release can read");
}

TEST(SaveAndLoad, NamesWhatIsWrongBehindASoundChecksum) {
    const SnapshotBytes bytes = box_and_pendulum().save();
    const auto field_at_fault = [&bytes](const std::string& column, std::size_t row, auto value) {
        SnapshotColumns columns{bytes};
        set_number(columns[column], row * sizeof value, value);
        const std::string refusal = load_error(columns.joined());
        return refusal.substr(0, refusal.find(' '));
    };
    const auto expect_refused = [&](const std::string& column, std::size_t row, auto value) {
        EXPECT_EQ(field_at_fault(column, row, value), column);
    };
    expect_refused("world.gravity", 0, 1e7f);
    expect_refused("world.sleep", 0, std::uint8_t{2});
    expect_refused("body.force", 2, std::numeric_limits<float>::quiet_NaN());
    expect_refused("body.velocity", 0, 1.0f);
    expect_refused("body.turn", 0, 0.5f);
    expect_refused("body.remainder", 0, 1.0f);
    expect_refused("body.angle", 0, 1e300);
    expect_refused("body.free", 0, 9U);
    expect_refused("body.definition", 1, 2U);
    expect_refused("definition.shapes.geometry", 0, std::uint8_t{200});
    EXPECT_EQ(field_at_fault("definition.shapes.count", 0, 0xfffffff0U), "definition.shapes");
    EXPECT_EQ(field_at_fault("definition.shapes.geometry.circle.radius", 0, -1.0f),
              "definition[2].shapes[0].geometry.radius");
    EXPECT_EQ(field_at_fault("definition.shapes.material.density", 1, 0.0f), "definition[1].mass");
    EXPECT_EQ(field_at_fault("joint.definition.b", 0, 4U), "joint.definition");
    EXPECT_EQ(field_at_fault("joint.definition.kind.rope.length", 0, 0.0f), "joint[0].length");
    // The box sleeps, and so cannot be moving.
    EXPECT_EQ(field_at_fault("body.velocity", 2, 1.0f), "caches");
}

TEST(SaveAndLoad, ALargeDefinitionCannotBeMultiplied) {
    World world;
    const BodyDef body{.shapes = std::vector<ShapeDef>(40)};
    must(world.create(body));
    SnapshotColumns columns{world.save()};
    columns["body.generation"].resize(8, 1);
    columns["body.definition"].resize(8, 0);
    EXPECT_EQ(load_error(columns.joined()), "body.definition is too large to be shared");
    must(world.create(body));
    expect_same_parts(must_load(world.save()), world);
}

TEST(SaveAndLoad, WhateverLoadsCanBeUsed) {
    const SnapshotColumns sound{box_and_pendulum().save()};
    std::mt19937 random(1);
    int refused = 0;
    constexpr int tries = 1000;
    for (int i = 0; i < tries; ++i) {
        SnapshotColumns columns = sound;
        SnapshotBytes& bytes =
            i % 2 == 0 ? columns["caches"] : columns.all[random() % columns.all.size()].bytes;
        const std::size_t place = random() % bytes.size();
        bytes[place] = static_cast<std::uint8_t>(random() % (i % 3 == 0 ? 4 : 256));
        const Result<World> result = World::load(columns.joined());
        refused += result ? 0 : 1;
        if (!result) continue;
        World world = *result;
        exercise(world);
    }
    EXPECT_GT(refused, tries / 10);
    EXPECT_LT(refused, tries - tries / 10);
}

}  // namespace
}  // namespace carom::testing
