#include "core/random.hpp"

#include <array>

#include <gtest/gtest.h>

namespace carom {
namespace {

TEST(Random, GivesThePublishedSplitMix64Sequence) {
    Random random(1234567);
    EXPECT_EQ(random.bits(), 6457827717110365317U);
    EXPECT_EQ(random.bits(), 3203168211198807973U);
    EXPECT_EQ(random.bits(), 9817491932198370423U);
}

TEST(Random, DistributionsHaveTheirMeanAndSpread) {
    Random random(1);
    constexpr int draws = 60000;
    std::array<int, 6> faces{};
    double squares = 0;
    int hits = 0;
    for (int i = 0; i < draws; ++i) {
        ++faces.at(random.below(6));
        const double bell = random.bell();
        squares += bell * bell;
        hits += random.chance(0.15f) ? 1 : 0;
    }
    for (const int count : faces) EXPECT_NEAR(count, draws / 6.0, 300);
    EXPECT_NEAR(squares / draws, 1.0, 0.02);
    EXPECT_NEAR(hits, draws * 0.15, 300);
}

}  // namespace
}  // namespace carom
