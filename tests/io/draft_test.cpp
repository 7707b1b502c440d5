#include "io/draft.hpp"

#include <gtest/gtest.h>

#include "io/trash.hpp"

namespace carom::io {
namespace {

TEST(Draft, AResumedOneGoesToRecentlyDeletedOnceWhateverTheNewName) {
    for (const std::string name : {"drafts/a", "drafts/b"}) {
        MemoryStorage storage;
        Store store(storage);
        store.write("drafts/a", "old");
        Draft draft({"drafts/a", "old"});
        draft.write(store, name, "new");
        draft.write(store, draft.name(), "newer");
        EXPECT_EQ(store.list("drafts/"), std::vector{name});
        EXPECT_TRUE(store.holds(name, "newer"));
        EXPECT_EQ(list_trash(store).size(), 1U);
    }
}

TEST(Draft, LeavesAloneAFileThatAnotherHasTakenOver) {
    MemoryStorage storage;
    Store store(storage);
    Draft draft;
    draft.write(store, "drafts/a", "ours");
    storage.write("drafts/a", "theirs");
    draft.write_if_gone(store);
    draft.retire(store, {});
    EXPECT_TRUE(store.holds("drafts/a", "theirs"));
}

TEST(AutosaveTimer, IsDueAfterAPauseOrASecondOfSteadyWork) {
    AutosaveTimer timer;
    EXPECT_FALSE(timer.advance(9));
    timer.note_change();
    EXPECT_FALSE(timer.advance(0.25f));
    EXPECT_TRUE(timer.advance(0.25f));
    timer.stop();
    for (int quarter = 1; quarter <= 4; ++quarter) {
        timer.note_change();
        EXPECT_EQ(timer.advance(0.25f), quarter == 4);
    }
}

}  // namespace
}  // namespace carom::io
