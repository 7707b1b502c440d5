#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <cerrno>
#include "io/backup.hpp"
#include "io/file_names.hpp"
#include "io/storage.hpp"

namespace carom::testing {

/// Files that several copies of Carom share, and that can be made to misbehave.
struct Disk {
    io::MemoryStorage files;
    std::uint64_t capacity = UINT64_MAX;
    bool failing = false;
    bool jammed = false;  ///< So full that even a removal finds no room, as a database's may not.
    std::set<std::string> unreadable;

    static std::uint64_t bytes_in(const io::MemoryStorage& storage) {
        std::uint64_t bytes = 0;
        for (const auto& [name, content] : storage.files()) bytes += content.size();
        return bytes;
    }

    void leave_room_for(std::uint64_t bytes) { capacity = bytes_in(files) + bytes; }
    void mend() {
        capacity = UINT64_MAX;
        failing = jammed = false;
    }

    /// Whether it may come to hold so many bytes.
    io::Result<void> allows(const std::string& name, std::uint64_t bytes) const {
        if (failing) return tl::unexpected(io::system_problem(name, EIO));
        if (!jammed && bytes <= std::max(capacity, bytes_in(files))) return {};
        return tl::unexpected(io::system_problem(name, ENOSPC));
    }

    /// Every file, with those in Recently deleted under the names that they had.
    std::multimap<std::string, std::string> everything() const {
        std::multimap<std::string, std::string> all;
        for (const auto& [name, bytes] : files.files()) {
            if (!name.starts_with(io::trash_folder)) {
                all.emplace(name, bytes);
                continue;
            }
            const io::Backup item = io::read_backup({name, bytes}).value();
            for (const io::Source& file : item.files) all.emplace(file.name, file.bytes);
        }
        return all;
    }
};

/// A disk as a desktop sees it: each write happens at once, and needs room beside the file that it replaces.
class DiskStorage : public io::Storage {
public:
    explicit DiskStorage(Disk& shared) : disk(shared) {}

    Disk& disk;
    int changes_until_killed = INT32_MAX;

    io::Result<std::optional<io::Source>> read(const std::string& name) override {
        if (disk.unreadable.contains(name)) return tl::unexpected(io::system_problem(name, EACCES));
        return seen().read(name);
    }
    io::Result<void> write(const std::string& name, std::string_view bytes) override {
        return alive()
            .and_then([&] { return disk.allows(name, Disk::bytes_in(disk.files) + bytes.size()); })
            .and_then([&] { return disk.files.write(name, bytes); });
    }
    io::Result<void> remove(const std::string& name) override {
        return alive().and_then([&] { return disk.allows(name, 0); }).and_then([&] {
            return disk.files.remove(name);
        });
    }
    std::vector<std::string> list(const std::string& folder) override { return seen().list(folder); }
    std::uint64_t size_of(const std::string& name) override { return seen().size_of(name); }

    /// Takes a transaction one step on. False if there is none.
    virtual bool pump() { return false; }
    void settle() {
        while (pump()) {
        }
    }

protected:
    virtual io::MemoryStorage& seen() { return disk.files; }

private:
    io::Result<void> alive() {
        if (--changes_until_killed >= 0) return {};
        return tl::unexpected(io::Problem{"", 0, verbatim("Killed")});
    }
};

/// A disk as a tab sees it: reads come from a copy that only a transaction brings up to date, and a
/// transaction runs later, whole or not at all, and is answered later still.
class TabStorage final : public DiskStorage {
public:
    explicit TabStorage(Disk& shared) : DiskStorage(shared), copy_(shared.files) {}

    io::Result<void> write(const std::string& name, std::string_view bytes) override {
        return copy_.write(name, bytes);
    }
    io::Result<void> remove(const std::string& name) override { return copy_.remove(name); }
    void transact(const Work& work, const Done& done) override {
        work_ = work;
        done_ = done;
    }

    bool pump() override {
        if (work_) {
            copy_ = disk.files;
            result_ =
                std::exchange(work_, {})().and_then([&] { return disk.allows("", Disk::bytes_in(copy_)); });
            const io::MemoryStorage before = disk.files;
            if (result_) disk.files = copy_;
            copy_ = before;
        } else if (done_) {
            copy_ = disk.files;
            std::exchange(done_, {})(result_);
        } else {
            return false;
        }
        return true;
    }

private:
    io::MemoryStorage& seen() override { return copy_; }

    io::MemoryStorage copy_;
    Work work_;
    Done done_;
    io::Result<void> result_;
};

}  // namespace carom::testing
