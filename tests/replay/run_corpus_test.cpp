// These files were written by a release. They must open for ever, and are never written again.

#include <gmock/gmock.h>

#include "games/topple/format/traits.hpp"
#include "io/link.hpp"
#include "io/shortcut.hpp"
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

template <Game G>
void expect_corpus_pair(const std::string& game, std::array<std::int64_t, 2> coop,
                        std::array<std::int64_t, 2> versus) {
    const auto save = must(replay::Run<G>::resume(corpus_file("pair-" + game + "-coop-v1.save")));
    EXPECT_EQ(save.game().state().tally.scores, coop);
    const io::Source file = corpus_file("pair-" + game + "-versus-v1.replay");
    auto replay = must(replay::Run<G>::watch(file));
    replay.seek(replay.length());
    EXPECT_EQ(replay.game().state().tally.scores, versus);
    EXPECT_EQ(replay::verify<G>(file).has_value(), G::revision == 1);
}

TEST(RunCorpus, RunsOfTwoPlayersOpen) {
    expect_corpus_pair<breakout::PairGame>("breakout", {3, 3}, {2, 2});
    expect_corpus_pair<balance::PairGame>("balance", {51, 51}, {51, 51});
    expect_corpus_pair<topple::PairGame>("topple", {10, 0}, {0, 60});
}

template <Game G>
void expect_corpus_trace(const std::string& name, std::int64_t score) {
    const auto run = must(replay::Run<G>::watch(must(io::read_link(corpus_file(name).bytes))));
    EXPECT_EQ(run.info().score, score);
    EXPECT_EQ(run.game().setup().seed, 2U);
    EXPECT_NEAR(run.trace().score_at(run.info().ticks), score, 0.05 * static_cast<double>(score));
}

TEST(RunCorpus, BriefReplaysOfVersion2AndWhatHoldsThemOpen) {
    expect_corpus_trace<breakout::Game>("link-v1-breakout-trace.txt", 35540);
    expect_corpus_trace<topple::Game>("link-v1-topple-trace.txt", 17630);
    EXPECT_EQ(must(BalanceRun::watch(corpus_file("balance-brief-v2.replay"))).game().setup().stage, 1);
    const std::string ghost = must(BreakoutRun::resume(corpus_file("breakout-race-v1.save"))).ghost_bytes();
    EXPECT_EQ(must(BreakoutRun::watch({"ghost", ghost})).info().score, 4);
    EXPECT_EQ(must(io::read_shortcut(corpus_file("link-shortcut-v1.toml"))).pack, "crowd");
}

/// Links name these, and open only while they are as they were. A changed pack needs a new name.
TEST(RunCorpus, ReleasedPacksKeepTheirContent) {
    const std::map<std::string, std::string> packs{
        {"campaign", "8aa17f1e87eade17"}, {"classic", "ffcab6062f5ee24f"}, {"cosmos", "cd1a2b2be0731300"},
        {"foundry", "5d614a7b586b0b82"},  {"garden", "069ad46385f23ec0"},  {"haunt", "75bb7f569b421035"},
        {"ocean", "0dc0679830f6f975"},    {"quick", "bfb458c3c834ade1"},   {"smiley", "62a8163968e02017"},
        {"sweets", "d70a071961130ca0"},   {"voyage", "ff6a50c5a84e7983"}};
    for (const auto& [name, content] : packs)
        EXPECT_EQ(breakout::course_of(breakout_of({.pack = name})).content, content) << name;
    Hasher stages;
    for (int level = 0; level <= 16; ++level) stages.add(balance_of({.level = level}).fingerprint());
    EXPECT_EQ(io::hash_text(stages.value()), "8ba741fdb8f917a1");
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
