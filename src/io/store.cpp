#include "io/store.hpp"

#include <algorithm>
#include <memory>

#include "io/file_names.hpp"
#include "io/trash.hpp"

namespace carom::io {

Store::Store(Storage& storage, std::function<std::int64_t()> now) : storage_(storage), now_(std::move(now)) {}

Result<std::optional<Source>> Store::read(const std::string& name) const {
    const auto found = waiting_.find(name);
    if (found == waiting_.end()) return storage_.read(name);
    const std::optional<std::string>& bytes = found->second.change.bytes;
    return bytes ? std::optional(Source{place_of(name), *bytes}) : std::nullopt;
}

std::vector<std::string> Store::list(const std::string& folder) const {
    std::vector<std::string> names = storage_.list(folder);
    std::erase_if(names, [this](const std::string& name) { return is_waiting(name); });
    for (const auto& [name, each] : waiting_) {
        if (each.change.bytes && folder_of(name) == folder) names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

Result<Source> Store::fetch(const std::string& name) const {
    auto source = read(name);
    if (!source) return tl::unexpected(source.error());
    if (!*source) return tl::unexpected(Problem{place_of(name), 0, message("file.gone")});
    return std::move(**source);
}

Result<std::vector<Source>> Store::read_all(const std::vector<std::string>& names) const {
    std::vector<Source> files;
    for (const std::string& name : names) {
        auto file = read(name);
        if (!file) return tl::unexpected(file.error());
        if (*file) files.push_back({name, std::move((*file)->bytes)});
    }
    return files;
}

bool Store::holds(const std::string& name, std::string_view bytes) const {
    const auto source = fetch(name);
    return source && source->bytes == bytes;
}

bool Store::is_free(const std::string& name) const {
    const auto source = read(name);
    return source && !*source;
}

bool Store::is_held_back(const Change& change) const {
    return std::ranges::any_of(change.after, [this](const std::string& other) { return is_waiting(other); });
}

Change& Store::stage(const std::string& name, std::optional<std::string> bytes) {
    const auto [found, is_new] = waiting_.try_emplace(name);
    Waiting& entry = found->second;
    Change& change = entry.change;
    if (is_new) change = {.name = name, .base = base_of(name, storage_.read(name))};
    // The stored file was to stay until its content was safe elsewhere, which it is not yet.
    // An item of Recently deleted needs no such care: its name always stands for the same content.
    change.keeps_replaced =
        change.keeps_replaced || (is_held_back(change) && !name.starts_with(trash_folder));
    change.after.clear();
    change.bytes = std::move(bytes);
    ++entry.edits;
    entry.due = true;
    return change;
}

void Store::write(const std::string& name, std::string bytes) {
    stage(name, std::move(bytes));
    flush();
}

void Store::merge(const std::string& name, std::string bytes, std::string_view earlier,
                  const std::vector<std::string>& after) {
    const auto [found, is_new] =
        waiting_.try_emplace(name, Waiting{.change = {.name = name, .base = base_of(name, earlier)}});
    Waiting& entry = found->second;
    entry.change.bytes = std::move(bytes);
    entry.change.after.insert(entry.change.after.end(), after.begin(), after.end());
    ++entry.edits;
    entry.due = true;
    flush();
}

void Store::replace(const std::string& name, std::string bytes) {
    // A version that never reached the storage can be brought back too.
    if (const auto old = fetch(name); old && is_waiting(name) && old->bytes != bytes) {
        const std::string copy = discard(*this, {}, {{name, old->bytes}}, TrashReason::replaced).value_or("");
        for (auto& [other, each] : waiting_) {
            if (std::ranges::count(each.change.after, name) > 0) each.change.after.push_back(copy);
        }
    }
    stage(name, std::move(bytes)).keeps_replaced = true;
    flush();
}

void Store::remove(const std::string& name, std::vector<std::string> after) {
    if (is_free(name)) return;
    std::erase_if(after, [this](const std::string& other) { return is_free(other); });
    // Whatever waited for this file now waits for those that supersede it.
    for (auto& [other, each] : waiting_) {
        std::vector<std::string>& awaited = each.change.after;
        if (std::erase(awaited, name) > 0) awaited.insert(awaited.end(), after.begin(), after.end());
        std::erase(awaited, other);
    }
    stage(name, std::nullopt).after = std::move(after);
    flush();
}

void Store::supersede(const Source& old, const std::vector<std::string>& after) {
    if (holds(old.name, old.bytes)) remove(old.name, after);
}

void Store::retry() {
    for (auto& [name, each] : waiting_) each.due = true;
    flush();
}

const Problem* Store::failure_of(const std::string& name) const {
    const auto found = waiting_.find(name);
    return found != waiting_.end() && found->second.failure ? &*found->second.failure : nullptr;
}

bool Store::is_failing() const {
    return std::ranges::any_of(waiting_, [](const auto& each) { return each.second.failure.has_value(); });
}

std::vector<Change> Store::waiting_changes() const {
    std::vector<Change> changes;
    changes.reserve(waiting_.size());
    for (const auto& [name, each] : waiting_) changes.push_back(each.change);
    return changes;
}

void Store::adopt(std::vector<Change> changes) {
    for (Change& change : changes) {
        const std::string name = change.name;
        waiting_.try_emplace(name, Waiting{.change = std::move(change)});
    }
    flush();
}

/// Removals go first, since they make room, and automatic replays last.
const Store::Waiting* Store::next_due() const {
    const auto rank = [](const Change& change) {
        return !change.bytes ? 0 : change.name.starts_with(automatic_prefix) ? 2 : 1;
    };
    const Waiting* next = nullptr;
    for (const auto& [name, each] : waiting_) {
        const bool ready = each.due && !is_held_back(each.change);
        if (ready && (next == nullptr || rank(each.change) < rank(next->change))) next = &each;
    }
    return next;
}

/// A storage that answers at once ends each transaction within this loop, and a browser's calls it again.
void Store::flush() {
    if (std::exchange(flushing_, true)) return;
    for (const Waiting* next = nullptr; !in_transaction_ && (next = next_due()) != nullptr;)
        attempt(std::string(next->change.name));
    flushing_ = false;
    if (waiting_.empty() && std::exchange(was_failing_, false))
        report({StorageNotice::Kind::saved_after_all});
}

void Store::attempt(const std::string& name) {
    struct Made {
        std::optional<int> edits;  ///< Empty if the change was not made.
        std::string base;          ///< For any change that follows it.
        std::optional<SetAside> set_aside;
    };
    const auto made = std::make_shared<Made>();
    const auto work = [this, name, made]() -> Result<void> {
        const Waiting& entry = waiting_.at(name);
        const Change& change = entry.change;
        // While the storage got ready, this may have become a removal that has to wait.
        if (is_held_back(change)) {
            *made = {.base = change.base};
            return {};
        }
        *made = {entry.edits, change.bytes ? base_of(name, std::string_view(*change.bytes)) : ""};
        return commit(storage_, change, now()).map([&](const std::optional<SetAside>& notice) {
            made->set_aside = notice;
        });
    };
    in_transaction_ = true;
    storage_.transact(work, [this, name, made](const Result<void>& result) {
        in_transaction_ = false;
        if (!result) {
            if (!result.error().no_room || !waiting_.at(name).change.bytes || !evict_for(name))
                note_failure(name, result.error());
            return flush();
        }
        if (made->set_aside)
            report({StorageNotice::Kind::set_aside, made->set_aside->fault, made->set_aside->place});
        Waiting& entry = waiting_.at(name);
        entry.change.base = made->base;
        entry.failure.reset();
        ++revision_;
        if (entry.edits == made->edits) waiting_.erase(name);
        flush();
    });
}

void Store::note_failure(const std::string& name, Problem problem) {
    if (problem.file.empty()) problem.file = place_of(name);
    if (problem.no_room && name.starts_with(automatic_prefix) && waiting_.at(name).change.bytes) {
        waiting_.erase(name);
        return;
    }
    const bool known = std::ranges::any_of(waiting_, [&](const auto& each) {
        return each.second.failure && each.second.failure->cause == problem.cause;
    });
    Waiting& entry = waiting_.at(name);
    entry.failure = problem;
    entry.due = false;
    was_failing_ = true;
    if (!known) report({StorageNotice::Kind::not_saved, problem});
}

/// Sets about removing the oldest automatic replay, if there is one that may yield to the file `name`.
bool Store::evict_for(const std::string& name) {
    for (const std::string& victim : storage_.list(replays_folder)) {
        const bool older = !name.starts_with(automatic_prefix) || victim < name;
        if (!victim.starts_with(automatic_prefix) || !older || failure_of(victim) != nullptr) continue;
        stage(victim, std::nullopt) = {.name = victim, .base = base_of(victim, storage_.read(victim))};
        return true;
    }
    return false;
}

}  // namespace carom::io
