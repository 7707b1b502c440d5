#include "replay/profile.hpp"

#include <gtest/gtest.h>

#include "support/disk.hpp"

namespace carom::replay {
namespace {

const io::Course easy{"breakout", "00ff", 0, "easy", 1};
const io::Course hard{"breakout", "00ff", 0, "hard", 1};

std::string stored(io::Storage& storage, const std::string& name) {
    return storage.read(name)->value_or(io::Source{"", "(none)"}).bytes;
}

TEST(Profile, SettingsAndRecordsLastToTheNextRun) {
    io::MemoryStorage storage;
    io::Store store(storage);
    Profile first(store);
    first.edit_settings() = {
        .language = "zh", .volume = 0, .pointer_sensitivity = 0.15f, .choices = {{"theme", "log"}}};
    first.edit_settings().keys[0] = {9, 0};
    first.save_settings();
    first.submit({{easy, "my \"pack\"", 900, 7, true}});
    first.submit({{easy, "my \"pack\"", 1200, 3, false}});

    const Profile second(store);
    EXPECT_EQ(second.settings(), first.settings());
    EXPECT_EQ(*second.record(easy), (io::Record{easy, "my \"pack\"", 1200, 7, true}));
    EXPECT_EQ(second.record(hard), nullptr);
}

TEST(Profile, TwoCopiesKeepEachOthersRecords) {
    io::MemoryStorage storage;
    io::Store store(storage);
    Profile one(store);
    Profile other(store);
    one.submit({{easy, "", 10}});
    other.submit({{hard, "", 20}});
    other.submit({{easy, "", 5}});
    EXPECT_EQ(Profile(store).record(easy)->score, 10);
    EXPECT_EQ(Profile(store).record(hard)->score, 20);
}

TEST(Profile, EachDamagedFileIsSetAsideAndReported) {
    io::MemoryStorage storage;
    io::Store store(storage);
    for (const std::string number : {"1", "2"}) {
        storage.write("scores.toml", "broken " + number);
        Profile profile(store);
        const auto notices = store.take_notices();
        ASSERT_EQ(notices.size(), 1U);
        EXPECT_EQ(notices[0].kept_as, "scores.toml.damaged-" + number);
        profile.submit({{easy, "", 10}});
    }
    EXPECT_EQ(stored(storage, "scores.toml.damaged-1"), "broken 1");
    EXPECT_EQ(stored(storage, "scores.toml.damaged-2"), "broken 2");
    EXPECT_EQ(Profile(store).record(easy)->score, 10);
}

TEST(Profile, AFileFromANewerReleaseIsLeftAsItIs) {
    io::MemoryStorage storage;
    io::Store store(storage);
    const std::string newer = "format = 'carom-settings'\nversion = 99\nholograms = true\n";
    storage.write("settings.toml", newer);
    Profile profile(store);
    profile.edit_settings().volume = 0.1f;
    profile.save_settings();
    EXPECT_EQ(stored(storage, "settings.toml"), newer);
    EXPECT_EQ(store.take_notices().at(0).kind, io::StorageNotice::Kind::left_alone);
}

TEST(Profile, AFullDiskIsReportedAndDestroysNothing) {
    testing::Disk disk;
    disk.files.write("scores.toml", "broken");
    disk.leave_room_for(0);
    testing::DiskStorage storage(disk);
    io::Store store(storage);
    Profile profile(store);
    profile.submit({{easy, "", 10}});
    EXPECT_EQ(store.take_notices().at(0).kind, io::StorageNotice::Kind::not_saved);
    EXPECT_EQ(profile.record(easy)->score, 10);
    EXPECT_EQ(stored(storage, "scores.toml"), "broken");

    disk.mend();
    store.retry();
    EXPECT_EQ(stored(storage, "scores.toml.damaged-1"), "broken");
    EXPECT_EQ(Profile(store).record(easy)->score, 10);
}

TEST(Profile, AnOlderCopyUndoesNoSettingOrKeyOfANewerOne) {
    testing::Disk disk;
    testing::TabStorage old_tab(disk);
    testing::TabStorage new_tab(disk);
    io::Store old_store(old_tab);
    io::Store new_store(new_tab);
    Profile older(old_store);
    Profile newer(new_store);
    newer.edit_settings().volume = 0.1f;
    newer.edit_settings().keys[0] = {9, 0};
    newer.edit_settings().keys[3] = {10, 0};
    newer.save_settings();
    new_tab.settle();
    older.edit_settings().choices["theme"] = "log";
    older.edit_settings().keys[1] = {10, 0};
    older.save_settings();
    old_tab.settle();

    older.refresh();
    EXPECT_EQ(older.settings(), *io::read_settings({"", stored(disk.files, "settings.toml")}));
    EXPECT_EQ(older.settings().volume, 0.1f);
    EXPECT_EQ(older.settings().choices.at("theme"), "log");
    EXPECT_EQ(older.settings().keys[0], (io::KeyPair{9, 0}));
    EXPECT_EQ(older.settings().keys[1], (io::KeyPair{10, 0}));
    EXPECT_EQ(older.settings().keys[3], io::Settings{}.keys[3])
        << "a key does one thing, the last that it was given, and the action that lost it has its default";
}

TEST(Profile, AnOlderCopyDoesNotBringADeletedRecordBack) {
    io::MemoryStorage storage;
    io::Store store(storage);
    Profile one(store);
    one.submit({{easy, "", 10}});
    Profile other(store);
    ASSERT_TRUE(one.delete_record(easy));
    other.submit({{hard, "", 20}});
    EXPECT_EQ(Profile(store).scores(), (io::Scores{{hard, "", 20}}));
}

}  // namespace
}  // namespace carom::replay
