#include <gtest/gtest.h>

#include "shell/game_entry.hpp"

namespace carom::ui {

GameEntry topple_entry();

namespace {

TEST(ToppleEntry, RecordsItsRuns) {
    EXPECT_TRUE(topple_entry().runs);
}

}  // namespace
}  // namespace carom::ui
