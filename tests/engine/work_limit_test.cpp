#include "engine/lab.hpp"

namespace carom::testing {
namespace {

/// Three towers of planks in a room, and a heavy ball on its way through them.
Lab towers_and_ball(std::optional<std::uint32_t> work_limit, float ball_speed) {
    Lab lab;
    must(lab.world.redefine({.sleep = false, .work_limit = work_limit}));
    lab.room(8);
    for (const float x : {-2.5f, 0.0f, 2.5f}) {
        for (int storey = 0; storey < 4; ++storey) {
            const float floor = -8 + 1.8f * static_cast<float>(storey);
            for (const float side : {-0.8f, 0.8f}) lab.box({x + side, floor + 0.75f}, {0.3f, 1.5f});
            lab.box({x, floor + 1.65f}, {2.2f, 0.3f});
        }
    }
    lab.weigh(lab.ball({-7, -7.5f}, 0.5f, {ball_speed, 0}), 20);
    return lab;
}

double energy_in(const Lab& lab) {
    double energy = 0;
    for (const BodyId id : lab.world.bodies()) {
        const BodyState body = lab.at(id);
        energy += body.mass * (dot(body.velocity, body.velocity) / 2 + 10 * (body.centre.y + 8)) +
                  body.inertia * body.angular_velocity * body.angular_velocity / 2;
    }
    return energy;
}

std::uint64_t hash_after_collapse(std::optional<std::uint32_t> work_limit) {
    Lab lab = towers_and_ball(work_limit, 40);
    lab.run(180);
    return lab.world.hash();
}

TEST(WorkLimit, ChangesOnlyTheStepsThatReachIt) {
    EXPECT_EQ(hash_after_collapse(100'000'000), hash_after_collapse({}));
    EXPECT_NE(hash_after_collapse(500), hash_after_collapse({}));
}

TEST(WorkLimit, EvenAtZeroLetsTowersStand) {
    Lab lab = towers_and_ball(0, 0);
    const Lab start = lab;
    lab.run(300);
    for (const BodyId body : lab.world.bodies())
        EXPECT_LT(length(lab.at(body).position - start.at(body).position), 0.02f);
}

TEST(WorkLimit, LetsNothingOutAndMakesNoEnergy) {
    for (const std::uint32_t limit : {0U, 2000U}) {
        Lab lab = towers_and_ball(limit, 40);
        const double start = energy_in(lab);
        EXPECT_LE(lab.peak(120, [&] { return energy_in(lab); }), 1.01 * start);
        for (const BodyId body : lab.world.bodies())
            EXPECT_TRUE(Aabb{}.grown(8).contains(lab.at(body).position));
    }
}

TEST(WorkLimit, IsKeptByASnapshotThatGoesOnBitForBit) {
    Lab lab = towers_and_ball(500, 15);
    lab.run(25);
    Lab copy;
    copy.world = must(World::load(lab.world.save()));
    EXPECT_EQ(copy.world.definition().work_limit, 500U);
    lab.run(40);
    copy.run(40);
    EXPECT_EQ(copy.world.hash(), lab.world.hash());
}

}  // namespace
}  // namespace carom::testing
