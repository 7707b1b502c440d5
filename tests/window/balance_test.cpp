#include <gtest/gtest.h>

#include "io/scores.hpp"
#include "support/desktop.hpp"

namespace carom::testing {
namespace {

TEST(SlowBalanceWindow, KeysAndMouseEachTipTheBallOffAndSetATime) {
    // The ball is in no danger here unless the player tilts the rod.
    const std::string calm = "format = \"carom-balance\"\nversion = 1\n[endless]\ngusts.strength = 0\n";
    for (const Words& steer :
         {Words{"keydown", "Left"}, Words{"mousemove", "900", "400", "mousemove", "1100", "400"}}) {
        Desktop desktop;
        desktop.start({"play", "balance", "--pack", desktop.home.put("calm.toml", calm)});
        desktop.xdotool(steer);
        io::Result<io::Scores> scores;
        ASSERT_TRUE(eventually([&] {
            scores = io::read_file(desktop.home / "data/carom/scores.toml").and_then(io::read_scores);
            return scores && !scores->empty();
        }));
        EXPECT_EQ(scores->at(0).pack, "calm");
        EXPECT_GE(scores->at(0).score, 10);
        EXPECT_EQ(desktop.carom->stop(), 0);
    }
}

}  // namespace
}  // namespace carom::testing
