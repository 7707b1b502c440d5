#include "io/change.hpp"

#include <algorithm>

#include "io/file_names.hpp"
#include "io/progress.hpp"
#include "io/run_info.hpp"
#include "io/scores.hpp"
#include "io/settings.hpp"
#include "io/text.hpp"
#include "io/trash.hpp"

namespace carom::io {
namespace {

using Committed = Result<std::optional<SetAside>>;

Committed plainly(const Result<void>& done) {
    return done.map([] { return std::optional<SetAside>(); });
}

/// Stores `bytes` under the first name of `numbered(1)`, `numbered(2)`... that is free or holds them already.
template <class Numbered>
Result<std::string> copy_aside(Storage& storage, std::string_view bytes, const Numbered& numbered) {
    for (int number = 1; number <= most_namesakes; ++number) {
        const std::string name = numbered(number);
        const auto taken = storage.read(name);
        if (!taken || (*taken && (*taken)->bytes != bytes)) continue;
        return storage.write(name, bytes).map([&] { return storage.place_of(name); });
    }
    return tl::unexpected(Problem{storage.place_of(numbered(1)), 0, message("file.no_free_name")});
}

/// Runs `change`, which takes a file's content away, with a copy of that in Recently deleted.
template <class Take>
Result<void> with_copy_in_trash(Storage& storage, const Source& file, std::int64_t now, const Take& change) {
    return trash_item({file}, TrashReason::replaced, storage.list(trash_folder), now)
        .and_then([&](const Source& item) {
            Result<void> done = storage.write(item.name, item.bytes).and_then(change);
            // Or else each further try would leave another copy.
            if (!done &&
                storage.read(file.name).value_or(std::nullopt).value_or(Source{}).bytes == file.bytes)
                storage.remove(item.name);
            return done;
        });
}

/// Whether another copy of Carom has removed a file that was to hold what the change takes away.
bool has_lost_successor(Storage& storage, const Change& change) {
    return std::ranges::any_of(
        change.after, [&](const std::string& other) { return !storage.read(other).value_or(std::nullopt); });
}

bool can_read_scores(Storage& storage) {
    const auto stored = storage.read(scores_name);
    return stored && (!*stored || read_scores(**stored));
}

template <class Value>
Committed commit_merged(Storage& storage, const Change& change, const Source& stored,
                        Result<Value> (*read)(const Source&), std::string (*write)(const Value&),
                        std::int64_t now) {
    const Result<Value> theirs = read(stored);
    if (!theirs && theirs.error().too_new) return tl::unexpected(theirs.error());
    const Result<Value> ours = read({stored.name, *change.bytes});
    const auto set_aside = [&](std::string_view bytes, const Problem& fault) {
        return copy_aside(storage, bytes,
                          [&](int number) { return change.name + ".damaged-" + std::to_string(number); })
            .map([&](const std::string& place) { return std::optional(SetAside{fault, place}); });
    };
    if (!ours) return set_aside(*change.bytes, ours.error());
    if (!theirs) {
        return set_aside(stored.bytes, theirs.error()).and_then([&](const std::optional<SetAside>& notice) {
            return storage.write(change.name, *change.bytes).map([&] { return notice; });
        });
    }
    const Value base = read({stored.name, change.base}).value_or(Value{});
    const auto merge = [&] { return storage.write(change.name, write(merged(base, *ours, *theirs))); };
    return plainly(has_lost_successor(storage, change)
                       ? with_copy_in_trash(storage, {change.name, stored.bytes}, now, merge)
                       : merge());
}

/// A replay that was beaten fairly goes. In any other case the one that loses the name becomes a kept replay.
Result<void> commit_best(Storage& storage, const Change& change, const Source& stored, bool unchanged) {
    const auto theirs = read_run_info(stored);
    const std::int64_t ours = read_run_info({change.name, *change.bytes}).value_or(RunInfo{}).score;
    const auto keep = [&](std::string_view replay) {
        return storage.write(hashed_replay_name(kept_prefix, replay), replay);
    };
    const auto take_name = [&] { return storage.write(change.name, *change.bytes); };
    const bool beaten = theirs && theirs->score <= ours;
    if (unchanged && beaten && !change.keeps_replaced) return take_name();
    if (!unchanged && !beaten) return keep(*change.bytes);
    // Ours passed for a record only because the true one could not be looked up.
    if (theirs && !beaten && !can_read_scores(storage)) return {};
    return keep(stored.bytes).and_then(take_name);
}

}  // namespace

std::string base_of(const std::string& name, std::string_view bytes) {
    return is_merged(name) ? std::string(bytes) : content_hash(bytes);
}

std::string base_of(const std::string& name, const Result<std::optional<Source>>& read) {
    if (!read) return "unreadable";
    return *read ? base_of(name, std::string_view((*read)->bytes)) : "";
}

Committed commit(Storage& storage, const Change& change, std::int64_t now) {
    const std::string& name = change.name;
    const auto read = storage.read(name);
    const bool unchanged = base_of(name, read) == change.base;
    const auto keeping_replaced = [&](const auto& take) {
        return change.keeps_replaced && read && *read
                   ? with_copy_in_trash(storage, {name, (*read)->bytes}, now, take)
                   : take();
    };
    if (!change.bytes) {
        if (!unchanged) return read ? plainly({}) : tl::unexpected(read.error());
        if (has_lost_successor(storage, change)) return plainly({});
        return plainly(keeping_replaced([&] { return storage.remove(name); }));
    }

    const auto write = [&] { return storage.write(name, *change.bytes); };
    if (!read) return tl::unexpected(read.error());
    if (!*read) return plainly(write());
    const Source& stored = **read;
    if (stored.bytes == *change.bytes) return plainly({});
    if (name == settings_name)
        return commit_merged(storage, change, stored, read_settings, write_settings, now);
    if (name == scores_name) return commit_merged(storage, change, stored, read_scores, write_scores, now);
    if (name == progress_name)
        return commit_merged(storage, change, stored, read_progress, write_progress, now);
    if (name.starts_with(best_prefix)) return plainly(commit_best(storage, change, stored, unchanged));
    if (unchanged) return plainly(keeping_replaced(write));
    return plainly(copy_aside(storage, stored.bytes, [&](int number) {
                       return numbered_name(name, number + 1);
                   }).and_then([&](const std::string& /*place*/) { return write(); }));
}

}  // namespace carom::io
