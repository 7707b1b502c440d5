#include "replay/import.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "io/container.hpp"
#include "io/file_names.hpp"
#include "io/text.hpp"
#include "replay/run_library.hpp"

namespace carom::replay {
namespace {

/// The editor takes files of one name in these for parts of one work.
constexpr std::array<const char*, 3> editor_folders{io::own_packs_folder, io::drafts_folder,
                                                    io::bases_folder};
constexpr std::size_t max_name_bytes = 255;

/// Refuses a name outside the user's folders, and replaces the signs that some system reads as a path.
std::string safe_name(std::string name) {
    if (name == io::settings_name || name == io::scores_name) return name;
    const std::string folder = io::folder_of(name);
    const std::size_t leaf = folder.size();
    io::require(std::count(io::user_folders.begin(), io::user_folders.end(), folder) > 0 &&
                    leaf < name.size() && name[leaf] != '.' && name.size() - leaf <= max_name_bytes,
                "holds a file that belongs in none of Carom's folders");
    std::ranges::replace_if(
        name, [](char sign) { return sign == '\\' || sign == ':' || static_cast<unsigned char>(sign) < ' '; },
        '_');
    return name;
}

/// Files that must keep one name between them. A member that the backup lacks has no bytes.
using Family = std::map<std::string, const std::string*>;

Family family_of(const std::string& name, const Family& all) {
    const std::string folder = io::folder_of(name);
    if (std::count(editor_folders.begin(), editor_folders.end(), folder) == 0) return {{name, all.at(name)}};
    Family family;
    for (const char* other : editor_folders) {
        const std::string member = other + name.substr(folder.size());
        family[member] = all.contains(member) ? all.at(member) : nullptr;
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
        io::Problem{store.place_of(family.begin()->first), 0, "cannot be given a free name"});
}

}  // namespace

io::Result<std::string> back_up(const io::Store& store) {
    std::vector<std::string> names{io::settings_name, io::scores_name};
    for (const char* folder : io::user_folders)
        std::ranges::copy(store.list(folder), std::back_inserter(names));
    return store.read_all(names).and_then(io::write_backup);
}

io::Result<io::Backup> open_backup(const io::Source& source) {
    return catch_problem(source, [&] {
        io::Backup backup = io::or_throw(io::read_backup(source));
        for (io::Source& file : backup.files) file.name = safe_name(file.name);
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
                                                  Profile& profile) {
    Family all;
    for (const io::Source& file : backup.files) all[file.name] = &file.bytes;
    std::vector<std::string> stored;
    for (const io::Source& file : backup.files) {
        if (file.name == io::settings_name) continue;
        if (const auto scores =
                file.name == io::scores_name ? io::read_scores(file) : tl::unexpected(io::Problem{})) {
            profile.submit(*scores);
            stored.push_back(file.name);
        } else if (file.name.starts_with(io::best_prefix)) {
            stored.push_back(RunLibrary(store).import_best(file));
        } else {
            // Scores that cannot be read must not become the ones in use.
            const std::string name = file.name == io::scores_name ? file.name + ".imported" : file.name;
            const auto number =
                store_beside(store, name == file.name ? family_of(name, all) : Family{{name, &file.bytes}});
            if (!number) return tl::unexpected(number.error());
            stored.push_back(io::numbered_name(name, *number));
        }
    }
    return stored;
}

io::Result<std::string> add_file(io::Store& store, const std::string& name, const std::string& bytes) {
    return store_beside(store, {{name, &bytes}}).map([&](int number) {
        return io::numbered_name(name, number);
    });
}

}  // namespace carom::replay
