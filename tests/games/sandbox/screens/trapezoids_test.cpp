#include "games/sandbox/screens/trapezoids.hpp"

#include <gtest/gtest.h>

#include "support/property.hpp"

namespace carom::ui::scene_editor {
namespace {

float area_within(std::span<const Vec2> corners) {
    float twice = 0.0f;
    for (std::size_t i = 0; i < corners.size(); ++i)
        twice += cross(corners[i], corners[(i + 1) % corners.size()]);
    return 0.5f * std::abs(twice);
}

float area_of_pieces(std::span<const Vec2> corners) {
    float area = 0.0f;
    for (const Trapezoid& piece : trapezoids_of(corners)) area += area_within(piece);
    return area;
}

TEST(Trapezoids, LeaveOutAHollowWithUprightSides) {
    const std::vector<Vec2> letter{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 2}, {3, 2}, {3, 3}, {0, 3}};
    EXPECT_EQ(area_of_pieces(letter), 7);
}

RC_GTEST_PROP(Trapezoids, FillAnyStarWithFewPieces, ()) {
    const int count = testing::any_whole(3, 200);
    const float turn = testing::any_between(0, 7);
    std::vector<Vec2> star(count);
    for (int i = 0; i < count; ++i)
        star[i] = direction(turn + 2 * pi * static_cast<float>(i) / static_cast<float>(count)) *
                  testing::any_between(0.1f, 1);
    RC_ASSERT(std::abs(area_of_pieces(star) - area_within(star)) < 1e-4f);
    RC_ASSERT(trapezoids_of(star).size() < star.size());
}

}  // namespace
}  // namespace carom::ui::scene_editor
