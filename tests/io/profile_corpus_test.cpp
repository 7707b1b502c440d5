#include <gtest/gtest.h>

#include "io/scores.hpp"
#include "io/settings.hpp"

namespace carom::io {
namespace {

TEST(Corpus, SettingsOfVersionTwoOpenWhole) {
    EXPECT_EQ(
        read_file(CAROM_SOURCE_DIR "/tests/corpus/settings-v2.toml").and_then(read_settings),
        (Settings{.music_volume = 0.3f, .vibration = false, .site_address = "https://example.org/carom/"}));
}

TEST(Corpus, SettingsOfVersionOneOpenWhole) {
    const auto settings =
        read_file(CAROM_SOURCE_DIR "/tests/corpus/settings-v1.toml").and_then(read_settings);
    ASSERT_TRUE(settings) << settings.error().message();
    EXPECT_FALSE(settings->language);
    EXPECT_EQ(settings->volume, 0.8f);
    EXPECT_EQ(settings->keys[static_cast<int>(Binding::launch)], (KeyPair{44, 82}));
    EXPECT_EQ(settings->choices.at("breakout_difficulty"), "hard");
}

TEST(Corpus, ScoresOfVersionOneOpenWhole) {
    const auto scores = read_file(CAROM_SOURCE_DIR "/tests/corpus/scores-v1.toml").and_then(read_scores);
    ASSERT_TRUE(scores) << scores.error().message();
    EXPECT_EQ(*scores, (Scores{{{"breakout", "ffcab6062f5ee24f", 0, "hard", 1}, "classic", 360, 1, false}}));
}

}  // namespace
}  // namespace carom::io
