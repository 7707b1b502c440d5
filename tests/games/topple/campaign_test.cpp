#include <gtest/gtest.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/rules/trial.hpp"

namespace carom::topple {
namespace {

TEST(SlowToppleCampaign, EveryLevelStandsUntilItIsHit) {
    for (std::size_t i = 0; i < campaign().ids.size(); ++i)
        EXPECT_TRUE(unsteady_pieces((*campaign().levels)[i]).empty()) << campaign().ids[i];
}

}  // namespace
}  // namespace carom::topple
