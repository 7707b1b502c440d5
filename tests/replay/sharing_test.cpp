#include <gmock/gmock.h>

#include "io/link.hpp"
#include "replay/import.hpp"
#include "replay/run_library.hpp"
#include "replay/runs.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"
#include "support/property.hpp"

namespace carom::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

RC_GTEST_PROP(Link, SurvivesBeingBrokenIntoQuotedLines, (const std::string& bytes)) {
    const std::string address = "https://example.org/carom/" + io::write_link(bytes).value();
    const std::size_t width = any_whole(1, 80);
    std::string mail = "My #1 run: ";
    for (std::size_t at = 0; at < address.size(); at += width) mail += address.substr(at, width) + "\r\n> ";
    mail += "Beat that";
    RC_ASSERT(io::holds_link(mail));
    RC_ASSERT(must(io::read_link(mail)).bytes == bytes);
}

TEST(Link, SaysWhyItCannotBeMadeOrRead) {
    std::string noise;
    for (Random random; noise.size() < io::max_link_letters;) noise += static_cast<char>(random.bits());
    EXPECT_FALSE(io::write_link(noise));
    const std::string link = io::write_link(noise.substr(0, 100)).value();
    EXPECT_THAT(refusal(io::read_link(link.substr(0, 90))), HasSubstr("cut off"));
    EXPECT_TRUE(io::read_link("#carom2-AAAA").error().too_new);
    EXPECT_FALSE(io::holds_link("https://example.org/#carom-rules"));
}

io::Result<std::vector<std::string>> restore(const io::Source& file, io::Store& store,
                                             replay::Profile& profile) {
    return replay::open_backup(file, testing::work_folders()).and_then([&](const io::Backup& backup) {
        return replay::import_files(backup, store, profile, testing::work_folders());
    });
}

const io::Course backed_up_course{"breakout", "00ff", 0, "easy", 1};

TEST(Backup, AddsToWhatIsThereAndLosesNothing) {
    io::MemoryStorage old;
    io::Store old_store(old);
    replay::Profile old_profile(old_store);
    old_profile.edit_settings().volume = 0.25f;
    old_profile.save_settings();
    old_profile.submit({{backed_up_course, "", 900, 2}});
    ASSERT_TRUE(old.write("packs/mine.toml", "old") && old.write("replays/a.replay", {"\0\1", 2}) &&
                old.write("exports/clip.gif", "left out"));
    const io::Source backup{"backup", must(replay::back_up(old_store, testing::work_folders()))};
    EXPECT_TRUE(io::starts_as_backup(backup.bytes));

    io::MemoryStorage storage;
    io::Store store(storage);
    replay::Profile profile(store);
    profile.submit({{backed_up_course, "", 500, 9}});
    ASSERT_TRUE(storage.write("packs/mine.toml", "new"));
    for (int time = 0; time < 2; ++time) EXPECT_EQ(must(restore(backup, store, profile)).size(), 3U);
    EXPECT_THAT(storage.list("packs/"), ElementsAre("packs/mine-2.toml", "packs/mine.toml"));
    EXPECT_EQ(must(storage.read("packs/mine.toml"))->bytes, "new");
    EXPECT_EQ(must(storage.read("packs/mine-2.toml"))->bytes, "old");
    EXPECT_EQ(must(storage.read("replays/a.replay"))->bytes, std::string("\0\1", 2));
    const replay::Profile reopened(store);
    EXPECT_EQ(*reopened.record(backed_up_course), (io::Record{backed_up_course, "", 900, 9}));
    EXPECT_EQ(reopened.settings(), io::Settings{});
    EXPECT_EQ(replay::settings_in(must(replay::open_backup(backup, testing::work_folders()))).value().volume,
              0.25f);
}

TEST(Backup, KeepsAPackItsDraftAndTheDraftsBaseUnderOneName) {
    io::MemoryStorage old;
    io::Store old_store(old);
    for (const char* name :
         {"drafts/a.toml", "drafts/base/a.toml", "packs/b.toml", "drafts/b.toml", "scenes/drafts/1.json"})
        ASSERT_TRUE(old.write(name, name));
    const io::Source backup{"backup", must(replay::back_up(old_store, testing::work_folders()))};

    io::MemoryStorage storage;
    io::Store store(storage);
    replay::Profile profile(store);
    ASSERT_TRUE(storage.write("packs/a.toml", "unrelated") && storage.write("packs/b.toml", "packs/b.toml"));
    for (int time = 0; time < 2; ++time) ASSERT_TRUE(restore(backup, store, profile));
    EXPECT_THAT(storage.list("packs/"), ElementsAre("packs/a.toml", "packs/b.toml"));
    EXPECT_THAT(storage.list("drafts/"), ElementsAre("drafts/a-2.toml", "drafts/b.toml"));
    EXPECT_THAT(storage.list("drafts/base/"), ElementsAre("drafts/base/a-2.toml"));
    EXPECT_THAT(storage.list("scenes/drafts/"), ElementsAre("scenes/drafts/1.json"));
}

std::string backup_of_names(std::initializer_list<std::string> names) {
    std::string bytes = container_head(io::FileKind::backup);
    for (const std::string& name : names) bytes += pack_record(io::Tag::file, name + '\0' + "content");
    return bytes + pack_record(io::Tag::end, "");
}

TEST(Backup, WithANameOutsideTheFoldersIsRefusedWhole) {
    io::MemoryStorage storage;
    io::Store store(storage);
    replay::Profile profile(store);
    for (const char* name :
         {"../x", "/x", "packs/../../x", "packs/..", "packs/", "x", "other/x", "..\\x", ""}) {
        EXPECT_THAT(refusal(restore({"backup", backup_of_names({"packs/good", name})}, store, profile)),
                    HasSubstr("none of Carom's folders"))
            << name;
    }
    ASSERT_TRUE(restore({"backup", backup_of_names({"packs/c:a\\..\\x"})}, store, profile));
    EXPECT_THAT(storage.list("packs/"), ElementsAre("packs/c_a_.._x"));
}

TEST(Backup, ThatIsCutOffRestoresItsWholeFilesAndSaysSo) {
    io::MemoryStorage storage;
    io::Store store(storage);
    replay::Profile profile(store);
    const std::string bytes = backup_of_names({"packs/a", "packs/b", "packs/c"});
    const io::Source cut{"backup", bytes.substr(0, bytes.size() - 25)};
    EXPECT_FALSE(must(replay::open_backup(cut, testing::work_folders())).whole);
    ASSERT_TRUE(restore(cut, store, profile));
    EXPECT_THAT(storage.list("packs/"), ElementsAre("packs/a", "packs/b"));
}

TEST(Backup, LeavesARecordsReplayThatCannotBeRead) {
    const BreakoutRun run = played<breakout::Game>(breakout_of({}), 600);
    const std::string name = replay::RunLibrary::best_name(run.info().course);
    const io::Source backup{"backup", must(io::write_backup({{name, run.replay_bytes()}}))};
    for (const bool forbidden : {true, false}) {
        Disk disk;
        disk.files.write(name, "of a later release");
        if (forbidden) disk.unreadable.insert(name);
        DiskStorage storage(disk);
        io::Store store(storage);
        replay::Profile profile(store);
        ASSERT_TRUE(restore(backup, store, profile));
        EXPECT_EQ(disk.files.files().at(name), "of a later release");
        EXPECT_EQ(replay::RunLibrary(store).kept().at(0).info.score, run.info().score);
    }
}

}  // namespace
}  // namespace carom::testing
