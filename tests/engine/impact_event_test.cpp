#include <algorithm>

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

/// With their times counted from the first of these steps.
std::vector<ImpactEvent> impacts_in(Lab& lab, int steps) {
    std::vector<ImpactEvent> all;
    for (int i = 0; i < steps; ++i) {
        lab.run(1);
        for (ImpactEvent event : lab.world.impacts()) {
            event.seconds += static_cast<float>(i) / 60;
            all.push_back(event);
        }
    }
    return all;
}

Vec2 total_on(BodyId body, const std::vector<ImpactEvent>& events) {
    Vec2 total;
    for (const ImpactEvent& event : events) {
        if (event.b.body == body) total += event.impulse;
        if (event.a.body == body) total -= event.impulse;
    }
    return total;
}

TEST(ImpactEvent, DeadLandingIsReportedOnce) {
    for (const Geometry& geometry : {Geometry{Box{}}, Geometry{Circle{}}}) {
        for (int i = 0; i < 100; ++i) {
            const float height = 0.01f + 2e-5f * static_cast<float>(i * i * i);
            SCOPED_TRACE(::testing::Message() << geometry.index() << ' ' << height);
            Lab lab(10, {.density = 3});
            lab.ground();
            const BodyId body = lab.add(geometry, {.position = {2, 0.5f + height}});
            const float speed = std::sqrt(20 * height);
            const std::vector<ImpactEvent> events = impacts_in(lab, 20 + static_cast<int>(6 * speed));
            ASSERT_EQ(events.size(), 1U);
            EXPECT_TRUE(is_near(total_on(body, events) / (lab.at(body).mass * speed), {0, 1}, 0.005f));
            EXPECT_NEAR(events[0].speed / speed, 1, 0.005f);
            // What ends a step within the slop, 2.5 mm here, may land in that step.
            EXPECT_NEAR(events[0].seconds, speed / 10, 0.0025f / speed);
            EXPECT_TRUE(is_near(events[0].point, {2, 0}, 0.005f));
        }
    }
}

TEST(ImpactEvent, LandingOnASupportedBodyOrOnTwoFeetTakesTheWholeMomentum) {
    for (const int stacked : {0, 1, 3}) {
        Lab lab;
        lab.ground();
        for (int i = 0; i < stacked; ++i) lab.box({0, 0.5f + static_cast<float>(i)}, {4, 1});
        EXPECT_TRUE(impacts_in(lab, 30).empty());
        const BodyId body = must(lab.world.create(BodyDef{.position = {0, 2.5f + static_cast<float>(stacked)},
                                                          .shapes = {{Box{}, {-1, 0}}, {Box{}, {1, 0}}}}));
        const std::vector<ImpactEvent> events = impacts_in(lab, 90);
        EXPECT_EQ(events.size(), 2U);
        EXPECT_TRUE(is_near(total_on(body, events) / (2 * std::sqrt(40.0f)), {0, 1}, 0.005f)) << stacked;
    }
}

TEST(ImpactEvent, FollowsNewtonsLaw) {
    for (const float restitution : {0.0f, 0.5f, 1.0f}) {
        for (const float speed : {0.3f, 4.0f, 400.0f}) {
            Lab lab(0, {.restitution = restitution});
            lab.weigh(lab.ball({-1.107f, 0}, 0.5f, {speed, 0}), 2);
            const BodyId target = lab.ball({}, 0.5f);
            lab.weigh(target, 6);
            const std::vector<ImpactEvent> events = impacts_in(lab, 40);
            ASSERT_EQ(events.size(), 1U) << restitution << ' ' << speed;
            EXPECT_TRUE(
                is_near(total_on(target, events) / (1.5f * (1 + restitution) * speed), {1, 0}, 0.005f))
                << restitution << ' ' << speed;
        }
    }
}

TEST(ImpactEvent, IncludesFrictionAndWhatJointsPassOn) {
    Lab lab(0, {.friction = 0.1f, .restitution = 0.5f});
    lab.ground();
    const BodyId skimmer = lab.ball({-50, 0.7f}, 0.5f, {20, -4});
    const BodyId lower = lab.box({0, 0.7f}, {1, 1}, {0, -4});
    lab.join(Weld{}, lower, lab.box({0, 2}, {1, 1}, {0, -4}), {0, 1});
    const std::vector<ImpactEvent> events = impacts_in(lab, 10);
    EXPECT_TRUE(is_near(total_on(skimmer, events) / lab.at(skimmer).mass, {-0.6f, 6}, 0.003f));
    EXPECT_TRUE(is_near(total_on(lower, events), {0, 12}, 0.006f));
}

TEST(ImpactEvent, ComeInOrderOfTime) {
    Lab lab(0, elastic);
    lab.room(1);
    lab.ball({}, 0.5f, {600, 0});
    lab.material = {};
    lab.wall({10, -1}, {4, 2});
    lab.box({10, 0.55f}, {1, 1}, {0, -6});
    const std::vector<ImpactEvent> events = impacts_in(lab, 1);
    ASSERT_EQ(events.size(), 11U);
    EXPECT_TRUE(std::is_sorted(events.begin(), events.end(), [](const ImpactEvent& p, const ImpactEvent& q) {
        return p.seconds < q.seconds;
    }));
    EXPECT_NEAR(events[5].point.x, 10, 1e-3f);
}

TEST(ImpactEvent, RestingHeapHasNone) {
    Lab lab;
    lab.ground();
    for (int row = 0; row < 8; ++row) {
        for (int i = row; i < 8; ++i)
            lab.box({1.05f * (static_cast<float>(i) - 0.5f * static_cast<float>(row)),
                     0.5f + static_cast<float>(row)},
                    {1, 1});
    }
    EXPECT_TRUE(impacts_in(lab, 90).empty());
}

}  // namespace
}  // namespace carom::testing
