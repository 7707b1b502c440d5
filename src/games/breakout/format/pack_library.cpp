#include "games/breakout/format/pack_library.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "games/breakout/format/folders.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "io/embedded.hpp"
#include "io/link.hpp"
#include "replay/import.hpp"

namespace carom::breakout {
namespace {

std::string folded(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

/// The parts of `text` between separators, leaving out the empty ones.
std::vector<std::string_view> parts_between(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (!part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

std::string variable_or(const char* name, const std::string& fallback) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

}  // namespace

std::string ListedPack::file_name() const {
    return std::filesystem::path(place_).filename().string();
}

io::Result<io::Source> ListedPack::read(io::Store& store) const {
    if (origin_ == PackOrigin::built_in) return io::built_in_or_file("breakout/", place_);
    if (origin_ == PackOrigin::community) return io::read_file(place_);
    return store.fetch(place_);
}

const io::Result<NamedPack>& ListedPack::load(io::Store& store) {
    if (!loaded_)
        loaded_ = read(store).and_then([](const io::Source& file) { return load_named_pack(file); });
    return *loaded_;
}

bool is_on_disk(const io::Store& store) {
    return std::filesystem::path(store.place_of(own_packs_folder)).is_absolute();
}

std::vector<std::string> community_folders(const io::Store& store) {
    if (!is_on_disk(store)) return {};
    std::vector<std::string> folders;
    const std::string home = variable_or("HOME", "");
    for (const char* games_own : {"/.lbreakouthd/levels", "/.lgames/lbreakout2-levels"}) {
        if (!home.empty()) folders.emplace_back(home + games_own);
    }
    const std::string roots = variable_or("XDG_DATA_HOME", home + "/.local/share") + ":" +
                              variable_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
    for (const std::filesystem::path root : parts_between(roots, ':')) {
        // Debian puts the data of games one folder further down.
        for (const char* game : {"lbreakouthd", "games/lbreakouthd", "lbreakout2", "games/lbreakout2"}) {
            if (root.is_absolute()) folders.push_back((root / game / "levels").string());
        }
    }
    return folders;
}

std::vector<ListedPack> list_packs(io::Store& store, const std::vector<std::string>& folders) {
    std::vector<ListedPack> packs;
    for (const std::string& name : store.list(own_packs_folder)) packs.emplace_back(PackOrigin::own, name);
    for (const std::string& name : store.list(received_folder))
        packs.emplace_back(PackOrigin::received, name);
    const auto first_built_in = std::ssize(packs);
    for (const io::EmbeddedFile& file : io::embedded_files("breakout/")) {
        packs.emplace(file.stem() == "classic" ? packs.begin() + first_built_in : packs.end(),
                      PackOrigin::built_in, std::string(file.stem()));
    }

    std::map<std::pair<std::string, std::string>, std::string> sets;
    for (const std::string& folder : folders) {
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
            const std::string name = entry.path().filename().string();
            if (entry.is_regular_file(error) && !name.starts_with('.'))
                sets.try_emplace({folded(name), name}, entry.path().string());
        }
    }
    for (const auto& [name, path] : sets) packs.emplace_back(PackOrigin::community, path);
    return packs;
}

io::Result<std::string> keep_received(io::Store& store, const io::Source& source, const NamedPack& named) {
    std::string name = std::filesystem::path(source.name).filename().string();
    if (source.name == io::linked_name)
        name = named.name + (starts_as_lbreakout(source.bytes) ? "" : ".toml");
    name.erase(0, name.find_first_not_of('.'));
    return replay::add_file(store, received_folder + (name.empty() ? "pack" : name), source.bytes);
}

std::vector<std::string> files_of_pack(const std::string& file_name) {
    return {own_packs_folder + file_name, drafts_folder + file_name, bases_folder + file_name};
}

bool matches_search(std::string_view text, std::string_view query) {
    const std::string haystack = folded(text);
    const std::string words = folded(query);
    return std::ranges::all_of(parts_between(words, ' '), [&](std::string_view word) {
        return haystack.find(word) != std::string::npos;
    });
}

}  // namespace carom::breakout
