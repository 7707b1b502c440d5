#include "io/store.hpp"

#include <gmock/gmock.h>

#include "io/room.hpp"
#include "io/trash.hpp"
#include "replay/import.hpp"
#include "replay/profile.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"

namespace carom::testing {
namespace {

using ::testing::ElementsAre;
using Notice = io::StorageNotice::Kind;

/// On a desktop's storage, or on a tab's.
struct EachStorage : ::testing::TestWithParam<bool> {
    Disk disk;
    std::unique_ptr<DiskStorage> storage =
        GetParam() ? std::make_unique<TabStorage>(disk) : std::make_unique<DiskStorage>(disk);
    std::int64_t now = 1'800'000'000;
    io::Store store{*storage, [this] { return now; }};
    replay::Profile profile{store};

    void write(const std::string& name, const std::string& bytes) {
        store.write(name, bytes);
        storage->settle();
    }
    const std::map<std::string, std::string>& stored() {
        storage->settle();
        return disk.files.files();
    }
};

INSTANTIATE_TEST_SUITE_P(, EachStorage, ::testing::Bool(),
                         [](const auto& which) { return which.param ? "Tab" : "Desktop"; });

TEST_P(EachStorage, AFailedWriteIsSaidOnceLeavesTheOldCopyAndIsTriedAgain) {
    write("scenes/a.json", "old");
    disk.failing = true;
    write("scenes/a.json", "new");
    store.retry();
    EXPECT_EQ(stored().at("scenes/a.json"), "old");
    EXPECT_EQ(store.fetch("scenes/a.json")->bytes, "new");
    const auto notices = store.take_notices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].problem.message(), "scenes/a.json: Input/output error");

    disk.mend();
    store.retry();
    EXPECT_EQ(stored().at("scenes/a.json"), "new");
    EXPECT_EQ(store.take_notices().at(0).kind, Notice::saved_after_all);
    EXPECT_FALSE(store.is_failing());
}

TEST_P(EachStorage, AutomaticReplaysYieldOldestFirstAndNothingElseDoes) {
    const std::string hundred(100, 'x');
    for (const char* name :
         {"replays/recent-1", "replays/recent-2", "replays/recent-3", "replays/kept-1", "saves/1"})
        write(name, hundred);
    disk.leave_room_for(0);
    write("scenes/a.json", std::string(150, 'a'));
    EXPECT_THAT(disk.files.list("replays/"), ElementsAre("replays/kept-1", "replays/recent-3"));
    write("replays/recent-4", hundred + hundred);
    EXPECT_FALSE(store.has_notices()) << "a replay that finds no room is no loss";
    write("scenes/b.json", hundred + hundred);
    EXPECT_EQ(store.take_notices().at(0).kind, Notice::not_saved);
    EXPECT_THAT(disk.files.list("replays/"), ElementsAre("replays/kept-1"));
    EXPECT_THAT(disk.files.list("saves/"), ElementsAre("saves/1"));
}

TEST_P(EachStorage, WhereNotEvenAReplayCanBeRemovedTheFailureIsSaid) {
    write("replays/recent-1", "replay");
    disk.jammed = true;
    write("scenes/a.json", "work");
    EXPECT_NE(store.failure_of("scenes/a.json"), nullptr);
}

TEST_P(EachStorage, TryingAgainToSaveOverAFileKeepsOneCopyOfTheOld) {
    write("scenes/a.json", "old");
    disk.leave_room_for(400);
    store.replace("scenes/a.json", std::string(500, 'n'));
    for (int tries = 0; tries < 3; ++tries) {
        EXPECT_EQ(stored().size(), 1U);
        store.retry();
    }
    disk.mend();
    storage->settle();
    store.retry();
    EXPECT_EQ(stored().size(), 2U);
}

TEST_P(EachStorage, DeletingForGoodMakesRoomEvenWhereThereIsNoneToMoveAFile) {
    write("packs/big.toml", std::string(1000, 'x'));
    disk.leave_room_for(0);
    write("scenes/a.json", "work");
    ASSERT_TRUE(io::discard(store, {"packs/big.toml"}));
    EXPECT_TRUE(stored().contains("packs/big.toml"));
    store.remove(io::list_trash(store).at(0).name);
    storage->settle();
    store.retry();
    EXPECT_THAT(stored(), ElementsAre(std::pair("scenes/a.json", "work")));
}

TEST_P(EachStorage, WhatIsDeletedOrReplacedComesBackBesideWhatHasItsName) {
    write("scenes/a.json", "first");
    store.replace("scenes/a.json", "second");
    storage->settle();
    ASSERT_TRUE(io::discard(store, {"scenes/a.json"}));
    storage->settle();
    const std::vector<io::TrashItem> items = io::list_trash(store);
    ASSERT_EQ(items.size(), 2U);
    EXPECT_EQ(items[1].reason, io::TrashReason::replaced);
    for (const io::TrashItem& item : items)
        ASSERT_TRUE(replay::restore(item, store, profile, testing::work_folders()));
    EXPECT_THAT(stored(),
                ElementsAre(std::pair("scenes/a-2.json", "first"), std::pair("scenes/a.json", "second")));
}

TEST_P(EachStorage, RecentlyDeletedKeepsThingsForThirtyDays) {
    write("packs/a.toml", "a");
    ASSERT_TRUE(io::discard(store, {"packs/a.toml"}));
    now += std::int64_t{30} * 86'400;
    io::expire_trash(store);
    EXPECT_EQ(stored().size(), 1U);
    EXPECT_EQ(io::room_used(disk.files, testing::work_folders()).deleted, Disk::bytes_in(disk.files));
    ++now;
    io::expire_trash(store);
    EXPECT_TRUE(stored().empty());
}

TEST_P(EachStorage, AFileThatCannotBeReadIsNeitherReplacedNorDeleted) {
    write("scenes/a.json", "old");
    disk.unreadable.insert("scenes/a.json");
    EXPECT_FALSE(io::discard(store, {"scenes/a.json"}));
    store.replace("scenes/a.json", "new");
    EXPECT_THAT(stored(), ElementsAre(std::pair("scenes/a.json", "old")));
    EXPECT_TRUE(store.is_failing());
}

TEST(Store, AFileThatOneTabRestoresWhileAnotherIsStillDeletingItStays) {
    Disk disk;
    disk.files.write("scenes/a.json", "work");
    TabStorage slow(disk);
    io::Store deleting(slow);
    ASSERT_TRUE(io::discard(deleting, {"scenes/a.json"}));
    slow.pump();
    DiskStorage quick(disk);
    io::Store restoring(quick);
    replay::Profile profile(restoring);
    ASSERT_TRUE(
        replay::restore(io::list_trash(restoring).at(0), restoring, profile, testing::work_folders()));
    slow.settle();
    EXPECT_THAT(disk.files.files(), ElementsAre(std::pair("scenes/a.json", "work")));
}

TEST(Store, OfTwoTabsThatWriteOneNameAtOnceNeitherLoses) {
    Disk disk;
    TabStorage first(disk);
    TabStorage second(disk);
    io::Store one(first);
    io::Store other(second);
    one.write("drafts/untitled.toml", "one");
    other.write("drafts/untitled.toml", "other");
    first.settle();
    second.settle();
    EXPECT_THAT(disk.files.files(), ElementsAre(std::pair("drafts/untitled-2.toml", "one"),
                                                std::pair("drafts/untitled.toml", "other")));
}

}  // namespace
}  // namespace carom::testing
