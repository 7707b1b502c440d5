#include "replay/tick_clock.hpp"

#include "support/property.hpp"

namespace carom::replay {
namespace {

TEST(TickClock, CountsTheSameTicksAtEveryFrameRate) {
    for (const int hertz : {30, 60, 144, 240}) {
        TickClock clock(120);
        int ticks = 0;
        for (int i = 0; i < 10 * hertz; ++i) ticks += clock.advance(1.0 / hertz);
        EXPECT_NEAR(ticks, 1200, 1) << hertz;
    }
}

RC_GTEST_PROP(TickClock, UnevenFramesLoseNoTime, ()) {
    TickClock clock(120);
    int ticks = 0;
    for (double left = 10; left > 0;) {
        const double frame = std::min<double>(left, testing::any_between(0.001f, 0.049f));
        ticks += clock.advance(frame);
        left -= frame;
    }
    RC_ASSERT(std::abs(ticks - 1200) <= 1);
    RC_ASSERT(clock.blend() >= 0.0f && clock.blend() <= 1.0f);
}

TEST(TickClock, ALongFrameLeavesNoBacklogAndSpeedScalesTheCount) {
    TickClock clock(120);
    EXPECT_EQ(clock.advance(120.0), 6);
    EXPECT_EQ(clock.advance(0.0), 0);
    EXPECT_EQ(clock.advance(0.05, 0.5), 3);
}

}  // namespace
}  // namespace carom::replay
