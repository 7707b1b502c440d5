#include "play/backup.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "formats/container.hpp"
#include "formats/text.hpp"
#include "play/file_names.hpp"
#include "play/shelf.hpp"

namespace carom::play {
namespace {

/// The editor takes files of one name in these for parts of one work.
constexpr std::array<const char*, 3> editor_folders{own_packs_folder, drafts_folder, bases_folder};
constexpr std::size_t max_name_bytes = 255;

/// Refuses a name outside the user's folders, and replaces the signs that some system reads as a path.
std::string safe_name(std::string name) {
    if (name == settings_name || name == scores_name) return name;
    const std::string folder = folder_of(name);
    const std::size_t leaf = folder.size();
    formats::require(std::count(user_folders.begin(), user_folders.end(), folder) > 0 && leaf < name.size() &&
                         name[leaf] != '.' && name.size() - leaf <= max_name_bytes,
                     "holds a file that belongs in none of Carom's folders");
    std::ranges::replace_if(
        name, [](char sign) { return sign == '\\' || sign == ':' || static_cast<unsigned char>(sign) < ' '; },
        '_');
    return name;
}

/// Files that must keep one name between them. A member that the backup lacks has no bytes.
using Family = std::map<std::string, const std::string*>;

Family family_of(const std::string& name, const Family& all) {
    const std::string folder = folder_of(name);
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
formats::Result<int> store_beside(Store& store, const Family& family) {
    for (int number = 1; number <= formats::most_namesakes; ++number) {
        bool free = true;
        bool complete = true;
        for (const auto& [name, bytes] : family) {
            const std::string numbered = formats::numbered_name(name, number);
            const bool same = bytes != nullptr && store.holds(numbered, *bytes);
            free = free && (same || store.is_free(numbered));
            complete = complete && (same || bytes == nullptr);
        }
        if (!complete && !free) continue;
        // What looks stored may just have been deleted by another copy. If not, this write changes nothing.
        for (const auto& [name, bytes] : family) {
            if (bytes != nullptr) store.write(formats::numbered_name(name, number), *bytes);
        }
        return number;
    }
    return tl::unexpected(
        formats::Problem{store.place_of(family.begin()->first), 0, "cannot be given a free name"});
}

}  // namespace

formats::Result<std::string> back_up(const Store& store) {
    std::vector<std::string> names{settings_name, scores_name};
    for (const char* folder : user_folders) std::ranges::copy(store.list(folder), std::back_inserter(names));
    return store.read_all(names).and_then(formats::write_backup);
}

formats::Result<formats::Backup> open_backup(const formats::Source& source) {
    return catch_problem(source, [&] {
        formats::Backup backup = formats::or_throw(formats::read_backup(source));
        for (formats::Source& file : backup.files) file.name = safe_name(file.name);
        return backup;
    });
}

std::optional<formats::Settings> settings_in(const formats::Backup& backup) {
    const auto file = std::ranges::find(backup.files, settings_name, &formats::Source::name);
    if (file == backup.files.end()) return std::nullopt;
    const auto settings = formats::read_settings(*file);
    return settings ? std::optional(*settings) : std::nullopt;
}

formats::Result<std::vector<std::string>> import_files(const formats::Backup& backup, Store& store,
                                                       Profile& profile) {
    Family all;
    for (const formats::Source& file : backup.files) all[file.name] = &file.bytes;
    std::vector<std::string> stored;
    for (const formats::Source& file : backup.files) {
        if (file.name == settings_name) continue;
        if (const auto scores =
                file.name == scores_name ? formats::read_scores(file) : tl::unexpected(formats::Problem{})) {
            profile.submit(*scores);
            stored.push_back(file.name);
        } else if (file.name.starts_with(best_prefix)) {
            stored.push_back(Shelf(store).import_best(file));
        } else {
            // Scores that cannot be read must not become the ones in use.
            const std::string name = file.name == scores_name ? file.name + ".imported" : file.name;
            const auto number =
                store_beside(store, name == file.name ? family_of(name, all) : Family{{name, &file.bytes}});
            if (!number) return tl::unexpected(number.error());
            stored.push_back(formats::numbered_name(name, *number));
        }
    }
    return stored;
}

formats::Result<std::string> add_file(Store& store, const std::string& name, const std::string& bytes) {
    return store_beside(store, {{name, &bytes}}).map([&](int number) {
        return formats::numbered_name(name, number);
    });
}

}  // namespace carom::play
