// Every release must load tests/corpus/snapshot-v1.world whole, whatever has become of its caches.

#include <fstream>
#include <iterator>

#include "engine/lab.hpp"
#include "support/snapshots.hpp"

namespace carom::testing {
namespace {

/// What the file was made from. Every field has a value that is not its default somewhere.
std::vector<BodyDef> corpus_bodies() {
    const Material rubber{1.5f, 0.4f, 0.3f, 0.05f, 0.7f, Mixing::minimum, Mixing::average};
    std::vector<BodyDef> bodies{
        {.type = BodyType::fixed,
         .shapes = {{.geometry = Outline{{{-30, -1}, {40, -1}, {40, 3}, {39, 0}, {-29, 0}, {-30, 3}}}},
                    {.geometry = Segment{{-20, 2}, {-16, 2}}, .one_way = Vec2{0, 1}},
                    {.geometry = Box{{4, 0.5f}}, .offset = {-12, 0.25f}, .surface_speed = 1.5f},
                    {.geometry = Box{{4, 3}}, .offset = {-6, 1.5f}, .fluid = Fluid{2, 0.5f}},
                    {.geometry = Circle{1}, .offset = {-18, 3}, .sensor = true}}},
        {.type = BodyType::kinematic,
         .position = {0, 20},
         .angular_velocity = 1,
         .shapes = {{.geometry = Box{}}}},
        {.position = {-25, 0.5f}, .shapes = {{.geometry = Box{}}}, .user_data = 0xfedcba9876543210},
        {.position = {-23, 0.5f}, .shapes = {{.geometry = Box{}}}, .user_data = 7},
        {.position = {-18, 3},
         .shapes = {{.geometry = Capsule{{0, -0.3f}, {0, 0.3f}, 0.25f}, .material = rubber, .group = -2}},
         .fixed_rotation = true,
         .max_speed = 4},
        {.position = {-13, 1},
         .shapes = {{.geometry = Polygon{{{-0.5f, -0.3f}, {0.5f, -0.3f}, {0, 0.4f}}}, .filter = {2, 5}},
                    {.geometry = Box{{0.2f, 0.1f}}, .angle = 0.5f, .collides = false}},
         .mass = 2,
         .inertia = 0.25f},
        {.position = {-6, 2},
         .shapes = {{.geometry = Circle{0.4f}}},
         .linear_drag = 0.1f,
         .angular_drag = 0.2f,
         .gravity_scale = 0.5f,
         .floor_friction = 0.25f}};
    for (int i = 0; i < 11; ++i)
        bodies.push_back({.position = {3.0f * static_cast<float>(i), 8}, .shapes = {{.geometry = Circle{}}}});
    bodies[15].angle = 0.5f;
    return bodies;
}

/// Each holds one of the last bodies. The last joint has broken.
std::vector<JointDef> corpus_joints() {
    const Limit limit{-0.25f, 0.5f};
    const Motor motor{1, 2};
    const std::vector<JointKind> kinds{Revolute{0.125f, limit, motor},
                                       Rod{2},
                                       Rope{2.5f},
                                       Spring{2, 50, 0.5f},
                                       Weld{0.125f},
                                       Slider{{1, 1}, 0.125f, limit, motor},
                                       Drag{4, 0.5f, 100},
                                       Wheel{{0, 2}, 80, 1, limit, motor},
                                       Gear{-2},
                                       Pulley{{0, 30}, {27, 12}, 2, 18.5f},
                                       Weld{}};
    std::vector<JointDef> joints;
    for (std::uint32_t i = 0; i < kinds.size(); ++i) {
        const float height = i >= 1 && i <= 3 ? 10.0f : 8.0f;
        joints.push_back({kinds[i], {}, {8 + i, 1}, {3.0f * static_cast<float>(i), height}});
    }
    joints[2].restitution = 0.5f;
    joints[3].anchor_b = {0.25f, 0};
    joints[4].break_force = 1000;
    joints[4].break_torque = 500;
    joints[8].a = joints[9].a = {2, 1};
    joints[8].bodies_collide = true;
    joints[9].anchor_a = {};
    joints[10].break_force = 1;
    return joints;
}

void expect_corpus_world(World world) {
    EXPECT_EQ(world.hash(), 15236737318742265658U);
    EXPECT_TRUE(world.definition() == (WorldDef{{0.125f, -9.5f}, true}));
    const std::vector<BodyDef> bodies = corpus_bodies();
    ASSERT_EQ(world.bodies().size(), bodies.size());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        // The hash vouches for the motion.
        BodyDef body = world.definition(BodyId{i + 1, 1}).value();
        body.position = bodies[i].position;
        body.angle = bodies[i].angle;
        body.velocity = bodies[i].velocity;
        body.angular_velocity = bodies[i].angular_velocity;
        EXPECT_TRUE(body == bodies[i]) << "body " << i;
    }
    const std::vector<JointDef> joints = corpus_joints();
    ASSERT_EQ(world.joints().size(), joints.size() - 1);
    for (std::uint32_t i = 0; i + 1 < joints.size(); ++i)
        EXPECT_TRUE(world.definition(JointId{i, 1}) == joints[i]) << "joint " << i;
    EXPECT_TRUE(must(world.create(bodies[2])) == (BodyId{19, 2}));
    EXPECT_TRUE(must(world.create(joints[8])) == (JointId{10, 2}));
    must(world.destroy(JointId{10, 2}));
    must(world.destroy(BodyId{19, 2}));

    const BodyState paddle = world.state(BodyId{2, 1}).value();
    EXPECT_TRUE(is_near(paddle.position, {0, 20}, 0) && is_near(paddle.turn, direction(1), 1e-5f));
    // A force and a torque wait for the step, on the body that fell when its joint broke.
    const BodyState before = world.state(BodyId{18, 1}).value();
    world.step();
    const BodyState after = world.state(BodyId{18, 1}).value();
    EXPECT_NEAR((after.velocity.x - before.velocity.x) * 60, 0.125f + 3 / before.mass, 1e-3);
    EXPECT_NEAR((after.angular_velocity - before.angular_velocity) * 60, 2 / before.inertia, 1e-3);

    for (int step = 0; step < 59; ++step) world.step();
    EXPECT_TRUE(is_near(world.state(BodyId{3, 1})->position, {-25, 0.5f}, 0.01f));
    EXPECT_NEAR(world.state(BodyId{5, 1})->position.y, 2.55f, 0.01f);
    EXPECT_NEAR(world.state(BodyId{16, 1})->angle, 0.5f - 2 * 2, 0.01f) << "the gear keeps its phase";
}

TEST(SnapshotCorpus, TheFirstVersionLoadsWithOrWithoutItsCaches) {
    std::ifstream file(CAROM_SOURCE_DIR "/tests/corpus/snapshot-v1.world", std::ios::binary);
    const SnapshotBytes bytes(std::istreambuf_iterator<char>(file), {});
    expect_corpus_world(must(World::load(bytes)));
    expect_corpus_world(must(World::load(SnapshotColumns{bytes}.drop("caches").joined())));
}

}  // namespace
}  // namespace carom::testing
