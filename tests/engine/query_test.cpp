#include "support/property.hpp"

#include <carom/debug_draw.hpp>
#include <map>

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

const Outline notch{{{-3, -1}, {3, -1}, {3, 2}, {1, 2}, {1, 0}, {-1, 0}, {-1, 2}, {-3, 2}}};

TEST(ShapeCast, GivesTheKnownTouch) {
    Lab lab;
    const BodyId wall = lab.wall({5, 0}, {2, 2});
    const RayHit face = must(lab.world.cast_shape({Box{{2, 1}}, {0, 0.2f}}, {10, 0})).value();
    EXPECT_EQ(face.shape, (ShapeId{wall, 0}));
    EXPECT_NEAR(face.fraction, 0.3f, 1e-5f);
    EXPECT_EQ(face.normal, (Vec2{-1, 0}));
    // A circle of radius 1 that passes 0.6 above the corner touches it 0.8 short of it.
    const RayHit corner = must(lab.world.cast_shape({Circle{1}, {0, 1.6f}}, {10, 0})).value();
    EXPECT_NEAR(corner.fraction, 0.32f, 1e-5f);
    EXPECT_NEAR(length(corner.point - Vec2{4, 1}), 0, 1e-4f);
    EXPECT_NEAR(length(corner.normal - Vec2{-0.8f, 0.6f}), 0, 1e-4f);
    EXPECT_NEAR(must(lab.world.cast_shape({Box{}, {}, pi / 4}, {1000, 0}))->fraction * 1000,
                4 - std::sqrt(0.5f), 1e-3f);
    EXPECT_FALSE(must(lab.world.cast_shape({Circle{1}, {0, 2.01f}}, {10, 0})));
    EXPECT_FALSE(must(lab.world.cast_shape({Circle{1}}, {10, 0}, 2)));
}

TEST(ShapeCast, LeavesOrSlidesAlongWhatItTouchesAndPassesSensors) {
    Lab lab;
    lab.ground();
    must(lab.world.create(BodyDef{
        .type = BodyType::fixed, .position = {3, 0}, .shapes = {{.sensor = true}, {.fluid = Fluid{}}}}));
    const Probe resting{Box{}, {0, 0.5f}};
    EXPECT_FALSE(must(lab.world.cast_shape(resting, {10, 0})));
    EXPECT_FALSE(must(lab.world.cast_shape(resting, {0, 1})));
    EXPECT_EQ(must(lab.world.cast_shape(resting, {1, -1}))->fraction, 0);
    EXPECT_FALSE(lab.world.cast_ray({0, 0.2f}, {10, 0.2f}));
    EXPECT_EQ(lab.world.cast_shape({notch}, {1, 0}).error().field, "geometry");
    EXPECT_EQ(lab.world.cast_shape(resting, {NAN, 0}).error().field, "travel");
}

TEST(ClosestPoints, AreKnownForCornersLinesAndOverlaps) {
    Lab lab;
    const ShapeId box{lab.box({0, 0}, {2, 2})};
    const ClosestPoints apart = must(lab.world.closest_points(box, {lab.box({5, 6}, {2, 2})}));
    EXPECT_NEAR(apart.distance, 5, 1e-5f);
    EXPECT_NEAR(length(apart.point_a - Vec2{1, 1}) + length(apart.point_b - Vec2{4, 5}), 0, 1e-5f);
    const ClosestPoints sunk = must(lab.world.closest_points(box, {lab.ball({1.2f, 0}, 0.5f)}));
    EXPECT_NEAR(sunk.distance, -0.3f, 1e-5f);
    EXPECT_EQ(sunk.normal, (Vec2{1, 0}));
    EXPECT_NEAR(
        must(lab.world.closest_points({lab.line({0, 9}, {1, 10})}, {lab.line({4, 13}, {5, 14})})).distance,
        std::sqrt(18.0f), 1e-5f);
    EXPECT_EQ(lab.world.closest_points(box, {box.body, 1}).error().field, "b");
}

TEST(Queries, TakeAnOutlineAsOneConcaveShape) {
    Lab lab;
    const ShapeId cup{lab.add(notch, {.type = BodyType::fixed})};
    const ShapeId ball{lab.ball({0.25f, 1.5f}, 0.25f)};
    EXPECT_EQ(lab.world.shapes_in({{-9, -9}, {9, 9}}), (std::vector{cup, ball}));
    EXPECT_TRUE(lab.world.shapes_at({-0.5f, 1}).empty());
    EXPECT_NEAR(must(lab.world.closest_points(cup, ball)).distance, 0.5f, 1e-5f);
    const std::vector<NearShape> near = must(lab.world.shapes_near({Circle{0.1f}, {0, 1}}, 5));
    ASSERT_EQ(near.size(), 2U);
    EXPECT_EQ(near[0].shape, ball);
    EXPECT_NEAR(near[1].closest.distance, 0.9f, 1e-5f);
    EXPECT_FALSE(lab.world.cast_ray({-2.9f, -0.5f}, {2.9f, -0.5f})) << "it starts inside, and meets no seam";
}

RC_GTEST_PROP(ShapeCast, EndsTouchingAndIsClearUntilThen, ()) {
    const auto number = [](float most) { return any_between(-most, most); };
    const auto shape = [] { return solid_shapes(1).at(any_whole(0, 3)); };
    Lab lab;
    lab.add(shape(), {.angle = number(3)});
    const Probe start{shape(), {-4, number(2)}, number(3)};
    const Vec2 travel{8, number(3)};
    const auto distance_at = [&](float fraction) {
        return must(lab.world.shapes_near({start.geometry, start.position + travel * fraction, start.angle},
                                          99))
            .at(0)
            .closest.distance;
    };
    const std::optional<RayHit> hit = must(lab.world.cast_shape(start, travel));
    if (hit) RC_ASSERT(std::abs(distance_at(hit->fraction)) < 1e-4f);
    for (int i = 0; i < 40; ++i)
        RC_ASSERT(distance_at((hit ? hit->fraction : 1) * static_cast<float>(i) / 40) > -1e-4f);
}

TEST(DebugDraw, GivesEachPartItsLength) {
    struct Ruler : DebugDraw {
        std::map<Part, float> lengths;
        void line(Vec2 from, Vec2 to, Part part) override { lengths[part] += length(to - from); }
    };
    using enum DebugDraw::Part;
    Lab lab;
    lab.add(notch, {.type = BodyType::fixed});
    lab.box({0, 0.5f}, {1, 1});
    lab.run(5);
    lab.join(Rod{2}, {},
             lab.add(Capsule{{-1, 0}, {1, 0}, 0.5f}, {.type = BodyType::kinematic, .position = {50, 0}}),
             {50, 2}, {50, 0});
    Ruler all;
    debug_draw(lab.world, all);
    EXPECT_NEAR(all.lengths[fixed], 22, 1e-4f);
    EXPECT_NEAR(all.lengths[awake], 4, 1e-4f);
    EXPECT_NEAR(all.lengths[kinematic], 4 + pi, 0.01f);
    EXPECT_NEAR(all.lengths[joint], 2, 1e-4f);
    EXPECT_GE(all.lengths[contact], 0.199f);
    Ruler far;
    debug_draw(lab.world, far, Aabb{{40, -5}, {60, 5}});
    EXPECT_EQ(far.lengths.size(), 2U);
}

}  // namespace
}  // namespace carom::testing
