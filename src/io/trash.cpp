#include "io/trash.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/file_names.hpp"
#include "replay/import.hpp"

namespace carom::io {
namespace {

constexpr std::string_view deleted_ending = "-deleted.backup";
constexpr std::string_view replaced_ending = "-replaced.backup";

}  // namespace

Result<Source> trash_item(const std::vector<Source>& files, TrashReason reason,
                          const std::vector<std::string>& others, std::int64_t now) {
    return write_backup(files).map([&](std::string bytes) {
        const std::string second = fmt::format("{}{:011}-", trash_folder, std::max<std::int64_t>(now, 0));
        const std::string_view ending = reason == TrashReason::deleted ? deleted_ending : replaced_ending;
        std::string name = fmt::format("{}{:08}-{:.8}{}", second, highest_number(others, second) + 1,
                                       content_hash(bytes), ending);
        return Source{std::move(name), std::move(bytes)};
    });
}

Result<std::string> discard(Store& store, const std::vector<std::string>& names, std::vector<Source> parts,
                            TrashReason reason) {
    const auto files = store.read_all(names);
    if (!files) return tl::unexpected(files.error());
    parts.insert(parts.end(), files->begin(), files->end());
    if (parts.empty()) return "";
    return trash_item(parts, reason, store.list(trash_folder), store.now()).map([&](Source item) {
        store.write(item.name, std::move(item.bytes));
        for (const Source& file : *files) store.supersede(file, {item.name});
        return item.name;
    });
}

std::vector<TrashItem> list_trash(const Store& store) {
    std::vector<TrashItem> items;
    for (const std::string& name : store.list(trash_folder)) {
        if (!name.ends_with(deleted_ending) && !name.ends_with(replaced_ending)) continue;
        items.push_back({name, static_cast<std::int64_t>(highest_number({name}, trash_folder)),
                         name.ends_with(replaced_ending) ? TrashReason::replaced : TrashReason::deleted});
    }
    std::ranges::reverse(items);
    return items;
}

Result<void> restore(const TrashItem& item, Store& store, replay::Profile& profile) {
    const auto backup = store.fetch(item.name).and_then(replay::open_backup);
    if (!backup) return tl::unexpected(backup.error());
    // Settings and scores are merged, so in a change that is already waiting, what comes back may pass for no
    // change at all. The item then stays.
    const auto is_merged = [](const Source& file) {
        return file.name == settings_name || file.name == scores_name;
    };
    const bool uncertain = std::ranges::any_of(
        backup->files, [&](const Source& file) { return is_merged(file) && store.is_waiting(file.name); });
    auto stored = replay::import_files(*backup, store, profile);
    if (!stored) return tl::unexpected(stored.error());
    if (const auto settings = replay::settings_in(*backup)) {
        profile.replace_settings(*settings);
        stored->emplace_back(settings_name);
    }
    if (!backup->whole) return tl::unexpected(Problem{store.place_of(item.name), 0, "is cut off or damaged"});
    if (uncertain) return {};
    // They may look in place only because another copy's deletion has not yet been seen.
    for (const Source& file : backup->files) {
        if (const auto whole = store.fetch(file.name); whole && is_merged(file))
            store.merge(file.name, whole->bytes, "");
    }
    store.remove(item.name, *stored);
    return {};
}

void expire_trash(Store& store) {
    constexpr std::int64_t day_seconds = 86'400;
    for (const TrashItem& item : list_trash(store)) {
        if (item.since < store.now() - trash_days * day_seconds) store.remove(item.name);
    }
}

}  // namespace carom::io
