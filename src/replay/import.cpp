#include "replay/import.hpp"

#include <algorithm>
#include <map>

#include "io/container.hpp"
#include "io/file_names.hpp"
#include "io/text.hpp"
#include "replay/run_library.hpp"

namespace carom::replay {
namespace {

constexpr std::size_t max_name_bytes = 255;

/// Refuses a name outside the user's folders, and replaces the signs that some system reads as a path.
std::string safe_name(std::string name, const std::vector<std::string>& folders) {
    if (io::is_merged(name)) return name;
    const std::string folder = io::folder_of(name);
    const std::size_t leaf = folder.size();
    io::require(std::ranges::count(folders, folder) > 0 && leaf < name.size() && name[leaf] != '.' &&
                    name.size() - leaf <= max_name_bytes,
                message("import.foreign_file"));
    std::ranges::replace_if(
        name, [](char sign) { return sign == '\\' || sign == ':' || static_cast<unsigned char>(sign) < ' '; },
        '_');
    return name;
}

/// Files that must keep one name between them. A member that the backup lacks has no bytes.
using Family = std::map<std::string, const std::string*>;

Family family_of(const std::string& name, const Family& all, const io::WorkFolders& works) {
    const std::string folder = io::folder_of(name);
    Family family{{name, all.at(name)}};
    for (const std::vector<std::string>& group : works) {
        if (std::ranges::count(group, folder) == 0) continue;
        for (const std::string& other : group) {
            const std::string member = other + name.substr(folder.size());
            family[member] = all.contains(member) ? all.at(member) : nullptr;
        }
    }
    return family;
}

/// Stores a family under its own name, or else the first of "name-2.ext", "name-3.ext"... that is free, and
/// returns that number. One that is there already is not stored twice.
io::Result<int> store_beside(io::Store& store, const Family& family) {
    for (int number = 1; number <= io::most_namesakes; ++number) {
        bool free = true;
        bool complete = true;
        for (const auto& [name, bytes] : family) {
            const std::string numbered = io::numbered_name(name, number);
            const bool same = bytes != nullptr && store.holds(numbered, *bytes);
            free = free && (same || store.is_free(numbered));
            complete = complete && (same || bytes == nullptr);
        }
        if (!complete && !free) continue;
        // What looks stored may just have been deleted by another copy. If not, this write changes nothing.
        for (const auto& [name, bytes] : family) {
            if (bytes != nullptr) store.write(io::numbered_name(name, number), *bytes);
        }
        return number;
    }
    return tl::unexpected(
        io::Problem{store.place_of(family.begin()->first), 0, message("file.no_free_name")});
}

/// Whether the file held records or progress that could be read.
bool merge_into(Profile& profile, const io::Source& file) {
    if (file.name == io::scores_name)
        return io::read_scores(file).map([&](const io::Scores& read) { profile.submit(read); }).has_value();
    if (file.name != io::progress_name) return false;
    return io::read_progress(file)
        .map([&](const io::Progress& read) { profile.raise_progress(read); })
        .has_value();
}

}  // namespace

io::Result<std::string> back_up(const io::Store& store, const io::WorkFolders& works) {
    std::vector<std::string> names(io::merged_names.begin(), io::merged_names.end());
    for (const std::string& folder : io::user_folders(works))
        std::ranges::copy(store.list(folder), std::back_inserter(names));
    return store.read_all(names).and_then(io::write_backup);
}

io::Result<io::Backup> open_backup(const io::Source& source, const io::WorkFolders& works) {
    return catch_problem(source, [&] {
        io::Backup backup = io::or_throw(io::read_backup(source));
        const std::vector<std::string> folders = io::user_folders(works);
        for (io::Source& file : backup.files) file.name = safe_name(file.name, folders);
        return backup;
    });
}

std::optional<io::Settings> settings_in(const io::Backup& backup) {
    const auto file = std::ranges::find(backup.files, io::settings_name, &io::Source::name);
    if (file == backup.files.end()) return std::nullopt;
    const auto settings = io::read_settings(*file);
    return settings ? std::optional(*settings) : std::nullopt;
}

io::Result<std::vector<std::string>> import_files(const io::Backup& backup, io::Store& store,
                                                  Profile& profile, const io::WorkFolders& works) {
    Family all;
    for (const io::Source& file : backup.files) all[file.name] = &file.bytes;
    std::vector<std::string> stored;
    for (const io::Source& file : backup.files) {
        if (file.name == io::settings_name) continue;
        if (merge_into(profile, file)) {
            stored.push_back(file.name);
        } else if (file.name.starts_with(io::best_prefix)) {
            stored.push_back(RunLibrary(store).import_best(file));
        } else {
            // Scores or progress that cannot be read must not become those in use.
            const std::string name = io::is_merged(file.name) ? file.name + ".imported" : file.name;
            const auto number = store_beside(
                store, name == file.name ? family_of(name, all, works) : Family{{name, &file.bytes}});
            if (!number) return tl::unexpected(number.error());
            stored.push_back(io::numbered_name(name, *number));
        }
    }
    return stored;
}

io::Result<void> restore(const io::TrashItem& item, io::Store& store, Profile& profile,
                         const io::WorkFolders& works) {
    const auto backup =
        store.fetch(item.name).and_then([&](const io::Source& file) { return open_backup(file, works); });
    if (!backup) return tl::unexpected(backup.error());
    // Settings and scores are merged, so in a change that is already waiting, what comes back may pass for no
    // change at all. The item then stays.
    const bool uncertain = std::ranges::any_of(backup->files, [&](const io::Source& file) {
        return io::is_merged(file.name) && store.is_waiting(file.name);
    });
    auto stored = import_files(*backup, store, profile, works);
    if (!stored) return tl::unexpected(stored.error());
    if (const auto settings = settings_in(*backup)) {
        profile.replace_settings(*settings);
        stored->emplace_back(io::settings_name);
    }
    if (!backup->whole)
        return tl::unexpected(io::Problem{store.place_of(item.name), 0, message("run.cut_off")});
    if (uncertain) return {};
    // They may look in place only because another copy's deletion has not yet been seen.
    for (const io::Source& file : backup->files) {
        if (const auto whole = store.fetch(file.name); whole && io::is_merged(file.name))
            store.merge(file.name, whole->bytes, "");
    }
    store.remove(item.name, *stored);
    return {};
}

io::Result<std::string> add_file(io::Store& store, const std::string& name, const std::string& bytes) {
    return store_beside(store, {{name, &bytes}}).map([&](int number) {
        return io::numbered_name(name, number);
    });
}

}  // namespace carom::replay
