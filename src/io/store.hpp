#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/change.hpp"
#include "io/storage.hpp"

namespace carom::io {

/// Something about a stored file that the player should be told.
struct StorageNotice {
    enum class Kind : std::uint8_t {
        set_aside,   ///< It was damaged, and now has the name `kept_as`.
        left_alone,  ///< It is unreadable or from a newer release. Nothing is saved over it.
        not_saved,
        saved_after_all,  ///< Everything that had failed is now stored.
    };
    Kind kind;
    Problem problem;
    std::string kept_as;
};

/// The user's files, under the one rule that all of Carom keeps:
///
/// - What a person made or earned goes only when they ask, and can then be brought back (trash.hpp).
/// - Automatic replays yield their room to everything else.
/// - A write that fails is reported at once, is tried again, and leaves the old copy whole.
///
/// So no change fails for its caller. It waits here until the storage has taken it, and reads see it
/// meanwhile.
class Store {
public:
    /// `storage` must outlive this. `now` gives seconds since 1970.
    explicit Store(Storage& storage, std::function<std::int64_t()> now = [] { return 0; });
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    Storage& storage() const { return storage_; }
    std::int64_t now() const { return now_(); }
    std::string place_of(const std::string& name) const { return storage_.place_of(name); }

    /// As those of `Storage`.
    Result<std::optional<Source>> read(const std::string& name) const;
    std::vector<std::string> list(const std::string& folder) const;
    /// As `read`, for a file that ought to be there.
    Result<Source> fetch(const std::string& name) const;
    /// Those of the files that exist, under these names. It fails if one cannot be read.
    Result<std::vector<Source>> read_all(const std::vector<std::string>& names) const;
    /// Whether the file can be read and has exactly this content.
    bool holds(const std::string& name, std::string_view bytes) const;
    /// Whether nothing has the name, not even a file that cannot be read.
    bool is_free(const std::string& name) const;

    /// Brings a file up to date whose earlier content nobody will miss, such as the save of the present run.
    void write(const std::string& name, std::string bytes);
    /// As `write`, for a file that `is_merged`: only what differs from `earlier` is this copy's to change.
    /// It waits for the files `after`, which are to hold whatever it takes away.
    void merge(const std::string& name, std::string bytes, std::string_view earlier,
               const std::vector<std::string>& after = {});
    /// Writes over a file at the user's wish. What it held goes to Recently deleted.
    void replace(const std::string& name, std::string bytes);
    /// Removes a file for good, once the files `after`, which supersede it, are stored.
    void remove(const std::string& name, std::vector<std::string> after = {});
    /// As `remove`, unless the file has changed since it was read as `old`.
    void supersede(const Source& old, const std::vector<std::string>& after);

    /// Rises each time that the storage takes a change.
    int revision() const { return revision_; }
    /// Tries whatever has failed once more.
    void retry();
    bool is_waiting(const std::string& name) const { return waiting_.contains(name); }
    /// Why the last attempt to store the file failed; null if none has.
    const Problem* failure_of(const std::string& name) const;
    bool is_failing() const;
    /// The changes that the storage has not yet taken, for a page that is about to close.
    std::vector<Change> waiting_changes() const;
    /// Takes on such changes of an earlier page. Their files must have none waiting.
    void adopt(std::vector<Change> changes);

    void report(StorageNotice notice) { notices_.push_back(std::move(notice)); }
    bool has_notices() const { return !notices_.empty(); }
    std::vector<StorageNotice> take_notices() { return std::exchange(notices_, {}); }

private:
    struct Waiting {
        Change change;
        int edits = 0;  ///< Tells whether it was changed again while the storage was at work on it.
        std::optional<Problem> failure;
        bool due = true;  ///< It has not failed since it was changed, or since the last `retry`.
    };

    bool is_held_back(const Change& change) const;
    Change& stage(const std::string& name, std::optional<std::string> bytes);
    const Waiting* next_due() const;
    void flush();
    void attempt(const std::string& name);
    void note_failure(const std::string& name, Problem problem);
    bool evict_for(const std::string& name);

    Storage& storage_;
    std::function<std::int64_t()> now_;
    std::map<std::string, Waiting> waiting_;
    std::vector<StorageNotice> notices_;
    int revision_ = 0;
    bool in_transaction_ = false;
    bool flushing_ = false;
    bool was_failing_ = false;
};

}  // namespace carom::io
