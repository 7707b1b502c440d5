#include "core/keyframes.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace carom {
namespace {

using Ticks = std::vector<std::int64_t>;

Ticks ticks_of(const Keyframes<int>& keyframes) {
    Ticks ticks;
    for (std::size_t i = 0; i < keyframes.size(); ++i) ticks.push_back(keyframes[i].tick);
    return ticks;
}

/// One at each tick from 0 to 8, which costs 10.
Keyframes<int> nine(Spacing spacing, int cut = -1) {
    Keyframes<int> keyframes(spacing);
    for (int tick = 0; tick <= 8; ++tick) keyframes.add({tick, -tick, 10, tick == cut});
    return keyframes;
}

TEST(Keyframes, ThinEvenlyOrByAge) {
    Keyframes<int> even = nine(Spacing::even);
    Keyframes<int> aged = nine(Spacing::by_age);
    ASSERT_TRUE(even.thin_to(50) && aged.thin_to(50));
    EXPECT_EQ(ticks_of(even), (Ticks{0, 2, 4, 6, 8}));
    EXPECT_EQ(ticks_of(aged), (Ticks{0, 4, 6, 7, 8}));
    EXPECT_EQ(even.at_or_before(5).game, -4);
}

TEST(Keyframes, KeepTheEndsAndTheCutsWhateverTheBudget) {
    Keyframes<int> keyframes = nine(Spacing::even, 3);
    EXPECT_FALSE(keyframes.thin_to(0));
    EXPECT_EQ(ticks_of(keyframes), (Ticks{0, 3, 8}));
    keyframes.forget_before(7);
    EXPECT_EQ(ticks_of(keyframes), (Ticks{3, 8}));
    EXPECT_EQ(keyframes.cost(), 20U);
}

TEST(Keyframes, AnEarlierOneReplacesTheFuture) {
    Keyframes<int> keyframes = nine(Spacing::even);
    keyframes.add({2, 7, 1});
    EXPECT_EQ(ticks_of(keyframes), (Ticks{0, 1, 2}));
    EXPECT_EQ(keyframes.last().game, 7);
    EXPECT_EQ(keyframes.cost(), 21U);
}

}  // namespace
}  // namespace carom
