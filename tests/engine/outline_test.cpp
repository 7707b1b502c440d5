#include <algorithm>
#include <cstdint>
#include <map>

#include "engine/lab.hpp"

namespace carom::testing {
namespace {

const Outline letter_l{{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 2}, {0, 2}}};

/// A flat top at y = 0, from x = -20 to 20. Each notch in its underside sends a seam up to the top.
Outline notched_slab() {
    Outline slab{{{20, 0}, {-20, 0}}};
    for (int x = -20; x <= 20; ++x)
        slab.corners.push_back({static_cast<float>(x), x % 2 == 0 ? -3.0f : -2.0f});
    return slab;
}

/// A dynamic one is so heavy that it stays where it is, and needs no support.
BodyId add_slab(Lab& lab, BodyType type) {
    return lab.add(notched_slab(), {.type = type, .mass = 1e9f, .gravity_scale = 0});
}

constexpr BodyType slab_types[] = {BodyType::fixed, BodyType::kinematic, BodyType::dynamic};

struct Moments {
    double area = 0, x = 0, y = 0, polar = 0;  ///< About the origin.

    void add(const std::vector<Vec2>& corners) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const double px = corners[i].x, py = corners[i].y;
            const double qx = corners[(i + 1) % corners.size()].x, qy = corners[(i + 1) % corners.size()].y;
            const double twice = px * qy - py * qx;
            area += twice / 2;
            x += twice * (px + qx) / 6;
            y += twice * (py + qy) / 6;
            polar += twice * (px * px + px * qx + qx * qx + py * py + py * qy + qy * qy) / 12;
        }
    }
};

struct Dice {
    std::uint64_t state;

    float roll() {
        state = state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<float>(state >> 40U) / 16777216.0f;
    }
};

/// Joins random points in any order, and then undoes each crossing. That gives winding shapes with deep
/// pockets.
Outline random_outline(Dice& dice, std::size_t count) {
    std::vector<Vec2> p(count);
    for (Vec2& point : p) {
        point.x = 10 * dice.roll();
        point.y = 10 * dice.roll();
    }
    const auto straddles = [](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return cross(b - a, c - a) * cross(b - a, d - a) < 0;
    };
    for (bool crossed = true; std::exchange(crossed, false);) {
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t j = i + 2; j < count; ++j) {
                const Vec2 a = p[i], b = p[i + 1], c = p[j], d = p[(j + 1) % count];
                if (!straddles(a, b, c, d) || !straddles(c, d, a, b)) continue;
                std::reverse(&p[i + 1], &p[j] + 1);
                crossed = true;
            }
        }
    }
    return {p};
}

void expect_exact_pieces(const Outline& outline) {
    Moments whole, parts;
    whole.add(outline.corners);
    const std::vector<Polygon> pieces = convex_pieces(outline);
    EXPECT_LE(pieces.size(), outline.corners.size() - 2);
    for (const Polygon& piece : pieces) {
        const std::vector<Vec2>& c = piece.corners;
        ASSERT_LE(c.size(), std::size_t{max_polygon_corners});
        for (std::size_t i = 0; i < c.size(); ++i)
            ASSERT_GT(cross(c[(i + 1) % c.size()] - c[i], c[(i + 2) % c.size()] - c[i]), 0);
        parts.add(c);
    }
    EXPECT_NEAR(parts.area / std::abs(whole.area), 1, 1e-4);
    EXPECT_NEAR(parts.polar / std::abs(whole.polar), 1, 1e-4);
    Lab lab;
    const BodyState body = lab.at(lab.add(outline, {}));
    EXPECT_NEAR(body.mass / parts.area, 1, 1e-4);
    EXPECT_NEAR(body.inertia / (parts.polar - (parts.x * parts.x + parts.y * parts.y) / parts.area), 1, 1e-4);
}

TEST(Outline, HasTheMassOfItsArea) {
    Lab lab(10, {.density = 2});
    const BodyState body = lab.at(lab.add(letter_l, {}));
    // A bar of 3 by 1 about (1.5, 0.5), and a unit square about (0.5, 1.5).
    EXPECT_FLOAT_EQ(body.mass, 8);
    EXPECT_TRUE(is_near(body.centre, {1.25f, 0.75f}, 1e-6f));
    EXPECT_FLOAT_EQ(body.inertia, 2 * (2.5f + 3 * 0.125f + 1 / 6.0f + 1.125f));
    EXPECT_EQ(convex_pieces(letter_l).size(), 2U);
}

TEST(Outline, RandomOnesAreCutExactly) {
    Dice dice{1};
    for (std::size_t i = 0; i < 200; ++i) {
        SCOPED_TRACE(i);
        expect_exact_pieces(random_outline(dice, 3 + i % 60));
    }
}

TEST(Outline, LargeAndRegularOnesAreCutExactly) {
    Dice dice{2};
    Outline disc, star, hills{{{511, -10}, {0, -10}}}, comb{{{100, -1}, {0, -1}}}, stairs{{{20, 0}}};
    for (int i = 0; i < 1024; ++i) disc.corners.push_back(direction(static_cast<float>(i) * pi / 512));
    for (int i = 0; i < 256; ++i)
        star.corners.push_back(direction(static_cast<float>(i) * pi / 128) * (i % 2 == 0 ? 1.0f : 5.0f));
    for (int i = 0; i < 512; ++i) {
        const auto x = static_cast<float>(i);
        hills.corners.push_back({x, 3 * direction(0.1f * x).y + 0.1f * dice.roll()});
    }
    for (int i = 0; i < 50; ++i) {
        const auto x = static_cast<float>(2 * i);
        comb.corners.insert(comb.corners.end(), {{x, 5}, {x + 1, 5}, {x + 1, 0}, {x + 2, 0}});
        if (i < 10) stairs.corners.insert(stairs.corners.end(), {{x, x}, {x, x + 2}});
    }
    stairs.corners.push_back({20, 20});
    for (const Outline& outline : {disc, star, hills, comb, stairs, notched_slab()})
        expect_exact_pieces(outline);
    // No piece of a landscape reaches far sideways, where it would be paired with every body.
    for (const Polygon& piece : convex_pieces(hills)) {
        const auto [left, right] = std::minmax_element(piece.corners.begin(), piece.corners.end(),
                                                       [](Vec2 p, Vec2 q) { return p.x < q.x; });
        EXPECT_LT(right->x - left->x, 25);
    }
}

TEST(Outline, BadOnesAreRefused) {
    const Outline bad[] = {{{{0, 0}, {1, 0}}},
                           {{{0, 0}, {1, 0}, {2, 0}}},
                           {{{0, 0}, {1, 1}, {1, 0}, {0, 2}}},
                           {{{0, 0}, {2, 0}, {2, 2}, {1, 0}, {0, 2}}},
                           {{{0, 0}, {1, 0}, {1, 0}, {0, 1}}},
                           {{{0, 0}, {1, 0}, {0, NAN}}},
                           {std::vector<Vec2>(1025)}};
    for (const Outline& outline : bad) {
        World world;
        const Result<BodyId> made = world.create(BodyDef{.shapes = {{.geometry = outline}}});
        ASSERT_FALSE(made);
        EXPECT_EQ(made.error().field, "shapes[0].geometry.corners");
        EXPECT_TRUE(convex_pieces(outline).empty());
    }
}

TEST(Outline, ReadsBackAndIsRedefined) {
    Lab lab;
    BodyDef body{.shapes = {{Circle{}}, {letter_l, {5, 0}}, {Box{}, {-5, 0}}}};
    const BodyId id = must(lab.world.create(body));
    for (const Geometry& geometry : {Geometry{notched_slab()}, Geometry{Box{}}, Geometry{letter_l}}) {
        EXPECT_EQ(lab.world.definition(id)->shapes, body.shapes);
        body.shapes[1].geometry = geometry;
        lab.run(1);
        must(lab.world.redefine(id, body));
        EXPECT_EQ(lab.world.shapes_at({-5, 0.4f}), (std::vector<ShapeId>{{id, 2}}));
    }
}

TEST(Outline, NothingSnagsOnItsSeams) {
    ASSERT_GE(convex_pieces(notched_slab()).size(), 20U);
    for (const BodyType type : slab_types) {
        for (const Geometry& geometry :
             {Geometry{Box{}}, Geometry{Circle{}}, Geometry{Capsule{{-1, 0}, {1, 0}}}}) {
            for (const float speed : {2.0f, 30.0f}) {
                SCOPED_TRACE(::testing::Message()
                             << static_cast<int>(type) << ' ' << geometry.index() << ' ' << speed);
                Lab lab(10, slippery);
                add_slab(lab, type);
                const BodyId slider =
                    lab.add(geometry, {.position = {-17.3f, 0.499f}, .velocity = {speed, 0}});
                std::size_t events = 0;
                EXPECT_LT(lab.peak(66,
                                   [&] {
                                       events += lab.world.events().size() + lab.world.impacts().size();
                                       return length(lab.at(slider).velocity - Vec2{speed, 0});
                                   }),
                          0.005 * speed);
                EXPECT_NEAR(lab.at(slider).position.y, 0.5f, 0.005f);
                EXPECT_EQ(events, 1U);
            }
        }
    }
}

TEST(Outline, SlidesOnItsOwnSeams) {
    for (const bool on_outline : {false, true}) {
        Lab lab(10, slippery);
        if (on_outline) add_slab(lab, BodyType::fixed);
        for (int i = -3; i <= 3 && !on_outline; ++i) lab.wall({3.0f * static_cast<float>(i), -1}, {1.5f, 2});
        const BodyId sled =
            lab.add(notched_slab(), {.position = {-3.3f, -0.001f}, .angle = pi, .velocity = {4, 0}});
        EXPECT_LT(lab.peak(60, [&] { return length(lab.at(sled).velocity - Vec2{4, 0}); }), 0.02)
            << on_outline;
    }
}

TEST(Outline, BouncesTrueOnASeam) {
    for (const BodyType type : slab_types) {
        for (const Geometry& geometry : {Geometry{Box{}}, Geometry{Circle{}}}) {
            for (const float miss : {0.0f, 1e-4f, -0.01f, 0.2f, 0.5f}) {
                for (const Vec2 velocity : {Vec2{0, -200}, Vec2{100, -20}}) {
                    SCOPED_TRACE(::testing::Message() << static_cast<int>(type) << ' ' << geometry.index()
                                                      << ' ' << miss << ' ' << velocity.x);
                    Lab lab(0, elastic);
                    add_slab(lab, type);
                    const BodyId body =
                        lab.add(geometry,
                                {.position = Vec2{1 + miss, 0.5f} - velocity * 0.01f, .velocity = velocity});
                    lab.run(1);
                    EXPECT_TRUE(is_near(lab.at(body).velocity, {velocity.x, -velocity.y}, 0.2f));
                    EXPECT_EQ(lab.world.impacts().size(), 1U);
                }
            }
        }
    }
}

TEST(Outline, PushesOutThroughItsSurface) {
    for (const BodyType type : slab_types) {
        for (const Geometry& geometry : {Geometry{Box{{0.2f, 2}}}, Geometry{Circle{1}}}) {
            for (const Vec2 start : {Vec2{1, 0.3f}, Vec2{1.05f, -0.4f}}) {
                Lab lab(0, slippery);
                add_slab(lab, type);
                const BodyId body = lab.add(geometry, {.position = start, .inertia = 1e6f});
                lab.run(60);
                EXPECT_TRUE(is_near(lab.at(body).position, {start.x, 1}, 0.02f))
                    << static_cast<int>(type) << ' ' << geometry.index();
            }
        }
    }
}

TEST(Outline, HoldsAHeapOfOutlines) {
    Lab lab;
    lab.add(Outline{{{-7, 30},
                     {-7, -4},
                     {7, -4},
                     {7, 30},
                     {6, 30},
                     {6, 2},
                     {2, 0},
                     {0, -2},
                     {-2, 0},
                     {-6, 2},
                     {-6, 30}}},
            {.type = BodyType::fixed});
    for (int i = 0; i < 15; ++i) {
        const int row = i / 3;
        lab.add(letter_l,
                {.position = {3.6f * static_cast<float>(i % 3) - 5, 4 + 3 * static_cast<float>(row)},
                 .angle = 0.02f * static_cast<float>(i)});
    }
    const double before = lab.energy();
    EXPECT_LE(lab.peak(480, [&] { return lab.energy(); }), before * 1.001);
    for (const BodyId body : lab.world.bodies()) {
        EXPECT_GT(lab.at(body).centre.y, -2);
        EXPECT_LT(length(lab.at(body).velocity), 0.05f);
    }
}

TEST(Outline, IsOneSensor) {
    Lab lab(0);
    const BodyId sensor = must(lab.world.create(
        BodyDef{.type = BodyType::fixed, .shapes = {{.geometry = notched_slab(), .sensor = true}}}));
    const BodyId ball = lab.ball({-22, -1}, 0.3f, {40, 0});
    std::map<TouchKind, int> counts;
    const auto run = [&](int steps) {
        for (int i = 0; i < steps; ++i) {
            lab.run(1);
            for (const TouchEvent& event : lab.world.events()) {
                EXPECT_EQ(event.a, ShapeId{sensor});
                ++counts[event.kind];
            }
        }
    };
    run(70);
    EXPECT_EQ(counts,
              (std::map<TouchKind, int>{{TouchKind::sensor_entered, 1}, {TouchKind::sensor_left, 1}}));
    must(lab.world.set_transform(ball, {1, -1}, 0));
    run(1);
    must(lab.world.destroy(ball));
    run(1);
    EXPECT_EQ(counts,
              (std::map<TouchKind, int>{{TouchKind::sensor_entered, 2}, {TouchKind::sensor_left, 2}}));
}

}  // namespace
}  // namespace carom::testing
