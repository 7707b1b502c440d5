#include "io/trash.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/backup.hpp"
#include "io/file_names.hpp"
#include "io/store.hpp"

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

void expire_trash(Store& store) {
    constexpr std::int64_t day_seconds = 86'400;
    for (const TrashItem& item : list_trash(store)) {
        if (item.since < store.now() - trash_days * day_seconds) store.remove(item.name);
    }
}

}  // namespace carom::io
