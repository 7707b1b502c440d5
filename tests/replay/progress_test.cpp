#include <gtest/gtest.h>

#include "replay/import.hpp"
#include "replay/profile.hpp"
#include "support/disk.hpp"

namespace carom::replay {
namespace {

const std::string progress_head = "format = 'carom-progress'\nversion = 1\n[counts]\n";

io::Progress progress_in(io::Storage& storage) {
    return io::read_progress(storage.read(io::progress_name).value().value()).value();
}

TEST(Progress, TwoTabsThatStoreAtOnceKeepTheHigherOfEachCount) {
    testing::Disk disk;
    testing::TabStorage one_tab(disk);
    testing::TabStorage other_tab(disk);
    io::Store one_store(one_tab);
    io::Store other_store(other_tab);
    Profile one(one_store);
    Profile other(other_store);
    one.raise_progress({{{"game/a", 5}, {"game/b", 1}}});
    other.raise_progress({{{"game/a", 3}, {"game/c", 2}}});
    one_tab.settle();
    other_tab.settle();
    const io::Progress both{{{"game/a", 5}, {"game/b", 1}, {"game/c", 2}}};
    EXPECT_EQ(progress_in(disk.files), both);
    other.refresh();
    EXPECT_EQ(other.progress(), both);
}

TEST(Progress, KeepsTheCountsOfALaterRelease) {
    io::MemoryStorage storage;
    storage.write(io::progress_name, progress_head + "'later/v1.2/é' = 9007199254740992\n");
    io::Store store(storage);
    Profile(store).raise_progress({{{"game/a", 1}}});
    EXPECT_EQ(progress_in(storage), (io::Progress{{{"game/a", 1}, {"later/v1.2/é", 9007199254740992}}}));
}

TEST(Progress, ADamagedFileIsSetAsideAndWhatWasKnownTakesItsPlace) {
    io::MemoryStorage storage;
    io::Store store(storage);
    Profile profile(store);
    profile.raise_progress({{{"game/a", 1}}});
    const std::string damaged = progress_head + "'game/a' = -1\n";
    storage.write(io::progress_name, damaged);
    profile.raise_progress({{{"game/b", 1}}});
    EXPECT_TRUE(store.holds("progress.toml.damaged-1", damaged));
    EXPECT_EQ(store.take_notices().at(0).kind, io::StorageNotice::Kind::set_aside);
    EXPECT_EQ(progress_in(storage), (io::Progress{{{"game/a", 1}, {"game/b", 1}}}));
}

TEST(Progress, AFileOfANewerVersionIsLeftAsItIs) {
    io::MemoryStorage storage;
    const std::string newer = "format = 'carom-progress'\nversion = 2\n";
    storage.write(io::progress_name, newer);
    io::Store store(storage);
    Profile profile(store);
    profile.raise_progress({{{"game/a", 1}}});
    EXPECT_EQ(storage.files().at(io::progress_name), newer);
    EXPECT_EQ(store.take_notices().at(0).kind, io::StorageNotice::Kind::left_alone);
    EXPECT_EQ(profile.progress().count("game/a"), 1);
}

TEST(Progress, OneInABackupThatCannotBeReadIsKeptBesideTheOneInUse) {
    io::MemoryStorage storage;
    io::Store store(storage);
    Profile profile(store);
    profile.raise_progress({{{"game/a", 1}}});
    ASSERT_TRUE(import_files({.files = {{io::progress_name, "version = 2"}}}, store, profile, {}));
    EXPECT_TRUE(store.holds("progress.toml.imported", "version = 2"));
    EXPECT_EQ(progress_in(storage).count("game/a"), 1);
}

}  // namespace
}  // namespace carom::replay
