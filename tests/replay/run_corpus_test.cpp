// These files were written by a release. They must open for ever, and are never written again.

#include <gmock/gmock.h>

#include "io/link.hpp"
#include "replay/import.hpp"
#include "replay/runs.hpp"
#include "replay/verify.hpp"
#include "support/folders.hpp"

namespace carom::testing {
namespace {

void expect_corpus_moment(const BreakoutRun& run) {
    const breakout::View& view = run.game().view();
    EXPECT_EQ(run.position(), 900);
    EXPECT_EQ(view.score, 360);
    EXPECT_EQ(view.bricks_left, 51);
    EXPECT_NEAR(view.balls.at(0).position.x, 508.5, 0.1);
    EXPECT_NEAR(view.balls.at(0).position.y, 144.3, 0.1);
}

void expect_corpus_moment(const BalanceRun& run) {
    EXPECT_EQ(run.position(), 200);
    EXPECT_NEAR(run.game().view().balls.at(0).at, 24.8, 0.1);
    EXPECT_NEAR(run.game().view().rod.pose.angle, -0.272, 0.001);
}

template <Game G>
void expect_corpus_run(const std::string& stem) {
    const io::Source file = corpus_file(stem + ".replay");
    auto replay = must(replay::Run<G>::watch(file));
    replay.seek(replay.length());
    expect_corpus_moment(replay);
    EXPECT_EQ(replay.info().pack, "corpus");
    EXPECT_EQ(replay.info().started, 1798200000);
    EXPECT_EQ(replay::verify<G>(file).has_value(), G::revision == 1);
    expect_corpus_moment(must(replay::Run<G>::resume(corpus_file(stem + ".save"))));
}

TEST(RunCorpus, ReplaysAndSavesOfVersion1Open) {
    expect_corpus_run<breakout::Game>("breakout-v1");
    expect_corpus_run<balance::Game>("balance-v1");
}

TEST(RunCorpus, ALinkOfVersion1Opens) {
    const io::Source brief = must(io::read_link(corpus_file("link-v1.txt").bytes));
    EXPECT_EQ(brief.bytes, corpus_file("balance-brief-v1.replay").bytes);
    const BalanceRun run = must(BalanceRun::watch(brief));
    EXPECT_EQ(run.game().setup().seed, 7U);
    EXPECT_EQ(run.length(), balance::Game::revision == 1 ? 200 : 0);
}

TEST(RunCorpus, ABackupOfVersion1Opens) {
    io::MemoryStorage storage;
    io::Store store(storage);
    replay::Profile profile(store);
    const io::Backup backup =
        must(replay::open_backup(corpus_file("user-v1.backup"), testing::work_folders()));
    EXPECT_EQ(backup.files.size(), 3U);
    ASSERT_TRUE(replay::import_files(backup, store, profile, testing::work_folders()));
    EXPECT_EQ(must(storage.read("packs/mine.toml"))->bytes, corpus_file("breakout-v1.toml").bytes);
    EXPECT_EQ(replay::settings_in(backup).value().volume, 0.25f);
    EXPECT_EQ(profile.scores().at(0).score, 1234);
}

}  // namespace
}  // namespace carom::testing
